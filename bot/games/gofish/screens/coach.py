"""The coach's lessons and advice, in words."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import assert_never

from bot.ui import Names, small
from bot.wording import Voice
from engine import Ask, Card, View
from engine.coach import (
    Advice,
    Chance,
    GaveAway,
    Holds,
    Lacks,
    Lesson,
    NothingProved,
    PairLaid,
    RankClosed,
    SureCatch,
    Why,
    advise,
    worth_saying,
)
from engine.events import Caught, Missed
from storage.model import Table

LISTED_ASKS = 3


def lesson_lines(voice: Voice, names: Names, view: View, since: int) -> dict[int, str]:
    """A line for each ask from move ``since`` on that taught something new and still true."""
    asks = [event.ask for event in view.events if isinstance(event, Caught | Missed)]
    return {
        move: voice("lesson", lesson=_lesson(voice, names, lesson, asks[move - 1]))
        for move, lesson in worth_saying(view, after=since - 1).items()
    }


def _lesson(voice: Voice, names: Names, lesson: Lesson, ask: Ask) -> str:
    about = {"wanted": voice.wanted(ask), "one": voice.one(ask.rank)}
    match lesson:
        case Holds(seat, rank, at_least, by_asking):
            key = "lesson-asked" if by_asking else "lesson-holds"
            return voice(key, name=names.bold(seat), held=voice.some(rank, at_least), **about)
        case SureCatch(holds, suit):
            card = voice.card(Card(holds.rank, suit)) if suit else ""
            sure = voice("lesson-sure-catch", card=card, **about)
            return f"{_lesson(voice, names, holds, ask)} {sure}"
        case Lacks(seat):
            return voice("lesson-lacks", name=names.bold(seat), **about)
        case GaveAway(rank, at_least):
            return voice("lesson-gave-away", held=voice.some(rank, at_least))
        case RankClosed(rank):
            return voice("lesson-rank-closed", ranks=voice.many(rank))
        case PairLaid(rank):
            return voice("lesson-pair-laid", ranks=voice.many(rank))
        case NothingProved(rank):
            return voice("lesson-nothing-proved", ranks=voice.many(rank))
        case _:
            assert_never(lesson)


def reason(voice: Voice, names: Names, advice: Advice, *, in_full: bool = False) -> str:
    """On the hand, why a sure catch can wait is reason enough for an ask that is no surprise."""
    ask, ranks = advice.suggestion, voice.many(advice.suggestion.rank)
    about = {"name": names.bold(ask.target), "one": voice.one(ask.rank), "ranks": ranks}
    why, surprising = (
        voice(f"why-{advice.why}", **about),
        advice.why in (Why.ASK_AGAIN, Why.SAFE_MISS),
    )
    kept = [advice.likelier.rank] if advice.likelier else advice.saved
    if kept and advice.gives_away:
        trade = voice("why-not-likelier.trade", ranks=ranks, secret=voice.many(kept[0]))
        why, surprising = trade, True
    elif advice.likelier and not surprising:
        why, surprising = voice("why-not-likelier", secret=voice.many(kept[0])), True
    if not advice.saved:
        return why
    saved = voice("why-saved", ranks=voice.many(advice.saved[0]), count=len(advice.saved))
    return f"{saved} {why}" if surprising or in_full else saved


def advice_lines(voice: Voice, names: Names, advice: Advice) -> list[str]:
    ask, lines = advice.suggestion, []
    if advice.sure_catches not in ((), (ask,)):
        lines.append(voice("advice-catches", asks=_asks(voice, names, advice.sure_catches)))
    if advice.saved:
        lines.append(voice("advice-saved"))
    if advice.sure_misses:
        lines.append(voice("advice-misses", asks=_asks(voice, names, advice.sure_misses)))
    if advice.given_away:
        held = voice.listed(voice.some(shown.rank, shown.at_least) for shown in advice.given_away)
        lines.append(voice("advice-given-away", held=held))
    said = [
        voice("advice", name=names.bold(ask.target), wanted=voice.wanted(ask)),
        reason(voice, names, advice, in_full=True),
    ]
    if advice.chance not in (Chance.SURE, Chance.NONE):
        said.append(voice(f"chance-{advice.chance}"))
    return [*map(small, lines), f"> {' '.join(said)}"]


def _asks(voice: Voice, names: Names, asks: Sequence[Ask]) -> str:
    whom = defaultdict[str, list[str]](list)
    for ask in asks:
        whom[voice.wanted(ask)].append(names.bold(ask.target))
    listed = [
        voice("advice-ask", wanted=wanted, name=voice.listed(named))
        for wanted, named in islice(whom.items(), LISTED_ASKS)
    ]
    if len(whom) > LISTED_ASKS:
        listed.append(voice("advice-more", count=len(whom) - LISTED_ASKS))
    return " · ".join(listed)


def suggest(voice: Voice, table: Table[View]) -> tuple[Ask, str]:
    """The coach's ask for the player whose turn it is, and one sentence of why."""
    advice = advise(table.deals[-1].deal)
    names = Names(voice.words, table.seats, marked=False, short=True)
    return advice.suggestion, voice("lesson", lesson=reason(voice, names, advice))


def notes(voice: Voice, table: Table[View]) -> list[str]:
    """What the coach adds under More."""
    view, names = table.deals[-1].deal, Names(voice.words, table.seats, marked=False, short=True)
    lessons = list(lesson_lines(voice, names, view, since=1).values())[-3:]
    return [
        *map(small, lessons),
        *(advice_lines(voice, names, advise(view)) if view.my_turn else ()),
    ]
