"""The host's private dialogs for house rules and options."""

from collections.abc import Callable
from functools import partial

from discord import SelectOption

from bot.games.gofish.options import PICTURE_DECK, SWITCHES, is_on, is_rule, preset_of
from bot.table.controls import Action, Setting
from bot.table.screens.setup import add_clock, add_language
from bot.table.steps.choices import MATCH_LENGTHS, OFF, ON
from bot.ui import Button, Control, Screen, small, switch
from bot.wording import Voice
from engine import Ending, Preset, View
from storage.model import Table


def dialog(voice: Voice, table: Table[View], name: str) -> Screen:
    return (house_rules if name == Action.HOUSE_RULES or is_rule(name) else options)(voice, table)


def house_rules(voice: Voice, table: Table[View] | None) -> Screen:
    """The dialog for a lobby or, with no table, for the server's defaults."""
    return rules_dialog(
        voice, partial(Setting, table.id if table else None), with_done=table is None
    )


def rules_dialog(
    voice: Voice, setting: Callable[..., Control], *, with_done: bool = False
) -> Screen:
    """``setting`` makes a control from a rule's name and, for a switch, its new value."""
    rules = voice.options.rules
    # With a box, the switches would pass Discord's 40 components.
    screen = Screen(accent=None).text(voice("setup-rules"))
    presets = (
        SelectOption(
            label=voice(f"preset-{preset}"),
            description=voice(f"preset-{preset}.about"),
            value=preset,
            default=preset is preset_of(voice.options),
        )
        for preset in Preset
    )
    screen.menu(setting("preset"), voice("setup-preset"), presets)
    decks = (
        SelectOption(
            label=voice(key), value=ON if on else OFF, default=on == voice.options.families
        )
        for key, on in (("deck-cards", False), ("deck-pictures", True))
    )
    screen.menu(setting(PICTURE_DECK), voice("setup-deck"), decks)
    # A dialog that gains a Done button has room for this switch only once it has made another moot.
    # Its preset turns it on.
    no_room = {"at_once"} if with_done and not rules.at_once else set()
    for name in SWITCHES:
        if name not in rules.moot | no_room:
            text = f"**{voice(f'rule-{name}')}**\n{small(voice(f'rule-{name}.about'))}"
            screen.beside(text, _switch(voice, setting, name, on=is_on(rules, name)))
    endings = (
        SelectOption(
            label=voice(f"ending-{ending}"),
            description=voice(f"ending-{ending}.about"),
            value=ending,
            default=ending == rules.ending,
        )
        for ending in Ending
    )
    screen.menu(setting("ending"), voice("setup-ending"), endings)
    return screen


def options(voice: Voice, table: Table[View]) -> Screen:
    screen = Screen().text(voice("setup-options"))
    add_length_and_clock(screen, voice, table.id)
    add_language(screen, voice, table)
    coach = _switch(voice, partial(Setting, table.id), "coach", on=table.options.coach)
    return screen.beside(voice("setup-coach"), coach)


def add_length_and_clock(screen: Screen, voice: Voice, scope: int | None) -> None:
    chosen = voice.options.play_to
    lengths = (
        SelectOption(
            label=voice("length-match", total=total) if total else voice("length-one-deal"),
            value=str(total or OFF),
            default=total == chosen,
        )
        for total in sorted({*MATCH_LENGTHS, chosen}, key=lambda total: total or 0)
    )
    screen.text(voice("setup-length"))
    screen.menu(Setting(scope, "play_to"), voice("setup-length.short"), lengths)
    add_clock(screen, voice, scope)


def _switch(voice: Voice, setting: Callable[..., Control], name: str, *, on: bool) -> Button:
    return switch(voice.words, setting(name, OFF if on else ON), on=on)
