"""The real bot in SimCord, where time jumps from one event to the next."""

import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

import discord
import simcord
from simcord import MemberActor
from simcord._settlement import _next_virtual_timer
from simcord.builders import ChannelHandle

from bot.app import GoFishBot
from bot.cli.demo_time import SimulatedClock
from bot.runtime.settings import Settings
from storage import people
from storage.db.urls import sqlite_url
from testkit.driver.simulated import BriskEnv, SimCordDriver
from testkit.loopback.payload import Json
from tools.benchmark.figures import InvalidRun

Life = AsyncIterator[float | None]
"""What one person does. It yields the seconds to let pass, or ``None`` to see the next event."""

LONGEST_SILENCE = 7 * 24 * 60 * 60
"""Seconds. If no person has anything to do for this long, they are waiting for each other."""


class Room(SimCordDriver):
    """A channel or a thread."""

    def __init__(self, env: simcord.Env, channel: ChannelHandle) -> None:
        self.env, self.channel = env, channel

    async def pause_before_tap(self, person: MemberActor) -> None:
        """Only ``Simulation.run`` moves time on, since others may be due to act meanwhile."""


class Simulation:
    """One server, whose channels all run on the same time."""

    def __init__(self, env: simcord.Env, bot: GoFishBot, shuffler: Random) -> None:
        self.env, self.bot, self.shuffler = env, bot, shuffler
        self.guild = env.create_guild()
        self._lives: dict[Life, float | None] = {}
        self._pings = Counter[tuple[int, int]]()
        self._requests_read = 0

    @property
    def now(self) -> float:
        return self.env.backend.clock.elapsed

    def room(self) -> Room:
        return Room(self.env, self.guild.create_text_channel("cards"))

    async def member(self, name: str) -> MemberActor:
        """They have chosen Text only, since pictures take no simulated time and much real time."""
        member = self.guild.add_member(self.env.create_user(name))
        await self.env.settle()
        await self.bot.database.write(people.set_preference, member.id, "text_only", True)
        return member

    def pings(self, room: Room, member: MemberActor) -> int:
        """How many messages have pinged them there, deleted or not."""
        requests = self.env.http_requests
        for request in requests[self._requests_read :]:
            if request.method == "POST" and request.json and (place := self._place(request.path)):
                self._pings.update((place, user) for user in _pinged_by(request.json))
        self._requests_read = len(requests)
        return self._pings[room.channel.id, member.id]

    def _place(self, path: str) -> int | None:
        """The channel in which a post or a follow-up appears."""
        match path.split("/"):
            case ["", "channels", channel_id, "messages"]:
                return int(channel_id)
            case ["", "webhooks", _, token]:
                return self.env.backend.interaction_by_token(token).channel_id
        return None

    def start(self, life: Life) -> None:
        """It may be called during ``run``, as for the tables of a tournament's next round."""
        self._lives[life] = self.now

    async def run(self) -> None:
        """Take people's actions and the bot's timers in order, until every life has ended."""
        last_action = self.now
        while self._lives:
            due = {life: at for life, at in self._lives.items() if at is not None}
            first = min(due, key=due.__getitem__, default=None)
            timer = _next_virtual_timer(self.env._settlement_state())
            if first is not None and (timer is None or due[first] <= timer):
                await self._advance_to(due[first])
                await self._resume(first)
                last_action = self.now
            elif timer is not None and timer < last_action + LONGEST_SILENCE:
                await self._advance_to(timer)
            else:
                raise InvalidRun("everyone is waiting, and the bot calls nobody")
            for life in [life for life, at in self._lives.items() if at is None]:
                await self._resume(life)

    async def _advance_to(self, when: float) -> None:
        await self.env.advance_time(max(0, when - self.now))

    async def _resume(self, life: Life) -> None:
        try:
            seconds = await anext(life)
        except StopAsyncIteration:
            del self._lives[life]
        else:
            self._lives[life] = None if seconds is None else self.now + seconds


def _pinged_by(post: Json) -> Iterable[int]:
    silent = post.get("flags", 0) & discord.MessageFlags.suppress_notifications.flag
    return () if silent else map(int, post["allowed_mentions"].get("users", ()))


@asynccontextmanager
async def simulation(folder: Path) -> AsyncIterator[Simulation]:
    """The settings are the defaults, less the rate limits. An error in its log spoils the run."""
    url = sqlite_url(folder / "simulation.sqlite3").render_as_string()
    settings = Settings(database_url=url, user_rate_limit=0, global_rate_limit=0)
    clock, shuffler = SimulatedClock(), Random(0)
    bot = GoFishBot(settings, clock, shuffler)
    env = clock.env = BriskEnv(bot, settle_timeout=60)
    errors = BufferingHandler(capacity=2**31)
    errors.setLevel(logging.ERROR)
    logging.root.addHandler(errors)
    try:
        await env.start()
        with env.time_context():
            yield Simulation(env, bot, shuffler)
    finally:
        logging.root.removeHandler(errors)
        await env.shutdown()
        await bot.database.aclose()
    env.raise_errors()
    if errors.buffer:
        raise InvalidRun(f"the bot logged: {errors.buffer[0].getMessage()}")
