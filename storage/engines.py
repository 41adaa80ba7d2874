"""How each kind of database must be opened."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage.errors import StorageError, Trouble, diagnosed
from storage.urls import sqlite_file

LOCK_WAIT = 4
"""Seconds to wait for another program to let go of a lock."""
CONNECT_WAIT = 10
QUERY_WAIT = 120
"""Seconds. A server that has vanished from the network gives no error of its own."""
READERS = 5


class Use(Enum):
    READING = auto()
    WRITING = auto()
    MIGRATING = auto()


_OPTIONS = {
    "hide_parameters": True,  # A deck order is one.
    "pool_size": READERS,
    "max_overflow": 0,
    "pool_reset_on_return": None,  # Every use ends its own transaction.
}


def open_engine(url: URL, use: Use) -> AsyncEngine:
    if not sqlite_file(url):
        return _postgres(url, use)
    engine = create_async_engine(url, connect_args={"timeout": LOCK_WAIT}, **_OPTIONS)
    _set_up_sqlite(engine.sync_engine, use)
    return engine


@asynccontextmanager
async def transaction(url: URL, use: Use) -> AsyncIterator[AsyncConnection]:
    """On a connection of its own, for work that is done once."""
    engine = open_engine(url, use)
    try:
        with diagnosed():
            async with engine.begin() as connection:
                yield connection
    finally:
        await engine.dispose()


def open_blocking_writer(url: URL) -> Engine:
    """For an SQLite file, from a thread."""
    url = url.set(drivername="sqlite")
    engine = create_engine(url, connect_args={"timeout": LOCK_WAIT}, **_OPTIONS)
    _set_up_sqlite(engine, Use.WRITING)
    return engine


def _set_up_sqlite(engine: Engine, use: Use) -> None:
    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        # The driver begins a transaction by itself, but only at the first change of a row. That
        # is enough for the one writer, and not for a snapshot or for a change of the schema.
        connection.isolation_level = "IMMEDIATE" if use is Use.WRITING else None
        cursor = connection.cursor()
        if use is not Use.READING:  # It is kept in the file, which a check must leave as it is.
            cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute("PRAGMA secure_delete = ON")
        # Alembic rebuilds a table to alter it, which would cascade if foreign keys were on.
        cursor.execute(f"PRAGMA foreign_keys = {use is not Use.MIGRATING}")
        cursor.close()

    def start(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN" if use is Use.READING else "BEGIN IMMEDIATE")

    if use is not Use.WRITING:
        event.listen(engine, "begin", start)


def _postgres(url: URL, use: Use) -> AsyncEngine:
    waits: dict[str, object] = {"timeout": CONNECT_WAIT}
    if use is not Use.MIGRATING:
        waits |= {
            "command_timeout": QUERY_WAIT,
            "server_settings": {"lock_timeout": f"{LOCK_WAIT}s"},
        }
    isolation = "REPEATABLE READ" if use is Use.READING else "READ COMMITTED"
    try:
        return create_async_engine(
            url, connect_args=waits, isolation_level=isolation, pool_pre_ping=True, **_OPTIONS
        )
    except ImportError:
        raise StorageError(Trouble.NO_DRIVER, "asyncpg is not installed") from None
