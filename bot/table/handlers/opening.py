"""Opening a shared table: a new game or a rematch, where it was asked for or in a new thread."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import discord
from discord.app_commands import Choice

from bot.table.context import WAIT_FOR_POST, Context
from bot.table.game import Game
from bot.table.handlers import seating
from bot.table.screens import call, thread
from bot.table.steps import lifecycle, lobby, waiting
from bot.table.steps.choices import TURN_TIMES, OptionsEdit
from bot.table.steps.refusal import Cause, TableExists, TableRefusal
from bot.transport import install, invitations, threads
from bot.transport.channel_route import ChannelRoute
from bot.transport.context import can_view
from bot.transport.errors import SEND_ERRORS
from bot.ui import Control, PlainText, mention, notice, person_name
from bot.wording import Refusal, Voice
from engine.computer import Level
from storage import alerts, guilds, tables
from storage.db.errors import StorageError, Unconfirmed, UnreadableTable
from storage.model import MOST_SEATS, AnyGame, Closure, Options, Seat, Server, TableState, view_of

CLOCKS = [Choice(name=f"choice-clock-{each or 0}", value=each or 0) for each in TURN_TIMES]
ROLE_PING_GAP = 10 * 60
"""Seconds, so that opening and closing lobbies cannot be used to pester a role."""


@dataclass(frozen=True, slots=True)
class TableRequest:
    """The table that a game's command asks for."""

    game: Game[Any, Any, Any]
    choose: OptionsEdit
    """It is given the server's defaults."""
    computers: int
    in_thread: Control
    """The game's button that opens the same table by ``start_in_thread``."""
    friend: int | None = None
    """The person to invite, from ``friend_id``."""


def with_clock(options: Options, turn_time: int | None) -> Options:
    """Apply a command's ``turn_time`` option, if it was given. 0 is no clock."""
    if turn_time is None:
        return options
    if (turn_time or None) not in TURN_TIMES:
        raise Refusal("unknown-control")
    return replace(options, turn_time=turn_time or None)


def friend_id(context: Context, user: discord.User | None) -> int | None:
    """Read a command's ``invite`` option. Someone who could never join is refused."""
    if user is None:
        return None
    if user.id == context.person.id:
        raise Refusal("invite-self")
    if user.bot:
        raise Refusal("invite-bot")
    if not invitations.sees_the_channel(context.interaction, user):
        raise Refusal("invite-cannot-see", name=person_name(context.words, user.display_name))
    return user.id


async def start(context: Context, wanted: TableRequest) -> None:
    server = await context.database.read(guilds.load, context.community_id())
    problem = None
    if server.threads and context.may_have_threads:
        problem = await _open_in_thread(context, server, _wanted_table(context, server, wanted))
        if problem is None:
            return
    try:
        table = await _open_here(context, _wanted_table(context, server, wanted), server)
    except TableExists as refusal:
        await _answer_in_a_taken_channel(context, refusal, wanted, problem)
    else:
        await context.show_hand(table, problem)


async def start_in_thread(context: Context, wanted: TableRequest) -> None:
    server = await context.database.read(guilds.load, context.community_id())
    await _open_beside(context, server, _wanted_table(context, server, wanted))


async def second_table(context: Context, full: TableState) -> None:
    """Open one like it in a thread, unless an earlier latecomer's still has a seat free."""
    read, here, me = context.database.read, context.community_id(), context.person.id
    for table_id in await read(tables.open_in_threads, here, context.channel_id):
        with suppress(UnreadableTable):
            other = await context.tables.get(table_id)
            alike = (other.game, other.options) == (full.game, full.options)
            if alike and other.in_lobby and len(other.seats) < MOST_SEATS and not other.bars(me):
                there = context.words("thread-has-room", thread=f"<#{other.channel_id}>")
                await context.reply.update(notice(there))
                return
    server = await read(guilds.load, here)
    table = _new_table(context, server, full.game, full.options)
    await _open_beside(context, server, lobby.keep_language(table, full))


async def _open_beside(context: Context, server: Server, table: TableState) -> None:
    if not context.may_have_threads:
        raise Refusal("unknown-control")
    if problem := await _open_in_thread(context, server, table):
        await context.reply.update(notice(problem))


