"""Old Maid's own buttons. None of them names a card."""

from typing import Annotated, ClassVar

from pydantic import Field

from bot.ui import Control, Number
from bot.ui.controls import BETWEEN_SWITCHES
from storage.model import MOST_SEATS


class TakeCard(Control, code="maid-take"):
    """A face-down card. It is good for one move, whatever is pushed up meanwhile."""

    is_move: ClassVar[bool] = True

    table: Number
    deal: Number
    move: Number
    position: Number


class Tease(Control, code="maid-tease", repeat_after=BETWEEN_SWITCHES):
    """One of the player's own cards. It is good until their hand changes."""

    table: Number
    hand_changed_at: Number
    position: Number
    up: bool


class OpenTable(Control, code="maid-open"):
    """The options of ``/oldmaid``."""

    computers: Annotated[int, Field(ge=0, lt=MOST_SEATS)] = 0
    turn_time: Number | None = None
    invite: Number | None = None
    in_thread: bool = False


class Offer(Control, code="maid"):
    """The rules, with the ways to start a game."""


class BoardPage(Control, code="maid-board", repeat_after=0):
    alone: bool = False
    """Whether it is the board of games against computers alone."""
    all_time: bool = False
    page: Number = 1
    tag: str = ""
