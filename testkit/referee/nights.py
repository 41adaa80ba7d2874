"""Checking that each step of a scheduled night came once, and not before its time.

The times are those of docs/tournaments.md. A run ages a night's rows only while it is waiting, so
the record of one that has started or closed has the time at which that fell due.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from storage.model import Closure, Phase, Schedule, Tournament
from testkit.loopback import Channel, Loopback, Message
from testkit.loopback.accounts import time_of
from testkit.referee.reading import is_check_in_call, is_table_line, time_in, tournament_of
from testkit.referee.taps import taps_in
from testkit.referee.tournaments import is_board

CHECK_IN = 10 * 60
LATEST_START = 60 * 60
WEEK = 7 * 24 * 60 * 60
FEWEST_PLAYERS = 4
MOST_MISSES = 3
SLACK = 2
"""Seconds. The bot learns Discord's time, and shows its own, to the second."""
OVERDUE = 60
"""Seconds after which a step counts as missed, if its night is ended by hand."""


def is_weekly(lobby: Message) -> bool:
    return "and every week" in lobby.versions[0].text


def calls_it_off(message: Message) -> bool:
    return not is_table_line(message) and message.labels == ["Play a game"]


def faults_in_nights(discord: Loopback, tournaments: Sequence[Tournament]) -> Iterator[str]:
    """``tournaments`` are oldest first."""
    taps, by_channel = taps_in(discord), defaultdict[int, list[Tournament]](list)
    for night in (each for each in tournaments if each.schedule):
        by_channel[night.channel_id].append(night)
    for channel_id, nights in by_channel.items():
        posts = _posts_by_night(discord.channels[channel_id])
        for night in nights:
            ended = night.closed is Closure.ENDED and bool(taps["end", night.id])
            faults = (*_check_in(night, posts[night.id]), *_outcome(night, posts[night.id], ended))
            yield from (f"night {night.id} {fault}: {night.schedule}" for fault in faults)
        yield from _following_weeks(nights, posts)


def _check_in(night: Tournament, posts: list[Message]) -> Iterator[str]:
    schedule, calls = _schedule(night), list(filter(is_check_in_call, posts))
    due = {Phase.SIGN_UP: [0], Phase.MISSED: [0, 1]}.get(schedule.phase, [1])
    if len(calls) != schedule.check_ins or len(calls) not in due:
        yield f"called {len(calls)} times to check in"
    if any(time_of(call.id) < time_in(call) - CHECK_IN - SLACK for call in calls):
        yield "called to check in too soon"


def _outcome(night: Tournament, posts: list[Message], ended: bool) -> Iterator[str]:
    schedule, notices = _schedule(night), list(filter(calls_it_off, posts))
    here = [index for index, entrant in enumerate(night.entrants) if entrant.checked_in]
    first_round = [heat for heat in night.heats if heat.round == 1]
    seated = sorted(player for heat in first_round for player in heat.players)
    came_at = [
        time_of(id_) for id_ in (*(n.id for n in notices), *(h.thread_id or 0 for h in first_round))
    ]
    due_at = schedule.seats_at
    match schedule.phase:
        case Phase.STARTED:
            right = len(here) >= FEWEST_PLAYERS and seated == here and not notices
        case Phase.TOO_FEW:
            right = len(here) < FEWEST_PLAYERS and not seated and len(notices) == 1
        case Phase.MISSED:
            right, due_at = not seated and len(notices) == 1, schedule.starts_at + LATEST_START
        case _:
            due_at -= CHECK_IN if schedule.phase is Phase.SIGN_UP else 0
            right = ended and not came_at and night.updated_at < due_at + OVERDUE
    if not right:
        yield f"is closed {night.closed} with {here=}, {seated=} and {len(notices)} notices"
    if any(time < due_at - SLACK for time in came_at):
        yield "was started or called off too soon"


def _following_weeks(nights: list[Tournament], posts: dict[int, list[Message]]) -> Iterator[str]:
    """A weekly night is followed by one lobby, unless it is ended or is the third miss in a row."""
    lobbies = {night.id: next(filter(is_board, posts[night.id]), None) for night in nights}
    misses = 0
    for night, following in pairwise([None, *nights, None]):
        due = None
        if night and (lobby := lobbies[night.id]):
            misses = misses * _schedule(night).repeated + 1 if night.called_off else 0
            if is_weekly(lobby) and night.closed is not Closure.ENDED and misses < MOST_MISSES:
                due = _schedule(night).starts_at + WEEK
        next_lobby = lobbies[following.id] if following and _schedule(following).repeated else None
        shown = time_in(next_lobby.versions[0]) if next_lobby else None
        if abs((shown or 0) - (due or 0)) > SLACK:
            yield f"night {night and night.id} is followed by a lobby for {shown}, not {due}"


def _posts_by_night(channel: Channel) -> dict[int, list[Message]]:
    """The public ones, deleted or not."""
    posts = defaultdict[int, list[Message]](list)
    for message in channel.posted.values():
        if not message.ephemeral and (night_id := tournament_of(message)):
            posts[night_id].append(message)
    return posts


def _schedule(night: Tournament) -> Schedule:
    assert night.schedule
    return night.schedule
