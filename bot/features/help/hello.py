"""The one message with which the bot greets a server that has just added it."""

import logging
from functools import partial

import discord

from bot.features.help.screens import hello
from bot.transport.channel_route import ChannelRoute
from bot.transport.errors import describe
from bot.transport.retry import PASSING, retry
from bot.transport.services import Services
from storage import guilds

log = logging.getLogger(__name__)

NEW_FOR = 60
"""Seconds. Discord remembers a nonce for longer, so an event that comes twice greets once."""


async def say_hello(services: Services, guild: discord.Guild) -> None:
    """discord.py can take a server that is back from an outage for a new one, so check the date."""
    joined = guild.me.joined_at.timestamp() if guild.me and guild.me.joined_at else 0
    if services.clock.now() - joined > NEW_FOR or (channel := _place(guild)) is None:
        return
    try:
        server = await services.database.read(guilds.load, guild.id)
        locale = server.language or guild.preferred_locale.value
        await services.catalogue.load(locale)
        screen = hello(services.catalogue.words(locale))
        key = f"{guild.id:x}{int(joined) % 16**6:x}"
        await retry(partial(ChannelRoute(services, channel.id).post, screen, key), "A hello")
    except PASSING as error:
        log.info("A new server was not greeted: %s", describe(error))


def _place(guild: discord.Guild) -> discord.TextChannel | None:
    """The channel that the server chose for welcomes, or else the first where everyone chats."""

    def may_write(who: discord.Member | discord.Role, channel: discord.TextChannel) -> bool:
        granted = channel.permissions_for(who)
        return granted.view_channel and granted.send_messages

    chats = (c for c in guild.text_channels if not c.is_news() and may_write(guild.default_role, c))
    places = filter(None, (guild.system_channel, *chats))
    return next((channel for channel in places if may_write(guild.me, channel)), None)
