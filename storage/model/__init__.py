"""What is stored, as frozen values. There is no SQL here."""

from storage.model.deal import (
    AnyDeal,
    AnyView,
    Board,
    Change,
    Move,
    Plan,
    PlayedDeal,
    Result,
    finishing_order,
)
from storage.model.game import AnyGame, Columns, GameRules
from storage.model.location import Location
from storage.model.options import Options
from storage.model.person import Calls, Person, Preferences
from storage.model.post import Call, Post
from storage.model.puzzle import Progress
from storage.model.scores import (
    DEALS_FOR_AN_AVERAGE,
    FinishedDeal,
    Member,
    Order,
    Page,
    Record,
    Standing,
    Stats,
)
from storage.model.seat import MOST_SEATS, Presence, Seat
from storage.model.server import DEFAULT_TURN_TIME, Server
from storage.model.table import (
    Closure,
    Happening,
    Note,
    Pause,
    Table,
    TableState,
    TableView,
    ban_code,
    table_ban,
    view_of,
)
from storage.model.tournament import (
    Entrant,
    Heat,
    Phase,
    Schedule,
    Score,
    Status,
    Tournament,
    TournamentPost,
)

__all__ = [
    "DEALS_FOR_AN_AVERAGE",
    "DEFAULT_TURN_TIME",
    "MOST_SEATS",
    "AnyDeal",
    "AnyGame",
    "AnyView",
    "Board",
    "Call",
    "Calls",
    "Change",
    "Closure",
    "Columns",
    "Entrant",
    "FinishedDeal",
    "GameRules",
    "Happening",
    "Heat",
    "Location",
    "Member",
    "Move",
    "Note",
    "Options",
    "Order",
    "Page",
    "Pause",
    "Person",
    "Phase",
    "Plan",
    "PlayedDeal",
    "Post",
    "Preferences",
    "Presence",
    "Progress",
    "Record",
    "Result",
    "Schedule",
    "Score",
    "Seat",
    "Server",
    "Standing",
    "Stats",
    "Status",
    "Table",
    "TableState",
    "TableView",
    "Tournament",
    "TournamentPost",
    "ban_code",
    "finishing_order",
    "table_ban",
    "view_of",
]
