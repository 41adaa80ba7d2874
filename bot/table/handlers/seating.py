"""Joining, dealing, leaving and coming back."""

from bot.table.context import Context
from bot.table.handlers import ending
from bot.table.hands.attention import AWAY_AFTER
from bot.table.screens.status import phase
from bot.table.steps import arrival, host, lifecycle, play, presence, turn_clock
from bot.ui import notice
from storage.model import TableState


async def join(context: Context, table: TableState) -> None:
    table = await context.change(table, arrival.arrive, host_away=_host_is_away(context, table))
    await context.show_hand(table)


def _host_is_away(context: Context, table: TableState) -> bool:
    """With no session to go by, as after a restart, they are away if the lobby has been quiet."""
    host_id = table.seats[table.host].user_id if table.host is not None else None
    session = context.parts.sessions.find(table, host_id or 0)
    seen_at = session.attention.tapped_at if session else turn_clock.of(table).started_at
    return context.tables.moment().now - seen_at > AWAY_AFTER


async def deal(context: Context, table: TableState) -> None:
    """The tap gets no answer of its own, since every player's hand is then updated."""
    context.require_permissions()
    await context.change(table, play.first_deal)


async def next_deal(context: Context, table: TableState) -> None:
    context.require_permissions()
    await context.change(table, play.next_deal, after=context.argument)


async def leave(context: Context, table: TableState) -> None:
    if table.practice:
        await ending.offer_to_end(context, table)
    else:
        await _left(context, await context.change(table, presence.leave))


async def leave_lobby(context: Context, table: TableState) -> None:
    await _left(context, await context.change(table, presence.leave_lobby))


async def _left(context: Context, table: TableState) -> None:
    if table.deals:
        await context.show_hand(table)
    else:
        await context.show_as_hand(table, notice(context.words("left-lobby")))


async def come_back(context: Context, table: TableState) -> None:
    seat = table.seat_of(context.person.id)
    if not (context.resumed and seat is not None and table.seats[seat].present):
        context.require_permissions()
        table = await context.change(table, presence.come_back)
    await context.show_hand(table)


async def take_over(context: Context, table: TableState) -> None:
    await context.show_hand(await context.change(table, presence.take_over, index=context.argument))


async def repost(context: Context, table: TableState) -> None:
    if table.practice:
        await context.show_hand(table)
        return
    context.require_permissions()
    await context.tables.change(table.id, lifecycle.repost)
    if not table.has_bot:
        await context.wait_for_post(table)
    await context.say("brought-down")


async def claim_host(context: Context, table: TableState) -> None:
    table = await context.change(table, host.claim)
    await context.reply.update(notice(context.words("host-claimed", phase=phase(table))))
