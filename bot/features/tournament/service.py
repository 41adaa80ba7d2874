"""The only writer of tournaments. It changes their tables through ``TableService``."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.features.tournament.steps import entry, heats, rounds
from bot.games.gofish.game import GO_FISH
from bot.table.service import TableService
from bot.table.steps import lifecycle, presence
from bot.table.steps.step import Moment, Step
from bot.wording import Refusal
from storage import guilds, tournaments
from storage.db.database import Database
from storage.db.errors import Outdated, StorageError, UnreadableTable
from storage.model import Closure, Heat, Pause, Person, Status, TableState, Tournament
from storage.tournaments import UnreadableTournament

log = logging.getLogger(__name__)

TournamentStep = Callable[[Tournament, Moment], Tournament]


class TournamentService:
    """It has no cache: a tournament changes a few times a round, and never for an ask."""

    def __init__(
        self, database: Database, tables: TableService, changed: Callable[[int], None]
    ) -> None:
        """``changed`` is given the id of each tournament that has been committed."""
        self._changed = changed
        self._database = database
        self._tables = tables
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def get(self, tournament_id: int) -> Tournament:
        with suppress(UnreadableTournament):
            if tournament := await self._database.read(tournaments.load, tournament_id):
                return tournament
        raise Refusal("refused-tournament-over")

    async def in_channel(self, channel_id: int) -> Tournament | None:
        found = await self._database.read(tournaments.open_in_channel, channel_id)
        with suppress(Refusal):
            return None if found is None else await self.get(found)
        return None

    async def close_if_unreadable(self, tournament_id: int) -> None:
        try:
            await self._database.read(tournaments.load, tournament_id)
        except UnreadableTournament as error:
            if await self._database.write(tournaments.close_unreadable, tournament_id):
                log.error("A tournament has been closed: %s", error)

    async def open(self, tournament: Tournament) -> Tournament:
        """Save a new tournament. If its channel already has one, return that instead."""
        host = tournament.entrants[0].user_id
        async with self._locked(("channel", tournament.channel_id)), self._locked(("host", host)):
            if old := await self.in_channel(tournament.channel_id):
                return old
            if unread := await self._database.read(
                tournaments.open_in_channel, tournament.channel_id
            ):
                await self.close_if_unreadable(unread)
            hosted = await self._database.read(tournaments.count_hosted, host)
            if hosted >= entry.MOST_TOURNAMENTS_HOSTED:
                raise Refusal("refused-tournament-too-many")
            settled = rounds.settle(tournament, tournament, self._tables.moment())
            return await self._commit(None, settled)

    async def change(self, tournament_id: int, step: TournamentStep) -> Tournament:
        async with self._locked(tournament_id):
            while True:
                before, moment = await self.get(tournament_id), self._tables.moment()
                if (after := step(before, moment)) is before:
                    return before
                after = replace(rounds.settle(before, after, moment), version=before.version + 1)
                with suppress(Outdated):  # An erasure got in first, so run the step again.
                    return await self._commit(before, after)

    async def advance(self, tournament_id: int) -> Tournament:
        """Do all that is due: close the tables that are to end, take in results, and wake."""
        await self._empty_seats(tournament_id)
        tournament, steps = await self.get(tournament_id), list[TournamentStep]()
        for heat in tournament.unfinished:
            try:
                table = await self._table_of(heat)
            except UnreadableTable as error:
                log.error("A tournament's table is scored as level: %s", error)
                table, heat = None, replace(heat, cut_short=True)
            if table and (heat.cut_short or tournament.closed):
                end = partial(lifecycle.close, why=Closure.ENDED)
                table = await self._tables.change(table.id, end)
            if table:
                steps.append(partial(heats.follow, table=table))
            elif heat.cut_short:
                steps.append(partial(heats.score_as_level, table_id=heat.table_id))
        if tournament.closed:
            return tournament

        def all_steps(tournament: Tournament, moment: Moment) -> Tournament:
            for step in (rounds.wake, *steps):
                tournament = step(tournament, moment)
            return tournament

        return await self.change(tournament_id, all_steps)

    async def seat(self, tournament_id: int, heat: Heat, thread_id: int) -> None:
        """Open a heat's table in its thread, or move it there if its last thread was deleted."""
        # The lock keeps anyone from leaving, or being erased, between the read and the deal.
        async with self._locked(tournament_id):
            other = await self._tables.in_channel(thread_id)
            if other and other.id != heat.table_id:  # Someone was quick with /gofish start.
                await self._tables.change(other.id, partial(lifecycle.close, why=Closure.REPLACED))
            if await self._table_of(heat):
                move = partial(lifecycle.change_channel, channel_id=thread_id)
                await self._tables.change(heat.table_id, move)
            else:
                tournament, moment = await self.get(tournament_id), self._tables.moment()
                table = heats.new_table(tournament, moment, heat, thread_id, GO_FISH)
                if chosen := (await self._database.read(guilds.load, tournament.guild_id)).language:
                    table = replace(table, locale=chosen, admin_language=chosen)
                await self._tables.open(table, replaces=lambda _: True)

    async def join(self, tournament_id: int, person: Person) -> Tournament:
        """Someone who left during this round gets their seat back too."""
        tournament = await self.change(tournament_id, partial(entry.join, person=person))
        come_back = partial(presence.come_back, person=person)
        await self.at_table(tournament.heat_of(person.id), come_back)
        return tournament

    async def take_out(self, tournament_id: int, step: TournamentStep) -> Tournament:
        """Run a step that takes someone out, and then take them from their table too."""
        tournament = await self.change(tournament_id, step)
        with suppress(StorageError):  # They are out either way, and ``advance`` empties the seat.
            await self._empty_seats(tournament_id)
        return tournament

    async def resume(self, tournament_id: int) -> Tournament:
        """Try again all that Discord refused."""
        tournament = await self.change(tournament_id, partial(rounds.pause, why=None))
        for heat in tournament.unfinished:
            if heat.pause not in (None, Pause.THREAD_GONE):
                await self.at_table(heat, lifecycle.repost)
        return tournament

    async def close_channel(self, channel_id: int) -> None:
        if found := await self._database.read(tournaments.open_in_channel, channel_id):
            with suppress(Refusal):
                await self.change(found, partial(rounds.close, why=Closure.CHANNEL_GONE))

    @asynccontextmanager
    async def erasing(self, person: Person) -> AsyncIterator[None]:
        """Take the person out of their tournaments, and redraw those once the name has gone."""
        entered = await self._database.read(tournaments.entered_by, person.id, only_open=True)
        for tournament_id in entered:
            with suppress(Refusal):  # An unreadable one has its rows erased all the same.
                await self.change(tournament_id, partial(entry.remove, user_id=person.id))
        yield
        for tournament_id in entered:
            self._changed(tournament_id)

    async def at_table(self, heat: Heat | None, step: Step) -> None:
        """A table that has not opened, has closed or has no such player needs no change."""
        if heat:
            with suppress(Refusal, UnreadableTable):
                await self._tables.change(heat.table_id, step)

    async def _empty_seats(self, tournament_id: int) -> None:
        """Give computers the seats of those who have left the tournament or been kicked."""
        async with self._locked(tournament_id):  # Nobody may rejoin between the read and the steps.
            tournament = await self.get(tournament_id)
            for heat in tournament.unfinished:
                for entrant in (tournament.entrants[player] for player in heat.players):
                    if tournament.bars(entrant.user_id):
                        await self.at_table(heat, partial(presence.bar, user_id=entrant.user_id))
                    elif entrant.status is Status.OUT:
                        gone = Person(entrant.user_id, entrant.name)
                        await self.at_table(heat, partial(presence.leave, person=gone))

    async def _table_of(self, heat: Heat) -> TableState | None:
        try:
            return await self._tables.get(heat.table_id)
        except Refusal:
            return None

    async def _commit(self, before: Tournament | None, after: Tournament) -> Tournament:
        await self._database.write(tournaments.save, before, after)
        self._changed(after.id)
        return after

    def _locked(self, key: Hashable) -> AbstractAsyncContextManager[None]:
        return self._database.in_turn(self._locks.setdefault(key, asyncio.Lock()))
