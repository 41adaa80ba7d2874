"""The lines of a deal that have been put into words, kept so that each is worded once."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

T = TypeVar("T")


class Lines(dict[int, tuple[int, Any]]):
    """By the number of the first move that each tells. A line grows while its turn goes on."""

    __slots__ = ("setting",)
    setting: int

    def once(self, first: int, last: int, word: Callable[[], T]) -> T:
        """The line that begins at ``first``. It is worded again if its ``last`` has moved on."""
        if (kept := self.get(first)) is None or kept[0] != last:
            kept = self[first] = last, word()
        return cast(T, kept[1])


class Memo:
    """It passes from each version of a deal to the next, and is never stored."""

    __slots__ = ("_lines", "_of_seats")

    def __init__(self) -> None:
        self._lines: Lines | None = None
        self._of_seats: dict[int | None, Memo] = {}

    def of_seat(self, seat: int | None) -> "Memo":
        """A view is given only its own, since a player's lines name their cards."""
        return self._of_seats.get(seat) or self._of_seats.setdefault(seat, Memo())

    def lines(self, *setting: Hashable) -> Lines:
        """``setting`` is all else that the words depend on. A new one drops the old lines."""
        if (lines := self._lines) is None or lines.setting != hash(setting):
            lines = Lines()
            lines.setting = hash(setting)  # The whole of it would take more memory than the lines.
            self._lines = lines
        return lines
