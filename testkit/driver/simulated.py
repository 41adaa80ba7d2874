"""The driver in SimCord, where time stands still unless it is moved on."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

import discord
from simcord import Env, InteractionResult, MemberActor
from simcord.builders import ChannelHandle
from simcord.results import to_discord_message

from bot.wording.voice import AS_TEXT
from testkit.driver.base import A, Driver
from testkit.loopback import components
from testkit.loopback.components import Button
from testkit.loopback.payload import Json
from testkit.loopback.people import DELIBERATE


def sent_components(message: Any) -> list[Json]:
    """SimCord gives a stored message's components as objects, and an answer's as JSON."""
    return [part if isinstance(part, dict) else part.to_dict() for part in message.components]


class Snapshot(NamedTuple):
    text: str
    buttons: list[Button]


class SimCordChannel(Driver[MemberActor, discord.Message, A], Generic[A]):
    """Reads a simulated channel. Tests act in it directly, and a visitor through the browser."""

    env: Env
    channel: ChannelHandle

    def newest_first(self, person: MemberActor | None = None) -> Iterator[discord.Message]:
        stored = self.env.backend.messages.get(self.channel.id, {})
        for _, message in sorted(stored.items(), reverse=True):
            public = message.visible_to(None)
            if (not public and message.visible_to(person.id)) if person else public:
                yield to_discord_message(self.env, message)

    def shown(self, message: discord.Message) -> Snapshot:
        parts = sent_components(message)
        text = "\n".join(filter(None, [message.content, *components.texts(parts)]))
        buttons = [
            button._replace(label=button.label.replace(AS_TEXT, ""))
            for button in components.buttons(parts)
        ]
        return Snapshot(text.replace(AS_TEXT, ""), buttons)


class SimCordDriver(SimCordChannel[InteractionResult]):
    async def run(self, person: MemberActor, command: str, **options: Any) -> InteractionResult:
        return await person.slash(self.channel, f"gofish {command}", **options)

    async def click(
        self, person: MemberActor, message: discord.Message, custom_id: str, *, wait: bool = True
    ) -> InteractionResult:
        if wait:
            await self.pause_before_tap(person)
        return await person.click(message, custom_id=custom_id)

    async def pause_before_tap(self, person: MemberActor) -> None:
        """Let just enough time pass that their next tap is not the second half of a double tap."""
        interactions = reversed(self.env.backend.interactions.values())
        if last := next((each for each in interactions if each.user_id == person.id), None):
            since = self.env.now() - discord.utils.snowflake_time(last.id)
            if (left := DELIBERATE - since.total_seconds()) > 0:
                await self.env.advance_time(left)


class BriskEnv(Env):
    """SimCord looks every 50 ms to see whether the bot has come to rest, which adds up."""

    async def _settle_internal(self, **options: Any) -> None:
        options["idle"] = 0.005
        await super()._settle_internal(**options)
