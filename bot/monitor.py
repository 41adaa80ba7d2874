"""``/healthz`` and ``/metrics``, for a host who asks for them."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import GoFishBot
from storage import tables
from storage.errors import StorageError

ANSWER_BUCKETS = (0.05, 0.1, 0.2, 0.3, 0.5, 1, 1.5, 2, 3)
DATABASE_WAIT = 3
_ANSWER = re.compile(r"/interactions/(\d+)/")


class CannotListen(Exception):
    """The address is taken, or is not one of this machine's."""


class Monitor:
    """It watches requests from outside, so the rest of the bot knows nothing of it."""

    def __init__(self) -> None:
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
        self.trace = aiohttp.TraceConfig()
        """For the client whose requests are to be counted."""
        self.trace.on_request_end.append(self._on_response)
        self.trace.on_request_exception.append(self._on_failure)

    @asynccontextmanager
    async def serving(self, bot: GoFishBot, host: str, port: int) -> AsyncIterator[None]:
        exposition = make_aiohttp_handler(self._registry)

        async def metrics(request: web.Request) -> web.StreamResponse:
            count = await _open_tables(bot)
            self._tables.set(float("nan") if count is None else count)
            self._lag.set(bot.publisher.lag)
            return await exposition(request)

        async def health(_: web.Request) -> web.Response:
            offline = (id_ for id_, station in bot.stations.items() if not station.online)
            problems = [f"shard {id_} is not connected" for id_ in offline]
            if await _open_tables(bot) is None:
                problems.append("the database does not answer")
            if trouble := bot.database.trouble:
                problems.append(f"the latest write to the database failed: {trouble}")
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


async def _open_tables(bot: GoFishBot) -> int | None:
    shards = [station.shard for station in bot.stations.values()]
    try:
        async with asyncio.timeout(DATABASE_WAIT):
            return await bot.database.read(tables.count_open, shards)
    except (StorageError, TimeoutError):
        return None
