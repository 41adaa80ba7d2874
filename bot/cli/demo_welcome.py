"""The demo's first message, whose buttons set up games that one visitor can play alone."""

import asyncio
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.cli.demo_members import NAMES
from bot.games.gofish.controls import NewThread
from bot.games.gofish.game import GO_FISH
from bot.games.gofish.options import with_preset
from bot.table.context import Context
from bot.table.feature import Feature
from bot.table.handlers import opening
from bot.table.screens.status import practice_button
from bot.table.steps import lifecycle
from bot.table.steps.choices import PACES
from bot.ui import Control, PublicScreen, button, control_id, notice, small
from bot.wording import Words
from engine import Preset
from storage.model import Closure, Options

COMPUTERS = 2


class Try(Control, code="demo"):
    at_once: bool


class TryANight(Control, code="demo-night"):
    pass


def welcome(words: Words) -> PublicScreen:
    screen = PublicScreen().text(
        "## 🐟 Go Fish", "Try a table with two computers, or a whole game night."
    )
    screen.rule().text("**All at once:** everyone picks a player and a card at the same time.")
    screen.buttons(button("Try All at once", Try(at_once=True), ButtonStyle.success))
    screen.rule().text(
        "**Plans:** you take turns. While a computer thinks, pick a player and a card, "
        "and I’ll ask for you when your turn comes."
    )
    screen.buttons(button("Try plans", Try(at_once=False), ButtonStyle.success))
    screen.rule().text("**Game night:** a tournament with five simulated members.")
    screen.buttons(button("Try a game night", TryANight(), ButtonStyle.success))
    screen.rule().text(
        small("Scroll back up here to try another."),
        small("To play as several people, type `/gofish start` and switch with “Viewing as”."),
    )
    return screen.buttons(practice_button(words), button("Help", control_id("help")))


async def _open_a_table(context: Context, wanted: Try) -> None:
    """The page shows only one channel, so a game against computers makes way for the new one."""
    if (old := await context.channel_table()) and not old.has_rivals:
        await context.tables.change(old.id, partial(lifecycle.close, why=Closure.REPLACED))
    preset = Preset.ALL_AT_ONCE if wanted.at_once else Preset.STANDARD

    def choose(options: Options) -> Options:
        """Slow computers leave a newcomer time to plan."""
        pace = options.pace if wanted.at_once else PACES["slow"]
        return replace(with_preset(options, preset), pace=pace)

    in_thread = NewThread(preset, computers=COMPUTERS)
    await opening.start(context, opening.TableRequest(GO_FISH, choose, COMPUTERS, in_thread))


def feature(night_wanted: asyncio.Event) -> Feature[Context]:
    async def ask_for_a_night(context: Context, _: TryANight) -> None:
        night_wanted.set()
        text = f"{NAMES[0]} is the host. Tap **Join**, and this page will take you to your table."
        await context.reply.send(notice(text))

    return Feature[Context](clicks={Try: _open_a_table, TryANight: ask_for_a_night})
