"""Leaderboards and stats, as they are read."""

from dataclasses import dataclass
from enum import StrEnum, auto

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
    name: str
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


@dataclass(frozen=True, slots=True)
class Member:
    user_id: int
    name: str
    unlisted: bool
    """Whether a moderator has taken them off the server's leaderboards."""


@dataclass(frozen=True, slots=True)
class Record:
    """The deals in which someone finished ahead of another person, behind them, and level."""

    ahead: int
    behind: int
    level: int


@dataclass(frozen=True, slots=True)
class Stats:
    deals: int
    wins: int
    matches: int
    matches_won: int
    books: int
    best_deal: int
    asks: int
    catches: int
    lucky_draws: int
    streak: int
    best_streak: int
    rating: float | None
    form: tuple[tuple[int, bool], ...]
    """The books and the win of each of the latest deals, oldest first."""
    titles: int
    """The server's tournaments that they have won, under any rules."""
    puzzle_streak: int = 0


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    table_id: int
    number: int
    channel_id: int | None
    finished_at: float
