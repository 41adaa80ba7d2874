"""A tournament, as frozen values. It holds no card, so any screen may be given it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from storage.model.deal import finishing_order
from storage.model.options import Options
from storage.model.table import Closure, Pause, ban_code


class Status(StrEnum):
    IN = auto()
    OUT = auto()
    """Dropped out, or was gone when their deal ended. They keep their points, and may come back."""
    REMOVED = auto()


@dataclass(frozen=True, slots=True)
class Entrant:
    """Someone who has erased their data has no name, and a random negative ``user_id``."""

    user_id: int
    name: str
    lot: int
    """A random number, which is the last tie-break."""
    host: bool = False
    status: Status = Status.IN
    checked_in: bool = False
    swap_round: int | None = None
    """The last round in which they took a seat as a latecomer, or lost theirs to one."""


class Phase(StrEnum):
    SIGN_UP = auto()
    CHECK_IN = auto()
    WAITING = auto()
    """Its time has come, but another tournament is being played in its channel."""
    STARTED = auto()
    TOO_FEW = auto()
    MISSED = auto()
    """The bot was down."""
    CROWDED_OUT = auto()


@dataclass(frozen=True, slots=True)
class Schedule:
    starts_at: float
    seats_at: float
    """When the check-in ends. Downtime can make it later than ``starts_at``."""
    zone: str | None = None
    weekly_at: str | None = None
    """While another night is to follow, this one's date and time in its ``zone``, in ISO form."""
    phase: Phase = Phase.SIGN_UP
    check_ins: int = 0
    """How many have opened. A night that is put off has another."""
    repeated: bool = False
    """Whether it follows last week's, and so was opened by nobody."""
    misses: int = 0
    """Weekly nights in a row that did not take place."""


@dataclass(frozen=True, slots=True)
class Score:
    """What one player's deal came to. The fields are as on ``Result``."""

    books: int = 0
    won: bool = False
    forfeited: bool = False

    @property
    def finish(self) -> tuple[bool, bool, int]:
        return finishing_order(self.forfeited, self.won, self.books)


@dataclass(frozen=True, slots=True)
class Heat:
    """One table of one round."""

    round: int
    number: int
    """Its number within the round, from 1."""
    table_id: int
    """Chosen before the table is opened, so that it cannot be opened twice."""
    players: tuple[int, ...]
    """Indexes of ``Tournament.entrants``, in the order of their seats."""
    thread_id: int | None = None
    pause: Pause | None = None
    """With ``thread_id``, copied from the table once it is open."""
    cut_short: bool = False
    """Whether it is to end, or has ended, before its deal does."""
    scores: tuple[Score, ...] = ()
    """One for each player, once it is over."""

    @property
    def needs_thread(self) -> bool:
        lacks_one = self.thread_id is None or self.pause is Pause.THREAD_GONE
        return lacks_one and not self.scores and not self.cut_short


@dataclass(frozen=True, kw_only=True)
class Tournament:
    """Times are seconds since the epoch."""

    id: int
    guild_id: int
    channel_id: int
    locale: str
    """Its language for as long as the server's admin has chosen none."""
    options: Options
    rounds: int
    """How many are played before the final."""
    entrants: tuple[Entrant, ...]
    heats: tuple[Heat, ...] = ()
    schedule: Schedule | None = None
    host_language: str | None = None
    """What its host chose, which comes before the admin's choice."""
    bans: frozenset[int] = frozenset()
    """A ``ban_code`` for each who was kicked, which outlasts an erasure. Closing clears them."""
    champion: int | None = None
    """An index of ``entrants``."""
    pause: Pause | None = None
    """Why no table can be opened. Those that are open play on."""
    closed: Closure | None = None
    version: int = 1
    updated_at: float = 0
    wake_at: float | None = None
    """When the next round or its schedule's next phase starts, or else when it expires."""

    @property
    def round(self) -> int:
        """The latest that has been drawn. The final is round ``rounds + 1``."""
        return self.heats[-1].round if self.heats else 0

    @property
    def final(self) -> Heat | None:
        return self.heats[-1] if self.round > self.rounds else None

    @property
    def latest_heats(self) -> list[Heat]:
        return [heat for heat in self.heats if heat.round == self.round]

    @property
    def unfinished(self) -> list[Heat]:
        return [heat for heat in self.heats if not heat.scores]

    @property
    def in_lobby(self) -> bool:
        return not self.heats and not self.closed

    @property
    def upcoming(self) -> bool:
        """Whether it is waiting for its time. Until then it leaves its channel free."""
        return self.schedule is not None and self.in_lobby

    @property
    def checking_in(self) -> bool:
        return self.in_lobby and self._is_in(Phase.CHECK_IN, Phase.WAITING)

    @property
    def called_off(self) -> bool:
        return self._is_in(Phase.TOO_FEW, Phase.MISSED, Phase.CROWDED_OUT)

    @property
    def weekly(self) -> bool:
        return self.schedule is not None and self.schedule.weekly_at is not None

    @property
    def checked_in(self) -> list[int]:
        return [index for index in self.playing if self.entrants[index].checked_in]

    @property
    def between_rounds(self) -> bool:
        return bool(self.heats) and not self.unfinished and not self.closed

    @property
    def playing(self) -> list[int]:
        """The entrants who are still in."""
        return [i for i, entrant in enumerate(self.entrants) if entrant.status is Status.IN]

    @property
    def listed(self) -> list[int]:
        """The entrants who are in, or who have been at a table."""
        return sorted({*self.playing, *(player for heat in self.heats for player in heat.players)})

    @property
    def host(self) -> int | None:
        return next((i for i, entrant in enumerate(self.entrants) if entrant.host), None)

    def bars(self, user_id: int) -> bool:
        return ban_code(self.id, user_id) in self.bans

    def entrant_of(self, user_id: int) -> int | None:
        return next((i for i, each in enumerate(self.entrants) if each.user_id == user_id), None)

    def heat_of(self, user_id: int) -> Heat | None:
        """The unfinished table at which the person has a seat."""
        entrant = self.entrant_of(user_id)
        return next((heat for heat in self.unfinished if entrant in heat.players), None)

    def _is_in(self, *phases: Phase) -> bool:
        return self.schedule is not None and self.schedule.phase in phases


@dataclass(frozen=True, slots=True)
class TournamentPost:
    message_id: int | None = None
    losses: int = 0
    """How many times the message has been deleted, and so has had to be posted again."""
    unconfirmed_after: int | None = None
    """The saved intent to send the message. See ``Post.unconfirmed_after``."""
