"""The seats of a table, as a picture and as text."""

from collections.abc import Callable
from functools import partial

from bot.art import Letters, SeatArt
from bot.games.oldmaid.pictures import table_picture
from bot.table.screens.seats import face
from bot.ui import Names, Screen, small
from bot.wording import Voice
from engine.oldmaid import View
from storage.model import PlayedDeal, Table


def letters(voice: Voice) -> Letters:
    return Letters(voice.letters)


def short_names(voice: Voice, table: Table[View]) -> Names:
    return Names(voice.words, table.players_of(table.deals[-1]), marked=False, short=True)


def seat_art(voice: Voice, table: Table[View], played: PlayedDeal[View]) -> list[SeatArt]:
    view, seats = played.deal, table.players_of(played)
    names = Names(voice.words, seats)
    return [
        SeatArt(
            name=names.bare[index],
            cards=view.hand_sizes[index],
            books=tuple(first.rank for first, _ in view.pairs(index)),
            to_play=index == view.turn,
            computer=not seat.present,
            mark=names.mark(index),
            face=int(seat.name) - 1 if seat.level and face(voice, seat) else None,
        )
        for index, seat in enumerate(seats)
    ]


def add_picture(screen: Screen, voice: Voice, table: Table[View]) -> None:
    """The table as it stands, under a line that says whose cards are on offer."""
    played, names = table.deals[-1], Names(voice.words, table.seats)
    view = played.deal
    if view.giver is not None:
        giver, pushed = short_names(voice, table).bold(view.giver), view.pushed[view.giver]
        screen.text(
            small(voice("oldmaid-on-offer", name=giver))
            if pushed is None
            else voice("oldmaid-on-offer.pushed", name=giver, number=pushed + 1)
        )
    art = seat_art(voice, table, played)
    draw = partial(table_picture, art, view.pushed, view.giver, letters(voice))
    alt, instead = (_summary(voice, view, name) for name in (names.plain, names.bold))
    screen.picture("table", draw, alt, small(instead))


def _summary(voice: Voice, view: View, name: Callable[[int], str]) -> str:
    def of(seat: int) -> str:
        cards, pushed = view.hand_sizes[seat], view.pushed[seat]
        text = voice("oldmaid-seat", name=name(seat), cards=cards, pairs=len(view.pairs(seat)))
        return (
            text if pushed is None else voice("oldmaid-seat.pushed", seat=text, number=pushed + 1)
        )

    return " · ".join(map(of, range(view.players)))
