"""Turning the pages of the standings."""

from bot.features.tournament import pages
from bot.features.tournament.lookup import channels_of, service_of
from bot.features.tournament.ranking import StandingsPage
from bot.table.context import Context
from bot.table.feature import Feature
from bot.table.steps.refusal import Cause, TableRefusal
from bot.wording import Voice


async def turn_page(context: Context, control: StandingsPage) -> None:
    tournament = await service_of(context).get(control.tournament)
    if context.channel_id not in channels_of(tournament):
        raise TableRefusal(Cause.NOT_YOUR_BUTTON)
    voice = Voice(context.words, tournament.options)
    await context.reply.update(
        pages.standings_page(voice, tournament, context.person, control.page)
    )


FEATURE = Feature[Context](clicks={StandingsPage: turn_page})
