"""The best moment of a night, from the highlights of all its tables."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.games.gofish.game import GO_FISH
from bot.games.gofish.highlights import Feat, Highlight, highlights
from bot.games.gofish.play import go_fish
from storage import loading
from storage.db.database import Database
from storage.db.errors import UnreadableTable
from storage.model import Heat, Seat, TableState, Tournament, view_of


class BestMoment(NamedTuple):
    highlight: Highlight
    seats: tuple[Seat, ...]
    heat: Heat


async def best_moment(database: Database, tournament: Tournament) -> BestMoment | None:
    """Of two that are as good, the later one wins, and so the final's before any."""
    found: list[BestMoment] = []
    for heat in reversed(tournament.heats):
        with suppress(UnreadableTable):
            if table := await database.read(loading.load, heat.table_id, [GO_FISH]):
                found += _moments_at(table, heat)
    return max(found, key=lambda moment: _worth(moment.highlight), default=None)


def _moments_at(table: TableState, heat: Heat) -> Iterator[BestMoment]:
    played = view_of(go_fish(table)).deals[-1]
    seats = table.players_of(played)
    for each in highlights(played) if played.score else ():
        named = (each.seat, each.ask.target) if each.ask else (each.seat,)
        if not any(seats[seat].erased for seat in named):
            yield BestMoment(each, seats, heat)


def _worth(highlight: Highlight) -> int:
    """In right guesses in a row."""
    return {
        Feat.RUN: highlight.figure,
        Feat.STEAL: 4,
        Feat.LUCKY_DRAWS: 2 * highlight.figure,
        Feat.COMEBACK: 3 * highlight.figure,
    }[highlight.feat]
