"""How each kind of database runs a transaction."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar
from weakref import WeakSet

from sqlalchemy import URL, Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.engines import READERS, Use, open_blocking, open_engine
from storage.db.errors import StorageError, Trouble, Unconfirmed, diagnosed

T = TypeVar("T")


class SqliteRunner:
    """Runs each whole transaction in a thread.

    aiosqlite would go back to the event loop three times for each statement, and on a busy bot
    each of those waits behind every other table's work.
    """

    def __init__(self, url: URL, use: Use) -> None:
        self._engine = open_blocking(url, use)
        self._open = self._engine.connect if use is Use.READING else self._engine.begin
        self._threads = ThreadPoolExecutor(READERS if use is Use.READING else 1)
        self._jobs = WeakSet[Future[Any]]()

    async def transact(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._open() as connection:
                return query(connection)

        self._jobs.add(job := self._threads.submit(run))
        return await asyncio.wrap_future(job)

    async def aclose(self) -> None:
        await asyncio.to_thread(wait, list(self._jobs))  # A cancelled query may still be running.
        await asyncio.to_thread(self._engine.dispose)


class PostgresRunner:
    def __init__(self, url: URL, use: Use) -> None:
        self._engine = open_engine(url, use)
        self._use = use

    async def transact(self, query: Callable[[Connection], T]) -> T:
        async with self._engine.connect() as connection:
            result = await connection.run_sync(query)
            if self._use is Use.WRITING:
                await _commit(connection)
            return result

    async def aclose(self) -> None:
        await self._engine.dispose()


async def _commit(connection: AsyncConnection) -> None:
    try:
        with diagnosed():
            await connection.commit()
    except StorageError as error:
        if error.trouble is Trouble.UNAVAILABLE:
            raise Unconfirmed(error.trouble, error.detail) from None
        raise
