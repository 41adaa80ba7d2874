"""Reading Old Maid's leaderboard. It is counted from the results, and keeps no totals."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, case, exists, func, select

from bot.games.oldmaid.play import NAME
from storage.schema import members, preferences, results, tables

_AT_ITS_TABLES = results.join(tables, (tables.c.id == results.c.table_id) & (tables.c.game == NAME))


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    user_id: int
    name: str
    games: int
    escapes: int
    caught: int


def anyone_played(connection: Connection, guild_id: int) -> bool:
    played = select(results.c.seat).select_from(_AT_ITS_TABLES).where(tables.c.guild_id == guild_id)
    return bool(connection.scalar(select(played.exists())))


def standings(
    connection: Connection, guild_id: int, season: int | None, alone: bool
) -> Sequence[Standing]:
    """By escapes, then by fewest times caught. A ``season`` of ``None`` is all time.

    A game does not count for someone who was kicked out of it.
    """
    escapes = _count(results.c.won & ~results.c.forfeited).label("escapes")
    caught = _count(~results.c.won).label("caught")
    listed = (members.c.guild_id == guild_id) & (members.c.user_id == results.c.user_id)
    hidden = exists().where(preferences.c.user_id == results.c.user_id, preferences.c.hidden)
    query = (
        select(members.c.user_id, members.c.name, func.count().label("games"), escapes, caught)
        .select_from(_AT_ITS_TABLES.join(members, listed))
        .where(tables.c.guild_id == guild_id, ~results.c.kicked, ~members.c.unlisted, ~hidden)
        .where(~_had_a_rival() if alone else _had_a_rival())
        .group_by(members.c.user_id, members.c.name)
        .order_by(escapes.desc(), caught, members.c.user_id)
    )
    rows = connection.execute(query if season is None else query.where(results.c.season == season))
    places: dict[tuple[int, int], int] = {}
    return [
        Standing(places.setdefault((row.escapes, row.caught), place), *row)
        for place, row in enumerate(rows, 1)
    ]


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def _had_a_rival() -> ColumnElement[bool]:
    """Whether another person played that game, and was not kicked out of it."""
    other = results.alias()
    return exists().where(
        other.c.table_id == results.c.table_id,
        other.c.seat != results.c.seat,
        other.c.user_id.is_not(None),
        ~other.c.kicked,
    )
