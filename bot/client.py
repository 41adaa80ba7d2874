"""The bot: its parts put together, started and stopped in order."""

import logging
from random import Random, SystemRandom

import discord
from discord import app_commands

from bot.clock import Clock
from bot.commands import add_commands
from bot.delivery.courier import Courier
from bot.delivery.publisher import Publisher
from bot.game.service import Tables
from bot.handlers.clicks import click
from bot.handlers.desk import Desk
from bot.handlers.visit import Parts, Visit
from bot.preferences import PreferenceBook
from bot.retention import Retention
from bot.settings import Settings
from bot.sync import sync_commands
from bot.timers import RETRY_AFTER, Timers
from bot.wording.catalogue import Catalogue
from storage.database import Database
from storage.errors import StorageError
from storage.upgrade import upgrade

log = logging.getLogger(__name__)

PATIENCE = 5.0
"""Seconds that each kind of work in flight is given when the bot stops."""


class GoFishBot(discord.Client):
    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        rng: Random | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.clock = clock = clock or Clock()
        self.database = Database(settings.database_url)
        self.tables = Tables(
            self.database, clock.now, rng or SystemRandom(), settings.computer_pace
        )
        catalogue, preferences = Catalogue(), PreferenceBook(self.database, clock)
        self._retention = Retention(self, self.database, self.tables, clock)
        self._timers = Timers(self.database, self.tables, clock)
        self._publisher = Publisher(self, self.database, self.tables, catalogue, clock)
        self._courier = Courier(self.tables, self._publisher, catalogue, preferences, clock)
        self.tables.listeners += [self._timers.follow, self._publisher.follow, self._courier.follow]
        parts = Parts(self.database, self.tables, self._courier, catalogue, preferences)
        self._desk = Desk(parts, clock, settings.user_rate_limit)
        self._online = False

        self.tree = app_commands.CommandTree[discord.Client](
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(self._on_command_error)
        add_commands(self.tree, self._desk)

    async def setup_hook(self) -> None:
        await upgrade(self.database.url)
        await sync_commands(self.tree)

    async def finish_work(self) -> None:
        """Take no more, let what is in flight finish, and put the database away."""
        self._online = False
        self._timers.stop()
        self._retention.stop()
        await self._desk.close(PATIENCE)
        try:
            await self._timers.close(PATIENCE)
        except StorageError as error:
            log.error("The time of this stop was not recorded: %s", error)
        await self._publisher.chores.close(PATIENCE)
        await self._courier.chores.close(PATIENCE)
        await self.database.close()

    async def on_ready(self) -> None:
        await self._come_online()
        await self._retention.sweep()

    async def on_resumed(self) -> None:
        await self._come_online()

    async def on_disconnect(self) -> None:
        self._online = False
        self._timers.stop()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._desk.serve(interaction, click)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for channel_id in (channel.id, *threads):
            await self.tables.close_channel(channel_id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.tables.close_channel(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._retention.sweep()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._retention.sweep()

    async def _come_online(self) -> None:
        self._online = True
        while self._online:
            try:
                await self._timers.start()
                await self._publisher.resume()
            except StorageError as error:
                log.error("Timers cannot start yet: the database is %s", error)
                await self.clock.sleep(RETRY_AFTER)
            else:
                return

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that failed before it reached the desk, such as one from an older version."""
        log.warning("A command could not be run: %s", type(error).__name__)

        async def explain(visit: Visit) -> None:
            await visit.say("unknown-command")

        if interaction.type is discord.InteractionType.application_command:
            await self._desk.serve(interaction, explain)
