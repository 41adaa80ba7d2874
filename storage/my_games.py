"""One person's open tables, in every server and chat, with only as much of each as a list needs.

Reading and replaying are apart, so that a caller can do the replaying in a thread.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, cast

from sqlalchemy import ColumnElement, Connection, RowMapping, Table, Text, func, select, union

from engine import Reason, Refused
from engine.computer import Level
from storage.loading import BadRow, member_of, options_of
from storage.model import AnyGame, Location, Pause, Plan, PlayedDeal, Presence, Seat, TableState
from storage.schema import asks, deals, plans, posts, seats, tables, waiting

Rows = Sequence[RowMapping]


@dataclass(frozen=True, slots=True)
class StoredTable:
    """The rows of a table and of its last deal. Its properties work even if the rest is damaged."""

    row: RowMapping
    seats: Rows
    deal: RowMapping | None
    asks: Rows
    plans: Rows
    message_id: int | None

    @property
    def id(self) -> int:
        return int(self.row["id"])

    @property
    def tournament_id(self) -> int | None:
        found: int | None = self.row["tournament_id"]
        return found

    @property
    def location(self) -> Location:
        return Location(self.row["guild_id"], self.row["channel_id"], self.row["has_bot"])

    def replay(self, games: Sequence[AnyGame]) -> TableState | None:
        """Enough of the table to tell whom it awaits. ``None`` if it is damaged."""
        try:
            return self._table(games)
        except (BadRow, Refused, json.JSONDecodeError):
            return None

    def _table(self, games: Sequence[AnyGame]) -> TableState:
        row = _with_rules(self.row)
        if (game := next((game for game in games if game.name == row["game"]), None)) is None:
            raise BadRow
        options = options_of(row)
        return TableState(
            id=self.id,
            game=game,
            community_id=row["guild_id"],
            channel_id=row["channel_id"],
            locale=row["locale"],
            options=options,
            seats=tuple(map(_seat, self.seats)),
            tournament_id=self.tournament_id,
            deals=(self._last_deal(game, self.deal, game.at_once(options)),) if self.deal else (),
            pause=row["pause"] and member_of(Pause, row["pause"]),
            timed_out=row["covered"],
            waiting_since=row["waiting_since"],
        )

    def _last_deal(self, game: AnyGame, row: RowMapping, at_once: bool) -> PlayedDeal[Any]:
        if row["players"] != len(self.seats):
            raise BadRow
        start = game.read_deal(_with_rules(row))
        deal = reduce(game.play, map(game.read_action, self.asks), start)
        planned = tuple(_plan(game, each) for each in self.plans)
        chosen = frozenset(plan.seat for plan in planned if at_once)
        return PlayedDeal(row["number"], row["version"], deal, plans=planned, chosen=chosen)


def open_tables(connection: Connection, user_id: int) -> list[StoredTable]:
    """Those at which the person has a seat, or a place in the next deal. The latest comes first."""
    has_not_gone = seats.c.presence.not_in((Presence.LEFT, Presence.KICKED))
    places = union(
        select(seats.c.table_id).where(seats.c.user_id == user_id, has_not_gone),
        select(waiting.c.table_id).where(waiting.c.user_id == user_id),
    )
    theirs = (tables.c.id.in_(places), tables.c.closed.is_(None))
    query = select(*_columns(tables)).where(*theirs).order_by(tables.c.updated_at.desc())
    found = connection.execute(query).mappings().all()
    ids = [row["id"] for row in found]

    def by_table(of: Table, deal: ColumnElement[int] | None = None) -> Mapping[int, Rows]:
        query = select(*_columns(of)).where(of.c.table_id.in_(ids)).order_by(*of.primary_key)
        if deal is not None:
            every = deals.alias()
            last = select(func.max(every.c.number)).where(every.c.table_id == of.c.table_id)
            query = query.where(deal == last.scalar_subquery())
        grouped = defaultdict[int, list[RowMapping]](list)
        for row in connection.execute(query).mappings():
            grouped[row["table_id"]].append(row)
        return grouped

    seated, planned, posted = by_table(seats), by_table(plans), by_table(posts)
    dealt, asked = by_table(deals, deals.c.number), by_table(asks, asks.c.deal)
    return [
        StoredTable(
            row,
            seated[each],
            next(iter(dealt[each]), None),
            asked[each],
            planned[each],
            next((post["message_id"] for post in posted[each]), None),
        )
        for each, row in zip(ids, found, strict=True)
    ]


def _columns(of: Table) -> list[ColumnElement[Any]]:
    """The rules are read as text, since one table's damaged JSON would fail the whole query."""
    return [c.cast(Text).label(c.name) if c.name == "rules" else c for c in of.c]


def _with_rules(row: RowMapping) -> RowMapping:
    return cast(RowMapping, {**row, "rules": json.loads(row["rules"])})


def _seat(row: RowMapping) -> Seat:
    level = row["level"] and member_of(Level, row["level"])
    presence = member_of(Presence, row["presence"])
    return Seat(row["name"], row["user_id"], level, row["host"], presence, row["timeouts"])


def _plan(game: AnyGame, row: RowMapping) -> Plan:
    dropped = row["dropped"] and member_of(Reason, row["dropped"])
    made = (row["interaction_id"], row["planned_at"])
    return Plan(row["seat"], game.read_action(row), *made, dropped)
