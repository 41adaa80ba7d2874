"""One player's hand message. Every write to it goes through their session, one at a time.

A bot can write to someone in private only with the token of their own interaction, for 15 minutes.
Tokens stay in memory, so updates are best effort. The My hand button always works.
"""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

import discord
from cachetools import TTLCache

from bot.runtime.clock import Clock, time_of
from bot.table.hands.attention import Attention
from bot.table.steps import gestures, turn_clock
from bot.transport.errors import SEND_ERRORS, describe, is_final
from bot.transport.late_calls import LateCalls
from bot.transport.reply import Reply
from bot.transport.tokens import TOKEN_LIFE, PrivateMessage, Token
from bot.ui import Screen, notice, small
from storage.model import TableState

log = logging.getLogger(__name__)

SESSIONS = 50_000
BETWEEN_TAPS = 30
"""Seconds for which half a choice is kept on a hand that other people's moves redraw."""


class PlayerSession:
    def __init__(self, user_id: int, clock: Clock, late_calls: LateCalls) -> None:
        self.table_id = 0
        self.locale = ""
        self.attention = Attention()
        self.shown_version = 0
        """The table's version when the hand was last written."""
        self.answered_version = 0
        """The table's version when the hand last answered the player's own tap or command."""
        self.left_behind = False
        """Whether the table has been posted anew since the player's last tap or command."""
        self.unfinished: Mapping[str, object] = {}
        """What the game's hand was last given of a move that the player has begun to choose."""
        self._user_id = user_id
        self._clock = clock
        self._contents: Hashable = None
        self._held = False
        """Whether the player is reading something that other people's moves must not replace."""
        self._hand: PrivateMessage | None = None
        self._old_hands: list[PrivateMessage] = []
        self._stubs: list[PrivateMessage] = []
        """Old hands that were shrunk, because a reply header quoted them."""
        self._follow_ups: dict[int, set[int]] = {}
        """Those that quote each hand. A hand that this session did not send has no entry."""
        self._latest: Token | None = None
        """The newest token of an answered interaction, which sends any new hand."""
        self._unanswered = 0
        self._writing = asyncio.Lock()
        self._late_calls = late_calls

    @property
    def busy(self) -> bool:
        """Whether an interaction of the player's is being handled, which may write the hand."""
        return self._unanswered > 0

    @property
    def reachable(self) -> bool:
        """Whether the player can be shown a hand without asking for it."""
        return self.busy or (self._latest is not None and self._is_live(self._latest))

    @property
    def hand_id(self) -> int | None:
        """``None`` unless there is a hand that can still be edited."""
        return self._hand.id if self._hand and self._is_live(self._hand.token) else None

    def is_current(self, table: TableState) -> bool:
        seat = table.seat_of(self._user_id)
        if self._held and table.awaited and seat not in table.awaited:
            return True
        return self._contents == _shown_on_a_hand(table, self._user_id)

    def choice_in_hand(self, table: TableState) -> Mapping[str, object]:
        """Another player's move between the two taps of a plan must not undo the first tap."""
        played = table.deals[-1] if table.deals else None
        began = played and (played.latest if table.at_once else played.started)
        recent = self._clock.now() - self.attention.tapped_at < BETWEEN_TAPS
        return self.unfinished if recent and (began or 0) <= self.answered_version else {}

    def redraw(self) -> None:
        """Have the next update write the hand, though the table has not changed."""
        self._contents, self._held = None, False

    def table_has_moved(self) -> None:
        self.left_behind = not self._held

    @contextmanager
    def handling(self, table: TableState, reply: Reply) -> Iterator[None]:
        """Hold back updates during an interaction, and keep its token afterwards."""
        interaction = reply.interaction
        if self.table_id != table.id:
            self.table_id, self.answered_version = table.id, table.version
            self._record(table)
            self.attention.seen_version = 0
        self.locale = interaction.locale.value
        tapped_at = min(time_of(interaction.id), self._clock.now())
        self.attention.tap(table, table.seat_of(self._user_id), tapped_at)
        self.left_behind = False
        if interaction.message and interaction.message.id in self._follow_ups:
            reply.token.follow_ups = self._follow_ups[interaction.message.id]
        self._unanswered += 1
        try:
            yield
        finally:
            self._unanswered -= 1
            latest_id = self._latest.interaction_id if self._latest else 0
            if reply.acknowledged and latest_id < interaction.id:
                self._latest = reply.token

    async def answer(self, reply: Reply, table: TableState, screen: Screen, *, hold: bool) -> None:
        """Answer with the screen, whose message is the hand from now on."""
        async with self._writing:
            if message := await reply.update(screen):
                self._late_calls.record(message.id, partial(message.edit, screen))
                tapped = reply.interaction.message
                if tapped is None or tapped.id != message.id:
                    quoting = set() if message.is_follow_up else reply.token.follow_ups
                    self._follow_ups[message.id] = quoting
                self._adopt(message)
                self._record(table)
                self.answered_version, self._held = table.version, hold
                self.attention.seen_version = table.version
            else:
                self.redraw()  # The answer was lost, so the next update must write the hand.

    async def update(self, table: TableState, screen: Screen, *, new_message: bool) -> None:
        """Write the hand unasked. An error that a later try could get past is raised."""
        async with self._writing:
            if self.busy or self.table_id != table.id or self.shown_version > table.version:
                return
            try:
                if new_message and self._latest:
                    self._adopt(await self._late_calls.in_time(self._send(self._latest, screen)))
                elif self._hand:
                    await self._edit(self._hand, screen)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.info("A hand was not updated: %s", describe(error))
                if new_message:
                    self._latest = None
                else:
                    self._hand = None
            else:
                self._record(table)

    async def clear_old_hands(self, may_be_quoted: Callable[[int], bool]) -> None:
        """Delete them. One that a reply header quotes is shrunk, until that reply has gone.

        The newest goes first, since it may be the reply that quotes an older one.
        """
        for old in sorted((*self._old_hands, *self._stubs), key=lambda each: -each.id):
            try:
                async with self._writing:
                    if self.busy:  # The tap may be on this message. An update follows it.
                        return
                    await self._clear(old, quoted=may_be_quoted(old.id))
            except SEND_ERRORS as error:
                log.info("An old hand was not cleared: %s", describe(error))

    async def _clear(self, old: PrivateMessage, *, quoted: bool) -> None:
        shows_cards = old in self._old_hands
        if not shows_cards and old not in self._stubs:  # A tap has made it the hand again.
            return
        self._drop(old.id)
        if not self._is_live(old.token):
            self._follow_ups.pop(old.id, None)
        elif quoted or self._has_follow_ups(old.id):
            self._stubs.append(old)
            if shows_cards:
                await self._edit(old, notice(small("🐟")))
        else:
            await self._late_calls.in_time(old.delete())
            del self._follow_ups[old.id]
            for quoting in self._follow_ups.values():
                quoting.discard(old.id)

    def _has_follow_ups(self, hand_id: int) -> bool:
        """Whether it may have any, or would get the next hand as one."""
        quoting = self._follow_ups.get(hand_id)
        if quoting is None or quoting:
            return True
        return self._latest is not None and self._latest.follow_ups is quoting

    async def _send(self, token: Token, screen: Screen) -> PrivateMessage:
        """The new message counts as an old hand until it is adopted, since it may come too late."""
        message = await PrivateMessage.follow_up(token, screen)
        self._old_hands.append(message)
        self._follow_ups[message.id] = set()
        return message

    async def _edit(self, message: PrivateMessage, screen: Screen) -> None:
        self._late_calls.record(message.id, partial(message.edit, screen))
        await self._late_calls.in_time(message.edit(screen), edits=message.id)

    def _adopt(self, message: PrivateMessage) -> None:
        self._drop(message.id)
        if self._hand and self._hand.id != message.id:
            self._old_hands.append(self._hand)
        self._hand = message

    def _drop(self, message_id: int) -> None:
        self._old_hands = [old for old in self._old_hands if old.id != message_id]
        self._stubs = [old for old in self._stubs if old.id != message_id]

    def _record(self, table: TableState) -> None:
        self._held = False
        self.shown_version, self._contents = table.version, _shown_on_a_hand(table, self._user_id)

    def _is_live(self, token: Token) -> bool:
        return token.is_live(self._clock.now())


