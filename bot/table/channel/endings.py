"""Who has to be told that a game has ended."""

from collections.abc import Mapping

from bot.runtime.clock import time_of
from bot.table.hands.attention import AWAY_AFTER
from bot.table.steps.lifecycle import has_a_result
from storage.model import Call, Happening, TableState, TableView


def is_untold(table: TableState | TableView, last: Call) -> bool:
    """Whether the table has come to a result since its last call."""
    if not has_a_result(table):
        return False
    return table.ping_version > last.version and table.ping_version >= table.deals[-1].latest


def missed_by(table: TableState, looking: Mapping[int, bool]) -> list[int]:
    """The seats of those who played to the end and did not see it.

    ``looking`` is what their sessions showed, by user id. A restart leaves only the record.
    """
    players = table.players_of(table.deals[-1])
    return [
        index
        for index, seat in enumerate(table.seats)
        if not seat.vacant and seat.user_id == players[index].user_id
        if not looking.get(seat.user_id or 0, _acted_lately(table, index))
    ]


def _acted_lately(table: TableState, seat: int) -> bool:
    """A planned move counts from when it was planned, since that is the tap which it records."""
    if any(note.what is Happening.ENDED and note.seat == seat for note in table.notes):
        return True
    taps = (move.interaction_id for move in table.deals[-1].moves if move.seat == seat)
    return any(table.updated_at - time_of(tap) <= AWAY_AFTER for tap in taps if tap)
