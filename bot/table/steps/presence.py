"""People leaving, being removed, coming back and taking over."""

from dataclasses import replace
from itertools import takewhile

from bot.table.steps import plans, scoring, waiting
from bot.table.steps.host import as_host
from bot.table.steps.refusal import Cause, TableRefusal, require_lobby, require_open, require_seat
from bot.table.steps.step import Moment, noted, with_seat
from storage.model import Closure, Happening, Note, Person, Presence, Seat, TableState


def leave(table: TableState, moment: Moment, person: Person) -> TableState:
    require_open(table)
    seat = require_seat(table, person.id)
    if table.seats[seat].vacant:
        raise TableRefusal(Cause.ALREADY_LEFT, table)
    return _vacated(table, seat, Presence.LEFT, Happening.LEFT)


def leave_lobby(table: TableState, moment: Moment, person: Person) -> TableState:
    """The lobby's Leave is refused once the cards are dealt, so a late tap gives up no hand."""
    require_lobby(table)
    return leave(table, moment, person)


def withdraw(table: TableState, moment: Moment, person: Person) -> TableState:
    """Leave with no way back, before an erasure. A practice game is dropped."""
    index = table.seat_of(person.id)
    if table.closed or index is None:
        return table
    if table.practice:
        return replace(table, closed=Closure.DESERTED)
    if table.deals:  # A sealed move outlasts a player who merely leaves, but not an erasure.
        table = plans.with_plans(table, plans.without_those_of(table, index))
    if table.seats[index].vacant:
        return with_seat(table, index, replace(table.seats[index], presence=Presence.KICKED))
    return _vacated(table, index, Presence.KICKED, Happening.LEFT)


def kick(table: TableState, moment: Moment, person: Person, user_id: int) -> TableState:
    table = as_host(table, moment, person, or_moderator=True)
    if user_id == person.id:
        raise TableRefusal(Cause.KICKED_SELF, table)
    if table.seat_of(user_id) is None or table.bars(user_id):
        raise TableRefusal(Cause.NOT_AT_TABLE, table)
    gives_up = _is_behind(table, person) or _is_behind_in_the_match(table, person)
    table = bar(table, moment, user_id)
    return _noted_as(table, Happening.GAVE_UP, person) if gives_up else table


def bar(table: TableState, moment: Moment, user_id: int) -> TableState:
    """Take someone off the table for good, with no check of who is asking."""
    if table.closed or (seat := table.seat_of(user_id)) is None or table.bars(user_id):
        return table
    table = replace(table, barred=table.barred | {user_id})
    return _vacated(table, seat, Presence.KICKED, Happening.KICKED)


def come_back(table: TableState, moment: Moment, person: Person) -> TableState:
    """Take one's own seat back, and lift a pause."""
    require_open(table)
    index = require_seat(table, person.id)
    seat = table.seats[index]
    if seat.present and not table.pause:
        raise TableRefusal(Cause.ALREADY_HERE, table)
    if not seat.present:
        # Only a move clears the timeouts. Leaving adds one, or it would be a way round the clock.
        timeouts = seat.timeouts + (seat.presence is Presence.LEFT)
        table = with_seat(table, index, replace(seat, presence=Presence.HERE, timeouts=timeouts))
        table = noted(table, Happening.CAME_BACK, index)
    return replace(table, pause=None)


def take_over(table: TableState, moment: Moment, person: Person, index: int) -> TableState:
    """Between the deals of a match, take a computer's seat and its score."""
    require_open(table)
    if table.bars(person.id):
        raise TableRefusal(Cause.BARRED, table)
    if (own := table.seat_of(person.id)) is not None:
        raise TableRefusal(Cause.ALREADY_SEATED if table.seats[own].present else Cause.AWAY, table)
    if not table.between_deals:
        raise TableRefusal(Cause.ALREADY_DEALT, table)
    if index not in range(len(table.seats)) or not table.seats[index].vacant:
        raise TableRefusal(Cause.SEAT_TAKEN, table)
    ahead = takewhile(lambda seat: seat.user_id != person.id, table.waiting)
    if len(list(ahead)) >= sum(seat.vacant for seat in table.seats):
        raise TableRefusal(Cause.SEAT_TAKEN, table)
    table = waiting.leave(table, moment, person)
    return replace(with_seat(table, index, Seat(person.name, person.id)), pause=None)


def rename(table: TableState, moment: Moment, person: Person) -> TableState:
    index = table.seat_of(person.id)
    if table.closed or index is None or table.seats[index].name == person.name:
        return table
    if table.bars(person.id):  # Someone who was kicked must not write on the table by renaming.
        return table
    return with_seat(table, index, replace(table.seats[index], name=person.name))


def end(table: TableState, moment: Moment, person: Person) -> TableState:
    table = _noted_as(as_host(table, moment, person, or_moderator=True), Happening.ENDED, person)
    if _is_behind(table, person) and not table.game.is_decided(table):
        table = _noted_as(table, Happening.GAVE_UP, person)
    table = scoring.as_it_stands(table)
    if (seat := table.seat_of(person.id)) is not None:
        table = scoring.concede_match(table, seat)
    return replace(table, closed=Closure.ENDED)


def _is_behind(table: TableState, person: Person) -> bool:
    """Whether they are behind in a deal that is being played against other people."""
    if (seat := table.seat_of(person.id)) is None or not table.awaited or not table.has_rivals:
        return False
    results = table.game.results(table)
    return any(other.finish > results[seat].finish for other in results)


def _is_behind_in_the_match(table: TableState, person: Person) -> bool:
    seat, match = table.seat_of(person.id), table.match_after(len(table.deals))
    return seat is not None and match is not None and match.totals[seat] < max(match.totals)


def _noted_as(table: TableState, what: Happening, person: Person) -> TableState:
    return replace(table, notes=(*table.notes, Note(table.version, what, table.seat_of(person.id))))


def _vacated(table: TableState, index: int, presence: Presence, what: Happening) -> TableState:
    if not table.in_lobby:
        seat = replace(table.seats[index], presence=presence)
        return noted(with_seat(table, index, seat), what, index)
    seats = table.seats[:index] + table.seats[index + 1 :]
    deserted = not any(seat.present for seat in seats)
    return replace(table, seats=seats, closed=Closure.DESERTED if deserted else None)
