"""Help with one turn: an ask, and a true reason for it.

The coach follows the advice of the rule book. With ``secrecy`` it follows the Expert instead,
wherever it can explain the Expert's ask. All at once it never does, since its reasons for keeping a
secret count on nobody being quicker.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.ask import Ask
from engine.cards import Rank
from engine.coach.evidence import Evidence
from engine.coach.position import Position
from engine.computer import expert
from engine.knowledge import Odds
from engine.view import View

GOOD_FROM = 0.65
FAIR_FROM = 0.35
MUCH_LIKELIER = 0.15


class Why(StrEnum):
    """The reason for a suggestion."""

    SURE_BOOK = auto()
    """A sure catch that completes a book."""
    STARTS_A_BOOK = auto()
    """The first of the sure catches that make a book."""
    SURE_CATCH = auto()
    """A sure catch that one clue shows."""
    ELIMINATION = auto()
    """A sure catch that takes counting."""
    IF_IN_TIME = auto()
    """All at once: the target has the cards now, but a quicker player may spoil the catch."""
    ASK_AGAIN = auto()
    """With secrecy: the ask that has just missed, which shows nothing new. Its target has drawn."""
    KNOWN_HOLDER = auto()
    """In exact-card play: the target holds the rank, so it is a matter of guessing the card."""
    KEEPS_SECRETS = auto()
    """With secrecy: everyone knows that the player holds this rank, and others are still secret."""
    LONGEST_RANK = auto()
    """The player holds two or more of the rank, and no more of any other that might be caught."""
    BIGGEST_HAND = auto()
    """The target has the biggest hand that may hold the rank."""
    LIKELIEST = auto()
    """A guess with nothing more to be said for it."""
    SAFE_MISS = auto()
    """With secrecy: a sure miss that draws a card, where any guess would give a rank away."""
    ONLY_FISHING = auto()
    """As the cards lie, nobody has a rank that the player holds."""


class Chance(StrEnum):
    """How likely a catch is, as a word, since the true figure depends on how the others play."""

    SURE = auto()
    GOOD = auto()
    FAIR = auto()
    SLIM = auto()
    NONE = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    suggestion: Ask
    why: Why
    evidence: Evidence | None
    """How the player can know, if the target is proven to have the cards."""
    secret: Rank | None
    """The rank of a sure catch or a much likelier guess, if that is passed over to keep the rank
    secret. A sure book never is."""


def advise(view: View, *, secrecy: bool = False) -> Advice:
    """The same view always gets the same advice. Out of turn, it raises ``Refused``."""
    return advice_in(Position(view), secrecy=secrecy)


def advice_in(position: Position, *, secrecy: bool) -> Advice:
    secrecy = secrecy and not position.view.rules.at_once
    ask = _as_expert(position) if secrecy else _by_the_book(position)
    if ask in position.known_catches:
        return Advice(ask, _why_known(ask, position), position.evidence(ask), secret=None)
    passed_over = [*position.sure_catches, *_likelier(ask, position)] if secrecy else []
    secret = max(passed_over, key=position.odds.catch).rank if passed_over else None
    return Advice(ask, _why_guess(ask, position, secrecy=secrecy), None, secret)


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


def _by_the_book(position: Position) -> Ask:
    """A known catch, or else the longest rank from the biggest hand not known to lack it."""
    view = position.view

    def worth(sure: Ask) -> tuple[bool, bool, bool, int]:
        for_a_book = position.makes_a_book(sure), sure in position.sure_books
        return *for_a_book, not position.takes_counting(sure), view.holding(sure.rank)

    def promise(guess: Ask) -> tuple[bool, int, int, float]:
        held, size = view.holding(guess.rank), view.hand_sizes[guess.target]
        return position.is_of_known_holder(guess), held, size, position.odds.catch(guess)

    if position.known_catches:
        return max(position.known_catches, key=worth)
    return max(position.guesses or position.asks, key=promise)


def _as_expert(position: Position) -> Ask:
    view, catch, sure = position.view, position.odds.catch, position.sure_catches
    favourite = max(expert.best_asks(view, position.knowledge), key=catch)
    if position.sure_books and favourite not in position.sure_books:
        return max(position.sure_books, key=position.makes_a_book)
    if favourite in sure:
        return favourite
    if not (sure or position.guesses):
        held = [ask for ask in position.asks if view.holding(ask.rank)]
        return favourite if favourite in held else held[0]
    may_wait = view.pile_size and position.guesses and all(map(position.gives_away, sure))
    if sure and not may_wait:
        return max(sure, key=lambda ask: view.holding(ask.rank))

    def merit(ask: Ask) -> tuple[bool, bool, bool, float]:
        return (
            ask == favourite,
            not position.gives_away(ask),
            ask.rank == favourite.rank,
            catch(ask),
        )

    safe_miss = (
        view.pile_size and favourite in position.sure_misses and position.shown(favourite.rank)
    )
    ranked = sorted(
        [*position.guesses, *([favourite] if safe_miss else [])], key=merit, reverse=True
    )
    return next(ask for ask in ranked if _is_explicable(ask, position))


def _likelier(ask: Ask, position: Position) -> list[Ask]:
    """The guesses that are much likelier, or that the coach would give a better word."""
    odds, order = position.odds, list(Chance)
    word, enough = order.index(grade(ask, odds)), odds.catch(ask) + MUCH_LIKELIER
    return [
        guess
        for guess in position.guesses
        if odds.catch(guess) > enough or order.index(grade(guess, odds)) < word
    ]


def _is_explicable(ask: Ask, position: Position) -> bool:
    """The only reason to pass over a likelier guess is to keep its rank secret."""
    likelier = _likelier(ask, position)
    return all(position.gives_away(guess) and guess.rank != ask.rank for guess in likelier)


def _why_known(ask: Ask, position: Position) -> Why:
    if ask not in position.sure_catches:
        return Why.IF_IN_TIME
    if ask in position.sure_books:
        return Why.SURE_BOOK if position.makes_a_book(ask) else Why.STARTS_A_BOOK
    return Why.ELIMINATION if position.takes_counting(ask) else Why.SURE_CATCH


def _why_guess(ask: Ask, position: Position, *, secrecy: bool) -> Why:
    view = position.view
    if ask in position.known_misses:
        return Why.SAFE_MISS if position.guesses else Why.ONLY_FISHING
    shows_nothing = secrecy and not position.gives_away(ask)
    if shows_nothing and ask == position.just_missed:
        return Why.ASK_AGAIN
    if position.is_of_known_holder(ask):
        return Why.KNOWN_HOLDER
    if shows_nothing and any(map(position.gives_away, position.asks)):
        return Why.KEEPS_SECRETS
    if 1 < view.holding(ask.rank) == max(view.holding(guess.rank) for guess in position.guesses):
        return Why.LONGEST_RANK
    others = {g.target for g in position.guesses if g.rank == ask.rank} - {ask.target}
    if others and all(view.hand_sizes[other] < view.hand_sizes[ask.target] for other in others):
        return Why.BIGGEST_HAND
    return Why.LIKELIEST
