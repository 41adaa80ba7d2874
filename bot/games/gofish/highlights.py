"""What stood out in a finished deal. It rests on public events, and leaves out stand-ins' asks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple

from engine import Ask, View
from engine.events import Booked, Caught, Drew, Event, by_move
from storage.model import PlayedDeal

MOST = 2
LEAST_BEHIND = 2
LEAST_LUCKY_DRAWS = 2
LONG_RUN, SHORT_RUN = 4, 2
"""A short run of catches is told only if nothing else stood out."""


class Feat(StrEnum):
    COMEBACK = auto()
    """The one winner was ``figure`` books behind the leader."""
    STEAL = auto()
    """One card asked for the other three."""
    RUN = auto()
    """The deal's most catches in a row. All at once, that is one in each of so many rounds."""
    LUCKY_DRAWS = auto()


class Highlight(NamedTuple):
    feat: Feat
    seat: int
    figure: int = 0
    ask: Ask | None = None


def highlights(played: PlayedDeal[View]) -> list[Highlight]:
    dealing, *moves = by_move(played.deal.events)
    own = [
        events if move.by_computer == bool(played.results[move.seat].player.level) else []
        for move, events in zip(played.moves, moves, strict=False)  # A last round can be cut short.
    ]
    comeback = _comeback(played, [dealing, *moves])
    runs = own
    if played.deal.rules.at_once:  # Others' asks come between a player's, and do not end a run.
        runs = [own[n] for n in sorted(range(len(own)), key=lambda n: played.moves[n].seat)]
    found = [*comeback, *_last_steal(own), *_run(runs, LONG_RUN), *_lucky(own)]
    return found[:MOST] or list(_run(runs, SHORT_RUN))


def _comeback(played: PlayedDeal[View], moves: Sequence[Sequence[Event]]) -> Iterator[Highlight]:
    winners = [seat for seat in played.deal.winners if played.results[seat].won]
    if len(winners) != 1 or len(played.deal.winners) != 1:
        return
    books, behind = Counter[int](), 0
    for events in moves:
        books.update(event.seat for event in events if isinstance(event, Booked))
        behind = max(behind, max(books.values(), default=0) - books[winners[0]])
    if behind >= LEAST_BEHIND:
        yield Highlight(Feat.COMEBACK, winners[0], behind)


def _last_steal(moves: Sequence[Sequence[Event]]) -> Iterator[Highlight]:
    for events in reversed(moves):
        match events:
            case [Caught(ask, 3), *rest] if any(isinstance(event, Booked) for event in rest):
                yield Highlight(Feat.STEAL, ask.seat, ask=ask)
                return


def _run(moves: Sequence[Sequence[Event]], least: int) -> Iterator[Highlight]:
    catchers = (e[0].ask.seat if e and isinstance(e[0], Caught) else None for e in moves)
    runs = [(len(list(run)), seat) for seat, run in groupby(catchers) if seat is not None]
    count, seat = max(runs, key=lambda run: run[0], default=(0, 0))
    if count >= least:
        yield Highlight(Feat.RUN, seat, count)


def _lucky(moves: Sequence[Sequence[Event]]) -> Iterator[Highlight]:
    draws = Counter(e.seat for events in moves for e in events if isinstance(e, Drew) and e.lucky)
    for seat, count in draws.most_common(1):
        if count >= LEAST_LUCKY_DRAWS:
            yield Highlight(Feat.LUCKY_DRAWS, seat, count)
