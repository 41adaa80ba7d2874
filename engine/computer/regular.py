"""The advice of the rule book, followed with a perfect memory."""

from engine.ask import Ask
from engine.computer import manners
from engine.events import Asked, Caught
from engine.knowledge import Knowledge
from engine.view import View


def best_asks(view: View, knowledge: Knowledge) -> list[Ask]:
    """A sure catch, or else the longest rank from the biggest hand not known to lack it."""
    just_caught_from = _just_caught_from(view)

    def merit(ask: Ask) -> tuple[int, ...]:
        held = knowledge.at_least(ask.seat, ask.rank)
        if knowledge.sure_catch(ask):
            return (True, 2, held + knowledge.at_least(ask.target, ask.rank))
        if knowledge.sure_miss(ask):
            return (held > 0, 0, held)
        size, again = view.hand_sizes[ask.target], ask.target == just_caught_from
        return (held > 0, 1, holds_another(ask, knowledge), held, size, again)

    merits = {ask: merit(ask) for ask in manners.polite_asks(view, knowledge)}
    best = max(merits.values())
    return [ask for ask, its in merits.items() if its == best]


def holds_another(ask: Ask, knowledge: Knowledge) -> bool:
    """In exact-card play: the player asked has a card of the rank whose suit is unknown."""
    theirs = knowledge.at_least(ask.target, ask.rank)
    return theirs > 0 and theirs > len(knowledge.located(ask.target, ask.rank))


def _just_caught_from(view: View) -> int | None:
    last = next((e for e in reversed(view.events) if isinstance(e, Asked)), None)
    return last.ask.target if isinstance(last, Caught) and last.ask.seat == view.seat else None
