"""Giving up on a token's call that takes too long, without cancelling it.

discord.py sleeps out a token's rate limit inside the call, however long that is. Cancelled in that
sleep, it may never send on the token again. So the call runs on, but may start no further request.
One that Discord already has can still land, and the message's newest edit is then made again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

import aiohttp

from bot.transport.errors import SEND_ERRORS, describe
from bot.transport.retry import retry

log = logging.getLogger(__name__)

T = TypeVar("T")
Edit = Callable[[], Awaitable[object]]

TOKEN_TIMEOUT = 5
"""Seconds."""
_GIVEN_UP = "given up"
"""The name of a task that nobody waits for any more."""
_ONE_TRY = "one try"
"""The name of a task that counts as given up once it has started a request."""


class _GivenUp(aiohttp.ClientError):
    """It ends a call in place of its next request."""


@dataclass(slots=True)
class _Overdue:
    message_id: int | None
    newer: Edit | None = None


def hold_back_given_up_calls(trace: aiohttp.TraceConfig) -> None:
    async def check(*_: object) -> None:
        if task := asyncio.current_task():
            if task.get_name() == _GIVEN_UP:
                raise _GivenUp
            if task.get_name() == _ONE_TRY:
                task.set_name(_GIVEN_UP)

    trace.on_request_start.append(check)


async def without_retries(call: Coroutine[Any, Any, T]) -> T:
    """discord.py repeats a token's request after a 5xx, when Discord may have acted on it."""
    return await asyncio.create_task(call, name=_ONE_TRY)


class LateCalls:
    def __init__(self) -> None:
        self._overdue: dict[asyncio.Task[Any], _Overdue] = {}
        self._watchers: set[asyncio.Task[None]] = set()

    async def in_time(self, call: Coroutine[Any, Any, T], edits: int | None = None) -> T:
        """Its result, or else ``TimeoutError``. ``edits`` is the id of a message that it edits."""
        task = asyncio.create_task(call)
        try:
            await asyncio.wait([task], timeout=TOKEN_TIMEOUT)
        except asyncio.CancelledError:  # The bot is stopping, and needs the token no more.
            task.cancel()
            raise
        if task.done():
            return task.result()
        task.set_name(_GIVEN_UP)
        self._overdue[task] = _Overdue(edits)
        watcher = asyncio.create_task(self._put_right(task))
        self._watchers.add(watcher)
        watcher.add_done_callback(self._watchers.discard)
        raise TimeoutError

    def record(self, message_id: int, again: Edit) -> None:
        """Call it for every edit of the message, with a way to make that edit again."""
        for overdue in self._overdue.values():
            if overdue.message_id == message_id:
                overdue.newer = again

    async def _put_right(self, task: asyncio.Task[Any]) -> None:
        overdue = self._overdue[task]
        try:
            await asyncio.wait([task])
            if task.cancelled() or isinstance(task.exception(), _GivenUp):
                log.info("A call that took too long was dropped.")
                return
            while again := overdue.newer:  # A still newer edit may overtake this one too.
                overdue.newer = None
                await retry(again, "An edit that a late one undid")
        except SEND_ERRORS as error:
            log.info("An edit that a late one undid was not made again: %s", describe(error))
        finally:
            del self._overdue[task]
