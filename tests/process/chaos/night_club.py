"""The people of a channel whose tournaments have a time, and mostly come back every week."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from sqlalchemy import Connection

from storage.model import Phase
from testkit.database import age_night
from testkit.loopback import Channel, Message, Person
from testkit.referee.diary import Diary
from testkit.referee.nights import FEWEST_PLAYERS, LATEST_START, MOST_MISSES, is_weekly
from testkit.referee.reading import (
    invites_to_a_tournament,
    is_check_in_call,
    time_in,
    tournament_of,
)
from testkit.referee.tournaments import is_board
from tests.process.chaos.company import NAMES, new_guest
from tests.process.chaos.supervised import SupervisedBot
from tests.process.chaos.tournament_club import PRESETS, TournamentClub

LAST_MINUTES = LATEST_START - 200
"""Seconds after a night's time. A restart gives a thin check-in more time until the hour is up, so
ageing can get one called off only by way of these minutes."""
LONGEST_LEAD = 5
"""Seconds before a step that a night is aged to, so that some fall due after the bot is back."""


class Fate(Enum):
    PLAYED = auto()
    TOO_FEW = auto()
    MISSED = auto()
    ENDED = auto()


FIRST_FATES = (Fate.MISSED, Fate.PLAYED)
"""Even the shortest run has these."""
LATER_FATES = (*[Fate.PLAYED] * 2, *[Fate.TOO_FEW] * 3, *[Fate.MISSED] * 2, Fate.ENDED)


class Stage(Enum):
    SIGN_UP = auto()
    CHECK_IN = auto()
    LAST_MINUTES = auto()


@dataclass
class Night:
    id: int
    fate: Fate
    weekly: bool
    earlier_misses: int
    comers: list[Person]
    """Those who mean to check in."""
    has_a_visitor: bool
    waiting_in: Stage | None = None
    """The stage in which nothing is left to do but wait."""
    aged_in: Stage | None = None


class NightClub(TournamentClub):
    """Its moderator is the host, and does not play."""

    FIELD = NAMES[:5]

    def __init__(self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary) -> None:
        super().__init__(channel, bot, rng, diary)
        self._fates = list(FIRST_FATES)
        self._night: Night | None = None

    @property
    def has_started_a_night(self) -> bool:
        return bool(self._threads)

    @property
    def waits_for_time(self) -> bool:
        return bool(self._night and self._night.waiting_in is not self._night.aged_in)

    def pass_time(self, connection: Connection) -> None:
        night = self._night
        stage = night.aged_in = night.waiting_in
        past_start = {
            (Fate.MISSED, Stage.SIGN_UP): LATEST_START + 100,
            (Fate.TOO_FEW, Stage.CHECK_IN): LAST_MINUTES,
        }.get((night.fate, stage), -math.inf)
        if stage:
            phase = Phase.SIGN_UP if stage is Stage.SIGN_UP else Phase.CHECK_IN
            age_night(connection, night.id, phase, past_start, self._rng.uniform(0, LONGEST_LEAD))

    async def _without_a_board(self) -> None:
        last = self._last_board()
        is_closed = last and "Manage" not in last.labels
        if not (is_closed and self._misses_so_far(last) is not None):
            await super()._without_a_board()

    async def _open(self) -> None:
        options = {
            "preset": self._rng.choice(PRESETS),
            "starts": "in 3 hours",
            "time_zone": "UTC",
            "repeat": bool(self._fates) or self._chance(0.8),
        }
        command = self._moderator.run(self.channel, "gofish tournament", rounds=1, **options)
        await self._send(command)

    async def _in_the_lobby(self, lobby: Message) -> None:
        night, seen, stage = self._night_of(lobby), lobby.latest, _stage_of(lobby)
        call = None if stage is Stage.SIGN_UP else self._post_of(night, is_check_in_call)
        if night.aged_in is stage or (stage is not Stage.SIGN_UP and call is None):
            return  # The next step is the bot's.
        late = [each for each in night.comers if call and f"{each.name} ✓" not in seen.text]
        if self.last_game or (night.fate is Fate.ENDED and call):
            # An invitation that is still on its way would be dropped, and so never be checked.
            await self._watch(lambda: call or self._post_of(night, invites_to_a_tournament), 2)
            question = await self._use(self._moderator, "end", None)
            if question and question.text.startswith("Close this tournament?"):
                await self._press(self._moderator, question, "End the tournament")
        elif late:
            await self._send(*(person.click(call, "Check in") for person in late))
        elif stage is Stage.SIGN_UP and night.has_a_visitor:
            night.has_a_visitor, visitor = False, new_guest(self.channel)
            await self._send(visitor.click(seen, "Join"))
            if await self._watch(lambda: visitor.name in lobby.text, 2):
                await self._erase(visitor)
        elif call or not await self._sign_up(seen):
            night.waiting_in = stage

    def _night_of(self, lobby: Message) -> Night:
        if self._night and self._night.id == tournament_of(lobby):
            return self._night
        last = self._night and self._post_of(self._night, is_board)
        fate = self._fates.pop(0) if self._fates else self._rng.choice(LATER_FATES)
        sizes = range(FEWEST_PLAYERS, len(self._people) + 1)
        size = self._rng.choice(sizes if fate is Fate.PLAYED else range(FEWEST_PLAYERS))
        self._night = Night(
            tournament_of(lobby),
            fate,
            is_weekly(lobby),
            earlier_misses=self._misses_so_far(last) or 0,
            comers=self._rng.sample(self._people, size),
            has_a_visitor=self._chance(0.3),
        )
        return self._night

    def _misses_so_far(self, closed: Message | None) -> int | None:
        """By the last night's closed board. ``None`` if no lobby is to follow it."""
        if not (self._night and closed and self._night.weekly) or "was ended" in closed.text:
            return None
        misses = 0 if "Scoring" in closed.labels else self._night.earlier_misses + 1
        return misses if misses < MOST_MISSES else None

    def _post_of(self, night: Night, kind: Callable[[Message], bool]) -> Message | None:
        posts = filter(kind, self._driver.newest_first())
        return next((post for post in posts if tournament_of(post) == night.id), None)


def _stage_of(lobby: Message) -> Stage:
    if "Check in" not in lobby.labels:
        return Stage.SIGN_UP
    return Stage.LAST_MINUTES if time.time() > time_in(lobby) + LATEST_START / 2 else Stage.CHECK_IN
