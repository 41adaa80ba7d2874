"""What a host can choose at any table, and the change to the options that each choice makes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from storage.model import Options

TURN_TIMES = (30, 60, 180, 600, 86_400, None)
PACES = {"brisk": 0.4, "steady": 1.0, "slow": 2.0}
MATCH_LENGTHS = (None, 10, 15, 20, 30, 50)
LONGEST_MATCH = 100
ON, OFF = "on", "off"


OptionsEdit = Callable[[Options], Options]


def table_edit(name: str, value: str) -> OptionsEdit | None:
    """The change that a control asks for, or ``None`` if no control offers it."""
    number = int(value) if value.isdecimal() and len(value) < 9 else None
    if name == "pace" and value in PACES:
        return partial(replace, pace=PACES[value])
    if name == "turn_time" and (value == OFF or (number and number in TURN_TIMES)):
        return partial(replace, turn_time=number)
    if name == "play_to" and (value == OFF or (number and number <= LONGEST_MATCH)):
        return partial(replace, play_to=number)
    return None
