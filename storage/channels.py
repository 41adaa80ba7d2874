"""Finding the channels in which a table is open."""

from sqlalchemy import Connection, select

from storage.schema import posts, tables
from storage.shard import Shard


def with_a_table(connection: Connection, shard: Shard) -> dict[int, int]:
    """Each table's id, by its channel's. A practice game has no post, and so is left out."""
    query = select(tables.c.channel_id, tables.c.id).join(posts)
    open_here = query.where(tables.c.closed.is_(None), shard.owning(tables.c.guild_id))
    return dict(connection.execute(open_here).all())
