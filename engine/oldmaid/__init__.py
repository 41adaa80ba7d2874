"""Old Maid as immutable values: no I/O, no clock and no global randomness."""

from engine.oldmaid.deal import DECK, Deal, check_players
from engine.oldmaid.view import Pair, Take, Took, View

__all__ = ["DECK", "Deal", "Pair", "Take", "Took", "View", "check_players"]
