"""The steps of a puzzle's reasoning: the coach's clues, and what follows from them."""

from dataclasses import dataclass

from engine.cards import Rank
from engine.coach.clues import Holds, Lacks


@dataclass(frozen=True, slots=True)
class OnlyPlaceLeft:
    """The pile is gone and nobody else can have a {rank}, so {seat} holds the other {holds}."""

    seat: int
    rank: Rank
    holds: int


@dataclass(frozen=True, slots=True)
class MakesBook:
    """You hold {held} of {rank}, so asking {seats} for the other {count} makes the book."""

    seats: tuple[int, ...]
    rank: Rank
    held: int
    count: int


Step = Holds | Lacks | OnlyPlaceLeft | MakesBook
