"""Whom the bot may ping on someone's behalf, and how often."""

import discord

from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit

SAME_FRIEND_EVERY = 10 * 60
AT_ONCE = 5
"""How many pings one person may cause in a row. After that, they get one an hour."""
HOUR = 60 * 60


class InvitationLimits:
    """Opening and closing lobbies must not be a way to pester someone."""

    def __init__(self, clock: Clock) -> None:
        self._by_pair = RateLimit(1 / SAME_FRIEND_EVERY, clock)
        self._by_host = RateLimit(1 / HOUR, clock, AT_ONCE)

    def allows(self, host_id: int, friend_id: int) -> bool:
        return self._by_pair.allows(hash((host_id, friend_id))) and self._by_host.allows(host_id)


def sees_the_channel(interaction: discord.Interaction, user: discord.User | discord.Member) -> bool:
    """For a command's user option. Discord does not say who is in a group chat."""
    if not isinstance(user, discord.Member):
        return interaction.guild_id is None
    granted = user.resolved_permissions
    return granted is None or granted.view_channel or granted.administrator


def may_mention_anyone(interaction: discord.Interaction) -> bool:
    """A mention adds someone to a private thread, which may be for moderators alone to do."""
    channel = interaction.channel
    if not (isinstance(channel, discord.Thread) and channel.is_private()):
        return True
    return channel.invitable or interaction.permissions.manage_threads
