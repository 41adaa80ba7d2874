"""Opening a table: a new game, a rematch or a practice game."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.choices import preset_of, with_preset
from bot.controls import Action, NewPractice, TableButton
from bot.game import lobby, play, upkeep
from bot.game.denial import Cause, Denied
from bot.handlers.visit import Visit
from bot.screens.hand import same_again
from bot.screens.screen import button, notice
from engine import Preset
from engine.computer import Level
from storage import guilds, tables
from storage.errors import UnreadableTable
from storage.records import Game, Options, sight

PRACTICE_OPPONENTS = 2
ROLE_PING_GAP = 10 * 60
"""Seconds, so that opening and closing lobbies cannot be used to pester a role."""


async def start(
    visit: Visit, preset: Preset | None, play_to: int | None, turn_time: int | None, computers: int
) -> None:
    """What is left out comes from the server's defaults. A ``turn_time`` of 0 is no clock."""
    options = (await visit.database.read(guilds.load, visit.guild_id())).defaults
    if preset:
        options = with_preset(options, preset)
    if play_to:
        options = replace(options, play_to=play_to)
    if turn_time is not None:
        options = replace(options, turn_time=turn_time or None)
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
    if game is None:
        await new_practice(visit, NewPractice(level or Level.REGULAR, preset or Preset.STANDARD))
    elif level in (None, game.seats[-1].level) and preset in (None, preset_of(game.options)):
        await visit.show_hand(game)
    else:
        await offer_new_practice(visit, game, "practice-in-progress", level, preset)


async def offer_new_practice(
    visit: Visit, game: Game, key: str, level: Level | None = None, preset: Preset | None = None
) -> None:
    """Ask before a practice game is dropped for a new one."""
    same = same_again(sight(game))
    wanted = replace(same, level=level or same.level, preset=preset or same.preset)
    screen = notice(visit.words(key)).buttons(
        button(
            visit.words("button-resume"), TableButton(Action.HAND, game.id), ButtonStyle.primary
        ),
        button(visit.words("button-new-game"), wanted),
    )
    await visit.reply.update(screen)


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
    role_id = (await visit.database.read(guilds.load, guild_id)).role_id
    if role_id and not rematch_of and not await _taken(visit):
        now = visit.tables.moment().now
        if await visit.database.write(guilds.claim_role_ping, guild_id, now, ROLE_PING_GAP):
            game = replace(game, calls_role=role_id)
    return await visit.tables.open(game, lambda old: not any(seat.present for seat in old.seats))


async def _taken(visit: Visit) -> bool:
    return bool(
        await visit.database.read(tables.open_in_channel, visit.interaction.channel_id or 0)
    )
