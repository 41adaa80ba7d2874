"""From a table to rows. Only what a change added is written."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from functools import cache
from itertools import zip_longest
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, exists, insert, update

from storage import guilds, members, schema, totals
from storage.db.errors import Outdated
from storage.model import PlayedDeal, Post, TableState

_UPDATE_TABLE = update(schema.tables).where(
    schema.tables.c.id == bindparam("table_id"), schema.tables.c.version == bindparam("was")
)
_DELETE_PLANS = delete(schema.plans).where(schema.plans.c.table_id == bindparam("table"))
_insert = cache(insert)
"""These statements run for every move, and building one costs more than running it."""


def save(connection: Connection, before: TableState | None, after: TableState) -> TableState:
    """Write the difference, and return the table as saved. ``before`` is ``None`` for a new one."""
    if before is None:
        connection.execute(
            insert(schema.tables), {"id": after.id, **_table_row(after), **asdict(after.options)}
        )
        if after.community_id is not None:
            guilds.ensure_row(connection, after.community_id)
        if not after.practice:
            _add(connection, schema.posts, after, [Post().row()])
            _drop_places_taken(connection, after)
    else:
        key = {"table_id": after.id, "was": before.version}
        options = asdict(after.options) if after.options != before.options else {}
        if not connection.execute(_UPDATE_TABLE, key | _table_row(after) | options).rowcount:
            raise Outdated

    dealt = before is None or len(before.deals) < len(after.deals)
    if not after.has_bot and after.community_id is not None and dealt:
        guilds.mark_played_without_bot(
            connection, after.community_id, after.updated_at, practice=after.practice
        )

    if before is None or before.seats != after.seats:
        connection.execute(delete(schema.seats).where(schema.seats.c.table_id == after.id))
        seats = ({"seat": index, **asdict(seat)} for index, seat in enumerate(after.seats))
        _add(connection, schema.seats, after, seats)
        if after.community_id is not None:
            known = {seat.user_id for seat in before.seats} if before else set()
            for seat in after.seats:
                if seat.user_id and seat.user_id not in known:
                    members.add(connection, after.community_id, seat.user_id, seat.name)

    _save_guests(connection, before, after)
    barred = after.barred - before.barred if before else after.barred
    _add(connection, schema.barred, after, ({"user_id": user_id} for user_id in barred))

    notes = list(enumerate(after.notes, 1))[len(before.notes) if before else 0 :]
    _add(connection, schema.notes, after, ({"number": n, **asdict(note)} for n, note in notes))

    earlier = before.deals if before else ()
    deals = tuple(
        played if played is was else _save_deal(connection, after, was, played)
        for played, was in zip_longest(after.deals, earlier)
    )
    return replace(after, deals=deals)


def _drop_places_taken(connection: Connection, new: TableState) -> None:
    seated = schema.waiting.c.user_id.in_([seat.user_id for seat in new.seats])
    closed = exists().where(
        schema.tables.c.id == schema.waiting.c.table_id, schema.tables.c.closed.is_not(None)
    )
    connection.execute(
        delete(schema.waiting).filter_by(channel_id=new.home_id).where(seated, closed)
    )


def _save_guests(connection: Connection, before: TableState | None, after: TableState) -> None:
    if after.invited != (before.invited if before else frozenset()):
        connection.execute(delete(schema.invited).filter_by(table_id=after.id))
        _add(connection, schema.invited, after, ({"user_id": each} for each in after.invited))
    if after.friend != (before.friend if before else None):
        connection.execute(delete(schema.friends).filter_by(table_id=after.id))
        _add(connection, schema.friends, after, [{"user_id": after.friend}] if after.friend else [])
    if after.waiting != (before.waiting if before else ()):
        connection.execute(delete(schema.waiting).filter_by(table_id=after.id))
        rows = (
            {"number": n, "user_id": s.user_id, "name": s.name, "channel_id": after.home_id}
            for n, s in enumerate(after.waiting)
        )
        _add(connection, schema.waiting, after, rows)


def _save_deal(
    connection: Connection,
    table: TableState,
    was: PlayedDeal[Any] | None,
    played: PlayedDeal[Any],
) -> PlayedDeal[Any]:
    if was is None:
        deal = {
            "number": played.number,
            "version": played.started,
            "players": len(table.seats),
            **table.game.deal_columns(played.deal),
        }
        _add(connection, schema.deals, table, [deal])

    known = len(was.moves) if was else 0
    asks = (
        {
            "deal": played.number,
            "number": number,
            "version": move.version,
            "seat": move.seat,
            "by_computer": move.by_computer,
            "interaction_id": move.interaction_id,
            "planned_at": move.planned_at,
            **table.game.action_columns(played.actions[number - 1]),
        }
        for number, move in enumerate(played.moves[known:], known + 1)
    )
    _add(connection, schema.asks, table, asks)
    if played.plans != (was.plans if was else ()):
        _save_plans(connection, table, played)
    if (gestures := table.game.gestures) and was:
        _save_gestures(connection, table, played.number, gestures.shown(played.deal))

    if played.results and not (was and was.results):
        return _save_results(connection, table, played)
    for seat, (old, new) in enumerate(zip(was.results if was else (), played.results, strict=True)):
        if old.match_won != new.match_won:  # The match was given up after this deal.
            key = {"table_id": table.id, "deal": played.number, "seat": seat}
            connection.execute(
                update(schema.results).filter_by(**key).values(match_won=new.match_won)
            )
    return played


def _save_gestures(
    connection: Connection, table: TableState, deal: int, shown: tuple[int | None, ...]
) -> None:
    row = update(schema.deals).filter_by(table_id=table.id, number=deal)
    connection.execute(row.values(gestures=json.dumps(shown)))


def _save_plans(connection: Connection, table: TableState, played: PlayedDeal[Any]) -> None:
    connection.execute(_DELETE_PLANS, {"table": table.id})
    plans = (
        {
            "deal": played.number,
            "number": number,
            "seat": plan.seat,
            "interaction_id": plan.interaction_id,
            "planned_at": plan.planned_at,
            "dropped": plan.dropped,
            **table.game.action_columns(plan.action),
        }
        for number, plan in enumerate(played.plans, 1)
    )
    _add(connection, schema.plans, table, plans)


def _save_results(
    connection: Connection, table: TableState, played: PlayedDeal[Any]
) -> PlayedDeal[Any]:
    season = serial = 0
    if table.community_id is not None:
        season, serial = guilds.next_result(connection, table.community_id)
        spans = totals.spans(season, table.updated_at)
        credited = totals.credit_with_changes(connection, table.community_id, spans, played.results)
        played = replace(played, results=credited)
    results = (
        {
            "deal": played.number,
            "seat": seat,
            "name": result.player.name,
            "user_id": result.player.user_id,
            "level": result.player.level,
            "guild_id": table.community_id,
            "board": result.board or "",
            "books": result.books,
            "books_laid": played.score[seat] if played.score else None,
            "won": result.won,
            "asks": result.asks,
            "catches": result.catches,
            "lucky_draws": result.lucky_draws,
            "match_won": result.match_won,
            "forfeited": result.forfeited,
            "kicked": result.kicked,
            "cut_short": result.cut_short,
            "season": season,
            "serial": serial,
            "finished_at": table.updated_at,
            "rating_before": result.rating and result.rating.before,
            "rating_after": result.rating and result.rating.after,
            "place_before": result.place and result.place.before,
            "place_after": result.place and result.place.after,
        }
        for seat, result in enumerate(played.results)
    )
    _add(connection, schema.results, table, results)
    return played


def _table_row(table: TableState) -> dict[str, object]:
    return {
        "guild_id": table.community_id,
        "game": table.game.name,
        "channel_id": table.channel_id,
        "locale": table.locale,
        "admin_language": table.admin_language,
        "host_language": table.host_language,
        "has_bot": table.has_bot,
        "parent_id": table.parent_id,
        "tournament_id": table.tournament_id,
        "rematch_of": table.rematch_of,
        "copied_asks": table.copied_asks,
        "guided": table.guided,
        "earlier_wins": table.earlier_wins,
        "calls_role": table.calls_role,
        "host_away": table.host_away,
        "pause": table.pause,
        "closed": table.closed,
        "covered": table.timed_out,
        "warned": table.warned,
        "version": table.version,
        "repost_version": table.repost_version,
        "ping_version": table.ping_version,
        "updated_at": table.updated_at,
        "waiting_since": table.waiting_since,
        "wake_at": table.wake_at,
    }


def _add(
    connection: Connection, into: Table, table: TableState, rows: Iterable[Mapping[str, object]]
) -> None:
    if values := [{"table_id": table.id, **row} for row in rows]:
        connection.execute(_insert(into), values)
