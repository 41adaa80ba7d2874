"""Who is the host, and taking over from one who is idle."""

from dataclasses import replace

from bot.table.steps import turn_clock
from bot.table.steps.refusal import Cause, TableRefusal, require_open
from bot.table.steps.step import Moment
from storage.model import Happening, Note, Person, TableState, TableView

IDLE_IN_LOBBY = 5 * 60
IDLE_IN_PLAY = 30 * 60
SEEN_EVERY = 10
"""Seconds. A host who only looks at their lobby causes a write no more often than this."""


def claimable_at(table: TableState | TableView) -> float | None:
    """When another player may take over as host.

    ``None`` in a deal with a turn clock, where a host who keeps timing out loses the role anyway.
    """
    clock = turn_clock.of(table)
    if table.in_lobby:
        return clock.started_at + IDLE_IN_LOBBY
    if clock.limit is None and table.waiting_for:
        return clock.started_at + IDLE_IN_PLAY
    return None


def as_host(
    table: TableState, moment: Moment, person: Person, *, or_moderator: bool = False
) -> TableState:
    """Refuse anyone but the host. In a lobby, also restart the wait before a takeover."""
    require_open(table)
    if _is_host(table, person):
        return _is_here(table, moment) if table.in_lobby else table
    if table.tournament_id:  # Its tournament decides who may kick at it, or end it.
        raise TableRefusal(Cause.TOURNAMENT_HOST_ONLY)
    if or_moderator and person.moderator:
        return table
    if _may_claim(table, moment, person):
        raise TableRefusal(Cause.HOST_IDLE, table)
    raise TableRefusal(Cause.HOST_OR_MODERATOR_ONLY if or_moderator else Cause.HOST_ONLY, table)


def seen(table: TableState, moment: Moment, person: Person) -> TableState:
    """Whatever the host does in a lobby restarts the wait before a takeover."""
    waited = moment.now - turn_clock.of(table).started_at
    if table.in_lobby and _is_host(table, person) and (table.host_away or waited > SEEN_EVERY):
        return _is_here(table, moment)
    return table


def claim(table: TableState, moment: Moment, person: Person) -> TableState:
    """Take the role from an idle host."""
    require_open(table)
    seat = table.seat_of(person.id)
    if _is_host(table, person):
        return table
    if table.tournament_id:
        raise TableRefusal(Cause.TOURNAMENT_HOST_ONLY)
    if seat is None or not _may_claim(table, moment, person):
        raise TableRefusal(Cause.HOST_ACTIVE, table)
    return _hosted_by(table, seat)


def keep_a_host(table: TableState) -> TableState:
    """If the host is not present, make the first person who is present the host."""
    present = [index for index, seat in enumerate(table.seats) if seat.present]
    return _hosted_by(table, present[0]) if present and table.host not in present else table


def _is_here(table: TableState, moment: Moment) -> TableState:
    return replace(turn_clock.start(table, moment.now), host_away=False)


def _is_host(table: TableState, person: Person) -> bool:
    seat = table.seat_of(person.id)
    return seat is not None and seat == table.host and not table.bars(person.id)


def _may_claim(table: TableState, moment: Moment, person: Person) -> bool:
    seat, when = table.seat_of(person.id), claimable_at(table)
    if seat is None or seat in table.waiting_for or not table.seats[seat].present:
        return False
    return when is not None and moment.now >= when


def _hosted_by(table: TableState, host: int) -> TableState:
    seats = tuple(replace(seat, host=index == host) for index, seat in enumerate(table.seats))
    note = () if table.between_deals else (Note(table.version, Happening.BECAME_HOST, host),)
    return replace(table, seats=seats, notes=(*table.notes, *note), host_away=False)
