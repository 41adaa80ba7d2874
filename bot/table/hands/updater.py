"""Keeps each player's hand up to date between their own taps."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import repeat

from bot.runtime.slow_work import in_thread_if
from bot.table.channel.publisher import Publisher
from bot.table.game import game_of
from bot.table.hands.session import PlayerSession, PlayerSessions
from bot.table.service import TableService
from bot.transport.backlog import Urgency
from bot.transport.chat import BURIED_BY
from bot.transport.services import Services
from bot.transport.worker import KeyedWorker
from bot.ui import Screen
from bot.wording import Refusal, Voice
from storage.db.errors import UnreadableTable
from storage.model import TableState, view_of

WAIT_FOR_CHANNEL = 2.0
"""Seconds. A new hand belongs below the table, so it waits for any repost of the table."""
RETRY_AFTER = 3.0
"""Seconds. It does not grow, since a player is waiting to see their cards."""


class HandUpdater(KeyedWorker[tuple[int, int]]):
    """Its keys are a table's id and a player's, so one slow token holds up nobody else."""

    name = "Hand"

    def __init__(
        self,
        services: Services,
        tables: TableService,
        publisher: Publisher,
        sessions: PlayerSessions,
    ) -> None:
        super().__init__(services.clock)
        self._services = services
        self._chat = services.chat
        self._tables = tables
        self._publisher = publisher
        self._sessions = sessions

    def waits(self) -> Iterable[float]:
        return repeat(RETRY_AFTER)

    def follow(self, table: TableState) -> None:
        # Someone who has just lost their seat still has a hand that offers it back.
        earlier = (seat for played in table.deals[-2:] for seat in table.players_of(played))
        for user_id in {seat.user_id for seat in (*table.seats, *earlier)} | table.barred:
            if user_id and (session := self._sessions.find(table, user_id)):
                self._services.backlog.hurry((table.id, user_id), self._urgency(table, user_id))
                # The hand of someone who is being answered is scheduled when that is done.
                if not session.busy:
                    self.schedule((table.id, user_id))

    def follow_down(self, table: TableState) -> None:
        """The table has been posted anew, below the hands."""
        for seat in table.seats:
            if session := self._sessions.find(table, seat.user_id or 0):
                session.table_has_moved()
        self.follow(table)

    async def work(self, key: tuple[int, int]) -> None:
        table_id, user_id = key
        with suppress(Refusal, UnreadableTable):  # The table is gone, so it has no hands to show.
            urgency = self._urgency(await self._tables.get(table_id), user_id)
            await self._services.backlog.turn(key, urgency)
            await self._update(table_id, user_id)

    def _urgency(self, table: TableState, user_id: int) -> Urgency:
        if table.seat_of(user_id) in table.waiting_for:
            return Urgency.AWAITED_HAND
        session = self._sessions.find(table, user_id)
        # At a deal's start and end, everyone is looking at their hand as much as at the table.
        if not table.awaited or (session and _is_newly_dealt(table, session)):
            return Urgency.TABLE
        return Urgency.OTHER_HAND

    async def _update(self, table_id: int, user_id: int) -> None:
        table = await self._tables.get(table_id)
        session = self._sessions.find(table, user_id)
        if session is None or session.busy:
            return
        if _is_newly_dealt(table, session) or self._needs_new_message(table, session, user_id):
            await self._publisher.wait(table_id, WAIT_FOR_CHANNEL)
            table = await self._tables.get(table_id)
            new_message = self._needs_new_message(table, session, user_id)
        else:
            new_message = False
        if new_message or (session.hand_id and not session.is_current(table)):
            screen = await self._hand(table, session, user_id)
            await session.update(table, screen, new_message=new_message)
            if not session.reachable:
                self._publisher.schedule(table_id)  # Their call is now due at once.
            elif not session.hand_id:
                self.schedule((table_id, user_id))  # Try the newer token.
        if hand_id := session.hand_id:
            self._chat.ignore(hand_id)
        await session.clear_old_hands(self._chat.may_be_quoted)
        if table.closed:
            self._sessions.close(table, user_id)

    async def _hand(self, table: TableState, session: PlayerSession, user_id: int) -> Screen:
        preferences = await self._services.preferences.of(user_id)
        catalogue, languages = self._services.catalogue, self._services.languages
        if (chosen := table.chosen_language) is None:
            chosen = await languages.of(table.location.server_id)
        locale = catalogue.private_locale(preferences.language, session.locale, chosen)
        await catalogue.load(locale)
        voice = Voice(catalogue.words(locale, commands=table.has_bot), table.options)
        game, view = game_of(table), view_of(table, table.seat_of(user_id))
        choice = session.choice_in_hand(table)
        make = partial(game.hand, voice, view, user_id, preferences, None, **choice)
        return await in_thread_if(game.hand_is_slow(table.options), make)

    def _needs_new_message(self, table: TableState, session: PlayerSession, user_id: int) -> bool:
        """A hand out of sight is sent again at a deal, at its player's turn, and after a repost."""
        seat = table.seat_of(user_id)
        if not table.awaited or table.channel_id is None or not session.reachable:
            return False
        if seat is None or not table.seats[seat].present:
            return False
        turn_has_come = seat in table.waiting_for and session.answered_version < table.ping_version
        if (hand_id := session.hand_id) is None:
            return turn_has_come or not session.is_current(table)
        above_the_table = hand_id < self._publisher.message_id(table.id)
        # Without the bot, a token has few follow-ups, which are saved for the player's turn.
        if above_the_table and session.left_behind and (table.has_bot or seat in table.waiting_for):
            return True
        if not (turn_has_come or _is_newly_dealt(table, session)):
            return False
        # A page that they opened during their turn is being read, and stays at the bottom.
        under_a_page = hand_id < self._chat.last_page(table.channel_id, user_id)
        return (
            above_the_table
            or (under_a_page and not session.is_current(table))
            or self._chat.newer_than(table.channel_id, hand_id) >= BURIED_BY
        )


def _is_newly_dealt(table: TableState, session: PlayerSession) -> bool:
    return bool(table.deals) and table.deals[-1].started > session.shown_version
