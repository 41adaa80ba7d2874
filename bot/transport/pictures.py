"""Sending a screen's pictures: keep those that a message has, upload the rest, or do without."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from io import BytesIO
from typing import TypeVar

import discord

from bot.art.loading import draw_if_loaded
from bot.runtime.slow_work import in_thread
from bot.transport import errors
from bot.ui import PlainText, PublicScreen, Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

Pictures = Mapping[str, int]
"""The ids of a message's attachments, by file name. A picture's name is a hash of its subject."""


class _Kept(discord.Attachment):
    """An attachment that an edit lists by id, which makes Discord keep it."""

    def __init__(self, attachment_id: int, filename: str) -> None:
        self.id, self.filename = attachment_id, filename

    def to_dict(self) -> dict[str, str]:  # type: ignore[override]  # These two fields are enough.
        return {"id": str(self.id), "filename": self.filename}


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py's makes the buffer refer to itself, which keeps the picture in memory."""


def on(message: discord.Message | None) -> Pictures:
    """Discord lists an attachment that a component shows on that component, and not the message."""
    if message is None:
        return {}
    boxed = [
        p for box in message.components if isinstance(box, discord.Container) for p in box.children
    ]
    galleries = [
        p for p in (*message.components, *boxed) if isinstance(p, discord.MediaGalleryComponent)
    ]
    media = (item.media for gallery in galleries for item in gallery.items)
    return {each.filename: each.id for each in message.attachments} | {
        _file_name(each.url): each.attachment_id for each in media if each.attachment_id
    }


def _file_name(url: str) -> str:
    return url.partition("?")[0].rpartition("/")[2]


async def send(screen: Screen, request: Callable[..., Awaitable[T]]) -> T:
    """``request`` is one of discord.py's methods that send a message."""

    async def attempt(screen: Screen) -> T:
        files = [await _file(screen, name) for name in screen.uploads]
        return await request(view=screen.view(), files=files)

    return await _in_text_if_refused(screen, attempt)


async def post(
    message: PublicScreen | PlainText, request: Callable[..., Awaitable[discord.Message]]
) -> discord.Message:
    """``request`` is a channel's or a webhook's ``send``. Only a ping makes a sound."""
    if isinstance(message, PlainText):
        sound = {"allowed_mentions": message.pings, "silent": not (message.users or message.roles)}
        return await request(message.content, view=message.view(), suppress_embeds=True, **sound)
    return await post_screen(message, request)


async def post_screen(screen: PublicScreen, request: Callable[..., Awaitable[T]]) -> T:
    return await send(screen, partial(request, silent=True, allowed_mentions=screen.mentions))


async def edit(screen: Screen, shown: Pictures, request: Callable[..., Awaitable[T]]) -> T:
    """``request`` is a method that edits a message. ``shown`` may be out of date."""
    if screen.uploads.keys() & shown.keys():
        try:
            return await edit_without_fallback(screen, shown, request)
        except discord.HTTPException as error:
            if error.code != errors.INVALID_FORM:
                raise
            log.warning("A picture was not kept, and is uploaded: %s", errors.describe(error))
    return await _in_text_if_refused(screen, lambda it: edit_without_fallback(it, {}, request))


async def edit_without_fallback(
    screen: Screen, shown: Pictures, request: Callable[..., Awaitable[T]]
) -> T:
    """A picture that the message already shows is neither drawn nor uploaded."""
    attachments = [
        _Kept(shown[name], name) if name in shown else await _file(screen, name)
        for name in screen.uploads
    ]
    return await request(view=screen.view(), attachments=attachments)


async def _file(screen: Screen, name: str) -> discord.File:
    """A file can be sent only once, so each attempt needs its own."""
    draw = screen.uploads[name]
    return _Upload(BytesIO(draw_if_loaded(draw) or await in_thread(draw)), name)


async def _in_text_if_refused(screen: Screen, request: Callable[[Screen], Awaitable[T]]) -> T:
    try:
        return await request(screen)
    except discord.HTTPException as error:
        if not (screen.has_pictures and errors.may_be_about_a_file(error)):
            raise
        log.warning("A message is being sent without its picture: %s", errors.describe(error))
    return await request(screen.without_pictures())
