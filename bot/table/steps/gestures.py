"""Gestures: what a player may show the table out of turn, in a game that has them.

A gesture adds no move and no note. So it leaves the clock, the calls, the story and the buttons of
whoever has the turn as they were, and all that follows from it is an edit.
"""

from dataclasses import replace

from bot.table.steps.step import Moment, with_deal
from storage.model import TableState, TableView

BETWEEN_GESTURES = 4
"""Seconds, for one person, once they have made ``GESTURES_AT_ONCE`` in quick succession."""
GESTURES_AT_ONCE = 3
ROOM_FOR_A_GESTURE = 2
"""A computer takes this many times as long after a person's move, so that they can make one."""


def make(table: TableState, seat: int, gesture: int | None) -> TableState:
    """Return ``table`` itself if that is what the seat is showing already."""
    assert table.game.gestures is not None
    if shown(table)[seat] == gesture:
        return table
    played = table.deals[-1]
    return with_deal(
        table, replace(played, deal=table.game.gestures.make(played.deal, seat, gesture))
    )


def by_computer(table: TableState, moment: Moment, seat: int) -> TableState:
    """A stand-in makes none, since it would seem to be its person's."""
    gestures, level = table.game.gestures, table.seats[seat].level
    if gestures is None or level is None or not table.awaited:
        return table
    view = table.deals[-1].deal.view(seat)
    return make(table, seat, gestures.of_computer(level, view, moment.rng))


def shown(table: TableState | TableView) -> tuple[int | None, ...]:
    """Each seat's, in the last deal."""
    gestures = table.game.gestures
    return gestures.shown(table.deals[-1].deal) if gestures else (None,) * len(table.seats)


def patience(table: TableState) -> int:
    """How many times its usual thinking time a computer takes over this turn."""
    after_a_person = any(not move.by_computer for move in table.deals[-1].moves[-1:])
    return ROOM_FOR_A_GESTURE if table.game.gestures and after_a_person else 1


def are_the_only_news(table: TableView, since: int) -> bool:
    """Whether nothing that a player needs to know has happened after that version."""
    if not (table.game.gestures and table.awaited):
        return False
    noted = (note.version for note in table.notes)
    return max(table.deals[-1].latest, table.ping_version, table.repost_version, *noted) <= since
