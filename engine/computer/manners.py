"""Keeps computers from taking the same cards back and forth while someone waits for a turn."""

from collections.abc import Sequence

from engine.ask import Ask
from engine.events import Asked, Booked, Drew, Refilled
from engine.knowledge import Knowledge
from engine.view import View

PATIENCE = 20
"""Asks with no draw and no book, after which a deal has stalled."""


def polite_asks(view: View, knowledge: Knowledge) -> Sequence[Ask]:
    """The legal asks, less those that would keep others waiting too long."""
    rules, asks, waiting = view.rules, view.legal_asks(), overdue(view, knowledge)
    slow = rules.exact_card or rules.one_at_a_time or rules.at_once
    if rules.ask_any_rank and (slow or waiting is not None):
        # If computers asked for ranks that they lack, each in turn would take every card that has
        # been shown.
        asks = tuple(ask for ask in asks if knowledge.at_least(ask.seat, ask.rank))
    if rules.at_once and rules.one_at_a_time and stalled(view):
        return _giving_way(asks, view, knowledge)
    if not rules.pass_to_asked:
        return asks
    if waiting is not None:
        # A player who is never asked never gets a turn. A sure catch gives the turn to nobody.
        asks = tuple(ask for ask in asks if ask.target == waiting or knowledge.sure_catch(ask))
    return _without_futile_catches(asks, view, knowledge) if stalled(view) else asks


def overdue(view: View, knowledge: Knowledge) -> int | None:
    """The opponent who has waited longest for a turn, if that is too long."""
    ledger = knowledge.ledger
    waits = {seat: ledger.asks - ledger.hands[seat].asked_at for seat in view.targets()}
    seat = max(waits, key=waits.__getitem__)
    return seat if waits[seat] >= long_wait(view.players) else None


def stalled(view: View) -> bool:
    asks = 0
    for event in reversed(view.events):
        if isinstance(event, Drew | Refilled | Booked):
            break
        asks += isinstance(event, Asked)
    return asks >= PATIENCE


def long_wait(players: int) -> int:
    """How many asks make a long wait: about the longest in a deal of the standard game."""
    return 2 * players + 4


def _giving_way(asks: Sequence[Ask], view: View, knowledge: Knowledge) -> Sequence[Ask]:
    """Leave a rank to whoever has shown more of it, or as many and is quicker, if possible.

    All at once, two players who each take one card from the other would never make the book.
    """
    hands, quicker = knowledge.ledger.hands, view.quicker

    def has_a_better_claim(ask: Ask) -> bool:
        theirs, mine = hands[ask.target].shown[ask.rank], hands[ask.seat].shown[ask.rank]
        return theirs > mine or (theirs == mine > 0 and ask.target in quicker)

    return [ask for ask in asks if not has_a_better_claim(ask)] or asks


def _without_futile_catches(asks: Sequence[Ask], view: View, knowledge: Knowledge) -> Sequence[Ask]:
    """Leave a rank's known cards alone until the rest are found, unless nothing else can be asked.

    Taking them back makes turns so long that someone is always overdue. Then nobody is free to ask
    where the missing cards may be.
    """
    unsolved = {
        ask.rank
        for ask in view.legal_asks()
        if not (knowledge.sure_catch(ask) or knowledge.sure_miss(ask))
    }
    return [ask for ask in asks if not (ask.rank in unsolved and knowledge.sure_catch(ask))] or asks
