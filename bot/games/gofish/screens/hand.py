"""A player's private screen. During a deal, ``turn`` draws it."""

from bot.games.gofish.screens import news, practice, turn
from bot.games.gofish.screens.asking import Choice
from bot.table.screens.hand import without_cards
from bot.ui import GOLD, Screen, small
from bot.wording import Voice
from engine import View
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
    if table.awaited:
        return turn.in_play(voice, table, preferences, top_line, choice or Choice())

    screen.text(*news.my_cards(voice, table))
    if not table.practice:
        return screen.text(small(voice("hand-deal-over")))
    screen.accent = GOLD
    return practice.add_ending(screen.rule(), voice, table)
