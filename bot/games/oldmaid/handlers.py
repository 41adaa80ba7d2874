"""``/oldmaid``, and what its buttons do."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.games.oldmaid import leaderboard, play
from bot.games.oldmaid.controls import BoardPage, Offer, OpenTable, TakeCard, Tease
from bot.games.oldmaid.game import OLD_MAID
from bot.games.oldmaid.screens import pages
from bot.table.context import Context
from bot.table.feature import Feature
from bot.table.handlers import opening
from bot.table.screens.refusal import above_a_hand
from bot.table.steps.refusal import Cause, TableRefusal
from bot.transport.commands import Command
from storage.model import Options


@app_commands.choices(turn_time=opening.CLOCKS)
async def start(
    context: Context,
    computers: Range[int, 0, 5] = 0,
    turn_time: int | None = None,
    invite: discord.User | None = None,
) -> None:
    await _open(context, OpenTable(computers, turn_time, opening.friend_id(context, invite)))


async def _open(context: Context, chosen: OpenTable) -> None:
    if context.location.community_id is None:
        await context.reply.send(pages.needs_company(context.words))
        return

    def choose(options: Options) -> Options:
        return opening.with_clock(options, chosen.turn_time)

    in_thread = replace(chosen, in_thread=True)
    wanted = opening.TableRequest(OLD_MAID, choose, chosen.computers, in_thread, chosen.invite)
    await (opening.start_in_thread if chosen.in_thread else opening.start)(context, wanted)


async def _offer(context: Context, _: Offer) -> None:
    await context.reply.update(pages.offer(context.words))


async def _take(context: Context, tap: TakeCard) -> None:
    table = await context.visit(await context.table(tap.table))
    try:
        made = (tap.position, context.interaction.id, (tap.deal, tap.move))
        table = await context.change(table, play.take, *made)
    except TableRefusal as refusal:
        await _show_refusal(context, tap.table, refusal)
    else:
        await context.show_hand(table)


async def _tease(context: Context, tap: Tease) -> None:
    table = await context.visit(await context.table(tap.table))
    if not context.services.gesture_limit.allows(context.person.id):
        await context.show_hand(table, context.words("oldmaid-tease-too-fast"))
        return
    try:
        position = tap.position if tap.up else None
        table = await context.change(table, play.tease, position, tap.hand_changed_at)
    except TableRefusal as refusal:
        await _show_refusal(context, tap.table, refusal, stale="oldmaid-tease-too-late")
    else:
        await context.show_hand(table)


async def _show_refusal(
    context: Context, table_id: int, refusal: TableRefusal, stale: str = "refused-stale"
) -> None:
    words = context.words
    why = words(stale) if refusal.cause is Cause.STALE else above_a_hand(words, refusal)
    await context.show_hand(await context.tables.get(table_id), why)


FEATURE = Feature[Context](
    commands=[Command("oldmaid", start)],
    clicks={
        TakeCard: _take,
        Tease: _tease,
        OpenTable: _open,
        Offer: _offer,
        BoardPage: leaderboard.show,
    },
)
