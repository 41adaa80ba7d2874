"""The bot: its parts put together, started and stopped in order."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from random import Random, SystemRandom
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.features.account.commands import FEATURE as ACCOUNT
from bot.features.account.download import BETWEEN_DOWNLOADS
from bot.features.admin.commands import FEATURE as ADMIN
from bot.features.help.commands import FEATURE as HELP
from bot.features.learning.commands import FEATURE as LEARNING
from bot.features.scores.commands import FEATURE as SCORES
from bot.features.tournament.commands import FEATURE as TOURNAMENTS
from bot.features.tournament.role.commands import FEATURE as CHAMPIONS_ROLE
from bot.games.gofish.game import GO_FISH
from bot.games.gofish.handlers.commands import FEATURE as GO_FISH_COMMANDS
from bot.games.oldmaid.game import OLD_MAID
from bot.games.oldmaid.handlers import FEATURE as OLD_MAID_COMMANDS
from bot.runtime.caches import MemberNames, PreferenceCache, ServerLanguages
from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit
from bot.runtime.settings import Settings
from bot.runtime.shards import Shards
from bot.runtime.status import Status
from bot.table.channel.publisher import Publisher
from bot.table.context import Context, TableServices
from bot.table.feature import Feature
from bot.table.game import Game
from bot.table.handlers import commands as table_commands
from bot.table.hands.session import PlayerSessions
from bot.table.hands.updater import HandUpdater
from bot.table.service import TableService
from bot.table.shard_worker import ShardWorker
from bot.table.steps.gestures import BETWEEN_GESTURES, GESTURES_AT_ONCE
from bot.transport.backlog import Backlog
from bot.transport.board_news import BoardNews
from bot.transport.chat import ChatActivity
from bot.transport.command_sync import sync_commands
from bot.transport.commands import add_commands
from bot.transport.contact import SupportServer
from bot.transport.dispatcher import Dispatcher
from bot.transport.invitations import InvitationLimits
from bot.transport.late_calls import LateCalls, hold_back_given_up_calls
from bot.transport.lost_session import drop_departed_servers
from bot.transport.services import Services, ShareLimits
from bot.transport.throttle import Throttle
from bot.wording import Catalogue
from storage import channels
from storage.db.database import Database
from storage.db.errors import StorageError
from storage.db.upgrade import upgrade
from storage.model import TableState
from storage.shard import Shard
from storage.tables import count_open

log = logging.getLogger(__name__)

GAMES: list[Game[Any, Any, Any]] = [GO_FISH, OLD_MAID]
PLAYING = [table_commands.feature("gofish"), GO_FISH_COMMANDS, OLD_MAID_COMMANDS]
FEATURES = [*PLAYING, ACCOUNT, ADMIN, HELP, LEARNING, SCORES, TOURNAMENTS, CHAMPIONS_ROLE]
"""Where two have a handler for one command or button, the later one's is used."""

GRACE = 5.0
"""Seconds that each kind of work in flight is given when the bot stops."""
STATUS_TIMEOUT = 3


