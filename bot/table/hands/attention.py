"""What a player's taps show of whether they are watching the game."""

from dataclasses import dataclass

from bot.table.steps import plans, turn_clock
from storage.model import Seat, TableState, TableView

AWAY_AFTER = 5 * 60
"""Seconds without a tap after which a player is taken not to be looking."""
GRACE = 20
"""Seconds that a player who may be looking is given, or a third of the turn if that is less."""
QUICKER_THAN_A_CALL = 5
"""Seconds. Nobody who has to be fetched by a ping taps this soon after their turn begins."""


@dataclass(slots=True)
class Attention:
    tapped_at: float = 0
    seen_version: int = 0
    """The table's version at the player's latest tap, or in the answer to it."""
    needed_a_call: bool = False
    """It holds from turn to turn, until they tap with no call to bring them."""

    def tap(self, table: TableState, seat: int | None, at: float) -> None:
        quiet_for = at - self.tapped_at
        if seat not in table.waiting_for or plans.due(table):
            # Taps that follow closely on their turn are the same visit, and show nothing.
            self.needed_a_call &= quiet_for <= GRACE
        elif not self.has_seen_the_turn(table):
            called_at_once = self.needed_a_call or quiet_for > AWAY_AFTER
            waited = at - turn_clock.of(table).started_at
            self.needed_a_call = waited >= (QUICKER_THAN_A_CALL if called_at_once else grace(table))
            # Computers are too quick to leave time for looking away.
            self.needed_a_call &= table.has_rivals or quiet_for > GRACE
        self.tapped_at, self.seen_version = max(self.tapped_at, at), table.version

    def has_seen_the_turn(self, table: TableState) -> bool:
        return self.seen_version >= table.ping_version

    def needs_calls(self, seat: Seat) -> bool:
        """A turn that ran out was a call unanswered."""
        return self.needed_a_call or seat.timeouts > 0

    def is_looking(self, seat: Seat, now: float) -> bool:
        """Someone who has to be called to their turns looks away soon after each tap."""
        return now - self.tapped_at <= (GRACE if self.needs_calls(seat) else AWAY_AFTER)


def grace(table: TableState | TableView) -> float:
    limit = turn_clock.of(table).limit
    return GRACE if limit is None else min(GRACE, limit / 3)
