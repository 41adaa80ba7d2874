"""What the coach makes of one ask of a finished deal, knowing only what the asker knew."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.ask import Ask
from engine.coach.advice import Advice, Chance, Why, advice_in, grade
from engine.coach.evidence import Evidence
from engine.coach.position import Position
from engine.deal import Deal
from engine.events import Asked, Booked, Caught, Event, Missed, TooLate, by_move
from engine.rules import Ending
from engine.view import View


class Verdict(StrEnum):
    LOST_BOOK = auto()
    """The turn ended with a sure book not taken, and the rank went to someone else."""
    SURE_MISS = auto()
    """The ask could not catch, and another could."""
    CATCH_LEFT = auto()
    """It was a guess, where the coach would have taken a sure catch."""
    GAVE_AWAY = auto()
    """A miss showed a secret rank, which was taken before the asker's next turn."""
    DEDUCTION = auto()
    """The player found a sure catch that no single clue shows."""
    SURE_BOOK = auto()
    """The player found a sure catch that made a book."""
    SURE_CATCH = auto()
    """The player found any other sure catch."""
    CATCH_EARLY = auto()
    """It was a sure catch that the coach would have saved."""
    AS_SHOWN = auto()
    """It was the sure catch that the coach was showing, so it earns no praise."""
    ONLY_ASK = auto()
    ALL_SURE = auto()
    FORCED_MISS = auto()
    SAFE_MISS = auto()
    SAME_GUESS = auto()
    OTHER_GUESS = auto()
    PLANNED = auto()
    """It was planned ahead, and what happened in between would change the verdict."""
    TOO_LATE = auto()
    """All at once: quicker players' asks made it illegal."""
    IN_TIME = auto()
    """All at once: a known catch, which quicker players did not spoil."""
    BEATEN = auto()
    """All at once: a known catch, whose cards had gone by the time that it was played."""
    LONG_SHOT = auto()
    """All at once: a known miss, but its target was quicker and might have got the cards."""
    NO_MATCH = auto()
    """All at once: only a quicker player's ask could have given the player anything to catch."""


SLIPS = (Verdict.LOST_BOOK, Verdict.SURE_MISS, Verdict.CATCH_LEFT, Verdict.GAVE_AWAY)
FINDS = (Verdict.DEDUCTION, Verdict.SURE_BOOK)
KEY_VERDICTS = (*SLIPS, *FINDS)
"""Those that can make a key moment, with those that matter more first."""


@dataclass(frozen=True, slots=True)
class Coaching:
    """The coach that a player had."""

    secrecy: bool = False
    shown: bool = False
    """Whether its suggestion was on their screen."""


@dataclass(frozen=True, slots=True)
class Remark:
    verdict: Verdict
    move: int
    """The number of the ask. The first is 1."""
    chance: Chance | None
    """``None`` if it hung on what others would do first, which the odds leave out."""
    other: Ask
    """The ask that the verdict is about: a better one, the one that took the player's cards, or
    else the player's own."""
    evidence: Evidence | None
    """How the player could know the result of ``other``."""
    is_key: bool
    """Whether it is a find, or a slip that ended the turn."""


def remark(
    positions: Sequence[Deal], move: int, coaching: Coaching, planned_at: int | None = None
) -> Remark:
    """``positions`` is the deal before its first ask and after each was made or sealed.

    ``planned_at`` is how many asks had been played when this one was planned, out of turn. A remark
    on it stands only if the same could have been said then.
    """
    ask = ask_of(by_move(positions[-1].events)[move])
    now = positions[move - 1].view(ask.seat)
    if planned_at is None or now.rules.at_once:
        return _remark(now, positions, move, coaching)
    # The coach makes no suggestion for a plan.
    found, then = (
        _remark(view, positions, move, replace(coaching, shown=False))
        for view in (now, positions[planned_at].view(ask.seat).as_if_due())
    )
    return found if found == then else Remark(Verdict.PLANNED, move, None, ask, None, is_key=False)


def ask_of(events: Sequence[Event]) -> Ask:
    """The ask that one move's events begin with."""
    assert isinstance(events[0], Asked)
    return events[0].ask


