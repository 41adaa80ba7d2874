"""Which times of solving keep a streak, with the person's zone unknown."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo, available_timezones

import pytest

from storage.model import Attempt
from storage.model.streak import day_at, streak_at, streak_on

HOUR = 3600
MONDAY = date(2027, 1, 4)


def at(zone, day, hours):
    local = datetime(day.year, day.month, day.day, tzinfo=ZoneInfo(zone))
    return (local + timedelta(hours=hours)).timestamp()


def played(times):
    """The attempts of someone who comes at each time, and solves the puzzle if it is new."""
    attempts = {}
    for when in times:
        first = attempts.get(day_at(when), Attempt(day_at(when), 0, True, when))
        attempts[first.day] = replace(first, seen_at=when)
    return list(attempts.values())


def streak(*hours, zone="America/New_York"):
    times = [at(zone, MONDAY, each) for each in hours]
    return streak_at(played(times), times[-1])


@pytest.mark.parametrize("start", [MONDAY, date(2027, 3, 10), date(2027, 10, 20)])
def test_daily_play_at_any_hours_keeps_it_in_every_zone_as_the_clocks_change(start):
    rng = Random(1)
    for zone in sorted(available_timezones())[::4]:
        hours = [rng.choice((0.01, 23.99, rng.uniform(3, 22))) for _ in range(25)]
        times = [at(zone, start + timedelta(n), hour) for n, hour in enumerate(hours)]
        # Where the clocks change at midnight, some of those hours do not exist.
        if len({datetime.fromtimestamp(t, ZoneInfo(zone)).date() for t in times}) == len(times):
            assert streak_at(played(times), times[-1]) == len(played(times)), zone


def test_two_days_in_a_row_may_skip_a_puzzle():
    assert streak(18.5, 24 + 19.5) == 2


def test_a_day_with_no_new_puzzle_counts_only_for_someone_who_came():
    assert streak(19.5, 24 + 18.5, 48 + 19.5) == 2
    assert streak(19.5, 48 + 19.5) == 1


def test_gaps_that_each_fit_some_zone_but_no_one_zone_end_it():
    assert streak(12.2, 48 + 11.8, zone="UTC") == 2
    assert streak(11.8, 24 + 12.2, 72 + 11.8, zone="UTC") == 1


def test_a_traveller_keeps_it():
    home = [at("America/New_York", MONDAY, hours) for hours in (18.5, 24 + 19.5)]
    away = [at("Asia/Tokyo", MONDAY + timedelta(n), 12) for n in range(3, 11)]
    times = [*home, *away, away[-1] + 44 * HOUR, away[-1] + 69.5 * HOUR]
    assert streak_at(played(times), times[-1]) == len(times)


def test_streaks_from_before_times_were_kept_are_as_they_were_and_go_on():
    old = [Attempt(MONDAY + timedelta(n), 0, True) for n in (0, 1, 3, 4, 5)]
    assert [streak_on(old, each.day) for each in old] == [1, 2, 1, 2, 3]
    next_evening = at("America/New_York", MONDAY + timedelta(6), 19.5)
    assert streak_at(old + played([next_evening]), next_evening) == 4
    assert streak_at(old, next_evening + 48 * HOUR) == 0


def test_three_wrong_tries_end_it_and_fewer_do_not():
    noon = at("UTC", MONDAY, 12)
    for misses, expected in ((2, 1), (3, 0)):
        attempts = [*played([noon]), Attempt(MONDAY + timedelta(1), misses)]
        assert streak_at(attempts, noon + 24 * HOUR) == expected
