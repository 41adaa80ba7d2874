"""The coach's lessons and advice, in words."""

from collections.abc import Sequence
from typing import assert_never

from bot.wording.names import Names
from bot.wording.voice import Voice
from engine import Ask, Card, Rank, View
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
    lessons,
)
from engine.knowledge import Knowledge

LISTED_ASKS = 3


def lesson_lines(voice: Voice, names: Names, view: View, since: int) -> dict[int, str]:
    """A line for each ask from move ``since`` on, to be read with the deal as it is now."""
    knowledge, lines, last = Knowledge.of(view), {}, None
    for move, lesson in lessons(view, after=since - 1).items():
        if isinstance(lesson, SureCatch) and view.seat is not None:
            catch = Ask(view.seat, lesson.holds.seat, lesson.holds.rank, lesson.suit)
            if not (view.holding(catch.rank) and knowledge.sure_catch(catch)):
                lesson = lesson.holds  # A later ask has spoilt it.
        said = voice("lesson-same") if lesson == last else _lesson(voice, names, lesson)
        lines[move], last = voice("lesson", lesson=said), lesson
    return lines


def _lesson(voice: Voice, names: Names, lesson: Lesson) -> str:
    match lesson:
        case Holds(seat, rank, at_least, by_asking):
            key = "lesson-asked" if by_asking else "lesson-holds"
            held = _some(voice, rank, at_least)
            return voice(
                key, name=names.bold(seat), ranks=voice.many(rank), one=voice.one(rank), held=held
            )
        case SureCatch(holds, suit):
            card = voice.card(Card(holds.rank, suit)) if suit else ""
            sure = voice("lesson-sure-catch", one=voice.one(holds.rank), card=card)
            return f"{_lesson(voice, names, holds)} {sure}"
        case Lacks(seat, rank, suit):
            wanted = voice.card(Card(rank, suit)) if suit else voice.many(rank)
            return voice("lesson-lacks", name=names.bold(seat), wanted=wanted)
        case GaveAway(rank, at_least):
            return voice("lesson-gave-away", held=_some(voice, rank, at_least))
        case RankClosed(rank):
            return voice("lesson-rank-closed", ranks=voice.many(rank))
        case PairLaid(rank):
            return voice("lesson-pair-laid", ranks=voice.many(rank))
        case NothingProved(rank):
            return voice("lesson-nothing-proved", ranks=voice.many(rank))
        case _:
            assert_never(lesson)


def advice_lines(voice: Voice, names: Names, advice: Advice) -> list[str]:
    ask = advice.suggestion
    about = {"name": names.bold(ask.target), "one": voice.one(ask.rank)}
    sentences = [
        voice("advice", wanted=voice.wanted(ask), **about),
        voice(f"why-{advice.why}", ranks=voice.many(ask.rank), **about),
    ]
    if advice.chance not in (Chance.SURE, Chance.NONE):
        sentences.append(voice(f"chance-{advice.chance}"))
    lines = [" ".join(sentences)]
    if advice.sure_catches:
        lines.append(voice("advice-catches", asks=_asks(voice, names, advice.sure_catches)))
    if advice.sure_misses:
        lines.append(voice("advice-misses", asks=_asks(voice, names, advice.sure_misses)))
    if advice.given_away:
        held = voice.listed(_some(voice, shown.rank, shown.at_least) for shown in advice.given_away)
        lines.append(voice("advice-given-away", held=held))
    return [f"> {line}" for line in lines]


def marked(voice: Voice, label: str, asks: Sequence[Ask], advice: Advice | None) -> str:
    """A button's label, marked if it leads to a sure catch, or to nothing but sure misses."""
    if advice and any(ask in advice.sure_catches for ask in asks):
        return voice("label-sure-catch", label=label)
    if advice and all(ask in advice.sure_misses for ask in asks):
        return voice("label-sure-miss", label=label)
    return label


def _some(voice: Voice, rank: Rank, count: int) -> str:
    return voice("some-cards", count=count, one=voice.one(rank), ranks=voice.many(rank))


def _asks(voice: Voice, names: Names, asks: Sequence[Ask]) -> str:
    listed = [
        voice("advice-ask", name=names.bold(ask.target), wanted=voice.wanted(ask))
        for ask in asks[:LISTED_ASKS]
    ]
    if len(asks) > LISTED_ASKS:
        listed.append(voice("advice-more", count=len(asks) - LISTED_ASKS))
    return voice.listed(listed)
