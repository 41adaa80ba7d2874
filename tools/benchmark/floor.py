"""The floor: a bare discord.py bot that answers each interaction with the requests in a script.

It has no game, database or drawing, and every body is built before it connects. It still uses the
library as any bot would, so it pays to read each event, encode each request and read each answer.
"""

import asyncio
import gc
import logging
import os
import pickle
import sys
from collections import defaultdict, deque
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import discord

from testkit.loopback import Callback, Route, launch

PEOPLE = discord.AllowedMentions(everyone=False, roles=False)


class FixedView(discord.ui.LayoutView):
    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


class KeptFile(discord.Attachment):
    def __init__(self, attachment_id: int, filename: str) -> None:
        self.id, self.filename = attachment_id, filename

    def to_dict(self) -> dict[str, str]:  # type: ignore[override]  # These two fields are enough.
        return {"id": str(self.id), "filename": self.filename}


@dataclass(frozen=True, slots=True)
class ScriptedRequest:
    """One request to make."""

    route: Route
    callback: Callback | None
    channel_id: int
    message_id: int
    content: str
    """The plain text, which is empty for all but a call."""
    components: list[dict[str, Any]]
    uploads: dict[str, int]
    """The size of each upload, by file name."""
    kept: dict[str, int]
    """The ids of the attachments that stay, by file name."""


Script = dict[int, deque[list[ScriptedRequest]]]
"""For each channel, the requests for each of its interactions in turn."""


class Floor(discord.Client):
    def __init__(self, script: Script) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._script = {
            channel_id: deque(
                [(request, FixedView(request.components)) for request in tap] for tap in taps
            )
            for channel_id, taps in script.items()
        }
        self._in_order = defaultdict[int, asyncio.Lock](asyncio.Lock)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        channel_id = interaction.channel_id or 0
        requests = self._script[channel_id].popleft()
        if requests and requests[0][0].callback:
            await self._say(interaction, *requests.pop(0))
        async with self._in_order[channel_id]:
            for request, view in requests:
                await self._say(interaction, request, view)

    async def _say(
        self, interaction: discord.Interaction, request: ScriptedRequest, view: FixedView
    ) -> None:
        files = [discord.File(BytesIO(bytes(size)), name) for name, size in request.uploads.items()]
        kept = (KeptFile(number, name) for name, number in request.kept.items())
        attachments: list[discord.Attachment | discord.File] = [*kept, *files]
        channel = self.get_partial_messageable(request.channel_id)
        response, webhook = interaction.response, interaction.followup
        match request.route, request.callback:
            case Route.CALLBACK, Callback.MESSAGE:
                await response.send_message(view=view, files=files, ephemeral=True)
            case Route.CALLBACK, Callback.UPDATE:
                await response.edit_message(view=view, attachments=attachments)
            case Route.CALLBACK, _:
                await response.defer(ephemeral=True)
            case Route.FOLLOW_UP, _ if request.content:
                await webhook.send(request.content, allowed_mentions=PEOPLE, wait=True)
            case Route.FOLLOW_UP, _:
                await webhook.send(view=view, files=files, ephemeral=True, wait=True)
            case Route.TOKEN_EDIT, _:
                await webhook.edit_message(request.message_id, view=view, attachments=attachments)
            case Route.TOKEN_DELETE, _:
                await webhook.delete_message(request.message_id)
            case Route.POST, _ if request.content:
                await channel.send(request.content, allowed_mentions=PEOPLE, suppress_embeds=True)
            case Route.POST, _:
                await channel.send(view=view, files=files, silent=True)
            case Route.EDIT, _:
                message = channel.get_partial_message(request.message_id)
                await message.edit(view=view, attachments=attachments)
            case Route.DELETE, _:
                await channel.get_partial_message(request.message_id).delete()
            case _:
                raise NotImplementedError(request.route)


async def serve(script: Script) -> None:
    async with Floor(script) as floor:
        gc.freeze()  # A bare bot would have no script for the collector to walk through.
        await floor.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    file, url = sys.argv[1:3]
    discord.utils.setup_logging(level=logging.WARNING)
    launch.point_discord_at(launch.loopback_host(url))
    asyncio.run(serve(pickle.loads(Path(file).read_bytes())))
