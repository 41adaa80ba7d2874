"""SimCord's page, made to behave like a Discord client.

As it comes, it is for inspecting a test: it shows one moment, and refuses a click made on an older
one. It has no hooks, so this overrides private methods, and SimCord's version is pinned.
"""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from aiohttp import web
from cachetools import FIFOCache, LRUCache
from simcord import Env, MemberActor
from simcord.actors import _component_interaction
from simcord.builders import ChannelHandle
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.cli.demo_reading import Channels, walk

Json = Mapping[str, Any]

_SCRIPTS = [Path(__file__).with_name(name) for name in ("demo_follow.js", "demo_threads.js")]
LINGER = 8
"""Seconds for which a tab stays on a table's result, before it goes back to the channel."""


@dataclass(slots=True)
class Shown:
    """What one browser tab has been sent."""

    requests: int = 0
    """How many the bot had made by then."""
    newest: int = 0
    """The id of the last message that it jumped to."""
    viewer: int = 0
    table: int | None = None
    """The id of the thread to which it last followed a call."""
    leaves_at: float = 0
    custom_ids: FIFOCache[tuple[int, str], str] = field(default_factory=lambda: FIFOCache(10_000))
    """Of the buttons, by the page's revision and SimCord's key, which is only a position."""


class LivePreview(Preview):
    def __init__(
        self, env: Env, channel: ChannelHandle, people: Sequence[MemberActor], zone: str, port: int
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone=zone,
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._shown = LRUCache[str, Shown](2 * self._MAX_PAGES)
        self._channels = Channels(channel)
        self.acting = asyncio.Lock()
        """SimCord takes one command or visitor's action at a time."""

    def show_changes(self) -> None:
        """Send each tab whatever the bot has posted or edited since it was last sent anything."""
        if self.acting.locked():
            return
        for page in list(self._pages.values()):
            behind = self._shown_on(page).requests < len(self.env.http_requests)
            if page is not self._python and (self._follow_call(page) or behind):
                self._publish(page, reason="refresh")

    def _follow_call(self, page: _Page) -> bool:
        """Go to the viewer's table, as a tap on its ping would, and come back when it is over."""
        shown, now = self._shown_on(page), self.env.now().timestamp()
        if thread := self._channels.table_of(page.viewer):
            shown.leaves_at = now + LINGER
            if shown.table == thread.id:
                return False
            shown.table = page.channel_id = thread.id
            return True
        if shown.table is None or now < shown.leaves_at:
            return False
        shown.table, page.channel_id = None, self._channels.home.id
        return True

    def _shown_on(self, page: _Page) -> Shown:
        return self._shown.setdefault(page.id, Shown())

    def _publish(self, page: _Page, *, reason: str = "action") -> None:
        shown, newest = self._shown_on(page), self._newest_screen(page)
        if (shown.viewer, shown.newest) != (page.viewer.id, newest):
            shown.viewer, shown.newest = page.viewer.id, newest
            page.target_id, page.window_end_id = newest, None
        self._advance_presentation_time()
        super()._publish(page, reason=reason)  # type: ignore[arg-type]
        shown.requests = len(self.env.http_requests)
        for part in walk(page.snapshot["messages"]):
            if part.get("control_key") and part.get("custom_id"):
                shown.custom_ids[page.revision, part["control_key"]] = part["custom_id"]

    def _newest_screen(self, page: _Page) -> int:
        """A call has no components, and must not pull the page away from a hand."""
        messages = self._channels.seen_by(page.viewer, self._channels.find(page.channel_id))
        return max((m.id for m in messages if m.components), default=0)

    async def _action(self, context_id: str | None, body: Json) -> dict[str, Any]:
        """Take actions in turn, and however far the channel has moved on."""
        async with self.acting:
            page = self._get_page(context_id)
            seen = body.get("published_revision"), body.get("control_key")
            custom_id = self._shown_on(page).custom_ids.get(seen)  # type: ignore[arg-type]
            current = {**body, "published_revision": page.revision, "custom_id": custom_id}
            if "open_channel" in body:
                page.channel_id = self._channels.find(body["open_channel"]).id
            # SimCord has one channel for all tabs, in which it runs their commands.
            self.channel = self._channels.find(page.channel_id)
            try:
                return await super()._action(context_id, current)
            finally:
                self.channel = self._channels.home

    def _prepare_action(self, page: _Page, kind: str, body: Json) -> object:
        """As on Discord, a click is on the button that was seen, even if an edit has removed it."""
        if kind != "click" or not body["custom_id"]:
            return super()._prepare_action(page, kind, body)
        message = self._target_message(page, int(body["target_id"]))
        data = {"custom_id": body["custom_id"], "component_type": 2}
        click = partial(_component_interaction, page.viewer, message, data)
        return lambda action, cursor: self._run_interaction_action(page, action, cursor, click())


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/app.js" and isinstance(response.body, bytes):
            response.body += b"".join(script.read_bytes() for script in _SCRIPTS)
        return response
