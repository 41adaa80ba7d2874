"""Time. Durations use a monotonic clock, and times of day follow Discord's, never the host's."""

import asyncio
import time
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace

import aiohttp

_DISCORD_EPOCH = 1_420_070_400
_IDS_A_SECOND = 1000 << 22


class Clock:
    """It is passed in, so that the demo and the tests can replace it."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        """Seconds since the epoch."""
        return time.monotonic() + self._offset

    def monotonic(self) -> float:
        return time.monotonic()

    def worked(self) -> float:
        """Seconds of CPU time that this thread has used."""
        return time.thread_time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def follow(self, trace: aiohttp.TraceConfig) -> None:
        """Set this clock by the Date header of each response. The first is the login's."""
        trace.on_request_start.append(self._on_request)
        trace.on_request_end.append(self._on_response)

    async def _on_request(self, _session: object, request: SimpleNamespace, _: object) -> None:
        request.sent = time.monotonic()

    async def _on_response(
        self, _session: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        # An error may come from a proxy, with a clock of its own.
        if end.response.ok and (header := end.response.headers.get("Date")):
            # It was written, rounded down to a second, at some moment during the request. The
            # clock moves only as far as it must to agree, so a slow response changes nothing.
            written = _read_date(header)
            least, most = written - time.monotonic(), written + 1 - request.sent
            self._offset = min(max(self._offset, least), most)


@lru_cache(1)
def _read_date(header: str) -> float:
    return parsedate_to_datetime(header).timestamp()


def time_of(discord_id: int) -> float:
    """When Discord made the message or interaction with this id."""
    return _DISCORD_EPOCH + discord_id / _IDS_A_SECOND


def id_at(when: float) -> int:
    return int((when - _DISCORD_EPOCH) * _IDS_A_SECOND)
