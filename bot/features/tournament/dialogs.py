"""The host's private controls for a lobby: its rules, clock, language and time."""

from functools import partial

from discord import SelectOption, ui

from bot.features.tournament import night_screens, zones
from bot.features.tournament.controls import NewTime, TournamentSetting
from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.parts import control
from bot.features.tournament.steps import nights
from bot.games.gofish.screens.setup import rules_dialog
from bot.table.screens.lobby import turn_time
from bot.table.screens.setup import LANGUAGE
from bot.table.steps.choices import TURN_TIMES
from bot.transport.command_sync import LONGEST_TEXT
from bot.ui import Screen, small
from bot.ui.controls import encode
from bot.ui.languages import add_language_menu
from bot.wording import Voice
from storage.model import Tournament

STARTS, ZONE = "starts", "zone"


def lobby_page(voice: Voice, tournament: Tournament, locale: str) -> Screen:
    """``locale`` is the one that the lobby is shown in."""
    setting = partial(TournamentSetting, tournament.id)
    times = (
        SelectOption(
            label=turn_time(voice, seconds),
            value=str(seconds),
            default=seconds == tournament.options.turn_time,
        )
        for seconds in filter(None, TURN_TIMES)
    )
    screen = Screen().text(voice("tournament-manage"), night_screens.when(voice, tournament))
    screen.buttons(*(control(voice, tournament, each) for each in (Action.RULES, Action.SET_TIME)))
    screen.text(voice("setup-clock")).menu(setting("turn_time"), voice("setup-clock.short"), times)
    screen.text(voice("night-language"))
    add_language_menu(screen, voice.words, setting(LANGUAGE), voice.words.language_for(locale))
    return screen.text(small(voice("tournament-manage.kick"))).buttons(
        control(voice, tournament, Action.STOP_REPEATING) if tournament.weekly else None,
        control(voice, tournament, Action.ASK_TO_END),
    )


def rules_page(voice: Voice, tournament: Tournament) -> Screen:
    return rules_dialog(voice, partial(TournamentSetting, tournament.id))


def time_form(voice: Voice, tournament: Tournament, zone: str | None) -> ui.Modal:
    form = ui.Modal(title=voice("night-form"), custom_id=encode(NewTime(tournament.id)))
    field = partial(ui.TextInput[ui.Modal], max_length=LONGEST_TEXT)
    starts = field(custom_id=STARTS, placeholder=voice("night-form.example"))
    place = field(custom_id=ZONE, required=False, default=zone)
    form.add_item(ui.Label(text=voice("night-form.starts"), component=starts))
    return form.add_item(ui.Label(text=voice("night-form.zone"), component=place))


def time_set(voice: Voice, tournament: Tournament) -> str:
    """It names the zone, so that a time read in the wrong one does not go unseen."""
    assert tournament.schedule
    zone = tournament.schedule.zone
    lines = [voice("night-set", when=night_screens.day_and_time(tournament.schedule.starts_at))]
    if following := nights.next_week(tournament.schedule, tournament.schedule.starts_at):
        when = night_screens.day_and_time(following.timestamp())
        lines.append(f"{voice('night-set.weekly')} {voice('night-set.next', when=when)}")
    if zone:
        lines.append(small(voice("night-set.zone", city=zones.city(zone, voice.words.language))))
    return "\n".join(lines)
