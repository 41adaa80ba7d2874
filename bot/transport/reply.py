"""Answering an interaction: in private, and in time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto
from functools import partial
from typing import TypeVar

import discord
from discord import InteractionResponseType, MessageFlags
from discord.http import Route

from bot.transport import errors, pictures
from bot.transport.backlog import Backlog
from bot.transport.chat import ChatActivity
from bot.transport.errors import SEND_ERRORS, describe
from bot.transport.pictures import Pictures
from bot.transport.retry import retry
from bot.transport.tokens import PrivateMessage, PublicMessage, Token
from bot.ui import PublicScreen, Screen

log = logging.getLogger(__name__)

T = TypeVar("T")
Receipt = discord.InteractionCallbackResponse[discord.Client]

DEFER_AFTER = 1.5
"""Seconds. Discord allows three, and the network needs its share."""


class _Original(Enum):
    """A command's first answer."""

    PLACEHOLDER = auto()
    """It is private and may be overwritten, or there is none yet."""
    PRIVATE = auto()
    PUBLIC = auto()
    UNKNOWN = auto()


class Reply:
    """The answer to an interaction, which is private. Only a ``PublicScreen`` can come before it.

    An answer that cannot be delivered is logged and dropped: what it reports is already on disk.
    One that may not have arrived is sent again, so at worst someone is told twice in private.
    """

    def __init__(
        self, interaction: discord.Interaction, chat: ChatActivity, backlog: Backlog
    ) -> None:
        self.acknowledged = False
        self.public_message: PublicMessage | None = None
        """The channel's message that was tapped, once this token is known to reach it."""
        self.interaction = interaction
        self.token = Token(interaction.id, interaction.followup)
        self._chat = chat
        self._backlog = backlog
        self._tapped = interaction.message
        self._lock = asyncio.Lock()
        self._upload: asyncio.Timeout | None = None
        """While a first answer with files is on its way, the means to abandon it."""
        self._too_late = False
        self._finished = False
        self._open_to_the_table = False
        self._original = _Original.PLACEHOLDER

    @property
    def tapped_components(self) -> Sequence[discord.Component]:
        return self._tapped.components if self._tapped else ()

    @property
    def is_in_public(self) -> bool:
        """Whether a follow-up would hang off a message that everyone can see."""
        unanswered = self._open_to_the_table and not self.acknowledged
        return unanswered or self.tapped_in_public or self._original is _Original.PUBLIC

    @property
    def can_post(self) -> bool:
        """A token cannot post while a placeholder waits, since a follow-up would fill that in."""
        return self.is_in_public or (self._finished and self.acknowledged)

    @property
    def failed(self) -> bool:
        return self._too_late or (self._finished and not self.acknowledged)

    @contextmanager
    def open_to_the_table(self) -> Iterator[None]:
        """Let the publisher use a command's first answer, for as long as the handler waits."""
        self._open_to_the_table = self._tapped is None
        try:
            yield
        finally:
            self._open_to_the_table = False

    async def answer_in_public(self, screen: PublicScreen) -> discord.Message | None:
        """``None`` if the interaction had been answered already. A server may make it private."""

        async def request() -> Receipt:
            self._original = _Original.UNKNOWN  # From here on, no private screen may be put on it.
            return await pictures.post_screen(screen, self.interaction.response.send_message)

        receipt = await self._first_answer(request, screen)
        message = None
        if receipt and isinstance(receipt.resource, discord.Message):
            message = receipt.resource
        elif self._original is _Original.UNKNOWN and self.acknowledged:  # Its response was lost.
            message = await retry(self.interaction.original_response, "Reading an answer")
        if message is None or message.flags.loading:  # A deferral came first.
            if message:
                self._original = _Original.PLACEHOLDER
            self._open_to_the_table = False
            return None
        self._original = _Original.PLACEHOLDER if message.flags.ephemeral else _Original.PUBLIC
        return message

    @property
    def tapped_in_public(self) -> bool:
        return self._tapped is not None and not self._tapped.flags.ephemeral

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Acknowledge the interaction if the block is slow to answer, or never does."""
        watchdog = asyncio.create_task(self._acknowledge_soon())
        self._backlog.answer_is_due(self.interaction.id)
        try:
            yield
            await self.acknowledge()
        finally:
            watchdog.cancel()
            self._backlog.answer_is_ready(self.interaction.id)
            self._finished = True

    def note_wait_for_discord(self) -> None:
        """The answer stops holding updates back, or a slow Discord would look like a busy bot."""
        self._backlog.answer_is_ready(self.interaction.id)

    async def acknowledge(self) -> None:
        """A command gets a private placeholder. A tap gets nothing that anyone can see."""
        receipt = await self._first_answer(lambda: self.interaction.response.defer(ephemeral=True))
        if receipt and self._tapped and self.tapped_in_public:
            self.public_message = PublicMessage(self.token, self._tapped.id)

    async def send(self, screen: Screen) -> PrivateMessage | None:
        """Answer with a new private message."""
        message, interaction = await self._send(screen), self.interaction
        if message and screen.has_controls:
            self._chat.record_page(interaction.channel_id or 0, interaction.user.id, message.id)
        return message

    async def _send(self, screen: Screen) -> PrivateMessage | None:
        request = partial(self.interaction.response.send_message, ephemeral=True)
        if receipt := await self._first_answer(lambda: pictures.send(screen, request), screen):
            self._original = _Original.PRIVATE
            return PrivateMessage(self.token, receipt.message_id or 0, _pictures_in(receipt))
        if self._tapped is None and self._original is _Original.PLACEHOLDER:
            self._original = _Original.PRIVATE
            return await self._fill_in(PrivateMessage(self.token, 0, {}), screen)
        return await self._later_answer(lambda: PrivateMessage.follow_up(self.token, screen))

    async def update(self, screen: Screen) -> PrivateMessage | None:
        """Rewrite the message that was tapped if it is private, and else send a new one."""
        if self._tapped is None or self.tapped_in_public:
            return await self.send(screen)
        message = PrivateMessage(self.token, self._tapped.id, pictures.on(self._tapped))
        edit = partial(pictures.edit, screen, message.shown, self.interaction.response.edit_message)
        if receipt := await self._first_answer(edit, screen):
            message.shown = _pictures_in(receipt)
            return message
        return await self._fill_in(message, screen)

    async def show_form(self, form: discord.ui.Modal) -> bool:
        """Say whether it was shown. A form can only be an interaction's first answer."""
        form.stop()  # Otherwise discord.py would keep it in memory.
        return bool(await self._first_answer(lambda: self.interaction.response.send_modal(form)))

    async def _acknowledge_soon(self) -> None:
        await asyncio.sleep(DEFER_AFTER)
        if self._upload:
            await self._overtake_upload()
        await self.acknowledge()

    async def _overtake_upload(self) -> None:
        """Defer while the upload is on its way. Discord takes whichever it has first.

        discord.py's own ``defer`` would queue behind the upload, so this goes by the bot's client.
        """
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        interaction, kinds = self.interaction, InteractionResponseType
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        kind = kinds.deferred_message_update if self._tapped else kinds.deferred_channel_message
        private = {} if self._tapped else {"data": {"flags": MessageFlags(ephemeral=True).value}}
        try:
            await interaction.client.http.request(route, json={"type": kind.value} | private)
        except SEND_ERRORS as error:
            log.info("A slow upload was not deferred: %s", describe(error))
            return
        self.acknowledged = True
        if self._upload:
            # No first answer can follow, so cancelling this call locks nothing that is needed.
            self._upload.reschedule(0)
            if self._original is _Original.UNKNOWN:
                self._original = _Original.PLACEHOLDER

    async def _first_answer(
        self, answer: Callable[[], Awaitable[Receipt | None]], screen: Screen | None = None
    ) -> Receipt | None:
        """Discord's receipt, if this is known to have become the interaction's first answer.

        "Already answered" does not say with what. If it was a deferral whose response was lost, the
        original message of a tap is the public one, which must never be taken for a private one.
        """
        self.note_wait_for_discord()
        async with self._lock:
            if self.acknowledged or self._too_late:
                return None
            try:
                async with asyncio.timeout(None) as sending:
                    self._upload = sending if screen and screen.uploads else None
                    receipt = await retry(answer, "An answer")
            except SEND_ERRORS as error:
                code = error.code if isinstance(error, discord.HTTPException) else None
                self.acknowledged |= code == errors.ALREADY_ANSWERED
                self._too_late = code == errors.UNKNOWN_INTERACTION and not self.acknowledged
                if not self.acknowledged:
                    log.warning("A first answer was not delivered: %s", describe(error))
                return None
            finally:
                self._upload = None
            self.acknowledged = True
            if receipt and receipt.message_id:
                self._chat.ignore(receipt.message_id)
            return receipt

    async def _fill_in(self, message: PrivateMessage, screen: Screen) -> PrivateMessage | None:
        async def edit() -> PrivateMessage:
            try:
                await message.edit(screen)
            except discord.NotFound as error:
                if error.code != errors.UNKNOWN_MESSAGE:
                    raise
                # The person has dismissed it.
                return await PrivateMessage.follow_up(self.token, screen)
            return message

        return await self._later_answer(edit)

    async def _later_answer(
        self, answer: Callable[[], Awaitable[PrivateMessage]]
    ) -> PrivateMessage | None:
        await self.acknowledge()  # The first answer may have failed.
        if not self.acknowledged:
            return None
        try:
            message = await retry(answer, "An answer")
        except SEND_ERRORS as error:
            log.warning("An answer was not delivered: %s", describe(error))
            return None
        self._chat.ignore(message.id)
        return message


def _pictures_in(receipt: Receipt) -> Pictures:
    return pictures.on(receipt.resource if isinstance(receipt.resource, discord.Message) else None)
