"""A round of All at once, worked out from the rule book with plain lists and no engine."""

from collections.abc import Sequence

from engine import Ask, Deal, Ending
from engine.events import Caught, Missed, TooLate


class PlainRound:
    """The cards after the asks and the next round's refills, and how each ask turned out."""

    def __init__(self, deal: Deal, asks: Sequence[Ask]) -> None:
        self.rules, self.pile = deal.rules, list(deal.pile)
        self.hands = [list(hand) for hand in deal.hands]
        self.gained = [[] for _ in deal.hands]
        self.outcomes = []
        for ask in asks:
            self.outcomes.append(self._play(ask))
            if self._is_over():
                return
        for step in range(deal.players):
            seat = (deal.dealer + deal.round + 1 + step) % deal.players
            while self.pile and not self.hands[seat]:
                self._take(seat, self.pile, self.pile[: self.rules.refill])

    def _play(self, ask: Ask) -> type:
        mine, theirs = self.hands[ask.seat], self.hands[ask.target]
        may_ask = any(self.rules.ask_any_rank or card.rank == ask.rank for card in mine)
        in_play = any(map(ask.matches, sum(self.hands, self.pile)))
        caught = list(filter(ask.matches, theirs))
        if may_ask and caught:
            self._take(ask.seat, theirs, caught[:1] if self.rules.hand_over_one else caught)
            return Caught
        self._take(ask.seat, self.pile, self.pile[:1])
        return Missed if may_ask and in_play else TooLate

    def _take(self, seat: int, source: list, cards: list) -> None:
        hand, size = self.hands[seat], self.rules.book_size
        for card in cards:
            source.remove(card)
            self.gained[seat].append(card)
            hand.append(card)
            if [each.rank for each in hand].count(card.rank) == size:
                hand[:] = [each for each in hand if each.rank != card.rank]

    def _is_over(self) -> bool:
        match self.rules.ending:
            case Ending.ALL_BOOKS:
                return not (self.pile or any(self.hands))
            case Ending.EARLY:
                return not (self.pile and all(self.hands))
            case Ending.FIRST_OUT:
                return not all(self.hands)
