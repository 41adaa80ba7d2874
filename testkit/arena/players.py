"""Everyone who can sit at an arena table: the three levels, two coaches and three yardsticks."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

from engine import Ask, View
from engine.coach import advise
from engine.computer import easy, expert, regular
from engine.knowledge import Knowledge

Style = Callable[[View, Knowledge], list[Ask]]
"""The asks that a player likes best. They play any one of them."""


class Player(StrEnum):
    EASY = auto()
    REGULAR = auto()
    EXPERT = auto()
    COACH = auto()
    SECRECY_COACH = auto()
    RANDOM = auto()
    FORGETFUL = auto()
    BEGINNER = auto()

    @property
    def style(self) -> Style:
        return _STYLES[self]


def _suggested_ask(view: View, _: Knowledge, *, secrecy: bool) -> list[Ask]:
    return [advise(view, secrecy=secrecy).suggestion]


def _any_ask(view: View, _: Knowledge) -> list[Ask]:
    return list(view.legal_asks())


_STYLES: dict[Player, Style] = {
    Player.EASY: easy.best_asks,
    Player.REGULAR: regular.best_asks,
    Player.EXPERT: expert.best_asks,
    Player.COACH: partial(_suggested_ask, secrecy=False),
    Player.SECRECY_COACH: partial(_suggested_ask, secrecy=True),
    Player.RANDOM: _any_ask,
    Player.FORGETFUL: partial(easy.remembering, catches=6, misses=6),
    Player.BEGINNER: partial(easy.remembering, catches=3, misses=3),
}
