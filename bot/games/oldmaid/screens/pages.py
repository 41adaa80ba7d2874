"""The top of the lobby, the host's options and the rules."""

from discord import ButtonStyle

from bot.games.oldmaid.controls import Offer, OpenTable
from bot.table.controls import Action
from bot.table.screens.lobby import turn_time
from bot.table.screens.setup import add_clock, add_language
from bot.table.screens.status import practice_button
from bot.ui import Button, Screen, button, notice, small
from bot.wording import Voice, Words
from engine.oldmaid import View
from storage.model import Table

COMPUTERS_FOR_ONE = 2


def introduce(screen: Screen, voice: Voice, table: Table[View]) -> None:
    pitch = voice("lobby-rematch" if table.rematch_of else "oldmaid-pitch")
    screen.text(voice("oldmaid-title"), pitch, small(turn_time(voice, voice.options.turn_time)))


def dialog(voice: Voice, table: Table[View], name: str) -> Screen:
    """It has no house rules, so that button shows the host its rules too."""
    if name == Action.HOUSE_RULES:
        return rules(voice.words)
    screen = Screen().text(voice("setup-options"))
    add_clock(screen, voice, table.id)
    add_language(screen, voice, table)
    return screen


def rules(words: Words) -> Screen:
    return Screen(accent=None).text(words("oldmaid-title"), words("oldmaid-rules"))


def offer_button(words: Words) -> Button:
    return button(words("oldmaid"), Offer())


def offer(words: Words) -> Screen:
    return rules(words).buttons(
        button(words("button-new-table"), OpenTable(), ButtonStyle.success),
        button(words("oldmaid-play-computers"), OpenTable(COMPUTERS_FOR_ONE), ButtonStyle.primary),
    )


def needs_company(words: Words) -> Screen:
    return notice(words("oldmaid-needs-a-server")).buttons(practice_button(words))
