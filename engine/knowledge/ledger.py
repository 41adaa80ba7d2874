"""What the whole table has seen of each hand, kept up ask by ask."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import compress, pairwise
from typing import Self

from engine.ask import Ask
from engine.cards import DECK, Card, Rank, Suit
from engine.events import (
    Booked,
    Caught,
    Dealt,
    Drew,
    Event,
    Missed,
    PrivateEvent,
    Refilled,
    RoundBegan,
    TooLate,
)
from engine.rules import Rules
from engine.view import View

RANKS = tuple(Rank)

LEAST_EXPOSURE = 0.02
"""The least exposure that guesswork may leave. Only proof takes it to zero."""
PASSED_UP = 0.15
"""The share of a rank's exposure that is left once a player has passed up a sure catch of it."""


@dataclass(slots=True)
class SeenHand:
    """One hand as the others see it: cards of proven rank, and hidden ones."""

    hidden: int = 0
    shown: dict[Rank, int] = field(default_factory=lambda: dict.fromkeys(RANKS, 0))
    exposure: dict[Rank, float] = field(default_factory=lambda: dict.fromkeys(RANKS, 0.0))
    """About how many of the hidden cards could be of each rank. Zero is certain."""
    named: set[Card] = field(default_factory=set)
    """In exact-card play, the shown cards whose suit is known too."""
    denied: dict[Card, int] = field(default_factory=dict)
    """In exact-card play, cards that the hand once lacked, with its hidden draws since."""
    fished_for: list[Rank] = field(default_factory=list)
    """The rank of each ask that its player missed with."""
    passes_up: bool = False
    """Whether its player has been seen to leave a sure catch lying."""
    asked_at: int = 0
    """The number of its player's latest ask, counting everyone's asks from one."""
    mentioned_at: dict[Rank, int] = field(default_factory=dict)
    """The number of the latest ask for each rank that its player made or answered."""
    chased: dict[Rank, int] = field(default_factory=dict)
    """How often its player has missed with each rank since they last seemed to have none."""
    shown_at_miss: dict[Rank, int] = field(default_factory=dict)
    """``shown``, as it was at its player's latest miss."""
    left_lying: set[Rank] = field(default_factory=set)
    """The ranks that other hands had shown at that miss. Empty once ``passes_up`` is set."""

    @property
    def size(self) -> int:
        return self.hidden + sum(self.shown.values())

    def draw(self, count: int) -> None:
        self.hidden += count
        self.exposure = {rank: cards + count for rank, cards in self.exposure.items()}
        self.denied = {card: draws + count for card, draws in self.denied.items()}

    def gain(self, rank: Rank, count: int, card: Card | None = None) -> None:
        self.shown[rank] += count
        if card:
            self.named.add(card)
            self.denied.pop(card, None)

    def lose(self, rank: Rank, count: int, cards: Collection[Card] = ()) -> None:
        self.named.update(cards)
        self.prove(rank, max(count, sum(card.rank == rank for card in self.named)))
        self.shown[rank] -= count
        self.named.difference_update(cards)
        if not self.shown[rank]:
            self.chased.pop(rank, None)

    def prove(self, rank: Rank, count: int) -> None:
        """The hand holds at least ``count`` of the rank, so hidden cards make up any shortfall."""
        for _ in range(count - self.shown[rank]):
            self.shown[rank] += 1
            self.hidden -= 1
            # The proven card is one of the hand's newest hidden cards. Those are also the ones that
            # could be of other ranks, so every rank's exposure falls.
            among = max(self.exposure[rank], 1.0)
            self.exposure = {
                other: max(cards - min(cards / among, 1.0), LEAST_EXPOSURE)
                if cards and self.hidden
                else 0.0
                for other, cards in self.exposure.items()
            }


