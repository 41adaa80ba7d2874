"""How far each channel has been told."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select, update

from storage.schema import posts, tables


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
    connection.execute(update(posts).where(posts.c.table_id == table_id), asdict(post))


def finish(connection: Connection, table_id: int) -> None:
    connection.execute(delete(posts).where(posts.c.table_id == table_id))


def behind(connection: Connection) -> list[int]:
    """The tables whose channel has not been told everything."""
    query = select(posts.c.table_id).join(tables).where(posts.c.version < tables.c.version)
    return list(connection.scalars(query))
