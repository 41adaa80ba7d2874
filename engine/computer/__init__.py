"""Computer players. Each sees only its seat's view, and keeps nothing between choices."""

from enum import StrEnum, auto
from random import Random
from typing import assert_never

from engine.ask import Ask
from engine.computer import easy, expert, regular
from engine.knowledge import Knowledge
from engine.refusal import Reason, Refused
from engine.view import View

__all__ = ["Level", "choose"]


class Level(StrEnum):
    EASY = auto()
    REGULAR = auto()
    EXPERT = auto()


def choose(level: Level, view: View, rng: Random) -> Ask:
    """A legal ask for the seat whose view this is. Out of turn, it raises ``Refused``."""
    if not view.my_turn:
        raise Refused(Reason.DEAL_OVER if view.turn is None else Reason.NOT_YOUR_TURN)
    knowledge = Knowledge.of(view)
    match level:
        case Level.EASY:
            return rng.choice(easy.best_asks(view, knowledge))
        case Level.REGULAR:
            return rng.choice(regular.best_asks(view, knowledge))
        case Level.EXPERT:
            return rng.choice(expert.best_asks(view, knowledge))
        case _:
            assert_never(level)
