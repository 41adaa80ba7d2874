"""Where every card lies and how it got there. It moves cards and decides nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, TypeVar

from engine.ask import Ask
from engine.cards import Card, Rank
from engine.events import Booked, Caught, Dealt, Drew, Event, Gave, Missed, Received, Refilled

T = TypeVar("T")
Hand = tuple[Card, ...]

# Deals repeat the same few of these events, so thousands of open ones can share them.
_gave, _received = lru_cache(2048)(Gave), lru_cache(2048)(Received)
_caught, _missed, _drew = (lru_cache(2048)(Caught), lru_cache(2048)(Missed), lru_cache(512)(Drew))


@dataclass(frozen=True, slots=True, repr=False)  # No repr, so that no log can print a hand.
class Layout:
    """Hands are in order of arrival, oldest first. The pile is top first."""

    hands: tuple[Hand, ...]
    pile: tuple[Card, ...]
    books: tuple[tuple[Rank, ...], ...]
    laid: frozenset[Card]
    events: tuple[Event, ...]

    @classmethod
    def deal(cls, deck: Sequence[Card], count: int, players: int, dealer: int) -> Self:
        """Deal ``count`` cards one at a time, starting left of the dealer."""
        hands = tuple(
            tuple(deck[(seat - dealer - 1) % players : count : players]) for seat in range(players)
        )
        events: tuple[Event, ...] = (
            Dealt(dealer, tuple(map(len, hands))),
            *(Received(seat, hand) for seat, hand in enumerate(hands)),
        )
        return cls(hands, tuple(deck[count:]), ((),) * players, frozenset(), events)

    def tell(self, *events: Event) -> Self:
        return replace(self, events=self.events + events)

    def miss(self, ask: Ask) -> Self:
        return self.tell(_missed(ask))

    def hand_over(self, ask: Ask, cards: Hand) -> Self:
        hands = _with(self.hands, ask.target, _without(self.hands[ask.target], cards))
        hands = _with(hands, ask.seat, hands[ask.seat] + cards)
        events = _caught(ask, len(cards)), _gave(ask.target, cards), _received(ask.seat, cards)
        return replace(self, hands=hands, events=self.events + events)

    def draw(self, seat: int, *, shown: bool) -> Self:
        return self._take(seat, 1, _drew(seat, self.pile[0] if shown else None))

    def refill(self, seat: int, most: int) -> Self:
        count = min(most, len(self.pile))
        return self._take(seat, count, Refilled(seat, count))

    def lay_books(self, seat: int, size: int) -> Self:
        """Lay down every complete book. Of three of a kind, the two oldest make the pair."""
        hand = self.hands[seat]
        ranks = [card.rank for card in hand]
        # The lowest rank goes first: the order of a hand is as secret as its cards.
        rank = min((rank for rank in ranks if ranks.count(rank) >= size), default=None)
        if rank is None:
            return self
        book = tuple(sorted([card for card in hand if card.rank == rank][:size]))
        return replace(
            self,
            hands=_with(self.hands, seat, _without(hand, book)),
            books=_with(self.books, seat, (*self.books[seat], rank)),
            laid=self.laid.union(book),
            events=(*self.events, Booked(seat, book)),
        ).lay_books(seat, size)

    def is_out(self, seat: int) -> bool:
        return not self.hands[seat] and not self.pile

    def _take(self, seat: int, count: int, event: Event) -> Self:
        cards = self.pile[:count]
        return replace(
            self,
            hands=_with(self.hands, seat, self.hands[seat] + cards),
            pile=self.pile[count:],
            events=(*self.events, event, _received(seat, cards)),
        )


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(hand: Hand, cards: Hand) -> Hand:
    return tuple(card for card in hand if card not in cards)
