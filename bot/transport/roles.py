"""Whether a role is safe to give as a prize, and whether the bot can give it."""

import discord

from storage.model.nights import RoleTrouble


def unsafe(role: discord.Role) -> RoleTrouble | None:
    """Winning a card game must not change what someone may do, for better or worse."""
    if role.is_default() or role.managed:
        return RoleTrouble.BUILT_IN
    if role.permissions.value:
        return RoleTrouble.HAS_PERMISSIONS
    # As numbers, the overwrites include permissions that are newer than discord.py.
    overwrites = (each for channel in role.guild.channels for each in channel._overwrites)
    if any(each.id == role.id and (each.allow or each.deny) for each in overwrites):
        return RoleTrouble.HAS_OVERWRITES
    return None


def may_give(member: discord.Member, role: discord.Role) -> bool:
    """Discord's own rule, which even an administrator is held to."""
    is_owner = member.id == role.guild.owner_id
    return is_owner or (member.guild_permissions.manage_roles and member.top_role > role)


def out_of_reach(role: discord.Role) -> RoleTrouble | None:
    """What a server has to change before the bot can give the role."""
    if not role.guild.me.guild_permissions.manage_roles:
        return RoleTrouble.NEEDS_MANAGE_ROLES
    return None if may_give(role.guild.me, role) else RoleTrouble.ABOVE_BOT
