"""Reading and erasing one person's rows at tables. No deck is read: it holds others' cards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import (
    CompoundSelect,
    Connection,
    RowMapping,
    Table,
    and_,
    delete,
    func,
    select,
    union,
    update,
)

from storage.model import Presence, table_ban
from storage.schema import asks, barred, friends, invited, plans, results, seats, tables, waiting


@dataclass(slots=True)
class TableRows:
    """One table's row, and the rows at it that are the person's."""

    table: RowMapping
    seats: list[RowMapping] = field(default_factory=list)
    barred: list[RowMapping] = field(default_factory=list)
    invited: list[RowMapping] = field(default_factory=list)
    friends: list[RowMapping] = field(default_factory=list)
    waiting: list[RowMapping] = field(default_factory=list)
    results: list[RowMapping] = field(default_factory=list)
    asks: defaultdict[int, list[RowMapping]] = field(default_factory=lambda: defaultdict(list))
    """The person's asks, by the number of the deal."""
    plans: list[RowMapping] = field(default_factory=list)


def table_ids(connection: Connection, user_id: int) -> Sequence[int]:
    """The id of every table that names the person, oldest first."""
    query = select(tables.c.id).where(tables.c.id.in_(_tables_of(user_id)))
    return connection.scalars(query.order_by(tables.c.updated_at)).all()


def at_tables(connection: Connection, user_id: int, table_ids: Sequence[int]) -> list[TableRows]:
    query = select(tables).where(tables.c.id.in_(table_ids)).order_by(tables.c.updated_at)
    found = {row["id"]: TableRows(row) for row in connection.execute(query).mappings()}

    def own(of: Table) -> Sequence[RowMapping]:
        # Matching the person in Python keeps the database on the index by table, which is small.
        query = select(of).where(of.c.table_id.in_(found)).order_by(*of.primary_key)
        return [row for row in connection.execute(query).mappings() if row["user_id"] == user_id]

    for kind in (seats, barred, invited, friends, waiting, results):
        for row in own(kind):
            getattr(found[row["table_id"]], kind.name).append(row)
    # A finished deal's results say who held a seat. In any other, it is whoever holds it now.
    scored = and_(*(asks.c[name] == results.c[name] for name in ("table_id", "deal", "seat")))
    seated = and_(*(asks.c[name] == seats.c[name] for name in ("table_id", "seat")))
    made = (
        select(asks)
        .select_from(asks.join(seats, seated).join(tables).outerjoin(results, scored))
        .where(asks.c.table_id.in_(found), ~asks.c.by_computer)
        .where(asks.c.number > func.coalesce(tables.c.copied_asks, 0))
        .where(func.coalesce(results.c.user_id, seats.c.user_id) == user_id)
        .order_by(*asks.primary_key)
    )
    for row in connection.execute(made).mappings():
        found[row["table_id"]].asks[row["deal"]].append(row)
    own_seat = and_(*(plans.c[name] == seats.c[name] for name in ("table_id", "seat")))
    planned = select(plans).join(seats, own_seat).order_by(*plans.primary_key)
    planned = planned.where(plans.c.table_id.in_(found), seats.c.user_id == user_id)
    for row in connection.execute(planned).mappings():
        found[row["table_id"]].plans.append(row)
    return list(found.values())


def erase(connection: Connection, user_id: int, alias: int) -> list[int]:
    """Remove a person's id and name from every table, and return the tables that have changed.

    Their seats and results at shared tables pass to ``alias``, a random negative number, so that
    those deals still replay and the others' ratings can still be rebuilt. A ban is kept as a
    code, even at a closed table, because that can still be rematched.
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

    bans = select(barred.c.table_id).filter_by(user_id=user_id)
    for table_id in connection.scalars(bans).all():
        ban = update(barred).filter_by(table_id=table_id, user_id=user_id)
        connection.execute(ban.values(user_id=table_ban(table_id, user_id)))
    for table in (invited, friends, waiting):
        connection.execute(delete(table).where(table.c.user_id == user_id))

    return touched


def _tables_of(user_id: int) -> CompoundSelect[int]:
    naming = (seats, results, barred, invited, friends, waiting)
    return union(*(select(t.c.table_id).where(t.c.user_id == user_id) for t in naming))
