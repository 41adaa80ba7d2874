"""The turn clock: how long a table waits for a person, and what happens when time is up.

``lifecycle`` starts the clock and calls ``warn`` and ``expire`` when they fall due. The turn times
that a host can choose are in ``choices``.
"""

from dataclasses import dataclass, replace
from typing import Self

from bot.table.steps.step import noted, with_seat
from storage.model import Happening, Presence, TableState, TableView

WARNING_SHARE = 0.25
"""The warning comes with this share of the turn time left."""
TIMEOUTS_TO_LOSE_SEAT = 2
SHORTEST_TURN = 10


@dataclass(frozen=True, slots=True)
class LostTime:
    """Time in which people could not play: the bot was down, or its database, or the channel."""

    since: float
    """0 if nobody knows when it began. All of the wait so far then counts as lost."""
    until: float


@dataclass(frozen=True, slots=True)
class TurnClock:
    limit: int | None
    """Seconds, or ``None`` if the table has no clock."""
    started_at: float
    warned: bool = False

    @property
    def deadline(self) -> float | None:
        return None if self.limit is None else self.started_at + self.limit

    @property
    def warning_at(self) -> float | None:
        return None if self.limit is None else self.started_at + self.limit * (1 - WARNING_SHARE)

    def start(self, now: float) -> Self:
        return replace(self, started_at=now, warned=False)

    def warn(self) -> Self:
        return replace(self, warned=True)

    def extend(self, lost: LostTime) -> Self:
        """Move the clock later by as much of the lost time as came after ``started_at``."""
        gain = lost.until - max(lost.since, self.started_at)
        if gain <= 0:
            return self
        later = replace(self, started_at=self.started_at + gain)
        warning_is_ahead = lost.until < (later.warning_at or 0)
        return replace(later, warned=self.warned and not warning_is_ahead)


def of(table: TableState | TableView) -> TurnClock:
    """Someone who keeps coming back and never moves gets a quarter of the time at each return."""
    # Those who have chosen still count, or a round's deadline would move as they did.
    seats = (*table.waiting_for, *table.deals[-1].chosen) if table.waiting_for else ()
    limit, timeouts = table.options.turn_time, (table.seats[seat].timeouts for seat in seats)
    if limit and (returns := min(timeouts, default=0) - TIMEOUTS_TO_LOSE_SEAT) > 0:
        limit = max(SHORTEST_TURN, limit // 4**returns)
    return TurnClock(limit, table.waiting_since, table.warned)


def deadline(table: TableState | TableView) -> float | None:
    """When the clock runs out, if it is running: on a person's turn, and between deals."""
    running = table.waiting_for or (table.between_deals and not table.pause)
    return of(table).deadline if running else None


def next_event_at(table: TableState) -> float | None:
    """The time of the warning or else of the deadline, if the clock is running."""
    if table.waiting_for and not table.warned:
        return of(table).warning_at
    return deadline(table)


def start(table: TableState, now: float) -> TableState:
    return _with_clock(table, of(table).start(now))


def warn(table: TableState) -> TableState:
    return replace(_with_clock(table, of(table).warn()), ping_version=table.version)


def expire(table: TableState, now: float) -> TableState:
    """Have a computer finish the turn or, after too many timeouts in a row, keep the seat."""
    for index in table.waiting_for:
        seat = replace(table.seats[index], timeouts=table.seats[index].timeouts + 1)
        has_moved = any(m.seat == index and not m.by_computer for m in table.deals[-1].moves)
        no_show = table.tournament_id and not has_moved  # Other tables must not wait for it twice.
        if seat.timeouts < TIMEOUTS_TO_LOSE_SEAT and not no_show:
            table = noted(replace(table, timed_out=True), Happening.TIMED_OUT, index)
        else:
            seat = replace(seat, presence=Presence.AWAY)
            table = noted(table, Happening.WENT_AWAY, index)
        table = with_seat(table, index, seat)
    return start(table, now)


def extend(table: TableState, lost: LostTime) -> TableState:
    """Give lost time back. Return ``table`` itself if its clock is stopped or lost none."""
    if deadline(table) is None or (later := of(table).extend(lost)) == of(table):
        return table
    table = _with_clock(table, later)
    return replace(table, wake_at=next_event_at(table))


def _with_clock(table: TableState, clock: TurnClock) -> TableState:
    return replace(table, waiting_since=clock.started_at, warned=clock.warned)
