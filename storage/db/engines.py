"""How each kind of database must be opened."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage.db.errors import StorageError, Trouble, diagnosed
from storage.db.urls import sqlite_file

LOCK_WAIT = 4
"""Seconds to wait for another program to let go of a lock."""
CONNECT_WAIT = 10
QUERY_WAIT = 120
"""Seconds. Without a limit, a query to a server that has left the network would never end."""
READERS = 5


class Use(Enum):
    READING = auto()
    WRITING = auto()
    MIGRATING = auto()


_OPTIONS = {
    "hide_parameters": True,  # Errors would quote them, and a deck's order can be one.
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
    """Open a connection for one transaction, and close it afterwards."""
    engine = open_engine(url, use)
    try:
        with diagnosed():
            async with engine.begin() as connection:
                yield connection
    finally:
        await engine.dispose()


@asynccontextmanager
async def session(url: URL, use: Use) -> AsyncIterator[AsyncConnection]:
    """Open a PostgreSQL connection on which each statement commits by itself."""
    engine = open_engine(url, use)
    try:
        with diagnosed():
            connection = await engine.execution_options(isolation_level="AUTOCOMMIT").connect()
        try:
            yield connection
        finally:
            await connection.invalidate()  # Unlike close(), this cannot fail or hang.
    finally:
        await engine.dispose()


def open_blocking(url: URL, use: Use) -> Engine:
    """A synchronous engine for an SQLite file. Use it from a thread."""
    url = url.set(drivername="sqlite")
    engine = create_engine(url, connect_args={"timeout": LOCK_WAIT}, **_OPTIONS)
    _set_up_sqlite(engine, use)
    return engine


def _set_up_sqlite(engine: Engine, use: Use) -> None:
    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        # sqlite3 sends BEGIN only before the first INSERT, UPDATE or DELETE. That suits the
        # writer. Readers and migrations need it sooner, so ``start`` sends it for them.
        connection.isolation_level = "IMMEDIATE" if use is Use.WRITING else None
        cursor = connection.cursor()
        if use is not Use.READING:  # The mode is saved in the file, so a reader must not set it.
            cursor.execute("PRAGMA journal_mode = WAL")
        else:  # Every write empties a reader's cache, so a large one only takes memory.
            cursor.execute("PRAGMA cache_size = -500")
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
        waits["command_timeout"] = QUERY_WAIT
    isolation = "REPEATABLE READ" if use is Use.READING else "READ COMMITTED"
    try:
        engine = create_async_engine(
            url, connect_args=waits, isolation_level=isolation, pool_pre_ping=True, **_OPTIONS
        )
    except ImportError:
        raise StorageError(Trouble.NO_DRIVER, "asyncpg is not installed") from None
    if use is not Use.MIGRATING:
        event.listen(engine.sync_engine, "connect", _limit_lock_waits)
    return engine


def _limit_lock_waits(connection: DBAPIConnection, _record: object) -> None:
    """PgBouncer refuses ``lock_timeout`` as a start-up parameter, so set it with a statement."""
    cursor = connection.cursor()
    cursor.execute(f"SET lock_timeout = '{LOCK_WAIT}s'")
    cursor.close()
    connection.commit()
