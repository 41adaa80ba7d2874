"""The things that everyone saw happen, and that still tell what a hand holds or lacks.

The coach, the review and the puzzle all give these as their evidence. ``number`` counts the asks
from 1, and ``suit`` is set only in exact-card play.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.ask import Ask
from engine.cards import Card, Rank, Suit
from engine.events import Booked, Caught, Drew, Event, Missed, Refilled, TooLate, by_move
from engine.rules import Rules
from engine.view import View


@dataclass(frozen=True, slots=True)
class Asked:
    """The seat asked for the rank, and so holds at least one."""

    number: int
    seat: int
    rank: Rank
    holds: ClassVar[int] = 1


@dataclass(frozen=True, slots=True)
class Took:
    """The seat took ``count`` of the rank from ``giver``.

    ``holds`` adds ``count`` to any card needed to ask, or to what an earlier clue has shown.
    """

    number: int
    seat: int
    rank: Rank
    giver: int
    count: int
    holds: int
    suit: Suit | None = None


@dataclass(frozen=True, slots=True)
class DrewLucky:
    """The seat drew the card that it had asked for, and so holds at least ``holds``."""

    number: int
    seat: int
    rank: Rank
    holds: int
    suit: Suit | None = None


@dataclass(frozen=True, slots=True)
class Kept:
    """The seat handed over one card of the rank, but was known to have ``holds`` more."""

    number: int
    seat: int
    rank: Rank
    holds: int


@dataclass(frozen=True, slots=True)
class Lacks:
    """The seat lacked the rank or card, and has had no way to get it since."""

    number: int
    seat: int
    rank: Rank
    suit: Suit | None = None
    drew_lucky: bool = False
    """Whether it has drawn at all since then. If so, everyone saw each card."""


class SaidGoFish(Lacks):
    """It was asked, and had none."""


class HandedOver(Lacks):
    """It was asked, and gave up all that it had."""


class Wanted(Lacks):
    """It asked for that very card, and did not get it."""


class RanOut(Lacks):
    """Cards go one at a time, and its ask was too late: it had just handed over its last."""


Holds = Asked | Took | DrewLucky | Kept


class Clues:
    """What some asks in a row say of each hand, once the last of them is over."""

    def __init__(self, rules: Rules, players: int, moves: Iterable[Sequence[Event]]) -> None:
        self._rules = rules
        self._gives_one = rules.hand_over_one and "hand_over_one" not in rules.moot
        self.holds: list[dict[Rank, list[Holds]]] = [{} for _ in range(players)]
        """For each seat and rank, the clues that add up to ``at_least``, oldest first."""
        self.lacks: list[dict[tuple[Rank, Suit | None], Lacks]] = [{} for _ in range(players)]
        self._last_seen: dict[Card, Holds] = {}
        for number, move in enumerate(moves, start=1):
            for event in move:
                self._read(number, event)

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.rules, view.players, by_move(view.events)[1:])

    def at_least(self, seat: int, rank: Rank) -> int:
        clues = self.holds[seat].get(rank)
        return clues[-1].holds if clues else 0

    def for_catch(self, ask: Ask) -> Holds | None:
        """The latest clue, if any, that is enough to show that the ask will catch."""
        if ask.suit is None:
            clues = self.holds[ask.target].get(ask.rank)
            return clues[-1] if clues else None
        clue = self._last_seen.get(Card(ask.rank, ask.suit))
        return clue if clue and clue.seat == ask.target else None

    def for_miss(self, ask: Ask) -> Lacks | None:
        return self.lacks[ask.target].get((ask.rank, ask.suit))

    def _read(self, number: int, event: Event) -> None:
        match event:
            case Caught(ask, count):
                needed = 0 if self._rules.ask_any_rank else 1
                holds = max(needed, self.at_least(ask.seat, ask.rank)) + count
                took = Took(number, ask.seat, ask.rank, ask.target, count, holds, ask.suit)
                self._gain(took, ask.suit)
                self._give(number, ask, count)
            case Missed(ask):
                if not (self._rules.ask_any_rank or self.at_least(ask.seat, ask.rank)):
                    self._gain(Asked(number, ask.seat, ask.rank), None)
                self._lack(SaidGoFish(number, ask.target, ask.rank, ask.suit))
                if ask.suit:
                    self._lack(Wanted(number, ask.seat, ask.rank, ask.suit))
            case TooLate(ask) if ask.suit:
                self._lack(Wanted(number, ask.seat, ask.rank, ask.suit))
            case TooLate(ask) if self._gives_one and not self._rules.ask_any_rank:
                self._lack(RanOut(number, ask.seat, ask.rank))
            case Drew(seat, lucky) if lucky:
                suit = lucky.suit if self._rules.exact_card else None
                holds = self.at_least(seat, lucky.rank) + 1
                self._gain(DrewLucky(number, seat, lucky.rank, holds, suit), suit)
                for clue in list(self.lacks[seat].values()):
                    self._lack(replace(clue, drew_lucky=True))
            case Drew(seat) | Refilled(seat):
                self.lacks[seat].clear()
            case Booked(seat, cards):
                self.holds[seat].pop(event.rank, None)
                for card in cards:
                    self._last_seen.pop(card, None)

    def _gain(self, clue: Holds, suit: Suit | None) -> None:
        # Every gain comes from an ask, which by itself shows the first card.
        known = self.at_least(clue.seat, clue.rank)
        earlier = self.holds[clue.seat][clue.rank] if known > 1 else []
        self.holds[clue.seat][clue.rank] = [*earlier, clue]
        self.lacks[clue.seat].pop((clue.rank, suit), None)
        if suit:
            self._last_seen[Card(clue.rank, suit)] = clue

    def _give(self, number: int, ask: Ask, count: int) -> None:
        left = self.at_least(ask.target, ask.rank) - count
        if left > 0:
            self.holds[ask.target][ask.rank] = [Kept(number, ask.target, ask.rank, left)]
        else:
            self.holds[ask.target].pop(ask.rank, None)
        if not self._gives_one:
            self._lack(HandedOver(number, ask.target, ask.rank, ask.suit))

    def _lack(self, clue: Lacks) -> None:
        self.lacks[clue.seat][clue.rank, clue.suit] = clue
