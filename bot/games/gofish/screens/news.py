"""A player's news: what has become of their cards since they last asked, and the latest asks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, groupby, islice
from typing import TypeGuard

from bot.games.gofish.screens.remarks import remarks
from bot.games.gofish.screens.story import Teller, cards_of
from bot.table.screens.story import kept_lines
from bot.ui import Names
from bot.wording import Voice
from engine import Card, Rank, View
from engine.events import (
    Asked,
    Booked,
    Caught,
    Event,
    Gave,
    Missed,
    PrivateEvent,
    Received,
    Refilled,
    by_move,
)
from storage.model import Move, PlayedDeal, Table
from storage.model.memo import Lines

_ALL_MINE = -1
"""Stands for a move's number, to keep all of ``my_cards`` beside the lines of single turns."""


def my_cards(voice: Voice, table: Table[View]) -> list[str]:
    """The asks that the player last chose, and every card that has come or gone since."""
    played = table.deals[-1]
    numbers = _unseen(played, played.deal.seat)
    word = partial(_my_cards, voice, table, numbers)
    return _kept(voice, table, numbers).once(_ALL_MINE, _last_about_me(played.deal), word)


def _my_cards(voice: Voice, table: Table[View], numbers: range) -> list[str]:
    played = table.deals[-1]
    teller, me = Teller.of(voice, table, played), played.deal.seat
    own = [number for number in numbers if _is_own(played.moves[number - 1], me)]
    taken = defaultdict[int, list[Card]](list)
    for first, *rest in (teller.events[number] for number in numbers):
        if isinstance(first, Caught) and first.ask.target == me:
            taken[first.ask.seat] += next(e.cards for e in rest if isinstance(e, Gave))
    lost = (
        voice("news-taken", name=teller.name(seat, bold=True), cards=voice.cards(cards))
        for seat, cards in taken.items()
    )
    kept, turns = _kept(voice, table, numbers), _turns(table, numbers)
    asked = [kept.once(t[0], t[-1], partial(teller.turn, t)) for t in turns if t[0] in own]
    dealt_books = " ".join(teller.book(e) for e in teller.events[0] if _is_book_of(e, me))
    gained = " ".join(_gained(teller, [number for number in numbers if number not in own]))
    # A stand-in's cards may have been taken since, whereas an empty hand draws after its losses.
    stood_in = any(played.moves[number - 1].seat == me for number in numbers if number not in own)
    since = (gained, *lost) if stood_in else (*lost, gained)
    return list(filter(None, (*(asked or [dealt_books]), *since)))


def others_turns(voice: Voice, table: Table[View], most: int) -> list[str]:
    """The latest turns since the player's last ask, without what ``my_cards`` has told."""
    played, me = table.deals[-1], table.deals[-1].deal.seat
    numbers = _unseen(played, me)
    kept = _kept(voice, table, numbers)
    lines = (
        kept.once(turn[0], turn[-1], partial(_without_my_cards, voice, table, turn))
        for turn in reversed(_turns(table, numbers))
        if played.moves[turn[0] - 1].seat != me
    )
    return list(islice(filter(None, lines), most))[::-1]


def wants(voice: Voice, table: Table[View]) -> list[str]:
    """For a player who reads little: what each of the others last asked for and is still after."""
    played = table.deals[-1]
    teller, me, wanted = Teller.of(voice, table, played), played.deal.seat, dict[int, Rank]()
    for event in chain.from_iterable(teller.events[number] for number in _unseen(played, me)):
        match event:
            case Missed(ask) if ask.seat != me:
                wanted[ask.seat] = ask.rank
            case Caught(ask) if wanted.get(ask.target) == ask.rank:
                del wanted[ask.target]
            case Booked(seat) if wanted.get(seat) == event.rank:
                del wanted[seat]
    said = [
        voice("news-wants", name=teller.name(s), ranks=voice.kind(r)) for s, r in wanted.items()
    ]
    return [" ".join(said)] if said else []


