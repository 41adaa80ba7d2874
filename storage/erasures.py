"""A record of each erasure, by a code that is made one way from the person's id."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2b

from sqlalchemy import Connection, exists, func, insert, inspect, select

from storage.schema import (
    deals,
    entrants,
    erasures,
    heats,
    metadata,
    results,
    seats,
    tables,
    tournaments,
)

Place = tuple[int | str, ...]
"""A seat in one deal, or an entry in a tournament. Either has the same person for good.

After a restore, the same table can deal again to other people. So a place includes something that
was drawn at random once its person was there: the deal's deck, or the entrant's lot.
"""


@dataclass(slots=True)
class Known:
    """What one database knows of erasures."""

    records: set[tuple[int, int]] = field(default_factory=set)
    aliased: set[Place] = field(default_factory=set)
    """These are the only trace of an erasure that was made before format 0009."""
    has_history: bool = False
    """A database that is new, lost or damaged cannot vouch that nobody else was erased."""


def code_of(user_id: int) -> int:
    return int.from_bytes(blake2b(f"erased:{user_id}".encode(), digest_size=8).digest()) >> 1


def record(connection: Connection, user_id: int, alias: int) -> None:
    """The alias is not kept, since it would tie the code to the person's old games."""
    code = code_of(user_id)
    earlier = connection.scalar(select(func.count()).select_from(erasures).filter_by(code=code))
    connection.execute(insert(erasures), {"code": code, "number": (earlier or 0) + 1})


def read_into(connection: Connection, known: Known) -> None:
    """The database may have any format. If it is damaged, ``known`` keeps what was read first."""
    names = set(inspect(connection).get_table_names())
    if not names >= {deals.name, results.name, seats.name}:  # It is empty, or another program's.
        return
    if erasures.name in names:
        known.records.update(_records(connection))
    known.aliased.update(place for place, user_id in _places(connection) if user_id < 0)
    has_dealt = connection.scalar(select(exists().select_from(deals)))
    known.has_history = bool(known.records or has_dealt)


def adopt(connection: Connection, known: Known) -> set[int]:
    """Add the records that this database lacks, and return the people whom it has yet to erase."""
    found = set[int]()
    if lacking := known.records.difference(_records(connection)):
        connection.execute(insert(erasures), [{"code": c, "number": n} for c, n in lacking])
        codes = {code for code, _ in lacking}
        found.update(user_id for user_id in _people(connection) if code_of(user_id) in codes)
    if known.aliased:
        found.update(user_id for place, user_id in _places(connection) if place in known.aliased)
    return {user_id for user_id in found if user_id > 0}


def last_change(connection: Connection) -> float:
    """When a table or a tournament was last saved."""
    latest = (select(func.max(each.c.updated_at)) for each in (tables, tournaments))
    return max(connection.scalar(query) or 0.0 for query in latest)


def _records(connection: Connection) -> Iterator[tuple[int, int]]:
    return ((row.code, row.number) for row in connection.execute(select(erasures)))


def _people(connection: Connection) -> set[int]:
    columns = (table.c.user_id for table in metadata.sorted_tables if "user_id" in table.c)
    ids = (connection.scalars(select(column).distinct()) for column in columns)
    return {user_id for some in ids for user_id in some if user_id}


def _places(connection: Connection) -> Iterator[tuple[Place, int]]:
    """Each place that a person or an alias holds, with that id."""
    deal = (deals.c.table_id, deals.c.number, deals.c.deck)
    scored = select(*deal, results.c.seat, results.c.user_id).join_from(deals, results)
    # Seats change hands only between deals, so an unfinished deal's are still as they were dealt.
    finished = exists().where(
        results.c.table_id == deals.c.table_id, results.c.deal == deals.c.number
    )
    unfinished = (
        select(*deal, seats.c.seat, seats.c.user_id)
        .join_from(deals, seats, deals.c.table_id == seats.c.table_id)
        .where(~finished)
    )
    entered = select(entrants.c.tournament_id, entrants.c.lot, entrants.c.user_id)
    has_tournaments = inspect(connection).has_table(entrants.name)
    if has_tournaments:  # A latecomer can take a seat there, so only the entry is a sure place.
        elsewhere = deals.c.table_id.not_in(select(heats.c.table_id))
        scored, unfinished = scored.where(elsewhere), unfinished.where(elsewhere)
    for query in (scored, unfinished, entered) if has_tournaments else (scored, unfinished):
        rows = connection.execute(query)
        yield from ((tuple(place), user_id) for *place, user_id in rows if user_id)
