"""Saving and finding what each table has posted in its channel."""

from collections.abc import Mapping
from random import Random

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from storage.model import Call, Closure, Post, TableState
from storage.schema import invited, posts, tables
from storage.shard import Shard

_SAVE = update(posts).where(posts.c.table_id == bindparam("table"))
_SAVE_EDIT = _SAVE.where(
    posts.c.message_id == bindparam("message"), posts.c.version < bindparam("shown")
).values(version=bindparam("shown"))


def load(connection: Connection, table_id: int) -> Post | None:
    """``None`` once a closed table has been shown in full, and for a practice game."""
    row = connection.execute(select(posts).where(posts.c.table_id == table_id)).first()
    if row is None:
        return None
    call = Call(row.call_version, row.call_message_id, row.call_shown, row.call_unconfirmed_after)
    return Post(
        row.message_id,
        row.since,
        row.version,
        row.number,
        unconfirmed_after=row.unconfirmed_after,
        call=call,
    )


def save(connection: Connection, table_id: int, post: Post) -> None:
    connection.execute(_SAVE, {"table": table_id, **post.row()})


def save_edits(connection: Connection, edited: Mapping[int, Post]) -> None:
    """Save their versions, by table. One that a later save has overtaken is left out."""
    rows = [
        {"table": table_id, "message": post.message_id, "shown": post.version}
        for table_id, post in edited.items()
    ]
    connection.execute(_SAVE_EDIT, rows)


def finish(connection: Connection, table_id: int) -> None:
    connection.execute(delete(posts).where(posts.c.table_id == table_id))


def start_afresh(connection: Connection, after_message: int, rng: Random) -> None:
    """After a restore, post each table anew: its channel may show moves that have been undone.

    The new ``message_id`` keeps an older message from being reused. Nonces are made from ``number``
    and ``version``, so both jump past any that the undone moves used.
    """
    jump = rng.randrange(0x1000, 0x10000)
    number = posts.c.number + jump
    connection.execute(
        update(posts).values(message_id=after_message, number=number, unconfirmed_after=None)
    )
    version = tables.c.version + jump
    change = update(tables).values(version=version, repost_version=version, ping_version=version)
    connection.execute(change.where(tables.c.id.in_(select(posts.c.table_id))))


def unfinished(connection: Connection, channel_id: int | None, closed_before: float) -> list[int]:
    """The channel's earlier tables whose last post has still to be made."""
    earlier = exists().where(
        tables.c.id == posts.c.table_id,
        tables.c.channel_id == channel_id,
        tables.c.closed.is_not(None),
        tables.c.updated_at < closed_before,
    )
    return list(connection.scalars(select(posts.c.table_id).where(earlier)))


def is_followed(connection: Connection, table: TableState) -> bool:
    """Whether a later table has been posted in the channel of this closed one."""
    unposted = exists().where(posts.c.table_id == tables.c.id, posts.c.number == 0)
    here = select(tables.c.id).filter_by(guild_id=table.community_id, channel_id=table.channel_id)
    later = here.where(tables.c.id != table.id, tables.c.updated_at > table.updated_at, ~unposted)
    return connection.scalar(later.limit(1)) is not None


def left_at_removal(connection: Connection, guild_id: int) -> list[int]:
    """The tables that closed when the server removed the bot, and still look live there."""
    query = select(tables.c.id).filter_by(guild_id=guild_id, closed=Closure.BOT_REMOVED)
    return list(connection.scalars(query.join(posts)))


def behind(connection: Connection, shard: Shard) -> dict[int, int]:
    """The versions of the tables that may have something left to send, the most urgent first.

    They include those whose call is not due yet, or is not wanted.
    """
    # A closed table without the bot can wait for months for a tap, and nothing else can update it.
    waiting = ~tables.c.has_bot & tables.c.closed.is_not(None)
    of_post = select(tables).where(
        tables.c.id == posts.c.table_id, shard.owning(tables.c.guild_id), ~waiting
    )
    # As subqueries, these make the search start from the posts, which closed tables do not have.
    latest, ping_version, calls_role, wake_at, closed = (
        of_post.with_only_columns(tables.c[name]).scalar_subquery()
        for name in ("version", "ping_version", "calls_role", "wake_at", "closed")
    )
    has_invited = exists().where(invited.c.table_id == posts.c.table_id) & latest.is_not(None)
    unconfirmed = posts.c.unconfirmed_after.is_not(None)
    call_unconfirmed = posts.c.call_unconfirmed_after.is_not(None)
    query = select(posts.c.table_id, latest).where(
        (posts.c.version < latest)
        | (posts.c.call_version < ping_version)
        | ((posts.c.call_version == 0) & (calls_role.is_not(None) | has_invited))
        | (posts.c.call_shown & (posts.c.call_version < latest))
        | closed.is_not(None)
        | ((unconfirmed | call_unconfirmed) & latest.is_not(None))
    )
    return dict(connection.execute(query.order_by(wake_at)).all())
