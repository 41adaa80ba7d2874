"""The people of one channel, and how what they do reaches a bot that keeps dying."""

import asyncio
import math
import time
import traceback
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random

from sqlalchemy import Connection

from testkit.driver.loopback import LoopbackDriver
from testkit.loopback import Channel, Interaction, Message, Person, Version
from testkit.referee.diary import Diary, Erasure
from testkit.referee.reading import answer_to, labels
from tests.process.chaos.supervised import SupervisedBot

NAMES = ("Ada", "Bram", "Cleo", "Dev", "Edda", "Fay", "Gus")
GLANCE = 0.1
"""Seconds between looks at a channel where there is nothing to do."""
SLOWEST_START = 10
"""Seconds for which a lobby may still be saved, though its command seemed to go unanswered."""
LONGEST_REST = 5
"""Seconds after which those who have stopped playing make sure that no game is open."""

_guests = count(1)


class Company(ABC):
    """They know only what they see on their screens."""

    def __init__(
        self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary, people: list[Person]
    ) -> None:
        self.channel = channel
        self.bot = bot
        self.last_game = False
        self._discord = channel.guild.discord
        self._driver = LoopbackDriver(channel)
        self._rng = rng
        self._diary = diary
        self._people = people
        self._moderator = channel.guild.add_member("Mod", "manage_messages")
        self._opener = people[0]
        self._opened_at = -math.inf
        self._resting = False
        self._chattiness = rng.choice([0.03, 0.3])
        self._tokens = defaultdict[Person, list[Interaction]](list)
        """What each has sent since their tokens last lapsed."""

    @property
    def is_done(self) -> bool:
        """They go on watching even so, since a lobby can appear long after it was saved."""
        return self._resting and time.monotonic() > self._opened_at + SLOWEST_START

    @property
    def waits_for_time(self) -> bool:
        """Whether ``pass_time`` should be called when their bot is next dead."""
        return False

    def pass_time(self, connection: Connection) -> None:
        raise NotImplementedError

    async def play(self) -> None:
        """An error of theirs is a finding, and must not cost a long run all its other findings."""
        while not self._has_gone_home():
            try:
                await self._online()
                await self._step()
            except Exception:
                self._diary.mishaps.append(f"channel {self.channel.id}: {traceback.format_exc()}")
                await asyncio.sleep(1)

    @abstractmethod
    async def _step(self) -> None:
        """Look at the channel, and do one thing."""

    def _has_gone_home(self) -> bool:
        return False

    async def _rest(self, until: Callable[[], object]) -> None:
        self._resting = True
        await self._watch(until, LONGEST_REST)

    async def _watch(self, until: Callable[[], object], seconds: float) -> bool:
        """Look now and then. ``Loopback.until`` would look after every request of any channel."""
        for _ in range(round(seconds / GLANCE)):
            if until():
                return True
            await asyncio.sleep(GLANCE)
        return False

    async def _send(self, *interactions: Interaction) -> Version | None:
        """Deliver them, perhaps twice or late, and wait for the first one's answer or a kill."""
        bot, first = self.bot, interactions[0]
        await self._online()
        if self._chance(self._chattiness):
            self._diary.counts["chat messages"] += 1
            self._anyone().say(self.channel, "Chatter")
        life, late = bot.lives, self._chance(0.01)
        for interaction in interactions:
            self._tokens[interaction.person].append(interaction.deliver(late=late))
        if late:
            self._diary.counts["delivered late"] += 1
            return None
        if self._chance(0.03):
            self._diary.counts["delivered twice"] += 1
            first.deliver()
        with suppress(TimeoutError):
            await self._discord.until(lambda: first.callback or bot.lives != life, 3)
            await self._discord.until(first.is_done, 5)
        if bot.lives != life and self._chance(0.5):
            self._diary.counts["delivered again after a kill"] += 1
            first.deliver()
        return answer_to(first)

    async def _online(self) -> None:
        await self._discord.until(lambda: self.bot.online, within=120)

    async def _press(self, person: Person, page: Version | None, label: str) -> Version | None:
        """Tap a button of an answer, if the answer came and has it."""
        has_it = page and label in labels(page)
        return await self._send(person.click(page, label)) if has_it else None

    async def _use(self, person: Person, command: str, table: Message | None) -> Version | None:
        return await self._send(person.run(self.channel, f"gofish {command}"))

    async def _ask_for_calls(self, person: Person) -> Version | None:
        """Have them pinged on every turn, and give the page of preferences."""
        page = await self._send(person.run(self.channel, "gofish preferences"))
        if page and "Every turn" in page.everything:
            await self._send(person.choose(page, "Every turn"))
        return page

    async def _erase(self, guest: Person, table: Message | None = None) -> bool:
        """Once they have confirmed, they try until they are told that it is done."""
        if self._has_commands(guest):
            await self._ask_for_calls(guest)  # This gives them a row of preferences to erase.
        page = await self._use(guest, "privacy", table)
        question, answer = await self._press(guest, page, "Erase my data"), None
        if question is None or "Erase it for good" not in labels(question):
            return False
        while not (answer and answer.text.startswith("Your data is erased")):
            answer = await self._press(guest, question, "Erase it for good")
        self._diary.erasures.append(Erasure(guest, self.channel, time.time()))
        self._diary.counts["erasures"] += 1
        return True

    def _lapse_tokens(self, person: Person) -> None:
        for interaction in self._tokens.pop(person, []):
            interaction.expire()

    def _has_commands(self, person: Person) -> bool:
        return True

    def _typist(self) -> Person:
        return self._rng.choice([person for person in self._people if self._has_commands(person)])

    def _anyone(self, but: Person | None = None) -> Person:
        return self._rng.choice([person for person in self._people if person is not but])

    def _chance(self, share: float) -> bool:
        return self._rng.random() < share


def new_guest(channel: Channel) -> Person:
    """Someone who may erase their data. Their name is unique, so it can be searched for."""
    return channel.guild.add_member(f"Guest{next(_guests):04}")