async def rematch(context: Context, old: TableState) -> None:
    """The first to press opens the lobby. The others join it by pressing too."""
    if not old.closed or old.practice:
        raise TableExists(old)
    # Use the first deal's seats, so that computers which replaced people are left out.
    first_seats = old.players_of(old.deals[0]) if old.deals else old.seats
    computers = (Seat(seat.name, level=seat.level) for seat in first_seats if seat.level)
    server = await context.database.read(guilds.load, context.community_id())
    table = _new_table(context, server, old.game, old.options)
    seats = (*table.seats, *computers)
    barred = await context.database.read(tables.barred_from_rematch, old.id)
    table = replace(table, seats=seats, parent_id=old.parent_id, barred=barred)
    table = lobby.keep_language(table, old)
    if table.bars(context.person.id):
        raise TableRefusal(Cause.BARRED)
    if old.deals:
        table = replace(table, rematch_of=old.id, invited=await _last_players(context, old))
    try:
        table = await _open_here(context, table, server)
    except TableExists as refusal:
        table = await context.tables.get(refusal.existing.id)
        if table.seat_of(context.person.id) is not None:
            raise TableRefusal(Cause.ALREADY_SEATED, table) from None
        if table.rematch_of != old.id:
            raise
        await seating.join(context, table)
    else:
        await context.show_hand(table)


async def _last_players(context: Context, old: TableState) -> frozenset[int]:
    """Those who stayed to the end and take calls. Only a game's first rematch invites them."""
    if await context.database.read(tables.has_had_a_rematch, old.id):
        return frozenset()
    stayed = {seat.user_id or 0 for seat in old.seats if not seat.vacant} - {context.person.id}
    return frozenset(stayed - await context.preferences.never_called(stayed))


def _wanted_table(context: Context, server: Server, wanted: TableRequest) -> TableState:
    options = wanted.choose(server.defaults)
    table = _new_table(context, server, wanted.game, options, wanted.computers)
    return replace(table, friend=wanted.friend)


def _new_table(
    context: Context, server: Server, game: AnyGame, options: Options, computers: int = 0
) -> TableState:
    table = lobby.new_table(
        context.tables.moment(),
        context.person,
        game=game,
        community_id=context.community_id(),
        channel_id=context.channel_id,
        locale=server.language or context.channel_locale,
        options=options,
        computers=[Level.REGULAR] * computers,
    )
    return replace(table, has_bot=context.location.has_bot, admin_language=server.language)


async def _open_here(context: Context, table: TableState, server: Server) -> TableState:
    context.require_permissions(with_pictures=True)
    # Only the first post shows for sure whether the bot may post here. If not, the table closes.
    return await context.wait_for_post(await _open(context, table, server))


async def _open(context: Context, table: TableState, server: Server) -> TableState:
    return await context.tables.open(table, _is_abandoned, partial(_with_guests, context, server))


def _is_abandoned(table: TableState) -> bool:
    return not any(seat.present for seat in table.seats)


async def _with_guests(context: Context, server: Server, table: TableState) -> TableState:
    """Seat those who waited, and invite the friend, or else the role and those who want alerts.

    A mention in a thread adds people to it. So no role is named in one, and nobody is alerted in
    a private one.
    """
    now, channel = context.tables.moment().now, context.interaction.channel
    since = now - waiting.KEPT_FOR
    waited = await context.database.read(tables.still_waiting, table.home_id or 0, since)
    table = waiting.seat_in_lobby(table, waited)
    if table.friend:
        return await _with_friend(context, table)
    if table.rematch_of or (isinstance(channel, discord.Thread) and channel.is_private()):
        return table
    if not isinstance(channel, discord.Thread) and not table.parent_id:
        table = replace(table, calls_role=await _role_to_ping(context, server))
    but = {seat.user_id for seat in table.seats if seat.user_id} | table.barred
    asked_in = None if _is_open_to_all(context) else context.interaction.channel_id
    told = await context.database.write(alerts.claim, context.community_id(), now, but, asked_in)
    return replace(table, invited=table.invited | set(told))


async def _with_friend(context: Context, table: TableState) -> TableState:
    """The lobby waits for a friend who may not be pinged too. Its host is told to fetch them."""
    if (friend := table.expected_friend) is None:  # They had waited for a seat, and now have one.
        return replace(table, friend=None)
    may_ping = (
        invitations.may_mention_anyone(context.interaction)
        and not await context.preferences.never_called([friend])
        and context.services.invitation_limits.allows(context.person.id, friend)
    )
    return replace(table, invited=table.invited | {friend}) if may_ping else table


