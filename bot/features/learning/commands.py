"""The commands and controls for learning, and their part of a person's data."""

from collections.abc import AsyncIterator

from bot.features.learning import practice
from bot.features.learning.controls import (
    DailySetting,
    NewPractice,
    PuzzlePage,
    PuzzlePick,
    Replay,
    Review,
    ReviewMenu,
    SkipTips,
)
from bot.features.learning.puzzle import handlers as puzzle
from bot.features.learning.puzzle import settings as daily
from bot.features.learning.puzzle.poster import Midnight
from bot.features.learning.review import handlers as review
from bot.table.context import Context
from bot.table.controls import Action
from bot.table.download import time_text, where
from bot.table.feature import Feature
from bot.table.game import Entry
from bot.transport.commands import Command
from storage import schema
from storage.people import deleting, rows_of


async def show_puzzle(context: Context) -> None:
    await puzzle.show(context)


async def _entries(context: Context) -> AsyncIterator[tuple[str, Entry]]:
    for row in await context.database.read(rows_of, schema.puzzles, context.person.id):
        tries = {"wrong_tries": row["misses"], "solved": row["solved"]}
        times = {name: time_text(row[name]) for name in ("opened_at", "seen_at") if row[name]}
        yield "puzzles", {"day": row["day"].isoformat(), **tries, **times}
    for row in await context.database.read(rows_of, schema.puzzle_players, context.person.id):
        played = {"day": row["day"].isoformat(), "name": row["name"]}
        yield "puzzles_played_in_servers", {**where(row["guild_id"]), **played}


FEATURE = Feature[Context](
    commands=[
        Command("gofish practice", practice.start),
        Command("gofish puzzle", show_puzzle),
        Command("gofish review", review.latest),
    ],
    clicks={
        NewPractice: practice.new_game,
        SkipTips: practice.skip_tips,
        Replay: practice.try_again,
        Review: review.show,
        ReviewMenu: review.choose,
        PuzzlePage: puzzle.show_or_share,
        PuzzlePick: puzzle.pick,
        DailySetting: daily.step,
    },
    table_buttons={Action.GIVE_UP: practice.give_up},
    download=_entries,
    erase=[deleting(schema.puzzles), deleting(schema.puzzle_players)],
    listener=Midnight,
)
