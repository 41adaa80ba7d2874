"""How far chat has moved on below each table. Only the ids of messages are kept, and in memory.

In a server, the gateway reports every message. Of a group chat, and of the time for which the bot
was away, Discord tells only a channel's ``last_message_id``, which may stand for any number.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import discord
from cachetools import FIFOCache, LRUCache

BURIED_BY = 3
"""A message with this many newer ones below it is taken to be off the screen."""
_IDS_KEPT = 25
"""More than ``BURIED_BY``, since some may be deleted."""
_OWN_MESSAGES = 20_000
_EPHEMERAL = discord.MessageFlags.ephemeral.flag

Event = dict[str, Any]


@dataclass(slots=True)
class _Channel:
    table_id: int
    last_heard: int = 0
    """The newest message that the gateway has reported, even if it has been deleted since."""
    heard: tuple[int, ...] = ()
    glimpsed: tuple[int, ...] = ()
    """Those known only as a ``last_message_id``."""

    def remove(self, message_id: int) -> None:
        self.heard = tuple(each for each in self.heard if each != message_id)
        self.glimpsed = tuple(each for each in self.glimpsed if each != message_id)


class ChatActivity:
    def __init__(self) -> None:
        self._channels: dict[int, _Channel] = {}
        self._own = FIFOCache[int, None](_OWN_MESSAGES)
        self._quoted = FIFOCache[int, None](_OWN_MESSAGES)
        self._pages = LRUCache[tuple[int, int], int](_OWN_MESSAGES)

    def listen_to(self, client: discord.Client) -> None:
        """Take the message events from discord.py, which would build a ``Message`` for each."""
        parsers = client._connection.parsers
        parsers["MESSAGE_CREATE"] = self._on_message
        parsers["MESSAGE_UPDATE"] = lambda _: None
        parsers["MESSAGE_DELETE"] = parsers["MESSAGE_DELETE_BULK"] = self._on_deletion
        # An interaction is read raw, since discord.py replaces its channel with a cached one.
        for name, read in (
            ("INTERACTION_CREATE", self._on_interaction),
            ("GUILD_CREATE", self._on_guild),
        ):
            parsers[name] = _one_after_another(read, parsers[name])

    def watch(self, channel_id: int, table_id: int) -> None:
        """Count the messages of a channel that has this table. All other channels' are dropped."""
        self._channels.setdefault(channel_id, _Channel(table_id)).table_id = table_id

    def stop_watching(self, channel_id: int, table_id: int) -> None:
        """A channel that has had a newer table since is still watched."""
        if (channel := self._channels.get(channel_id)) and channel.table_id == table_id:
            del self._channels[channel_id]

    def newer_than(self, channel_id: int, message_id: int) -> int:
        """A glimpsed message may be the last of many, so it counts as enough to bury."""
        if (channel := self._channels.get(channel_id)) is None:
            return 0

        def count(ids: tuple[int, ...]) -> int:
            return sum(other > message_id and other not in self._own for other in ids)

        return count(channel.heard) + BURIED_BY * count(channel.glimpsed)

    def ignore(self, message_id: int) -> None:
        """A table, a call or a private answer. An event can report it before its id comes back.

        The bot's other posts, such as a shared leaderboard, count as chat does.
        """
        self._own[message_id] = None

    def record_page(self, channel_id: int, user_id: int, message_id: int) -> None:
        """A private message with controls, which is tall enough to push a hand off a phone."""
        self._pages[channel_id, user_id] = message_id

    def last_page(self, channel_id: int, user_id: int) -> int:
        return self._pages.get((channel_id, user_id), 0)

    def record_tap(self, answered: discord.Interaction) -> None:
        """Unless a tap rewrote its message, the answer may be a new one that quotes it."""
        rewrote = answered.response.type is discord.InteractionResponseType.message_update
        if answered.message and answered.message.flags.ephemeral and not rewrote:
            self._quoted[answered.message.id] = None

    def may_be_quoted(self, message_id: int) -> bool:
        """Whether the answer to a tap may show this private message in its reply header."""
        return message_id in self._quoted

    def _on_message(self, event: Event) -> None:
        if channel := self._channels.get(int(event["channel_id"])):
            message_id = int(event["id"])
            channel.remove(message_id)  # It may have been glimpsed, and an event may come twice.
            channel.last_heard = max(channel.last_heard, message_id)
            if not event.get("flags", 0) & _EPHEMERAL:
                channel.heard = (*channel.heard, message_id)[-_IDS_KEPT:]

    def _on_deletion(self, event: Event) -> None:
        if channel := self._channels.get(int(event["channel_id"])):
            for message_id in map(int, event["ids"] if "ids" in event else [event["id"]]):
                channel.remove(message_id)
                channel.last_heard = max(channel.last_heard, message_id)

    def _on_interaction(self, event: Event) -> None:
        self._glimpse(event.get("channel", {}))

    def _on_guild(self, event: Event) -> None:
        """It comes with each new gateway session, and so tells of chat that the bot missed."""
        for channel in (*event.get("channels", ()), *event.get("threads", ())):
            self._glimpse(channel)

    def _glimpse(self, payload: Event) -> None:
        if channel := self._channels.get(int(payload.get("id", 0))):
            latest = int(payload.get("last_message_id") or 0)
            if latest > channel.last_heard and latest not in channel.glimpsed:
                channel.glimpsed = (*channel.glimpsed, latest)[-_IDS_KEPT:]


def _one_after_another(*parsers: Callable[[Event], None]) -> Callable[[Event], None]:
    def parse(event: Event) -> None:
        for each in parsers:
            each(event)

    return parse
