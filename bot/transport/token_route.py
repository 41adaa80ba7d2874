"""Posting and editing with players' tokens, in a chat where the bot cannot do so by itself.

A token can add five follow-ups. It can edit or delete those, and its first answer or the tapped
message. Follow-ups have no nonce and the chat cannot be searched, so a post whose response is lost
may be made twice.
"""

import logging
from collections import deque
from dataclasses import dataclass
from functools import partial

import discord

from bot.runtime.clock import Clock
from bot.transport import pictures
from bot.transport.errors import (
    SEND_ERRORS,
    UNKNOWN_MESSAGE,
    describe,
    ignoring_rejection,
    is_final,
)
from bot.transport.late_calls import LateCalls
from bot.transport.pictures import Pictures
from bot.transport.reply import Reply
from bot.transport.retry import retry
from bot.transport.tokens import NotEdited, PublicMessage, Token
from bot.ui import PlainText, PublicScreen

log = logging.getLogger(__name__)

POSTS_A_TOKEN = 3
"""The other two follow-ups are for the player's own answer and hand."""
LAPSING = 2 * 60
"""Seconds. With less time than this left to edit it, a table is reposted and the old one shrunk."""
TOKENS_KEPT = 6


class OutOfReach(Exception):
    """No token can post in the chat."""


@dataclass(slots=True, eq=False)
class _Poster:
    reply: Reply
    posts_left: int = POSTS_A_TOKEN


class TokenRoute:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._from_table = deque[_Poster](maxlen=TOKENS_KEPT)
        self._from_elsewhere = deque[_Poster](maxlen=TOKENS_KEPT)
        self._editors: dict[int, deque[PublicMessage]] = {}
        """The tokens that can edit each message, by its id."""
        self._late_calls = LateCalls()

    @property
    def one_is_coming(self) -> bool:
        """Whether an interaction is being answered. Its token can post only afterwards."""
        return any(not poster.reply.can_post for poster in self._posters())

    @property
    def can_follow_up(self) -> bool:
        return any(p.reply.can_post and p.reply.acknowledged for p in self._posters())

    def add(self, reply: Reply) -> None:
        if any(poster.reply is reply for poster in (*self._from_table, *self._from_elsewhere)):
            return
        (self._from_table if reply.public_message else self._from_elsewhere).append(_Poster(reply))
        if reply.public_message:
            self._add_editor(reply.public_message)

    def reaches(self, message_id: int) -> bool:
        return bool(self._reach(message_id))

    def is_lapsing(self, message_id: int) -> bool:
        """Whether the message will soon be out of reach, while a newer token could post another."""
        editors = max((self._life(each.token) for each in self._reach(message_id)), default=0)
        posters = (self._life(p.reply.token) for p in self._posters() if p.reply.can_post)
        return 0 < editors < LAPSING and max(posters, default=0) > 2 * LAPSING

    async def post(self, message: PublicScreen | PlainText) -> discord.Message:
        """A screen may become a command's first answer. A call is always a follow-up."""
        while True:
            poster = self._best_poster(first_answer=isinstance(message, PublicScreen))
            poster.posts_left -= 1
            try:
                sent = await _send(poster.reply, message)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.info("A token did not post: %s", describe(error))
                poster.posts_left = 0
                continue
            if sent is None:
                continue
            is_follow_up = isinstance(sent, discord.WebhookMessage)
            if is_follow_up:
                poster.reply.token.follow_ups.add(sent.id)
            posted = PublicMessage(poster.reply.token, sent.id, is_follow_up)
            if not sent.flags.ephemeral:
                self._add_editor(posted)
                return sent
            # This server makes private all that an outside app says for this person.
            poster.posts_left = 0
            if is_follow_up:
                await posted.delete()

    async def edit(
        self, message_id: int, screen: PublicScreen, shown: Pictures
    ) -> Pictures | NotEdited:
        while editors := self._reach(message_id):
            editors.rotate()  # Each token has a rate limit of its own.
            editor = editors[0]
            edit = partial(editor.edit, screen, with_fallbacks=True)
            self._late_calls.record(message_id, partial(edit, {}))
            try:
                return await self._late_calls.in_time(edit(shown), edits=message_id)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.info("A token did not edit a table: %s", describe(error))
                if editor in editors:
                    editors.remove(editor)
                if error.code == UNKNOWN_MESSAGE:
                    return NotEdited.GONE
        return NotEdited.NO_TOKEN

    async def shrink(self, message_id: int, screen: PublicScreen, shown: Pictures) -> None:
        """If this fails, the message counts as out of reach, so that a tap on it shrinks it."""
        try:
            await self.edit(message_id, screen, shown)
        except SEND_ERRORS as error:
            log.info("An old message was not shrunk: %s", describe(error))
            self.forget(message_id)

    def forget(self, message_id: int) -> None:
        """Count the message as out of reach."""
        self._editors.pop(message_id, None)

    async def delete(self, message_id: int) -> None:
        """A message that no token reaches stays where it is."""
        if editors := self._reach(message_id):
            with ignoring_rejection():
                await editors[0].delete()

    async def remove(self, message_id: int) -> bool:
        """Delete a message for good. ``False`` only if it is known to be still there."""
        for editor in list(self._reach(message_id)):
            try:
                await retry(editor.delete, "Deleting an old table")
            except SEND_ERRORS as error:
                log.info("An old message was not deleted: %s", describe(error))
                refused = isinstance(error, discord.HTTPException) and is_final(error)
                if refused and getattr(error, "code", None) != UNKNOWN_MESSAGE:
                    continue
            self.forget(message_id)
            return True
        return False

    def _best_poster(self, *, first_answer: bool) -> _Poster:
        """A follow-up to a private message gets a broken reply header, so those come last."""

        def merit(poster: _Poster) -> tuple[bool, bool, float]:
            life = self._life(poster.reply.token)
            return life > 2 * LAPSING, poster.reply.is_in_public, life

        able = [p for p in self._posters() if p.reply.can_post]
        able = [p for p in able if first_answer or p.reply.acknowledged]
        if not able:
            raise OutOfReach
        return max(able, key=merit)

    def _posters(self) -> list[_Poster]:
        return [
            poster
            for poster in (*self._from_table, *self._from_elsewhere)
            if poster.posts_left and not poster.reply.failed
            if self._life(poster.reply.token) > 0
        ]

    def _add_editor(self, message: PublicMessage) -> None:
        self._editors = {id_: each for id_ in self._editors if (each := self._reach(id_))}
        self._editors.setdefault(message.id, deque(maxlen=TOKENS_KEPT)).append(message)

    def _reach(self, message_id: int) -> deque[PublicMessage]:
        editors = self._editors.get(message_id, deque())
        for lapsed in [each for each in editors if self._life(each.token) <= 0]:
            editors.remove(lapsed)
        return editors

    def _life(self, token: Token) -> float:
        return token.life_left(self._clock.now())


async def _send(reply: Reply, message: PublicScreen | PlainText) -> discord.Message | None:
    if isinstance(message, PublicScreen) and not reply.acknowledged:
        return await reply.answer_in_public(message)
    return await pictures.post(message, partial(reply.token.webhook.send, wait=True))
