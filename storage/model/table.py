"""A table and everything that has happened at it, as frozen values.

Each saved change raises the table's ``version`` by one, and everything that the change adds
carries that number. "What happened since" is therefore always a range of versions.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from hashlib import blake2b
from typing import Generic, cast

from engine import Match
from storage.model.deal import AnyDeal, AnyView, D_co, PlayedDeal, V_co
from storage.model.game import AnyGame
from storage.model.location import Location
from storage.model.options import Options
from storage.model.seat import Seat

NOBODY = frozenset[int]()
"""Shared, since each empty set takes as much memory as three moves."""
_DAY = 24 * 60 * 60


class Pause(StrEnum):
    NOBODY_HERE = auto()
    NO_PERMISSION = auto()
    THREAD_LOCKED = auto()
    POST_REFUSED = auto()
    OUT_OF_REACH = auto()
    """No player's token is left to tell of a turn. Any interaction at the table ends it."""
    THREAD_GONE = auto()
    """A tournament's table waits for a new thread."""


class Closure(StrEnum):
    FINISHED = auto()
    ENDED = auto()
    DESERTED = auto()
    EXPIRED = auto()
    REPLACED = auto()
    CHANNEL_GONE = auto()
    BOT_REMOVED = auto()
    UNREADABLE = auto()
    NEVER_SHOWN = auto()
    """Discord refused the lobby's first post."""


class Happening(StrEnum):
    OPENED = auto()
    TIMED_OUT = auto()
    WENT_AWAY = auto()
    CAME_BACK = auto()
    LEFT = auto()
    KICKED = auto()
    BECAME_HOST = auto()
    TOOK_SEAT = auto()
    """A latecomer to a tournament took it from someone who had made no move."""
    GAVE_UP = auto()
    """The seat's person kicked someone, or ended the game, while they were behind."""
    ENDED = auto()
    """With no seat, it was someone who was not playing."""


@dataclass(frozen=True, slots=True)
class Note:
    """A line of the story that is not an ask."""

    version: int
    what: Happening
    seat: int | None = None


