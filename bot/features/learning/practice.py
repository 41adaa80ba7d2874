"""Starting, resuming and replacing a practice game."""

from asyncio import to_thread
from collections.abc import Callable, Sequence
from dataclasses import replace

from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot.features.learning import replay
from bot.features.learning.controls import NewPractice, Replay, SkipTips
from bot.features.learning.review.handlers import reviewable
from bot.games.gofish.game import GO_FISH
from bot.games.gofish.handlers.commands import PRESETS
from bot.games.gofish.options import preset_of, with_preset
from bot.games.gofish.play import go_fish, shuffled
from bot.games.gofish.screens.practice import same_again
from bot.table.context import Context
from bot.table.controls import Action, TableButton
from bot.table.steps import lobby
from bot.table.steps.refusal import TableExists
from bot.table.steps.step import Moment
from bot.transport.commands import choices
from bot.ui import Names, button, notice, small
from bot.wording import Voice
from engine import Preset
from engine.computer import Level
from storage import practice
from storage.db.errors import UnreadableTable
from storage.model import Options, Person, PlayedDeal, Seat, TableState, view_of

USUAL = NewPractice(Level.REGULAR, Preset.STANDARD)
"""The game of someone who names nothing. It is also the id of the Play a practice game button."""
GUIDED = NewPractice(Level.EASY, Preset.STANDARD, computers=1)
"""What a newcomer gets in its place."""


@app_commands.choices(level=choices("level", Level), preset=PRESETS)
async def start(
    context: Context,
    level: str | None = None,
    preset: str | None = None,
    computers: Range[int, 1, 5] | None = None,
) -> None:
    """Resume the caller's practice game, or deal one."""
    context.require_unlocked()
    try:
        table = await context.practice_game()
    except UnreadableTable:
        table = None
    usual = _same_again(table) if table else USUAL
    if preset == Preset.PICTURE_PAIRS and usual.preset != preset:
        level = level or Level.EASY
    wanted = NewPractice(
        Level(level or usual.level),
        Preset(preset or usual.preset),
        usual.replaces,
        computers or usual.computers,
    )
    if table is None and (level or preset or computers):
        await _deal(context, wanted)
    elif table is None:
        await new_game(context, USUAL)
    elif wanted == usual and preset in (None, preset_of(table.options)):
        await context.show_hand(table)
    else:
        wanted.preset.rules.check_players(wanted.computers + 1)
        await _offer(context, table, "practice-in-progress", wanted)


async def give_up(context: Context, table: TableState) -> None:
    await _offer(context, table, "practice-give-up", _same_again(table))


async def new_game(context: Context, wanted: NewPractice) -> None:
    read, me = context.database.read, context.person.id
    if wanted == USUAL and await read(practice.is_newcomer, GO_FISH.name, me):
        await _deal(context, GUIDED, guided=True)
    else:
        await _deal(context, wanted)


async def skip_tips(context: Context, control: SkipTips) -> None:
    """The game goes on with the same cards."""
    table = await context.visit(await context.table(control.table))
    await context.show_hand(await context.change(table, _without_tips))


def _without_tips(table: TableState, moment: Moment, person: Person) -> TableState:
    return replace(table, guided=False) if table.guided else table


async def _deal(context: Context, wanted: NewPractice, *, guided: bool = False) -> None:
    """Deal a practice game. If one is open and is not ``wanted.replaces``, show that instead."""
    wins = await context.database.read(practice.wins, GO_FISH.name, context.person.id, wanted.level)
    moment = context.tables.moment()
    table = lobby.new_table(
        moment,
        context.person,
        game=GO_FISH,
        community_id=context.interaction.guild_id,
        channel_id=None,
        locale=context.locale,
        options=with_preset(Options(coach=True), wanted.preset),
        computers=[wanted.level] * wanted.computers,
    )
    # The last computer deals, so that the player goes first.
    deal = shuffled(table.options, len(table.seats), wanted.computers, moment.rng)
    dealt = (PlayedDeal(1, table.version, deal),)
    table = replace(table, deals=dealt, guided=guided, earlier_wins=wins)
    await context.show_hand(await _open(context, table, lambda old: old.id == wanted.replaces))


async def try_again(context: Context, wanted: Replay) -> None:
    """An earlier replay makes way unasked, since it is not scored."""
    source = await reviewable(context, wanted.table)
    new = await to_thread(
        replay.table_for,
        source,
        context.tables.moment(),
        context.person,
        wanted.deal,
        wanted.move,
        community_id=context.interaction.guild_id,
        locale=context.locale,
    )
    table = await _open(context, new, lambda old: old.is_replay or old.id == wanted.replaces)
    if table.id != new.id:
        await _offer(context, table, "replay-in-progress", replace(wanted, replaces=table.id))
        return
    played = source.deals[wanted.deal - 1]
    before = [played.results[seat].player for seat in replay.seats_from(played, context.person.id)]
    await context.show_hand(table, _new_cast(context.voice(table), before, table.seats))


async def _open(
    context: Context, table: TableState, replaces: Callable[[TableState], bool]
) -> TableState:
    """The new game, or else the person's open one, which did not make way."""
    try:
        return await context.tables.open(replace(table, has_bot=context.location.has_bot), replaces)
    except TableExists as refusal:
        return await context.tables.get(refusal.existing.id)


async def _offer(
    context: Context, table: TableState, key: str, wanted: NewPractice | Replay
) -> None:
    """Ask before a practice game is dropped for a new one."""
    label = "button-try-again" if isinstance(wanted, Replay) else "button-new-game"
    screen = notice(context.words(key)).buttons(
        button(
            context.words("button-resume"), TableButton(Action.HAND, table.id), ButtonStyle.primary
        ),
        button(context.words(label), wanted),
    )
    await context.show_as_hand(table, screen)


def _new_cast(voice: Voice, before: Sequence[Seat], after: Sequence[Seat]) -> str | None:
    """At the start of a replay, which computer has the cards of which person."""
    old, new = (Names(voice.words, seats, marked=False, short=True) for seats in (before, after))
    pairs = [
        voice("replay-cast.pair", old=old.text(seat), new=new.text(seat))
        for seat in range(1, len(after))
        if not before[seat].level
    ]
    return small(voice("replay-cast", pairs=voice.listed(pairs))) if pairs else None


def _same_again(table: TableState) -> NewPractice:
    return NewPractice(*same_again(view_of(go_fish(table))))
