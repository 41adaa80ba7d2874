"""The daily puzzle: the position, its answer with the reasoning, and a result to share."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import assert_never

from discord import ButtonStyle

from bot.features.learning.controls import PuzzlePage, PuzzlePick
from bot.games.gofish.screens.seats import others_cards
from bot.games.gofish.screens.story import Teller
from bot.ui import GOLD, SHARE, Button, Names, PublicScreen, Screen, button, small
from bot.wording import Voice, clock_time
from engine import View
from engine.computer import Level
from engine.puzzle import (
    TRIES,
    Asked,
    Difficulty,
    DrewLucky,
    HandedOver,
    MakesBook,
    OnlyPlaceLeft,
    Position,
    Puzzle,
    SaidGoFish,
    Step,
    Took,
)
from storage.model import Progress, Seat


def question(
    voice: Voice, puzzle: Puzzle, view: View, state: PuzzlePick, news: str | None
) -> Screen:
    """``view`` is the position after the right asks of this try, which ``state`` carries."""
    names, cards = _names(voice, puzzle.position), voice.cards(view.hand)
    task = voice("puzzle-task", asks=puzzle.asks_needed, tries=TRIES - state.misses)
    screen = Screen(GOLD).text(_title(voice, state.day), *_asks(voice, puzzle.position))
    screen.text(voice("hand", cards=cards), small(_table(voice, names, view)), task, news)

    def offer(label: str, option: PuzzlePick, *, chosen: bool) -> Button:
        return button(label, option, ButtonStyle.primary if chosen else ButtonStyle.secondary)

    def add_group(options: Sequence[tuple[str, PuzzlePick, bool]]) -> None:

        screen.buttons(*(offer(text, pick, chosen=on) for text, pick, on in options), in_a_row=4)

    whom, what = (partial(replace, state, tag=tag) for tag in ("whom", "what"))
    add_group([(names.plain(t), whom(target=t), t == state.target) for t in view.targets()])
    screen.rule()
    labels = {
        r: voice("label-rank", rank=voice.short(r), count=view.holding(r)) for r in view.ranks()
    }
    add_group([(label, what(rank=rank), rank == state.rank) for rank, label in labels.items()])

    return screen


def answer(
    voice: Voice, puzzle: Puzzle, day: date, progress: Progress, next_at: float, *, may_share: bool
) -> Screen:
    names = _names(voice, puzzle.position)
    screen = Screen().text(_title(voice, day), *_asks(voice, puzzle.position))
    screen.text(small(voice("hand", cards=voice.cards(puzzle.position.hand)))).rule()
    screen.text(_outcome(voice, progress), *(small(_step(voice, names, s)) for s in puzzle.steps))
    screen.text(small(voice("puzzle-next", when=clock_time(next_at))))
    share = button(voice("button-share"), PuzzlePage(day, SHARE), ButtonStyle.primary)
    return screen.buttons(share if may_share else None)


def shared_result(voice: Voice, day: date, progress: Progress) -> PublicScreen:
    """It says nothing of the position."""
    screen = PublicScreen().text(_title(voice, day), _outcome(voice, progress))
    return screen.text(small(voice("puzzle-invite")))


def catch_line(voice: Voice, puzzle: Puzzle, target: int, cards: str) -> str:
    return voice("puzzle-right", name=_names(voice, puzzle.position).bold(target), cards=cards)


def _seats(position: Position) -> list[Seat]:
    """The opponents go by the computers' names."""
    players = len(position.hand_sizes)
    numbers = ((seat - position.seat) % players for seat in range(players))
    return [Seat(str(number), level=Level.REGULAR) if number else Seat("") for number in numbers]


def _names(voice: Voice, position: Position) -> Names:
    return Names(voice.words, _seats(position), marked=False)


def _title(voice: Voice, day: date) -> str:
    level = voice("puzzle-level", level=int(Difficulty.on(day)), hardest=len(Difficulty))
    return voice("puzzle-title", day=day.isoformat(), level=level)


def _asks(voice: Voice, position: Position) -> list[str]:
    teller = Teller(voice, _seats(position), position.moves, position.seat)
    return [
        small(voice("puzzle-ask", number=index + 1, told=teller.move(index)))
        for index in range(len(position.moves))
    ]


def _table(voice: Voice, names: Names, view: View) -> str:
    down = sorted(rank for books in view.books for rank in books)
    laid = voice("puzzle-down", ranks=" ".join(map(voice.short, down))) if down else None
    return " · ".join(filter(None, (others_cards(voice, names, view), laid)))


def _outcome(voice: Voice, progress: Progress) -> str:
    marks = "🟥" * progress.misses + "🟩" * progress.solved
    if not progress.solved:
        return voice("puzzle-failed", marks=marks)
    return voice("puzzle-solved", marks=marks, tries=progress.misses + 1, streak=progress.streak)


def _step(voice: Voice, names: Names, step: Step) -> str:
    say = partial(voice, ranks=voice.many(step.rank), one=voice.one(step.rank))
    some = partial(voice.some, step.rank)
    match step:
        case Asked(number, seat):
            return say("step-asked", number=number, name=names.bold(seat))
        case Took(number, seat, _, _, count, holds):
            name = names.bold(seat)
            return say("step-took", number=number, name=name, took=some(count), held=some(holds))
        case DrewLucky(number, seat, _, holds):
            return say("step-drew-lucky", number=number, name=names.bold(seat), held=some(holds))
        case SaidGoFish(number, seat):
            return say("step-said-go-fish", number=number, name=names.bold(seat))
        case HandedOver(number, seat):
            return say("step-handed-over", number=number, name=names.bold(seat))
        case OnlyPlaceLeft(seat):
            return say("step-only-place-left", name=names.bold(seat))
        case MakesBook(holders, _, held):
            whom = voice.listed(map(names.bold, holders))
            return say("step-makes-book", names=whom, held=some(held))
        case _:
            assert_never(step)
