"""Turning the pages of the standings."""

from bot.features.tournament import pages
from bot.features.tournament.lookup import named_by
from bot.features.tournament.ranking import StandingsPage
from bot.table.context import Context
from bot.wording import Voice


async def turn_page(context: Context, control: StandingsPage) -> None:
    tournament = await named_by(context, control.tournament)
    voice = Voice(context.words, tournament.options)
    await context.reply.update(
        pages.standings_page(voice, tournament, context.person, control.page)
    )
