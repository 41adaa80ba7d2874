"""Finished deals: one person's stats, and the deals that can be reviewed."""

from collections.abc import Collection, Sequence
from itertools import groupby

from sqlalchemy import Connection, select

from storage import tournaments
from storage.leaderboard import RATING
from storage.loading import result_of
from storage.model import Board, FinishedDeal, Record, Result, Stats
from storage.schema import results, tables, totals

FORM_LENGTH = 30
RECENT_DEALS = 25


def boards_of(connection: Connection, guild_id: int | None, user_id: int) -> list[Board]:
    query = select(results.c.board).filter_by(user_id=user_id, guild_id=guild_id).distinct()
    played = set(connection.scalars(query))
    return [board for board in Board if board in played]


def stats(connection: Connection, guild_id: int | None, board: Board, user_id: int) -> Stats:
    key = {"guild_id": guild_id, "board": board, "user_id": user_id}
    query = select(results).filter_by(**key).order_by(results.c.serial, results.c.finished_at)
    rows = connection.execute(query).all()
    runs = [len(list(run)) if won else 0 for won, run in groupby(row.won for row in rows)] or [0]
    return Stats(
        deals=len(rows),
        wins=sum(row.won for row in rows),
        matches=sum(row.match_won is not None for row in rows),
        matches_won=sum(bool(row.match_won) for row in rows),
        books=sum(row.books for row in rows),
        best_deal=max((row.books for row in rows), default=0),
        asks=sum(row.asks for row in rows),
        catches=sum(row.catches for row in rows),
        lucky_draws=sum(row.lucky_draws for row in rows),
        streak=runs[-1],
        best_streak=max(runs),
        rating=connection.scalar(select(RATING).select_from(totals).filter_by(**key, span="all")),
        form=tuple((row.books, row.won) for row in rows[-FORM_LENGTH:]),
        titles=tournaments.titles(connection, guild_id, user_id),
    )


def record(
    connection: Connection, guild_id: int | None, board: Board, user_id: int, other_id: int
) -> Record:
    def played(person: int) -> dict[tuple[int, int], Result]:
        query = select(results).filter_by(user_id=person, guild_id=guild_id, board=board)
        rows = connection.execute(query).mappings()
        return {(row["table_id"], row["deal"]): result_of(row) for row in rows}

    mine, theirs = played(user_id), played(other_id)
    together = ((mine[deal], theirs[deal]) for deal in mine.keys() & theirs.keys())
    pairs = [(a, b) for a, b in together if a.is_measured_against(b) and b.is_measured_against(a)]
    ahead, behind = (
        sum(a.finish > b.finish for a, b in pairs),
        sum(a.finish < b.finish for a, b in pairs),
    )
    return Record(ahead, behind, len(pairs) - ahead - behind)


def recent_deals(
    connection: Connection,
    games: Collection[str],
    guild_id: int | None,
    user_id: int,
    channel_id: int | None,
) -> Sequence[FinishedDeal]:
    """The person's latest played-out deals of those games, or else the channel's, newest first."""
    deals = (
        select(results.c.table_id, results.c.deal, tables.c.channel_id, results.c.finished_at)
        .where(results.c.guild_id == guild_id, tables.c.copied_asks.is_(None))
        .where(~results.c.cut_short, tables.c.game.in_(games))
        .join(tables, tables.c.id == results.c.table_id)
        .order_by(results.c.serial.desc(), results.c.finished_at.desc())
        .limit(RECENT_DEALS)
    )
    rows = connection.execute(deals.where(results.c.user_id == user_id)).all()
    if not rows and channel_id is not None:
        here = (tables.c.channel_id == channel_id) & (results.c.seat == 0)
        rows = connection.execute(deals.where(here)).all()
    return [FinishedDeal(*row) for row in rows]
