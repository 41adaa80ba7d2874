"""Posting and editing as the bot itself. No crash or retry makes it post a message twice.

The sender saves where a search would start, then posts under a key, then saves the message's id.
For a few minutes, Discord answers a repeated key with the first message. Then the search finds it.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

import discord
from discord.abc import GuildChannel

from bot.runtime.clock import id_at
from bot.transport import errors, install, pictures
from bot.transport.errors import SEND_ERRORS, describe, ignoring_rejection, is_final
from bot.transport.late_calls import without_retries
from bot.transport.pictures import Pictures
from bot.transport.services import Services
from bot.transport.tokens import NotEdited, PublicMessage
from bot.ui import PlainText, PublicScreen

log = logging.getLogger(__name__)

SEARCH_DEPTH = 500
"""How many of a channel's latest messages are searched for one whose id was never saved."""
NONCES = 5
"""How many nonces one post may use. A nonce is refused once its message has been deleted."""
CLOCK_MARGIN = 5
"""Seconds by which the bot's idea of Discord's time may be ahead."""
THREAD_NAME_LENGTH = 100
ARCHIVE_AFTER: Final = 1440
"""Minutes of silence. The next post reopens the thread."""

Matches = Callable[[discord.Message], bool]


class ChannelRoute:
    """Made for one update. Only its first request waits for the throttle."""

    def __init__(
        self, services: Services, channel_id: int, tokens: list[PublicMessage] | None = None
    ) -> None:
        """``tokens`` are from taps on messages in the channel. It is emptied if one fails."""
        # The channel is addressed by id, since an archived thread is missing from the cache.
        self._channel = services.client.get_partial_messageable(channel_id)
        self._services = services
        self._tokens = [] if tokens is None else tokens
        self._waited = self._prepaid = False

    async def wait_for_throttle(self) -> None:
        await self._services.throttle.turn()
        self._waited = self._prepaid = True

    def id_before_now(self, earlier: int | None = None) -> int:
        """An id below that of any message sent from now on, and not below ``earlier``."""
        return max(id_at(self._services.clock.now() - CLOCK_MARGIN), earlier or 0)

    async def find_or_begin(
        self,
        search_after: int | None,
        matches: Matches,
        save: Callable[[int], Awaitable[None]],
        earlier: int | None = None,
    ) -> discord.Message | None:
        """The message that an earlier try posted. If there is none, ``post`` may follow."""
        if search_after:
            return await self.find(search_after, matches)
        await save(self.id_before_now(earlier))
        return None

    async def find(self, search_after: int, matches: Matches) -> discord.Message | None:
        await self._count_request()
        after, me = discord.Object(search_after), self._services.client.user
        with ignoring_rejection():  # The bot can do without Read Message History.
            async for each in self._channel.history(
                limit=SEARCH_DEPTH, after=after, oldest_first=False
            ):
                if each.author == me and not each.flags.ephemeral and matches(each):
                    return each
        return None

    async def post(
        self, message: PublicScreen | PlainText, key: str, attempt: int = 0
    ) -> discord.Message:
        """``key`` has at most 23 characters."""
        await self._count_request()
        try:
            return await pictures.post(
                message, partial(self._channel.send, nonce=f"{key}-{attempt}")
            )
        except discord.NotFound as error:
            if error.code != errors.UNKNOWN_MESSAGE or attempt + 1 == NONCES:
                raise
            return await self.post(message, key, attempt + 1)

    @property
    def can_follow_up(self) -> bool:
        """A token is not used where the bot may not post, or could not find its post again."""
        place, needed = self._services.client.get_channel(self._channel.id), install.TO_POST
        if isinstance(place, discord.Thread):
            needed = install.TO_POST_IN_THREADS
            place = None if place.archived or place.locked else place.parent
        if not (self._tokens and isinstance(place, GuildChannel) and place.guild.me):
            return False
        granted = place.permissions_for(place.guild.me)
        return all(getattr(granted, name) for name in (*needed, "read_message_history"))

    async def follow_up(self, message: PlainText) -> PublicMessage | None:
        """Post with a token, outside the global limit. ``None`` if ``post`` has to do it.

        A follow-up has no nonce. So it is tried once, and after an error only ``find`` can say
        whether it was posted. It has no time limit: one that was given up could land after
        that search, and its player would be pinged twice.
        """
        if message.roles or not self.can_follow_up:  # Whether a token may ping a role is unknown.
            return None
        # The newest has the longest left in which to delete it.
        token = max((each.token for each in self._tokens), key=lambda each: each.interaction_id)
        try:
            sent = await without_retries(
                pictures.post(message, partial(token.webhook.send, wait=True))
            )
        except SEND_ERRORS as error:
            log.info("A token did not post: %s", describe(error))
            self._tokens.clear()
            if is_final(error):
                return None
            raise
        return PublicMessage(token, sent.id, is_follow_up=True)

    async def edit(
        self, message_id: int, screen: PublicScreen, shown: Pictures
    ) -> Pictures | NotEdited:
        """A token that reaches the message is tried first, since it is outside the global limit."""
        late_calls = self._services.late_calls
        late_calls.record(message_id, partial(self._edit_as_the_bot, message_id, screen, {}))
        self._tokens[:] = self._tokens[-1:] + self._tokens[:-1]  # Each has a rate limit of its own.
        if tapped := next((each for each in self._tokens if each.id == message_id), None):
            try:
                return await late_calls.in_time(tapped.edit(screen, shown), edits=message_id)
            except SEND_ERRORS as error:
                log.info("A token did not edit a table: %s", describe(error))
                self._tokens.clear()
        return await self._edit_as_the_bot(message_id, screen, shown)

    async def _edit_as_the_bot(
        self, message_id: int, screen: PublicScreen, shown: Pictures
    ) -> Pictures | NotEdited:
        await self._count_request()
        message = self._channel.get_partial_message(message_id)
        request = partial(message.edit, allowed_mentions=screen.mentions)
        try:
            return pictures.on(await pictures.edit(screen, shown, request))
        except discord.HTTPException as error:
            if error.code == errors.UNKNOWN_MESSAGE:
                return NotEdited.GONE
            if error.code == errors.THREAD_ARCHIVED:
                return NotEdited.ARCHIVED
            raise

    async def edit_text(self, message_id: int, text: str) -> None:
        """A message that Discord will not edit is left as it is."""
        await self._count_request()
        with ignoring_rejection():
            await self._channel.get_partial_message(message_id).edit(
                content=text, allowed_mentions=discord.AllowedMentions.none()
            )

    async def delete(self, message_id: int, posted: PublicMessage | None = None) -> None:
        """``posted`` is from ``follow_up``. A message that Discord will not delete is left."""
        if posted and posted.id == message_id:
            try:
                await self._services.late_calls.in_time(posted.delete())
            except SEND_ERRORS as error:
                log.info("A token did not delete a message: %s", describe(error))
            else:
                return
        await self._count_request()
        with ignoring_rejection():
            await self._channel.get_partial_message(message_id).delete()

    async def start_thread(self, message_id: int, name: str) -> None:
        """It gets the message's id. A message can have only one, so this is safe to repeat."""
        await self._count_request()
        try:
            # Message.create_thread raises for a channel that is addressed only by its id.
            await self._services.client.http.start_thread_with_message(
                self._channel.id,
                message_id,
                name=name[:THREAD_NAME_LENGTH],
                auto_archive_duration=ARCHIVE_AFTER,
            )
        except discord.HTTPException as error:
            if error.code != errors.THREAD_EXISTS:
                raise

    async def reopen_thread(self) -> None:
        await self._count_request()
        with ignoring_rejection():
            await self._services.client.http.edit_channel(self._channel.id, archived=False)

    async def _count_request(self) -> None:
        if not self._waited:
            await self.wait_for_throttle()
        if not self._prepaid:
            self._services.throttle.charge()
        self._prepaid = False