class GoFishBot(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        rng: Random | None = None,
        shards: Shards | None = None,
        trace: aiohttp.TraceConfig | None = None,
        extra_features: Sequence[Feature[Context]] = (),
    ) -> None:
        self._features = features = [*FEATURES, *extra_features]
        clock, shards, trace = clock or Clock(), shards or Shards(), trace or aiohttp.TraceConfig()
        clock.follow(trace)
        hold_back_given_up_calls(trace)
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_ids=list(shards.ids),
            shard_count=shards.count,
            http_trace=trace,
        )
        self.database = database = Database(settings.database)
        self.database_is_new = False
        self._services = services = Services(
            client=self,
            database=database,
            clock=clock,
            catalogue=Catalogue(),
            preferences=PreferenceCache(database, clock),
            languages=ServerLanguages(database, clock),
            names=MemberNames(database),
            throttle=Throttle(settings.global_rate_limit * shards.share, clock),
            backlog=Backlog(clock),
            chat=ChatActivity(),
            share_limits=ShareLimits(clock),
            invitation_limits=InvitationLimits(clock),
            download_limit=RateLimit(1 / BETWEEN_DOWNLOADS, clock),
            gesture_limit=RateLimit(1 / BETWEEN_GESTURES, clock, GESTURES_AT_ONCE),
            late_calls=LateCalls(),
            support_server=SupportServer(self, clock),
            board_news=BoardNews(),
        )
        self.tables = tables = TableService(
            database, clock.now, rng or SystemRandom(), settings.computer_pace, GAMES
        )
        self.sessions = PlayerSessions(clock, services.late_calls)
        self.publisher = Publisher(services, tables, self.sessions)
        self._hands = HandUpdater(services, tables, self.publisher, self.sessions)
        self.listeners = [each.listener(services, tables) for each in features if each.listener]
        self.shard_workers = {
            shard.id: ShardWorker(shard, services, tables, self.publisher, self.listeners)
            for shard in shards.each
        }
        parts = TableServices(
            tables, self.publisher, self.sessions, self._hands, GAMES, features, self.listeners
        )
        self._dispatcher = Dispatcher[Context](
            partial(Context, services, parts),
            {kind: handler for each in features for kind, handler in each.clicks.items()},
            clock,
            settings.user_rate_limit,
            self._give_back_downtime,
        )
        services.chat.listen_to(self)
        drop_departed_servers(self)
        tables.listeners.append(self._follow)
        self.publisher.repost_listeners.append(self._hands.follow_down)

        self.tree = app_commands.CommandTree[discord.Client](
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        self.tree.error(self._on_command_error)
        add_commands(self.tree, self._dispatcher, (c for each in features for c in each.commands))

    async def setup_hook(self) -> None:
        self.database_is_new |= await upgrade(self.database.url)  # A login may be tried again.
        for worker in self.shard_workers.values():
            open_tables = await self.database.read(channels.with_a_table, worker.shard)
            for channel_id, table_id in open_tables.items():
                self._services.chat.watch(channel_id, table_id)
        await sync_commands(self.tree)

    async def finish_work(self) -> None:
        """Refuse new interactions, let running work finish, and close the database."""
        workers = self.shard_workers.values()
        for worker in workers:
            worker.close()
        await self._dispatcher.close(GRACE)
        await asyncio.gather(*(worker.retention.close(GRACE) for worker in workers))
        for listener in self.listeners:
            await listener.close(GRACE)
        try:
            for worker in workers:
                await worker.timers.close(GRACE)
        except StorageError as error:
            log.error("The time of this stop was not recorded: %s", error)
        await self.publisher.close(GRACE)
        await self._hands.close(GRACE)
        await self._dispatcher.fall_silent(GRACE)
        await self.database.aclose()

    async def report_status(self) -> Status:
        workers = self.shard_workers.values()
        problems = [f"shard {w.shard.id} is not connected" for w in workers if not w.online]
        try:
            async with asyncio.timeout(STATUS_TIMEOUT):
                open_tables = await self.database.read(count_open, [w.shard for w in workers])
        except (StorageError, TimeoutError):
            open_tables = None
            problems.append("the database does not answer")
        if trouble := self.database.trouble:
            problems.append(f"the latest write to the database failed: {trouble}")
        problems += self.publisher.problems
        return Status(open_tables, self.publisher.states.lag, problems)

    async def on_shard_ready(self, shard_id: int) -> None:
        await self.shard_workers[shard_id].come_online()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.shard_workers[shard_id].come_online()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.shard_workers[shard_id].go_offline()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type is kinds.modal_submit:
            await self._dispatcher.click(interaction)
        elif interaction.type is kinds.component:
            await self._dispatcher.click(interaction)
            self._services.chat.record_tap(interaction)
            # An interaction refers to itself, so its message would stay until a full collection.
            interaction.message = None

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for listener in self.listeners:
            await listener.channel_deleted(channel.id)
        for channel_id in (channel.id, *threads):
            await self.tables.close_channel(channel_id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.tables.close_channel(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.shard_workers[guild.shard_id].sweep()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.shard_workers[guild.shard_id].sweep()
        for joined in filter(None, (feature.joined for feature in self._features)):
            await joined(self._services, guild)

    async def _give_back_downtime(self, guild_id: int | None) -> None:
        """Interactions arrive before discord.py says that their shard is ready."""
        await self.shard_workers[
            Shard.of(guild_id, self.shard_count).id
        ].timers.give_back_downtime()

    def _follow(self, table: TableState) -> None:
        """An erasure also changes other processes' tables, which they follow up themselves."""
        if worker := self.shard_workers.get(Shard.of(table.community_id, self.shard_count).id):
            if table.channel_id and table.closed:
                self._services.chat.stop_watching(table.channel_id, table.id)
            elif table.channel_id:
                self._services.chat.watch(table.channel_id, table.id)
            worker.timers.follow(table)
            self.publisher.follow(table)
            self._hands.follow(table)
            for listener in self.listeners:
                listener.table_changed(table)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that never reached the dispatcher, such as an older version's."""
        log.warning("A command could not be run: %s", type(error).__name__)

        async def explain(context: Context) -> None:
            await context.say("unknown-command")

        if interaction.type is discord.InteractionType.application_command:
            await self._dispatcher.serve(interaction, explain)
