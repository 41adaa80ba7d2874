"""An admin's choice of a channel for the daily post."""

import discord

from bot.features.learning.controls import DailySetting, DailyStep
from bot.features.learning.puzzle import daily_screens
from bot.features.learning.puzzle.poster import Midnight, lacking_in
from bot.table.context import Context
from bot.ui import read_number
from bot.wording import Refusal
from storage import daily_posts
from storage.model.streak import day_at


async def step(context: Context, control: DailySetting) -> None:
    guild_id, granted = context.community_id(), context.interaction.permissions
    if not (granted.manage_guild or granted.administrator):
        raise Refusal("needs-manage-server")
    if not context.location.has_bot:
        raise Refusal("daily-needs-the-bot")
    today, write = day_at(context.tables.moment().now), context.database.write
    if control.step is DailyStep.CHOOSE and context.chosen:
        channel = _chosen_channel(context)
        await write(daily_posts.choose, guild_id, channel.id, context.channel_locale, today)
        poster = context.listener(Midnight).poster
        poster.schedule(guild_id)
        await context.wait_for(poster, guild_id)
    elif control.step is not DailyStep.SHOW:
        await write(daily_posts.turn_off, guild_id)
    daily = await context.database.read(daily_posts.load, guild_id)
    await context.reply.update(daily_screens.settings(context.words, daily, today))


def _chosen_channel(context: Context) -> discord.TextChannel:
    guild, words = context.interaction.guild, context.words
    channel = guild and guild.get_channel(read_number(context.chosen) or 0)
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("daily-needs-a-channel")
    if lacking := lacking_in(channel):
        missing = words.listed(words(f"permission-{name}") for name in lacking)
        raise Refusal("daily-needs-permissions", channel=channel.mention, missing=missing)
    return channel
