"""The buttons and menus of the leaderboards and stats."""

from enum import StrEnum, auto

from bot.ui import Control, Number
from storage.model import Board, Order


class Period(StrEnum):
    SEASON = auto()
    MONTH = auto()
    WEEK = auto()
    ALL = auto()


class BoardAdminStep(StrEnum):
    SHOW = auto()
    TAKE_OFF = auto()
    PUT_BACK = auto()


class BoardPage(Control, code="board", repeat_after=0):
    board: Board = Board.STANDARD
    page: Number = 1
    tag: str = ""
    order: Order = Order.BOOKS
    period: Period = Period.SEASON
    season: Number | None = None
    """``None`` is the current one."""


class NightsPage(Control, code="nights", repeat_after=0):
    champions: bool = False
    page: Number = 1
    tag: str = ""
    period: Period = Period.SEASON
    season: Number | None = None
    """``None`` is the current one."""


class BoardAdmin(Control, code="listing"):
    step: BoardAdminStep
    page: Number = 1


class StatsPage(Control, code="stats"):
    user: Number
    board: Board
    tag: str = ""
