"""The seats of a table, as a picture and as text."""

from collections.abc import Sequence
from functools import partial

from bot.art import CardWords, Families, Letters, SeatArt, table_picture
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
        return Letters(tuple(map(voice.short, Rank)))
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
            cards=view.hand_sizes[index],
            books=view.books[index],
            to_play=index == view.turn,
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
    """The table as it stands."""
    played = table.deals[-1]
    rules = played.deal.rules
    pile = None if rules.deal_all else played.deal.pile_size
    art = seat_art(voice, table, played)
    draw = partial(table_picture, art, pile, rules.book_size, card_words(voice))
    screen.picture("table", draw, summary(voice, table, plain=True), small(summary(voice, table)))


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


def summary(voice: Voice, table: Table[View], *, plain: bool = False) -> str:
    """Each seat's cards and books, and the pile. ``plain`` leaves out markup, for alt text."""
    view, names = table.deals[-1].deal, Names(voice.words, table.seats)

    def name(index: int) -> str:
        seat, own = table.seats[index], names.plain(index) if plain else names.bold(index)
        return own if seat.present or seat.level else voice("name-stand-in", name=own)

    parts = [
        voice(
            "seat-with-books" if view.books[index] else "seat",
            name=name(index),
            cards=view.hand_sizes[index],
            books=books_of(voice, view, index),
        )
        for index in range(view.players)
    ]
    if not view.rules.deal_all:
        parts.append(voice("pile", cards=view.pile_size))
    return " · ".join(parts)
