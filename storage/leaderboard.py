"""Reading a server's leaderboards."""

from dataclasses import dataclass
from enum import StrEnum, auto

from sqlalchemy import ColumnElement, Connection, Double, Subquery, cast, exists, func, select

from storage.records import Board
from storage.schema import preferences, totals

PAGE_SIZE = 10
DEALS_FOR_AN_AVERAGE = 5


class Order(StrEnum):
    BOOKS = auto()
    WINS = auto()
    AVERAGE = auto()
    RATING = auto()


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    """Equals share a place."""
    user_id: int
    books: int
    wins: int
    deals: int
    rating: float | None


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    pages: int
    standings: tuple[Standing, ...]
    mine: Standing | None


# What OpenSkill is nearly sure that someone is worth, on a scale where a newcomer has 1,000.
RATING = func.round(1000 + 40 * (totals.c.mu - 3 * totals.c.sigma))

_LISTED = (totals.c.user_id > 0) & ~exists().where(
    preferences.c.user_id == totals.c.user_id, preferences.c.hidden
)


def boards_in_use(connection: Connection, guild_id: int, span: str) -> list[Board]:
    used = (exists().where(_on(guild_id, board, span)) for board in Board)
    found = connection.execute(select(*used)).one()
    return [board for board, in_use in zip(Board, found, strict=True) if in_use]


def page(
    connection: Connection,
    guild_id: int,
    board: Board,
    span: str,
    order: Order,
    number: int,
    user_id: int,
) -> Page:
    """A number past either end gives the nearest page."""
    ranked = _ranked(guild_id, board, span, order)
    people = connection.scalar(select(func.count()).select_from(ranked)) or 0
    pages = max(1, -(-people // PAGE_SIZE))
    number = min(max(number, 1), pages)
    rows = connection.execute(
        select(ranked)
        .order_by(ranked.c.place, ranked.c.wins.desc(), ranked.c.deals, ranked.c.user_id)
        .offset((number - 1) * PAGE_SIZE)
        .limit(PAGE_SIZE)
    )
    standings = tuple(Standing(*row) for row in rows)
    mine = connection.execute(select(ranked).where(ranked.c.user_id == user_id)).first()
    return Page(number, pages, standings, Standing(*mine) if mine else None)


def _on(guild_id: int, board: Board, span: str) -> ColumnElement[bool]:
    key = (totals.c.guild_id == guild_id) & (totals.c.board == board) & (totals.c.span == span)
    return key & _LISTED


def _ranked(guild_id: int, board: Board, span: str, order: Order) -> Subquery:
    score, qualifies = {
        Order.BOOKS: (totals.c.books, totals.c.deals > 0),
        Order.WINS: (totals.c.wins, totals.c.deals > 0),
        Order.AVERAGE: (
            cast(totals.c.books, Double) / totals.c.deals,
            totals.c.deals >= DEALS_FOR_AN_AVERAGE,
        ),
        Order.RATING: (RATING, totals.c.mu.is_not(None)),
    }[order]
    place = func.rank().over(order_by=score.desc()).label("place")
    shown = (
        totals.c.user_id,
        totals.c.books,
        totals.c.wins,
        totals.c.deals,
        RATING.label("rating"),
    )
    return select(place, *shown).where(_on(guild_id, board, span), qualifies).subquery()
