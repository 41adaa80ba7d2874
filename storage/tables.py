"""Finding tables, and closing or deleting them without loading them."""

from collections.abc import Iterable

from sqlalchemy import Connection, Select, bindparam, case, delete, func, or_, select, update

from storage.model import Closure, Presence, Seat
from storage.schema import barred, posts, seats, tables, waiting
from storage.shard import Shard

_OPEN = tables.c.closed.is_(None)


def open_in_channel(connection: Connection, channel_id: int) -> int | None:
    return _first(connection, select(tables.c.id).where(_OPEN, tables.c.channel_id == channel_id))


def open_in_guild(connection: Connection, guild_id: int) -> list[int]:
    """Those that are played without the bot are left out, since its removal is nothing to them."""
    query = select(tables.c.id).where(_OPEN, tables.c.has_bot, tables.c.guild_id == guild_id)
    return list(connection.scalars(query))


def guilds_playing_with_the_bot(connection: Connection, shard: Shard) -> set[int]:
    query = select(tables.c.guild_id).where(_OPEN, tables.c.has_bot)
    return set(connection.scalars(query.where(shard.owning(tables.c.guild_id))))


def open_practice(connection: Connection, guild_id: int | None, user_id: int) -> int | None:
    """A person has one practice game in each server, and one in their DM with the bot."""
    mine = (seats.c.user_id == user_id) & tables.c.guild_id.is_not_distinct_from(guild_id)
    query = select(tables.c.id).join(seats).where(_OPEN, tables.c.channel_id.is_(None), mine)
    return _first(connection, query)


def still_waiting(connection: Connection, channel_id: int, since: float) -> list[Seat]:
    """Those who had a place in the next deal at a table that has lately closed.

    ``channel_id`` is a ``Table.home_id``.
    """
    query = select(waiting.c.name, waiting.c.user_id).join(tables).order_by(waiting.c.number)
    recent = (waiting.c.channel_id == channel_id) & (tables.c.updated_at >= since) & ~_OPEN
    return list(
        {row.user_id: Seat(*row) for row in connection.execute(query.where(recent))}.values()
    )


def has_had_a_rematch(connection: Connection, table_id: int) -> bool:
    return bool(_first(connection, select(tables.c.id).filter_by(rematch_of=table_id).limit(1)))


def barred_from_rematch(connection: Connection, table_id: int) -> frozenset[int]:
    """The bans of the table and of every rematch since, because its button outlives those."""
    chain = select(tables.c.id).filter_by(id=table_id).cte(recursive=True)
    chain = chain.union(select(tables.c.id).join(chain, tables.c.rematch_of == chain.c.id))
    query = select(barred.c.user_id).where(barred.c.table_id.in_(select(chain.c.id)))
    return frozenset(connection.scalars(query))


def unused_private_practice(connection: Connection, since: float) -> list[int]:
    """The games outside any server of each person who has had none there since that time."""
    games = select(tables.c.id).join(seats).where(tables.c.guild_id.is_(None), seats.c.seat == 0)
    owners = games.with_only_columns(seats.c.user_id).group_by(seats.c.user_id).correlate(None)
    gone = owners.having(func.max(tables.c.updated_at) < since)
    return list(connection.scalars(games.where(seats.c.user_id.in_(gone))))


def remove(connection: Connection, table_ids: list[int]) -> list[int]:
    each = delete(tables).where(tables.c.id == bindparam("table"))
    connection.execute(each, [{"table": table_id} for table_id in table_ids])
    return table_ids


def last_locale(connection: Connection, guild_id: int, channel_id: int) -> str | None:
    """That of the channel's latest table, open or closed, unless it was only the admin's choice."""
    own = case((tables.c.admin_language.is_(None), tables.c.locale), else_=tables.c.host_language)
    query = select(own).where(tables.c.guild_id == guild_id, tables.c.channel_id == channel_id)
    locale: str | None = connection.scalar(query.order_by(tables.c.updated_at.desc()).limit(1))
    return locale


def language_at_seat(connection: Connection, channel_id: int, user_id: int) -> str | None:
    """The ``chosen_language`` of the channel's open table, if the person has a seat at it."""
    query = select(func.coalesce(tables.c.host_language, tables.c.admin_language, ""))
    mine = (tables.c.channel_id == channel_id) & (seats.c.user_id == user_id)
    language: str | None = connection.scalar(
        query.select_from(tables.join(seats)).where(_OPEN, mine)
    )
    return language


def last_played(connection: Connection, channel_id: int, user_id: int, since: float) -> int | None:
    """The person's latest table in the channel, if it has changed since that time."""
    query = select(tables.c.id).join(seats).where(seats.c.user_id == user_id)
    query = query.where(tables.c.channel_id == channel_id, tables.c.updated_at >= since)
    return _first(connection, query.order_by(tables.c.updated_at.desc()).limit(1))


def last_in_channel(
    connection: Connection, guild_id: int, channel_id: int, since: float
) -> int | None:
    """The channel's latest table, whoever played at it, if it has changed since that time."""
    query = select(tables.c.id).filter_by(guild_id=guild_id, channel_id=channel_id)
    query = query.where(tables.c.updated_at >= since).order_by(tables.c.updated_at.desc())
    return _first(connection, query.limit(1))


def open_in_threads(connection: Connection, guild_id: int, channel_id: int) -> list[int]:
    """The open tables in the threads that the bot made in that channel, oldest change first."""
    query = select(tables.c.id).where(_OPEN).filter_by(guild_id=guild_id, parent_id=channel_id)
    return list(connection.scalars(query.order_by(tables.c.updated_at)))


def count_hosted(connection: Connection, user_id: int) -> int:
    """The open tables, in every server, at which the person is the host and is present."""
    hosting = (seats.c.user_id == user_id) & seats.c.host & (seats.c.presence == Presence.HERE)
    query = select(func.count()).select_from(tables.join(seats))
    return connection.scalar(query.where(_OPEN, tables.c.channel_id.is_not(None), hosting)) or 0


def close_unreadable(connection: Connection, table_id: int) -> list[int]:
    """Free the channel of a table that cannot be read. Its rows are kept."""
    change = update(tables).values(closed=Closure.UNREADABLE, wake_at=None)
    connection.execute(change.where(tables.c.id == table_id))
    connection.execute(delete(posts).where(posts.c.table_id == table_id))
    return [table_id]


def count_open(connection: Connection, shards: Iterable[Shard]) -> int:
    theirs = or_(*(shard.owning(tables.c.guild_id) for shard in shards))
    return connection.scalar(select(func.count()).where(_OPEN, theirs)) or 0


def _first(connection: Connection, query: Select[int]) -> int | None:
    return connection.scalar(query)


def still_seating(connection: Connection, user_id: int) -> set[int]:
    """The open tables at which the person is playing, or may come back."""
    query = select(tables.c.id).join(seats).where(seats.c.user_id == user_id)
    return set(connection.scalars(query.where(_OPEN, seats.c.presence != Presence.KICKED)))


def open_with_seat_of(connection: Connection, user_id: int) -> list[int]:
    query = select(tables.c.id).join(seats).where(seats.c.user_id == user_id)
    return list(connection.scalars(query.where(_OPEN)))
