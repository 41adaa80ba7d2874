"""Killing the bots, crashing their database server, and starting them again."""

import asyncio
import signal
import time
from dataclasses import dataclass
from random import Random

from sqlalchemy import URL

from storage.db.engines import Use, transaction
from testkit.loopback import Loopback
from testkit.postgres import PostgresServer
from testkit.referee.diary import Diary, Outage
from tests.process.chaos.company import Company
from tests.process.chaos.supervised import SupervisedBot

SHORT_LIFE = 3.0
"""Most kills fall within this many seconds of connecting. discord.py calls a shard ready after
two, and only then does the bot catch up with its timers and channels."""
LONGEST_OUTAGE = 2.0
"""Seconds. The bots' heartbeats are a second apart, so some outages are over before the next."""
RESTART_AFTER = 0.5
WORTH_A_RESTART = 1
"""The exit status with which the bot asks its supervisor to start it again."""


@dataclass
class Supervisor:
    discord: Loopback
    url: URL
    bots: list[SupervisedBot]
    clubs: list[Company]
    rng: Random
    diary: Diary
    kills: int = 0

    async def let_live(self) -> None:
        half = self.rng.uniform(0, SHORT_LIFE) / 2
        await asyncio.sleep(half)
        if self.rng.random() < 0.15:
            self.diary.counts["gateway reconnects"] += 1
            self.discord.gateway.reconnect()
        if self.rng.random() < 0.05:
            self.diary.counts["times all tokens expired"] += 1
            self.discord.expire_tokens()
        await asyncio.sleep(half)

    async def kill_a_bot(self, bot: SupervisedBot | None = None) -> None:
        """Kill one bot while any other plays on. It may be killed again as it starts."""
        bot = bot or self.rng.choice(self.bots)
        await self._kill(bot)
        if self.rng.random() < 0.5:
            self.diary.counts["outages that outlasted the nonces"] += 1
            await self._forget_nonces(bot)
        for club in self.clubs:
            if club.waits_for_time and club.bot is bot:
                async with transaction(self.url, Use.WRITING) as connection:
                    await connection.run_sync(club.pass_time)
        while self.rng.random() < 0.15:
            await bot.spawn()
            await asyncio.sleep(self.rng.uniform(0, 0.3))
            await self._kill(bot)
        await bot.start()

    async def crash(self, server: PostgresServer) -> None:
        """Each bot loses its claim and exits, and is started again until the server is back."""
        number, began = self.rng.choice([signal.SIGKILL, signal.SIGQUIT]), time.time()
        self.diary.counts[f"database crashes by {number.name}"] += 1
        await server.crash(number)
        back = asyncio.Event()
        async with asyncio.TaskGroup() as group:
            exits = [group.create_task(self._supervise(bot, back)) for bot in self.bots]
            await asyncio.sleep(self.rng.uniform(0, LONGEST_OUTAGE))
            await server.start()
            back.set()
        self.diary.outages.append(Outage(began, max(task.result() for task in exits)))

    async def stop(self) -> None:
        for bot in self.bots:
            self._expect(bot, await bot.terminate(), 0)

    async def _supervise(self, bot: SupervisedBot, back: asyncio.Event) -> float:
        """Give the time at which the last process that the outage cut off had gone."""
        while True:
            self._expect(bot, await bot.wait(), WORTH_A_RESTART)
            self.diary.counts["exits for want of the database"] += 1
            gone_at = time.time()
            await asyncio.sleep(self.rng.uniform(0, RESTART_AFTER))
            if back.is_set():
                await bot.start()
                return gone_at
            if await bot.try_to_start():
                return gone_at

    async def _kill(self, bot: SupervisedBot) -> None:
        self._expect(bot, await bot.kill(), -signal.SIGKILL)
        self.kills += 1

    def _expect(self, bot: SupervisedBot, status: int, expected: int) -> None:
        if status != expected:
            self.diary.wrong_exits.append(f"{bot.logs[-1].name} ends in {status}, not {expected}")

    async def _forget_nonces(self, bot: SupervisedBot) -> None:
        """A request that Discord delays outlives the process that made it, but not by minutes."""
        discord = self.discord
        delayed = [r for r in discord.requests[-1000:] if r.fault and r.fault.delay]
        await discord.until(lambda: all(request.status for request in delayed))
        for nonce, (message, _) in list(discord.nonces.items()):
            if bot.serves(message.channel):
                del discord.nonces[nonce]
