"""A tournament with a time: sign-up, check-in, starting by itself, and next week's."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.features.tournament.steps import entry
from bot.table.steps.step import Moment
from bot.wording import Refusal
from bot.wording.voice import clock_time
from storage.model import Closure, Person, Phase, Schedule, Status, Tournament

CHECK_IN = 10 * 60
"""Seconds before the start."""
SHORTEST_CHECK_IN = 5 * 60
"""What people are given when the bot was down for theirs."""
LATEST_START = 60 * 60
"""Seconds after its time at which a night is given up."""
LONGEST_DELAY = 6 * 60 * 60
"""Seconds by which a weekly night that is due can be put off without moving the later weeks."""
MOST_MISSES = 3
"""Weekly nights in a row that do not take place."""


def set_time(
    tournament: Tournament,
    moment: Moment,
    person: Person,
    starts_at: float,
    zone: str | None,
    *,
    weekly: bool = False,
) -> Tournament:
    """A weekly night stays weekly. A short delay keeps the check-ins."""
    entry.require_official_in_lobby(tournament, person)
    if weekly and not person.moderator:
        raise Refusal("repeat-moderators-only")
    old, weekly_at = tournament.schedule or Schedule(starts_at, starts_at), None
    if _is_a_delay(old, moment.now, starts_at):
        zone, weekly_at = old.zone, old.weekly_at
    elif weekly or old.weekly_at:
        if zone is None:
            raise Refusal("zone-needed")
        local = datetime.fromtimestamp(starts_at, ZoneInfo(zone))
        weekly_at = local.replace(tzinfo=None).isoformat()
    schedule = replace(old, starts_at=starts_at, seats_at=starts_at, zone=zone, weekly_at=weekly_at)
    tournament = replace(tournament, schedule=schedule)
    if starts_at > moment.now + CHECK_IN:
        entrants = tuple(replace(each, checked_in=False) for each in tournament.entrants)
        return _with(replace(tournament, entrants=entrants), phase=Phase.SIGN_UP)
    asked = old.check_ins + (old.phase is Phase.SIGN_UP)
    tournament = _with(tournament, phase=Phase.CHECK_IN, check_ins=asked)
    is_playing = tournament.entrant_of(person.id) in tournament.playing
    return entry.join(tournament, moment, person) if is_playing else tournament


def stop_repeating(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    entry.require_official(tournament, person)
    return _with(tournament, weekly_at=None) if tournament.weekly else tournament


def start_early(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    """Nobody who is still to check in may lose their seat by it."""
    schedule = _of(tournament)
    if not (entry.is_official(tournament, person) and is_everyone_here(tournament)):
        raise Refusal("night-starts-itself", when=clock_time(schedule.seats_at, far_off=True))
    return _with(tournament, seats_at=moment.now)


def is_everyone_here(tournament: Tournament) -> bool:
    return has_enough(tournament) and tournament.checked_in == tournament.playing


def has_enough(tournament: Tournament) -> bool:
    return len(tournament.checked_in) >= entry.FEWEST_PLAYERS


def is_due(tournament: Tournament, now: float) -> bool:
    """Whether it would start now, if its channel were free."""
    if not (tournament.upcoming and has_enough(tournament)):
        return False
    return _of(tournament).seats_at <= now < _gives_up_at(_of(tournament))


def wake(tournament: Tournament, moment: Moment) -> Tournament:
    """All that is due short of the start, which depends on the channel. See ``is_due``."""
    schedule, now = _of(tournament), moment.now
    if now < wake_at(schedule):
        return tournament
    if now >= _gives_up_at(schedule):
        waited = schedule.phase is Phase.WAITING
        return _called_off(tournament, Phase.CROWDED_OUT if waited else Phase.MISSED)
    if schedule.phase is Phase.SIGN_UP:
        seats_at = max(schedule.starts_at, now + SHORTEST_CHECK_IN)
        asked = schedule.check_ins + 1
        return _with(tournament, phase=Phase.CHECK_IN, seats_at=seats_at, check_ins=asked)
    return tournament if has_enough(tournament) else _called_off(tournament, Phase.TOO_FEW)


def wake_at(schedule: Schedule) -> float:
    if schedule.phase is Phase.SIGN_UP:
        return schedule.starts_at - CHECK_IN
    return _gives_up_at(schedule) if schedule.phase is Phase.WAITING else schedule.seats_at


def wait_for_channel(tournament: Tournament, moment: Moment) -> Tournament:
    return _with(tournament, phase=Phase.WAITING) if is_due(tournament, moment.now) else tournament


def seat_those_here(tournament: Tournament) -> Tournament:
    """The others can still come as latecomers."""
    for absent in set(tournament.playing) - set(tournament.checked_in):
        tournament = entry.with_status(tournament, absent, Status.OUT)
    return _with(tournament, phase=Phase.STARTED, misses=0)


def give_back_check_in(tournament: Tournament, moment: Moment) -> Tournament:
    """A night is not called off for lack of check-ins that the bot was not there to take."""
    schedule = tournament.schedule
    if not (schedule and tournament.checking_in) or has_enough(tournament):
        return tournament
    if moment.now >= schedule.starts_at + LATEST_START:
        return tournament
    return _with(tournament, seats_at=max(schedule.seats_at, moment.now + SHORTEST_CHECK_IN))


def settle_repeat(tournament: Tournament) -> Tournament:
    """The repeats stop with their host, with their channel, and when the night is ended."""
    host = tournament.host
    host_gone = host is None or tournament.entrants[host].status is Status.REMOVED
    ran_its_course = tournament.closed in (
        None,
        Closure.FINISHED,
        Closure.DESERTED,
        Closure.EXPIRED,
    )
    if tournament.weekly and (host_gone or not ran_its_course):
        return _with(tournament, weekly_at=None)
    return tournament


def hand_on(tournament: Tournament, moment: Moment) -> tuple[Tournament, Tournament | None]:
    """A closed weekly night, which then repeats no more, and the lobby that takes that over."""
    done, old = _with(tournament, weekly_at=None), _of(settle_repeat(tournament))
    if (local := next_week(old, moment.now)) is None or tournament.host is None:
        return done, None
    starts_at, wall = local.timestamp(), local.replace(tzinfo=None)
    host = tournament.entrants[tournament.host]
    following = entry.new_tournament(
        moment,
        Person(host.user_id, host.name),
        guild_id=tournament.guild_id,
        channel_id=tournament.channel_id,
        locale=tournament.locale,
        options=tournament.options,
        rounds=tournament.rounds,
    )
    if tournament.host not in tournament.listed:
        following = entry.with_status(following, 0, Status.OUT)
    schedule = Schedule(
        starts_at, starts_at, old.zone, wall.isoformat(), repeated=True, misses=old.misses
    )
    return done, replace(following, schedule=schedule, host_language=tournament.host_language)


def next_week(schedule: Schedule, now: float) -> datetime | None:
    """When the night after this one starts, if there is to be one."""
    if (local := _usual_time(schedule)) is None:
        return None
    # The weeks are added to the time on the wall, so that a change of clocks does not move it.
    local += timedelta(weeks=1)
    while local.timestamp() <= now:
        local += timedelta(weeks=1)
    return local


def _usual_time(schedule: Schedule) -> datetime | None:
    if not (schedule.weekly_at and schedule.zone):
        return None
    return datetime.fromisoformat(schedule.weekly_at).replace(tzinfo=ZoneInfo(schedule.zone))


def _is_a_delay(schedule: Schedule, now: float, starts_at: float) -> bool:
    """A host who waits for stragglers does not mean every later week to start late too."""
    if (usual := _usual_time(schedule)) is None:
        return False
    return usual.timestamp() - CHECK_IN <= now < starts_at <= usual.timestamp() + LONGEST_DELAY


def _called_off(tournament: Tournament, why: Phase) -> Tournament:
    schedule = _of(tournament)
    misses = schedule.misses + tournament.weekly
    weekly_at = schedule.weekly_at if misses < MOST_MISSES else None
    schedule = replace(schedule, phase=why, misses=misses, weekly_at=weekly_at)
    return replace(tournament, schedule=schedule, closed=Closure.EXPIRED)


def _gives_up_at(schedule: Schedule) -> float:
    """A check-in that began within the hour may run past it."""
    return max(schedule.starts_at + LATEST_START, schedule.seats_at + SHORTEST_CHECK_IN)


def _of(tournament: Tournament) -> Schedule:
    assert tournament.schedule
    return tournament.schedule


def _with(tournament: Tournament, **changes: object) -> Tournament:
    schedule = replace(_of(tournament), **changes)  # type: ignore[arg-type]
    return tournament if schedule == tournament.schedule else replace(tournament, schedule=schedule)
