"""A player who forgets who asked for what, and chases its loneliest cards."""

from collections.abc import Sequence

from engine.ask import Ask
from engine.computer import manners, regular
from engine.events import Asked
from engine.knowledge import Knowledge
from engine.view import View

CATCH_MEMORY = 1
"""For how many asks Easy remembers that someone holds a rank."""
MISS_MEMORY = 2
"""For how many asks Easy remembers that someone lacks a rank."""


def best_asks(view: View, knowledge: Knowledge) -> list[Ask]:
    # In a stalled deal Easy plays as Regular does, so that the deal ends.
    if manners.stalled(view):
        return regular.best_asks(view, knowledge)
    # Easy also asks for the rank that it has fewest of. Forgetting alone would not make it lose,
    # since with two players even random asks hold a beginner to a draw.
    polite = manners.polite_asks(view, knowledge)
    asks = remembering(view, knowledge, catches=CATCH_MEMORY, misses=MISS_MEMORY, among=polite)
    held = {ask: knowledge.at_least(ask.seat, ask.rank) for ask in asks}
    return [ask for ask in asks if held[ask] == min(held.values())]


def remembering(
    view: View, knowledge: Knowledge, *, catches: int, misses: int, among: Sequence[Ask] = ()
) -> list[Ask]:
    """The asks that look equally good to someone who recalls only the last few."""
    latest = [event.ask for event in reversed(view.events) if isinstance(event, Asked)]

    def recalls(ask: Ask, memory: int) -> bool:
        return any(
            past.rank == ask.rank and ask.target in (past.seat, past.target)
            for past in latest[:memory]
        )

    asks = [ask for ask in among or view.legal_asks() if view.holding(ask.rank)]
    sure = [ask for ask in asks if recalls(ask, catches) and knowledge.sure_catch(ask)]
    hopeful = [ask for ask in asks if not (recalls(ask, misses) and knowledge.sure_miss(ask))]
    return sure or hopeful or asks
