"""The order of work on a busy bot: first the answers to taps, then by who is waiting most.

An answer never queues. Updates start one to each pass of the event loop, so taps are read and
answered between any two of them. An idle bot makes a pass in microseconds. On a busy one the less
urgent updates wait, and since each reads its table only when it starts, they merge.

An answer also shares the database, the drawing threads and the processor with updates that have
started. So while answers pile up, no more of them start.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from enum import IntEnum, auto
from typing import NamedTuple

from bot.runtime.clock import Clock

BUSY = 0.7
"""While the event loop works for more than this share of its time, onlookers wait."""
LOOK_EVERY = 0.25
"""Seconds over which that share is measured. One ask takes far less, even on a small machine."""
PILED_UP = 4
"""While this many answers are being prepared at once, other work waits."""
HELD_BACK_FOR = 15
"""Seconds after which an update is no longer held back, however busy the bot is."""


class Urgency(IntEnum):
    """The most urgent comes first."""

    PART_OF_AN_ANSWER = auto()
    """A post that a command waits for, such as a new lobby."""
    AWAITED_HAND = auto()
    TABLE = auto()
    OTHER_HAND = auto()


class _Waiting(NamedTuple):
    turn: asyncio.Future[None]
    since: float


class Backlog:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queues = {each: OrderedDict[Hashable, _Waiting]() for each in Urgency}
        self._next_pass: asyncio.Handle | None = None
        self._next_look: asyncio.Task[None] | None = None
        self._looked_at = self._worked = 0.0
        self._was_busy = False
        self._unanswered: set[int] = set()

    def answer_is_due(self, interaction_id: int) -> None:
        self._unanswered.add(interaction_id)

    def answer_is_ready(self, interaction_id: int) -> None:
        """From here on it waits for Discord, which holding updates back would not hurry."""
        self._unanswered.discard(interaction_id)
        if len(self._unanswered) == PILED_UP - 1:
            self._go_on()

    async def turn(self, key: Hashable, urgency: Urgency) -> None:
        """Wait until this update may start. A key may have only one waiting."""
        turn = asyncio.get_running_loop().create_future()
        self._queues[urgency][key] = _Waiting(turn, self._clock.monotonic())
        self._go_on()
        await turn

    def hurry(self, key: Hashable, urgency: Urgency) -> None:
        """An update that is waiting under this key is now at least this urgent."""
        for level, queue in self._queues.items():
            if level > urgency and key in queue:
                self._queues[urgency][key] = queue.pop(key)
                self._go_on()

    def _go_on(self) -> None:
        self._next_pass = self._next_pass or asyncio.get_running_loop().call_soon(self._start_one)

    def _start_one(self) -> None:
        self._next_pass = None
        held_back = self._held_back()
        for urgency, queue in self._queues.items():
            if not queue:
                continue
            key, (turn, since) = next(iter(queue.items()))
            if urgency in held_back and self._clock.monotonic() - since < HELD_BACK_FOR:
                self._next_look = self._next_look or asyncio.create_task(self._look_again())
                continue
            del queue[key]
            if not turn.cancelled():
                turn.set_result(None)
            self._go_on()
            return

    def _held_back(self) -> tuple[Urgency, ...]:
        busy = self._is_busy()
        if len(self._unanswered) >= PILED_UP:
            return Urgency.AWAITED_HAND, Urgency.TABLE, Urgency.OTHER_HAND
        return (Urgency.OTHER_HAND,) if busy else ()

    async def _look_again(self) -> None:
        await self._clock.sleep(LOOK_EVERY)
        self._next_look = None
        self._go_on()

    def _is_busy(self) -> bool:
        if (passed := self._clock.monotonic() - self._looked_at) >= LOOK_EVERY:
            worked = self._clock.worked()
            self._was_busy = worked - self._worked > BUSY * passed
            self._looked_at, self._worked = self._looked_at + passed, worked
        return self._was_busy
