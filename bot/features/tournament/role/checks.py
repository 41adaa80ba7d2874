"""Whether a role is safe to give as a prize, and whether the bot can give it."""

import discord

from storage.model.nights import RoleTrouble

_OVER_MEMBERS = discord.Permissions(
    administrator=True,
    ban_members=True,
    kick_members=True,
    manage_nicknames=True,
    manage_roles=True,
    moderate_members=True,
)
"""Each of these works only on people and roles below its holder's highest role."""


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
    # A champion would be out of those moderators' reach or, being one, would reach further.
    below = (each for each in role.guild.roles if each < role and not each.is_default())
    if any(
        each.permissions.value & _OVER_MEMBERS.value
        for each in below
        if each != role.guild.self_role
    ):
        return RoleTrouble.ABOVE_MODERATORS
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
