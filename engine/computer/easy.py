"""A player who forgets who asked for what, and chases its loneliest cards."""

from engine.ask import Ask
from engine.computer import regular
from engine.events import Booked, Caught, Drew, Missed, Refilled
from engine.knowledge import Knowledge
from engine.view import View

CATCH_MEMORY = 1
"""For how many asks it remembers that someone holds a rank."""
MISS_MEMORY = 2
"""For how many asks it remembers that someone lacks one."""
PATIENCE = 20
"""Asks with no draw and no book, after which it pays attention so that the deal moves on."""


def best_asks(view: View, knowledge: Knowledge) -> list[Ask]:
    if _idle_asks(view) >= PATIENCE:
        return regular.best_asks(view, knowledge)
    # Forgetting is not enough: with two players, asking at random holds a beginner to a draw.
    asks = remembering(view, knowledge, catches=CATCH_MEMORY, misses=MISS_MEMORY)
    held = {ask: knowledge.at_least(ask.seat, ask.rank) for ask in asks}
    return [ask for ask in asks if held[ask] == min(held.values())]


def remembering(view: View, knowledge: Knowledge, *, catches: int, misses: int) -> list[Ask]:
    """The asks that look equally good to someone who recalls only the last few."""
    latest = [event.ask for event in reversed(view.events) if isinstance(event, Caught | Missed)]

    def recalls(ask: Ask, memory: int) -> bool:
        return any(
            past.rank == ask.rank and ask.target in (past.seat, past.target)
            for past in latest[:memory]
        )

    asks = [ask for ask in view.legal_asks() if view.holding(ask.rank)]
    sure = [ask for ask in asks if recalls(ask, catches) and knowledge.sure_catch(ask)]
    hopeful = [ask for ask in asks if not (recalls(ask, misses) and knowledge.sure_miss(ask))]
    return sure or hopeful or asks


def _idle_asks(view: View) -> int:
    asks = 0
    for event in reversed(view.events):
        if isinstance(event, Drew | Refilled | Booked):
            break
        asks += isinstance(event, Caught | Missed)
    return asks
