"""The commands and controls for scores, and their part of a person's data."""

import asyncio
from collections.abc import AsyncIterator

import discord
from discord import app_commands
from sqlalchemy import RowMapping

from bot.features.scores import handlers
from bot.features.scores.controls import BoardAdmin, BoardPage, NightsPage, Period, StatsPage
from bot.table.context import Context
from bot.table.download import where
from bot.table.feature import Feature
from bot.table.game import Entry
from bot.transport.commands import Command, choices
from bot.ui import SHARE
from storage import members, schema, totals
from storage.model import Board, Order
from storage.people import rows_of

_NIGHTS = "nights"
_PERIODS = [
    *choices("period", (Period.WEEK, Period.MONTH)),
    *choices("choice", (Period.SEASON,)),
    *choices("period", (Period.ALL,)),
]


@app_commands.choices(
    board=choices("board", (*Board, _NIGHTS)), by=choices("choice", Order), period=_PERIODS
)
async def leaderboard(
    context: Context,
    board: str | None = None,
    by: str = Order.BOOKS.value,
    period: str = Period.SEASON.value,
) -> None:
    if board == _NIGHTS:
        await handlers.game_nights(context, NightsPage(by == Order.WINS, period=Period(period)))
        return
    shown = BoardPage(Board(board or Board.STANDARD), order=Order(by), period=Period(period))
    await handlers.leaderboard(context, shown, any_board=board is None)


async def stats(context: Context, player: discord.User | None = None) -> None:
    user = player or context.interaction.user
    await handlers.stats(context, user.id, name=user.display_name)


async def _tap_stats(context: Context, page: StatsPage) -> None:
    if page.tag == SHARE:
        await handlers.share_stats(context, page)
    else:
        await handlers.stats(context, page.user, page.board)


async def _entries(context: Context) -> AsyncIterator[tuple[str, Entry]]:
    for row in await context.database.read(rows_of, schema.members, context.person.id):
        member = {"name": row["name"], "taken_off_leaderboards": row["unlisted"]}
        yield "servers", {**where(row["guild_id"]), **member}
    for row in await context.database.read(totals.of_person, context.person.id):
        yield "totals", _total(row)
        await asyncio.sleep(0)


def _total(row: RowMapping) -> Entry:
    season, _, part = row["span"].partition("/")
    period = "all time" if season == "all" else ", ".join(filter(None, (f"season {season}", part)))
    figures = {name: row[name] for name in ("board", "books", "wins", "deals")}
    rating = row["rating"] and int(row["rating"])
    return {**where(row["guild_id"]), "period": period, **figures, "rating": rating}


FEATURE = Feature[Context](
    commands=[Command("gofish leaderboard", leaderboard), Command("gofish stats", stats)],
    clicks={
        BoardPage: handlers.turn_page,
        BoardAdmin: handlers.manage,
        StatsPage: _tap_stats,
        NightsPage: handlers.game_nights,
    },
    download=_entries,
    erase=[members.erase, totals.erase],
)