@dataclass(frozen=True, kw_only=True)
class Table(Generic[D_co]):
    """Times are seconds since the epoch."""

    id: int
    game: AnyGame
    community_id: int | None
    """The server or group chat whose settings and scores apply. See ``Location``."""
    channel_id: int | None
    """``None`` for a practice game, which takes no channel's table."""
    locale: str
    options: Options
    seats: tuple[Seat, ...]
    admin_language: str | None = None
    """What the server's admin had chosen when the table opened."""
    host_language: str | None = None
    """What its host chose. With neither, ``locale`` is only the server's or the host's own."""
    has_bot: bool = True
    """Whether the bot can post by itself. It is fixed when the table opens."""
    parent_id: int | None = None
    """For a table in a thread that the bot made, the channel with the line that links to it."""
    tournament_id: int | None = None
    """A tournament's table has no host, and plays on when nobody is present."""
    rematch_of: int | None = None
    copied_asks: int | None = None
    """For a practice game that plays on from a finished deal, how many asks it took from that."""
    guided: bool = False
    """Whether it is a newcomer's practice game, whose tips they have not skipped."""
    earlier_wins: int = 0
    """For a practice game, how many its player had won at its level when it was dealt."""
    calls_role: int | None = None
    """The role that the lobby pings when it opens."""
    invited: frozenset[int] = NOBODY
    """The people whom the lobby pings when it opens."""
    friend: int | None = None
    """The person whom the host has invited by name. The lobby deals once they have joined."""
    host_away: bool = False
    """Whether someone joined the lobby while its host was away, so that any player may deal."""
    waiting: tuple[Seat, ...] = ()
    """Spectators who have a place in the next deal, in the order that they asked."""
    barred: frozenset[int] = NOBODY
    deals: tuple[PlayedDeal[D_co], ...] = ()
    notes: tuple[Note, ...] = ()
    pause: Pause | None = None
    closed: Closure | None = None
    timed_out: bool = False
    """Whether the clock has run out on this turn, which a computer is now finishing."""
    warned: bool = False
    version: int = 1
    repost_version: int = 1
    """The last version at which someone asked for the table to be posted anew."""
    ping_version: int = 0
    """The last version that may earn a call: a turn, a warning, a result or ``host_away``."""
    updated_at: float = 0
    waiting_since: float = 0
    """With ``warned``, the stored turn clock. Use it through ``bot.table.steps.turn_clock``."""
    wake_at: float | None = None
    """When something next happens by itself."""

    @property
    def practice(self) -> bool:
        return self.channel_id is None

    @property
    def chosen_language(self) -> str | None:
        """It is empty at an open table with none, so that an admin's later choice does not give its
        hands other letters than its story. ``None`` leaves the choice to the admin."""
        unchosen = None if self.practice or self.closed else ""
        return self.host_language or self.admin_language or unchosen

    @property
    def home_id(self) -> int | None:
        """The channel in which it was asked for: its own, or the one that has its thread."""
        return self.parent_id or self.channel_id

    @property
    def is_replay(self) -> bool:
        return self.copied_asks is not None

    @property
    def location(self) -> Location:
        return Location(self.community_id, self.channel_id, self.has_bot)

    @property
    def in_lobby(self) -> bool:
        return not self.deals and not self.closed

    @property
    def unhurried(self) -> bool:
        """Whether hours may pass between turns."""
        return (self.options.turn_time or _DAY) >= _DAY

    @property
    def expected_friend(self) -> int | None:
        """The ``friend``, until they have joined."""
        return self.friend if self.friend and self.seat_of(self.friend) is None else None

    @property
    def at_once(self) -> bool:
        return self.game.at_once(self.options)

    @cached_property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have yet to move or, all at once, to choose, while a deal is in play."""
        if not self.deals or self.closed:
            return ()
        played = self.deals[-1]
        return tuple([seat for seat in self.game.awaited(played.deal) if seat not in played.chosen])

    @property
    def turn(self) -> int | None:
        """The first of the awaited seats."""
        return next(iter(self.awaited), None)

    @property
    def between_deals(self) -> bool:
        return bool(self.deals) and not self.closed and not self.awaited

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        """The awaited seats whose people are to move, and are not having a computer do it."""
        if self.pause or self.timed_out:
            return ()
        return tuple(seat for seat in self.awaited if self.seats[seat].present)

    @property
    def host(self) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.host), None)

    def bars(self, user_id: int) -> bool:
        codes = (ban for ban in self.barred if ban < 0)
        return user_id in self.barred or any(_stands_for(c, user_id, self.id) for c in codes)

    def is_waiting(self, user_id: int) -> bool:
        return any(seat.user_id == user_id for seat in self.waiting)

    def seat_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.user_id == user_id:
                return index
        return None

    @property
    def has_rivals(self) -> bool:
        """Whether two or more of its seats are people's."""
        return sum(seat.user_id is not None for seat in self.seats) > 1

    def players_of(self, played: PlayedDeal[object]) -> tuple[Seat, ...]:
        """Seats can change hands between deals, so a finished deal remembers its own players."""
        return tuple(result.player for result in played.results) or self.seats

    def notes_in(self, played: PlayedDeal[object], what: Happening) -> list[Note]:
        upto = played.latest if played.score else self.version
        return [n for n in self.notes if n.what is what and played.started < n.version <= upto]

    def match_after(self, number: int) -> Match | None:
        """The score sheet after that many deals, if this is a match."""
        if self.options.play_to is None:
            return None
        scores = tuple([played.score for played in self.deals[:number] if played.score])
        return Match(len(self.seats), self.options.play_to, scores)


TableState = Table[AnyDeal[AnyView]]
"""A table with its secrets. It must never be given to a screen."""

TableView = Table[AnyView]
"""A table as one seat, or the channel, may see it. Screens are made from these."""


def ban_code(place_id: int, user_id: int) -> int:
    """Stands for an erased person at one table, tournament or server. It is negative."""
    digest = blake2b(f"{place_id}:{user_id}".encode(), digest_size=4).digest()
    return -1 - int.from_bytes(digest)


def view_of(table: Table[AnyDeal[V_co]], seat: int | None = None) -> Table[V_co]:
    """Leave out all that the seat may not see. Earlier deals show only what was public."""
    deals = [played.public for played in table.deals[:-1]]
    deals += [last.seen_by(seat) for last in table.deals[-1:]]
    # ``replace`` is too slow for every screen. This copies the cached properties too, so none of
    # those may hold a secret.
    view = cast(Table[V_co], object.__new__(Table))
    vars(view).update(vars(table), deals=tuple(deals))
    return view


def table_ban(table_id: int, user_id: int) -> int:
    """A ``ban_code`` with its salt in the high bits, so that it holds when a rematch copies it."""
    salt = 1 + table_id % 2**30
    return ban_code(salt, user_id) - (salt << 32)


def _stands_for(code: int, user_id: int, table_id: int) -> bool:
    """A code from 0.2.0 or earlier carries no salt, and was made with its table's id."""
    salt = (-1 - code) >> 32
    return code == ban_code(salt or table_id, user_id) - (salt << 32)
