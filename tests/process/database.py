"""Reaching into the bot's file from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine

from storage.loading import load
from storage.records import Game


def sql(file: Path, statement: str, *values: object) -> list[tuple]:
    with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def games(file: Path, channel_id: int | None = None) -> list[Game]:
    """The stored tables, or one channel's, oldest first."""
    rows = sql(file, "SELECT id, channel_id FROM tables ORDER BY updated_at")
    engine = create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        return [load(connection, table) for table, place in rows if channel_id in (None, place)]


def wind_clock(file: Path, channel_id: int, seconds: float) -> None:
    """Age a channel's table. The bot must be down, since it keeps its timers in memory."""
    sql(
        file,
        "UPDATE tables SET wake_at = wake_at - ?, waiting_since = waiting_since - ?"
        " WHERE channel_id = ? AND closed IS NULL",
        *(seconds, seconds, channel_id),
    )
