"""The order of work on a busy bot: first the answers to taps, then by who is waiting most.

An answer never queues. Updates start one to each pass of the event loop, so taps are read and
answered between any two of them. An idle bot makes a pass in microseconds. On a busy one the less
urgent updates wait, and since each reads its table only when it starts, they merge.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from enum import Enum, auto


class Urgency(Enum):
    """The most urgent comes first."""

    AWAITED_HAND = auto()
    TABLE = auto()
    OTHER_HAND = auto()


class Backlog:
    def __init__(self) -> None:
        self._queues = {each: OrderedDict[Hashable, asyncio.Future[None]]() for each in Urgency}
        self._starting = False

    async def turn(self, key: Hashable, urgency: Urgency) -> None:
        """Wait until this update may start. A key may have only one waiting."""
        loop = asyncio.get_running_loop()
        turn = self._queues[urgency][key] = loop.create_future()
        if not self._starting:
            self._starting = True
            loop.call_soon(self._start_next)
        await turn

    def hurry(self, key: Hashable) -> None:
        """If it is an onlooker's hand that is waiting, its player is now awaited."""
        if turn := self._queues[Urgency.OTHER_HAND].pop(key, None):
            self._queues[Urgency.AWAITED_HAND][key] = turn

    def _start_next(self) -> None:
        if (queue := next(filter(None, self._queues.values()), None)) is None:
            self._starting = False
            return
        _, turn = queue.popitem(last=False)
        if not turn.cancelled():
            turn.set_result(None)
        asyncio.get_running_loop().call_soon(self._start_next)
