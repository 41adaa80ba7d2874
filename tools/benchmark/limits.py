"""Discord's rate limits on the channel routes, with its headers and its 429s."""

import json
import math
import time
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web


@dataclass
class Bucket:
    """A fixed window, which opens with the first request after the last one closed."""

    limit: int
    period: float
    used: int = 0
    resets_at: float = 0

    def has_room(self, now: float) -> bool:
        if now >= self.resets_at:
            self.used, self.resets_at = 0, now + self.period
        return self.used < self.limit

    def headers(self, now: float) -> dict[str, str]:
        return {
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(self.limit - self.used),
            "X-RateLimit-Reset": f"{self.resets_at:.3f}",
            "X-RateLimit-Reset-After": str(self.wait(now)),
            "X-RateLimit-Bucket": "channel-messages",
        }

    def wait(self, now: float) -> float:
        return math.ceil((self.resets_at - now) * 1000) / 1000


class RateLimits:
    """50 requests a second overall, and 5 in 5 seconds in each channel, whatever their route."""

    def __init__(self) -> None:
        self.refusals = 0
        self._overall = Bucket(limit=50, period=1)
        self._channels = defaultdict[int, Bucket](lambda: Bucket(limit=5, period=5))

    def admit(self, channel_id: int) -> dict[str, str] | web.Response:
        """The headers for a request that may go ahead, or else the answer that refuses it."""
        now, channel = time.time(), self._channels[channel_id]
        if not self._overall.has_room(now):
            headers = {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
            return self._refuse(self._overall.wait(now), headers)
        self._overall.used += 1
        if not channel.has_room(now):
            headers = channel.headers(now) | {"X-RateLimit-Scope": "user"}
            return self._refuse(channel.wait(now), headers)
        channel.used += 1
        return channel.headers(now)

    def _refuse(self, wait: float, headers: dict[str, str]) -> web.Response:
        self.refusals += 1
        body = {
            "message": "You are being rate limited.",
            "retry_after": wait,
            "global": "X-RateLimit-Global" in headers,
        }
        # discord.py takes a 429 with no Via header for a ban, and reads JSON only with no charset.
        usual = {"Via": "1.1 google", "Content-Type": "application/json"}
        headers = headers | usual | {"Retry-After": str(math.ceil(wait))}
        return web.Response(status=429, body=json.dumps(body).encode(), headers=headers)
