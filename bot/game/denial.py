"""Why a table says no."""

from enum import StrEnum, auto

from engine import Ask, Reason
from storage.records import Game, sight


class Cause(StrEnum):
    NO_TABLE = auto()
    TABLE_CLOSED = auto()
    TABLE_EXISTS = auto()
    TABLE_FULL = auto()
    ALREADY_SEATED = auto()
    ALREADY_DEALT = auto()
    NOT_DEALT = auto()
    NOT_SEATED = auto()
    BARRED = auto()
    AWAY = auto()
    ALREADY_LEFT = auto()
    ALREADY_HERE = auto()
    PAUSED = auto()
    STALE = auto()
    NOT_YOUR_BUTTON = auto()
    SEAT_TAKEN = auto()
    HOST_ONLY = auto()
    HOST_OR_MODERATOR_ONLY = auto()
    KICKED_SELF = auto()
    NOT_AT_TABLE = auto()
    NO_COMPUTER = auto()
    STILL_IN_PLAY = auto()


class Denied(Exception):
    """An action that cannot be taken. Nothing has changed. It carries only public facts."""

    def __init__(
        self, cause: Cause | Reason, game: Game | None = None, ask: Ask | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.table = sight(game) if game else None
        self.ask = ask


def require_open(game: Game) -> None:
    if game.closed:
        raise Denied(Cause.TABLE_CLOSED, game)


def require_lobby(game: Game) -> None:
    require_open(game)
    if not game.in_lobby:
        raise Denied(Cause.ALREADY_DEALT, game)


def require_seat(game: Game, user_id: int) -> int:
    if user_id in game.barred:
        raise Denied(Cause.BARRED, game)
    seat = game.seat_of(user_id)
    if seat is None:
        raise Denied(Cause.NOT_SEATED, game)
    return seat


def require_player(game: Game, user_id: int) -> int:
    """The seat of someone who can act at the table right now."""
    require_open(game)
    seat = require_seat(game, user_id)
    if not game.seats[seat].present:
        raise Denied(Cause.AWAY, game)
    if game.pause:
        raise Denied(Cause.PAUSED, game)
    return seat
