"""Keeps each channel up to date with its table's record.

It asks ``next_update`` what is needed and has a ``Sender`` do it, until the saved ``Post`` matches
the table. Any update can be made twice, so a retry, a restart and a rate limit are all one case.
"""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

import aiohttp
import discord

from bot.table.channel import calls, endings, failures, old_pages
from bot.table.channel.edit_log import EditLog
from bot.table.channel.sender import TEXT_ONLY_FOR, Sender
from bot.table.channel.state import ChannelState, ChannelStates
from bot.table.channel.updates import (
    ChannelFacts,
    Edit,
    SendCall,
    SimpleUpdate,
    Update,
    Wait,
    has_new_turn,
    next_update,
)
from bot.table.hands.session import PlayerSessions
from bot.table.screens import channel
from bot.table.service import TableService
from bot.table.steps import lifecycle, plans, turn_clock
from bot.table.steps.turn_clock import LostTime
from bot.transport.backlog import Urgency
from bot.transport.channel_route import ChannelRoute
from bot.transport.chat import BURIED_BY
from bot.transport.errors import SEND_ERRORS, describe, is_final
from bot.transport.reply import Reply
from bot.transport.retry import LONGEST_WAIT
from bot.transport.services import Services
from bot.transport.token_route import TOKENS_KEPT, OutOfReach, TokenRoute
from bot.transport.tokens import PublicMessage
from bot.transport.worker import KeyedWorker
from bot.wording import Refusal, Voice
from storage import posts
from storage.db.errors import StorageError, UnreadableTable
from storage.model import Closure, Pause, Post, TableState, TableView, view_of

log = logging.getLogger(__name__)

LATE_AFTER = 5
"""Seconds. The turn clock does not run while a channel is further behind than this."""
WAIT_FOR_TOKEN = 1
"""Seconds. A token that comes by a button of the chat's earlier table does not wake this one."""
BACKLOG_AT_ONCE = 2
OUTSIDE_ERRORS = (
    StorageError,
    discord.HTTPException,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)
"""Any other error is the bot's own. That includes a plain ``OSError``, which Pillow raises."""


