"""Finding the table and a hand in a channel, and the taps that make an ask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Generic, TypeVar

from bot.games.gofish.controls import Pick
from engine import Ask
from testkit.referee.reading import Shown, has_controls, is_hand, labels, picks, sealed_line

P = TypeVar("P")
M = TypeVar("M")
A = TypeVar("A")
T = TypeVar("T")

MOST_TAPS = 3
"""An ask is a player, a rank and, in exact-card play, a suit."""


def next_taps(
    hand: Shown, wanted: Ask | None = None, move: int | None = None, *, plans_too: bool = False
) -> dict[str, Pick]:
    """The buttons that come nearest to making that ask at that move, or any, by ``custom_id``.

    A ``Pick`` carries all that was chosen before it, so these are the ones that choose the most.
    """
    offered = {
        custom_id: pick
        for custom_id, pick in picks(hand, plans_too=plans_too).items()
        if pick.tag != "coach" and move in (None, pick.move)
        if wanted is None or _choices(pick) <= _choices(wanted)
    }
    most = max((len(_choices(pick)) for pick in offered.values()), default=0)
    return {name: pick for name, pick in offered.items() if len(_choices(pick)) == most}


def _choices(ask: Pick | Ask) -> set[tuple[str, object]]:
    named = {"target": ask.target, "rank": ask.rank, "suit": ask.suit}
    return {(name, value) for name, value in named.items() if value is not None}


class Driver(ABC, Generic[P, M, A]):
    """Plays in one channel. ``P``, ``M`` and ``A`` are an adapter's person, message and answer.

    Whatever a player would not find on their screen is a ``LookupError``.
    """

    @abstractmethod
    def newest_first(self, person: P | None = None) -> Iterator[M]:
        """The public messages, or that person's private ones."""

    @abstractmethod
    def shown(self, message: M) -> Shown: ...

    @abstractmethod
    async def run(self, person: P, command: str, **options: Any) -> A:
        """Run a subcommand of ``/gofish``."""

    @abstractmethod
    async def click(self, person: P, message: M, custom_id: str, *, wait: bool = True) -> A:
        """Without ``wait``, it follows their last interaction closely enough to be a double tap."""

    async def until(self, condition: Callable[[], T | None]) -> T:
        """An adapter whose bot goes on working after it has answered must wait here."""
        if not (value := condition()):
            raise LookupError("the bot has come to rest without showing that")
        return value

    def find_table(self) -> M | None:
        """The newest public message with buttons, other than a call."""
        return next((m for m in self.newest_first() if has_controls(self.shown(m))), None)

    def find_hand(self, person: P) -> M | None:
        return next((m for m in self.newest_first(person) if is_hand(self.shown(m))), None)

    @property
    def table(self) -> M:
        if (table := self.find_table()) is None:
            raise LookupError("the channel has no table")
        return table

    def hand(self, person: P) -> M:
        if (hand := self.find_hand(person)) is None:
            raise LookupError(f"{person} has been shown no hand")
        return hand

    async def tap(self, person: P, label: str, message: M | None = None, *, wait: bool = True) -> A:
        """Tap by a label, or by a part that only one has. The message is by default the table."""
        message = message or self.table
        live = {b.label: b.custom_id for b in self.shown(message).buttons if not b.disabled}
        found = [label] if label in live else [name for name in live if label in name]
        if len(found) != 1 or not (custom_id := live[found[0]]):
            raise LookupError(f"{label!r} is not one button of {list(live)}")
        return await self.click(person, message, custom_id, wait=wait)

    async def lobby(self) -> M:
        def joinable() -> M | None:
            table = self.find_table()
            return table if table and "Join" in labels(self.shown(table)) else None

        return await self.until(joinable)

    async def open(self, host: P, *guests: P, **options: Any) -> None:
        await self.run(host, "start", **options)
        for guest in guests:
            await self.join(guest)

    async def join(self, guest: P) -> None:
        await self.tap(guest, "Join", await self.lobby())

    async def deal(self, host: P, *guests: P, **options: Any) -> None:
        await self.open(host, *guests, **options)
        await self.tap(host, "Deal", await self.lobby())

    def offered(
        self, person: P, wanted: Ask | None = None, move: int | None = None
    ) -> dict[str, Pick]:
        """``next_taps`` on the person's hand, if they have one."""
        hand = self.find_hand(person)
        return next_taps(self.shown(hand), wanted, move) if hand else {}

    async def prepare_ask(
        self, person: P, wanted: Ask, move: int | None = None, *, ahead: bool = False
    ) -> str:
        """Make all the taps of an ask but the last, and give that one's ``custom_id``."""

        def on_offer() -> dict[str, Pick]:
            if ahead:
                return next_taps(self.shown(self.hand(person)), wanted, move, plans_too=True)
            return self.offered(person, wanted, move)

        for _ in range(MOST_TAPS):
            custom_id, pick = next(iter((await self.until(on_offer)).items()))
            if _choices(pick) == _choices(wanted):
                return custom_id
            await self.click(person, self.hand(person), custom_id)
        raise LookupError(f"{MOST_TAPS} taps did not lead to {wanted}")

    async def make_ask(self, person: P, wanted: Ask, move: int | None = None) -> A:
        custom_id = await self.prepare_ask(person, wanted, move)
        return await self.click(person, self.hand(person), custom_id)

    async def plan_ask(self, person: P, wanted: Ask) -> A:
        """Choose an ask ahead, on a hand that is waiting for its turn."""
        custom_id = await self.prepare_ask(person, wanted, ahead=True)
        return await self.click(person, self.hand(person), custom_id)

    async def make_any_ask(self, person: P, rng: Random) -> A:
        """Tap at random until the hand has moved on, or has sealed an ask."""
        taps = await self.until(lambda: self.offered(person))
        for _ in range(MOST_TAPS):
            custom_id, pick = rng.choice(list(taps.items()))
            answer = await self.click(person, self.hand(person), custom_id)
            taps = self.offered(person, move=pick.move)
            if not taps or sealed_line(self.shown(self.hand(person))):
                return answer
        raise LookupError(f"{MOST_TAPS} taps made no ask")
