"""Go Fish as immutable values: no I/O, no clock and no global randomness."""

from engine.ask import Ask
from engine.cards import DECK, Card, Rank, Suit
from engine.deal import Deal
from engine.match import Match
from engine.refusal import Reason, Refused
from engine.rules import Ending, Preset, Rules
from engine.view import View

__all__ = [
    "DECK",
    "Ask",
    "Card",
    "Deal",
    "Ending",
    "Match",
    "Preset",
    "Rank",
    "Reason",
    "Refused",
    "Rules",
    "Suit",
    "View",
]
