"""Putting the asks of a deal into words, a line for each turn."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Self

from bot.games.gofish.screens.remarks import remarks
from bot.games.gofish.screens.seats import token
from bot.table.game import Told
from bot.table.screens.story import handovers
from bot.ui import Names
from bot.wording import Voice
from engine import Ask, Rank, View
from engine.events import (
    Asked,
    Booked,
    Caught,
    Dealt,
    Drew,
    Event,
    Gave,
    Missed,
    Received,
    Refilled,
    RoundBegan,
    TooLate,
    WentOut,
    by_move,
)
from storage.model import PlayedDeal, Seat, Table


@dataclass
class Teller:
    """Tells the moves of one deal. To a player it says "you", and names their own cards."""

    voice: Voice
    seats: Sequence[Seat]
    events: Sequence[Sequence[Event]]
    """Those of each move."""
    me: int | None
    by_stand_ins: Collection[int] = ()
    """The numbers of the moves that a computer made for a person."""
    seats_before: Sequence[Seat] = ()
    deal: int = 1

    def __post_init__(self) -> None:
        self.names = Names(self.voice.words, self.seats, marked=False)

    @classmethod
    def of(cls, voice: Voice, table: Table[View], played: PlayedDeal[View]) -> Self:
        """Move 0 is the dealing."""
        seats, view = table.players_of(played), played.deal
        by_stand_ins = {
            number
            for number, move in enumerate(played.moves, 1)
            if move.by_computer and not seats[move.seat].level
        }
        before = table.players_of(table.deals[max(0, played.number - 2)])
        return cls(
            voice, seats, by_move(view.events), view.seat, by_stand_ins, before, played.number
        )

    def name(self, seat: int, *, bold: bool = False) -> str:
        """A player who may not read yet knows the others by their tokens."""
        if self.me is not None and (picture := token(self.voice, seat)):
            return picture
        return self.names.bold(seat) if bold else self.names.text(seat)

    def move(self, number: int) -> str:
        return self.turn([number])

    def turn(self, numbers: Sequence[int]) -> str:
        """Moves that one seat made in a row. Catches and the miss after them are one sentence."""
        said, run = list[str](), list[int]()
        for number in numbers:
            run.append(number)
            first, *rest = self.events[number]
            refilled = any(isinstance(event, Refilled) for event in rest)
            if isinstance(first, Caught) and number != numbers[-1] and not refilled:
                continue
            if isinstance(first, Dealt):
                said += self._dealing(first.dealer)
            elif isinstance(first, Missed | TooLate) and len(run) == 1:
                said.append(self._miss(first, number))
            else:
                said.append(self._catches(run))
            said += (sentence for each in run for sentence in self._aftermath(each))
            run = []
        return " ".join(said)

    def _aftermath(self, number: int) -> Iterator[str]:
        """What followed from a move."""
        voice, events = self.voice, self.events[number]
        first = events[0]
        asked = (first.ask.seat, first.ask.rank) if isinstance(first, Asked) else None
        if isinstance(first, Caught) and self._was_robbed(number, first.ask):
            yield voice("story-robbed", **self._about(first.ask.target))
        for before, event in pairwise(events):
            match event:
                case Drew(lucky=lucky) if lucky:
                    yield voice("story-lucky", card=voice.card(lucky))
                case Received(cards=cards) if isinstance(before, Drew) and not before.lucky:
                    yield voice("story-you-drew", cards=voice.cards(cards))
                case Received(cards=cards) if isinstance(before, Refilled):
                    yield voice("story-refilled.you", cards=voice.cards(cards))
                case Refilled(seat, count) if seat != self.me:
                    yield voice("story-refilled", name=self.name(seat), count=count)
                case Booked(seat):
                    # After "Ada took 5♥ from you", a bare "Book of fives!" would read as yours.
                    obvious = asked == (seat, event.rank) and self.me in (None, seat)
                    yield self.book(event, named=not obvious)
                case WentOut(seat):
                    yield voice("story-out", **self._about(seat))

    def book(self, event: Booked, *, named: bool = True) -> str:
        rank, voice = event.rank, self.voice
        ranks = {"ranks": voice.kind(rank), "rank": voice.picture(rank) or voice.rank(rank)}
        return voice("story-laid" if named else "story-book", **self._about(event.seat), **ranks)

    def _dealing(self, dealer: int) -> Iterator[str]:
        yield from handovers(self.voice, self.seats_before, self.seats)
        if self.voice.options.play_to:
            yield self.voice("story-game-number", deal=self.deal)
        yield self.voice("story-dealt", **self._about(dealer))

    def _catches(self, numbers: Sequence[int]) -> str:
        """The last of these moves may be a miss."""
        voice, caught, missed = self.voice, list[tuple[int, str]](), list[str]()
        answered = set[Ask]()
        for number in numbers:
            first, *rest = self.events[number]
            assert isinstance(first, Caught | Missed)
            ask = first.ask
            if isinstance(first, Missed):
                key = "story-no-more" if ask in answered and ask.suit is None else "story-none"
                missed.append(voice(key, **self._about(ask.target), wanted=voice.wanted(ask)))
                continue
            answered.add(ask)
            known = (voice.cards(each.cards) for each in rest if isinstance(each, Received | Gave))
            cards = next(known) if self.me in (ask.seat, ask.target) else cards_of(voice, first)
            caught.append((ask.target, voice("story-cards", cards=cards)))
        hauls = [
            voice("story-haul", **self._about(seat), cards=voice.listed(cards for _, cards in run))
            for seat, run in groupby(caught, itemgetter(0))
        ]
        asker = self._asker(ask.seat, numbers[0], bold=True)
        return voice("story-took", **asker, hauls=voice.words.series([*hauls, *missed]))

    def _miss(self, miss: Missed | TooLate, number: int) -> str:
        voice, ask, wanted = self.voice, miss.ask, self.voice.wanted(miss.ask)
        asker = self._asker(ask.seat, number, bold=False)
        who = "asks-you" if ask.target == self.me else asker["who"]
        fishing = any(isinstance(event, Drew) for event in self.events[number])
        answer = voice("story-go-fish" if fishing else "story-no-luck")
        if voice.deck == "creatures":
            answer = "❌"
        elif (quicker := self._quicker(number, miss)) is not None:
            key = "story-too-late.quicker" if isinstance(miss, TooLate) else "story-beaten"
            answer = voice(key, **self._about(quicker))
        elif isinstance(miss, TooLate):
            answer = voice("story-too-late")
        named = {"name": asker["name"], "target": self.name(ask.target)}
        return voice("story-asked", who=who, wanted=wanted, answer=answer, **named)

    def _earlier_in_the_round(self, number: int, rank: Rank) -> Iterator[Ask]:
        """All at once: the asks that caught cards of that rank before this one, latest first."""
        if not self.voice.options.rules.at_once:
            return
        for first, *rest in reversed(self.events[:number]):
            if any(isinstance(event, RoundBegan) for event in rest):
                return
            if isinstance(first, Caught) and first.ask.rank == rank:
                yield first.ask

    def _quicker(self, number: int, miss: Missed | TooLate) -> int | None:
        """Who took the asker's own cards first, or else the cards that they were after."""
        ask, earlier = miss.ask, self._earlier_in_the_round(number, miss.ask.rank)
        if isinstance(miss, TooLate):
            return next((each.seat for each in earlier if each.target == ask.seat), None)
        return next((e.seat for e in earlier if (e.target, e.suit) == (ask.target, ask.suit)), None)

    def _was_robbed(self, number: int, ask: Ask) -> bool:
        """Whether the ask took cards that their holder had only just won."""
        earlier = self._earlier_in_the_round(number, ask.rank)
        return any((each.seat, each.suit) == (ask.target, ask.suit) for each in earlier)

    def _asker(self, seat: int, number: int, *, bold: bool) -> dict[str, str]:
        if number not in self.by_stand_ins:
            return self._about(seat, bold=bold)
        key = "name-stand-in.mine" if seat == self.me else "name-stand-in"
        return {"who": "other", "name": self.voice(key, name=self.name(seat, bold=bold))}

    def _about(self, seat: int, *, bold: bool = False) -> dict[str, str]:
        return {"who": "you" if seat == self.me else "other", "name": self.name(seat, bold=bold)}


def cards_of(voice: Voice, catch: Caught) -> str:
    """As everyone knows them: two sevens, or 7♥ if that card was asked for."""
    ask = catch.ask
    return voice.wanted(ask) if ask.suit else voice.some(ask.rank, catch.count)


def tell(
    voice: Voice, table: Table[View], played: PlayedDeal[View]
) -> Callable[[Sequence[int]], list[Told]]:
    teller, said = Teller.of(voice, table, played), remarks(voice, table, played)

    def told(numbers: Sequence[int]) -> list[Told]:
        if numbers[0] > played.deal.move:  # The deal ended before this ask of its last round.
            return []
        before = teller.events[numbers[0] - 1] if numbers[0] else ()
        rounds = (event.number for event in before if isinstance(event, RoundBegan))
        line = teller.turn(numbers) + "".join(said.get(number, "") for number in numbers)
        events = (event for number in numbers for event in teller.events[number])
        booked = any(isinstance(event, Booked) for event in events)
        return [
            *(Told(voice("story-round", number=number)) for number in rounds),
            # Nearly every catch makes a pair, so those would leave nothing to stand out from.
            Told(line, stands_out=booked and not table.options.rules.pairs),
        ]

    return told
