"""The daily puzzle: the position, its answer with the reasoning, and a result to share."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from discord import ButtonStyle

from bot.features.learning.controls import PuzzlePage, PuzzlePick
from bot.games.gofish.screens.asking import RANKS_IN_A_ROW
from bot.games.gofish.screens.evidence import sentence
from bot.games.gofish.screens.seats import others_cards
from bot.games.gofish.screens.story import Teller
from bot.ui import GOLD, SHARE, Button, Names, PublicScreen, Screen, button, small
from bot.wording import Voice, clock_time
from engine import Rank, View
from engine.computer import Level
from engine.puzzle import TRIES, DrewLucky, MakesBook, OnlyPlaceLeft, Position, Puzzle, Took
from storage.model import Progress, Seat


def question(
    voice: Voice, puzzle: Puzzle, view: View, state: PuzzlePick, news: str | None
) -> Screen:
    """``view`` is the position after the right asks of this try, which ``state`` carries.

    The task and the buttons come last, since a phone shows the end of a message.
    """
    names, cards = _names(voice, puzzle.position), voice.cards(view.hand)
    screen = Screen(GOLD).text(_title(voice, state.day), *_asks(voice, puzzle.position))
    screen.text(voice("hand", cards=cards), small(_table(voice, names, view)))
    tries = voice("puzzle-tries", tries=TRIES - state.misses)
    screen.text(voice("puzzle-task", asks=puzzle.asks_needed), news)
    screen.text(small(f"{voice('puzzle-tap')} {tries}"))

    def offer(label: str, option: PuzzlePick, *, chosen: bool) -> Button:
        return button(label, option, ButtonStyle.primary if chosen else ButtonStyle.secondary)

    def player(seat: int) -> Button:
        option = replace(state, tag="whom", target=seat)
        return offer(names.plain(seat), option, chosen=seat == state.target)

    def kind(rank: Rank) -> Button:
        label = voice("label-rank", rank=voice.short(rank), count=view.holding(rank))
        return offer(label, replace(state, tag="what", rank=rank), chosen=rank == state.rank)

    screen.buttons(*map(player, view.targets()))
    return screen.buttons(*map(kind, view.ranks()), in_a_row=RANKS_IN_A_ROW[voice.deck])


def answer(
    voice: Voice,
    puzzle: Puzzle,
    day: date,
    progress: Progress,
    next_at: float | None,
    *,
    may_share: bool,
) -> Screen:
    """``next_at`` is ``None`` when the next puzzle has come already."""
    screen = Screen().text(_title(voice, day), *_asks(voice, puzzle.position))
    screen.text(small(voice("hand", cards=voice.cards(puzzle.position.hand)))).rule()
    screen.text(_outcome(voice, progress), *map(small, _reasoning(voice, puzzle)))
    if next_at is not None:
        screen.text(small(voice("puzzle-next", when=clock_time(next_at))))
    todays = button(voice("button-puzzle"), PuzzlePage()) if next_at is None else None
    share = button(voice("button-share"), PuzzlePage(day, SHARE), ButtonStyle.primary)
    return screen.buttons(share if may_share else None, todays)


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
    return voice("puzzle-title", day=voice.words.date(day))


def _asks(voice: Voice, position: Position) -> list[str]:
    teller = Teller(voice, _seats(position), position.moves, position.seat)
    return [
        small(voice("puzzle-numbered", number=index + 1, told=teller.move(index)))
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


def _reasoning(voice: Voice, puzzle: Puzzle) -> Iterator[str]:
    names, counted = _names(voice, puzzle.position), set[int]()
    for step in puzzle.steps:
        ranks = voice.many(step.rank)
        match step:
            case OnlyPlaceLeft(seat):
                yield voice("step-only-place-left", name=names.bold(seat), ranks=ranks)
            case MakesBook(holders, rank, held):
                whom = voice.listed(map(names.bold, holders))
                yield voice("step-makes-book", names=whom, held=voice.some(rank, held), ranks=ranks)
            case _:
                told = sentence(voice, names, step, puzzle.position.seat)
                if isinstance(step, Took | DrewLucky):
                    key = "step-total.more" if step.seat in counted else "step-total"
                    told = voice(key, clue=told, held=voice.some(step.rank, step.holds))
                counted.add(step.seat)
                yield voice("puzzle-numbered", number=step.number, told=told)