class Ledger:
    """What the public events show of each hand. Private events are passed over."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self.hands = [SeenHand() for _ in range(players)]
        self.pile_size = len(DECK)
        self.in_play = dict.fromkeys(RANKS, len(Suit))
        self.laid: set[Card] = set()
        self.asks = 0
        self._shown_as_round_began: list[dict[Rank, int]] = []

    @classmethod
    def of(cls, view: View) -> Self:
        ledger = cls(view.rules, view.players)
        ledger.read(view.events)
        return ledger

    def read(self, events: Iterable[Event]) -> None:
        """Take in the events of one or more whole moves."""
        public = [event for event in events if not isinstance(event, PrivateEvent)]
        missed = None
        for event, following in pairwise([*public, None]):
            match event:
                case Missed():
                    missed = event.ask
                    self._miss(missed)
                case Drew():
                    self._draw_one(event.seat, event.lucky, following, missed)
                case Caught():
                    self._catch(event.ask, event.count)
                case TooLate():
                    self._too_late(event.ask)
                case RoundBegan():
                    self._shown_as_round_began = [hand.shown.copy() for hand in self.hands]
                case Booked():
                    self._book(event)
                case Refilled(seat, 1):
                    self._draw_one(seat, None, following, None)
                case Refilled(seat, count):
                    self._draw(seat, count)
                case Dealt():
                    for seat, count in enumerate(event.hand_sizes):
                        self._draw(seat, count)

    def _ask(self, ask: Ask) -> None:
        self._hear(ask)
        if not self.rules.ask_any_rank:
            self.hands[ask.seat].prove(ask.rank, 1)

    def _too_late(self, ask: Ask) -> None:
        """The asker has lost the rank, unless the ask failed because its card was laid down."""
        self._hear(ask)
        if card_of(ask) not in self.laid:
            self.hands[ask.seat].exposure[ask.rank] = 0.0

    def _hear(self, ask: Ask) -> None:
        asker = self.hands[ask.seat]
        self.asks += 1
        asker.asked_at = self.asks
        asker.mentioned_at[ask.rank] = self.hands[ask.target].mentioned_at[ask.rank] = self.asks
        if card := card_of(ask):
            asker.denied[card] = 0

    def _miss(self, ask: Ask) -> None:
        self._ask(ask)
        asker, target = self.hands[ask.seat], self.hands[ask.target]
        asker.fished_for.append(ask.rank)
        asker.chased[ask.rank] = asker.chased.get(ask.rank, 0) + 1
        asker.shown_at_miss = asker.shown.copy()
        if card := card_of(ask):
            target.denied[card] = 0
        else:
            target.exposure[ask.rank] = 0.0
            target.chased.pop(ask.rank, None)
            self._read_into_miss(ask)

    def _read_into_miss(self, ask: Ask) -> None:
        """Someone who goes fishing probably holds no rank that was there for the taking."""
        asker = self.hands[ask.seat]
        if asker.passes_up:
            return
        # All at once, the ask was chosen before anything in its round was shown.
        shown = self._shown_as_round_began or [hand.shown for hand in self.hands]
        if shown[ask.target][ask.rank]:
            return  # They went for a sure catch, and someone else was quicker.
        on_offer = asker.left_lying = {
            rank
            for seat, counts in enumerate(shown)
            if seat != ask.seat
            for rank in compress(RANKS, counts.values())
        }
        if any(asker.shown[rank] for rank in on_offer):
            asker.passes_up, asker.left_lying = True, set()
            return
        for rank in on_offer:
            if cards := asker.exposure[rank]:
                asker.exposure[rank] = max(cards * PASSED_UP, LEAST_EXPOSURE)

    def _catch(self, ask: Ask, count: int) -> None:
        self._ask(ask)
        rules, card = self.rules, card_of(ask)
        asker, giver = self.hands[ask.seat], self.hands[ask.target]
        giver.lose(ask.rank, count, [card] if card else [])
        asker.gain(ask.rank, count, card)
        if not rules.one_at_a_time:
            giver.exposure[ask.rank] = 0.0
        if rules.pairs and not rules.ask_any_rank:
            asker.exposure[ask.rank] = 0.0

    def _draw_one(
        self, seat: int, lucky: Card | None, following: Event | None, missed: Ask | None
    ) -> None:
        hand = self.hands[seat]
        if isinstance(following, Booked) and following.seat == seat:
            # A draw that completes a book is as good as shown, and leaves none of the rank over.
            self.pile_size -= 1
            hand.gain(following.rank, 1)
            hand.prove(following.rank, self.rules.book_size)
            hand.exposure[following.rank] = 0.0
        elif lucky:
            self.pile_size -= 1
            hand.gain(lucky.rank, 1, lucky if self.rules.exact_card else None)
        elif missed and self.rules.draws_can_be_lucky:
            # A drawn card that stays hidden is not the one asked for, since a lucky draw is shown.
            before = hand.exposure[missed.rank]
            self._draw(seat, 1)
            if card := card_of(missed):
                hand.denied[card] = 0
            else:
                hand.exposure[missed.rank] = before
        else:
            self._draw(seat, 1)

    def _draw(self, seat: int, count: int) -> None:
        self.pile_size -= count
        self.hands[seat].draw(count)

    def _book(self, book: Booked) -> None:
        named = book.cards if self.rules.exact_card else ()
        self.hands[book.seat].lose(book.rank, len(book.cards), named)
        self.in_play[book.rank] -= len(book.cards)
        self.laid.update(book.cards)


def card_of(ask: Ask) -> Card | None:
    """The one card that an ask names, in exact-card play."""
    return None if ask.suit is None else Card(ask.rank, ask.suit)
