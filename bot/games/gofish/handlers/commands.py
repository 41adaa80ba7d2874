"""Go Fish's commands and controls."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.games.gofish.controls import AtOnce, ClearPlans, Details, NewThread, Pick, RulesMenu
from bot.games.gofish.game import GO_FISH
from bot.games.gofish.handlers import asking
from bot.games.gofish.options import with_at_once, with_preset
from bot.games.gofish.play import go_fish
from bot.games.gofish.screens.rules_pages import Topic, rules_page
from bot.table.context import Context
from bot.table.controls import Action
from bot.table.feature import Feature
from bot.table.handlers import opening
from bot.table.handlers.setup import show_rules
from bot.table.steps import lobby
from bot.table.steps.choices import LONGEST_MATCH
from bot.transport.commands import Command, choices
from engine import Preset
from storage.db.errors import StorageError, UnreadableTable
from storage.model import Options, view_of

PRESETS = choices("preset", Preset)
CLOCKS = opening.CLOCKS


@app_commands.choices(preset=PRESETS)
@app_commands.choices(turn_time=CLOCKS)
async def start(
    context: Context,
    preset: str | None = None,
    play_to: Range[int, 1, LONGEST_MATCH] | None = None,
    computers: Range[int, 0, 5] = 0,
    turn_time: int | None = None,
    invite: discord.User | None = None,
) -> None:
    friend = opening.friend_id(context, invite)
    chosen = NewThread(Preset(preset) if preset else None, play_to, turn_time, computers, friend)
    await opening.start(context, _request(chosen))


@app_commands.choices(topic=choices("topic", (t for t in Topic if t is not Topic.THIS_TABLE)))
async def rules(context: Context, topic: str | None = None) -> None:
    """With no topic, someone at a table gets what its Rules button shows."""
    table = None
    with suppress(StorageError, UnreadableTable):
        table = None if topic else await context.my_table()
    if table:
        await show_rules(context, table)
    else:
        await context.reply.send(rules_page(context.words, Topic(topic or Topic.BASICS)))


async def _switch_at_once(context: Context, control: AtOnce) -> None:
    """The tap gets no answer of its own, since the lobby shows the change."""
    table = go_fish(await context.visit(await context.table(control.table)))
    await context.change(table, lobby.configure, partial(with_at_once, on=control.on))


async def _turn_page(context: Context, menu: RulesMenu) -> None:
    table = None
    if menu.table:
        table = view_of(go_fish(await context.visit(await context.table(menu.table))))
    topic = Topic(context.chosen) if context.chosen in tuple(Topic) else Topic.BASICS
    await context.reply.update(rules_page(context.words, topic, table))


def _request(chosen: NewThread) -> opening.TableRequest:
    def choose(options: Options) -> Options:
        if chosen.preset:
            options = with_preset(options, chosen.preset)
        options = opening.with_clock(options, chosen.turn_time)
        return replace(options, play_to=chosen.play_to or options.play_to)

    return opening.TableRequest(GO_FISH, choose, chosen.computers, chosen, chosen.invite)


FEATURE = Feature[Context](
    commands=[
        Command("gofish start", start),
        Command("gofish rules", rules),
        Command(
            "ask",
            asking.ask,
            {"rank_text": asking.suggest_ranks, "suit_text": asking.suggest_suits},
            is_move=True,
        ),
    ],
    clicks={
        Pick: asking.pick,
        ClearPlans: asking.clear_plans,
        AtOnce: _switch_at_once,
        Details: asking.show_details,
        NewThread: lambda context, chosen: opening.start_in_thread(context, _request(chosen)),
        RulesMenu: _turn_page,
    },
    table_buttons={Action.MORE: asking.show_more},
)
