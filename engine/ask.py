"""The game's one move."""

from dataclasses import dataclass

from engine.cards import Card, Rank, Suit


@dataclass(frozen=True, slots=True)
class Ask:
    """``seat`` asks ``target`` for a rank or, in exact-card play, for one card."""

    seat: int
    target: int
    rank: Rank
    suit: Suit | None = None

    def matches(self, card: Card) -> bool:
        return card.rank == self.rank and self.suit in (None, card.suit)
