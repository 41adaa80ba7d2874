"""A player's news: what has become of their cards since they last asked, and the latest asks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import TypeGuard

from bot.games.gofish.screens.remarks import remarks
from bot.games.gofish.screens.story import Teller, cards_of
from bot.ui import Names
from bot.wording import Voice
from engine import Card, Rank, View
from engine.events import Booked, Caught, Event, Gave, Missed, Received, Refilled, by_move
from storage.model import PlayedDeal, Table


def my_cards(voice: Voice, table: Table[View]) -> list[str]:
    """The player's last ask, and then every card that has come or gone since."""
    played = table.deals[-1]
    teller, me = Teller.of(voice, table, played), played.deal.seat
    last = _last_ask(played, me)
    later = teller.events[last + 1 :]
    taken = defaultdict[int, list[Card]](list)
    for first, *rest in later:
        if isinstance(first, Caught) and first.ask.target == me:
            taken[first.ask.seat] += next(e.cards for e in rest if isinstance(e, Gave))
    lost = (
        voice("news-taken", name=teller.name(seat, bold=True), cards=voice.cards(cards))
        for seat, cards in taken.items()
    )
    dealt_books = [teller.book(e) for e in teller.events[0] if _is_book_of(e, me)]
    own = teller.move(last) if last else " ".join(dealt_books)
    gained = " ".join(_gained(teller, last + 1))
    # A stand-in's cards may have been taken since, whereas an empty hand draws after its losses.
    stood_in = any(move.seat == me for move in played.moves[last:])
    return list(filter(None, (own, gained, *lost) if stood_in else (own, *lost, gained)))


def others_turns(voice: Voice, table: Table[View], most: int) -> list[str]:
    """The latest turns since the player's last ask, without what ``my_cards`` has told."""
    played = table.deals[-1]
    teller, me = Teller.of(voice, table, played), played.deal.seat
    said = remarks(voice, table, played) if table.practice and voice.deck != "creatures" else {}
    teller.events = [[e for e in move if not _is_about_my_hand(e, me)] for move in teller.events]
    numbers = range(_last_ask(played, me) + 1, len(teller.events))
    lines = []
    for seat, turn in groupby(numbers, lambda number: played.moves[number - 1].seat):
        if seat != me and (line := _without_my_cards(teller, list(turn), said)):
            lines.append(line)
    return lines[max(0, len(lines) - most) :]


def wants(voice: Voice, table: Table[View]) -> list[str]:
    """For a player who reads little: what each of the others last asked for and is still after."""
    played = table.deals[-1]
    teller, me, wanted = Teller.of(voice, table, played), played.deal.seat, dict[int, Rank]()
    for event in chain.from_iterable(teller.events[_last_ask(played, me) + 1 :]):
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
    """Who has taken what from the player who is called. Everyone sees it, so it names no suit."""
    played, names = table.deals[-1], Names(voice.words, table.seats, marked=False)
    taken = defaultdict[int, list[str]](list)
    for first, *_ in by_move(played.deal.events)[_last_ask(played, table.turn) + 1 :]:
        if isinstance(first, Caught) and first.ask.target == table.turn:
            taken[first.ask.seat].append(cards_of(voice, first))
    return " ".join(
        voice("news-taken.call", name=names.text(seat), cards=voice.listed(cards))
        for seat, cards in taken.items()
    )


def _last_ask(played: PlayedDeal[View], seat: int | None) -> int:
    """The number of the last ask that the seat's person made themselves, or 0."""
    own = (
        n for n, move in enumerate(played.moves, 1) if move.seat == seat and not move.by_computer
    )
    return max(own, default=0)


def _gained(teller: Teller, since: int) -> Iterator[str]:
    """What an empty hand drew, and what a computer won or laid down for the player."""
    voice, events = teller.voice, [event for move in teller.events[since:] for event in move]
    cards = voice.cards(card for e in events if isinstance(e, Received) for card in e.cards)
    stand_ins = (teller.events[number][0] for number in teller.by_stand_ins if number >= since)
    if any(
        isinstance(first, Caught | Missed) and first.ask.seat == teller.me for first in stand_ins
    ):
        yield voice("news-stand-in.got", cards=cards) if cards else voice("news-stand-in")
    elif cards:
        yield voice("story-refilled.you", cards=cards)
    yield from (teller.book(event) for event in events if _is_book_of(event, teller.me))


def _without_my_cards(teller: Teller, numbers: Sequence[int], said: dict[int, str]) -> str:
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
