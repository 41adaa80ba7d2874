"""Go Fish's own buttons and menus."""

from typing import Annotated, ClassVar

from pydantic import Field

from bot.table.steps.choices import LONGEST_MATCH
from bot.ui import Control, Number
from engine import Preset, Rank, Suit
from storage.model import MOST_SEATS


class Pick(Control, code="pick", repeat_after=0):
    """A tap on the hand, with all that has been chosen so far. It is good for one move.

    The record guards it against a double tap: see ``follows_an_ask``.
    """

    is_move: ClassVar[bool] = True

    table: Number
    deal: Number
    move: Number
    seat: Number
    tag: str
    """Keeps apart the ids of buttons that stand for the same choice."""
    target: Number | None = None
    rank: Rank | None = None
    suit: Suit | None = None
    ahead: bool = False
    """Whether it is on a waiting hand, where it plans, and is good for the whole deal."""


class ClearPlans(Control, code="clear"):
    table: Number
    deal: Number


class AtOnce(Control, code="at-once"):
    """The lobby's switch between taking turns and playing all at once."""

    table: Number
    on: bool


class NewThread(Control, code="thread"):
    """The options of ``/gofish start``."""

    preset: Preset | None = None
    play_to: Annotated[int, Field(ge=1, le=LONGEST_MATCH)] | None = None
    turn_time: Number | None = None
    computers: Annotated[int, Field(ge=0, lt=MOST_SEATS)] = 0
    invite: Number | None = None


class RulesMenu(Control, code="rules"):
    table: Number | None = None


class Details(Control, code="details"):
    """What a result leaves out."""

    table: Number
    deal: Number
