"""Words that follow a table's rules and deck: pairs or books, sevens or Crabs."""

from collections.abc import Iterable
from functools import lru_cache

from bot.wording.catalogue import Value, Words
from engine import Ask, Card, Rank, Suit
from storage.model import Options

AS_TEXT = "\N{VARIATION SELECTOR-15}"
"""Keeps a suit from being drawn as an emoji. Black ones vanish on a dark theme."""
CREATURES = "🦀🐙🐋🐬🦈🐢🦭🦞🦑🪼🐡🦦🦐"
"""The picture deck's, by rank."""


class Voice:
    """Like ``Words``, but every line is also given ``$unit``, ``$deck`` and ``$asking``."""

    def __init__(self, words: Words, options: Options) -> None:
        self.words = words
        self.options = options
        self.letters = _letters(words)
        """A, 2, 3 and so on, for the standard deck."""
        self._rank, self._suit = ("family", "member") if options.families else ("rank", "suit")
        exact = options.rules.exact_card
        self.deck = "cards" if not options.families else "families" if exact else "creatures"
        self._context = {
            "unit": "pair" if options.rules.pairs else "family" if options.families else "book",
            "deck": self.deck,
            "asking": "card" if exact else "rank",
        }

    def __call__(self, key: str, /, **values: Value) -> str:
        return self.words(key, **self._context, **values)

    def addressing(self, people: int, key: str, /, **values: Value) -> str:
        """Many languages have another "you" for more than one person."""
        several = f"{key}.several"
        return self(several if people > 1 and self.words.has(several) else key, **values)

    def rank(self, rank: Rank) -> str:
        """seven, Crab"""
        return self.words(f"{self._rank}-{rank:d}")

    def one(self, rank: Rank) -> str:
        """a seven, a Crab"""
        return self.words(f"{self._rank}-{rank:d}.one")

    def many(self, rank: Rank) -> str:
        """sevens, Crabs"""
        return self.words(f"{self._rank}-{rank:d}.many")

    def some(self, rank: Rank, count: int) -> str:
        """a seven, two sevens, 🦀🦀"""
        if picture := self.picture(rank):
            return picture * count
        return self("some-cards", count=count, one=self.one(rank), ranks=self.many(rank))

    def kind(self, rank: Rank) -> str:
        """sevens, or 🦀"""
        return self.picture(rank) or self.many(rank)

    def short(self, rank: Rank) -> str:
        """7, Crab"""
        return self.rank(rank) if self.options.families else self.letters[rank - 1]

    def picture(self, rank: Rank) -> str | None:
        """An emoji, where the picture alone says what to ask for."""
        return CREATURES[rank - 1] if self.deck == "creatures" else None

    def suit(self, suit: Suit) -> str:
        """hearts, Mama"""
        return self.words(f"{self._suit}-{suit:d}")

    def card(self, card: Card) -> str:
        """7♥, Mama Crab, or 🦀 where it does not matter which"""
        if picture := self.picture(card.rank):
            return picture
        if not self.options.families:
            return f"{self.short(card.rank)}{card.suit.symbol}{AS_TEXT}"
        return self.words("family-card", member=self.suit(card.suit), family=self.rank(card.rank))

    def cards(self, cards: Iterable[Card]) -> str:
        join = self.words.series if self.deck == "families" else " ".join
        return join(map(self.card, sorted(cards)))

    def wanted(self, ask: Ask) -> str:
        """What an ask is for: sevens, or 7♥."""
        return self.kind(ask.rank) if ask.suit is None else self.card(Card(ask.rank, ask.suit))

    def books(self, count: int) -> str:
        """2 books, 1 pair, 3 families"""
        return self("count-books", count=count)

    def listed(self, items: Iterable[str]) -> str:
        """Ada, Bram and Cleo"""
        return self.words.listed(items)


@lru_cache(64)
def _letters(words: Words) -> tuple[str, ...]:
    return tuple(words(f"rank-{rank:d}.letter") for rank in Rank)


def time_ago(time: float) -> str:
    """Discord shows it as "3 days ago". Phones never redraw that, so it suits no deadline."""
    return f"<t:{round(time)}:R>"


def clock_time(time: float, *, far_off: bool = False) -> str:
    """Discord shows it in each reader's own time zone, with the date if it is ``far_off``."""
    return f"<t:{int(time)}:{'f' if far_off else 't'}>"


def exact_time(time: float) -> str:
    """Discord shows it to the second, in each reader's own time zone."""
    return f"<t:{int(time)}:T>"


def deadline_time(voice: Voice, time: float) -> str:
    """To the second for a short turn, and with the date for a long one."""
    turn_time = voice.options.turn_time or 0
    return exact_time(time) if turn_time < 120 else clock_time(time, far_off=turn_time > 3600)
