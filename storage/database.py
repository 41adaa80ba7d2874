"""Reading and writing, for a bot that is running."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection

from storage import engines
from storage.errors import StorageError, Trouble, diagnosed
from storage.urls import async_url, sqlite_file
from storage.writers import PostgresWriter, SqliteWriter

log = logging.getLogger(__name__)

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
        self.shared = sqlite_file(self.url) is None
        """Whether other processes may be writing to it."""
        self.trouble: Trouble | None = None
        """Why the latest write failed, if it did."""
        self._readers = engines.open_engine(self.url, engines.Use.READING)
        self._writer = PostgresWriter(self.url) if self.shared else SqliteWriter(self.url)
        self._writing = asyncio.Lock()

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All of the query sees the same moment."""
        with diagnosed():
            async with self._readers.connect() as connection:
                return await connection.run_sync(query, *args, **kwargs)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The query is committed whole or not at all. It is on disk when this returns."""
        async with self.in_turn(self._writing):
            try:
                with diagnosed():
                    result = await self._writer.transact(
                        lambda connection: query(connection, *args, **kwargs)
                    )
            except StorageError as error:
                self.trouble = error.trouble
                raise
            self.trouble = None
            return result

    @asynccontextmanager
    async def in_turn(self, lock: asyncio.Lock) -> AsyncIterator[None]:
        """Take a lock that is held across writes.

        Those who have queued long behind a write that failed are refused with it. Otherwise each
        would wait out the same trouble, one after another.
        """
        queued_at = time.monotonic()
        async with lock:
            if self.trouble and time.monotonic() - queued_at > engines.LOCK_WAIT:
                raise StorageError(self.trouble, "the write ahead of this one failed")
            yield

    async def scrub(self) -> None:
        """Empty SQLite's log, which holds what was deleted until something overwrites it.

        The deletion has been made either way, so a failure is only logged.
        """
        if self.shared:
            return
        try:
            with diagnosed():
                await self._writer.transact(_empty_the_log)
        except StorageError as error:
            log.warning("Deleted data stays in the database's log for now (%s)", error)

    async def aclose(self) -> None:
        await self._readers.dispose()
        await self._writer.aclose()


def _empty_the_log(connection: Connection) -> None:
    if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy:
        raise StorageError(Trouble.LOCKED, "another connection is using the log")
