"""One deal, from the shuffled deck to the winners."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from engine.ask import Ask
from engine.cards import DECK, Card, Rank
from engine.events import Ended, Event, Finish, RoundBegan, TooLate, WentOut, seen_by
from engine.layout import Layout
from engine.refusal import Reason, Refused
from engine.rules import Ending, Rules
from engine.seats import going_left, with_cards
from engine.view import View

STALEMATE = 300
"""Asks in a row with no draw and no book, after which the deal ends as it stands."""


@dataclass(frozen=True, slots=True)
class Deal:
    """Everything about a deal, secrets included. Show people a ``view``, never this."""

    rules: Rules
    dealer: int
    deck: tuple[Card, ...] = field(repr=False)
    layout: Layout
    turn: int | None = None
    """The first seat that is ``awaited``, or ``None`` once the deal is over."""
    winners: tuple[int, ...] = ()
    move: int = 0
    """How many asks have been played. A sealed ask counts only once it is played out."""
    idle_asks: int = 0
    round: int = 1
    """The number of the round. A deal that is played in turn stays in its first."""
    sealed: tuple[Ask, ...] = field(default=(), repr=False)
    """All at once: the secret asks of the open round, in the order in which they will be played."""

    @classmethod
    def start(cls, rules: Rules, players: int, dealer: int, deck: Sequence[Card]) -> Self:
        """Deal from ``deck``: the 52 cards of ``DECK`` in any order, top first."""
        rules.check_players(players)
        if dealer not in range(players):
            raise Refused(Reason.NO_SUCH_DEALER)
        deck = tuple(deck)
        if len(deck) != len(DECK) or set(deck) != set(DECK):
            raise Refused(Reason.NOT_A_DECK)
        layout = Layout.deal(deck, rules.cards_dealt(players), players, dealer)
        for seat in going_left(dealer + 1, players):
            layout = layout.lay_books(seat, rules.book_size)
        deal = cls(rules, dealer, deck, layout)
        if finish := deal._finish():
            return deal._end(finish)
        if rules.at_once:
            return deal._begin_round(1)
        return deal._go_on(due=dealer + 1, refill_from=dealer + 1)

    def play(self, ask: Ask) -> Self:
        """The deal after the ask. An illegal ask raises ``Refused``.

        All at once, the ask is sealed, and the last one to be sealed plays the whole round out.
        """
        asker = ask.seat if ask.seat in range(self.players) else None
        if reason := self._view(asker, events=()).refusal(ask):
            raise Refused(reason)
        rules, layout = self.rules, self.layout
        if rules.at_once:
            return self._seal(ask)

        lucky = False
        if caught := self._cards_caught(ask):
            layout = layout.hand_over(ask, caught)
        else:
            layout = layout.miss(ask)
            if self.pile:
                lucky = rules.lucky_draw and ask.matches(self.pile[0])
                layout = layout.draw(ask.seat, shown=lucky)

        layout = layout.lay_books(ask.seat, rules.book_size)
        booked = layout.books != self.books

        if caught or lucky or (booked and rules.book_turn):
            due = ask.seat
        elif rules.pass_to_asked:
            due = ask.target
        else:
            due = ask.seat + 1

        played = self._after_a_move(layout)
        if finish := played._finish():
            return played._end(finish)
        return played._go_on(due, refill_from=ask.seat)

    def legal_asks(self) -> tuple[Ask, ...]:
        """Those of the seat that has the ``turn``."""
        return self._view(self.turn, events=()).legal_asks()

    def view(self, seat: int | None = None) -> View:
        """What ``seat`` may see; with no seat, what a spectator may."""
        if seat is not None and seat not in range(self.players):
            raise IndexError(f"no seat {seat}")
        return self._view(seat, seen_by(seat, self.events))

    def _view(self, seat: int | None, events: tuple[Event, ...]) -> View:
        """What is legal does not depend on the events, and sifting them is most of the work."""
        return View(
            rules=self.rules,
            seat=seat,
            dealer=self.dealer,
            turn=self.turn,
            move=self.move,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            pile_size=len(self.pile),
            books=self.books,
            laid=self.layout.laid,
            winners=self.winners,
            events=events,
            round=self.round,
            chosen=tuple([ask.seat for ask in self.sealed]),
        )

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def lead(self) -> int:
        """The seat that the round starts from, even if its player is out."""
        return self._view(None, events=()).lead

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have yet to ask, in the order in which their asks would be played."""
        if not self.rules.at_once:
            return () if self.turn is None else (self.turn,)
        return self._view(None, events=()).awaited

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return self.layout.hands

    @property
    def books(self) -> tuple[tuple[Rank, ...], ...]:
        return self.layout.books

    @property
    def pile(self) -> tuple[Card, ...]:
        return self.layout.pile

    @property
    def events(self) -> tuple[Event, ...]:
        return self.layout.events

    def _cards_caught(self, ask: Ask) -> tuple[Card, ...]:
        cards = tuple(filter(ask.matches, self.hands[ask.target]))
        return cards[:1] if self.rules.hand_over_one else cards

    def _after_a_move(self, layout: Layout) -> Self:
        idle = layout.books == self.books and layout.pile == self.pile
        idle_asks = self.idle_asks + 1 if idle else 0
        return replace(self, layout=layout, move=self.move + 1, idle_asks=idle_asks)

    def _go_on(self, due: int, refill_from: int) -> Self:
        """Give the turn to the first player from ``due`` who can hold cards."""
        deal = self
        if self.rules.pass_to_asked:
            for seat in going_left(refill_from, self.players):
                deal = deal._refill(seat)
        for seat in going_left(due, self.players):
            deal = deal._refill(seat)
            if deal.hands[seat]:
                return replace(deal, layout=deal._tell_who_is_out(), turn=seat)
        return deal._end(Finish.ALL_BOOKS)

    def _begin_round(self, number: int) -> Self:
        deal = replace(self, round=number)
        lead = deal.lead
        deal = replace(deal, layout=deal.layout.tell(RoundBegan(number, lead)))
        for seat in going_left(lead, self.players):
            deal = deal._refill(seat)
        if askers := with_cards(lead, [len(hand) for hand in deal.hands]):
            return replace(deal, layout=deal._tell_who_is_out(), turn=askers[0])
        return deal._end(Finish.ALL_BOOKS)

    def _seal(self, ask: Ask) -> Self:
        askers = self._view(None, events=()).askers
        by_seat = {each.seat: each for each in (*self.sealed, ask)}
        sealed = tuple(by_seat[seat] for seat in askers if seat in by_seat)
        if awaited := [seat for seat in askers if seat not in by_seat]:
            return replace(self, sealed=sealed, turn=awaited[0])
        return replace(self, sealed=())._play_round(sealed)

    def _play_round(self, asks: Sequence[Ask]) -> Self:
        deal = self
        for ask in asks:
            deal = deal._play_out(ask)
            if finish := deal._finish():
                return deal._end(finish)
        if deal._is_deadlocked():
            return deal._end(Finish.STALEMATE)
        return deal._begin_round(self.round + 1)

    def _play_out(self, ask: Ask) -> Self:
        """Play one sealed ask. Asking a player who has since lost every card is only a miss."""
        too_late = self._view(ask.seat, events=()).card_refusal(ask)
        if not too_late and (caught := self._cards_caught(ask)):
            layout = self.layout.hand_over(ask, caught)
        else:
            layout = self.layout.tell(TooLate(ask)) if too_late else self.layout.miss(ask)
            if self.pile:
                layout = layout.draw(ask.seat, shown=False)
        return self._after_a_move(layout.lay_books(ask.seat, self.rules.book_size))

    def _is_deadlocked(self) -> bool:
        """Whether the only two players can do nothing but swap one card of a rank in every round.

        They would have to keep that up until the stalemate, so it is called at once.
        """
        if not self.rules.one_at_a_time or (self.rules.ask_any_rank and self.pile):
            return False
        hands = [[card.rank for card in hand] for hand in self.hands if hand or self.pile]
        return [len(hand) for hand in hands] == [2, 2] and len({*hands[0], *hands[1]}) == 1

    def _refill(self, seat: int) -> Self:
        layout = self.layout
        while layout.pile and not layout.hands[seat]:
            layout = layout.refill(seat, self.rules.refill).lay_books(seat, self.rules.book_size)
        return self if layout is self.layout else replace(self, layout=layout, idle_asks=0)

    def _tell_who_is_out(self) -> Layout:
        if self.pile or all(self.hands):
            return self.layout
        out = [WentOut(seat) for seat in range(self.players) if self.layout.is_out(seat)]
        news = [event for event in out if event not in self.events]
        return self.layout.tell(*news) if news else self.layout

    def _finish(self) -> Finish | None:
        """The ending, if any, that the cards have come to."""
        ending, hand_empty = self.rules.ending, not all(self.hands)
        if ending == Ending.FIRST_OUT and hand_empty:
            return Finish.FIRST_OUT
        if ending == Ending.EARLY and hand_empty:
            return Finish.HAND_EMPTY
        if ending == Ending.EARLY and not self.pile:
            return Finish.PILE_EMPTY
        if not self.pile and not any(self.hands):
            return Finish.ALL_BOOKS
        return Finish.STALEMATE if self.idle_asks >= STALEMATE else None

    def _end(self, finish: Finish) -> Self:
        if finish is Finish.FIRST_OUT:
            winners = tuple(seat for seat, hand in enumerate(self.hands) if not hand)
        else:
            most = max(map(len, self.books))
            winners = tuple(seat for seat, won in enumerate(self.books) if won and len(won) == most)
        layout = self.layout.tell(Ended(finish, winners))
        return replace(self, layout=layout, turn=None, winners=winners)
