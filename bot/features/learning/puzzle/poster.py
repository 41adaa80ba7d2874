"""Makes each server's daily post, once, when the new puzzle comes."""

import logging
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import date

import discord

from bot.features.learning.controls import PuzzlePage
from bot.features.learning.puzzle import daily_screens
from bot.runtime.clock import id_at
from bot.table.service import TableService
from bot.transport import errors, install
from bot.transport.channel_route import CLOCK_MARGIN, ChannelRoute
from bot.transport.components import controls_in
from bot.transport.services import Services
from bot.transport.worker import KeyedWorker
from storage import daily_posts
from storage.model import DailyPost, Person, TableState
from storage.model.streak import ONE_DAY, day_at, start_of
from storage.shard import Shard

log = logging.getLogger(__name__)

WAIT_FOR_EACH = 2.0
"""Seconds. Servers take turns, so that midnight's posts do not hold up the tables' own."""


class Midnight(KeyedWorker[Shard]):
    """The puzzle's ``Listener``. It runs when a shard connects, and at each midnight UTC."""

    name = "The daily posts of"

    def __init__(self, services: Services, _: TableService) -> None:
        super().__init__(services.clock)
        self._database = services.database
        self._online: set[Shard] = set()
        self.poster = Poster(services, self._online)

    async def shard_online(self, shard: Shard) -> None:
        self._online.add(shard)
        self.schedule(shard)

    def shard_offline(self, shard: Shard) -> None:
        self._online.discard(shard)

    async def channel_deleted(self, channel_id: int) -> None:
        if guild_id := await self._database.read(daily_posts.server_posting_in, channel_id):
            await self._database.write(daily_posts.turn_off, guild_id)

    def table_changed(self, table: TableState) -> None:
        pass

    def erasing(self, person: Person) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def close(self, grace: float) -> None:
        await self.poster.close(grace)
        await super().close(grace)

    async def work(self, shard: Shard) -> None:
        if shard not in self._online:
            return
        today = day_at(self._clock.now())
        self.set_alarm(shard, start_of(today + ONE_DAY))
        for guild_id in await self._database.read(daily_posts.due, shard, today):
            self.poster.schedule(guild_id)
            await self.poster.wait(guild_id, WAIT_FOR_EACH)
        await self._database.write(daily_posts.forget_players, shard, today - ONE_DAY)


class Poster(KeyedWorker[int]):
    name = "The daily post of server"

    def __init__(self, services: Services, online: set[Shard]) -> None:
        super().__init__(services.clock)
        self._services = services
        self._database = services.database
        self._online = online

    async def work(self, guild_id: int) -> None:
        """A post that is refused is not tried again until the next day."""
        client, today = self._services.client, day_at(self._clock.now())
        guild = client.get_guild(guild_id)
        if guild is None or Shard.of(guild_id, client.shard_count or 1) not in self._online:
            return
        post = await self._database.read(daily_posts.load, guild_id)
        if not (post and post.channel_id and post.is_due(today)):
            return
        # Discord counts refused requests against the bot, so none is sent that is sure to fail.
        channel = guild.get_channel(post.channel_id)
        refused = bool(channel and lacking_in(channel))
        try:
            if not refused:
                await self._post(guild_id, post.channel_id, post, today)
        except discord.HTTPException as error:
            if not errors.is_final(error):
                raise
            log.warning("Discord refused a daily post: %s", errors.describe(error))
            refused = True
            if error.code == errors.UNKNOWN_CHANNEL:
                await self._database.write(daily_posts.turn_off, guild_id)
        await self._database.write(
            daily_posts.record_post, guild_id, post.channel_id, today, refused
        )

    async def _post(self, guild_id: int, channel_id: int, post: DailyPost, day: date) -> None:
        """It looks for that day's post first, which a crash or a restore may have forgotten."""

        def is_that_days(message: discord.Message) -> bool:
            return PuzzlePage(day) in controls_in(message.components, PuzzlePage)

        route = ChannelRoute(self._services, channel_id)
        if await route.find(id_at(start_of(day) - CLOCK_MARGIN), is_that_days):
            return
        locale = await self._services.languages.of(guild_id) or post.locale
        solvers = await self._database.read(daily_posts.solvers, guild_id, day - ONE_DAY)
        await self._services.catalogue.load(locale)
        words = self._services.catalogue.words(locale)
        screen = daily_screens.post(words, day, solvers, is_last=post.is_last(day))
        await route.post(screen, key=f"{guild_id:x}:{day.toordinal():x}")


def lacking_in(channel: discord.abc.GuildChannel) -> list[str]:
    """The permissions that the bot needs to post there, and does not have."""
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in install.TO_POST if not getattr(granted, name)]
