"""Running totals for each server, written with the results that they sum."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select, update

from storage.records import Board, Result
from storage.schema import totals

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    """People with equal books share a place."""
    user_id: int
    books: int
    wins: int
    deals: int


@dataclass(frozen=True, slots=True)
class Page:
    board: Board
    number: int
    pages: int
    standings: tuple[Standing, ...]
    mine: Standing | None


def credit(connection: Connection, guild_id: int, results: Iterable[Result]) -> None:
    for result in results:
        if result.player.user_id is None:
            continue
        key = {"guild_id": guild_id, "board": result.board, "user_id": result.player.user_id}
        gain = {"books": result.books, "wins": int(result.won), "deals": 1}
        sums = {name: totals.c[name] + amount for name, amount in gain.items()}
        if not connection.execute(update(totals).filter_by(**key).values(sums)).rowcount:
            connection.execute(insert(totals).values(key | gain))


def boards_in_use(connection: Connection, guild_id: int) -> list[Board]:
    query = select(totals.c.board).where(totals.c.guild_id == guild_id).distinct()
    used = set(connection.scalars(query))
    return [board for board in Board if board in used]


def page(connection: Connection, guild_id: int, board: Board, number: int, user_id: int) -> Page:
    """A page of a board. A number past either end gives the nearest page."""
    place = func.rank().over(order_by=totals.c.books.desc()).label("place")
    ranked = (
        select(place, totals.c.user_id, totals.c.books, totals.c.wins, totals.c.deals)
        .where(totals.c.guild_id == guild_id, totals.c.board == board)
        .subquery()
    )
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
    return Page(board, number, pages, standings, Standing(*mine) if mine else None)
