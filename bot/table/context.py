"""One interaction, with all that a handler needs to answer it at a table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.runtime.slow_work import in_thread_if
from bot.table.channel.publisher import Publisher
from bot.table.controls import TableButton
from bot.table.feature import Feature, Listener
from bot.table.game import Game, game_of
from bot.table.hands.session import PlayerSession, PlayerSessions
from bot.table.hands.updater import HandUpdater
from bot.table.screens.way_on import Situation, refusal_screen
from bot.table.service import TableService
from bot.table.steps import host, lifecycle, presence
from bot.table.steps.refusal import Cause, TableRefusal, require_seat
from bot.table.steps.step import Moment
from bot.transport import install
from bot.transport.context import BaseContext
from bot.transport.services import Services
from bot.transport.worker import KeyedWorker
from bot.ui import Screen
from bot.wording import Refusal, Voice
from storage import tables
from storage.db.errors import StorageError, UnreadableTable
from storage.model import Pause, Person, Preferences, Table, TableState, TableView, view_of

WAIT_FOR_POST = 2.5
"""Seconds."""
JUST_OVER_FOR = 60 * 60
"""Seconds for which a command that finds no table is taken to mean the person's last one."""

L = TypeVar("L", bound=Listener)
P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class TableServices:
    tables: TableService
    publisher: Publisher
    sessions: PlayerSessions
    hands: HandUpdater
    games: Sequence[Game[Any, Any, Any]]
    features: Sequence[Feature["Context"]]
    listeners: Sequence[Listener]


