"""The bot: its parts put together, started and stopped in order."""

import logging
from random import Random, SystemRandom

import aiohttp
import discord
from discord import app_commands

from bot.clock import Clock
from bot.commands import add_commands
from bot.delivery.courier import Courier
from bot.delivery.publisher import Publisher
from bot.delivery.throttle import Throttle
from bot.game.service import Tables
from bot.handlers.clicks import click
from bot.handlers.desk import Desk
from bot.handlers.visit import Parts, Visit
from bot.preferences import PreferenceBook
from bot.settings import Settings
from bot.shards import Shards
from bot.station import Station
from bot.sync import sync_commands
from bot.wording.catalogue import Catalogue
from storage.database import Database
from storage.errors import StorageError
from storage.records import Game
from storage.shard import Shard
from storage.upgrade import upgrade

log = logging.getLogger(__name__)

PATIENCE = 5.0
"""Seconds that each kind of work in flight is given when the bot stops."""


class GoFishBot(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        rng: Random | None = None,
        shards: Shards | None = None,
        trace: aiohttp.TraceConfig | None = None,
    ) -> None:
        shards = shards or Shards()
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_ids=list(shards.ids),
            shard_count=shards.count,
            http_trace=trace,  # type: ignore[arg-type]  # None is its default.
        )
        clock = clock or Clock()
        self.database = database = Database(settings.database)
        self.tables = tables = Tables(
            database, clock.now, rng or SystemRandom(), settings.computer_pace
        )
        tables.listeners.append(self._follow)
        catalogue, preferences = Catalogue(), PreferenceBook(database, clock)
        throttle = Throttle(settings.global_rate_limit * shards.share, clock)
        self.publisher = Publisher(self, database, tables, catalogue, preferences, throttle, clock)
        self.stations = {
            shard.id: Station(shard, self, database, tables, self.publisher, clock)
            for shard in shards.each
        }
        self._courier = Courier(tables, self.publisher, catalogue, preferences, clock)
        parts = Parts(database, tables, self._courier, catalogue, preferences)
        self._desk = Desk(parts, clock, settings.user_rate_limit, self._mend_clocks)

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
        for station in self.stations.values():
            station.close()
        await self._desk.close(PATIENCE)
        try:
            for station in self.stations.values():
                await station.timers.close(PATIENCE)
        except StorageError as error:
            log.error("The time of this stop was not recorded: %s", error)
        await self.publisher.chores.close(PATIENCE)
        await self._courier.chores.close(PATIENCE)
        await self.database.aclose()

    async def on_shard_ready(self, shard_id: int) -> None:
        await self.stations[shard_id].come_online()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.stations[shard_id].come_online()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.stations[shard_id].go_offline()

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
        await self.stations[guild.shard_id].sweep()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.stations[guild.shard_id].sweep()

    async def _mend_clocks(self, guild_id: int | None) -> None:
        """Interactions arrive before discord.py says that their shard is ready."""
        await self.stations[Shard.of(guild_id, self.shard_count).id].timers.give_back_downtime()

    def _follow(self, game: Game) -> None:
        """An erasure also changes other processes' tables, which they follow up themselves."""
        if station := self.stations.get(Shard.of(game.guild_id, self.shard_count).id):
            station.timers.follow(game)
            self.publisher.follow(game)
            self._courier.follow(game)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that failed before it reached the desk, such as one from an older version."""
        log.warning("A command could not be run: %s", type(error).__name__)

        async def explain(visit: Visit) -> None:
            await visit.say("unknown-command")

        if interaction.type is discord.InteractionType.application_command:
            await self._desk.serve(interaction, explain)
