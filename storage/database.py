"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.errors import diagnose

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]

LOCK_WAIT = 4.0
"""Seconds to wait for another program to let go of an SQLite file."""


class Database:
    """One writer at a time, which is what SQLite allows, and readers that never wait for it."""

    def __init__(self, url: str | URL) -> None:
        self.url = async_url(url)
        self._writer = open_engine(self.url, begin="BEGIN IMMEDIATE")
        self._readers = open_engine(self.url, begin="BEGIN")
        self._writing = asyncio.Lock()

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the query on one consistent snapshot."""
        with diagnosed():
            async with self._readers.connect() as connection:
                return await connection.run_sync(query, *args, **kwargs)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the query in one transaction, which is on disk when this returns."""
        with diagnosed():
            async with self._writing, self._writer.begin() as connection:
                return await connection.run_sync(query, *args, **kwargs)

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writer.dispose()


@contextmanager
def diagnosed() -> Iterator[None]:
    """Turn the driver's and the system's errors into ``StorageError``."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise diagnose(error) from None


def async_url(url: str | URL) -> URL:
    """Accept a plain ``sqlite://`` URL, and a path that starts with ``~``."""
    url = make_url(url)
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError("not the URL of an SQLite file")
    return url.set(drivername="sqlite+aiosqlite", database=str(sqlite_file(url).expanduser()))


def sqlite_file(url: URL) -> Path:
    return Path(url.database or "")


def open_engine(url: URL, *, begin: str, foreign_keys: bool = True) -> AsyncEngine:
    # Parameters are hidden because a deck order is one.
    engine = create_async_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT})

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        connection.isolation_level = None  # The driver's own transactions leave DDL out.
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine
