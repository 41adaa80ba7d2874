"""What is certain: the ledger, one's own hand, and counting."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from engine.ask import Ask
from engine.cards import Card, Rank, Suit
from engine.knowledge.ledger import RANKS, Ledger, SeenHand, card_of
from engine.rules import Ending
from engine.view import View


@dataclass(slots=True)
class Span:
    """How many cards of one rank a place may hold."""

    least: int
    most: int


class Knowledge:
    """What ``seat`` can prove as the ledger stands; with no seat, what everyone can.

    A *place* is a seat or the pile, which is numbered after the last seat. Everything stated is
    true however the others choose to play, though a longer argument may now and then prove more.
    """

    def __init__(self, ledger: Ledger, seat: int | None = None, hand: Sequence[Card] = ()) -> None:
        self.ledger = ledger
        self.seat = seat
        self.hand = hand
        self.pile = len(ledger.hands)
        self.sizes = [*(seen.size for seen in ledger.hands), ledger.pile_size]
        self.spans = [
            *(
                self._own_spans() if place == seat else self._seen_spans(seen)
                for place, seen in enumerate(ledger.hands)
            ),
            {rank: Span(0, cards) for rank, cards in ledger.in_play.items()},
        ]
        self._places: dict[Rank, dict[Card, set[int]]] = {}
        self._count()

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(Ledger.of(view), view.seat, view.hand)

    def at_least(self, place: int, rank: Rank) -> int:
        return self.spans[place][rank].least

    def at_most(self, place: int, rank: Rank) -> int:
        return self.spans[place][rank].most

    def sure_catch(self, ask: Ask, *, after: Collection[int] = ()) -> bool:
        """Whether the ask must catch, even ``after`` these seats have each made an ask.

        All at once, pass ``View.quicker``. Without it, this says only where the cards are now.
        """
        if after and any(self._could_spoil(seat, ask.rank) for seat in after):
            return False
        if card := card_of(ask):
            return self.places(ask.rank).get(card) == {ask.target}
        return self.at_least(ask.target, ask.rank) > 0

    def sure_miss(self, ask: Ask, *, after: Collection[int] = ()) -> bool:
        """Whether the ask cannot catch, even ``after`` these seats have each made an ask."""
        if ask.target in after and self._could_gain(ask.target, ask.rank):
            return False
        if card := card_of(ask):
            return ask.target not in self.places(ask.rank).get(card, ())
        return self.at_most(ask.target, ask.rank) == 0

    def places(self, rank: Rank) -> dict[Card, set[int]]:
        """Where each card of the rank that is still in play could be."""
        if rank not in self._places:
            self._places[rank] = self._locate(rank)
        return self._places[rank]

    def located(self, place: int, rank: Rank) -> list[Card]:
        """The cards of the rank that are certainly in this place."""
        return [card for card, places in self.places(rank).items() if places == {place}]

    def _could_spoil(self, seat: int, rank: Rank) -> bool:
        """Whether one ask by the seat could move cards of the rank, or end the deal early."""
        return self._could_ask_for(seat, rank) or self.ledger.rules.ending != Ending.ALL_BOOKS

    def _could_gain(self, seat: int, rank: Rank) -> bool:
        return self._could_ask_for(seat, rank) or self.at_most(self.pile, rank) > 0

    def _could_ask_for(self, seat: int, rank: Rank) -> bool:
        return self.ledger.rules.ask_any_rank or self.at_most(seat, rank) > 0

    def _own_spans(self) -> dict[Rank, Span]:
        ranks = [card.rank for card in self.hand]
        return {rank: Span(held := ranks.count(rank), held) for rank in RANKS}

    def _seen_spans(self, seen: SeenHand) -> dict[Rank, Span]:
        short_of_a_book = self.ledger.rules.book_size - 1
        return {
            rank: Span(shown, short_of_a_book if seen.exposure[rank] else shown)
            for rank, shown in seen.shown.items()
        }

    def _count(self) -> None:
        """Narrow the spans until each rank adds up to its cards and each place to its size."""
        by_place = [spans.values() for spans in self.spans]
        by_rank, in_play = list(zip(*by_place, strict=True)), self.ledger.in_play.values()
        _narrow_each(by_rank, in_play)
        while _narrow_each(by_place, self.sizes) and _narrow_each(by_rank, in_play):
            pass

    def _locate(self, rank: Rank) -> dict[Card, set[int]]:
        cards = [card for suit in Suit if (card := Card(rank, suit)) not in self.ledger.laid]
        places = {card: self._first_places(card) for card in cards}
        narrowed = True
        while narrowed:
            narrowed = False
            for place, spans in enumerate(self.spans):
                possible = [where for where in places.values() if place in where]
                doubtful = [where for where in possible if len(where) > 1]
                if doubtful and len(possible) - len(doubtful) == spans[rank].most:
                    for where in doubtful:
                        where.remove(place)
                    narrowed = True
                elif doubtful and len(possible) == spans[rank].least:
                    for where in doubtful:
                        where.intersection_update({place})
                    narrowed = True
        return places

    def _first_places(self, card: Card) -> set[int]:
        if self.seat is not None and card in self.hand:
            return {self.seat}
        places = {self.pile}
        for seat, seen in enumerate(self.ledger.hands):
            if card in seen.named:
                return {seat}
            if seat != self.seat and seen.denied.get(card) != 0:
                places.add(seat)
        return places


def _narrow_each(lines: Iterable[Collection[Span]], totals: Iterable[int]) -> bool:
    return sum(map(_narrow, lines, totals)) > 0


def _narrow(spans: Collection[Span], total: int) -> bool:
    """Narrow spans that must add up to ``total``, and say whether any changed."""
    unplaced = spare = 0
    for span in spans:
        unplaced -= span.least
        spare += span.most
    unplaced, spare = unplaced + total, spare - total
    changed = False
    for span in spans:
        width = span.most - span.least
        if width > unplaced or width > spare:
            span.least, span.most = (
                max(span.least, span.most - spare),
                min(span.most, span.least + unplaced),
            )
            changed = True
    return changed
