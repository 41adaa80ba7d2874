"""Follows servers that remove the bot or add it back, and deletes data that has had its time."""

from collections.abc import Callable, Iterable
from itertools import repeat

from bot.table.channel.publisher import Publisher
from bot.table.service import TableService
from bot.table.steps.lifecycle import DAY
from bot.transport.services import Services
from bot.transport.worker import KeyedWorker
from storage import guilds, posts, tables
from storage.shard import Shard

KEPT_FOR = 30 * DAY
"""How long a server's data is kept after it removes the bot."""
KEPT_WITHOUT_BOT = 180 * DAY
"""How long data is kept after the last game of a group chat, a DM or a server without the bot."""


class Retention(KeyedWorker[Shard]):
    name = "The sweep of"

    def __init__(
        self,
        services: Services,
        tables: TableService,
        publisher: Publisher,
        is_online: Callable[[], bool],
    ) -> None:
        super().__init__(services.clock)
        self._client = services.client
        self._database = services.database
        self._tables = tables
        self._publisher = publisher
        self._is_online = is_online

    def waits(self) -> Iterable[float]:
        """A purge that fails empties the cache of tables, so it is not tried again soon."""
        return repeat(DAY)

    async def work(self, shard: Shard) -> None:
        """Close the tables of servers that have removed the bot, and purge those that are due."""
        if not self._is_online():  # A server that has not loaded yet would look removed.
            return
        now, known = self._clock.now(), await self._database.read(guilds.absences, shard)
        gone = {id_: absence for id_, absence in known.items() if not self._client.get_guild(id_)}
        if back := [id_ for id_, absence in known.items() if any(absence) and id_ not in gone]:
            for guild_id in back:
                for table_id in await self._database.read(posts.left_at_removal, guild_id):
                    self._publisher.schedule(table_id)
            await self._database.write(guilds.mark_joined, back)
        if shard == Shard.of(None, shard.count):
            await self._tables.purge_private_practice(unused_since=now - KEPT_WITHOUT_BOT)
        next_sweep = now + DAY
        had_the_bot = await self._database.read(tables.guilds_playing_with_the_bot, shard)
        for guild_id, (removed_at, played_at) in gone.items():
            if self._client.get_guild(guild_id):  # It has added the bot again during this sweep.
                continue
            if removed_at is None and (played_at is None or guild_id in had_the_bot):
                await self._tables.close_guild(guild_id)
                await self._database.write(guilds.mark_removed, guild_id, removed_at := now)
            due = played_at + KEPT_WITHOUT_BOT if played_at else (removed_at or now) + KEPT_FOR
            if due > now:
                next_sweep = min(next_sweep, due)
            else:
                await self._tables.purge_guild(guild_id, guilds.Absence(removed_at, played_at))
        self.set_alarm(shard, next_sweep + 1)
