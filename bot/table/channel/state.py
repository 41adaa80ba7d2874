"""What the publisher keeps in memory. All of it can be lost without harm."""

from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.runtime.clock import Clock
from bot.transport.token_route import TokenRoute
from bot.transport.tokens import TOKEN_LIFE, PublicMessage
from storage.model import Post

MOST_ENTRIES = 100_000


@dataclass(slots=True)
class ChannelState:
    post: Post | None = None
    """Its row, with any edit that is yet to be saved. ``None`` if it has to be read."""
    message_id: int = 0
    """The live message's, which stays known while ``post`` is being saved."""
    behind_since: float | None = None
    clock_extended_until: float = 0
    tokens: list[PublicMessage] = field(default_factory=list)
    """Tokens from taps on the table, which spare the channel's route its edits and calls."""
    call: PublicMessage | None = None
    """The standing call, while the token that posted it can delete it."""
    reposted_at: float = 0
    reposted_version: int = 0
    reposted_for_call: int | None = None
    """The ``ping_version`` of the last call for which the table was brought down."""
    repost_owed: bool = False
    """Whether it was found buried at a moment for moving it, and has not been moved yet."""
    lobby: tuple[int, ...] = ()
    """Who was in the lobby at the last update."""
    looking: dict[int, bool] = field(default_factory=dict)
    """Whether each person saw the latest result. A closed table's sessions are soon dropped."""
    text_only_until: float = 0
    pause_shown: int = 0
    """The version at which showing the pause was tried. Another try may be another refusal."""


class ChannelStates:
    """Each entry is dropped once it has gone unused for as long as a token lasts."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tables = TTLCache[int, ChannelState](MOST_ENTRIES, TOKEN_LIFE, clock.monotonic)
        self._chats = TTLCache[int, TokenRoute](MOST_ENTRIES, TOKEN_LIFE, clock.monotonic)

    @property
    def lag(self) -> float:
        """The age, in seconds, of the oldest change that its channel does not show yet."""
        now = self._clock.now()
        return now - min((each.behind_since or now for each in self._tables.values()), default=now)

    def find(self, table_id: int) -> ChannelState | None:
        return self._tables.get(table_id)

    def of(self, table_id: int) -> ChannelState:
        state = self._tables[table_id] = self._tables.get(table_id) or ChannelState()
        return state

    def drop(self, table_id: int) -> None:
        self._tables.pop(table_id, None)

    def tokens_in(self, channel_id: int | None) -> TokenRoute:
        """They belong to the chat, since a tap on one game's result posts the next one's lobby."""
        key = channel_id or 0
        tokens = self._chats[key] = self._chats.get(key) or TokenRoute(self._clock)
        return tokens
