"""Reviewing a finished deal, for those who could have watched it."""

import discord

from bot.controls import Review
from bot.game.review import frame
from bot.handlers.visit import Rejected, Visit
from bot.screens.review import review
from storage import history
from storage.history import FinishedDeal
from storage.records import sight


async def latest(visit: Visit) -> None:
    recent = await _recent(visit)
    if not recent:
        raise Rejected("review-empty")
    await show(visit, Review(recent[0].table_id, recent[0].number))


async def choose(visit: Visit, value: str) -> None:
    for deal in await _recent(visit):
        if value == f"{deal.table_id}:{deal.number}":
            return await show(visit, Review(deal.table_id, deal.number, row="menu"))
    raise Rejected("review-out-of-sight")


async def show(visit: Visit, control: Review) -> None:
    game = await visit.tables.get(control.table)
    allowed = (
        game.seat_of(visit.person.id) is not None
        if game.practice
        else _can_see(visit, game.channel_id)
    )
    if not allowed or game.guild_id != visit.interaction.guild_id:
        raise Rejected("review-out-of-sight")
    shown = frame(game, control.deal, control.move, visit.person.id)
    screen = review(
        visit.voice(game), sight(game), shown, await _recent(visit), await visit.likes()
    )
    await (visit.reply.update if control.row else visit.reply.send)(screen)


async def _recent(visit: Visit) -> list[FinishedDeal]:
    here = visit.interaction
    deals = await visit.database.read(
        history.recent_deals, here.guild_id, visit.person.id, here.channel_id
    )
    return [deal for deal in deals if deal.channel_id is None or _can_see(visit, deal.channel_id)]


def _can_see(visit: Visit, channel_id: int | None) -> bool:
    """When in doubt, no: the bot cannot tell who is in a private thread, except from inside it."""
    guild, member = visit.interaction.guild, visit.interaction.user
    if channel_id == visit.interaction.channel_id:
        return True
    if not guild or not channel_id or not isinstance(member, discord.Member):
        return False
    channel = guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel is not None and channel.permissions_for(member).view_channel
