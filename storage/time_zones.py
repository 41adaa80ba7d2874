"""The time zone in which each server's typed times are read."""

from sqlalchemy import Connection, delete, insert, select

from storage import guilds
from storage.schema import time_zones


def load(connection: Connection, guild_id: int) -> str | None:
    zone: str | None = connection.scalar(select(time_zones.c.zone).filter_by(guild_id=guild_id))
    return zone


def save(connection: Connection, guild_id: int, zone: str) -> None:
    guilds.ensure_row(connection, guild_id)
    connection.execute(delete(time_zones).filter_by(guild_id=guild_id))
    connection.execute(insert(time_zones), {"guild_id": guild_id, "zone": zone})
