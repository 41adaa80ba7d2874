"""What the players and the supervisor did in a run, for the audit."""

from collections import Counter
from dataclasses import dataclass, field

from testkit.loopback import Channel, Interaction, Person
from testkit.referee.custom_ids import Pick


@dataclass(frozen=True)
class Attempt:
    """An ask that was sent. A button is good for one move, and a command or a plan for any."""

    interaction: Interaction
    pick: Pick
    by_button: bool


@dataclass(frozen=True)
class Erasure:
    """Its person has a name of their own, has played in one channel only, and never comes back."""

    person: Person
    channel: Channel
    confirmed_at: float


@dataclass(frozen=True)
class Outage:
    """From a crash of the database server until the last process that it cut off had exited."""

    since: float
    until: float


@dataclass
class Diary:
    attempts: list[Attempt] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    outages: list[Outage] = field(default_factory=list)
    erasures: list[Erasure] = field(default_factory=list)
    mishaps: list[str] = field(default_factory=list)
    """The traceback of each error in the run's own players, who then played on."""
    wrong_exits: list[str] = field(default_factory=list)
    """A line for each process that ended otherwise than it should have."""

    @property
    def erased(self) -> frozenset[int]:
        return frozenset(erasure.person.id for erasure in self.erasures)
