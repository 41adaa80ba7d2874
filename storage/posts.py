"""How far each channel has been told."""

from dataclasses import asdict, dataclass
from random import Random

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from storage.schema import posts, tables
from storage.shard import Shard

_SAVE = update(posts).where(posts.c.table_id == bindparam("table"))


@dataclass(frozen=True, slots=True)
class Post:
    """A table's live message. It tells what came after version ``since``, up to ``version``."""

    message_id: int | None
    since: int
    version: int
    number: int
    """How many messages the table has posted."""


def load(connection: Connection, table_id: int) -> Post | None:
    """``None`` once there is nothing more to tell, and for a practice game."""
    row = connection.execute(select(posts).where(posts.c.table_id == table_id)).first()
    return Post(row.message_id, row.since, row.version, row.number) if row else None


def save(connection: Connection, table_id: int, post: Post) -> None:
    connection.execute(_SAVE, {"table": table_id, **asdict(post)})


def finish(connection: Connection, table_id: int) -> None:
    connection.execute(delete(posts).where(posts.c.table_id == table_id))


def start_afresh(connection: Connection, after_message: int, rng: Random) -> None:
    """Have each table posted anew, in channels that may have been told of a future now undone.

    No post older than the id ``after_message``, and no nonce that one had, will pass for a new one.
    """
    number = posts.c.number + rng.randrange(0x1000, 0x10000)
    connection.execute(update(posts).values(message_id=after_message, number=number))
    version = tables.c.version + 1
    change = update(tables).values(version=version, repost_version=version, ping_version=version)
    connection.execute(change.where(tables.c.id.in_(select(posts.c.table_id))))


def unfinished(connection: Connection, channel_id: int | None, closed_before: float) -> list[int]:
    """The channel's earlier tables whose end it has yet to be told."""
    earlier = exists().where(
        tables.c.id == posts.c.table_id,
        tables.c.channel_id == channel_id,
        tables.c.closed.is_not(None),
        tables.c.updated_at < closed_before,
    )
    return list(connection.scalars(select(posts.c.table_id).where(earlier)))


def behind(connection: Connection, shard: Shard) -> dict[int, int]:
    """The tables whose channel has not been told everything, and their versions."""
    version = select(tables.c.version).where(
        tables.c.id == posts.c.table_id, shard.owning(tables.c.guild_id)
    )
    # As a subquery, it makes the search start from the posts, which closed tables do not have.
    latest = version.scalar_subquery().label("latest")
    query = select(posts.c.table_id, latest).where(posts.c.version < latest)
    return {row.table_id: row.latest for row in connection.execute(query)}
