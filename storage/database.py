"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.engines import Use, open_blocking_writer, open_engine
from storage.errors import StorageError, Trouble, diagnosed
from storage.urls import async_url, sqlite_file

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]


class Database:
    """One writer at a time, and readers that never wait for it.

    SQLite allows no more. On PostgreSQL each process has its own writer, and since a server
    belongs to one process, its totals still have only one.
    """

    def __init__(self, url: str | URL) -> None:
        self.url = async_url(url)
        self.trouble: Trouble | None = None
        """Why the latest write failed, if it did."""
        self._writer = open_engine(self.url, Use.WRITING)
        self._blocking_writer = None if self.shared else open_blocking_writer(self.url)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._readers = open_engine(self.url, Use.READING)
        self._writing = asyncio.Lock()

    @property
    def shared(self) -> bool:
        """Whether other processes may be writing to it."""
        return sqlite_file(self.url) is None

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self.snapshot() as connection:
            return await connection.run_sync(query, *args, **kwargs)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the query as one transaction."""
        try:
            result = await self._write(lambda connection: query(connection, *args, **kwargs))
        except StorageError as error:
            self.trouble = error.trouble
            raise
        self.trouble = None
        return result

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Every query in the block sees the same moment."""
        with diagnosed():
            async with self._readers.connect() as connection:
                yield connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        """All that the block wrote is on disk when it ends, or else none of it is."""
        with diagnosed():
            async with self._writing, self._writer.begin() as connection:
                yield connection

    async def scrub(self) -> None:
        """Empty SQLite's log, which holds what was deleted until something overwrites it."""
        if not self.shared:
            with diagnosed():
                async with self._writing, self._readers.connect() as connection:
                    await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def aclose(self) -> None:
        await self._readers.dispose()
        await self._writer.dispose()
        if self._blocking_writer:
            # In the thread, so that it comes after any write that was cancelled as it ran.
            await asyncio.wrap_future(self._thread.submit(self._blocking_writer.dispose))

    async def _write(self, query: Callable[[Connection], T]) -> T:
        """On SQLite all of it runs in a thread.

        aiosqlite would go to its own thread three times for each statement, at a cost of about a
        quarter of an ask.
        """
        if (engine := self._blocking_writer) is None:
            async with self.transaction() as connection:
                return await connection.run_sync(query)

        def transact() -> T:
            with diagnosed(), engine.begin() as connection:
                return query(connection)

        async with self._writing:
            return await asyncio.wrap_future(self._thread.submit(transact))
