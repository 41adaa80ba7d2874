"""The story of a table, a line for each turn and for each other thing that happened."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from bot.table.game import game_of
from bot.table.screens.thread import first_line
from bot.ui import Names, small
from bot.wording import Voice
from storage.model import AnyView, Happening, PlayedDeal, Seat, TableView
from storage.model.memo import Lines

MOVES_A_LINE = 8
"""A longer turn goes on in a new line, so that a page can end in the middle of it."""
Turn = tuple[int, list[int]]
"""The version of its last move, and the numbers of all its moves."""


@dataclass(frozen=True, slots=True)
class Line:
    version: int
    text: str
    stands_out: bool = False


def lines(voice: Voice, table: TableView, since: int, upto: int) -> list[Line]:
    """What happened after version ``since``, up to version ``upto``."""
    told = list[Line]()
    for played in table.deals:
        if played.latest > since and played.started <= upto:
            told += _of_deal(voice, table, played, _turns(table, played, since, upto))
    # What happened as the game was ended is told below the story.
    ended = {note.version for note in table.notes if note.what is Happening.ENDED}
    # A seat's earlier notes are about the person who had it before a latecomer.
    taken = {note.seat: note.version for note in table.notes if note.what is Happening.TOOK_SEAT}
    noted = []
    for note in table.notes:
        if note.version < taken.get(note.seat, 0):
            continue
        if not since < note.version <= upto or note.version in ended:
            continue
        if note.what is Happening.OPENED or note.seat is None:
            noted.append(Line(note.version, first_line(voice, table)))
        elif begun := [played for played in table.deals if played.started <= note.version]:
            name = Names(voice.words, table.players_of(begun[-1])).bold(note.seat)
            noted.append(Line(note.version, voice(f"note-{note.what}", name=name)))
    return sorted((*noted, *told), key=lambda line: line.version)


def texts(told: Sequence[Line], *, live: bool = True) -> list[str]:
    """Lines are set small, except for a ``live`` story's latest and those that stand out."""
    return [
        line.text
        if live and (line.stands_out or line.version == told[-1].version)
        else small(line.text)
        for line in told
    ]


def kept_lines(
    voice: Voice, table: TableView, played: PlayedDeal[AnyView], first_move: int = 0
) -> Lines:
    """Those that are in words already. All are dropped for a new language, name or first move."""
    names = [(seat.name, seat.level) for seat in table.players_of(played)]
    return played.memo.lines(voice.words, voice.options, first_move, *names)


def _of_deal(
    voice: Voice, table: TableView, played: PlayedDeal[AnyView], turns: Iterable[Turn]
) -> Iterator[Line]:
    kept = kept_lines(voice, table, played)
    tell = game_of(table).tell(voice, table, played)

    def word(version: int, numbers: Sequence[int]) -> tuple[Line, ...]:
        return tuple(Line(version, *each) for each in tell(numbers))

    for version, numbers in turns:
        yield from kept.once(numbers[0], numbers[-1], partial(word, version, numbers))


def _turns(table: TableView, played: PlayedDeal[AnyView], since: int, upto: int) -> Iterator[Turn]:
    """A note splits a turn."""
    if since < played.started:
        yield played.started, [0]
    noted = [note.version for note in table.notes]
    moves = [(n, move) for n, move in enumerate(played.moves, 1) if since < move.version <= upto]
    most = 1 if table.at_once else MOVES_A_LINE
    for _, turn in groupby(
        moves, lambda it: (it[1].seat, it[1].by_computer, bisect_left(noted, it[1].version))
    ):
        numbers = [number for number, _ in turn]
        for start in range(0, len(numbers), most):
            part = numbers[start : start + most]
            yield played.moves[part[-1] - 1].version, part


def handovers(voice: Voice, before: Sequence[Seat], after: Sequence[Seat]) -> Iterator[str]:
    """A sentence for each seat that has changed hands."""
    for index, (old, new) in enumerate(zip(before, after, strict=True)):
        if old.user_id != new.user_id:
            named = (Names(voice.words, seats, short=True).bold(index) for seats in (before, after))
            yield voice("story-handover", old=next(named), new=next(named))
