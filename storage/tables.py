"""Finding tables, and the timers that belong to them."""

from sqlalchemy import Connection, Select, case, delete, exists, func, insert, select, update

from storage.records import Closure
from storage.schema import deals, posts, seats, stops, tables

_OPEN = tables.c.closed.is_(None)


def open_in_channel(connection: Connection, channel_id: int) -> int | None:
    return _first(connection, select(tables.c.id).where(_OPEN, tables.c.channel_id == channel_id))


def open_in_guild(connection: Connection, guild_id: int) -> list[int]:
    return list(connection.scalars(select(tables.c.id).where(_OPEN, tables.c.guild_id == guild_id)))


def open_practice(connection: Connection, guild_id: int | None, user_id: int) -> int | None:
    """A person has one practice game in each server, and one in their DM with the bot."""
    mine = (seats.c.user_id == user_id) & tables.c.guild_id.is_not_distinct_from(guild_id)
    query = select(tables.c.id).join(seats).where(_OPEN, tables.c.channel_id.is_(None), mine)
    return _first(connection, query)


def set_aside(connection: Connection, table_id: int) -> None:
    """Free the channel of a table that cannot be read. Its rows are kept."""
    change = update(tables).values(closed=Closure.UNREADABLE, wake_at=None)
    connection.execute(change.where(tables.c.id == table_id))
    connection.execute(delete(posts).where(posts.c.table_id == table_id))


def timers(connection: Connection) -> dict[int, float]:
    """When each table next needs attention."""
    query = select(tables.c.id, tables.c.wake_at).where(tables.c.wake_at > 0)
    return {row.id: row.wake_at for row in connection.execute(query)}


def record_stop(connection: Connection, stopped_at: float) -> None:
    connection.execute(delete(stops))
    connection.execute(insert(stops).values(stopped_at=stopped_at))


def give_back_downtime(connection: Connection, now: float) -> None:
    """Push every timer back by the time since the bot was last known to be up.

    A crash records no stop, so the time since the table's own last change is given back instead.
    """
    stopped_at = connection.scalar(select(func.max(stops.c.stopped_at))) or 0.0
    last_up = case((tables.c.updated_at > stopped_at, tables.c.updated_at), else_=stopped_at)
    shows_a_clock = (
        tables.c.turn_time.is_not(None)
        & tables.c.pause.is_(None)
        & exists().where(deals.c.table_id == tables.c.id)
    )
    connection.execute(
        update(tables)
        .where(tables.c.wake_at > 0, last_up < now)
        .values(
            wake_at=tables.c.wake_at + (now - last_up),
            waiting_since=tables.c.waiting_since + (now - last_up),
            updated_at=now,
            version=tables.c.version + case((shows_a_clock, 1), else_=0),
        )
    )


def _first(connection: Connection, query: Select[int]) -> int | None:
    return connection.scalar(query)
