"""A server's settings."""

from enum import StrEnum, auto

from discord import ButtonStyle, SelectOption

from bot.games.gofish.screens.house_rules import differences, headline
from bot.games.gofish.screens.setup import add_length_and_clock
from bot.table.controls import Setting
from bot.table.steps.choices import PACES
from bot.ui import Control, Number, Screen, button, control_id, notice, switch
from bot.ui.languages import add_language_menu
from bot.wording import Voice, Words
from storage.model import Server


class AdminStep(StrEnum):
    SHOW = auto()
    RULES = auto()
    ROLE = auto()
    ASK_FOR_SEASON = auto()
    NEW_SEASON = auto()
    THREADS_ON = auto()
    THREADS_OFF = auto()
    LANGUAGE = auto()


class Admin(Control, code="admin"):
    step: AdminStep
    season: Number = 0


def admin_page(words: Words, server: Server) -> Screen:
    voice = Voice(words, server.defaults)
    rules = "\n".join((voice("admin-rules", game=headline(voice)), *differences(voice)))
    screen = Screen().text(voice("admin-title"))
    screen.beside(rules, button(voice("button-change"), Admin(AdminStep.RULES)))
    add_length_and_clock(screen, voice, None)
    paces = (
        SelectOption(label=voice(f"pace-{name}"), value=name, default=pace == server.defaults.pace)
        for name, pace in PACES.items()
    )
    screen.text(voice("admin-pace")).menu(Setting(None, "pace"), voice("admin-pace.short"), paces)
    flip = Admin(AdminStep.THREADS_OFF if server.threads else AdminStep.THREADS_ON)
    screen.beside(voice("admin-threads"), switch(words, flip, on=server.threads))
    screen.text(voice("admin-language"))
    automatic = voice("admin-language.automatic")
    add_language_menu(screen, words, Admin(AdminStep.LANGUAGE), server.language, automatic)
    screen.text(voice("admin-role"))
    screen.role_menu(Admin(AdminStep.ROLE), voice("admin-role.short"), server.role_id)
    screen.beside(voice("admin-daily"), button(voice("button-set-up"), control_id("daily", "show")))
    champion = button(voice("champion-role.open"), control_id("champion", "show"))
    screen.beside(voice("admin-champion-role"), champion)
    new_season = button(voice("button-new-season"), Admin(AdminStep.ASK_FOR_SEASON, server.season))
    return screen.rule().beside(voice("admin-season", season=server.season), new_season)


def confirm_season(words: Words, season: int) -> Screen:
    return notice(words("season-confirm", season=season, next=season + 1)).buttons(
        button(
            words("button-start-season"), Admin(AdminStep.NEW_SEASON, season), ButtonStyle.danger
        ),
        button(words("button-cancel"), Admin(AdminStep.SHOW)),
    )
