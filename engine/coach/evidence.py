"""The shortest true answer to "How do you know?", for an ask that is sure to catch or to miss."""

from dataclasses import dataclass, replace

from engine.ask import Ask
from engine.coach.clues import Clues, Holds, Lacks
from engine.knowledge import Knowledge


@dataclass(frozen=True, slots=True)
class RuledOut:
    """The pile is gone, and none of the ``others`` who have cards can have what is asked for."""

    ask: Ask
    others: tuple[int, ...]
    clue: Lacks | None
    """What rules the other player out, if there is just one and a single clue does it."""


@dataclass(frozen=True, slots=True)
class OnlyCard:
    """The player asked has asked for the rank, and this is the only card of it they can hold."""

    ask: Ask


@dataclass(frozen=True, slots=True)
class Counted:
    """The proof is too long to tell. It counts the cards of each rank and of each hand."""

    ask: Ask
    catches: bool


Evidence = Holds | Lacks | RuledOut | OnlyCard | Counted


def evidence(ask: Ask, clues: Clues, knowledge: Knowledge) -> Evidence | None:
    """``None`` for a guess."""
    if knowledge.sure_miss(ask):
        return clues.for_miss(ask) or Counted(ask, catches=False)
    if not knowledge.sure_catch(ask):
        return None
    return (
        clues.for_catch(ask)
        or _ruled_out(ask, clues, knowledge)
        or _only_card(ask, clues, knowledge)
        or Counted(ask, catches=True)
    )


def _ruled_out(ask: Ask, clues: Clues, knowledge: Knowledge) -> RuledOut | None:
    *hand_sizes, pile_size = knowledge.sizes
    elsewhere = [
        replace(ask, target=seat)
        for seat, size in enumerate(hand_sizes)
        if size and seat not in (ask.seat, ask.target)
    ]
    if pile_size or not all(map(knowledge.sure_miss, elsewhere)):
        return None
    clue = clues.for_miss(elsewhere[0]) if len(elsewhere) == 1 else None
    return RuledOut(ask, tuple(other.target for other in elsewhere), clue)


def _only_card(ask: Ask, clues: Clues, knowledge: Knowledge) -> OnlyCard | None:
    possible = sum(ask.target in places for places in knowledge.places(ask.rank).values())
    only = ask.suit and possible == 1 and clues.at_least(ask.target, ask.rank)
    return OnlyCard(ask) if only else None
