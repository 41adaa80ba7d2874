"""Answering an interaction: in private, and in time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot.delivery.errors import (
    ALREADY_ANSWERED,
    SEND_ERRORS,
    UNKNOWN_INTERACTION,
    UNKNOWN_MESSAGE,
    describe,
    is_final,
)
from bot.screens.screen import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

DEFER_AFTER = 1.5
"""Seconds. Discord allows three, and the network needs its share."""
ATTEMPTS = 3


@dataclass(frozen=True, slots=True)
class PrivateMessage:
    """An ephemeral message. It can be reached only through the interaction that last wrote it."""

    interaction: discord.Interaction
    id: int | None
    followup: bool = False

    @classmethod
    async def follow_up(cls, interaction: discord.Interaction, screen: Screen) -> "PrivateMessage":
        message = await interaction.followup.send(
            view=screen.view(), files=screen.files(), ephemeral=True, wait=True
        )
        return cls(interaction, message.id, followup=True)

    async def edit(self, screen: Screen) -> None:
        view, files = screen.view(), screen.files()
        if self.followup and self.id:
            await self.interaction.followup.edit_message(self.id, view=view, attachments=files)
        else:
            await self.interaction.edit_original_response(view=view, attachments=files)

    async def delete(self) -> None:
        if self.followup and self.id:
            await self.interaction.followup.delete_message(self.id)
        else:
            await self.interaction.delete_original_response()


class Reply:
    """The one answer to an interaction. There is no way to make it public.

    An answer that cannot be delivered is logged and dropped: what it reports is already on disk.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.acknowledged = False
        self._interaction = interaction
        self._source = interaction.message
        self._lock = asyncio.Lock()
        self._too_late = False

    @property
    def from_private(self) -> bool:
        """Whether the person clicked on a message that only they can see."""
        return self._source is not None and self._source.flags.ephemeral

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Acknowledge the interaction if the block is slow to answer, or never does."""
        watchdog = asyncio.create_task(self._acknowledge_soon())
        try:
            yield
            await self.acknowledge()
        finally:
            watchdog.cancel()

    async def acknowledge(self) -> None:
        # A command gets a private placeholder. A click gets nothing that anyone can see.
        await self._first_answer(lambda: self._interaction.response.defer(ephemeral=True))

    async def send(self, screen: Screen) -> PrivateMessage | None:
        """Answer with a new private message."""
        interaction, message_id = self._interaction, None

        async def answer() -> None:
            nonlocal message_id
            sent = await interaction.response.send_message(
                view=screen.view(), files=screen.files(), ephemeral=True
            )
            message_id = sent.message_id

        if await self._first_answer(answer):
            return PrivateMessage(interaction, message_id)
        if self._source is None:
            return await self._fill_in(PrivateMessage(interaction, None), screen)
        return await self._later_answer(lambda: PrivateMessage.follow_up(interaction, screen))

    async def update(self, screen: Screen) -> PrivateMessage | None:
        """Rewrite the message that was clicked if it is private, and else send a new one."""
        if self._source is None or not self.from_private:
            return await self.send(screen)
        message = PrivateMessage(self._interaction, self._source.id)

        async def answer() -> None:
            await self._interaction.response.edit_message(
                view=screen.view(), attachments=screen.files()
            )

        return message if await self._first_answer(answer) else await self._fill_in(message, screen)

    async def _acknowledge_soon(self) -> None:
        await asyncio.sleep(DEFER_AFTER)
        await self.acknowledge()

    async def _first_answer(self, answer: Callable[[], Awaitable[object]]) -> bool:
        """Whether this is known to have become the interaction's first answer.

        "Already answered" does not say with what. If it was a deferral whose response was lost, the
        original message of a click is the public one, which must never be taken for a private one.
        """
        async with self._lock:
            if self.acknowledged or self._too_late:
                return False
            try:
                await _insist(answer)
            except SEND_ERRORS as error:
                code = error.code if isinstance(error, discord.HTTPException) else None
                self.acknowledged = code == ALREADY_ANSWERED
                self._too_late = code == UNKNOWN_INTERACTION
                if not self.acknowledged:
                    log.warning("A first answer was not delivered: %s", describe(error))
                return False
            self.acknowledged = True
            return True

    async def _fill_in(self, message: PrivateMessage, screen: Screen) -> PrivateMessage | None:
        async def edit() -> PrivateMessage:
            try:
                await message.edit(screen)
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
                # The person has dismissed it, or a newer hand has taken its place.
                return await PrivateMessage.follow_up(self._interaction, screen)
            return message

        return await self._later_answer(edit)

    async def _later_answer(
        self, answer: Callable[[], Awaitable[PrivateMessage]]
    ) -> PrivateMessage | None:
        await self.acknowledge()  # The first answer may have failed.
        try:
            return await _insist(answer) if self.acknowledged else None
        except SEND_ERRORS as error:
            log.warning("An answer was not delivered: %s", describe(error))
            return None


async def _insist(request: Callable[[], Awaitable[T]]) -> T:
    """Repeat a request that may not have arrived. At worst, someone is told twice in private."""
    for _ in range(ATTEMPTS - 1):
        try:
            return await request()
        except SEND_ERRORS as error:
            if is_final(error):
                raise
    return await request()
