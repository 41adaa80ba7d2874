"""The host's dialog for computers, and the menus that a game's own dialogs can use."""

from discord import ButtonStyle, SelectOption

from bot.table.controls import Setting
from bot.table.screens.lobby import computer_row, turn_time
from bot.table.steps.choices import MATCH_LENGTHS, OFF, TURN_TIMES
from bot.ui import Screen, button, small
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
        screen.beside(voice(f"level-{level}.about"), add)
    if any(seat.level for seat in table.seats):
        screen.rule()
    for index, seat in enumerate(table.seats):
        if seat.level:
            remove = Setting(table.id, REMOVE_COMPUTER, seat.name)
            screen.beside(computer_row(voice, table, index), button(voice("button-remove"), remove))
    return screen.text(small(voice("refused-table-full")) if full else None)


def add_length_and_clock(screen: Screen, voice: Voice, scope: int | None) -> None:
    chosen = voice.options
    lengths = (
        SelectOption(
            label=voice("length-match", total=total) if total else voice("length-one-deal"),
            value=str(total or OFF),
            default=total == chosen.play_to,
        )
        for total in sorted({*MATCH_LENGTHS, chosen.play_to}, key=lambda total: total or 0)
    )
    times = (
        SelectOption(
            label=turn_time(voice, seconds),
            value=str(seconds or OFF),
            default=seconds == chosen.turn_time,
        )
        for seconds in TURN_TIMES
    )
    screen.text(voice("setup-length"))
    screen.menu(Setting(scope, "play_to"), voice("setup-length.short"), lengths)
    screen.text(voice("setup-clock"))
    screen.menu(Setting(scope, "turn_time"), voice("setup-clock.short"), times)
