"""Other people's chat, as the gateway sends it to a bot that may not read what they say."""

import asyncio
import json
import time
import zlib
from collections.abc import Sequence
from random import Random

from testkit.loopback import Channel, Person
from testkit.loopback.accounts import timestamp
from testkit.loopback.gateway import Op
from testkit.loopback.messages import GUILD_MESSAGES_INTENT
from testkit.loopback.payload import Json
from tools.benchmark.figures import InvalidRun
from tools.benchmark.server import Discord

REPLY_SHARE = 0.2
"""A reply carries the message that it answers, and mentions that message's author."""
MOST_ROLES = 6


class Chatter:
    """It compresses its events as the bot asked, which the loopback gateway does not.

    discord.py inflates binary frames alone, so they can share a socket with the gateway's text.
    """

    def __init__(self, discord: Discord, channels: Sequence[Channel]) -> None:
        if discord.compression not in (None, "zlib-stream"):
            raise InvalidRun(f"the bot asked for {discord.compression}, and only zlib can be sent")
        self.sent = 0
        self.json_bytes = 0
        self.wire_bytes = 0
        self._discord = discord
        self._channels = channels
        self._rng = Random(0)
        self._deflater = zlib.compressobj() if discord.compression else None
        (self._stream,) = discord.gateway.streams

    def prepare(self, rate: float, seconds: float) -> list[tuple[float, str | bytes]]:
        """Frames, each with the random moment at which it is due.

        There are none for a bot that has not asked for message events.
        """
        count = round(rate * seconds) if self._stream.intents & GUILD_MESSAGES_INTENT else 0
        times = sorted(self._rng.uniform(0, seconds) for _ in range(count))
        return [(due, self._frame()) for due in times]

    async def send(self, frames: Sequence[tuple[float, str | bytes]], seconds: float) -> None:
        assert self._stream.link is not None
        socket, began = self._stream.link.socket, time.monotonic()
        for due, frame in frames:
            # The loop's own sleep is good to a millisecond, so the bot would get cheap batches.
            time.sleep(max(0, began + due - time.monotonic()))  # noqa: ASYNC251
            await (socket.send_str(frame) if isinstance(frame, str) else socket.send_bytes(frame))
            self.sent += 1
            await asyncio.sleep(0)
        await asyncio.sleep(began + seconds - time.monotonic())

    def _frame(self) -> str | bytes:
        self._stream.sequence += 1
        event = {"t": "MESSAGE_CREATE", "s": self._stream.sequence, "op": Op.DISPATCH}
        text = json.dumps(event | {"d": self._event()}, separators=(",", ":"))
        frame: str | bytes = text
        if self._deflater:
            frame = self._deflater.compress(text.encode()) + self._deflater.flush(zlib.Z_SYNC_FLUSH)
        self.json_bytes += len(text)
        self.wire_bytes += len(frame)
        return frame

    def _event(self) -> Json:
        channel = self._rng.choice(self._channels)
        author, other = self._rng.sample(channel.guild.members, 2)
        place = {"channel_id": str(channel.id), "guild_id": str(channel.guild.id)}
        event = self._message(channel, author) | place
        event |= {"nonce": str(self._discord.new_id()), "member": _member(author)}
        if self._rng.random() < REPLY_SHARE:
            answered = self._message(channel, other)
            event |= {
                "type": 19,
                "message_reference": place | {"type": 0, "message_id": answered["id"]},
                "referenced_message": answered,
                "mentions": [_user(other) | {"member": _member(other)}],
            }
        return event

    def _message(self, channel: Channel, author: Person) -> Json:
        message_id = self._discord.new_id()
        return {
            "type": 0,
            "tts": False,
            "timestamp": timestamp(message_id),
            "pinned": False,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "id": str(message_id),
            "flags": 0,
            "embeds": [],
            "edited_timestamp": None,
            "content": "",
            "components": [],
            "channel_type": 0,
            "channel_id": str(channel.id),
            "author": _user(author),
            "attachments": [],
        }


def _user(person: Person) -> Json:
    unset = ("avatar_decoration_data", "collectibles", "primary_guild")
    avatar = Random(person.id).randbytes(16).hex()
    return person.account.payload() | dict.fromkeys(unset) | {"avatar": avatar}


def _member(person: Person) -> Json:
    rng = Random(person.id)
    roles = [str(person.guild.id + rng.getrandbits(40)) for _ in range(rng.randint(0, MOST_ROLES))]
    unset = ("avatar", "banner", "premium_since", "communication_disabled_until")
    return person.account.membership() | dict.fromkeys(unset) | {"roles": roles, "pending": False}
