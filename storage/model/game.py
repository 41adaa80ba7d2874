"""What a table needs to know of a game in order to play it and store it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from engine import Reason
from engine.computer import Level
from storage.model.deal import Result
from storage.model.options import Options

if TYPE_CHECKING:  # A table holds its game, which in turn scores the table.
    from storage.model.table import Table

D = TypeVar("D")
V = TypeVar("V")
A = TypeVar("A")
Columns = Mapping[Any, Any]
"""The values of a row, by the names of their columns."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Gestures(Generic[D, V]):
    """What a seat may show the whole table at any time, without making a move.

    A gesture is a number, whose meaning is the game's. Only each seat's current one is stored.
    """

    shown: Callable[[D | V], tuple[int | None, ...]]
    make: Callable[[D, int, int | None], D]
    """Given a seat, and its gesture or ``None`` to stop."""
    of_computer: Callable[[Level, V, Random], int | None]
    """It is made right after the computer's move."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameRules(Generic[D, V, A]):
    """Pure functions of the game's own deal ``D``, view ``V`` and action ``A``.

    Those that check or play raise ``engine.Refused`` for what the rules do not allow.
    """

    name: str
    """It is stored with each table, so it must never change."""
    check_options: Callable[[Options], Options]
    """Returns them with any rule that makes no difference put back to standard."""
    check_players: Callable[[Options, int], None]
    start: Callable[[Options, int, D | None, Random], D]
    """Given the number of players, and the table's previous deal if it has had one."""
    play: Callable[[D, A], D]
    awaited: Callable[[D | V], tuple[int, ...]]
    """The seats that have to move. There are none once the deal is over."""
    at_once: Callable[[Options], bool]
    """Whether it goes in rounds. The table then keeps each seat's move sealed until it has them
    all, and plays them in the order of ``awaited``. Otherwise one seat is awaited at a time."""
    refusal: Callable[[V, A], Reason | None]
    """Why the view's seat could not make that move, if it were awaited now."""
    is_out: Callable[[D, int], bool]
    computer_action: Callable[[Level, V, Random], A]
    score: Callable[[D], tuple[int, ...]]
    results: Callable[["Table[D]"], tuple[Result, ...]]
    """Those of the table's last deal. If it is not over, whoever leads counts as its winner."""
    is_decided: Callable[["Table[D]"], bool]
    """Whether nobody can overtake the leader of a deal that is not over."""
    deal_columns: Callable[[D], Columns]
    """For its row in ``deals``: all that is needed to start it again, randomness included."""
    read_deal: Callable[[Columns], D]
    action_columns: Callable[[A], Columns]
    read_action: Callable[[Columns], A]
    """Like ``read_deal``, it raises ``BadRow`` for a row that the bot could not have written."""
    gestures: Gestures[D, V] | None = None


AnyGame = GameRules[Any, Any, Any]
