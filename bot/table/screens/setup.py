"""The host's dialog for computers, and the menus that a game's own dialogs can use."""

from discord import ButtonStyle, SelectOption

from bot.table.controls import Setting
from bot.table.game import own_key
from bot.table.screens.lobby import computer_row, turn_time
from bot.table.steps.choices import OFF, TURN_TIMES
from bot.ui import Screen, button, small
from bot.ui.languages import add_language_menu
from bot.wording import Voice
from engine.computer import Level
from storage.model import MOST_SEATS, TableView

ADD_COMPUTER, REMOVE_COMPUTER = "add_computer", "remove_computer"

LANGUAGE = "language"


def computers(voice: Voice, table: TableView) -> Screen:
    screen = Screen().text(voice("setup-computers"))
    full = len(table.seats) >= MOST_SEATS
    for level in Level:
        add = button(
            voice("button-add", level=voice(f"level-{level}")),
            Setting(table.id, ADD_COMPUTER, level),
            ButtonStyle.success,
            off=full,
        )
        screen.beside(voice(own_key(table, f"level-{level}.about")), add)
    if any(seat.level for seat in table.seats):
        screen.rule()
    for index, seat in enumerate(table.seats):
        if seat.level:
            remove = Setting(table.id, REMOVE_COMPUTER, seat.name)
            screen.beside(computer_row(voice, table, index), button(voice("button-remove"), remove))
    return screen.text(small(voice("refused-table-full")) if full else None)


def add_clock(screen: Screen, voice: Voice, scope: int | None) -> None:
    times = (
        SelectOption(
            label=turn_time(voice, seconds),
            value=str(seconds or OFF),
            default=seconds == voice.options.turn_time,
        )
        for seconds in TURN_TIMES
    )
    screen.text(voice("setup-clock"))
    screen.menu(Setting(scope, "turn_time"), voice("setup-clock.short"), times)


def add_language(screen: Screen, voice: Voice, table: TableView) -> None:
    screen.text(voice("setup-language"))
    chosen = voice.words.language_for(table.locale)
    add_language_menu(screen, voice.words, Setting(table.id, LANGUAGE), chosen)
