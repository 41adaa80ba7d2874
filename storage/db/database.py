"""Reading and writing, for a bot that is running."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection

from storage.db import engines
from storage.db.claims import Claim
from storage.db.errors import StorageError, Trouble, diagnosed
from storage.db.runners import PostgresRunner, SqliteRunner
from storage.db.urls import async_url, sqlite_file

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]

SCRUB_WAIT = 0.02
"""Seconds that a scrub waits for readers, and so delays a write. The bot's own reads are short."""
SCRUB_RETRY = 0.5


class Database:
    """One writer at a time, and readers that never wait for it.

    SQLite allows only one writer. On PostgreSQL each process has its own, but a Discord server
    belongs to one process, so its totals still have only one writer.
    """

    def __init__(self, url: str | URL) -> None:
        self.url = async_url(url)
        self.shared = sqlite_file(self.url) is None
        """Whether other processes may be writing to it."""
        self.trouble: Trouble | None = None
        """Why the latest write failed, if it did."""
        self.claim: Claim | None = None
        """If set, nothing is written once this claim has been lost."""
        runner = PostgresRunner if self.shared else SqliteRunner
        self._readers = runner(self.url, engines.Use.READING)
        self._writer = runner(self.url, engines.Use.WRITING)
        self._writing = asyncio.Lock()
        self._scrubbing: asyncio.Task[None] | None = None

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The whole query sees one snapshot."""
        with diagnosed():
            return await self._readers.transact(lambda it: query(it, *args, **kwargs))

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The query is committed whole or not at all. It is on disk when this returns."""

        def run(connection: Connection) -> T:
            if self.claim:
                self.claim.verify(connection)
            return query(connection, *args, **kwargs)

        if self.claim and self.claim.loss:  # Fail now: connecting to a lost server can be slow.
            raise self.claim.loss
        async with self.in_turn(self._writing):
            try:
                with diagnosed():
                    result = await self._writer.transact(run)
            except StorageError as error:
                self.trouble = error.trouble
                raise
            self.trouble = None
            return result

    @asynccontextmanager
    async def in_turn(self, lock: asyncio.Lock) -> AsyncIterator[None]:
        """Take a lock that is held across writes.

        If the latest write failed, a caller that has queued for over ``LOCK_WAIT`` fails too.
        Otherwise each caller in the queue would wait for its own timeout, one after another.
        """
        queued_at = time.monotonic()
        async with lock:
            if self.trouble and time.monotonic() - queued_at > engines.LOCK_WAIT:
                raise StorageError(self.trouble, "the write ahead of this one failed")
            yield

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which still holds rows that were deleted.

        A long reader, such as a backup, prevents that. It is then retried in the background.
        """
        if self.shared:
            return
        if (error := await self._try_scrub()) and not self._scrubbing:
            log.warning("Deleted data stays in the database's log for now (%s)", error)
            self._scrubbing = asyncio.create_task(self._keep_scrubbing())

    async def aclose(self) -> None:
        await self._readers.aclose()
        if self._scrubbing:
            self._scrubbing.cancel()
            # If this fails too, SQLite deletes the log when the last connection to the file closes.
            await self._try_scrub()
        await self._writer.aclose()

    async def _keep_scrubbing(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_RETRY)
            if not await self._try_scrub():
                self._scrubbing = None
                return

    async def _try_scrub(self) -> StorageError | None:
        try:
            with diagnosed():
                await self._writer.transact(_empty_the_log)
        except StorageError as error:
            return error
        return None


def _empty_the_log(connection: Connection) -> None:
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {SCRUB_WAIT * 1000:.0f}")
    try:
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy:
            raise StorageError(Trouble.LOCKED, "another connection is using the log")
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {engines.LOCK_WAIT * 1000:.0f}")
