"""All that has happened to a player's cards since they last moved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.games.oldmaid.screens.seats import short_names
from bot.games.oldmaid.screens.story import turn_line
from bot.ui import Names
from bot.wording import Voice
from engine.oldmaid import Took, View
from storage.model import Table


def my_cards(voice: Voice, table: Table[View]) -> Iterator[str]:
    """Their own last move, what a stand-in took for them, and a line for each who took a card."""
    played, names = table.deals[-1], short_names(voice, table)
    view = played.deal
    assert view.seat is not None
    own = [n for n, m in enumerate(played.moves) if m.seat == view.seat and not m.by_computer]
    shocked = just_took_the_old_maid(view)
    by_their_own_hand = own[-1:] == [view.hand_changed_at - 1]
    if shocked and by_their_own_hand:
        yield voice("oldmaid-shock")
    if own:
        yield _my_take(voice, names, view, view.events[own[-1]])
    else:
        yield voice("oldmaid-my-pairs", pairs=len(view.dealt_pairs[view.seat]))
    since = view.events[own[-1] + 1 if own else 0 :]

    if for_me := [event for event in since if event.take.seat == view.seat]:
        paired = [voice.many(event.pair[0].rank) for event in for_me if event.pair]
        key = "oldmaid-stand-in.pairs" if paired else "oldmaid-stand-in"
        yield voice(key, cards=_cards(voice, for_me), ranks=voice.listed(paired))
    from_me = defaultdict[int, list[Took]](list)
    for event in since:
        if event.take.giver == view.seat:
            from_me[event.take.seat].append(event)
    for taker, events in from_me.items():
        yield _taken_from_me(voice, names.bold(taker), view, events)
    if shocked and not by_their_own_hand:  # On top, it would seem to be about their own card.
        yield voice("oldmaid-shock")


def others_turn(voice: Voice, table: Table[View]) -> str | None:
    """The latest turn, unless it is the player's own news."""
    view = table.deals[-1].deal
    if not view.events or view.events[-1].involves(view.seat):
        return None
    return turn_line(voice, short_names(voice, table), view.events[-1])


def just_took_the_old_maid(view: View) -> bool:
    """Whether she is the latest thing to have happened to this hand."""
    if not (number := view.hand_changed_at):
        return False
    event = view.events[number - 1]
    return event.take.seat == view.seat and view.moved_the_old_maid(event)


def _my_take(voice: Voice, names: Names, view: View, event: Took) -> str:
    about = {"card": _cards(voice, [event]), "name": names.bold(event.take.giver)}
    if event.pair:
        return voice("oldmaid-i-took.pair", ranks=voice.many(event.pair[0].rank), **about)
    if view.moved_the_old_maid(event):
        return voice("oldmaid-i-took.old-maid", **about)
    return voice("oldmaid-i-took.queen" if event.is_a_lone_queen else "oldmaid-i-took", **about)


def _taken_from_me(voice: Voice, name: str, view: View, events: Sequence[Took]) -> str:
    last = events[-1]
    if view.moved_the_old_maid(last):
        key = "oldmaid-lost.old-maid-pushed" if last.take.pushed else "oldmaid-lost.old-maid"
    else:
        key = "oldmaid-lost.pushed" if len(events) == 1 and last.take.pushed else "oldmaid-lost"
    return voice(key, name=name, cards=_cards(voice, events))


def _cards(voice: Voice, events: Sequence[Took]) -> str:
    return " ".join(voice.card(event.card) for event in events if event.card)
