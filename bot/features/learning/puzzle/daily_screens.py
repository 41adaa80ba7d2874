"""The daily post, and the page on which an admin chooses its channel."""

from collections.abc import Sequence
from datetime import date

from discord import ButtonStyle

from bot.features.learning.controls import DailySetting, DailyStep, PuzzlePage
from bot.ui import GOLD, PublicScreen, Screen, button, control_id, person_name, small
from bot.wording import Words, clock_time
from storage.model import DailyPost
from storage.model.streak import ONE_DAY, start_of

MOST_NAMED = 10


def post(words: Words, day: date, solvers: Sequence[str], *, is_last: bool) -> PublicScreen:
    """It never says that nobody solved the last one, since someone who is hidden may have."""
    screen = PublicScreen(GOLD).text(
        words("puzzle-title", day=words.date(day)), words("daily-pitch")
    )
    names = [person_name(words, name) for name in solvers[:MOST_NAMED]]
    if others := len(solvers) - len(names):
        names.append(words("daily-others", count=others))
    if names:
        screen.text(words("daily-solvers", names=words.listed(names)))
    if is_last:
        screen.text(small(words("daily-last")))
    return screen.buttons(button(words("button-puzzle"), PuzzlePage(day), ButtonStyle.primary))


def settings(words: Words, daily: DailyPost | None, today: date) -> Screen:
    channel_id = daily.channel_id if daily else None
    screen = Screen().text(words("daily-settings"), _state(words, daily, today))
    screen.channel_menu(DailySetting(DailyStep.CHOOSE), words("daily-choose"), channel_id)
    return screen.buttons(
        button(words("button-done"), control_id("admin", "show")),
        button(words("daily-turn-off"), DailySetting(DailyStep.OFF)) if channel_id else None,
    )


def _state(words: Words, daily: DailyPost | None, today: date) -> str:
    if daily is None or daily.channel_id is None:
        return words("daily-state.off")
    channel = f"<#{daily.channel_id}>"
    if daily.refused:
        return words("daily-state.refused", channel=channel)
    if daily.resting:
        return words("daily-state.resting", channel=channel)
    return words("daily-state.on", channel=channel, when=clock_time(start_of(today + ONE_DAY)))
