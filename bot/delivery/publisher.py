"""Brings each channel up to date with its table's record.

It stores how far the channel has been told, and posts or edits until that equals the record. Each
step can be repeated without harm, so a retry, a restart and a rate limit are all the same case.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

import discord
from cachetools import LRUCache

from bot.chores import Chores
from bot.clock import Clock
from bot.delivery import errors
from bot.delivery.outlet import Outlet
from bot.game import upkeep
from bot.game.service import CACHED_TABLES, Tables
from bot.screens import channel, story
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
        for failures in count():
            try:
                while await self._step(table_id):
                    pass
                return
            except UnreadableTable as error:
                log.error("A channel cannot be brought up to date: %s", error)
                return
            except (StorageError, *errors.SEND_ERRORS) as error:
                log.warning("Table %d will post again: %s", table_id, errors.describe(error))
                await self._clock.sleep(min(2**failures, LONGEST_BACK_OFF))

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
            if told.message_id:
                with suppress(*errors.SEND_ERRORS):
                    await outlet.edit(
                        told.message_id, channel.blocked(voice, table, told.since, told.version)
                    )
            return False
        try:
            told = await _tell(outlet, voice, table, told, certain=certain is not None)
        except discord.HTTPException as error:
            if not errors.is_final(error):
                raise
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
    """Edit the live message if it can hold the news. Otherwise retire it and post another."""
    fits = story.reach(voice, table, told.since) == table.version
    if told.message_id and fits and table.repost_version <= told.version:
        try:
            if await outlet.edit(
                told.message_id, channel.live(voice, table, told.since, table.version)
            ):
                return replace(told, version=table.version)
        except discord.HTTPException as error:
            if error.code != errors.THREAD_ARCHIVED:
                raise

    try:
        since, archived = await _retire(outlet, voice, table, told), False
    except discord.HTTPException as error:
        if error.code != errors.THREAD_ARCHIVED:
            raise
        since, archived = (told.version if _has_news(voice, table, told) else told.since), True

    posted = None if certain else await outlet.find_post(after=told.message_id)
    if posted is None:
        upto = story.reach(voice, table, since)
        due_a_ping = upto == table.version and table.ping_version > told.version
        ping = (
            table.seats[table.waiting_on].user_id
            if due_a_ping and table.waiting_on is not None
            else None
        )
        posted = await outlet.post(channel.live(voice, table, since, upto), told.number, upto, ping)
    if archived:  # The post has reopened the thread.
        await _retire(outlet, voice, table, told)
    return Post(posted.message_id, since, posted.version, told.number + 1)


async def _retire(outlet: Outlet, voice: Voice, table: Sight, told: Post) -> int:
    """Take the live message out of play, and return the version that the next one starts after.

    It shrinks to its story. With no news to post, or if it is gone, its story moves to the next.
    """
    if told.message_id is None:
        return told.since
    if not _has_news(voice, table, told):
        await outlet.delete(told.message_id)
        return told.since
    kept = await outlet.edit(
        told.message_id, channel.shrunk(voice, table, told.since, told.version)
    )
    return told.version if kept else told.since


def _has_news(voice: Voice, table: Sight, told: Post) -> bool:
    return bool(story.lines(voice, table, told.version, table.version))


def _pause_for(error: discord.HTTPException) -> Pause:
    if error.code in (errors.THREAD_LOCKED, errors.THREAD_ARCHIVED):
        return Pause.THREAD_LOCKED
    return Pause.NO_PERMISSION if isinstance(error, discord.Forbidden) else Pause.POST_REFUSED
