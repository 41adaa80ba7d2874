"""A tournament's buttons and menus."""

from collections.abc import Hashable
from enum import StrEnum, auto

from bot.ui import Control, Number
from bot.ui.controls import BETWEEN_SWITCHES


class TournamentAction(StrEnum):
    JOIN = auto()
    LEAVE = auto()
    START = auto()
    NEXT_ROUND = auto()
    MINE = auto()
    STANDINGS = auto()
    SCORING = auto()
    RESUME = auto()
    MANAGE = auto()
    ASK_TO_END = auto()
    END = auto()
    ASK_TO_END_TABLE = auto()
    END_TABLE = auto()
    KEEP = auto()
    CHECK_IN = auto()
    TAKE_SEAT = auto()
    OWN_TABLE = auto()
    ALL_AT_ONCE = auto()
    TAKE_TURNS = auto()
    RULES = auto()
    SET_TIME = auto()
    STOP_REPEATING = auto()


class TournamentButton(Control, code="tournament"):
    action: TournamentAction
    tournament: Number
    argument: Number = 0
    """The round that ``NEXT_ROUND`` follows, or the id of the table for ``END_TABLE``."""

    @property
    def group(self) -> Hashable:
        return self.action


class TournamentSetting(Control, code="tournament-set", repeat_after=BETWEEN_SWITCHES):
    """A menu's value comes with the interaction."""

    tournament: Number
    name: str
    value: str | None = None


class NewTime(Control, code="tournament-time"):
    """The form in which a host types it."""

    tournament: Number
