"""The buttons and menus of practice, reviews and the puzzle."""

from datetime import date
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from bot.ui.controls import DOUBLE_TAP, Control, Number
from engine import Preset, Rank
from engine.computer import Level
from storage.model import MOST_SEATS


class NewPractice(Control, code="practice"):
    level: Level
    preset: Preset
    replaces: Number | None = None
    computers: Annotated[int, Field(ge=1, lt=MOST_SEATS)] = 2


class SkipTips(Control, code="skip-tips"):
    table: Number


class Replay(Control, code="replay"):
    table: Number
    deal: Number
    move: Number
    replaces: Number | None = None
    """The practice game that the person has agreed to drop."""


class Review(Control, code="review", repeat_after=0):
    table: Number
    deal: Number
    move: Number = 0
    tag: str = ""
    """It is empty on the button that opens a review."""


class ReviewMenu(Control, code="reviews"):
    pass


class PuzzlePage(Control, code="puzzle"):
    day: date | None = None
    """The day of the result to share, or of the daily post. The page is always today's."""
    tag: str = ""


class DailyStep(StrEnum):
    SHOW = auto()
    CHOOSE = auto()
    OFF = auto()


class DailySetting(Control, code="daily"):
    step: DailyStep


class PuzzlePick(Control, code="solve"):
    """A tap on a puzzle, with this try's first ask and what has been chosen of the next."""

    day: date
    misses: Number
    tag: str = ""
    target: Number | None = None
    rank: Rank | None = None
    first_target: Number | None = None
    first_rank: Rank | None = None

    @property
    def repeat_after(self) -> float:
        return 0 if None in (self.target, self.rank) else DOUBLE_TAP
