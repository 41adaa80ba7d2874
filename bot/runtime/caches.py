"""Preferences, names and servers' languages, cached because every interaction needs them."""

from collections.abc import Iterable

from cachetools import LRUCache, TTLCache

from bot.runtime.clock import Clock
from storage import guilds, members, people
from storage.db.database import Database
from storage.model import Calls, Person, Preferences

PEOPLE = 50_000
NAMES = 20_000
SERVERS = 20_000
FRESH_FOR = 5 * 60


class PreferenceCache:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._known = TTLCache[int, Preferences](PEOPLE, FRESH_FOR, clock.monotonic)

    async def of(self, user_id: int) -> Preferences:
        if known := self._known.get(user_id):
            return known
        loaded = await self._database.read(people.load_preferences, user_id)
        return self._known.setdefault(user_id, loaded)  # A change made meanwhile is newer.

    async def never_called(self, user_ids: Iterable[int]) -> frozenset[int]:
        return frozenset([u for u in user_ids if (await self.of(u)).calls is Calls.NEVER])

    async def set(self, user_id: int, name: str, value: bool | str | None) -> None:
        chosen = await self._database.write(people.set_preference, user_id, name, value)
        self._known[user_id] = chosen

    def reset(self, user_id: int) -> None:
        """Cache the defaults after an erasure. With no entry, a load in flight would win."""
        self._known[user_id] = Preferences()


class ServerLanguages:
    """The language that each server's admin has chosen."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._known = TTLCache[int, str](SERVERS, FRESH_FOR, clock.monotonic)

    async def of(self, server_id: int | None) -> str | None:
        if server_id is None:
            return None
        if (known := self._known.get(server_id)) is None:
            loaded = (await self._database.read(guilds.load, server_id)).language or ""
            known = self._known.setdefault(server_id, loaded)  # A change made meanwhile is newer.
        return known or None

    def remember(self, server_id: int, language: str | None) -> None:
        self._known[server_id] = language or ""


class MemberNames:
    """Keeps the stored name of each player up to date, for leaderboards and stats."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._checked = LRUCache[tuple[int, int], str](NAMES)

    async def update(self, guild_id: int, person: Person) -> None:
        """Store the name if the person has played in the server. Repeats cost no query."""
        user_id, name = person.id, person.name
        if self._checked.get((guild_id, user_id)) == name:
            return
        if await self._database.read(members.name_of, guild_id, user_id) not in (None, name):
            await self._database.write(members.rename, guild_id, user_id, name)
        self._checked[guild_id, user_id] = name

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._checked if key[1] == user_id]:
            del self._checked[key]
