"""How far one person has got with a day's puzzle, and a server's daily post."""

from dataclasses import dataclass
from datetime import date, timedelta

from engine.puzzle import TRIES

QUIET_FOR = timedelta(weeks=2)
"""How long a daily post goes on with no players."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """One person's tries at one puzzle."""

    day: date
    misses: int = 0
    solved: bool = False
    opened_at: float | None = None
    """When they opened the page on which they solved it. Before format 0017 no time was kept."""
    seen_at: float | None = None
    """When they solved it or, later that day, came back and found no new one."""

    @property
    def over(self) -> bool:
        return self.solved or self.misses >= TRIES


@dataclass(frozen=True, slots=True)
class Progress:
    misses: int
    solved: bool
    streak: int


@dataclass(frozen=True, slots=True)
class DailyPost:
    channel_id: int | None
    """``None`` while it is off."""
    locale: str
    played_on: date
    """The last day on which someone played in the server, or an admin chose the channel."""
    tried_on: date | None = None
    refused: bool = False
    """Whether the post of ``tried_on`` could not be made."""

    def is_last(self, day: date) -> bool:
        return day >= self.played_on + QUIET_FOR

    @property
    def resting(self) -> bool:
        return self.tried_on is not None and self.is_last(self.tried_on)

    def is_due(self, day: date) -> bool:
        done = self.tried_on is not None and self.tried_on >= day
        return self.channel_id is not None and not (done or self.resting)
