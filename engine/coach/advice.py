"""Help with one turn. It offers an ask and passes no judgement on the one that is played."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.ask import Ask
from engine.cards import Rank
from engine.coach.lesson import GaveAway
from engine.computer import regular
from engine.knowledge import Knowledge, Odds
from engine.knowledge.ledger import card_of
from engine.refusal import Reason, Refused
from engine.view import View

GOOD_FROM = 0.65
FAIR_FROM = 0.35


class Why(StrEnum):
    """The reason for a suggestion, which here is to ask Bram for sevens."""

    SURE_BOOK = auto()
    """A sure catch that completes a book: “Bram must have what you need for the book.”"""
    SURE_CATCH = auto()
    """Any other that was shown: “Bram asked for or got sevens earlier, and still has one.”"""
    ELIMINATION = auto()
    """A sure catch that takes counting: “There is nowhere else for it to be.”"""
    KNOWN_HOLDER = auto()
    """In exact-card play: “Bram holds a seven, so it is a matter of guessing which.”"""
    LONGEST_RANK = auto()
    """Two or more held: “You have several, and Bram's is the biggest hand that may have more.”"""
    BIGGEST_HAND = auto()
    """One held: “Nothing is sure, and Bram's is the biggest hand that may have one.”"""
    ONLY_FISHING = auto()
    """Every rank you hold is a sure miss: “Nobody has what you need, so you will draw.”"""


class Chance(StrEnum):
    """How likely a catch is. Words, because the true figure depends on how the others play."""

    SURE = auto()
    GOOD = auto()
    FAIR = auto()
    SLIM = auto()
    NONE = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    """The sure asks are all legal, and come in the order of ``View.legal_asks``."""

    sure_catches: tuple[Ask, ...]
    sure_misses: tuple[Ask, ...]
    given_away: tuple[GaveAway, ...]
    suggestion: Ask
    why: Why
    chance: Chance


def advise(view: View) -> Advice:
    """The same view always gets the same advice. Out of turn, it raises ``Refused``."""
    if not view.my_turn:
        raise Refused(Reason.DEAL_OVER if view.turn is None else Reason.NOT_YOUR_TURN)
    knowledge = Knowledge.of(view)
    public, odds, asks = Knowledge(knowledge.ledger), Odds(knowledge), view.legal_asks()
    suggestion = max(regular.best_asks(view, knowledge), key=odds.catch)
    return Advice(
        sure_catches=tuple(filter(knowledge.sure_catch, asks)),
        sure_misses=tuple(filter(knowledge.sure_miss, asks)),
        given_away=tuple(
            GaveAway(rank, shown)
            for rank in Rank
            if (shown := public.at_least(suggestion.seat, rank))
        ),
        suggestion=suggestion,
        why=_why(suggestion, view, knowledge),
        chance=grade(suggestion, odds),
    )


def grade(ask: Ask, odds: Odds) -> Chance:
    """``SURE`` and ``NONE`` are proven. No estimate, however lopsided, earns either."""
    if odds.knowledge.sure_catch(ask):
        return Chance.SURE
    if odds.knowledge.sure_miss(ask):
        return Chance.NONE
    chance = odds.catch(ask)
    if chance >= GOOD_FROM:
        return Chance.GOOD
    return Chance.FAIR if chance >= FAIR_FROM else Chance.SLIM


def _why(ask: Ask, view: View, knowledge: Knowledge) -> Why:
    held = view.holding(ask.rank)
    if knowledge.sure_catch(ask):
        one_at_a_time = view.rules.exact_card or view.rules.hand_over_one
        gain = 1 if one_at_a_time else knowledge.at_least(ask.target, ask.rank)
        if held + gain >= view.rules.book_size:
            return Why.SURE_BOOK
        seen, card = knowledge.ledger.hands[ask.target], card_of(ask)
        shown = card in seen.named if card else seen.shown[ask.rank]
        return Why.SURE_CATCH if shown else Why.ELIMINATION
    if knowledge.sure_miss(ask):
        return Why.ONLY_FISHING
    if regular.holds_another(ask, knowledge):
        return Why.KNOWN_HOLDER
    return Why.LONGEST_RANK if held > 1 else Why.BIGGEST_HAND