async def _role_to_ping(context: Context, server: Server) -> int | None:
    """The server's role, unless it has been pinged lately. It then counts as pinged."""
    write, here, now = context.database.write, context.community_id(), context.tables.moment().now
    due = server.role_id and await write(guilds.claim_role_ping, here, now, ROLE_PING_GAP)
    return server.role_id if due else None


def _is_open_to_all(context: Context) -> bool:
    """The bot is not told people's roles, so it cannot tell who sees any other channel."""
    guild, channel = context.interaction.guild, context.interaction.channel
    if guild is None or not context.location.has_bot:
        return True
    return can_view(channel, guild.default_role)


async def _answer_in_a_taken_channel(
    context: Context, refusal: TableExists, wanted: TableRequest, problem: str | None
) -> None:
    """``problem`` is why a thread could not be made, if that has been tried."""
    # The person may not have seen the open table, or its message was deleted, so repost it.
    table = await context.tables.change(refusal.existing.id, lifecycle.repost)
    await context.speak_at(table)
    if not table.has_bot:
        table = await context.wait_for_post(table)
    seated, offer = table.seat_of(context.person.id) is not None, None
    if context.may_have_threads and not (problem := problem or _lack_for_threads(context)):
        offer = thread.offer(context.words, wanted.in_thread, seated=seated)
    if wanted.friend:
        key = "invite-taken.thread" if offer else "invite-taken"
        not_invited = context.words(key, name=mention(wanted.friend))
        offer = offer and offer.text(not_invited)
        problem = "\n".join(filter(None, (problem, not_invited)))
    if seated:
        await context.show_hand(table, f"**{context.words('refused-already-seated')}**")
        if more := offer or (problem and notice(problem)):
            await context.reply.send(more)
    elif offer:
        await context.reply.send(offer)
    else:
        await context.reply.send((await context.refusal_screen(refusal)).text(problem))


def _lack_for_threads(context: Context) -> str | None:
    missing = context.missing_permissions(install.FOR_THREADS)
    return missing and context.words("thread-needs-permissions", missing=missing)


async def _open_in_thread(context: Context, server: Server, table: TableState) -> str | None:
    """Open the table and answer, or else return why it has no thread."""
    if lack := _lack_for_threads(context):
        return lack
    context.require_permissions(with_pictures=True)
    await context.tables.require_room_to_host(context.person.id)
    parent = ChannelRoute(context.services, context.channel_id)
    await context.services.catalogue.load(table.locale)
    voice = Voice(context.services.catalogue.words(table.locale), table.options)
    name = thread.name(voice, view_of(table), context.person.name)
    if role := None if table.friend else await _role_to_ping(context, server):
        line = call.role_call(voice, view_of(table), role)
    else:
        line = PlainText(thread.first_line(voice, view_of(table)))
    # Two taps on one offer share its message, and so get one thread.
    key = f"{(context.interaction.message or context.interaction).id:x}"
    context.reply.note_wait_for_discord()
    if (thread_id := await threads.create(parent, name, line, key)) is None:
        return context.words("thread-refused")

    table = replace(table, channel_id=thread_id, parent_id=context.channel_id)
    linked = f"{line.content} <#{thread_id}>" if role else thread.line(voice, view_of(table))
    with suppress(*SEND_ERRORS):  # Without the link, Discord still shows the thread under the line.
        await parent.edit_text(thread_id, linked)
    try:
        table_id = (await _open(context, table, server)).id
    except TableExists as refusal:
        table_id = refusal.existing.id  # The earlier of two taps opened it.
    except (Refusal, StorageError) as error:
        if not isinstance(error, Unconfirmed):
            await threads.delete_line(parent, thread_id)
        raise
    # Context.wait_for_post would keep this token, and send the hand to the parent channel.
    await context.parts.publisher.update_for_an_answer(table_id, WAIT_FOR_POST)
    if (table := await context.tables.get(table_id)).closed is Closure.NEVER_SHOWN:
        await threads.delete_line(parent, thread_id)
        return context.words("thread-refused")
    await context.reply.update(thread.opened(context.voice(table), view_of(table)))
    return None
