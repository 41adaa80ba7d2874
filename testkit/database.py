"""Reaching into the bot's database from outside. What takes a file is for SQLite alone."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, select, text, update

from storage import schema
from storage.model import Phase, TableState, Tournament
from storage.tournaments import load as load_tournament
from testkit.features import load


def sql(file: Path, statement: str, *values: object) -> list[tuple[Any, ...]]:
    with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def games(file: Path, channel_id: int | None = None) -> list[TableState]:
    with snapshot(file) as connection:
        return stored_games(connection, channel_id)


def tournaments(file: Path) -> list[Tournament]:
    with snapshot(file) as connection:
        return stored_tournaments(connection)


def file_damage(file: Path) -> list[str]:
    return [str(line) for (line,) in sql(file, "PRAGMA integrity_check") if line != "ok"]


def stored_games(connection: Connection, channel_id: int | None = None) -> list[TableState]:
    """All tables, or one channel's, oldest first."""
    rows = connection.exec_driver_sql("SELECT id, channel_id FROM tables ORDER BY updated_at").all()
    found = (load(connection, table) for table, place in rows if channel_id in (None, place))
    return list(filter(None, found))


def stored_tournaments(connection: Connection) -> list[Tournament]:
    """Oldest first."""
    rows = connection.exec_driver_sql("SELECT id FROM tournaments ORDER BY updated_at").all()
    return list(filter(None, (load_tournament(connection, id_) for (id_,) in rows)))


def age_table(connection: Connection, channel_id: int, seconds: float) -> None:
    """The bot must be down, since it keeps its timers in memory."""
    statement = text(
        "UPDATE tables SET wake_at = wake_at - :by, waiting_since = waiting_since - :by"
        " WHERE channel_id = :channel AND closed IS NULL"
    )
    connection.execute(statement, {"by": seconds, "channel": channel_id})


def age_night(
    connection: Connection, night_id: int, phase: Phase, past_start: float, left: float
) -> None:
    """Age a night that is in that phase, until ``left`` seconds before its timer runs out.

    It is aged further if that is less than ``past_start`` seconds after its time. The bot must be
    down. The night's zone must never change its clocks.
    """
    nights, schedules = schema.tournaments, schema.schedules
    query = select(nights.c.wake_at, schedules).join_from(nights, schedules)
    query = query.where(nights.c.id == night_id, nights.c.closed.is_(None))
    if (row := connection.execute(query.where(schedules.c.phase == phase)).first()) is None:
        return
    by = max(0, round(max(row.wake_at, row.starts_at + past_start) - left - time.time()))
    earlier = {"starts_at": row.starts_at - by, "seats_at": row.seats_at - by}
    if row.weekly_at:
        on_the_wall = datetime.fromisoformat(row.weekly_at) - timedelta(seconds=by)
        earlier["weekly_at"] = on_the_wall.isoformat()
    connection.execute(update(schedules).filter_by(tournament_id=night_id).values(earlier))
    connection.execute(update(nights).filter_by(id=night_id).values(wake_at=row.wake_at - by))


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Hold the write lock, as another program could."""
    with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def wind_clock(file: Path, channel_id: int, seconds: float) -> None:
    with _engine(file).begin() as connection:
        age_table(connection, channel_id, seconds)


def lengthen_outage(file: Path, channel_id: int, seconds: float) -> None:
    """Make it seem that the bot, which was killed, has been down for that much longer."""
    wind_clock(file, channel_id, seconds)
    earlier = "UPDATE tables SET updated_at = updated_at - ? WHERE channel_id = ?"
    sql(file, earlier, seconds, channel_id)
    sql(file, "DELETE FROM stops")


@contextmanager
def snapshot(file: Path) -> Iterator[Connection]:
    with _engine(file).connect() as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection


@cache
def _engine(file: Path) -> Engine:
    url = URL.create("sqlite", database=str(file))
    return create_engine(url, poolclass=NullPool, connect_args={"timeout": 30})