class Context(BaseContext):
    """Its lookups write nothing. A handler that acts at a table passes it to ``visit`` first."""

    def __init__(
        self, services: Services, parts: TableServices, interaction: discord.Interaction
    ) -> None:
        super().__init__(services, interaction)
        self.parts = parts
        self.tables = parts.tables
        self.resumed = False
        """Whether this interaction has brought a paused table back in reach."""
        self._sessions: dict[int, PlayerSession] = {}

    @property
    def argument(self) -> int:
        return self.control.argument if isinstance(self.control, TableButton) else 0

    def voice(self, table: Table[object]) -> Voice:
        return Voice(self.words, table.options)

    async def speak_at(self, table: Table[object]) -> None:
        """Answer from now on as to someone at that table, whose language may have been chosen."""
        self._table_language = table.chosen_language
        await self.services.catalogue.load(self.locale, table.locale)

    async def _language_at_table(self) -> str | None:
        """A control that names its table needs no query, since the table is cached."""
        if table_id := getattr(self.control, "table", None):
            with suppress(TableRefusal, UnreadableTable):
                return (await self.tables.get(table_id)).chosen_language
        return await super()._language_at_table()

    def listener(self, kind: type[L]) -> L:
        return next(each for each in self.parts.listeners if isinstance(each, kind))

    async def table(self, table_id: int) -> TableState:
        """The table that a control names, which must be where the control was used."""
        table = await self.tables.get(table_id)
        if table.practice:
            mine = table.seat_of(self.person.id) is not None
            belongs = mine and table.community_id == self.interaction.guild_id
        else:
            belongs = table.channel_id == self.channel_id
        if not belongs:
            raise TableRefusal(Cause.NOT_YOUR_BUTTON)
        return table

    async def channel_table(self) -> TableState | None:
        return await self.tables.in_channel(self.channel_id)

    async def practice_game(self) -> TableState | None:
        return await self.tables.practice_of(self.interaction.guild_id, self.person.id)

    async def nearest_table(self) -> TableState | None:
        return await self.channel_table() or await self.practice_game()

    async def my_table(self) -> TableState | None:
        """The channel's table or, for someone who is not playing at it, their practice game."""
        table = await self.channel_table()
        seat = table.seat_of(self.person.id) if table else None
        if table is None or seat is None or table.seats[seat].vacant:
            return await self.practice_game() or table
        return table

    async def visit(self, table: TableState | None) -> TableState:
        """Record that the person is at the table, and return it as it then is.

        This opens their session and lends the publisher their token. It ends a pause for lack of
        tokens, and saves their new name, or their activity as host.
        """
        if table is None:
            raise await self._no_table()
        await self.speak_at(table)
        await self._lend_token(table)
        if table.pause is Pause.OUT_OF_REACH:
            table, self.resumed = await self.tables.change(table.id, lifecycle.back_in_reach), True
        for step in (presence.rename, host.seen):
            if step(table, self.tables.moment(), self.person) is not table:
                table = await self.change(table, step)
        return table

    async def change(
        self,
        table: Table[object],
        step: Callable[Concatenate[TableState, Moment, Person, P], TableState],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> TableState:
        """Run a step as this person."""
        return await self.tables.change(
            table.id, lambda now, moment: step(now, moment, self.person, *args, **kwargs)
        )

    async def refuse(self, refusal: Refusal) -> None:
        await self.reply.send(await self.refusal_screen(refusal))

    async def refusal_screen(self, refusal: Refusal) -> Screen:
        table = refusal.table if isinstance(refusal, TableRefusal) else None
        is_over = refusal.key == f"refused-{Cause.TABLE_CLOSED}"
        if is_over and not (table and table.practice):
            with suppress(StorageError, UnreadableTable):  # The refusal is true without it.
                newer = await self.channel_table()
                table = view_of(newer) if newer else table
        if table:
            await self.speak_at(table)
        channel, lacking = self.interaction.channel, self._lacking(install.FOR_THREADS)
        no_table = table is None and isinstance(refusal, TableRefusal)
        situation = Situation(
            user_id=self.person.id,
            table=table,
            last_table=await self._last_table() if no_table else None,
            may_open_a_table=self.location.community_id is not None,
            may_open_a_thread=self.may_have_threads and not lacking,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        )
        return refusal_screen(self.words, refusal, situation)

    async def wait_for_post(self, table: TableState) -> TableState:
        """Give the publisher a moment. Without the bot, it posts as this command's first answer."""
        await self._lend_token(table)
        self.reply.note_wait_for_discord()
        with self.reply.open_to_the_table():
            await self.parts.publisher.update_for_an_answer(table.id, WAIT_FOR_POST)
        return await self.tables.get(table.id)

    async def wait_for(self, worker: KeyedWorker[int], key: int) -> None:
        """Give the worker a moment, so that the answer can say whether Discord refused it."""
        self.reply.note_wait_for_discord()
        await worker.wait(key, WAIT_FOR_POST)

    async def show_hand(
        self, table: TableState, top_line: str | None = None, **options: object
    ) -> None:
        """The ``options`` go to the game's ``hand``."""
        await self.speak_at(table)
        game, view = game_of(table), view_of(table, require_seat(table, self.person.id))
        try:
            preferences = await self.my_preferences()
        except StorageError:  # A move may have been saved, so the hand must still be shown.
            preferences = Preferences()
        about = (self.voice(table), view, self.person.id, preferences, top_line)
        self._session(table).unfinished = {} if top_line else options
        make = partial(game.hand, *about, **options)
        await self.show_as_hand(table, await in_thread_if(game.hand_is_slow(table.options), make))

    async def show_as_hand(
        self, table: TableState, screen: Screen, *, until_their_turn: bool = False
    ) -> None:
        """Put the screen on the person's hand message, by default until the table next changes."""
        await self._session(table).answer(self.reply, table, screen, hold=until_their_turn)

    async def _no_table(self) -> TableRefusal:
        since = self.tables.moment().now - JUST_OVER_FOR
        last = await self.database.read(tables.last_played, self.channel_id, self.person.id, since)
        with suppress(UnreadableTable):
            if last and (table := await self.tables.get(last)).closed and table.deals:
                return TableRefusal(Cause.TABLE_CLOSED, table)
        return TableRefusal(Cause.NO_TABLE)

    async def _last_table(self) -> TableView | None:
        here, since = self.location.community_id or 0, self.tables.moment().now - JUST_OVER_FOR
        with suppress(StorageError, UnreadableTable, TableRefusal):  # It only chooses a button.
            last = await self.database.read(tables.last_in_channel, here, self.channel_id, since)
            return view_of(await self.tables.get(last)) if last else None
        return None

    def _session(self, table: TableState) -> PlayerSession:
        """Background updates of the person's hand wait until this interaction is answered."""
        if table.id not in self._sessions:
            session = self._sessions[table.id] = self.parts.sessions.open(table, self.person.id)
            self.exits.callback(self.parts.hands.schedule, (table.id, self.person.id))
            self.exits.enter_context(session.handling(table, self.reply))
        return self._sessions[table.id]

    async def _lend_token(self, table: TableState) -> None:
        publisher, first = self.parts.publisher, table.id not in self._sessions
        self._session(table)
        if first and not table.practice:
            if not table.has_bot:  # Once it is answered, this token can post what is waiting.
                self.exits.callback(publisher.schedule, table.id)
            await publisher.add_token(table, self.reply)