class PlayerSessions:
    """A session belongs to a place, not a table, since a new game can take over the old hand."""

    def __init__(self, clock: Clock, late_calls: LateCalls) -> None:
        self._late_calls = late_calls
        self._clock = clock
        self._sessions = TTLCache[Hashable, PlayerSession](SESSIONS, TOKEN_LIFE, clock.monotonic)

    def __len__(self) -> int:
        return len(self._sessions)

    def find(self, table: TableState, user_id: int) -> PlayerSession | None:
        session = self._sessions.get(_key(table, user_id))
        return session if session and session.table_id == table.id else None

    def who_is_looking(self, table: TableState) -> dict[int, bool]:
        """By user id. Of a player with no session, nothing is known."""
        return {
            seat.user_id: session.busy or session.attention.is_looking(seat, self._clock.now())
            for seat in table.seats
            if seat.user_id and (session := self.find(table, seat.user_id))
        }

    def open(self, table: TableState, user_id: int) -> PlayerSession:
        """A button of a closed table gets a session of its own, and leaves the next game's."""
        key, new = _key(table, user_id), PlayerSession(user_id, self._clock, self._late_calls)
        if table.closed:
            return self.find(table, user_id) or new
        session = self._sessions[key] = self._sessions.get(key, new)  # Storing renews its time.
        return session

    def close(self, table: TableState, user_id: int) -> None:
        if (session := self.find(table, user_id)) and not session.busy:
            del self._sessions[_key(table, user_id)]


def _shown_on_a_hand(table: TableState, user_id: int) -> Hashable:
    """It changes whenever that person's hand would."""
    seat = table.seat_of(user_id)
    state = (table.pause, table.closed, None if seat is None else table.seats[seat].host)
    if not table.deals:
        return state, table.chosen_language, table.expected_friend, table.host_away
    deadline = turn_clock.deadline(table) if seat in table.waiting_for else None
    played, people = table.deals[-1], [(s.name, s.user_id, s.presence) for s in table.seats]
    plans = (plan for plan in played.plans if plan.seat == seat)
    # Other people's gestures are shown only to whoever has to move.
    shown = [g for s, g in enumerate(gestures.shown(table)) if s == seat or seat in table.awaited]
    return state, *people, played.latest, deadline, *plans, *shown


def _key(table: TableState, user_id: int) -> Hashable:
    return table.community_id, table.channel_id, user_id
