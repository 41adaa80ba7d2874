"""Carries out one update of a table's channel, in an order that no crash can spoil."""

from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.table.channel.edit_log import EditLog
from bot.table.channel.state import ChannelState
from bot.table.channel.updates import Edit, SendCall, SimpleUpdate, Update, keeps_to_one_message
from bot.table.controls import Action, TableButton
from bot.table.screens import channel, story, thread
from bot.table.screens.call import call_message, is_call, tells_a_result
from bot.table.screens.status import table_button
from bot.table.steps import gestures
from bot.transport import pictures
from bot.transport.channel_route import ChannelRoute
from bot.transport.components import controls_in
from bot.transport.errors import ignoring_rejection, is_final
from bot.transport.pictures import Pictures
from bot.transport.retry import retry
from bot.transport.services import Services
from bot.transport.token_route import OutOfReach, TokenRoute
from bot.transport.tokens import NotEdited
from bot.ui import PlainText, PublicScreen
from bot.wording import Voice
from storage import posts
from storage.model import Call, Closure, Post, TableView

REOPENINGS = 3
TEXT_ONLY_FOR = 5 * 60
"""Seconds without pictures after one fails. Too many refusals get an address banned."""


@dataclass(slots=True)
class Sender:
    """By the token route, any method may raise ``OutOfReach``."""

    services: Services
    edits: EditLog
    route: ChannelRoute | TokenRoute
    state: ChannelState
    voice: Voice
    table: TableView
    post: Post

    async def send(self, update: Update) -> None:
        match update, self.route:
            case Edit(screen), _:
                await self._edit(screen)
            case SimpleUpdate.REPOST, _:
                await self._repost()
            case SimpleUpdate.REPOST_FOR_CALL, _:
                await self._repost()
                self.state.reposted_for_call = self.table.ping_version
            case SendCall() as call, ChannelRoute() as route:
                await self._call_in_channel(route, self._worded(call))
            case SendCall(becomes_the_table=True) as call, TokenRoute() as route:
                await self._call_as_the_table(route, self._worded(call))
            case SendCall() as call, TokenRoute() as route:
                await self._call_by_token(route, self._worded(call))
            case SimpleUpdate.FIND_CALL, _:
                await self._find_call()
            case SimpleUpdate.DELETE_CALL, _:
                await self._delete_call()
            case SimpleUpdate.SHOW_PAUSE, _:
                shown = (self.post.since, self.post.version)
                await self.edit_if_allowed(channel.blocked(self.voice, self.table, *shown))
                self.state.pause_shown = self.table.version
            case SimpleUpdate.FINISH, _:
                await self.finish()

    async def edit_if_allowed(self, screen: PublicScreen) -> None:
        """A channel that has refused a post may refuse this edit too, which is then dropped."""
        with ignoring_rejection():
            if self.post.message_id:
                await self._show(screen.without_pictures(), self.post.version)

    async def finish(self) -> None:
        table = self.table
        # A rematch that was never dealt leaves the last game's result on the thread's line.
        keeps_line = table.rematch_of and not table.deals and table.closed != Closure.CHANNEL_GONE
        if table.parent_id and table.channel_id and not keeps_line:
            parent = ChannelRoute(self.services, table.parent_id)
            await parent.edit_text(table.channel_id, thread.line(self.voice, table))
        await self.services.database.write(posts.finish, table.id)
        self.state.post = None

    async def _edit(self, screen: PublicScreen) -> None:
        """A message that cannot be edited is posted anew, but not just to show a gesture."""
        problem = await self._show(screen, self.table.version)
        out_of_reach = problem is NotEdited.NO_TOKEN
        if out_of_reach and gestures.are_the_only_news(self.table, since=self.post.version):
            await self._save(replace(self.post, version=self.table.version))
        elif problem:
            await self._repost(problem)

    async def _show(self, screen: PublicScreen, version: int) -> NotEdited | None:
        screen = self._sendable(screen)
        shown = await self.route.edit(self.post.message_id or 0, screen, self.post.pictures)
        if isinstance(shown, NotEdited):
            return shown
        self._check_upload(screen, shown)
        post = replace(self.post, version=version, pictures=shown)
        if isinstance(self.route, TokenRoute):  # After a restart, no token could edit it again.
            await self._save(post)
        else:
            self.post = self.state.post = post
            self.edits.add(self.table.id, post)
        return None

    async def _repost(self, known: NotEdited | None = None) -> None:
        """If an edit has just found the old message gone, the new one repeats its story."""
        if isinstance(self.route, TokenRoute):
            await self._repost_by_token(self.route, known)
        else:
            await self._repost_in_channel(self.route, known)

    async def _repost_in_channel(self, route: ChannelRoute, known: NotEdited | None) -> None:
        """The old message shrinks first, so that two are never live."""
        old = self.post
        message = await route.find_or_begin(
            old.unconfirmed_after,
            lambda message: self._version_on(message) is not None,
            lambda after: self._save(replace(old, unconfirmed_after=after)),
            earlier=old.message_id,
        )
        problem = known or await self._shrink(old)
        since = version = old.since if problem is NotEdited.GONE else old.version
        if message is None:
            page = channel.page(self.voice, self.table, since)
            screen, version = self._sendable(page.screen), page.upto
            message = await route.post(screen, f"{self.table.id:x}-{old.number:x}")
            self._check_upload(screen, pictures.on(message))
        version = self._version_on(message) or version  # An earlier try's message may show less.
        # The new post has reopened an archived thread, but it may have been archived again since.
        for _ in range(REOPENINGS if problem is NotEdited.ARCHIVED else 0):
            if (problem := await self._shrink(old)) is NotEdited.GONE:
                since = version = old.since  # The next update then adds the lost story.
            if problem is not NotEdited.ARCHIVED:
                break
            await route.reopen_thread()
        await self._save_repost(message, since, version)

    async def _repost_by_token(self, route: TokenRoute, known: NotEdited | None) -> None:
        """The new message comes first, since a chat left with no buttons could never be woken.

        It may be posted twice, so it starts empty, and is given its story once its id is saved.
        """
        old = self.post
        since = old.since if known is NotEdited.GONE else old.version
        page = channel.page(self.voice, self.table, since)
        empty = self.table.in_lobby or not story.lines(self.voice, self.table, since, page.upto)
        first = page.screen if empty else channel.opening(self.voice, self.table, since)
        message = await route.post(self._sendable(first))
        await self._save_repost(message, since, page.upto if empty else since)
        if not await self._replace(route, old) and not empty:
            await self._show(page.screen, page.upto)

    async def _call_as_the_table(self, route: TokenRoute, call: PlainText) -> None:
        """Only plain text reaches a lock screen, so the table is put on the call afterwards.

        The call has a button, in case it gets no further.
        """
        old = self.post
        hand = table_button(self.voice, self.table, Action.HAND, self.table.version)
        message = await self._ping_by_token(route, replace(call, button=hand))
        self.post = replace(self.post, call=Call(self.table.version, message.id))
        await self._save_repost(message, old.version, old.version)
        if not await self._replace(route, old):
            page = channel.page(self.voice, self.table, old.version)
            await self._show(page.screen, page.upto)

    async def _replace(self, route: TokenRoute, old: Post) -> bool:
        """Clear the old message away. ``True`` if the new one has been given both their stories.

        The story is copied before the old message is deleted, so at worst it is told twice.
        """
        if not old.message_id:
            return False
        if keeps_to_one_message(self.table) and route.reaches(old.message_id):
            whole, alone = channel.page(self.voice, self.table, old.since), self.post
            if whole.upto == self.table.version:
                self.post = replace(alone, since=old.since)
                problem = await retry(partial(self._show, whole.screen, whole.upto), "A table")
                if not problem and await route.remove(old.message_id):
                    return True
                await self._save(replace(alone, version=alone.since, pictures=self.post.pictures))
        # A tap may have brought it back in reach meanwhile.
        await route.shrink(old.message_id, self._shrunk(old), old.pictures)
        return False

    async def _call_in_channel(self, route: ChannelRoute, call: PlainText) -> None:
        last, version = self.post.call.message_id, self.table.version
        await self._save_call(Call(version, last, unconfirmed_after=route.id_before_now(last)))
        key = f"{self.table.id:x}-c{self.table.ping_version:x}"
        try:
            self.state.call = await route.follow_up(call)
            sent = self.state.call or await route.post(call, key)
        except discord.HTTPException as error:
            if is_final(error):
                await self._save_call(Call(version, last))
            if error.status != 400:  # AutoMod may refuse the call alone, which stops no game.
                raise
        else:
            await self._save_call(Call(version, sent.id, shown=self._is_temporary(call.content)))

    async def _call_by_token(self, route: TokenRoute, call: PlainText) -> None:
        sent = await self._ping_by_token(route, call)
        await self._save_call(Call(self.table.version, sent.id, self._is_temporary(call.content)))

    async def _ping_by_token(self, route: TokenRoute, call: PlainText) -> discord.Message:
        """It is saved as sent before it is, since a second ping is worse than none.

        Its id is saved only once it is known to have arrived.
        """
        if not route.can_follow_up:
            raise OutOfReach
        before = self.post.call
        await self._save_call(Call(self.table.version))
        try:
            return await route.post(call)
        except OutOfReach:
            await self._save_call(before)
            raise

    async def _delete_call(self) -> None:
        call, posted, self.state.call = self.post.call, self.state.call, None
        if isinstance(self.route, ChannelRoute):
            await self.route.delete(call.message_id or 0, posted)
        else:
            await self.route.delete(call.message_id or 0)
        await self._save_call(replace(call, shown=False))

    async def _find_call(self) -> None:
        """Only a call in a channel that can be searched is ever unconfirmed."""
        call = self.post.call
        assert isinstance(self.route, ChannelRoute)
        found = await self.route.find(call.unconfirmed_after or 0, self._is_call)
        if found:
            await self._save_call(Call(call.version, found.id, self._is_temporary(found.content)))
        elif self.table.deals and self.table.deals[-1].latest > call.version:
            # Play has gone on without it. If it was a warning, the turn has had its call already.
            await self._save_call(replace(call, unconfirmed_after=None))
        else:
            # Version 0 would have a lobby send its invitation, which an earlier call has been.
            invited = self.table.in_lobby and call.message_id is not None
            await self._save_call(Call(version=int(invited), message_id=call.message_id))

    def _worded(self, call: SendCall) -> PlainText:
        return call_message(self.voice, self.table, call.seats, call.spared)

    def _is_temporary(self, call: str) -> bool:
        """Whether it is to be deleted in time. A result stays, for whoever has yet to read it."""
        return not tells_a_result(self.voice, call)

    def _is_call(self, message: discord.Message) -> bool:
        """The line that leads to another table's thread can read like a lobby's call."""
        return not message.flags.has_thread and is_call(self.voice, self.table, message.content)

    async def _shrink(self, old: Post) -> NotEdited | None:
        if old.message_id is None:
            return NotEdited.GONE
        outcome = await self.route.edit(old.message_id, self._shrunk(old), old.pictures)
        return outcome if isinstance(outcome, NotEdited) else None

    def _shrunk(self, old: Post) -> PublicScreen:
        return self._sendable(channel.shrunk(self.voice, self.table, old.since, old.version))

    def _version_on(self, message: discord.Message) -> int | None:
        buttons = controls_in(message.components, TableButton)
        return next((each.version for each in buttons if each.table == self.table.id), None)

    def _sendable(self, screen: PublicScreen) -> PublicScreen:
        text_only = self.services.clock.now() < self.state.text_only_until
        return screen.without_pictures() if text_only else screen

    def _check_upload(self, screen: PublicScreen, shown: Pictures) -> None:
        if screen.has_pictures and not shown:
            self.state.text_only_until = self.services.clock.now() + TEXT_ONLY_FOR

    async def _save_repost(self, message: discord.Message, since: int, version: int) -> None:
        old, shown = self.post, pictures.on(message)
        await self._save(Post(message.id, since, version, old.number + 1, shown, call=old.call))
        self.services.chat.ignore(message.id)
        self.state.repost_owed = False
        self.state.reposted_at = self.services.clock.now() if old.message_id else 0

    async def _save_call(self, call: Call) -> None:
        await self._save(replace(self.post, call=call))

    async def _save(self, post: Post) -> None:
        self.state.post = None  # If the write fails, only the database knows what it holds.
        await self.services.database.write(posts.save, self.table.id, post)
        self.post = self.state.post = post
        self.state.message_id = post.message_id or 0
