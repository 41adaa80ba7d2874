"""The seats of a table, as a picture and as text."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.art import CardWords, Families, Letters, SeatArt, pile_layers, table_picture
from bot.table.screens.seats import face
from bot.ui import Names, Screen, small
from bot.wording import Voice
from engine import Rank, Suit, View
from storage.model import PlayedDeal, Table
from storage.model.nights import scores_at

TOKENS = "🤠👻👽🎃😎👸"
"""One for each seat. None could be taken for a sea creature."""


def card_words(voice: Voice) -> CardWords:
    if not voice.options.families:
        return Letters(voice.letters)
    return Families(
        tuple(map(voice.rank, Rank)),
        tuple(map(voice.suit, Suit)) if voice.deck == "families" else (),
    )


def winners_of(table: Table[View], played: PlayedDeal[View]) -> Sequence[int]:
    """Those who are credited with the win or, if nobody is, the seats that won on the table.

    At a tournament's table only a person can win, since a stand-in earns no points.
    """
    if table.tournament_id and played.results and played.deal.turn is None:
        return [seat for seat, score in enumerate(scores_at(table, played.results)) if score.won]
    credited = [seat for seat, result in enumerate(played.results) if result.won]
    return credited if credited and played.deal.turn is None else played.deal.winners


def seat_art(voice: Voice, table: Table[View], played: PlayedDeal[View]) -> list[SeatArt]:
    view, seats = played.deal, table.players_of(played)
    names, winners = Names(voice.words, seats), winners_of(table, played)
    return [
        SeatArt(
            name=names.bare[index],
            books=view.books[index],
            computer=not seat.present,
            winner=index in winners,
            mark=names.mark(index),
            face=int(seat.name) - 1 if seat.level and face(voice, seat) else None,
        )
        for index, seat in enumerate(seats)
    ]


def token(voice: Voice, seat: int) -> str | None:
    """What stands for a player among the creatures, whose players may not read yet."""
    return TOKENS[seat] if voice.deck == "creatures" else None


def called(voice: Voice, table: Table[View], seat: int) -> str:
    """What a hand calls another player, where room is short."""
    return token(voice, seat) or Names(voice.words, table.seats, marked=False, short=True).bold(
        seat
    )


def add_picture(screen: Screen, voice: Voice, table: Table[View]) -> None:
    """Whatever changes with each ask is in the line under the picture, which saves an upload."""
    played, names = table.deals[-1], Names(voice.words, table.seats)
    view, art = played.deal, seat_art(voice, table, played)
    layers = None if view.rules.deal_all else pile_layers(view.pile_size)
    draw = partial(table_picture, art, layers, view.rules.book_size, card_words(voice))
    books = [books_of(voice, view, seat) for seat in range(view.players)]

    def with_books(name: Callable[[int], str]) -> str:
        named = (
            name(index) if seat.present or seat.level else voice("name-stand-in", name=name(index))
            for index, seat in enumerate(table.seats)
        )
        return " · ".join(
            voice("score-seat", name=n, books=b) for n, b in zip(named, books, strict=True)
        )

    screen.picture("table", draw, with_books(names.plain), small(with_books(names.bold)))
    short = Names(voice.words, table.seats, marked=False, short=True)
    screen.text(small(others_cards(voice, short, view)))


def others_cards(voice: Voice, names: Names, view: View) -> str:
    """How many cards each opponent holds, and the pile if the game has one."""
    figures = [
        voice("score-figure", name=names.text(seat), count=count)
        for seat, count in enumerate(view.hand_sizes)
        if seat != view.seat
    ]
    if not view.rules.deal_all:
        figures.append(voice("pile", cards=view.pile_size))
    return voice("score-cards", figures=" · ".join(figures))


def books_of(voice: Voice, view: View, seat: int) -> str:
    """Such as "2 books (sevens, nines)"."""
    books = view.books[seat]
    if not books:
        return voice.books(0)
    ranks = voice.words.series(map(voice.many, sorted(books)))
    return voice("books-with-ranks", books=voice.books(len(books)), ranks=ranks)
