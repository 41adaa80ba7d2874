"""Time on the simulated Discord."""

import asyncio
import time
from datetime import UTC, datetime
from zoneinfo import available_timezones

import discord
import simcord
from babel.localtime import get_localzone
from simcord._clock import Clock as StandingTime

from bot.runtime.clock import Clock


class SimulatedClock(Clock):
    """The bot's clock, on SimCord's time. SimCord would otherwise hold a click until sleeps end."""

    def __init__(self) -> None:
        self.env: simcord.Env | None = None

    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    def worked(self) -> float:
        """Work takes no simulated time, so the bot is never behind."""
        return 0

    async def sleep(self, seconds: float) -> None:
        assert self.env is not None
        await self.env.external_wait(asyncio.sleep(seconds), reason="a table's timer")


class RunningTime(StandingTime):
    """The real time, in place of SimCord's own, which stands still unless it is advanced.

    Ids are made from it, and the bot tells a double tap from two taps by the times in those.
    """

    def __init__(self) -> None:
        self._started = time.time()
        self._epoch = datetime.fromtimestamp(self._started, UTC)

    @property
    def elapsed(self) -> float:  # type: ignore[override]  # SimCord sets this only in advance().
        return time.time() - self._started

    def advance(self, seconds: float) -> None:
        self._started -= seconds


def local_zone() -> str:
    """The name of this machine's time zone, or UTC if it has none that a browser would know."""
    try:
        name = str(get_localzone())
    except (LookupError, ValueError):
        return "UTC"
    return name if name in available_timezones() else "UTC"
