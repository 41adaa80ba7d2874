"""Bringing scheduled nights to their time, and what the bot then owes each of them.

Nobody waits for that time. The bot is stopped, the nights' rows are aged, and it is started again.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from storage.model import Closure, Phase, Status, Tournament
from testkit.loopback import BotProcess, Loopback, Message
from testkit.referee.custom_ids import TournamentButton, read
from tests.process.monkey.ordinary import FEWEST_PLAYERS
from tests.process.monkey.record import Record

CHECK_IN, SHORTEST_CHECK_IN, LATEST_START = 10 * 60, 5 * 60, 60 * 60
MOST_MISSES = 3
"""These four are as the manual gives them, so that a change in the bot shows."""
LATE_BY = (-2, 30)
"""Seconds after a step's time at which the bot is started. It finds it due, or sets a timer."""
GLANCE = 0.1


class Step(StrEnum):
    CHECK_IN = "open its check-in"
    START = "start"
    CALL_OFF = "be called off"


@dataclass(frozen=True)
class Lull:
    """A time with no mischief, in which what becomes of each night can be foretold."""

    before: Mapping[int, Tournament]
    began: int
    """Like ``ended``, an id on Discord's clock."""
    due: Mapping[int, Step] = field(default_factory=dict)
    after: Mapping[int, Tournament] = field(default_factory=dict)
    ended: int = 0

    def faults(self, discord: Loopback) -> Iterator[str]:
        for id_, step in self.due.items():
            if not self._was_taken(step, self.before[id_], self.after[id_], discord):
                yield f"night {id_} was to {step} once, and is {self.after[id_]}"
        owed = Counter(night.channel_id for night in self.before.values() if self._repeats(night))
        new = (night for id_, night in self.after.items() if id_ not in self.before)
        opened = Counter(n.channel_id for n in new if n.schedule and n.schedule.repeated)
        if opened != owed:
            yield f"next week's lobbies are {dict(opened)} by channel, not {dict(owed)}"

    def _was_taken(self, step: Step, old: Tournament, new: Tournament, discord: Loopback) -> bool:
        if step is Step.CALL_OFF:
            return new.called_off and len(lines_calling_off(discord, new)) == 1
        if step is Step.CHECK_IN:
            calls = [c for c in calls_to_check_in(discord, new) if self.began < c.id < self.ended]
            opened = new.checking_in and new.schedule.check_ins == old.schedule.check_ins + 1
            return opened and len(calls) == bool(old.playing)
        if new.schedule.phase is Phase.WAITING:
            in_play = (other for other in self.after.values() if other.heats and not other.closed)
            return any(other.channel_id == new.channel_id for other in in_play)
        first = [heat for heat in new.heats if heat.round == 1]
        seated = sorted(player for heat in first for player in heat.players)
        return seated == old.checked_in and all(heat.thread_id for heat in first)

    def _repeats(self, old: Tournament) -> bool:
        """Whether it was weekly, and has closed in a way that another night follows."""
        new = self.after[old.id]
        if not old.weekly or new.closed not in (
            Closure.FINISHED,
            Closure.DESERTED,
            Closure.EXPIRED,
        ):
            return False
        host = None if old.host is None else new.entrant_of(old.entrants[old.host].user_id)
        has_host = host is not None and new.entrants[host].status is not Status.REMOVED
        return has_host and new.schedule.misses < MOST_MISSES


class Calendar:
    def __init__(self, bot: BotProcess, record: Record, rng: Random) -> None:
        self.lulls: list[Lull] = []
        self._bot = bot
        self._discord = bot.discord
        self._record = record
        self._rng = rng

    async def turn(self, oversleep: float = 0) -> bool:
        """Bring each night to its next step, and say whether they all took it.

        ``oversleep`` is each night's chance of the bot coming back too late for it.
        """
        status = await self._bot.terminate()
        assert status == 0, f"the bot's exit status was {status}"
        lull, due = self.begin_a_lull(), {}
        for night in lull.before.values():
            if night.upcoming and (step := _next_step(night, self._rng.random() < oversleep)):
                late_by = max(LATE_BY) if step is Step.CALL_OFF else self._rng.choice(LATE_BY)
                self._record.age(night, _time_of(step, night) + late_by - self._discord.now())
                due[night.id] = step
        await self._bot.start()
        return await self.end(replace(lull, due=due))

    def begin_a_lull(self) -> Lull:
        return Lull(self._record.tournaments(), self._discord.new_id())

    async def end(self, lull: Lull) -> bool:
        """Wait for the bot to do all that it owes, and keep the lull for the audit."""
        give_up_at = time.monotonic() + self._discord.patience
        while True:
            lull = replace(lull, after=self._record.tournaments(), ended=self._discord.new_id())
            sound = not any(lull.faults(self._discord))
            if sound or time.monotonic() > give_up_at:
                self.lulls.append(lull)
                return sound
            await asyncio.sleep(GLANCE)

    async def settle(self) -> None:
        """Wait until each ending of a tournament, or of one of its tables, has been carried out."""
        give_up_at = time.monotonic() + self._discord.patience
        while self._record.has_loose_ends() and time.monotonic() < give_up_at:  # noqa: ASYNC110
            await asyncio.sleep(GLANCE)


def faults_in_posts(discord: Loopback, night: Tournament) -> Iterator[str]:
    """A check-in that everyone has made already has no call."""
    if (calls := len(calls_to_check_in(discord, night))) > night.schedule.check_ins:
        yield f"night {night.id} has {calls} calls for {night.schedule.check_ins} check-ins"
    if not night.heats and (lines := len(lines_calling_off(discord, night))) != night.called_off:
        yield f"night {night.id} is {night.schedule.phase}, and was called off {lines} times"
    if (posts := len(podiums(discord, night))) != (night.champion is not None):
        yield f"night {night.id} has champion {night.champion}, and {posts} podiums"


def calls_to_check_in(discord: Loopback, night: Tournament) -> list[Message]:
    return [post for post in _offering(discord, night, "check_in") if post.versions[0].content]


def lines_calling_off(discord: Loopback, night: Tournament) -> list[Message]:
    return [post for post in _offering(discord, night, "own_table") if post.versions[0].content]


def podiums(discord: Loopback, night: Tournament) -> list[Message]:
    return list(_offering(discord, night, "standings"))


def _offering(discord: Loopback, night: Tournament, action: str) -> Iterator[Message]:
    """The public posts that came with that button. They may be in any language."""
    wanted = TournamentButton(action, night.id)
    for post in discord.channels[night.channel_id].posted.values():
        if not post.ephemeral and wanted in (read(b.custom_id) for b in post.versions[0].buttons):
            yield post


def _next_step(night: Tournament, overslept: bool) -> Step | None:
    """After a stop, a night that is short of players is given more time until its hour is up."""
    phase = night.schedule.phase
    if overslept or (phase is not Phase.SIGN_UP and len(night.checked_in) < FEWEST_PLAYERS):
        return Step.CALL_OFF
    return {Phase.SIGN_UP: Step.CHECK_IN, Phase.CHECK_IN: Step.START}.get(phase)


def _time_of(step: Step, night: Tournament) -> float:
    starts_at, seats_at = night.schedule.starts_at, night.schedule.seats_at
    if step is Step.CALL_OFF:
        return max(starts_at + LATEST_START, seats_at + SHORTEST_CHECK_IN)
    return starts_at - CHECK_IN if step is Step.CHECK_IN else seats_at
