"""A player's private screen. During a deal, ``turn`` draws it."""

from discord import ButtonStyle

from bot.games.gofish.options import preset_of
from bot.games.gofish.screens import news, turn
from bot.games.gofish.screens.asking import Choice
from bot.games.gofish.screens.result import add_result, result_buttons
from bot.table.screens.hand import without_cards
from bot.ui import GOLD, Screen, button, control_id, small
from bot.wording import Voice
from engine import Preset, View
from engine.computer import Level
from storage.model import Preferences, Table


def hand(
    voice: Voice,
    table: Table[View],
    user_id: int,
    preferences: Preferences,
    top_line: str | None = None,
    choice: Choice | None = None,
) -> Screen:
    """``table`` is the view of that person's seat."""
    screen = Screen(text_only=preferences.text_only).text(top_line)
    if without_cards(screen, voice, table, user_id):
        return screen
    if table.turn is not None:
        return turn.in_play(voice, table, preferences, top_line, choice or Choice())

    screen.text(*news.my_cards(voice, table))
    if not table.practice:
        return screen.text(small(voice("hand-deal-over")))
    screen.accent = GOLD
    add_result(screen.rule(), voice, table, table.deals[-1])
    screen.text(small(voice("replay-unscored")) if table.is_replay else None)
    again = button(
        voice("button-play-again"), control_id("practice", *same_again(table)), ButtonStyle.primary
    )
    if table.copied_asks is not None:
        start = control_id("replay", table.id, 1, table.copied_asks + 1, None)
        again = button(voice("button-try-again"), start, ButtonStyle.primary)
    return screen.buttons(again, *result_buttons(voice, table))


def same_again(table: Table[View]) -> tuple[Level, Preset, int, int]:
    """The fields of the control that deals another practice game like this one."""
    level, preset = table.seats[-1].level, preset_of(table.options)
    return level or Level.REGULAR, preset or Preset.STANDARD, table.id, len(table.seats) - 1
