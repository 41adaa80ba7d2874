"""Reviewing a finished deal, for those who could have watched it."""

from asyncio import to_thread

import discord

from bot.features.learning.controls import Review, ReviewMenu
from bot.features.learning.review.analysis import frame, summary
from bot.features.learning.review.screens import SUMMARY, move_page, shared_summary, summary_page
from bot.games.gofish.play import go_fish
from bot.table.context import Context
from bot.transport.context import can_view
from bot.transport.sharing import share
from bot.ui import SHARE
from bot.wording import Refusal, Voice
from engine import Deal
from storage import history
from storage.model import FinishedDeal, Table, view_of


async def latest(context: Context) -> None:
    recent = await _recent(context)
    if not recent:
        raise Refusal("review-empty")
    await show(context, Review(recent[0].table_id, recent[0].number))


async def choose(context: Context, _: ReviewMenu) -> None:
    """A button gives no value, and gets the latest deal."""
    if not context.chosen:
        return await latest(context)
    for deal in await _recent(context):
        if context.chosen == f"{deal.table_id}:{deal.number}":
            return await show(context, Review(deal.table_id, deal.number, tag=SUMMARY))
    raise Refusal("review-out-of-sight")


async def show(context: Context, control: Review) -> None:
    if control.tag == SHARE:
        await share_summary(context, control)
        return
    table, preferences = await reviewable(context, control.table), await context.my_preferences()
    voice, view, me = context.voice(table), view_of(table), context.person.id
    # Judging a whole deal's asks takes too long for the event loop.
    if control.tag in ("", SUMMARY) and not control.move:
        found = await to_thread(summary, table, control.deal, me, coached=preferences.coach)
        recent, may_share = await _recent(context), _may_share(context, table)
        screen = summary_page(voice, view, found, me, recent, preferences, may_share=may_share)
    else:
        at = (control.deal, control.move)
        shown = await to_thread(frame, table, *at, me, coached=preferences.coach)
        screen = move_page(voice, view, shown, me, preferences)
    await (context.reply.update if control.tag else context.reply.send)(screen)


async def share_summary(context: Context, control: Review) -> None:
    table = await reviewable(context, control.table)
    if not _may_share(context, table):
        raise Refusal("review-out-of-sight")
    found = await to_thread(summary, table, control.deal, context.person.id, coached=False)
    followed = table.deals[control.deal - 1].results[found.seat].player.user_id
    hidden = followed is not None and (await context.preferences.of(followed)).hidden
    voice, view = Voice(await context.channel_words(), table.options), view_of(table)
    await share(context, shared_summary(voice, view, found, with_luck=not hidden))


def _may_share(context: Context, table: Table[Deal]) -> bool:
    """A game from another channel is not shared: that one may be closed to readers of this.

    A replay is not shared either, since its player had seen every hand.
    """
    here = context.interaction.channel_id
    played_here = table.practice or here in (table.channel_id, table.parent_id)
    return played_here and not table.is_replay and context.location.community_id is not None


async def reviewable(context: Context, table_id: int) -> Table[Deal]:
    table = await context.tables.get(table_id)
    allowed = (
        table.seat_of(context.person.id) is not None
        if table.practice
        else _can_see(context, table.channel_id)
    )
    # Practice in a group chat belongs to the person, and not to the group.
    home = context.location.server_id if table.practice else context.location.community_id
    if not allowed or table.community_id != home:
        raise Refusal("review-out-of-sight")
    return go_fish(table)


async def _recent(context: Context) -> list[FinishedDeal]:
    here, games = context.location, [game.name for game in context.parts.games if game.has_reviews]
    deals = await context.database.read(
        history.recent_deals, games, here.community_id, context.person.id, here.channel_id
    )
    return [deal for deal in deals if deal.channel_id is None or _can_see(context, deal.channel_id)]


def _can_see(context: Context, channel_id: int | None) -> bool:
    guild, member = context.interaction.guild, context.interaction.user
    if channel_id == context.interaction.channel_id:
        return True
    if not guild or not channel_id or not isinstance(member, discord.Member):
        return False
    return can_view(guild.get_channel_or_thread(channel_id), member)
