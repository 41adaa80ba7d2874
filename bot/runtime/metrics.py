"""``/healthz`` and ``/metrics``, for a host who asks for them."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import aiohttp
import discord
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.runtime.status import CannotListen, Status

ANSWER_BUCKETS = (0.05, 0.1, 0.2, 0.3, 0.5, 1, 1.5, 2, 3)
_ANSWER = re.compile(r"/interactions/(\d+)/")


class Monitor:
    """It counts requests through aiohttp's tracing, so no other code has to report them."""

    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        """``trace`` is that of the client whose requests are to be counted."""
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._answers = Histogram(
            "gofish_answer_seconds",
            "From a tap, by Discord's clock, until Discord accepted its first answer.",
            buckets=ANSWER_BUCKETS,
            registry=registry,
        )
        self._errors = Counter(
            "gofish_discord_errors",
            "Requests that failed, by HTTP status or as 'network'.",
            ["status"],
            registry=registry,
        )
        self._tables = Gauge("gofish_open_tables", "On this process's shards.", registry=registry)
        self._lag = Gauge(
            "gofish_publisher_lag_seconds",
            "The age of the oldest change that its channel has not been told.",
            registry=registry,
        )
        trace.on_request_end.append(self._on_response)
        trace.on_request_exception.append(self._on_failure)

    @asynccontextmanager
    async def serving(
        self, status: Callable[[], Awaitable[Status]], host: str, port: int
    ) -> AsyncIterator[None]:
        exposition = make_aiohttp_handler(self._registry)

        async def metrics(request: web.Request) -> web.StreamResponse:
            now = await status()
            self._tables.set(float("nan") if now.open_tables is None else now.open_tables)
            self._lag.set(now.publisher_lag)
            return await exposition(request)

        async def health(_: web.Request) -> web.Response:
            problems = (await status()).problems
            return web.Response(status=503 if problems else 200, text="\n".join(problems) or "ok")

        application = web.Application()
        application.add_routes([web.get("/metrics", metrics), web.get("/healthz", health)])
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except (OSError, UnicodeError) as error:
                raise CannotListen(f"{host}:{port} ({error})") from None
            yield
        finally:
            await runner.cleanup()

    async def _on_response(
        self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if end.response.status >= 400:
            self._errors.labels(end.response.status).inc()
        elif found := _ANSWER.search(end.url.path):
            waited = discord.utils.utcnow() - discord.utils.snowflake_time(int(found[1]))
            self._answers.observe(max(0, waited.total_seconds()))

    async def _on_failure(self, *_: object) -> None:
        self._errors.labels("network").inc()
