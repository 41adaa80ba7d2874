"""A server's settings."""

from dataclasses import dataclass, field

from storage.model.options import Options

DEFAULT_TURN_TIME = 180


@dataclass(frozen=True, slots=True)
class Server:
    defaults: Options = field(default_factory=lambda: Options(turn_time=DEFAULT_TURN_TIME))
    role_id: int | None = None
    """The role to ping when a lobby opens."""
    season: int = 1
    threads: bool = False
    """Whether every table opens in a thread of its own."""
    language: str | None = None
    """The one that an admin has chosen, if any."""
