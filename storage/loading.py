"""From rows to a table. Deals come back by replaying their moves.

Rows that make no sense raise ``UnreadableTable``. Each conversion catches only its own error for
bad data, so that a bug in this code is never taken for a damaged table.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from enum import Enum
from functools import cache, reduce
from itertools import groupby
from json import JSONDecodeError, loads
from operator import itemgetter
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, RowMapping, Table, bindparam, select

from engine import Ending, Reason, Refused, Rules
from engine.computer import Level
from storage import schema
from storage.db.errors import UnreadableTable
from storage.model import (
    AnyGame,
    Board,
    Change,
    Closure,
    Columns,
    Happening,
    Move,
    Note,
    Options,
    Pause,
    Plan,
    PlayedDeal,
    Presence,
    Result,
    Seat,
    TableState,
)
from storage.model.earlier_deal import EarlierDeal
from storage.model.table import NOBODY

D = TypeVar("D")
E = TypeVar("E", bound=Enum)

_RULE_NAMES = {field.name for field in fields(Rules)}
_NEVER_PLANNED = {Reason.DEAL_OVER, Reason.ASKED_SELF, Reason.TARGET_NOT_SEATED}
"""A plan can become illegal while it waits, but not for these reasons."""


class BadRow(Exception):
    """A stored value that the bot could not have written."""


def load(connection: Connection, table_id: int, games: Sequence[AnyGame]) -> TableState | None:
    with _reading(table_id):
        return _table(connection, table_id, games)


@contextmanager
def _reading(table_id: int) -> Iterator[None]:
    try:
        yield
    except (BadRow, Refused, JSONDecodeError) as error:
        raise UnreadableTable(table_id, error) from None


@cache
def _rows_at_a_table(of: Table) -> Executable:
    return select(of).where(of.c.table_id == bindparam("table")).order_by(*of.primary_key)


def _table(connection: Connection, table_id: int, games: Sequence[AnyGame]) -> TableState | None:
    def rows(of: Table) -> Sequence[RowMapping]:
        return connection.execute(_rows_at_a_table(of), {"table": table_id}).mappings().all()

    query = select(schema.tables).where(schema.tables.c.id == table_id)
    row = connection.execute(query).mappings().first()
    if row is None:
        return None
    if (game := next((game for game in games if game.name == row["game"]), None)) is None:
        raise BadRow
    seats = tuple(map(_seat, rows(schema.seats)))
    asks, results = rows(schema.asks), rows(schema.results)
    deals, options = (
        tuple(_deals(game, rows(schema.deals), len(seats), asks, results)),
        options_of(row),
    )
    if deals and (plans := rows(schema.plans)):
        deals = (*deals[:-1], _with_plans(game, options, deals[-1], plans, len(seats)))
    notes = tuple(
        Note(n["version"], member_of(Happening, n["what"]), n["seat"]) for n in rows(schema.notes)
    )
    # A note from the lobby may name a seat that has since been given up.
    in_play = (note for note in notes if deals and note.version > deals[0].started)
    by_players = (n for n in in_play if (n.what, n.seat) != (Happening.ENDED, None))
    if any(note.seat not in range(len(seats)) for note in by_players):
        raise BadRow
    return TableState(
        id=table_id,
        game=game,
        community_id=row["guild_id"],
        channel_id=row["channel_id"],
        locale=row["locale"],
        admin_language=row["admin_language"],
        host_language=row["host_language"],
        options=options,
        seats=seats,
        has_bot=row["has_bot"],
        parent_id=row["parent_id"],
        tournament_id=row["tournament_id"],
        rematch_of=row["rematch_of"],
        copied_asks=row["copied_asks"],
        guided=row["guided"],
        earlier_wins=row["earlier_wins"],
        calls_role=row["calls_role"],
        invited=_people(rows(schema.invited)),
        friend=next((person["user_id"] for person in rows(schema.friends)), None),
        host_away=row["host_away"],
        waiting=tuple(
            Seat(person["name"], person["user_id"])
            for person in sorted(rows(schema.waiting), key=lambda person: person["number"])
        ),
        barred=_people(rows(schema.barred)),
        deals=deals,
        notes=notes,
        pause=row["pause"] and member_of(Pause, row["pause"]),
        closed=row["closed"] and member_of(Closure, row["closed"]),
        timed_out=row["covered"],
        warned=row["warned"],
        version=row["version"],
        repost_version=row["repost_version"],
        ping_version=row["ping_version"],
        updated_at=row["updated_at"],
        waiting_since=row["waiting_since"],
        wake_at=row["wake_at"],
    )


def _deals(
    game: AnyGame,
    rows: Sequence[RowMapping],
    players: int,
    asks: Sequence[RowMapping],
    results: Sequence[RowMapping],
) -> Iterator[PlayedDeal[Any]]:
    asks_of, results_of = _by_deal(asks), _by_deal(results)
    for row in rows:
        if row["players"] != players:
            raise BadRow
        made, scored = asks_of[row["number"]], results_of[row["number"]]
        can_wait = row is not rows[-1] and made and _has_a_score(scored, players)
        played = (_earlier_deal if can_wait else _deal)(game, row, made, scored)
        if row["number"] == len(rows) - 1:
            # Every move reads those of the deal before, so a bad one makes the table unplayable.
            _ = played.actions
        yield played


def _by_deal(rows: Sequence[RowMapping]) -> Mapping[int, Sequence[RowMapping]]:
    return defaultdict(list, {n: list(each) for n, each in groupby(rows, itemgetter("deal"))})


def _has_a_score(results: Sequence[RowMapping], players: int) -> bool:
    return sum(result["books_laid"] is not None for result in results) == players


def _deal(
    game: AnyGame, row: RowMapping, asks: Sequence[RowMapping], results: Sequence[RowMapping]
) -> PlayedDeal[Any]:
    actions = tuple(map(game.read_action, asks))
    deal = _with_gestures(game, reduce(game.play, actions, game.read_deal(row)), row)
    over, cut_short = not game.awaited(deal), any(result["cut_short"] for result in results)
    if len(results) != (row["players"] if over != cut_short else 0):
        raise BadRow
    moves, scored = tuple(map(_move, asks)), tuple(map(result_of, results))
    score = game.score(deal) if over else ()
    return PlayedDeal(row["number"], row["version"], deal, moves, actions, scored, score)


def _with_gestures(game: AnyGame, deal: D, row: RowMapping) -> D:
    if not (game.gestures and row["gestures"] and game.awaited(deal)):
        return deal
    if not isinstance(shown := loads(row["gestures"]), list) or len(shown) != row["players"]:
        raise BadRow
    for seat, gesture in enumerate(shown):
        deal = game.gestures.make(deal, seat, gesture)
    return deal


def _people(rows: Sequence[RowMapping]) -> frozenset[int]:
    return frozenset(row["user_id"] for row in rows) or NOBODY


def _move(row: RowMapping) -> Move:
    names = ("version", "seat", "by_computer", "interaction_id", "planned_at")
    return Move(*(row[name] for name in names))


def _with_plans(
    game: AnyGame,
    options: Options,
    played: PlayedDeal[Any],
    rows: Sequence[RowMapping],
    players: int,
) -> PlayedDeal[Any]:
    if any(row["deal"] != played.number or row["seat"] not in range(players) for row in rows):
        raise BadRow
    plans = tuple(
        Plan(
            row["seat"],
            game.read_action(row),
            row["interaction_id"],
            row["planned_at"],
            row["dropped"] and member_of(Reason, row["dropped"]),
        )
        for row in rows
    )
    refusals = {game.refusal(played.deal.view(plan.seat), plan.action) for plan in plans}
    if not game.at_once(options):
        if refusals & _NEVER_PLANNED:
            raise BadRow
        return replace(played, plans=plans)
    chosen = frozenset(plan.seat for plan in plans)
    round_is_open = not chosen.issuperset(game.awaited(played.deal))
    if any(refusals) or any(plan.dropped for plan in plans) or not round_is_open:
        raise BadRow
    return replace(played, plans=plans, chosen=chosen)


def _earlier_deal(
    game: AnyGame, row: RowMapping, asks: Sequence[RowMapping], results: Sequence[RowMapping]
) -> PlayedDeal[Any]:
    def actions() -> tuple[object, ...]:
        with _reading(row["table_id"]):
            return tuple(map(game.read_action, asks))

    def deal() -> object:
        with _reading(row["table_id"]):
            return _deal(game, row, asks, results).deal

    return EarlierDeal.unread(
        row["number"],
        started=row["version"],
        latest=asks[-1]["version"],
        results=tuple(map(result_of, results)),
        score=tuple(result["books_laid"] for result in results),
        moves=lambda: tuple(map(_move, asks)),
        actions=actions,
        deal=deal,
    )


def options_of(row: RowMapping) -> Options:
    rest = (row[name] for name in ("families", "play_to", "turn_time", "coach", "pace"))
    return Options(rules_of(row), *rest)


def rules_of(row: Columns) -> Rules:
    stored = row["rules"]
    if not isinstance(stored, dict) or not stored.keys() <= _RULE_NAMES:
        raise BadRow
    return replace(Rules(**stored), ending=member_of(Ending, stored.get("ending")))


def _seat(row: RowMapping) -> Seat:
    level = row["level"] and member_of(Level, row["level"])
    presence = member_of(Presence, row["presence"])
    return Seat(row["name"], row["user_id"], level, row["host"], presence, row["timeouts"])


def result_of(row: RowMapping) -> Result:
    player = Seat(row["name"], row["user_id"], row["level"] and member_of(Level, row["level"]))
    names: tuple[str, ...] = ("books", "won", "asks", "catches", "lucky_draws", "match_won")
    names += ("forfeited", "kicked", "cut_short")
    board = member_of(Board, row["board"]) if row["board"] else None
    result = Result(player, board, *(row[name] for name in names))
    return replace(result, rating=_change(row, "rating"), place=_change(row, "place"))


def _change(row: RowMapping, name: str) -> Change | None:
    after = row[f"{name}_after"]
    return None if after is None else Change(row[f"{name}_before"], after)


def member_of(kind: type[E], value: object) -> E:
    try:
        return kind(value)
    except ValueError:
        raise BadRow from None
