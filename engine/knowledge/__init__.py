"""What a player can work out from their view alone. The computers and the coach share it."""

from engine.knowledge.certainty import Knowledge
from engine.knowledge.ledger import Ledger
from engine.knowledge.odds import Odds

__all__ = ["Knowledge", "Ledger", "Odds"]
