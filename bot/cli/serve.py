"""Running the bot as a process, until a signal asks it to stop."""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager

import aiohttp
import discord
from sqlalchemy import URL

from bot.app import GoFishBot
from bot.cli.advice import DISCORD_ERRORS, discord_problem
from bot.cli.network import Connector
from bot.runtime.settings import Settings
from bot.runtime.shards import Shards
from bot.runtime.status import Status
from bot.transport.retry import backing_off, retry
from storage.db import safety_copies
from storage.db.claims import claimed

log = logging.getLogger(__name__)

EXPIRE_EVERY = 60 * 60


async def run(
    settings: Settings, token: str, shards: Shards, announce: Callable[[discord.AppInfo], None]
) -> None:
    """``announce`` is given the application once Discord has accepted the token."""
    migrated = asyncio.Event()
    logging.getLogger("discord.shard").addFilter(_without_network_traceback)

    async def status() -> Status:
        if migrated.is_set():  # Until then, the tables that it reads may not exist.
            return await bot.report_status()
        return Status(None, 0, [f"shard {id_} is not connected" for id_ in shards.ids])

    async def serve() -> None:
        await _log_in(bot, settings, token)  # This also migrates the database.
        migrated.set()
        if not bot.database_is_new:  # If it was lost, a copy may be all that the host has left.
            stack.callback(asyncio.create_task(_keep_expiring(settings.database)).cancel)
        assert bot.application is not None
        announce(bot.application)
        await bot.database.scrub()  # The last process may have been killed before it could.
        _shorten_pauses()
        await bot.connect()

    async with AsyncExitStack() as stack:
        signalled = stack.enter_context(stop_signal())
        claim = await stack.enter_async_context(claimed(settings.database, shards.each))
        trace = aiohttp.TraceConfig()
        if port := settings.metrics_port:
            from bot.runtime.metrics import Monitor

            monitor = Monitor(trace)
        bot = GoFishBot(settings, shards=shards, trace=trace)
        bot.database.claim = claim
        await stack.enter_async_context(bot)
        if port:
            await stack.enter_async_context(monitor.serving(status, settings.metrics_host, port))
        serving, stop = asyncio.create_task(serve()), asyncio.create_task(signalled.wait())
        try:
            done, _ = await asyncio.wait([serving, stop], return_when=asyncio.FIRST_COMPLETED)
        finally:
            await bot.finish_work()
            serving.cancel()
            stop.cancel()
            await asyncio.wait([serving, stop])
    if serving in done:
        serving.result()


async def _log_in(bot: GoFishBot, settings: Settings, token: str) -> None:
    """Wait for the network. Discord counts only logins to the gateway, which come later."""

    async def attempt() -> None:
        await bot.http.close()  # Each try opens a session, which takes its connector with it.
        bot.http.connector = Connector(settings)
        try:
            await bot.login(token)
        except Exception as error:
            if _is_offline(error):
                log.warning("%s %s", *discord_problem(error))
            raise

    await retry(attempt, "Logging in", backing_off(), gives_up=lambda e: not _is_offline(e))


def _is_offline(error: Exception) -> bool:
    lost = isinstance(error, aiohttp.ClientConnectionError | TimeoutError)
    return lost and not isinstance(error, aiohttp.ClientSSLError)


def _without_network_traceback(record: logging.LogRecord) -> bool:
    """discord.py logs one for each try at the gateway, which makes an outage look like a bug."""
    if record.exc_info and isinstance(error := record.exc_info[1], DISCORD_ERRORS):
        record.msg = " ".join((record.getMessage(), *discord_problem(error)))
        record.args = record.exc_info = None
    return True


async def _keep_expiring(database: URL) -> None:
    while True:
        await asyncio.to_thread(safety_copies.expire, database, time.time())
        await asyncio.sleep(EXPIRE_EVERY)


def _shorten_pauses() -> None:
    # A collection pauses every table. Exempt what start-up made, look at few new objects at a
    # time, and seldom at all of them.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2000, 4, 150)
    # While a thread is computing, the event loop waits this long after each read or write.
    sys.setswitchinterval(0.001)


@contextmanager
def stop_signal() -> Iterator[asyncio.Event]:
    """An event that Ctrl-C and SIGTERM set. Windows lacks ``loop.add_signal_handler``."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    earlier = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield stop
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
