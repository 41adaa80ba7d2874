"""One shard's background work. It runs only while that shard's players can reach the bot."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.clock import Clock
from bot.delivery.publisher import Publisher
from bot.game.denial import Denied
from bot.game.service import Tables
from bot.retention import Retention
from bot.timers import RETRY_AFTER, Timers
from storage import posts
from storage.database import Database
from storage.errors import StorageError, UnreadableTable
from storage.shard import Shard

log = logging.getLogger(__name__)

LOOK_OUT_EVERY = 10.0


class Station:
    def __init__(
        self,
        shard: Shard,
        client: discord.Client,
        database: Database,
        tables: Tables,
        publisher: Publisher,
        clock: Clock,
    ) -> None:
        self.shard = shard
        self.online = False
        self.timers = Timers(shard, database, tables, clock)
        self._retention = Retention(shard, client, database, tables, clock)
        self._database = database
        self._tables = tables
        self._publisher = publisher
        self._clock = clock
        self._closed = False
        self._lookout: asyncio.Task[None] | None = None

    async def come_online(self) -> None:
        self.online = not self._closed
        while self.online:
            try:
                await self._start()
            except StorageError as error:
                log.error("Timers cannot start yet: the database is %s", error)
                await self._clock.sleep(RETRY_AFTER)
            else:
                break
        await self.sweep()

    async def sweep(self) -> None:
        """Until a shard is online, a server that it does not know of may only be late."""
        if self.online:
            await self._retention.sweep()

    def go_offline(self) -> None:
        self.online = False
        self.timers.stop()
        self._retention.stop()
        if self._lookout:
            self._lookout.cancel()
            self._lookout = None

    def close(self) -> None:
        self._closed = True
        self.go_offline()

    async def _start(self) -> None:
        await self.timers.start()
        for table_id in await self._database.read(posts.behind, self.shard):
            self._publisher.chores.poke(table_id)
        if not self.online:  # The connection dropped meanwhile.
            self.timers.stop()
        elif self._database.shared and not self._lookout:
            self._lookout = asyncio.create_task(self._look_out())

    async def _look_out(self) -> None:
        """Follow up changes that this process was not told of.

        One is an erasure made through another shard. Another is a commit whose answer was lost.
        """
        known: dict[int, int] = {}
        while True:
            await self._clock.sleep(LOOK_OUT_EVERY)
            try:
                behind = await self._database.read(posts.behind, self.shard)
                for table_id, version in behind.items() - known.items():
                    with suppress(Denied, UnreadableTable):
                        await self._tables.catch_up(table_id, version)
                known = behind
            except StorageError as error:
                log.error("Other shards' changes will be looked for again: %s", error)
