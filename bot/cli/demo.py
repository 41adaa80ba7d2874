"""The real bot on a simulated Discord, in the browser."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview
from sqlalchemy import URL

from bot.app import GoFishBot
from bot.cli import demo_welcome
from bot.cli.demo_members import Members
from bot.cli.demo_preview import LivePreview
from bot.cli.demo_time import RunningTime, SimulatedClock, local_zone
from bot.cli.serve import stop_signal
from bot.runtime.settings import Settings
from bot.transport import pictures
from bot.wording.catalogue import FALLBACK, Catalogue

PEOPLE = ("Ada", "Bram", "Cleo")
TICK = 0.1


async def run_demo(port: int, announce: Callable[[str], None]) -> None:
    async with demo(port) as preview:
        with stop_signal() as stop:
            ends = [asyncio.create_task(end) for end in (stop.wait(), preview.wait_closed())]
            await asyncio.to_thread(announce, preview.url)
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        for end in ends:
            end.cancel()


@asynccontextmanager
async def demo(port: int = 0, rng: Random | None = None) -> AsyncIterator[Preview]:
    """The simulated server is new each time, so the database is a temporary file."""
    with TemporaryDirectory(prefix="gofish-demo-") as folder:
        url = URL.create("sqlite", database=str(Path(folder, "demo.sqlite3"))).render_as_string()
        clock = SimulatedClock()
        settings = Settings(database_url=url, user_rate_limit=0, global_rate_limit=0)
        night_wanted = asyncio.Event()
        bot = GoFishBot(settings, clock, rng, extra_features=[demo_welcome.feature(night_wanted)])
        env = clock.env = simcord.Env(bot, settle_timeout=30)
        env.backend.clock = RunningTime()
        env.backend.bot_user.name = "Go Fish"
        try:
            await env.start()
            with env.time_context():
                preview = await _open_channel(env, bot, port)
                members = Members(preview.channel, preview.viewers, Random(0) if rng else Random())
                await env.settle()
                async with preview:
                    running = [
                        asyncio.create_task(_keep_running(env, preview)),
                        asyncio.create_task(_keep_playing(members, preview, night_wanted)),
                    ]
                    try:
                        yield preview
                    finally:
                        for task in running:
                            task.cancel()
        finally:
            await env.shutdown()
            await bot.database.aclose()


async def _open_channel(env: simcord.Env, bot: GoFishBot, port: int) -> LivePreview:
    guild = env.create_guild("Go Fish demo")
    channel = guild.create_text_channel("go-fish")
    admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    people = [
        guild.add_member(env.create_user(name.lower(), global_name=name), roles=roles)
        for name, roles in zip(PEOPLE, ([admin], [], []), strict=True)
    ]
    await env.settle()
    welcome = demo_welcome.welcome(Catalogue().words(FALLBACK))
    await pictures.send(welcome, bot.get_partial_messageable(channel.id).send)
    return LivePreview(env, channel, people, local_zone(), port)


async def _keep_running(env: simcord.Env, preview: LivePreview) -> None:
    """Fire the bot's timers as they fall due, and show what it does."""
    while True:
        await asyncio.sleep(TICK)
        # Unlike settle(), this does not make SimCord refuse a click that arrives meanwhile.
        await env._settle_internal()
        preview.show_changes()


async def _keep_playing(
    members: Members, preview: LivePreview, night_wanted: asyncio.Event
) -> None:
    while True:
        await asyncio.sleep(TICK)
        if night_wanted.is_set():
            night_wanted.clear()
            async with preview.acting:
                await members.open_a_night()
        await members.act()