class Publisher(KeyedWorker[int]):
    name = "Posting table"
    retries_when_scheduled = False
    """A busy table would otherwise retry a failing channel at every move."""

    def __init__(self, services: Services, tables: TableService, sessions: PlayerSessions) -> None:
        super().__init__(services.clock)
        self.repost_listeners: list[Callable[[TableState], None]] = []
        """Each is called with a table that has just been posted anew."""
        self._services = services
        self._database = services.database
        self._tables = tables
        self._sessions = sessions
        self.states = ChannelStates(services.clock)
        self._edits = EditLog(services.database, services.clock)
        self._awaited_by_answers: list[int] = []
        """A table is in it once for each answer that waits for it."""
        self._broken: set[int] = set()
        """The tables whose update met an error of the bot's own, and has not succeeded since."""

    @property
    def problems(self) -> list[str]:
        """For the health check."""
        count = len(self._broken)
        return [f"tables that an error keeps from being shown: {count}"] if count else []

    def message_id(self, table_id: int) -> int:
        """The id of the table's live message, or 0 if that is not known."""
        state = self.states.find(table_id)
        return state.message_id if state else 0

    def follow(self, table: TableState) -> None:
        if lifecycle.has_a_result(table) and table.ping_version == table.version:
            self.states.of(table.id).looking = self._sessions.who_is_looking(table)
        if not table.practice:
            self._mark_behind(table.id, self._clock.now())
            self.schedule(table.id)

    async def update_for_an_answer(self, table_id: int, at_most: float) -> None:
        """Update the channel ahead of all others, and wait for that many seconds at most."""
        self._awaited_by_answers.append(table_id)
        try:
            self._services.backlog.hurry(table_id, Urgency.PART_OF_AN_ANSWER)
            self.schedule(table_id)
            await self.wait(table_id, at_most)
        finally:
            self._awaited_by_answers.remove(table_id)

    async def add_token(self, table: TableState, reply: Reply) -> None:
        """Keep an interaction's token for the table's messages, if it is of any use for them."""
        tapped = reply.public_message
        if lifecycle.has_a_result(table):
            self.states.of(table.id).looking[reply.interaction.user.id] = True
        if table.has_bot:
            if tapped and not table.closed:
                state = self.states.of(table.id)
                state.tokens.append(tapped)
                del state.tokens[:-TOKENS_KEPT]
            elif tapped and table.closed is Closure.BOT_REMOVED:
                await self._retire(view_of(table), tapped, reply)
            return
        tokens = self.states.tokens_in(table.channel_id)
        was_out_of_reach = tapped is not None and not tokens.reaches(tapped.id)
        tokens.add(reply)
        if not tapped or not was_out_of_reach:
            return
        post = await self._database.read(posts.load, table.id)
        if post is None or post.message_id != tapped.id:
            # This cannot wait until after the answer: by then it may have become the live message.
            view = view_of(table)
            await old_pages.shrink(self._voice(view), view, tapped, reply)
            tokens.forget(tapped.id)  # If that failed, the next tap tries again.

    async def work_through(self, table_ids: Collection[int]) -> None:
        """Update the channels that a stop left behind, a few at a time so live play comes first."""
        for table_id in table_ids:
            # Count it as late, so that no clock runs out unseen. One whose post is in memory is
            # being kept up already, and may only look behind until its last edit is saved.
            if self.states.of(table_id).post is None:
                self._mark_behind(table_id, self._clock.now() - LATE_AFTER)
        waiting = iter(table_ids)

        async def take_next() -> None:
            for table_id in waiting:
                self.schedule(table_id)
                await self.wait(table_id, LATE_AFTER)

        await asyncio.gather(*(take_next() for _ in range(BACKLOG_AT_ONCE)))

    async def extend_clock_if_late(self, table_id: int) -> None:
        """Nobody loses time while their channel does not show how things stand."""
        state, now = self.states.find(table_id), self._clock.now()
        if state is None or state.behind_since is None:
            return
        lost = LostTime(max(state.behind_since, state.clock_extended_until), now)
        if lost.until - lost.since > LATE_AFTER:
            state.clock_extended_until = now
            await self._tables.change(table_id, lambda table, _: turn_clock.extend(table, lost))

    async def close(self, grace: float) -> None:
        await super().close(grace)
        await self._edits.close(grace)

    async def work(self, table_id: int) -> None:
        awaited = table_id in self._awaited_by_answers
        urgency = Urgency.PART_OF_AN_ANSWER if awaited else Urgency.TABLE
        await self._services.backlog.turn(table_id, urgency)
        try:
            while (wait := await self._update(table_id)) is None:
                pass
            self.set_alarm(table_id, wait.until)
        except UnreadableTable as error:
            log.error("A channel cannot be brought up to date: %s", error)
        except Refusal:  # Retention has deleted it meanwhile.
            self.states.drop(table_id)
        except Exception as error:
            self._mark_behind(table_id, self._clock.now())  # A call that is due is no change.
            if not isinstance(error, OUTSIDE_ERRORS):
                self._broken.add(table_id)
                # If the picture is at fault, the next try succeeds without it.
                self.states.of(table_id).text_only_until = self._clock.now() + TEXT_ONLY_FOR
            raise
        self._broken.discard(table_id)
        if state := self.states.find(table_id):
            state.behind_since = None

    async def _update(self, table_id: int) -> Wait | None:
        """Make one update. ``None`` means that there may be more to do at once."""
        state = self.states.of(table_id)
        post = state.post = state.post or await self._database.read(posts.load, table_id)
        if post is None:
            self.states.drop(table_id)
            return Wait()
        state.message_id = post.message_id or 0
        if post.call.message_id:
            self._services.chat.ignore(post.call.message_id)
        await self.extend_clock_if_late(table_id)
        table, update = await self._plan(table_id, state, post)
        route: ChannelRoute | TokenRoute
        if table.has_bot:
            if table.closed is Closure.BOT_REMOVED and not self._is_in_server(table):
                return Wait()  # Retention schedules it again if the bot is invited back.
            route = ChannelRoute(self._services, table.channel_id or 0, state.tokens)
        else:
            route = self.states.tokens_in(table.channel_id)
            if table.pause is Pause.OUT_OF_REACH and route.can_follow_up:
                # A tap came while the pause was being saved, and so did not lift it.
                await self._tables.change(table_id, lifecycle.back_in_reach)
                return None
        if isinstance(update, Wait):
            if endings.is_untold(table, post.call) and not table.pause:
                await self._record_result_as_seen(table, state, post)
            return update
        if update is SimpleUpdate.SHOW_PAUSE and state.pause_shown == table.version:
            return Wait()
        if post.number == 0:
            await self._let_earlier_tables_finish(table)
        if isinstance(route, ChannelRoute) and _counts_to_the_limit(update, state, route):
            await route.wait_for_throttle()
            await self.extend_clock_if_late(table_id)
            if (newer := await self._tables.get(table_id)).version > table.version:
                if newer.channel_id != table.channel_id:
                    return None
                table, update = await self._plan(table_id, state, post)  # Merge the newer changes.
        sender = Sender(self._services, self._edits, route, state, self._voice(table), table, post)
        return await self._attempt(sender, update)

    async def _record_result_as_seen(
        self, table: TableView, state: ChannelState, post: Post
    ) -> None:
        """Nobody needed a call. Unless that is saved, a restart would forget who had seen it."""
        state.post = None
        post = replace(post, call=replace(post.call, version=table.version))
        await self._database.write(posts.save, table.id, post)
        state.post = post

    async def _plan(
        self, table_id: int, state: ChannelState, post: Post
    ) -> tuple[TableView, Update]:
        table = await self._tables.get(table_id)
        await self._services.catalogue.load(table.locale)
        players = await self._players(table, post)
        now, live_id = self._clock.now(), post.message_id or 0
        for tapped in list(state.tokens):
            if tapped.id != live_id or not tapped.token.is_live(now):
                state.tokens.remove(tapped)
        if state.call and not state.call.token.is_live(now):
            state.call = None
        view, newer = view_of(table), self._services.chat.newer_than(table.channel_id or 0, live_id)
        _note_burial(state, view, post, buried=newer >= BURIED_BY)
        tokens = None if table.has_bot else self.states.tokens_in(table.channel_id)
        # With no token left to post it, a buried table is still edited where it is.
        can_move = tokens is None or tokens.can_follow_up or tokens.one_is_coming
        facts = ChannelFacts(
            now,
            newer_messages=newer if can_move else 0,
            reposted_at=state.reposted_at,
            reposted_version=state.reposted_version,
            players=players,
            tokens_lapsing=tokens is not None and tokens.is_lapsing(live_id),
            repost_owed=state.repost_owed and can_move,
            reposted_for_call=state.reposted_for_call,
            can_post=can_move,
        )
        return view, next_update(self._voice(view), view, post, facts)

    def _seats_to_call(self, table: TableState, post: Post) -> Collection[int]:
        """Nobody is called to a turn while a plan of theirs can be played."""
        if table.host_away and table.host is not None:
            return [table.host] if table.has_rivals else []
        if endings.is_untold(table, post.call):
            return endings.missed_by(table, self.states.of(table.id).looking)
        return () if plans.due(table) else table.waiting_for

    async def _players(self, table: TableState, post: Post) -> dict[int, calls.Player]:
        """Those who may have to be called."""
        seats, players = self._seats_to_call(table, post), {}
        if seats and await self._has_been_followed(table):
            return {}  # Below another table, the call would seem to be about that one.
        for seat in seats:
            user_id = table.seats[seat].user_id or 0
            wanted = (await self._services.preferences.of(user_id)).calls
            players[seat] = calls.Player(wanted)
            if (session := self._sessions.find(table, user_id)) and session.reachable:
                attention = session.attention
                has_seen = session.busy or attention.has_seen_the_turn(table)
                needs_one = not has_seen and attention.needs_calls(table.seats[seat])
                players[seat] = calls.Player(wanted, attention.tapped_at, needs_one, has_seen)
        return players

    async def _has_been_followed(self, table: TableState) -> bool:
        return table.closed is not None and await self._database.read(posts.is_followed, table)

    async def _attempt(self, sender: Sender, update: Update) -> Wait | None:
        state, began, number = sender.state, self._clock.now(), sender.post.number
        try:
            await sender.send(update)
        except OutOfReach:
            return await self._handle_no_token(sender)
        except SEND_ERRORS as error:
            if not (isinstance(error, discord.HTTPException) and is_final(error)):
                state.post = None  # An edit may have landed, and replaced the post's pictures.
                raise
            return await self._handle_rejection(sender, error)
        finally:
            if sender.post.number > number:
                table = await self._tables.get(sender.table.id)
                state.reposted_version = table.version
                for listener in self.repost_listeners:
                    listener(table)
        if sender.post.version == sender.table.version and update is not SimpleUpdate.FIND_CALL:
            state.behind_since = began
        return Wait() if update is SimpleUpdate.SHOW_PAUSE else None

    async def _handle_no_token(self, sender: Sender) -> Wait | None:
        """The next interaction at the table brings a token, and schedules it again."""
        table, now = sender.table, self._clock.now()
        if self.states.tokens_in(table.channel_id).one_is_coming:
            return Wait(now + WAIT_FOR_TOKEN)
        if table.closed in (Closure.EXPIRED, Closure.REPLACED):  # Nobody is waiting to hear that.
            await sender.finish()
            return None
        players = await self._players(await self._tables.get(table.id), sender.post)
        if step := failures.with_no_token(table, sender.post, players.values(), now):
            # The step holds only if nothing has happened since. Its draft has the next version.
            await self._tables.change(
                table.id, lambda t, moment: step(t, moment) if t.version == table.version + 1 else t
            )
        return Wait()

    async def _handle_rejection(self, sender: Sender, error: discord.HTTPException) -> Wait | None:
        table, post, client = sender.table, sender.post, self._services.client
        log.warning("Discord refused a post of table %d: %s", table.id, describe(error))
        if table.closed:
            await sender.edit_if_allowed(channel.page(sender.voice, table, post.since).screen)
            await sender.finish()
            return None
        removed = table.has_bot and client.is_ready() and not self._is_in_server(table)
        step = failures.after_rejection(table, post, error, bot_removed=removed)
        await self._tables.change(table.id, step)
        return Wait()

    async def _retire(self, table: TableView, tapped: PublicMessage, reply: Reply) -> None:
        """The bot could not edit this message on its return, or an earlier release did not try."""
        if not self._is_in_server(table) or not await self._database.read(posts.load, table.id):
            await old_pages.retire(self._voice(table), table, tapped, reply)

    def _is_in_server(self, table: TableView) -> bool:
        return self._services.client.get_guild(table.community_id or 0) is not None

    def _voice(self, table: TableView) -> Voice:
        words = self._services.catalogue.words(table.locale, commands=table.has_bot)
        return Voice(words, table.options)

    def _mark_behind(self, table_id: int, since: float) -> None:
        state = self.states.of(table_id)
        state.behind_since = state.behind_since or since

    async def _let_earlier_tables_finish(self, table: TableView) -> None:
        """A result that has to be sent again must not land in the middle of the next game."""
        query = partial(
            posts.unfinished, channel_id=table.channel_id, closed_before=table.updated_at
        )
        for earlier in await self._database.read(query):
            await self.update_for_an_answer(earlier, LONGEST_WAIT)


def _counts_to_the_limit(update: Update, state: ChannelState, route: ChannelRoute) -> bool:
    """If a token fails and the channel's route is needed after all, that waits for the throttle."""
    match update:
        case Edit():
            return not state.tokens
        case SendCall():
            return not route.can_follow_up
        case SimpleUpdate.DELETE_CALL:
            return state.call is None
        case _:
            return update is not SimpleUpdate.FINISH


def _note_burial(state: ChannelState, table: TableView, post: Post, *, buried: bool) -> None:
    """A buried table moves at a change of turn, and a lobby when someone comes or goes.

    At any other moment, it would land on the hand or the dialog that someone is using.
    """
    people = tuple(sorted(s.user_id for s in table.seats if s.user_id and table.in_lobby))
    moment = people != state.lobby if table.in_lobby else has_new_turn(table, post)
    state.lobby, state.repost_owed = people, buried and (moment or state.repost_owed)
