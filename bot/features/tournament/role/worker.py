"""Keeps each server's champion's role with its reigning champion, and with nobody before them.

Like the publishers, it compares the record with what it has done, so any run can be repeated.
It works in the background, where no failure can hold up a result.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.features.tournament.role import checks
from bot.table.service import TableService
from bot.transport import errors
from bot.transport.services import Services
from bot.transport.worker import KeyedWorker
from storage import champion_roles, nights
from storage.model import Person, TableState
from storage.model.nights import ChampionRole, Holder, RoleTrouble
from storage.shard import Shard

log = logging.getLogger(__name__)

LOOK_AGAIN_AFTER = 60 * 60
"""Seconds. A permission may have been mended, or the champion hidden through another process."""
WAIT_WHEN_ERASING = 5
"""Seconds. An erasure goes ahead even if Discord does not answer."""


class ChampionRoles(KeyedWorker[int]):
    """The role's ``Listener``. Its keys are servers."""

    name = "The champion's role of server"

    def __init__(self, services: Services, _: TableService) -> None:
        super().__init__(services.clock)
        self._client = services.client
        self._database = services.database
        self._throttle = services.throttle
        self._being_erased: set[int] = set()
        services.board_news.listeners.append(self._person_changed)

    async def work(self, guild_id: int) -> None:
        if (guild := self._client.get_guild(guild_id)) is None:
            return
        named = await self._database.read(champion_roles.load, guild_id)
        held = await self._database.read(champion_roles.holders, guild_id=guild_id)
        if not (named or held):
            return
        self.set_alarm(guild_id, self._clock.now() + LOOK_AGAIN_AFTER)
        if guild.unavailable:
            return
        champion = await self._database.read(nights.reigning, guild_id)
        rightful = Holder(guild_id, named.role_id, champion[0]) if named and champion else None
        role = guild.get_role(named.role_id) if named else None
        if role and checks.unsafe(role):  # It has changed, so even the champion gives it back.
            rightful = None
        trouble = None
        for holder in held.keys() - {rightful}:
            trouble = await self._take_back(guild, holder) or trouble
        if named and rightful and not held.get(rightful):
            trouble = await self._give(guild, named, rightful) or trouble
        if named and trouble is not named.trouble:
            await self._database.write(champion_roles.note_trouble, guild_id, trouble)

    async def _person_changed(self, user_id: int) -> None:
        for guild_id in await self._database.read(champion_roles.won_by, user_id):
            self.schedule(guild_id)

    @asynccontextmanager
    async def erasing(self, person: Person) -> AsyncIterator[None]:
        """Take their roles back first, since afterwards the bot will not know who has them."""
        self._being_erased.add(person.id)
        try:
            for holder in await self._database.read(champion_roles.holders, user_id=person.id):
                with suppress(*errors.SEND_ERRORS):
                    async with asyncio.timeout(WAIT_WHEN_ERASING):
                        await self.wait(holder.guild_id, WAIT_WHEN_ERASING / 2)
                        await self._remove(holder)
            yield
        finally:
            self._being_erased.discard(person.id)

    async def shard_online(self, shard: Shard) -> None:
        for guild_id in await self._database.read(champion_roles.in_use, shard):
            self.schedule(guild_id)

    def shard_offline(self, shard: Shard) -> None:
        """Roles are given over HTTP, which needs no connection to the gateway."""

    def table_changed(self, table: TableState) -> None:
        """Only the end of a whole tournament changes the champion."""

    async def channel_deleted(self, channel_id: int) -> None:
        """A role belongs to no channel."""

    async def _give(
        self, guild: discord.Guild, named: ChampionRole, holder: Holder
    ) -> RoleTrouble | None:
        """Every check is made again, since the role or its admin may have changed."""
        if (role := guild.get_role(holder.role_id)) is None:
            return RoleTrouble.DELETED
        if trouble := checks.unsafe(role) or checks.out_of_reach(role):
            return trouble
        try:
            admin = await self._admin_of(guild, named)
            if admin is None or not checks.may_give(admin, role):
                return RoleTrouble.ADMIN_GONE
            if holder.user_id in self._being_erased:
                return None
            if not await self._database.write(champion_roles.add_holder, holder):
                return None
            await self._throttle.turn()
            await self._client.http.add_role(guild.id, holder.user_id, role.id)
        except discord.HTTPException as error:
            if error.code != errors.UNKNOWN_MEMBER:  # A champion who has left goes without.
                return self._refused(guild, error)
        await self._database.write(champion_roles.confirm_holder, holder)
        return None

    async def _admin_of(self, guild: discord.Guild, named: ChampionRole) -> discord.Member | None:
        """They are fetched, because the bot is not told when a member's roles change."""
        if named.named_by is None:
            return None
        await self._throttle.turn()
        with suppress(discord.NotFound):
            return await guild.fetch_member(named.named_by)
        return None

    async def _take_back(self, guild: discord.Guild, holder: Holder) -> RoleTrouble | None:
        if (role := guild.get_role(holder.role_id)) and (trouble := checks.out_of_reach(role)):
            return trouble
        try:
            await self._remove(holder)
        except discord.HTTPException as error:
            return self._refused(guild, error)
        return None

    async def _remove(self, holder: Holder) -> None:
        await self._throttle.turn()
        with suppress(discord.NotFound):  # The person has left, or the role has been deleted.
            await self._client.http.remove_role(holder.guild_id, holder.user_id, holder.role_id)
        await self._database.write(champion_roles.remove_holder, holder)

    def _refused(self, guild: discord.Guild, error: discord.HTTPException) -> RoleTrouble:
        """An error that may pass is raised, so that the work is tried again."""
        if not errors.is_final(error):
            raise error
        log.warning("Discord refused a role in server %d: %s", guild.id, errors.describe(error))
        return RoleTrouble.REFUSED
