"""How the bot is doing. It stands apart from ``metrics``, whose imports take several megabytes."""

from dataclasses import dataclass


class CannotListen(Exception):
    """The address is taken, or is not one of this machine's."""


@dataclass(frozen=True, slots=True)
class Status:
    open_tables: int | None
    """``None`` if the database does not answer."""
    publisher_lag: float
    problems: list[str]
