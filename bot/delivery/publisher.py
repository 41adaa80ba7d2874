"""Brings each channel up to date with its table's record.

It stores how far the channel has been told, and posts or edits until that equals the record. Each
step can be repeated without harm, so a retry, a restart and a rate limit are all the same case.
"""

import logging
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from bot.chores import Chores
from bot.clock import Clock
from bot.delivery import errors
from bot.delivery.outlet import Edit, Outlet, Posted
from bot.game import upkeep
from bot.game.service import CACHED_TABLES, Tables
from bot.screens import channel, story
from bot.screens.screen import Screen
from bot.wording.catalogue import Catalogue
from bot.wording.voice import Voice
from storage import posts
from storage.database import Database
from storage.errors import StorageError, UnreadableTable
from storage.posts import Post
from storage.records import Closure, Game, Pause, Sight, sight

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 60


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        tables: Tables,
        catalogue: Catalogue,
        clock: Clock,
    ) -> None:
        self.chores = Chores(self._catch_up)
        self._client = client
        self._database = database
        self._tables = tables
        self._catalogue = catalogue
        self._clock = clock
        self._certain: LRUCache[int, Post] = LRUCache(CACHED_TABLES)
        """Tables that have no post unaccounted for. An error or a restart ends that certainty."""

    def follow(self, game: Game) -> None:
        if game.practice:
            return
        if game.version == 1:
            self._certain[game.id] = Post(None, 0, 0, 0)
        self.chores.poke(game.id)

    async def resume(self) -> None:
        for table_id in await self._database.read(posts.behind):
            self.chores.poke(table_id)

    async def _catch_up(self, table_id: int) -> None:
        back_off = 1
        while True:
            try:
                while await self._step(table_id):
                    back_off = 1
                return
            except UnreadableTable as error:
                log.error("A channel cannot be brought up to date: %s", error)
                return
            except (StorageError, *errors.SEND_ERRORS) as error:
                log.warning("Table %d will post again: %s", table_id, errors.describe(error))
                await self._clock.sleep(back_off)
                back_off = min(2 * back_off, LONGEST_BACK_OFF)

    async def _step(self, table_id: int) -> bool:
        """Make one message right, and say whether there may be more to do."""
        certain = self._certain.pop(table_id, None)
        told = certain or await self._database.read(posts.load, table_id)
        if told is None:
            return False
        table = sight(await self._tables.get(table_id))
        if told.version >= table.version:
            if certain:
                self._certain[table_id] = told
            return False
        assert table.channel_id is not None
        outlet = Outlet(self._client, table.channel_id, table.id)
        voice = Voice(self._catalogue.words(table.locale), table.options)

        if table.closed is Closure.CHANNEL_GONE:
            await self._database.write(posts.finish, table_id)
            return False
        if table.pause not in (None, Pause.NOBODY_HERE):
            blocked = channel.blocked(voice, table, told.since, told.version)
            await _edit_if_allowed(outlet, told, blocked)
            return False
        try:
            told = await _tell(outlet, voice, table, told, certain=certain is not None)
        except discord.HTTPException as error:
            if not errors.is_final(error):
                raise
            if table.closed:
                last = channel.shrunk(voice, table, told.since, told.version)
                await _edit_if_allowed(outlet, told, last)
            await self._give_up(table, error)
            return False
        if table.closed and told.version == table.version:
            await self._database.write(posts.finish, table_id)
            return False
        await self._database.write(posts.save, table_id, told)
        self._certain[table_id] = told
        return True

    async def _give_up(self, table: Sight, error: discord.HTTPException) -> None:
        log.warning("Discord refused a post of table %d: %s", table.id, errors.describe(error))
        removed = self._client.is_ready() and not self._client.get_guild(table.guild_id or 0)
        if table.closed:
            await self._database.write(posts.finish, table.id)
        elif removed or error.code in (errors.UNKNOWN_CHANNEL, errors.UNKNOWN_GUILD):
            await self._tables.change(table.id, partial(upkeep.close, why=Closure.CHANNEL_GONE))
        else:
            await self._tables.change(table.id, partial(upkeep.pause, why=_pause_for(error)))


async def _tell(outlet: Outlet, voice: Voice, table: Sight, told: Post, *, certain: bool) -> Post:
    """Edit the live message if it can hold the news. Otherwise post another in its place.

    The old one shrinks to its story. With no news to post, or if it is gone, its story moves to the
    new one. It is deleted last, so that a refused post leaves a message that can say so.
    """
    posted = None if certain else await outlet.find_post(after=told.message_id)
    fits = story.reach(voice, table, told.since) == table.version
    in_place = posted is None and fits and table.repost_version <= told.version
    if in_place and told.message_id:
        screen = channel.live(voice, table, told.since, table.version)
        if await outlet.edit(told.message_id, screen) is Edit.MADE:
            return replace(told, version=table.version)

    def has_news(upto: int) -> bool:
        return bool(story.lines(voice, table, told.version, upto))

    async def shrink() -> Edit:
        if told.message_id is None:
            return Edit.GONE
        screen = channel.shrunk(voice, table, told.since, told.version)
        return await outlet.edit(told.message_id, screen)

    old = await shrink() if has_news(posted.version if posted else table.version) else None
    since = told.version if old in (Edit.MADE, Edit.ARCHIVED) else told.since
    posted = posted or await _post(outlet, voice, table, told, since)
    if told.message_id and old is not Edit.GONE and not has_news(posted.version):
        await outlet.delete(told.message_id)
        since = told.since
    elif old is Edit.ARCHIVED:  # The post has reopened the thread.
        await shrink()
    return Post(posted.message_id, since, posted.version, told.number + 1)


async def _post(outlet: Outlet, voice: Voice, table: Sight, told: Post, since: int) -> Posted:
    upto, ping = story.reach(voice, table, since), None
    if upto == table.version and table.ping_version > told.version and table.waiting_on is not None:
        ping = table.seats[table.waiting_on].user_id
    return await outlet.post(channel.live(voice, table, since, upto), told.number, upto, ping)


async def _edit_if_allowed(outlet: Outlet, told: Post, screen: Screen) -> None:
    """Have the last word in a channel that refuses posts. It may refuse this too."""
    try:
        if told.message_id:
            await outlet.edit(told.message_id, screen)
    except discord.HTTPException as error:
        if not errors.is_final(error):
            raise


def _pause_for(error: discord.HTTPException) -> Pause:
    if error.code in (errors.THREAD_LOCKED, errors.THREAD_ARCHIVED):
        return Pause.THREAD_LOCKED
    return Pause.NO_PERMISSION if isinstance(error, discord.Forbidden) else Pause.POST_REFUSED
