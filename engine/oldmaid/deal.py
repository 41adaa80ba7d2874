"""One game of Old Maid, from the dealing to the last queen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import groupby
from typing import Self

from engine import cards
from engine.cards import Card, Rank, Suit
from engine.oldmaid.view import Pair, Take, Took, View
from engine.refusal import Reason, Refused
from engine.seats import going_left, with_cards

DECK = tuple(card for card in cards.DECK if card != Card(Rank.QUEEN, Suit.CLUBS))
PLAYERS = range(2, 7)

Hand = tuple[Card, ...]


def check_players(players: int) -> None:
    if players not in PLAYERS:
        raise Refused(Reason.TABLE_SIZE)


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """It holds every secret, so it has no ``repr`` that a log could pick up."""

    dealer: int
    deck: tuple[Card, ...]
    seed: int
    """It decides the order in which each hand lies face down."""
    hands: tuple[Hand, ...]
    dealt_pairs: tuple[tuple[Pair, ...], ...]
    pushed: tuple[int | None, ...]
    events: tuple[Took, ...] = ()

    @classmethod
    def start(cls, players: int, dealer: int, deck: Sequence[Card], seed: int) -> Self:
        """Deal all the cards, from the dealer's left, and lay down everyone's pairs."""
        check_players(players)
        if dealer not in range(players):
            raise Refused(Reason.NO_SUCH_DEALER)
        if tuple(sorted(deck)) != DECK:
            raise Refused(Reason.NOT_A_DECK)
        order = going_left(dealer + 1, players)
        laid = [_lay_pairs(deck[order.index(seat) :: players]) for seat in range(players)]
        hands = tuple(_shuffled(kept, seed, move=0) for _, kept in laid)
        pairs = tuple(pairs for pairs, _ in laid)
        return cls(dealer, tuple(deck), seed, hands, pairs, pushed=(None,) * players)

    @property
    def turn(self) -> int | None:
        """Play passes left, past those who are safe, until one card remains."""
        sizes = [len(hand) for hand in self.hands]
        last = self.events[-1].take.seat if self.events else self.dealer
        return with_cards(last + 1, sizes)[0] if sum(sizes) > 1 else None

    def play(self, take: Take) -> Self:
        """Take one face-down card, and lay down the pair if it makes one."""
        if reason := self.view(None).refusal(take):
            raise Refused(reason)
        hands, both = list(self.hands), (take.giver, take.seat)
        card = hands[take.giver][take.position]
        hands[take.giver] = tuple(other for other in hands[take.giver] if other != card)
        pairs, kept = _lay_pairs((*hands[take.seat], card))
        hands[take.seat] = _shuffled(kept, self.seed, move=len(self.events) + 1)
        safe = tuple(seat for seat in both if not hands[seat])
        return replace(
            self,
            hands=tuple(hands),
            pushed=tuple(None if seat in both else up for seat, up in enumerate(self.pushed)),
            events=(*self.events, Took(take, card, pairs[0] if pairs else None, safe)),
        )

    def push(self, seat: int, position: int | None) -> Self:
        """The tease: push one card up or, with ``None``, put it back. It is not a move."""
        if self.turn is None:
            raise Refused(Reason.DEAL_OVER)
        if position is not None and position not in range(len(self.hands[seat])):
            raise Refused(Reason.NO_SUCH_CARD)
        return replace(self, pushed=(*self.pushed[:seat], position, *self.pushed[seat + 1 :]))

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            dealt_pairs=self.dealt_pairs,
            events=tuple(
                event if event.pair or event.involves(seat) else replace(event, card=None)
                for event in self.events
            ),
            pushed=self.pushed,
            turn=self.turn,
            journey=self._journey() if self.turn is None else (),
        )

    def _journey(self) -> tuple[int, ...]:
        ((holder, (queen,)),) = ((seat, hand) for seat, hand in enumerate(self.hands) if hand)
        return (*(event.take.giver for event in self.events if event.card == queen), holder)


def _lay_pairs(hand: Iterable[Card]) -> tuple[tuple[Pair, ...], Hand]:
    """The pairs, and the cards that are left. Of three of a rank, the lowest two go."""
    ranks = [list(group) for _, group in groupby(sorted(hand), lambda card: card.rank)]
    pairs = tuple(pair for same in ranks for pair in zip(same[::2], same[1::2], strict=False))
    return pairs, tuple(same[-1] for same in ranks if len(same) % 2)


def _shuffled(hand: Hand, seed: int, move: int) -> Hand:
    """Stored deals must replay alike for ever, which ``random.shuffle`` does not promise."""
    return tuple(sorted(hand, key=lambda card: blake2b(f"{seed}:{move}:{card}".encode()).digest()))
