"""How far a person has got with a game, in all servers and chats together."""

from sqlalchemy import Connection, exists, func, or_, select

from engine.computer import Level
from storage.schema import asks, deals, results, seats, tables


def is_newcomer(connection: Connection, game: str, user_id: int) -> bool:
    """They have never been dealt in, except to a guided game that they neither began nor skipped.

    Results are read too, since a seat can change hands after a deal.
    """
    dealt = exists().where(deals.c.table_id == tables.c.id)
    begun = exists().where(asks.c.table_id == tables.c.id)
    seated = select(tables.c.id).join(seats).where(seats.c.user_id == user_id)
    seated = seated.where(dealt, ~tables.c.guided | begun)
    scored = select(tables.c.id).join(results, results.c.table_id == tables.c.id)
    scored = scored.where(results.c.user_id == user_id)
    played = (query.where(tables.c.game == game).exists() for query in (seated, scored))
    return not connection.scalar(select(or_(*played)))


def wins(connection: Connection, game: str, user_id: int, level: Level) -> int:
    """The practice games that they have won against that level. Replays do not count."""
    against = exists().where(seats.c.table_id == tables.c.id, seats.c.level == level)
    query = (
        select(func.count())
        .select_from(results.join(tables, results.c.table_id == tables.c.id))
        .where(results.c.user_id == user_id, results.c.won, tables.c.game == game)
        .where(tables.c.channel_id.is_(None), tables.c.copied_asks.is_(None), against)
    )
    return connection.scalar(query) or 0
