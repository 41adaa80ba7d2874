"""One deal of any game, as it was played at a table, and its results."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Generic, Protocol, Self, TypeVar

from engine import Reason
from storage.model.memo import Memo
from storage.model.seat import Seat

D_co = TypeVar("D_co", covariant=True)
V_co = TypeVar("V_co", covariant=True)


class AnyDeal(Protocol[V_co]):
    """A deal with its secrets, as far as a table needs to know it."""

    def view(self, seat: int | None) -> V_co: ...


class AnyView(Protocol):
    """A deal as one seat may see it. A spectator has no seat."""

    @property
    def seat(self) -> int | None: ...


@dataclass(frozen=True, slots=True)
class Move:
    """Who moved, and when. What they did is in ``PlayedDeal.actions``."""

    version: int
    seat: int
    by_computer: bool
    interaction_id: int | None = None
    planned_at: int | None = None
    """For a move that was planned or sealed, how many had been made when its player chose it."""


@dataclass(frozen=True, slots=True)
class Plan:
    """A move that is chosen and not yet made: planned out of turn, or sealed in an open round."""

    seat: int
    action: object = field(repr=False)
    interaction_id: int
    planned_at: int
    dropped: Reason | None = None
    """Why it could not be made when its turn came. It is kept until its player has been told."""


class Board(StrEnum):
    STANDARD = auto()
    PAIRS = auto()
    PRACTICE = auto()
    PRACTICE_PAIRS = auto()

    @property
    def practice(self) -> bool:
        return self in (Board.PRACTICE, Board.PRACTICE_PAIRS)


@dataclass(frozen=True, slots=True)
class Change:
    before: int | None
    after: int


@dataclass(frozen=True, slots=True)
class Result:
    """Who held a seat when a deal ended, and what goes to their credit."""

    player: Seat
    board: Board | None
    """``None`` for a deal that is not scored."""
    books: int
    won: bool
    asks: int
    catches: int
    lucky_draws: int
    match_won: bool | None
    """``None`` unless this deal ended a match."""
    forfeited: bool = False
    """Whether the person gave up, or was gone at the end with a computer playing for them."""
    kicked: bool = False
    """Whether someone else took them off the table. That costs them no rating."""
    cut_short: bool = False
    """Whether the deal was scored as it stood when its table closed."""
    rating: Change | None = None
    """The change on the season's board. Saving fills it in, for those who are listed there."""
    place: Change | None = None
    """The change of place on that board, for a deal that is not rated."""

    @property
    def points(self) -> int:
        """What counts towards a match, by the name that suits any game."""
        return self.books

    @property
    def finish(self) -> tuple[bool, bool, int]:
        return finishing_order(self.forfeited, self.won, self.books)

    def is_measured_against(self, other: Self) -> bool:
        """Nobody gains by outlasting someone who was kicked, or by books in an unfinished deal."""
        if other.kicked and self.finish >= other.finish:
            return False
        if not other.board:  # Giving up is a loss to everyone, as it would be if they played on.
            return self.forfeited
        return not self.cut_short or self.finish[:2] != other.finish[:2]


@dataclass(frozen=True)
class PlayedDeal(Generic[D_co]):
    """Once it has been played out, it has a ``score`` and ``results``, with an item for each seat.

    One that was cut short has no score, and has results only if it still counts.
    """

    number: int
    started: int
    deal: D_co
    moves: tuple[Move, ...] = ()
    actions: tuple[object, ...] = ()
    """What each move did, in the game's own type. A view has none, since one may name a card."""
    results: tuple[Result, ...] = ()
    score: tuple[int, ...] = ()
    """Each seat's points towards a match, whoever was playing it."""
    plans: tuple[Plan, ...] = ()
    """Oldest first. A view has only its own seat's."""
    chosen: frozenset[int] = frozenset()
    """The seats that have sealed a move in the open round, which is all that others may know."""
    memo: Memo = field(default_factory=Memo, compare=False, repr=False)

    def plans_of(self, seat: int | None) -> list[Plan]:
        """Those that are still to be made."""
        return [plan for plan in self.plans if plan.seat == seat and not plan.dropped]

    @cached_property
    def latest(self) -> int:
        """The version of the last move."""
        return self.moves[-1].version if self.moves else self.started

    def seen_by(self: "PlayedDeal[AnyDeal[V_co]]", seat: int | None) -> "PlayedDeal[V_co]":
        return PlayedDeal(
            self.number,
            self.started,
            self.deal.view(seat),
            self.moves,
            results=self.results,
            score=self.score,
            plans=tuple(plan for plan in self.plans if plan.seat == seat),
            chosen=self.chosen,
            memo=self.memo.of_seat(seat),
        )

    @cached_property
    def public(self: "PlayedDeal[AnyDeal[V_co]]") -> "PlayedDeal[V_co]":
        return self.seen_by(None)


def finishing_order(forfeited: bool, won: bool, books: int) -> tuple[bool, bool, int]:
    """Higher is better: winners level in first, then by books, and whoever forfeited last.

    Ratings, head-to-head stats and tournament points all go by this.
    """
    return not forfeited, won, 0 if won else books
