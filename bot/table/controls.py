"""The buttons and menus of a table, whatever its game."""

from collections.abc import Hashable
from enum import StrEnum, auto

from bot.ui.controls import BETWEEN_SWITCHES, DOUBLE_TAP, Control, Number


class Action(StrEnum):
    """What a button of a table is for. A game or a feature may be the one to handle it."""

    JOIN = auto()
    LEAVE = auto()
    DEAL = auto()
    HOUSE_RULES = auto()
    COMPUTERS = auto()
    OPTIONS = auto()
    HAND = auto()
    RULES = auto()
    BACK = auto()
    NEXT_DEAL = auto()
    TAKE_OVER = auto()
    REMATCH = auto()
    END = auto()
    KEEP = auto()
    GIVE_UP = auto()
    MORE = auto()
    CLAIM_HOST = auto()
    MENU = auto()
    QUIT = auto()
    ASK_TO_END = auto()
    KICK = auto()
    REPOST = "bring_down"
    WAIT = auto()
    STOP_WAITING = auto()
    STANDINGS = auto()
    SECOND_TABLE = auto()


class TableButton(Control, code="table"):
    action: Action
    table: Number
    version: Number = 0
    """On a public message, how far it tells the story. A lost post is recognised by it."""
    argument: Number = 0
    """For NEXT_DEAL, the deal just played; for TAKE_OVER, the seat; for MORE, the page; for MENU,
    the version at which the message's story starts; for KICK, the person; for END, how much its
    question said was at stake; for KEEP, 1 if it declines a kick."""

    @property
    def group(self) -> Hashable:
        return self.action

    @property
    def repeat_after(self) -> float:
        return 0 if self.action is Action.MORE else DOUBLE_TAP


class Setting(Control, code="set", repeat_after=BETWEEN_SWITCHES):
    """A change to a lobby or, with no table, to the server's defaults. A menu sends its value."""

    table: Number | None
    name: str
    value: str | None = None
