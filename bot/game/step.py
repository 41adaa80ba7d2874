"""What every step is given, and the small edits that steps share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from storage.records import Game, Happening, Note, Seat


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    moderator: bool = False


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    rng: Random


Step = Callable[[Game, Moment], Game]


def with_seat(game: Game, index: int, seat: Seat) -> Game:
    return replace(game, seats=(*game.seats[:index], seat, *game.seats[index + 1 :]))


def noted(game: Game, what: Happening, seat: int) -> Game:
    """Add a line to the story. Outside a deal there is no need, since the seats are on show."""
    if game.turn is None:
        return game
    return replace(game, notes=(*game.notes, Note(game.version, what, seat)))
