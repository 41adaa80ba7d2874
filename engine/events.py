"""What happens in a deal.

A public event has no field that could hold a secret. The cards themselves travel in private
events, each addressed to one seat and placed right after the public event that it explains.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.ask import Ask
from engine.cards import Card, Rank


class Finish(StrEnum):
    """Why a deal ended."""

    ALL_BOOKS = auto()
    HAND_EMPTY = auto()
    PILE_EMPTY = auto()
    FIRST_OUT = auto()
    STALEMATE = auto()


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    hand_sizes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """All at once: it comes late in the move before the round, ahead of the round's refills."""

    number: int
    lead: int


@dataclass(frozen=True, slots=True)
class Caught:
    ask: Ask
    count: int


@dataclass(frozen=True, slots=True)
class Missed:
    ask: Ask


@dataclass(frozen=True, slots=True)
class TooLate:
    """All at once: earlier asks of the round made this one illegal, so it was never answered."""

    ask: Ask


@dataclass(frozen=True, slots=True)
class Drew:
    """The draw after an ask that caught nothing. Only a lucky card is shown."""

    seat: int
    lucky: Card | None


@dataclass(frozen=True, slots=True)
class Refilled:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Booked:
    seat: int
    cards: tuple[Card, ...]

    @property
    def rank(self) -> Rank:
        return self.cards[0].rank


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


@dataclass(frozen=True, slots=True)
class Ended:
    finish: Finish
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Received:
    """Private: the cards that ``seat`` was dealt, drew or caught."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Gave:
    """Private: the cards that ``seat`` handed over."""

    seat: int
    cards: tuple[Card, ...]


Asked = Caught | Missed | TooLate
"""The events that open a move. Each has the move's ``ask``."""
PublicEvent = Dealt | RoundBegan | Asked | Drew | Refilled | Booked | WentOut | Ended
PrivateEvent = Received | Gave
Event = PublicEvent | PrivateEvent
_OPENING = frozenset({Dealt, Caught, Missed, TooLate})


def seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The public events, and the private ones addressed to ``seat``."""
    return tuple([e for e in events if not isinstance(e, PrivateEvent) or e.seat == seat])


def by_move(events: Iterable[Event]) -> list[list[Event]]:
    """Group events so that item 0 is the dealing and item n is what the nth ask caused."""
    moves: list[list[Event]] = []
    for event in events:
        if type(event) in _OPENING:
            moves.append([])
        moves[-1].append(event)
    return moves
