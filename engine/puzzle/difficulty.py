"""How hard a puzzle is."""

from collections.abc import Sequence
from datetime import date
from enum import IntEnum
from typing import Self

from engine.coach.clues import Asked, Clues
from engine.puzzle.position import Position
from engine.puzzle.steps import MakesBook, OnlyPlaceLeft, Step


class Difficulty(IntEnum):
    """One for each day of the week, from Monday."""

    ASKED = 1
    """You hold three, and someone has asked for the fourth."""
    GATHERED = 2
    """One player has been seen to gather all the cards that you lack."""
    MOVED = 3
    """The cards have changed hands: someone who asked for them has since lost them."""
    TWO_ASKS = 4
    """Two players have each asked for the rank, and you need both."""
    TWO_ASKS_GATHERED = 5
    """Two players hold the rank, and you must count what one of them has gathered."""
    RULED_OUT = 6
    """The pile is gone and the holder never asked for the rank: rule out everyone else."""
    CROWDED = 7
    """As on Friday, but among at least two sure catches that lead to no sure book."""

    @classmethod
    def on(cls, day: date) -> Self:
        return cls(day.isoweekday())

    @property
    def asks_shown(self) -> int:
        return 4 if self <= Difficulty.GATHERED else 6

    @property
    def pile_gone(self) -> bool:
        return self is Difficulty.RULED_OUT


def grade(
    position: Position, clues: Clues, steps: Sequence[Step], book: MakesBook
) -> Difficulty | None:
    """The difficulty of the reasoning whose last step is ``book``, if it suits any day."""
    kinds = {type(step) for step in steps}
    askers = {ask.seat for ask in position.asks if ask.rank == book.rank} - {position.seat}
    if OnlyPlaceLeft in kinds:
        return None if book.seats[0] in askers else Difficulty.RULED_OUT

    only_asked = kinds == {Asked, MakesBook}
    if askers == set(book.seats) and len(askers) == 1:
        return Difficulty.ASKED if only_asked else Difficulty.GATHERED

    spare_catches = sum(
        rank != book.rank and position.holding(rank) > 0
        for seat in position.opponents
        for rank in clues.holds[seat]
    )
    if not spare_catches or len(book.seats) > 2:
        return None
    if len(book.seats) == 1:
        return Difficulty.MOVED
    if only_asked:
        return Difficulty.TWO_ASKS
    return Difficulty.TWO_ASKS_GATHERED if spare_catches == 1 else Difficulty.CROWDED
