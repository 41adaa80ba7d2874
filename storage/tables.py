"""Finding tables, and the timers that belong to them."""

from collections.abc import Iterable

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    case,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from storage.records import Closure
from storage.schema import deals, posts, seats, stops, tables
from storage.shard import Shard

_OPEN = tables.c.closed.is_(None)
_SHORT_STOP = 0.25
"""As a share of the turn time."""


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


def count_open(connection: Connection, shards: Iterable[Shard]) -> int:
    theirs = or_(*(shard.owning(tables.c.guild_id) for shard in shards))
    return connection.scalar(select(func.count()).where(_OPEN, theirs)) or 0


def timers(connection: Connection, shard: Shard) -> dict[int, float]:
    """When each table next needs attention."""
    query = select(tables.c.id, tables.c.wake_at).where(_timed(shard))
    return {row.id: row.wake_at for row in connection.execute(query)}


def record_stop(connection: Connection, shard: Shard, stopped_at: float) -> None:
    key = {"shard": shard.id, "shard_count": shard.count}
    connection.execute(delete(stops).filter_by(**key))
    connection.execute(insert(stops).values(**key, stopped_at=stopped_at))


def give_back_downtime(connection: Connection, shard: Shard, now: float) -> None:
    """Push every timer back by the time since the shard was last known to be up.

    A crash records no stop, so the time since the table's own last change is given back instead.
    A new version has the channel show the new deadline. After a short stop the old one is left, a
    little early, or a restart would hold up live play behind an edit for every table.
    """
    stop = select(stops.c.stopped_at).filter_by(shard=shard.id, shard_count=shard.count)
    stopped_at = connection.scalar(stop) or 0.0
    last_up = case((tables.c.updated_at > stopped_at, tables.c.updated_at), else_=stopped_at)
    shows_a_wrong_time = (
        (now - last_up > tables.c.turn_time * _SHORT_STOP)
        & tables.c.pause.is_(None)
        & exists().where(deals.c.table_id == tables.c.id)
    )
    connection.execute(
        update(tables)
        .where(_timed(shard), last_up < now)
        .values(
            wake_at=tables.c.wake_at + (now - last_up),
            waiting_since=tables.c.waiting_since + (now - last_up),
            updated_at=now,
            version=tables.c.version + case((shows_a_wrong_time, 1), else_=0),
        )
    )


def _timed(shard: Shard) -> ColumnElement[bool]:
    return (tables.c.wake_at > 0) & shard.owning(tables.c.guild_id)


def _first(connection: Connection, query: Select[int]) -> int | None:
    return connection.scalar(query)
