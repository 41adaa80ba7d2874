"""The loopback Discord, made to carry thousands of channels, enforce limits and keep a trace."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Self, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from testkit.loopback import Channel, Interaction, Loopback, Message, Route, Version, wire
from testkit.loopback.messages import Chat, Upload
from tools.benchmark.limits import RateLimits

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Exchange:
    """A request that was carried out, and what it did to a message."""

    route: Route
    channel: Channel
    message: Message | None
    before: Version | None
    after: Version | None

    @property
    def uploads(self) -> list[Upload]:
        kept = self.before.files if self.before else ()
        return [file for file in self.after.files if file not in kept] if self.after else []


@dataclass(frozen=True, slots=True)
class Tap:
    """An interaction, with its answer and the channel's other requests until the next one.

    It also has those made meanwhile in channels where nobody has tapped yet, such as late calls.
    """

    interaction: Interaction
    at: float
    exchanges: list[Exchange] = field(default_factory=list)


@dataclass
class Trace:
    taps: list[Tap] = field(default_factory=list)
    requests: Counter[Route] = field(default_factory=Counter)
    """How many requests were carried out on each route."""
    latest: dict[int | str, Tap] = field(default_factory=dict)
    """The latest tap, by channel id and by token."""

    @property
    def channel_requests(self) -> int:
        """The requests that count against Discord's global limit."""
        return sum(n for route, n in self.requests.items() if route.by_channel)

    @property
    def uploads(self) -> int:
        return sum(len(made.uploads) for tap in self.taps for made in tap.exchanges)

    @property
    def answer_times(self) -> list[float]:
        """Seconds from dispatch to callback. A tap that missed its deadline waits for ever."""
        return [tap.interaction.answered_after or float("inf") for tap in self.taps]


class Discord(Loopback):
    def __init__(self) -> None:
        super().__init__(keep_uploads=False)
        self.limits: RateLimits | None = None
        self.served = 0
        self.served_at = 0.0
        """When the latest of those requests came."""
        self.compression: str | None = None
        """The kind that the bot asked the gateway for. The loopback gateway itself uses none."""
        self.watchers: dict[int, Callable[[Exchange], None]] = {}
        """By channel id, a function that is told of every request carried out there."""
        self._trace: Trace | None = None
        self._stirred = defaultdict[int, asyncio.Event](asyncio.Event)

    async def __aenter__(self) -> Self:
        @web.middleware
        async def meter(request: web.Request, handler: Handler) -> web.StreamResponse:
            return await self._serve(request, handler)

        application = wire.application(self)
        application.middlewares.append(meter)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    @contextmanager
    def tracing(self) -> Iterator[Trace]:
        self._trace = Trace()
        try:
            yield self._trace
        finally:
            self._trace = None

    def dispatch(self, interaction: Interaction) -> None:
        if trace := self._trace:
            tap = Tap(interaction, time.monotonic())
            trace.taps.append(tap)
            trace.latest[interaction.token] = trace.latest[interaction.channel.id] = tap
        interaction.deliver()

    async def until_in(self, channel: Chat, condition: Callable[[], T], within: float) -> T:
        """The condition's value, once it is true or time is up.

        ``until`` wakes every waiter at every request, which would make this server the bottleneck.
        """
        if value := condition():
            return value
        stirred = self._stirred[channel.id]
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                while not value:
                    stirred.clear()
                    await stirred.wait()
                    value = condition()
                return value
        return condition()

    async def _serve(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        path, headers = request.match_info, dict[str, str]()
        if request.path == "/gateway":
            self.compression = request.query.get("compress")
        if "channel" not in path and "token" not in path:
            return await handler(request)
        self.served += 1
        self.served_at = time.monotonic()
        if self.limits and "channel" in path:
            verdict = self.limits.admit(int(path["channel"]))
            if isinstance(verdict, web.Response):
                await request.read()
                return verdict
            headers = verdict
        response = await handler(request)
        response.headers.update(headers)
        # The handler does not wait once it has acted, so the logs hold this request alone.
        if response.status < 300:
            entry, shown = self.requests[-1], self.versions[-1] if self.versions else None
            assert entry.channel is not None
            exchange = self._exchange(entry.route, entry.channel, path, shown)
            self._note(path.get("token", ""), exchange)
        self.requests.clear()
        self.versions.clear()
        return response

    def _exchange(
        self, route: Route, channel: Channel, path: dict[str, str], shown: Version | None
    ) -> Exchange:
        if route in (Route.DELETE, Route.TOKEN_DELETE):
            if path["message"] == "@original":
                message = self.interactions[path["token"]].original
            else:
                message = channel.posted[int(path["message"])]
            return Exchange(route, channel, message, message.latest if message else None, None)
        if shown is None or route.value.startswith("GET"):
            return Exchange(route, channel, None, None, None)
        versions = shown.message.versions
        before = versions[-2] if len(versions) > 1 else None
        return Exchange(route, channel, shown.message, before, shown)

    def _note(self, token: str, exchange: Exchange) -> None:
        channel = exchange.channel
        if (trace := self._trace) and trace.taps:
            trace.requests[exchange.route] += 1
            key = token if exchange.route is Route.CALLBACK else channel.id
            trace.latest.get(key, trace.taps[-1]).exchanges.append(exchange)
        if watcher := self.watchers.get(channel.id):
            watcher(exchange)
        self._stirred[channel.id].set()
