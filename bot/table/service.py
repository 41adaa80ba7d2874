"""The only writer of tables: lock one, run a step, commit, then tell the listeners."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from cachetools import TLRUCache
from sqlalchemy import Connection

from bot.runtime.slow_work import in_thread_if
from bot.table import lost_time
from bot.table.steps import lifecycle, plans, presence, turn_clock
from bot.table.steps.lobby import MOST_TABLES_HOSTED
from bot.table.steps.refusal import Cause, TableExists, TableRefusal
from bot.table.steps.step import Moment, Step
from bot.wording import Refusal
from engine.refusal import Refused
from storage import guilds, players, tables
from storage.db.database import Database
from storage.db.errors import Outdated, StorageError, UnreadableTable
from storage.loading import load
from storage.model import AnyGame, Closure, Person, TableState
from storage.people import Erasure
from storage.saving import save
from storage.shard import Shard

log = logging.getLogger(__name__)

CACHED_TABLES = 2500
CLOSED_CACHED_FOR = 30
"""Seconds. A closed table is needed for its last post, and after that only for a review."""


class TableService:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        rng: Random,
        pace: float,
        games: Sequence[AnyGame],
    ) -> None:
        self.listeners: list[Callable[[TableState], None]] = []
        """Each is called with every table that has been committed."""
        self._database = database
        self._now = now
        self._rng = rng
        self._pace = pace
        self._games = games
        self._cache = TLRUCache[int, TableState](CACHED_TABLES, _cached_until, now)
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._failures = lost_time.DatabaseFailures(now)
        self._rewrites = 0
        """How often ``_rewrite`` has run. A load that overlaps one may have read old rows."""

    def moment(self) -> Moment:
        return Moment(self._now(), self._rng)

    async def get(self, table_id: int) -> TableState:
        if table := self._cache.get(table_id):
            return table
        with self._failures.at_table(table_id):
            async with self._lock(table_id):
                return await self._load(table_id)

    async def in_channel(self, channel_id: int) -> TableState | None:
        with self._failures.in_channel(channel_id):
            table_id = await self._database.read(tables.open_in_channel, channel_id)
        return None if table_id is None else await self.get(table_id)

    async def practice_of(self, guild_id: int | None, user_id: int) -> TableState | None:
        table_id = await self._database.read(tables.open_practice, guild_id, user_id)
        return None if table_id is None else await self.get(table_id)

    async def open(
        self,
        table: TableState,
        replaces: Callable[[TableState], bool],
        add_guests: Callable[[TableState], Awaitable[TableState]] | None = None,
    ) -> TableState:
        """Save a new table. One already in its place is closed if ``replaces`` allows it.

        ``add_guests`` runs only once nothing stands in the new table's way.
        """
        owner = table.seats[0].user_id or 0  # At a tournament's table it may be a computer.
        location = "location", table.channel_id or (table.community_id, owner)
        async with (
            self._database.in_turn(self._lock(location)),
            self._database.in_turn(self._lock(("host", owner))),
        ):
            try:
                if table.channel_id is None:
                    old = await self.practice_of(table.community_id, owner)
                else:
                    old = await self.in_channel(table.channel_id)
            except UnreadableTable as error:
                await self._close_unreadable(error)
                old = None
            if old and not old.closed and not replaces(old):
                raise TableExists(old)
            if not table.practice and not table.tournament_id:
                await self.require_room_to_host(owner)
            if old:
                await self.change(old.id, partial(_make_way, replaces=replaces))
            if add_guests:
                table = await add_guests(table)
            settled = lifecycle.settle(table, table, self.moment(), self._pace)
            return await self._commit(None, settled)

    async def require_room_to_host(self, user_id: int) -> None:
        if await self._database.read(tables.count_hosted, user_id) >= MOST_TABLES_HOSTED:
            raise Refusal("refused-too-many-tables", most=MOST_TABLES_HOSTED)

    async def change(self, table_id: int, step: Step) -> TableState:
        """Run the step and commit it. After any error but ``Unconfirmed``, nothing has changed."""
        with self._failures.at_table(table_id):
            async with self._database.in_turn(self._lock(table_id)):
                while True:  # Another write got in first, so run the step again on its result.
                    with suppress(Outdated):
                        return await self._change(table_id, step)

    async def save_lost_time(self) -> None:
        """Save deadlines that were extended during a database failure. Called at shutdown."""
        affected = set(self._failures.tables)
        for channel_id in list(self._failures.channels):
            if table_id := await self._database.read(tables.open_in_channel, channel_id):
                affected.add(table_id)
        for table_id in affected:
            with suppress(TableRefusal, UnreadableTable):
                await self.change(table_id, lambda table, _: table)

    async def give_back_downtime(self, shard: Shard) -> None:
        await self._rewrite(partial(lost_time.give_back_downtime, shard=shard, now=self._now()))

    async def close_channel(self, channel_id: int) -> None:
        if table_id := await self._database.read(tables.open_in_channel, channel_id):
            await self._close_gone(table_id, partial(lifecycle.lose_channel, channel_id=channel_id))

    async def close_guild(self, guild_id: int) -> None:
        for table_id in await self._database.read(tables.open_in_guild, guild_id):
            await self._close_gone(table_id, partial(lifecycle.close, why=Closure.BOT_REMOVED))

    async def purge_guild(self, guild_id: int, absence: guilds.Absence) -> None:
        await self._rewrite(partial(guilds.purge_if_unchanged, guild_id=guild_id, absence=absence))
        await self._database.scrub()

    async def purge_private_practice(self, unused_since: float) -> None:
        if unused := await self._database.read(tables.unused_private_practice, unused_since):
            await self._rewrite(partial(tables.remove, table_ids=unused))
            await self._database.scrub()

    async def erase(self, person: Person, others: Sequence[Erasure]) -> None:
        """Take the person out of their games, then erase them there and by ``others``, at once."""
        playing, unreadable, erased = set[int](), set[int](), False
        alias = -1 - self._rng.getrandbits(60)

        def erase(connection: Connection) -> list[int]:
            nonlocal erased
            # A seat that they have taken meanwhile must be left too, or its table would wait on it.
            if missed := tables.still_seating(connection, person.id) - unreadable:
                return list(missed)  # They are read again, since another process may have them.
            for other in others:
                other(connection, person.id, alias)
            erased = True
            return players.erase(connection, person.id, alias)

        while not erased:
            for table_id in await self._database.read(tables.open_with_seat_of, person.id):
                playing.add(table_id)
                try:
                    await self.change(table_id, partial(presence.withdraw, person=person))
                except UnreadableTable:
                    unreadable.add(table_id)
            await self._rewrite(erase)
        await self._database.scrub()
        for table_id in playing:
            # The erasure is committed, so a failure here must not be reported as its failure.
            with suppress(StorageError, UnreadableTable):
                self._announce(await self.get(table_id))

    async def catch_up(self, table_id: int, version: int) -> None:
        """Tell the listeners of a version that another process saved."""
        async with self._lock(table_id):
            if (await self._load(table_id)).version < version:
                self._cache.pop(table_id, None)
            self._announce(await self._load(table_id))

    async def _close_gone(self, table_id: int, step: Step) -> None:
        try:
            await self.change(table_id, step)
        except UnreadableTable as error:
            await self._close_unreadable(error)

    async def _close_unreadable(self, error: UnreadableTable) -> None:
        log.error("A table is being closed: %s", error)
        await self._rewrite(partial(tables.close_unreadable, table_id=error.table_id))

    async def _change(self, table_id: int, step: Step) -> TableState:
        before, moment = await self._load(table_id), self.moment()
        draft = replace(before, version=before.version + 1)
        run = partial(step, turn_clock.extend(draft, self._failures.lost_by(draft)), moment)
        try:
            # In practice, one step plays all the computers' turns.
            after = await in_thread_if(before.practice, run)
        except Refused as refused:
            raise TableRefusal(refused.reason, before) from None
        if after is draft:
            return before
        after = lifecycle.settle(before, after, moment, self._pace)
        if plans.is_private_change(before, after):
            # The table's buttons carry its version, so a new one would tell everyone of the plan.
            after = replace(after, version=before.version)
        return await self._commit(before, after)

    async def _commit(self, before: TableState | None, after: TableState) -> TableState:
        try:
            after = await self._database.write(save, before, after)
        except BaseException:
            self._cache.pop(after.id, None)  # The write may or may not have been made.
            raise
        self._cache[after.id] = after
        self._failures.forget(after)
        self._announce(after)
        return after

    async def _rewrite(self, query: Callable[[Connection], Iterable[int]]) -> None:
        """Write rows directly, to change many tables or one that cannot be loaded.

        The query returns the ids of the tables that it changed, which are dropped from the cache.
        """
        changed: Iterable[int] | None = None
        try:
            changed = await self._database.write(query)
        finally:
            self._rewrites += 1
            for table_id in list(self._cache) if changed is None else changed:
                self._cache.pop(table_id, None)

    def _announce(self, table: TableState) -> None:
        for listener in self.listeners:
            listener(table)

    async def _load(self, table_id: int) -> TableState:
        while (table := self._cache.get(table_id)) is None:
            rewrites = self._rewrites
            if (table := await self._database.read(load, table_id, self._games)) is None:
                raise TableRefusal(Cause.TABLE_CLOSED)
            if rewrites == self._rewrites:
                self._cache[table_id] = table
                break
        return table

    def _lock(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


def _make_way(
    table: TableState, moment: Moment, replaces: Callable[[TableState], bool]
) -> TableState:
    if not table.closed and not replaces(table):
        raise TableExists(table)
    return lifecycle.close(table, moment, Closure.REPLACED)


def _cached_until(_table_id: int, table: TableState, now: float) -> float:
    return now + CLOSED_CACHED_FOR if table.closed else math.inf
