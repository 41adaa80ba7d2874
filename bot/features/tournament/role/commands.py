"""Naming the role that passes to each champion."""

from collections.abc import AsyncIterator

import discord

from bot.features.tournament.role import checks
from bot.features.tournament.role.screens import RoleSetting, RoleStep, champion_role_page
from bot.features.tournament.role.worker import ChampionRoles
from bot.table.context import Context
from bot.table.download import id_text, where
from bot.table.feature import Feature
from bot.table.game import Entry
from bot.transport import install
from bot.ui import read_number
from bot.wording import Refusal
from storage import champion_roles, schema
from storage.model.nights import ChampionRole, RoleTrouble
from storage.people import rows_of


async def step(context: Context, control: RoleSetting) -> None:
    granted = context.interaction.permissions
    if not (granted.manage_guild or granted.administrator):
        raise Refusal("needs-manage-server")
    await (_choose if control.step is RoleStep.CHOOSE else _show)(context)


async def _show(context: Context, refused: RoleTrouble | None = None) -> None:
    """Opening the page also tries again whatever had failed."""
    guild, worker = _guild(context), context.listener(ChampionRoles)
    worker.schedule(guild.id)
    await context.wait_for(worker, guild.id)
    named = await context.database.read(champion_roles.load, guild.id)
    trouble = _trouble(guild, named) if named else None
    grant = install.manage_roles_link(context.interaction.application_id, guild)
    role_id = named.role_id if named and trouble is not RoleTrouble.DELETED else None
    await context.reply.update(champion_role_page(context.words, role_id, refused, trouble, grant))


async def _choose(context: Context) -> None:
    """A role that only the bot cannot yet give is saved, and the page says what to change."""
    guild, role_id = _guild(context), read_number(context.chosen)
    refused = _objection(guild.get_role(role_id), context.interaction.user) if role_id else None
    if not refused:
        await context.database.write(champion_roles.name, guild.id, role_id, context.person.id)
    await _show(context, refused)


async def _entries(context: Context) -> AsyncIterator[tuple[str, Entry]]:
    for table, how in ((schema.champion_roles, "named by you"), (schema.role_holders, "held")):
        for row in await context.database.read(rows_of, table, context.person.id):
            role = {"role_id": id_text(row["role_id"]), "state": how}
            yield "champion_roles", {**where(row["guild_id"]), **role}


def _guild(context: Context) -> discord.Guild:
    if (guild := context.interaction.client.get_guild(context.community_id())) is None:
        raise Refusal("tournament-needs-the-bot")
    return guild


def _objection(
    role: discord.Role | None, admin: discord.User | discord.Member
) -> RoleTrouble | None:
    if role is None:
        return RoleTrouble.DELETED
    allowed = isinstance(admin, discord.Member) and checks.may_give(admin, role)
    return checks.unsafe(role) if allowed else RoleTrouble.ABOVE_ADMIN


def _trouble(guild: discord.Guild, named: ChampionRole) -> RoleTrouble | None:
    if (role := guild.get_role(named.role_id)) is None:
        return RoleTrouble.DELETED
    gone = RoleTrouble.ADMIN_GONE if named.named_by is None else None
    return checks.unsafe(role) or checks.out_of_reach(role) or gone or named.trouble


FEATURE = Feature[Context](
    clicks={RoleSetting: step},
    download=_entries,
    erase=[champion_roles.erase],
    listener=ChampionRoles,
)
