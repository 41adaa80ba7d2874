"""Puzzle streaks, for people whose time zones are not known.

Puzzles change at midnight UTC, so someone who plays on each of their own days can skip one: in New
York, 18:30 on Monday is Monday's puzzle, and 19:30 on Tuesday is Wednesday's. The very next puzzle
always carries a streak on. A later one does if there is a real time zone in which the person has
missed no day.
"""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import cache, lru_cache
from itertools import pairwise
from zoneinfo import ZoneInfo, available_timezones

from storage.model.puzzle import Attempt

ONE_DAY = timedelta(1)
IN_ONE_ZONE = 7
"""How many of the latest puzzles must fit one zone. Earlier ones need not, since people travel."""
TWO_LONGEST_DAYS = 50 * 60 * 60
"""Seconds. No zone has two days in a row that last longer, even when its clocks go back."""


def day_at(when: float) -> date:
    """The day whose puzzle is on at that time."""
    return datetime.fromtimestamp(when, UTC).date()


def start_of(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()


def streak_on(attempts: Sequence[Attempt], day: date) -> int:
    """How many puzzles the streak had after that day's. The attempts are oldest first."""
    return len(_last_run([each for each in attempts if each.day <= day]))


def streak_at(attempts: Sequence[Attempt], now: float) -> int:
    """It stands for as long as solving a puzzle would still carry it on."""
    run, today = _last_run(attempts), day_at(now)
    return len(run) if run and _carries_on(run, Attempt(today, 0, True, now, now)) else 0


def _last_run(attempts: Sequence[Attempt]) -> list[Attempt]:
    run: list[Attempt] = []
    for attempt in attempts:
        if attempt.solved and run and _carries_on(run, attempt):
            run.append(attempt)
        elif attempt.over:
            run = [attempt] if attempt.solved else []
    return run


def _carries_on(run: Sequence[Attempt], new: Attempt) -> bool:
    if new.day - run[-1].day <= ONE_DAY:
        return True
    if new.opened_at is None:  # A streak that ended before times were kept stays ended.
        return False
    pairs = pairwise([*run[-IN_ONE_ZONE:], new])
    absences = [(_left(before), after.opened_at) for before, after in pairs if after.opened_at]
    left, back = absences[-1]
    # The latest absence goes first, because it rules out the most zones.
    return back - left < TWO_LONGEST_DAYS and _miss_no_day_somewhere(tuple(reversed(absences)))


def _left(attempt: Attempt) -> float:
    """With no time kept, it is the latest that it can have been."""
    return attempt.seen_at or start_of(attempt.day + ONE_DAY) - 1


@lru_cache(4096)
def _miss_no_day_somewhere(absences: tuple[tuple[float, float], ...]) -> bool:
    def day_in(zone: ZoneInfo, when: float) -> date:
        return datetime.fromtimestamp(when, zone).date()

    return any(
        all(day_in(zone, back) - day_in(zone, left) <= ONE_DAY for left, back in absences)
        for zone in _zones()
    )


@cache
def _zones() -> list[ZoneInfo]:
    return [ZoneInfo(name) for name in available_timezones()]
