"""The house rules that a host can choose, and the change to the options that each choice makes."""

from dataclasses import replace

from bot.table.steps.choices import OFF, ON, OptionsEdit, table_edit
from engine import Ending, Preset, Rules
from storage.model import Options

SWITCHES: dict[str, Rules] = {
    "at_once": Rules(at_once=True),
    "book_size": Rules(book_size=2),
    "exact_card": Rules(exact_card=True),
    "deal_all": Rules(deal_all=True),
    "pass_to_asked": Rules(pass_to_asked=True),
    "ask_any_rank": Rules(ask_any_rank=True),
    "hand_over_one": Rules(hand_over_one=True),
    "lucky_draw": Rules(lucky_draw=False),
    "book_turn": Rules(book_turn=True),
    "refill": Rules(refill=5),
    "seven_for_three": Rules(seven_for_three=True),
}
"""Each on/off house rule, with the ``Rules`` that have only that one switched on."""

PICTURE_DECK = "families"


def is_on(rules: Rules, name: str) -> bool:
    return bool(getattr(rules, name) != getattr(Rules(), name))


def is_rule(name: str) -> bool:
    """Whether a setting belongs to the house rules dialog."""
    return name in (*SWITCHES, PICTURE_DECK, "ending", "preset")


def with_preset(options: Options, preset: Preset) -> Options:
    pictures = preset in (Preset.HAPPY_FAMILIES, Preset.PICTURE_PAIRS)
    return replace(options, rules=preset.rules, families=pictures)


def with_at_once(options: Options, *, on: bool) -> Options:
    return replace(options, rules=replace(options.rules, at_once=on))


def preset_of(options: Options) -> Preset | None:
    return next((preset for preset in Preset if with_preset(options, preset) == options), None)


def edit_for(name: str, value: str) -> OptionsEdit | None:
    """The change that a control asks for, or ``None`` if no control offers it."""

    if name in SWITCHES and value in (ON, OFF):
        change = {name: getattr(SWITCHES[name] if value == ON else Rules(), name)}
        return lambda options: replace(options, rules=replace(options.rules, **change))
    if name == PICTURE_DECK and value in (ON, OFF):
        return lambda options: replace(options, families=value == ON)
    if name == "ending" and value in tuple(Ending):
        return lambda options: replace(options, rules=replace(options.rules, ending=Ending(value)))
    if name == "preset" and value in tuple(Preset):
        return lambda options: with_preset(options, Preset(value))
    if name == "coach" and value in (ON, OFF):
        return lambda options: replace(options, coach=value == ON)
    return table_edit(name, value)


def checked(options: Options) -> Options:
    """Refuse what cannot be played, and put rules that make no difference back to standard."""
    rules = options.rules
    if options.play_to is not None:
        rules.check_match()
    # What only All at once makes moot is kept, since the lobby can switch back in one tap.
    standard = {name: getattr(Rules(), name) for name in replace(rules, at_once=False).moot}
    return replace(options, rules=replace(rules, **standard))
