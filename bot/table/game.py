"""What a game gives the table: its rules, and its part of each screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from bot.table.steps.choices import OptionsEdit
from bot.ui import Button, Screen
from bot.wording import Voice, Words
from storage.model import GameRules, Options, PlayedDeal, Preferences, Table
from storage.players import TableRows

D = TypeVar("D")
V = TypeVar("V")
A = TypeVar("A")
Entry = dict[str, object]
"""One item of a person's download."""


class Told(NamedTuple):
    text: str
    stands_out: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(GameRules[D, V, A]):
    headline: Callable[[Voice], str]
    """Its name with the chosen rules, in a few words."""
    introduce: Callable[[Screen, Voice, Table[V]], None]
    """Adds the top of the lobby."""
    rules_page: Callable[[Voice, Table[V]], Screen]
    dialog: Callable[[Voice, Table[V], str], Screen]
    """The host's dialog that has the named setting, or that the named ``Action`` opens."""
    edit_for: Callable[[str, str], OptionsEdit | None]
    """The change that a setting's name and value ask for."""
    tell: Callable[[Voice, Table[V], PlayedDeal[V]], Callable[[Sequence[int]], list[Told]]]
    """A deal's story of one turn, by the numbers of its moves. Move 0 is the dealing."""
    add_table: Callable[[Screen, Voice, Table[V]], None]
    """Adds the deal as it stands."""
    call_news: Callable[[Voice, Table[V]], str]
    """What has happened to those who are being called, as far as everyone knows."""
    hand: Callable[[Voice, Table[V], int, Preferences, str | None], Screen]
    """A user's private screen, with a line to go on top. See ``without_cards``."""
    hand_is_slow: Callable[[Options], bool]
    add_result: Callable[[Screen, Voice, Table[V], PlayedDeal[V]], None]
    result_buttons: Callable[[Voice, Table[V]], list[Button]]
    winners_line: Callable[[Voice, Table[V]], str]
    download: Callable[[Words, TableRows], Entry]
    """The game's part of what a person's download says of one table."""
    lines: Mapping[str, str] = field(default_factory=dict)
    """The keys of the table's lines that it words in its own way, each with its own line's key."""
    has_reviews: bool = False
    leaderboard: str | None = None
    """The id of the control that shows it."""
    new_table: str | None = None
    """The id of the control that opens a table for it, unless that is the usual New table."""


def game_of(table: Table[object]) -> Game[Any, Any, Any]:
    """Storage knows only the rules of a table's game. The bot gives it whole games."""
    assert isinstance(table.game, Game)
    return table.game


def own_key(table: Table[object], key: str) -> str:
    """The key of the game's own line in place of that one, if it has one."""
    return game_of(table).lines.get(key, key)
