"""Running the bot as a process, until a signal asks it to stop."""

import asyncio
import signal
from collections.abc import Callable

import discord

from bot.client import GoFishBot
from bot.handlers.visit import INVITE_PERMISSIONS
from bot.settings import Settings
from storage.database import async_url
from storage.upgrade import sole_use


async def run(settings: Settings, token: str, announce: Callable[[str], None]) -> None:
    """``announce`` is given the invite link once Discord has accepted the token."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with sole_use(async_url(settings.database_url)):
        bot = GoFishBot(settings)

        async def serve() -> None:
            await bot.login(token)
            assert bot.application_id is not None
            announce(discord.utils.oauth_url(bot.application_id, permissions=INVITE_PERMISSIONS))
            await bot.connect()

        async with bot:
            serving, stop = asyncio.create_task(serve()), asyncio.create_task(stop_signal().wait())
            try:
                done, _ = await asyncio.wait([serving, stop], return_when=asyncio.FIRST_COMPLETED)
            finally:
                await bot.finish_work()
                serving.cancel()
                stop.cancel()
                await asyncio.wait([serving, stop])
        if serving in done:
            serving.result()


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C and SIGTERM set. The loop's own signal handlers are not on Windows."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def handle(_number: int, _frame: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)
    return stop
