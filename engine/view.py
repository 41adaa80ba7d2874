"""What one seat may see, and so what it may ask."""

from dataclasses import dataclass, replace
from typing import Self

from engine.ask import Ask
from engine.cards import Card, Rank, Suit
from engine.events import Event
from engine.refusal import Reason
from engine.rules import Rules
from engine.seats import with_cards


@dataclass(frozen=True, slots=True)
class View:
    """A deal with every other seat's secrets left out. A spectator has no seat and no hand."""

    rules: Rules
    seat: int | None
    dealer: int
    turn: int | None
    move: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    books: tuple[tuple[Rank, ...], ...]
    laid: frozenset[Card]
    winners: tuple[int, ...]
    events: tuple[Event, ...]
    round: int = 1
    """The number of the round. A deal that is played in turn stays in its first."""
    chosen: tuple[int, ...] = ()
    """All at once: the seats that have sealed an ask in this round."""

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def lead(self) -> int:
        """The seat that the round starts from, even if its player is out."""
        return (self.dealer + self.round) % self.players

    @property
    def askers(self) -> tuple[int, ...]:
        """The seats that may ask now, in the order in which their asks would be played."""
        if self.turn is None:
            return ()
        return with_cards(self.lead, self.hand_sizes) if self.rules.at_once else (self.turn,)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The ``askers`` who have yet to choose. The first of them has the ``turn``."""
        return tuple(seat for seat in self.askers if seat not in self.chosen)

    @property
    def quicker(self) -> tuple[int, ...]:
        """The ``askers`` whose asks will be played before this seat's. In turn there are none."""
        askers = self.askers
        return askers[: askers.index(self.seat)] if self.seat in askers else ()

    @property
    def my_turn(self) -> bool:
        """Whether this seat may ask now. All at once, it still may after it has chosen."""
        return self.seat in self.askers

    def as_if_due(self) -> Self:
        """The view as it would be if the turn came to this hand as it is, for judging a plan."""
        if self.seat is None or self.turn in (None, self.seat) or self.rules.at_once:
            return self
        return replace(self, turn=self.seat)

    def holding(self, rank: Rank) -> int:
        return [card.rank for card in self.hand].count(rank)

    def in_play(self, rank: Rank) -> int:
        """How many cards of the rank are not yet laid down."""
        return len(Suit) - self.rules.book_size * sum(books.count(rank) for books in self.books)

    def is_out(self, seat: int) -> bool:
        return not self.hand_sizes[seat] and not self.pile_size

    def refusal(self, ask: Ask) -> Reason | None:
        """Why the ask is illegal, or ``None``. This is the only judge of legality."""
        if self.turn is None:
            return Reason.DEAL_OVER
        if not self.my_turn or ask.seat != self.seat:
            return Reason.NOT_YOUR_TURN
        return self._target_refusal(ask.target) or self.card_refusal(ask)

    def card_refusal(self, ask: Ask) -> Reason | None:
        """The part of ``refusal`` that judges what is asked for, whoever is asked and whenever."""
        return self._rank_refusal(ask.rank) or self._suit_refusal(ask.rank, ask.suit)

    def legal_asks(self) -> tuple[Ask, ...]:
        if self.seat is None or not self.my_turn:
            return ()
        wants = [(rank, suit) for rank in self.ranks() for suit in self.suits(rank)]
        return tuple(Ask(self.seat, target, *want) for target in self.targets() for want in wants)

    def targets(self) -> list[int]:
        """Whom this seat could ask, were it their turn."""
        return [seat for seat in range(self.players) if not self._target_refusal(seat)]

    def ranks(self) -> list[Rank]:
        """What this seat could ask for, were it their turn."""
        ranks = Rank if self.rules.ask_any_rank else sorted({card.rank for card in self.hand})
        return [rank for rank in ranks if not self._rank_refusal(rank) and self.suits(rank)]

    def suits(self, rank: Rank) -> list[Suit | None]:
        """The suits that could go with the rank: just ``None``, unless cards are named exactly."""
        suits = Suit if self.rules.exact_card else [None]
        return [suit for suit in suits if not self._suit_refusal(rank, suit)]

    def _target_refusal(self, target: int) -> Reason | None:
        if target == self.seat:
            return Reason.ASKED_SELF
        if target not in range(self.players):
            return Reason.TARGET_NOT_SEATED
        opponents_have_cards = sum(self.hand_sizes) > len(self.hand)
        if not self.hand_sizes[target] and opponents_have_cards:
            return Reason.TARGET_HAS_NO_CARDS
        return None

    def _rank_refusal(self, rank: Rank) -> Reason | None:
        if self.holding(rank):
            return None
        if not self.in_play(rank):
            return Reason.RANK_BOOKED
        # Even where any rank may be asked for, an empty hand has to draw first.
        any_rank = self.rules.ask_any_rank and self.hand
        return None if any_rank and rank in tuple(Rank) else Reason.RANK_NOT_HELD

    def _suit_refusal(self, rank: Rank, suit: Suit | None) -> Reason | None:
        if not self.rules.exact_card:
            return None if suit is None else Reason.SUIT_NOT_ALLOWED
        if suit is None or suit not in tuple(Suit):
            return Reason.SUIT_NEEDED
        if Card(rank, suit) in self.hand:
            return Reason.CARD_HELD
        return Reason.CARD_LAID if Card(rank, suit) in self.laid else None