def call_news(voice: Voice, table: Table[View]) -> str:
    """Who has taken what from those who are called. Everyone sees it, so it names no suit."""
    played, names = table.deals[-1], Names(voice.words, table.seats, marked=False)
    events, called = by_move(played.deal.events), table.waiting_for
    taken = defaultdict[tuple[int, int], list[str]](list)
    for seat in called:
        for first, *_ in (events[number] for number in _unseen(played, seat)):
            if isinstance(first, Caught) and first.ask.target == seat:
                taken[first.ask.seat, seat].append(cards_of(voice, first))
    key = "news-taken.call" if len(called) == 1 else "news-taken.several"
    return " ".join(
        voice(key, name=names.text(taker), cards=voice.listed(cards), giver=names.text(giver))
        for (taker, giver), cards in taken.items()
    )


def _unseen(played: PlayedDeal[View], seat: int | None) -> range:
    """The numbers of the moves since the seat's person chose the last ask that they have made."""
    made = range(len(played.moves) - 1, -1, -1)
    last = next((index for index in made if _is_own(played.moves[index], seat)), None)
    if last is None:
        return range(1, played.deal.move + 1)
    planned_at = played.moves[last].planned_at
    return range((last if planned_at is None else planned_at) + 1, played.deal.move + 1)


def _kept(voice: Voice, table: Table[View], unseen: range) -> Lines:
    """A player's lines go when they next ask, since those are not shown again."""
    return kept_lines(voice, table, table.deals[-1], unseen.start)


def _last_about_me(view: View) -> int:
    """The place, among the events, of the seat's last ask or of the last card to come or go."""
    for place, event in zip(count(len(view.events), -1), reversed(view.events), strict=False):
        if isinstance(event, PrivateEvent) or (
            isinstance(event, Asked) and event.ask.seat == view.seat
        ):
            return place
    return 0


def _is_own(move: Move, seat: int | None) -> bool:
    return move.seat == seat and not move.by_computer


def _turns(table: Table[View], numbers: Iterable[int]) -> list[list[int]]:
    """All at once, each move is a turn of its own."""
    moves, at_once = table.deals[-1].moves, table.at_once

    def turn(number: int) -> object:
        return number if at_once else (moves[number - 1].seat, moves[number - 1].by_computer)

    return [list(run) for _, run in groupby(numbers, turn)]


def _gained(teller: Teller, numbers: Sequence[int]) -> Iterator[str]:
    """What an empty hand drew, and what a computer won or laid down for the player."""
    voice, events = teller.voice, [event for number in numbers for event in teller.events[number]]
    cards = voice.cards(card for e in events if isinstance(e, Received) for card in e.cards)
    stand_ins = (teller.events[number][0] for number in numbers if number in teller.by_stand_ins)
    if any(isinstance(first, Asked) and first.ask.seat == teller.me for first in stand_ins):
        yield voice("news-stand-in.got", cards=cards) if cards else voice("news-stand-in")
    elif cards:
        yield voice("story-refilled.you", cards=cards)
    yield from (teller.book(event) for event in events if _is_book_of(event, teller.me))


def _without_my_cards(voice: Voice, table: Table[View], numbers: Sequence[int]) -> str:
    played = table.deals[-1]
    teller = Teller.of(voice, table, played)
    said = remarks(voice, table, played) if table.practice and voice.deck != "creatures" else {}
    teller.events = [
        [e for e in move if not _is_about_my_hand(e, teller.me)] if number in numbers else move
        for number, move in enumerate(teller.events)
    ]

    def takes_mine(number: int) -> bool:
        first = teller.events[number][0]
        return isinstance(first, Caught) and first.ask.target == teller.me

    parts = list[str]()
    for mine, run in groupby(numbers, takes_mine):
        moves = list(run)
        events = (event for number in moves for event in teller.events[number])
        books = (teller.book(e) for e in events if isinstance(e, Booked))
        parts += books if mine else [teller.turn(moves)]
    line = " ".join(parts) + "".join(said.get(number, "") for number in numbers)
    return line.strip()


def _is_about_my_hand(event: Event, me: int | None) -> bool:
    return isinstance(event, Received | Refilled | Booked) and event.seat == me


def _is_book_of(event: Event, seat: int | None) -> TypeGuard[Booked]:
    return isinstance(event, Booked) and event.seat == seat
