"""The commands and buttons that every table has."""

from functools import partial

import discord

from bot.table import download
from bot.table.context import Context
from bot.table.controls import Action, Setting, TableButton
from bot.table.feature import Feature
from bot.table.handlers import ending, my_games, opening, seating, setup, watching
from bot.table.screens.my_games import MyGames, games_page
from bot.table.steps import lifecycle
from bot.transport.commands import Command
from storage.model import Closure


async def hand(context: Context) -> None:
    """Someone with no game anywhere is refused, which offers them a new one or a rematch."""
    table = await context.my_table()
    if table is None and (elsewhere := await my_games.gather(context)):
        top_line = context.words("games-not-here")
        await context.reply.send(games_page(context.words, elsewhere, top_line=top_line))
    else:
        await watching.hand_or_watch(context, await context.visit(table))


async def games(context: Context) -> None:
    await my_games.show(context)


async def repost(context: Context) -> None:
    await seating.repost(context, await context.visit(await context.nearest_table()))


async def leave(context: Context) -> None:
    await seating.leave(context, await context.visit(await context.my_table()))


async def kick(context: Context, player: discord.User) -> None:
    context.community_id()
    table = await context.visit(await context.channel_table())
    await ending.kick(context, table, player.id, player.display_name)


async def end(context: Context) -> None:
    await ending.offer_to_end(context, await context.visit(await context.nearest_table()))


async def _tap(context: Context, button: TableButton) -> None:
    handlers = (each.table_buttons.get(button.action) for each in reversed(context.parts.features))
    handler = next(filter(None, handlers))
    table = await context.table(button.table)
    if table.closed is Closure.CHANNEL_GONE:
        table = await context.tables.change(table.id, lifecycle.find_channel)
    await handler(context, await context.visit(table))


def feature(group: str) -> Feature[Context]:
    """``group`` is the slash command that has these as its subcommands."""
    return Feature[Context](
        commands=[
            Command(f"{group} hand", hand),
            Command(f"{group} games", games),
            Command(f"{group} table", repost),
            Command(f"{group} leave", leave),
            Command(f"{group} kick", kick),
            Command(f"{group} end", end),
        ],
        clicks={
            TableButton: _tap,
            Setting: setup.change,
            MyGames: lambda context, control: my_games.show(context, control.page),
        },
        table_buttons={
            Action.JOIN: seating.join,
            Action.LEAVE: seating.leave_lobby,
            Action.DEAL: seating.deal,
            Action.NEXT_DEAL: seating.next_deal,
            Action.BACK: seating.come_back,
            Action.TAKE_OVER: seating.take_over,
            Action.QUIT: seating.leave,
            Action.KICK: ending.kick_chosen,
            Action.ASK_TO_END: ending.offer_to_end,
            Action.END: ending.end,
            Action.KEEP: ending.keep,
            Action.REPOST: seating.repost,
            Action.CLAIM_HOST: seating.claim_host,
            Action.REMATCH: opening.rematch,
            Action.SECOND_TABLE: opening.second_table,
            Action.RULES: setup.show_rules,
            Action.HOUSE_RULES: partial(setup.open_dialog, which=Action.HOUSE_RULES),
            Action.COMPUTERS: partial(setup.open_dialog, which=Action.COMPUTERS),
            Action.OPTIONS: partial(setup.open_dialog, which=Action.OPTIONS),
            Action.HAND: watching.hand_or_watch,
            Action.WAIT: partial(watching.set_waiting, wanted=True),
            Action.STOP_WAITING: partial(watching.set_waiting, wanted=False),
        },
        listings=my_games.tables,
        download=download.games,
    )
