"""Why an action at a table is refused."""

from enum import StrEnum, auto

from bot.wording import Refusal
from engine.refusal import Reason
from storage.model import TableState, view_of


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
    TOO_MANY_PLANS = auto()
    NOT_YOUR_BUTTON = auto()
    SEAT_TAKEN = auto()
    HOST_ONLY = auto()
    HOST_OR_MODERATOR_ONLY = auto()
    HOST_IDLE = auto()
    HOST_ACTIVE = auto()
    KICKED_SELF = auto()
    NOT_AT_TABLE = auto()
    NO_COMPUTER = auto()
    TOURNAMENT_HOST_ONLY = auto()
    OTHER_GAME = auto()


class TableRefusal(Refusal):
    """Its line may name people at the table, of which it carries only what is public."""

    def __init__(self, cause: Cause | Reason, table: TableState | None = None) -> None:
        super().__init__(f"refused-{cause}")
        self.cause = cause
        self.table = view_of(table) if table else None


class TableExists(TableRefusal):
    def __init__(self, table: TableState) -> None:
        super().__init__(Cause.TABLE_EXISTS, table)
        self.existing = view_of(table)


def require_game(table: TableState, name: str) -> None:
    """One game's command may be typed at another's table."""
    if table.game.name != name:
        raise TableRefusal(Cause.OTHER_GAME, table)


def require_open(table: TableState) -> None:
    if table.closed:
        raise TableRefusal(Cause.TABLE_CLOSED, table)


def require_lobby(table: TableState) -> None:
    require_open(table)
    if not table.in_lobby:
        raise TableRefusal(Cause.ALREADY_DEALT, table)


def require_seat(table: TableState, user_id: int) -> int:
    if table.bars(user_id):
        raise TableRefusal(Cause.BARRED, table)
    seat = table.seat_of(user_id)
    if seat is None:
        raise TableRefusal(Cause.NOT_SEATED, table)
    return seat


def require_player(table: TableState, user_id: int) -> int:
    """The seat of someone who can act at the table right now."""
    require_open(table)
    seat = require_seat(table, user_id)
    if not table.seats[seat].present:
        raise TableRefusal(Cause.AWAY, table)
    if table.pause:
        raise TableRefusal(Cause.PAUSED, table)
    return seat
