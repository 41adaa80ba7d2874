"""What a tournament's table is worth, and what a server remembers of its finished tournaments."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from storage.model.deal import Result
from storage.model.table import Closure, Happening, Table
from storage.model.tournament import Score

FIRST_PLACE = 24
"""Points. With this many, every place at a table of three to five is worth a whole number."""


def scores_at(table: Table[object], results: Sequence[Result]) -> tuple[Score, ...]:
    """What each seat of a closed table brings to its tournament. A stand-in brings nothing."""
    deserted = was_deserted(table, results)
    came_late = {note.seat for note in table.notes if note.what is Happening.TOOK_SEAT}
    scores, cut_short = [], table.closed is not Closure.FINISHED
    for index, (seat, result) in enumerate(zip(table.seats, results, strict=True)):
        never_came = not result.asks and (deserted or index in came_late or not seat.present)
        gone = result.kicked or seat.user_id is None or (cut_short and not seat.present)
        forfeited = result.forfeited or never_came or gone
        scores.append(Score(result.books, result.won and not forfeited, forfeited))
    return tuple(scores)


def was_deserted(table: Table[object], results: Sequence[Result]) -> bool:
    """Whether a turn ran out at it, and nobody ever asked."""
    return not any(r.asks for r in results) and any(seat.timeouts for seat in table.seats)


def points(scores: Sequence[Score]) -> list[int]:
    """Each player's points, for the share of opponents that they beat. A draw counts as half.

    The average is then the same at a table of any size. Whoever forfeits gets none.
    """
    finishes = [score.finish for score in scores]

    def earned(mine: tuple[bool, bool, int]) -> int:
        halves = 2 * sum(mine > other for other in finishes) + finishes.count(mine) - 1
        return FIRST_PLACE * halves // (2 * (len(finishes) - 1))

    return [0 if score.forfeited else earned(score.finish) for score in scores]


@dataclass(frozen=True, slots=True)
class Title:
    """A night, and the person who won it."""

    user_id: int
    name: str
    finished_at: float


@dataclass(frozen=True, slots=True)
class NightTotal:
    place: int
    """Equals share a place."""
    user_id: int
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class NightBoard:
    """It leaves out those who are hidden, unlisted or erased."""

    totals: tuple[NightTotal, ...]
    titles: tuple[Title, ...]
    """Newest first."""
    nights: int


class RoleTrouble(StrEnum):
    """Why the champion's role cannot be given."""

    DELETED = auto()
    BUILT_IN = auto()
    """It is @everyone, or belongs to a bot, a subscription or a boost."""
    HAS_PERMISSIONS = auto()
    HAS_OVERWRITES = auto()
    ABOVE_MODERATORS = auto()
    ABOVE_ADMIN = auto()
    ADMIN_GONE = auto()
    NEEDS_MANAGE_ROLES = auto()
    ABOVE_BOT = auto()
    REFUSED = auto()


@dataclass(frozen=True, slots=True)
class ChampionRole:
    role_id: int
    named_by: int | None
    """The admin on whose authority it is given. ``None`` once they have erased their data."""
    trouble: RoleTrouble | None = None
    """What stopped it from being passed on, the last time that was tried."""


@dataclass(frozen=True, slots=True)
class Holder:
    """Someone whom the bot has given a champion's role."""

    guild_id: int
    role_id: int
    user_id: int