def _remark(view: View, positions: Sequence[Deal], move: int, coaching: Coaching) -> Remark:
    rest = by_move(positions[-1].events)[move:]
    answer, ask = rest[0][0], ask_of(rest[0])
    if isinstance(answer, TooLate):
        return Remark(Verdict.TOO_LATE, move, None, ask, None, is_key=False)
    position, at_once = Position(view), view.rules.at_once
    advice = advice_in(position, secrecy=coaching.secrecy)
    missed = isinstance(answer, Missed)
    turn_lost = missed and (at_once or positions[move].turn != ask.seat)
    if len(position.asks) == 1:
        verdict, other = Verdict.ONLY_ASK, ask
    elif ask in position.sure_catches:
        verdict, other = _of_catch(position, advice, ask, coaching), ask
    elif ask in position.known_catches:
        verdict, other = _of_race(advice, ask, coaching, missed=missed), ask
    elif turn_lost and (sure := _lost_book(position, rest)):
        verdict, other = Verdict.LOST_BOOK, sure
    elif ask in position.known_misses:
        verdict, other = _of_miss(position, advice, ask), ask
    else:
        verdict, other = _of_guess(position, advice, ask)
    # Every ask for a secret rank risks giving it away, so a miss is not held against the player
    # where the coach would have taken that risk too.
    secrecy = coaching.secrecy and not at_once
    risked = secrecy and position.gives_away(ask) and advice.suggestion.rank != ask.rank
    evidence = advice.evidence if verdict is Verdict.OTHER_GUESS else position.evidence(other)
    is_key = verdict in FINDS or (verdict in SLIPS and turn_lost)
    chance = None if view.quicker else grade(ask, position.odds)
    found = Remark(verdict, move, chance, other, evidence, is_key)
    if risked and turn_lost and not is_key and (taken := _taken_next(ask, rest[1:])):
        return replace(found, verdict=Verdict.GAVE_AWAY, other=taken, evidence=None, is_key=True)
    return found


def _of_catch(position: Position, advice: Advice, ask: Ask, coaching: Coaching) -> Verdict:
    if len(position.sure_catches) == len(position.asks):
        return Verdict.ALL_SURE
    if advice.suggestion not in position.sure_catches:
        return Verdict.CATCH_EARLY
    if coaching.shown and ask == advice.suggestion:
        return Verdict.AS_SHOWN
    if position.takes_counting(ask):
        return Verdict.DEDUCTION
    return Verdict.SURE_BOOK if position.makes_a_book(ask) else Verdict.SURE_CATCH


def _of_race(advice: Advice, ask: Ask, coaching: Coaching, *, missed: bool) -> Verdict:
    if missed:
        return Verdict.BEATEN
    return Verdict.AS_SHOWN if coaching.shown and ask == advice.suggestion else Verdict.IN_TIME


def _of_miss(position: Position, advice: Advice, ask: Ask) -> Verdict:
    if advice.why is Why.ONLY_FISHING:
        return Verdict.NO_MATCH if position.view.quicker else Verdict.FORCED_MISS
    if ask not in position.sure_misses:
        return Verdict.LONG_SHOT
    safe = advice.why is Why.SAFE_MISS and not position.gives_away(ask)
    return Verdict.SAFE_MISS if safe else Verdict.SURE_MISS


def _of_guess(position: Position, advice: Advice, ask: Ask) -> tuple[Verdict, Ask]:
    if ask == advice.suggestion:
        return Verdict.SAME_GUESS, ask
    if advice.suggestion in position.sure_catches:
        return Verdict.CATCH_LEFT, advice.suggestion
    return Verdict.OTHER_GUESS, advice.suggestion


def _lost_book(position: Position, rest: Sequence[Sequence[Event]]) -> Ask | None:
    # With ``Ending.FIRST_OUT``, books do not decide who wins, so none counts as lost.
    if position.view.rules.ending == Ending.FIRST_OUT:
        return None
    books = [event for events in rest for event in events if isinstance(event, Booked)]
    for sure in position.sure_books:
        makers = {book.seat for book in books if book.rank == sure.rank}
        if makers and position.seat not in makers:
            return sure
    return None


def _taken_next(ask: Ask, later: Sequence[Sequence[Event]]) -> Ask | None:
    """The ask, if any, that took the rank from the asker before they asked again."""
    for events in later:
        other = ask_of(events)
        if other.seat == ask.seat:
            break
        if isinstance(events[0], Caught) and (other.target, other.rank) == (ask.seat, ask.rank):
            return other
    return None
