"""The tournaments' commands, and what a table's own do in a tournament's channel and threads."""

from functools import partial

import discord

from bot.features.tournament import download, handlers, listing, setting_up
from bot.features.tournament.controls import NewTime, TournamentButton, TournamentSetting
from bot.features.tournament.lookup import channels_of, service_of
from bot.features.tournament.ranking import StandingsPage
from bot.features.tournament.runner import TournamentRunner
from bot.features.tournament.screens import table_name
from bot.features.tournament.steps import heats
from bot.table.context import Context
from bot.table.controls import Action
from bot.table.feature import Feature
from bot.table.handlers import commands as at_a_table
from bot.table.handlers import ending, seating
from bot.transport.commands import Command
from bot.ui import notice
from storage import tournaments
from storage.model import TableState, Tournament


async def hand(context: Context) -> None:
    found = await _target_tournament(context, context.person.id)
    await (handlers.show(context, found) if found else at_a_table.hand(context))


async def repost(context: Context) -> None:
    found = await _target_tournament(context, context.person.id)
    await (handlers.show(context, found) if found else at_a_table.repost(context))


async def leave(context: Context) -> None:
    found = await _target_tournament(context, context.person.id, at_its_tables=True)
    await (handlers.leave(context, found) if found else at_a_table.leave(context))


async def kick(context: Context, player: discord.User) -> None:
    found = await _target_tournament(context, player.id, at_its_tables=True)
    await (handlers.kick(context, found, player) if found else at_a_table.kick(context, player))


async def end(context: Context) -> None:
    if found := await _target_tournament(context, context.person.id):
        await handlers.offer_to_end(context, found)
    else:
        await _offer_to_end(context, await context.visit(await context.nearest_table()))


async def _offer_to_end(context: Context, table: TableState) -> None:
    if table.tournament_id is None:
        await ending.offer_to_end(context, table)
        return
    # The step is not saved. It only refuses someone who may not end the table.
    tournament = await service_of(context).get(table.tournament_id)
    heats.cut_short(tournament, context.tables.moment(), context.person, table.id)
    voice, heat = context.voice(table), next(h for h in tournament.heats if h.table_id == table.id)
    question = voice("tournament-end.table", table=table_name(voice, tournament, heat))
    await ending.confirm_end(context, table, question)


async def _end(context: Context, table: TableState) -> None:
    if table.tournament_id is None:
        await ending.end(context, table)
        return
    step = partial(heats.cut_short, person=context.person, table_id=table.id)
    await service_of(context).change(table.tournament_id, step)
    await context.reply.update(notice(context.words("tournament-end.table-done")))


async def _come_back(context: Context, table: TableState) -> None:
    """Someone who left their table has left its tournament too, which they must rejoin first."""
    seat, service = table.seat_of(context.person.id), service_of(context)
    if table.tournament_id and not table.closed and seat is not None and table.seats[seat].vacant:
        context.require_permissions()
        await service.join(table.tournament_id, context.person)
        await context.show_hand(await context.tables.get(table.id))
    else:
        await seating.come_back(context, table)


async def _target_tournament(
    context: Context, about: int, *, at_its_tables: bool = False
) -> Tournament | None:
    """The tournament that a command such as ``/gofish end`` is meant for, if any.

    ``about`` is whom the command concerns. A table or a practice game of theirs comes first, unless
    the table is the tournament's and the command holds for all of it, as leaving does.
    """
    channel, service = context.interaction.channel, service_of(context)
    home = channel.parent_id if isinstance(channel, discord.Thread) else context.channel_id
    tournament = await service.in_channel(home)
    if tournament is None:  # A night that is still to come takes no command from a game.
        upcoming = await service.upcoming_in(context.channel_id)
        theirs = [each for each in upcoming if each.entrant_of(about) is not None]
        return (theirs or upcoming)[0] if upcoming and not await context.my_table() else None
    if context.channel_id not in channels_of(tournament):
        return None
    table, entered = await context.channel_table(), tournament.entrant_of(about)
    if table is None:
        return None if entered is None and await context.my_table() else tournament
    if table.tournament_id:
        return tournament if at_its_tables else None
    return tournament if entered is not None and table.seat_of(about) is None else None


FEATURE = Feature[Context](
    commands=[
        Command("gofish tournament", handlers.open_lobby, {"time_zone": setting_up.suggest_zones}),
        Command("gofish hand", hand),
        Command("gofish table", repost),
        Command("gofish leave", leave),
        Command("gofish kick", kick),
        Command("gofish end", end),
    ],
    clicks={
        TournamentButton: handlers.click,
        TournamentSetting: setting_up.change,
        NewTime: setting_up.set_time,
        StandingsPage: handlers.turn_page,
    },
    table_buttons={
        Action.STANDINGS: handlers.show_standings,
        Action.BACK: _come_back,
        Action.ASK_TO_END: _offer_to_end,
        Action.END: _end,
    },
    listings=listing.listings,
    download=download.entries,
    erase=[tournaments.erase],
    listener=TournamentRunner,
)
