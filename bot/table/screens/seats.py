"""Saying who is in a seat."""

from collections.abc import Iterable

from bot.art import FACES
from bot.ui import Names, mention
from bot.wording import Voice
from storage.model import Seat, TableView


def face(voice: Voice, computer: Seat) -> str:
    """A computer has no face beside a picture deck, where it would be taken for a card."""
    return "" if voice.deck != "cards" else FACES[int(computer.name) - 1]


def namesakes(voice: Voice, table: TableView) -> str:
    """The mentions of people whose names look alike, which say whom to name in a command."""
    names = Names(voice.words, table.seats)
    return " · ".join(
        f"{names.bold(index)} {mention(seat.user_id, seat.name)}"
        for index, seat in enumerate(table.seats)
        if index in names.numbered and seat.user_id is not None and not seat.erased
    )


def mentions(voice: Voice, table: TableView, seats: Iterable[int]) -> str:
    people = (table.seats[seat] for seat in seats)
    return voice.listed(mention(each.user_id or 0, each.name) for each in people)
