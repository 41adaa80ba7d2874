"""Running totals and ratings. They are written with the results, and can be rebuilt from them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection, delete, insert, select

from storage.loading import result_of
from storage.records import Result
from storage.schema import results, totals


class Spans(NamedTuple):
    """The keys of the stretches of time that one result counts towards."""

    all_time: str
    season: str
    month: str
    week: str


@dataclass(slots=True)
class _Total:
    books: int = 0
    wins: int = 0
    deals: int = 0
    mu: float | None = None
    sigma: float | None = None


def spans(season: int, time: float) -> Spans:
    """Weeks start on Monday, in UTC. A new season starts the week and the month afresh too."""
    day = datetime.fromtimestamp(time, UTC)
    return Spans("all", f"{season}", f"{season}/{day:%Y-%m}", f"{season}/{day:%G-W%V}")


def credit(connection: Connection, guild_id: int, during: Spans, deal: Sequence[Result]) -> None:
    """Add one deal's results, one for each seat."""
    people = {result.player.user_id: result for result in deal if result.player.user_id}
    board = {"guild_id": guild_id, "board": deal[0].board}
    theirs = (totals.c.span.in_(during), totals.c.user_id.in_(people))
    known = {
        (row.span, row.user_id): _Total(row.books, row.wins, row.deals, row.mu, row.sigma)
        for row in connection.execute(select(totals).filter_by(**board).where(*theirs))
    }
    rows = []
    for span in during:
        running = [known.get((span, user_id)) or _Total() for user_id in people]
        if len(people) == len(deal):  # A deal with a computer in it moves no rating.
            _rate(running, deal)
        for total, (user_id, result) in zip(running, people.items(), strict=True):
            total.books += result.books
            total.wins += result.won
            total.deals += 1
            rows.append({**board, "span": span, "user_id": user_id, **asdict(total)})
    if rows:
        connection.execute(delete(totals).filter_by(**board).where(*theirs))
        connection.execute(insert(totals), rows)


def rebuild(connection: Connection, guild_id: int) -> None:
    """Work a server's totals out again from its results."""
    connection.execute(delete(totals).where(totals.c.guild_id == guild_id))
    query = select(results).filter_by(guild_id=guild_id).order_by(results.c.serial, results.c.seat)
    for _, group in groupby(connection.execute(query).mappings().all(), lambda row: row["serial"]):
        rows = list(group)
        during = spans(rows[0]["season"], rows[0]["finished_at"])
        credit(connection, guild_id, during, [result_of(row) for row in rows])


def _rate(running: Sequence[_Total], deal: Sequence[Result]) -> None:
    """Everyone is ranked against everyone: winners first, then by books, with equals tied."""
    model = PlackettLuce()
    finishes = [(result.won, 0 if result.won else result.books) for result in deal]
    ranks = [float(sum(other > mine for other in finishes)) for mine in finishes]
    teams = [[model.rating(total.mu, total.sigma)] for total in running]
    for total, (rating,) in zip(running, model.rate(teams, ranks=ranks), strict=True):
        total.mu, total.sigma = rating.mu, rating.sigma
