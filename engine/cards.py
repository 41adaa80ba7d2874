"""The 52 cards."""

from enum import IntEnum
from typing import NamedTuple

_RANK_SYMBOLS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SUIT_SYMBOLS = "♠♥♦♣"


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def symbol(self) -> str:
        return _RANK_SYMBOLS[self - 1]


class Suit(IntEnum):
    SPADES = 1
    HEARTS = 2
    DIAMONDS = 3
    CLUBS = 4

    @property
    def symbol(self) -> str:
        return _SUIT_SYMBOLS[self - 1]


class Card(NamedTuple):
    """One card. Cards sort by rank, then by suit."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.symbol


DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)

_BY_TEXT = {str(card): card for card in DECK}


def read_cards(text: str) -> tuple[Card, ...]:
    """Read cards written as ``"7♠ 10♥ K♦"``. An unknown card raises ``KeyError``."""
    return tuple(_BY_TEXT[word] for word in text.split())
