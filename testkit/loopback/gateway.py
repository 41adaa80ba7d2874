"""The events that reach the bot, and the connections that carry them."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum

from aiohttp import web

from testkit.loopback.accounts import new_id
from testkit.loopback.payload import Json


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    RECONNECT = 7
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Link:
    """One websocket. Frames queue, so that plain functions can send them and keep their order."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket = socket
        self.transport = transport
        self.outbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, op: Op, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.outbox.get())


@dataclass
class Stream:
    """The numbered events since one identify, which outlive a link so that it can be resumed."""

    intents: int
    link: Link | None
    shard: tuple[int, int]
    """Its number, and how many there are."""
    id: str = field(default_factory=lambda: str(new_id()))
    sequence: int = 0
    backlog: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=2000))

    def carries(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.link:
            self.link.outbox.put_nowait(frame)


class Gateway:
    def __init__(self) -> None:
        self.streams: list[Stream] = []
        self.links: set[Link] = set()
        self.identifies = self.resumes = self.heartbeats = 0
        self.heartbeat_interval = 41.25

    @property
    def connected(self) -> bool:
        return any(stream.link for stream in self.streams)

    def dispatch(self, event: str, data: Json, intent: int = 0) -> None:
        """Send an event. A bot that is away gets it if it resumes, and a new process never does."""
        # An event with no server goes to shard 0.
        guild_id = int(data.get("guild_id") or (data["id"] if event.startswith("GUILD_") else 0))
        for stream in self.streams:
            if stream.intents & intent == intent and stream.carries(guild_id):
                stream.dispatch(event, data)

    def reconnect(self) -> None:
        """Ask the bot to reconnect and resume."""
        for link in self._detach():
            link.send(Op.RECONNECT)

    def drop(self) -> None:
        """Cut the connection with no warning. The bot can resume."""
        self._detach()
        for link in self.links:
            link.transport.abort()

    def invalidate(self) -> None:
        """Make the bot identify afresh, which discord.py does after five seconds."""
        for link in self._detach():
            link.send(Op.INVALID_SESSION, False)
        self.streams.clear()

    def _detach(self) -> list[Link]:
        links = [stream.link for stream in self.streams if stream.link]
        for stream in self.streams:
            stream.link = None
        return links
