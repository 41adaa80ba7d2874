"""Reading a ``custom_id`` as the text that it is, without the bot's own decoder.

An id is ``gf``, the kind of control, and then its fields, with colons between them. A posted button
must keep working, so the order of the fields never changes, though more may be added at the end.
"""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from bot.games.gofish.controls import Pick
from engine import Rank, Suit

__all__ = ["Pick"]


class TableButton(NamedTuple):
    action: str
    table: int
    version: int
    """On a public message, the version of the table that the message shows."""


class TournamentButton(NamedTuple):
    action: str
    tournament: int


class ReviewButton(NamedTuple):
    table: int
    deal: int
    move: int
    step: str
    """Where the button leads, such as ``back`` or ``last``."""


class PuzzlePick(NamedTuple):
    day: date
    target: int | None
    rank: Rank | None
    first_target: int | None
    """With ``first_rank``, the first ask of this try, once it has been made."""
    first_rank: Rank | None


class MaidButton(NamedTuple):
    """It takes a card or pushes one up. The hand beside it is the one after that many moves."""

    table: int
    moves: int


class TakeButton(NamedTuple):
    """The rest of what a ``MaidButton`` says, if it takes a card."""

    table: int
    move: int
    position: int


Control = TableButton | TournamentButton | Pick | ReviewButton | PuzzlePick | MaidButton


@lru_cache(maxsize=4096)
def read(custom_id: str | None) -> Control | None:
    """``None`` for a kind that no check looks into, and for an id with unreadable fields."""
    try:
        return _read((custom_id or "").split(":"))
    except ValueError:
        return None


def read_take(custom_id: str | None) -> TakeButton | None:
    match (custom_id or "").split(":"):
        case ["gf", "maid-take", table, _, move, position]:
            return TakeButton(int(table), int(move), int(position))
    return None


def _read(fields: list[str]) -> Control | None:
    match fields:
        case ["gf", "table", action, table, *rest]:
            return TableButton(action, int(table), int(rest[0]) if rest else 0)
        case ["gf", "tournament", action, tournament, *_]:
            return TournamentButton(action, int(tournament))
        case ["gf", "pick", table, deal, move, seat, row, target, rank, suit, *rest]:
            chosen = _seat(target), _rank(rank), Suit(int(suit)) if suit else None
            return Pick(int(table), int(deal), int(move), int(seat), row, *chosen, rest == ["True"])
        case ["gf", "review", table, deal, move, step, *_]:
            return ReviewButton(int(table), int(deal), int(move), step)
        case ["gf", "solve", day, _, _, target, rank, first_target, first_rank, *_]:
            first = _seat(first_target), _rank(first_rank)
            return PuzzlePick(date.fromisoformat(day), _seat(target), _rank(rank), *first)
        case ["gf", "maid-take", table, _, moves, *_] | ["gf", "maid-tease", table, moves, *_]:
            return MaidButton(int(table), int(moves))
    return None


def _seat(field: str) -> int | None:
    return int(field) if field else None


def _rank(field: str) -> Rank | None:
    return Rank(int(field)) if field else None
