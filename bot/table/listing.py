"""One entry of a person's list of games: a table, or something that a feature runs."""

from dataclasses import dataclass
from enum import IntEnum, auto

from bot.ui import Button


class Urgency(IntEnum):
    """The list is in this order."""

    MY_TURN = auto()
    NEEDS_ME = auto()
    """The person can deal, start, resume or take their seat back."""
    OTHERS = auto()
    PRACTICE = auto()


@dataclass(frozen=True, slots=True)
class Listing:
    id: int
    """Only the first listing of an id is shown. A table that is part of something has that id."""
    urgency: Urgency
    state: str
    """What is happening, in the reader's words."""
    about: str
    """Where it is, and what is played there."""
    button: Button | None
    deadline: float | None = None
