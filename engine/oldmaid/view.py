"""A move, what came of it, and a deal as one seat may see it."""

from dataclasses import dataclass, field
from itertools import chain

from engine.cards import Card, Rank
from engine.refusal import Reason
from engine.seats import with_cards

Pair = tuple[Card, Card]


@dataclass(frozen=True, slots=True)
class Take:
    """It names a position in the giver's hand, counted from 0, and never a card."""

    seat: int
    giver: int
    position: int
    pushed: bool = False
    """Whether the giver had pushed that card up. No other record is kept of past teases."""


@dataclass(frozen=True, slots=True)
class Took:
    take: Take
    card: Card | None = field(repr=False)
    """If it made no pair, only the giver's and the taker's views have it."""
    pair: Pair | None
    safe: tuple[int, ...]
    """The seats that it left with no cards."""

    @property
    def is_a_lone_queen(self) -> bool:
        return self.card is not None and self.card.rank is Rank.QUEEN and not self.pair

    def involves(self, seat: int | None) -> bool:
        return seat in (self.take.seat, self.take.giver)


@dataclass(frozen=True, slots=True)
class View:
    """A spectator has no seat, and an empty hand."""

    seat: int | None
    hand: tuple[Card, ...] = field(repr=False)
    """In the order in which it lies face down."""
    hand_sizes: tuple[int, ...]
    dealt_pairs: tuple[tuple[Pair, ...], ...]
    events: tuple[Took, ...]
    pushed: tuple[int | None, ...]
    """The position of the card that each seat has pushed up."""
    turn: int | None
    journey: tuple[int, ...]
    """Each seat that held the last queen, in order. It is empty until the deal is over."""

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def giver(self) -> int | None:
        """The nearest seat with cards on the right of the one whose turn it is."""
        return None if self.turn is None else with_cards(self.turn, self.hand_sizes)[-1]

    @property
    def old_maid(self) -> int | None:
        return self.journey[-1] if self.journey else None

    @property
    def safe_at_the_deal(self) -> tuple[int, ...]:
        later = {seat for event in self.events for seat in event.safe}
        return tuple(s for s, size in enumerate(self.hand_sizes) if not size and s not in later)

    @property
    def places(self) -> dict[int, int]:
        """Each safe seat's place, best first. Those who became safe together share one."""
        places: dict[int, int] = {}
        for together in (self.safe_at_the_deal, *(event.safe for event in self.events)):
            places |= dict.fromkeys(together, len(places) + 1)
        return places

    @property
    def queen(self) -> Card | None:
        """The queen in this seat's own hand."""
        return next((card for card in self.hand if card.rank is Rank.QUEEN), None)

    @property
    def hand_changed_at(self) -> int:
        """The number of the last move that changed this seat's hand. The dealing is move 0."""
        numbered = enumerate(self.events, 1)
        return max((n for n, event in numbered if event.involves(self.seat)), default=0)

    def pairs(self, seat: int) -> tuple[Pair, ...]:
        made = (e.pair for e in self.events if e.pair and e.take.seat == seat)
        return (*self.dealt_pairs[seat], *made)

    def moved_the_old_maid(self, event: Took) -> bool:
        """Whether this seat saw a queen change hands after the other two had been paired."""
        number = next(n for n, each in enumerate(self.events) if each is event)
        laid = chain(*self.dealt_pairs, (earlier.pair for earlier in self.events[:number]))
        return event.is_a_lone_queen and any(pair and pair[0].rank is Rank.QUEEN for pair in laid)

    def legal_takes(self) -> tuple[Take, ...]:
        """By position. There are none out of turn."""
        if self.seat is None or self.giver is None or self.seat != self.turn:
            return ()
        return tuple(
            Take(self.seat, self.giver, position, position == self.pushed[self.giver])
            for position in range(self.hand_sizes[self.giver])
        )

    def refusal(self, take: Take) -> Reason | None:
        if self.giver is None:
            return Reason.DEAL_OVER
        if take.seat != self.turn:
            return Reason.NOT_YOUR_TURN
        if take.giver != self.giver or take.position not in range(self.hand_sizes[self.giver]):
            return Reason.NO_SUCH_CARD
        return None
