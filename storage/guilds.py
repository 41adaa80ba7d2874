"""Each server's settings and season, and the removal of its data."""

from collections.abc import Callable, Collection
from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from storage.loading import options_of
from storage.model import Server
from storage.schema import guilds, metadata, results, tables
from storage.shard import Shard

_SETTINGS = ("role_id", "season", "threads", "language")


class Absence(NamedTuple):
    """What is known of the bot not being in a server or group chat."""

    removed_at: float | None
    played_without_bot_at: float | None


def load(connection: Connection, guild_id: int) -> Server:
    row = connection.execute(select(guilds).where(guilds.c.id == guild_id)).mappings().first()
    return Server(options_of(row), *(row[name] for name in _SETTINGS)) if row else Server()


def ensure_row(connection: Connection, guild_id: int) -> None:
    """Every server with any data needs a row, because retention finds servers by them."""
    if not connection.scalar(select(guilds.c.id).where(guilds.c.id == guild_id)):
        connection.execute(insert(guilds), {"id": guild_id, **_row(Server())})


def change(connection: Connection, guild_id: int, edit: Callable[[Server], Server]) -> Server:
    ensure_row(connection, guild_id)
    server = edit(load(connection, guild_id))
    connection.execute(update(guilds).where(guilds.c.id == guild_id), _row(server))
    return server


def next_result(connection: Connection, guild_id: int) -> tuple[int, int]:
    """The season and the serial number for the server's next finished deal."""
    season = connection.scalar(select(guilds.c.season).where(guilds.c.id == guild_id))
    last = connection.scalar(select(func.max(results.c.serial)).filter_by(guild_id=guild_id))
    return season or 1, (last or 0) + 1


def claim_role_ping(connection: Connection, guild_id: int, now: float, gap: float) -> bool:
    """Whether the role may be pinged now, which it may once in ``gap`` seconds."""
    gap_is_over = or_(guilds.c.role_called_at.is_(None), guilds.c.role_called_at <= now - gap)
    claim = update(guilds).where(guilds.c.id == guild_id, gap_is_over).values(role_called_at=now)
    return bool(connection.execute(claim).rowcount)


def absences(connection: Connection, shard: Shard) -> dict[int, Absence]:
    """For every server and group chat that has data."""
    query = select(guilds.c.id, guilds.c.removed_at, guilds.c.played_without_bot_at)
    rows = connection.execute(query.where(shard.owning(guilds.c.id)))
    return {row.id: Absence(row.removed_at, row.played_without_bot_at) for row in rows}


def mark_removed(connection: Connection, guild_id: int, at: float) -> None:
    """A game that began before the bot was added may still be going on without it."""
    shared = select(func.max(tables.c.updated_at)).where(tables.c.channel_id.is_not(None))
    going_on = shared.filter_by(guild_id=guild_id, has_bot=False, closed=None).scalar_subquery()
    played_at = func.coalesce(guilds.c.played_without_bot_at, going_on)
    change = update(guilds).values(removed_at=at, played_without_bot_at=played_at)
    connection.execute(change.filter_by(id=guild_id))


def mark_played_without_bot(
    connection: Connection, guild_id: int, at: float, *, practice: bool
) -> None:
    """One member's practice must not put off the deletion of a server that has removed the bot."""
    change = update(guilds).filter_by(id=guild_id).values(played_without_bot_at=at)
    connection.execute(change.filter_by(removed_at=None) if practice else change)


def mark_joined(connection: Connection, guild_ids: Collection[int]) -> None:
    change = update(guilds).values(removed_at=None, played_without_bot_at=None)
    for guild_id in guild_ids:
        connection.execute(change.filter_by(id=guild_id))


def purge_if_unchanged(connection: Connection, guild_id: int, absence: Absence) -> list[int]:
    """A game that was begun since ``absence`` was read keeps all of the data."""
    unchanged = select(guilds.c.id).filter_by(id=guild_id, **absence._asdict())
    return purge(connection, guild_id) if connection.scalar(unchanged) else []


def purge(connection: Connection, guild_id: int) -> list[int]:
    """Delete all of a server's data, and return the ids that its tables had."""
    purged = list(connection.scalars(select(tables.c.id).where(tables.c.guild_id == guild_id)))
    for table in metadata.sorted_tables:
        if "guild_id" in table.c:
            connection.execute(delete(table).filter_by(guild_id=guild_id))
    connection.execute(delete(guilds).where(guilds.c.id == guild_id))
    return purged


def _row(server: Server) -> dict[str, object]:
    return asdict(server.defaults) | {name: getattr(server, name) for name in _SETTINGS}
