"""Saying how a table's rules differ from the standard game."""

from dataclasses import fields, replace

from bot.games.gofish.controls import AtOnce
from bot.games.gofish.length import minutes
from bot.games.gofish.options import is_on, preset_of
from bot.table.screens.lobby import turn_time
from bot.ui import Screen, button, small
from bot.wording import Voice
from engine import Rules, View
from storage.model import Table

FEWEST_TO_OFFER_AT_ONCE = 3


def headline(voice: Voice) -> str:
    """Such as "Pairs · first to 20"."""
    preset, play_to = preset_of(voice.options), voice.options.play_to
    name = voice(f"preset-{preset}") if preset else voice("preset-custom")
    return name if play_to is None else voice("headline-match", name=name, total=play_to)


def differences(voice: Voice) -> list[str]:
    """A list item for each rule that is not as in the standard game."""
    rules = voice.options.rules
    keys = [
        f"ending-{rules.ending}.about" if name == "ending" else f"rule-{name}.about"
        for name in (field.name for field in fields(Rules))
        if is_on(rules, name)
    ]
    if voice.options.families:
        keys.insert(0, "deck-pictures.about")
    return [f"- {voice(key)}" for key in keys]


def terms(voice: Voice) -> str:
    """The clock and the coach."""
    coach = voice("coach-allowed") if voice.options.coach else None
    return " · ".join(filter(None, (turn_time(voice, voice.options.turn_time), coach)))


def introduce(screen: Screen, voice: Voice, table: Table[View]) -> None:
    screen.text(voice("lobby-title"), voice("lobby-rematch" if table.rematch_of else "lobby-pitch"))
    screen.text(f"**{headline(voice)}**", small(terms(voice)), *differences(voice))
    _offer_the_other_way(screen, voice, table)


def _offer_the_other_way(screen: Screen, voice: Voice, table: Table[View]) -> None:
    """The more players there are, the longer each waits for a turn."""
    rules, people = voice.options.rules, sum(not seat.level for seat in table.seats)
    if len(table.seats) < FEWEST_TO_OFFER_AT_ONCE or rules.pass_to_asked or rules.book_turn:
        return
    in_turn, at_once = (
        minutes(replace(rules, at_once=on), people, len(table.seats) - people)
        for on in (False, True)
    )
    label = voice("button-in-turn" if rules.at_once else "preset-all-at-once")
    lengths = small(voice("lobby-lengths", turns=in_turn, once=at_once))
    screen.beside(lengths, button(label, AtOnce(table.id, on=not rules.at_once)))
