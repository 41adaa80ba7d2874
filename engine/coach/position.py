"""What the player in turn can prove and estimate."""

from functools import cached_property

from engine.ask import Ask
from engine.cards import Rank
from engine.coach.clues import Clues
from engine.coach.evidence import Evidence, evidence
from engine.events import Caught, Missed
from engine.knowledge import Knowledge, Odds
from engine.refusal import Reason, Refused
from engine.rules import Ending
from engine.view import View


class Position:
    """An ask is *known* to catch or miss if it would as the cards lie, and *sure* if it must.

    The two differ only all at once, where quicker players' asks are played first.
    """

    def __init__(self, view: View) -> None:
        """A view whose seat does not have the turn raises ``Refused``."""
        if view.seat is None or not view.my_turn:
            raise Refused(Reason.DEAL_OVER if view.turn is None else Reason.NOT_YOUR_TURN)
        self.view, self.seat = view, view.seat
        self.knowledge = Knowledge.of(view)
        self.odds = Odds(self.knowledge)
        self.asks = view.legal_asks()
        self.known_catches = tuple(filter(self.knowledge.sure_catch, self.asks))
        self.known_misses = tuple(filter(self.knowledge.sure_miss, self.asks))
        quicker = view.quicker
        self.sure_catches = () if quicker else self.known_catches
        self.sure_misses = tuple(
            ask for ask in self.known_misses if self.knowledge.sure_miss(ask, after=quicker)
        )

    def shown(self, rank: Rank) -> int:
        """How many of the rank everyone knows that the player holds."""
        return self._public.at_least(self.seat, rank)

    def gives_away(self, ask: Ask) -> bool:
        """Whether just asking would be the first that the table hears of the player's rank."""
        return not (self.view.rules.ask_any_rank or self.shown(ask.rank))

    def takes_counting(self, sure: Ask) -> bool:
        """Whether a sure catch follows from elimination, and not from one thing that was seen."""
        return self._clues.for_catch(sure) is None

    def evidence(self, ask: Ask) -> Evidence | None:
        return evidence(ask, self._clues, self.knowledge)

    def is_of_known_holder(self, guess: Ask) -> bool:
        """In exact-card play: asking for the rank has shown that its target has an unseen card."""
        shown = self._clues.at_least(guess.target, guess.rank)
        return shown > 0 and shown > len(self.knowledge.located(guess.target, guess.rank))

    def makes_a_book(self, sure: Ask) -> bool:
        gain = 1 if self.view.rules.hand_over_one else self._proven(sure)
        return self.view.holding(sure.rank) + gain >= self.view.rules.book_size

    @cached_property
    def sure_books(self) -> tuple[Ask, ...]:
        """The sure catches that make a book, alone or with others of their rank."""

        def with_others(rank: Rank) -> bool:
            # Only with ``Ending.ALL_BOOKS`` is a run of catches sure, since under the other endings
            # the first catch might end the deal. All at once, nobody asks twice in a row.
            plays_on = self.view.rules.ending == Ending.ALL_BOOKS and not self.view.rules.at_once
            gain = sum(self._proven(sure) for sure in self.sure_catches if sure.rank == rank)
            return plays_on and self.view.holding(rank) + gain >= self.view.rules.book_size

        return tuple(s for s in self.sure_catches if self.makes_a_book(s) or with_others(s.rank))

    @cached_property
    def guesses(self) -> tuple[Ask, ...]:
        """The asks that may catch a rank that the player holds, and has no known catch of."""
        ranks = {card.rank for card in self.view.hand} - {ask.rank for ask in self.known_catches}
        return tuple(a for a in self.asks if a.rank in ranks and a not in self.known_misses)

    @cached_property
    def just_missed(self) -> Ask | None:
        """The player's last ask, if it missed."""
        answers = (e for e in reversed(self.view.events) if isinstance(e, Caught | Missed))
        last = next((answer for answer in answers if answer.ask.seat == self.seat), None)
        return last.ask if isinstance(last, Missed) else None

    @cached_property
    def _clues(self) -> Clues:
        return Clues.of(self.view)

    @cached_property
    def _public(self) -> Knowledge:
        return Knowledge(self.knowledge.ledger)

    def _proven(self, sure: Ask) -> int:
        return 1 if sure.suit else self.knowledge.at_least(sure.target, sure.rank)
