"""What a feature gives the bot. ``bot.app`` lists them, and nothing else knows which there are."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

import discord

from bot.table.controls import Action
from bot.table.game import Entry
from bot.table.listing import Listing
from bot.table.service import TableService
from bot.transport.commands import Command
from bot.transport.context import BaseContext
from bot.transport.dispatcher import Clicks
from bot.transport.services import Services
from storage.model import Person, TableState
from storage.people import Erasure
from storage.shard import Shard

C = TypeVar("C", bound=BaseContext)


class Listener(Protocol):
    """A feature's background work. It hears of what happens, and is asked for nothing."""

    def table_changed(self, table: TableState) -> None:
        """It has been committed, and may have closed."""

    async def channel_deleted(self, channel_id: int) -> None: ...

    async def shard_online(self, shard: Shard) -> None: ...

    def shard_offline(self, shard: Shard) -> None: ...

    def erasing(self, person: Person) -> AbstractAsyncContextManager[None]:
        """It is entered before the person's rows are erased, and left afterwards."""

    async def close(self, grace: float) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Feature(Generic[C]):
    """A handler takes the place of an earlier feature's for the same command, control or action.

    That is how a feature changes what happens at its own tables. It passes the rest on.
    """

    commands: Sequence[Command[C]] = ()
    clicks: Clicks[C] = field(default_factory=dict)
    table_buttons: Mapping[Action, Callable[[C, TableState], Awaitable[None]]] = field(
        default_factory=dict
    )
    listings: Callable[[C], Awaitable[Sequence[Listing]]] | None = None
    """What the person is taking part in, for their list of games."""
    download: Callable[[C], AsyncIterator[tuple[str, Entry]]] | None = None
    """All that it keeps of the person, each entry with the name of its section."""
    erase: Sequence[Erasure] = ()
    """Every feature's run in one transaction."""
    listener: Callable[[Services, TableService], Listener] | None = None
    joined: Callable[[Services, discord.Guild], Awaitable[None]] | None = None
    """It runs when the bot is added to a server."""
