"""Opening a table: a new game, a rematch or a practice game."""

from collections.abc import Iterable
from functools import partial

from discord import ButtonStyle

from bot.choices import preset_of, with_preset
from bot.controls import NewPractice
from bot.game import lobby, play, upkeep
from bot.game.denial import Cause, Denied
from bot.handlers.visit import Visit
from bot.screens.screen import button, notice
from engine import Preset
from engine.computer import Level
from storage.errors import UnreadableTable
from storage.records import Game, Options

PRACTICE_OPPONENTS = 2


async def start(visit: Visit, options: Options, computers: int) -> None:
    try:
        game = await _open(visit, options, [Level.REGULAR] * computers)
    except Denied as denied:
        if denied.cause is Cause.TABLE_EXISTS and denied.table:
            # Whoever asks for a new table has not seen this one, which may even have been deleted.
            await visit.tables.change(denied.table.id, upkeep.bring_down)
        raise
    await visit.show_hand(game)


async def rematch(visit: Visit, old: Game) -> None:
    """The first to press opens the lobby. The others join it by pressing too."""
    if not old.closed or old.practice:
        raise Denied(Cause.TABLE_EXISTS, old)
    # Not those that took over from people, whose seats should be free for them again.
    computers = (
        [seat.level for seat in old.players_of(old.rounds[0]) if seat.level] if old.rounds else []
    )
    try:
        game = await _open(visit, old.options, computers, rematch_of=old.id)
    except Denied as denied:
        if not denied.table or denied.table.rematch_of != old.id:
            raise
        game = await visit.tables.change(denied.table.id, partial(lobby.join, person=visit.person))
    await visit.show_hand(game)


async def practice(visit: Visit, level: Level | None, preset: Preset | None) -> None:
    """Resume the caller's practice game, or deal one."""
    try:
        game = await visit.tables.practice_of(visit.interaction.guild_id, visit.person.id)
    except UnreadableTable:
        game = None
    wanted = NewPractice(
        level or Level.REGULAR, preset or Preset.STANDARD, game.id if game else None
    )
    if game is None:
        await new_practice(visit, wanted)
    elif level in (None, game.seats[-1].level) and preset in (None, preset_of(game.options)):
        await visit.show_hand(game)
    else:
        resume = NewPractice(wanted.level, wanted.preset)
        screen = notice(visit.words("practice-in-progress")).buttons(
            button(visit.words("button-resume"), resume, ButtonStyle.primary),
            button(visit.words("button-new-game"), wanted),
        )
        await visit.reply.send(screen)


async def new_practice(visit: Visit, wanted: NewPractice) -> None:
    """Deal a practice game, unless one is on that the control does not say it replaces."""
    moment = visit.tables.moment()
    game = lobby.new_table(
        moment,
        visit.person,
        guild_id=visit.interaction.guild_id,
        channel_id=None,
        locale=visit.interaction.locale.value,
        options=with_preset(Options(coach=True), wanted.preset),
        computers=[wanted.level] * PRACTICE_OPPONENTS,
    )
    try:
        game = await visit.tables.open(
            play.deal(game, moment), lambda old: old.id == wanted.replaces
        )
    except Denied as denied:
        if denied.table is None:
            raise
        game = await visit.tables.get(denied.table.id)
    await visit.show_hand(game)


async def _open(
    visit: Visit, options: Options, computers: Iterable[Level], rematch_of: int | None = None
) -> Game:
    guild_id, interaction = visit.guild_id(), visit.interaction
    visit.require_permissions()
    game = lobby.new_table(
        visit.tables.moment(),
        visit.person,
        guild_id=guild_id,
        channel_id=interaction.channel_id,
        locale=(interaction.guild_locale or interaction.locale).value,
        options=options,
        computers=computers,
        rematch_of=rematch_of,
    )
    return await visit.tables.open(game, lambda old: not any(seat.present for seat in old.seats))
