"""One person's preferences, a copy of their data, and its erasure."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace

from sqlalchemy import CompoundSelect, Connection, and_, delete, func, insert, select, union, update

from storage.records import Presence
from storage.schema import asks, barred, preferences, results, seats, tables, totals


@dataclass(frozen=True, slots=True)
class Preferences:
    pings: bool = True
    text_only: bool = False
    four_colour: bool = False
    coach: bool = True
    """Whether to hear the coach where there is one."""
    hidden: bool = False
    """From leaderboards, and from other people's stats."""


def load_preferences(connection: Connection, user_id: int) -> Preferences:
    columns = (preferences.c[field.name] for field in fields(Preferences))
    row = connection.execute(select(*columns).where(preferences.c.user_id == user_id)).first()
    return Preferences(*row) if row else Preferences()


def set_preference(connection: Connection, user_id: int, name: str, on: bool) -> Preferences:
    """Someone who keeps the defaults has no row."""
    chosen = replace(load_preferences(connection, user_id), **{name: on})
    connection.execute(delete(preferences).where(preferences.c.user_id == user_id))
    if chosen != Preferences():
        connection.execute(insert(preferences), {"user_id": user_id, **asdict(chosen)})
    return chosen


def open_tables(connection: Connection, user_id: int) -> list[int]:
    query = select(tables.c.id).join(seats).where(seats.c.user_id == user_id)
    return list(connection.scalars(query.where(tables.c.closed.is_(None))))


def export(connection: Connection, user_id: int) -> dict[str, Sequence[Mapping[str, object]]]:
    """Every row that names the person, their tables, and their asks. No deck is included."""
    queries = {
        table.name: select(table).where(table.c.user_id == user_id)
        for table in (preferences, seats, barred, results, totals)
    }
    place = (tables.c[name] for name in ("guild_id", "channel_id", "rules", "closed", "updated_at"))
    queries["tables"] = select(tables.c.id.label("table_id"), *place).where(
        tables.c.id.in_(_tables_of(user_id))
    )
    # A finished deal's results say who held a seat. In any other, it is whoever holds it now.
    scored = and_(*(asks.c[name] == results.c[name] for name in ("table_id", "deal", "seat")))
    seated = and_(*(asks.c[name] == seats.c[name] for name in ("table_id", "seat")))
    queries["asks"] = (
        select(*(asks.c[name] for name in ("table_id", "deal", "number", "target", "rank", "suit")))
        .select_from(asks.join(seats, seated).outerjoin(results, scored))
        .where(asks.c.table_id.in_(_tables_of(user_id)), ~asks.c.by_computer)
        .where(func.coalesce(results.c.user_id, seats.c.user_id) == user_id)
    )
    return {
        name: [dict(row) for row in connection.execute(query).mappings()]
        for name, query in queries.items()
    }


def erase(connection: Connection, user_id: int, alias: int) -> list[int]:
    """Remove a person's id and name everywhere, and return the tables that have changed.

    Their seats and results at shared tables pass to ``alias``, a random negative number, so that
    those deals still replay and the others' ratings can still be rebuilt.
    """
    theirs = _tables_of(user_id)
    touched = list(connection.scalars(theirs))
    at_their_tables = tables.c.id.in_(theirs)
    # The new version makes any copy of these tables that is held in memory out of date.
    connection.execute(update(tables).where(at_their_tables).values(version=tables.c.version + 1))
    nameless = {"user_id": alias, "name": ""}
    gone = nameless | {"presence": Presence.KICKED}
    connection.execute(update(seats).where(seats.c.user_id == user_id).values(gone))
    connection.execute(update(results).where(results.c.user_id == user_id).values(nameless))
    connection.execute(update(totals).where(totals.c.user_id == user_id).values(user_id=alias))
    for table in (barred, preferences):
        connection.execute(delete(table).where(table.c.user_id == user_id))
    return touched


def _tables_of(user_id: int) -> CompoundSelect[int]:
    return union(
        *(select(t.c.table_id).where(t.c.user_id == user_id) for t in (seats, results, barred))
    )
