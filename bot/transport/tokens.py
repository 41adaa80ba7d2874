"""Messages that are reached through an interaction's token.

There is a type for each audience. A token from a tap on the table edits a public message, so its
type accepts only a ``PublicScreen``, which a hand never is.
"""

from collections import UserString
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Self, cast

import discord

from bot.runtime.clock import time_of
from bot.transport import pictures
from bot.transport.pictures import Pictures
from bot.ui import PublicScreen, Screen

TOKEN_LIFE = 15 * 60 - 10
_ORIGINAL = cast(int, UserString("@original"))
"""Discord's name, in place of an id, for a first answer or the message that was tapped.

It is no ``str``, because discord.py would escape the @."""


class NotEdited(Enum):
    GONE = auto()
    ARCHIVED = auto()
    """The thread takes no edits until it is reopened, which a new post does."""
    NO_TOKEN = auto()


@dataclass(slots=True, eq=False)
class Token:
    """All that is kept of an answered interaction."""

    interaction_id: int
    webhook: discord.Webhook
    follow_ups: set[int] = field(default_factory=set)
    """Their reply headers quote the first answer, or else the message that was tapped."""

    def life_left(self, now: float) -> float:
        return time_of(self.interaction_id) + TOKEN_LIFE - now

    def is_live(self, now: float) -> bool:
        return self.life_left(now) > 0


@dataclass(frozen=True, slots=True)
class PublicMessage:
    """A message of the channel that a token reaches. Edits are outside Discord's global limit."""

    token: Token
    id: int
    is_follow_up: bool = False

    async def edit(
        self, screen: PublicScreen, shown: Pictures, *, with_fallbacks: bool = False
    ) -> Pictures:
        """With ``with_fallbacks``, a refused picture is uploaded again or left out."""
        # A plain message can be given components only by an edit that empties its content.
        request = partial(
            self.token.webhook.edit_message,
            self._target,
            content=None,
            allowed_mentions=screen.mentions,
        )
        edit = pictures.edit if with_fallbacks else pictures.edit_without_fallback
        return pictures.on(await edit(screen, shown, request))

    async def delete(self) -> None:
        await self.token.webhook.delete_message(self._target)
        self.token.follow_ups.discard(self.id)

    @property
    def _target(self) -> int:
        return self.id if self.is_follow_up else _ORIGINAL


@dataclass(slots=True)
class PrivateMessage:
    """An ephemeral message. Only the interaction that sent it, or a tap on it, can edit it."""

    token: Token
    id: int
    shown: Pictures
    is_follow_up: bool = False

    @classmethod
    async def follow_up(cls, token: Token, screen: Screen) -> Self:
        message = await pictures.send(
            screen, partial(token.webhook.send, ephemeral=True, wait=True)
        )
        token.follow_ups.add(message.id)
        return cls(token, message.id, pictures.on(message), is_follow_up=True)

    async def edit(self, screen: Screen) -> None:
        request = partial(self.token.webhook.edit_message, self._target)
        edited = await pictures.edit(screen, self.shown, request)
        self.id, self.shown = edited.id, pictures.on(edited)

    async def delete(self) -> None:
        await self.token.webhook.delete_message(self._target)

    @property
    def _target(self) -> int:
        return self.id if self.is_follow_up else _ORIGINAL
