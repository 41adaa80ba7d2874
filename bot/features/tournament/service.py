"""The only writer of tournaments. It changes their tables through ``TableService``."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.features.tournament.steps import entry, heats, latecomers, nights, rounds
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

    async def upcoming_in(self, channel_id: int) -> list[Tournament]:
        """Soonest first."""
        found = []
        for tournament_id in await self._database.read(tournaments.upcoming_in_channel, channel_id):
            with suppress(Refusal):  # One that cannot be read is closed by its runner.
                found.append(await self.get(tournament_id))
        return found

    async def in_the_way_of(
        self, channel_id: int, starts_at: float | None, moving: int | None = None
    ) -> Tournament | None:
        """What keeps a new tournament, or one that is ``moving``, from that time or from now."""
        if starts_at is None and (holder := await self.in_channel(channel_id)):
            return holder
        for other in await self.upcoming_in(channel_id):
            gap = abs(other.schedule.starts_at - (starts_at or 0)) if other.schedule else 0
            clashes = other.checking_in if starts_at is None else gap < nights.LATEST_START
            if clashes and other.id != moving:
                return other
        return None

    async def close_if_unreadable(self, tournament_id: int) -> None:
        try:
            await self._database.read(tournaments.load, tournament_id)
        except UnreadableTournament as error:
            if await self._database.write(tournaments.close_unreadable, tournament_id):
                log.error("A tournament has been closed: %s", error)

    async def open(self, tournament: Tournament) -> Tournament:
        """Save a new tournament. If another is in its way, return that instead."""
        host = tournament.entrants[0].user_id
        async with self._locked(("channel", tournament.channel_id)), self._locked(("host", host)):
            starts_at = tournament.schedule.starts_at if tournament.schedule else None
            if old := await self.in_the_way_of(tournament.channel_id, starts_at):
                return old
            await self._clear_unreadable(tournament.channel_id)
            hosted = await self._database.read(tournaments.count_hosted, host)
            if hosted >= entry.MOST_TOURNAMENTS_HOSTED:
                raise Refusal("refused-tournament-too-many")
            settled = rounds.settle(tournament, tournament, self._tables.moment())
            return await self._commit(None, settled)

    async def change(self, tournament_id: int, step: TournamentStep) -> Tournament:
        async with self._locked(tournament_id):
            return await self._change(tournament_id, step)

    async def hand_on(self, tournament_id: int) -> None:
        """Open the lobby that follows a weekly night."""
        async with self._locked(tournament_id):
            while (before := await self.get(tournament_id)).weekly:
                moment = self._tables.moment()
                after, following = nights.hand_on(before, moment)
                after = replace(after, version=before.version + 1)
                following = following and rounds.settle(following, following, moment)
                try:
                    with suppress(Outdated):
                        await self._database.write(tournaments.hand_on, before, after, following)
                finally:  # A commit that was not confirmed may have been made.
                    if following:
                        self._changed(following.id)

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

        tournament = await self.change(tournament_id, all_steps)
        is_due = nights.is_due(tournament, self._tables.moment().now)
        return await self._start_on_time(tournament) if is_due else tournament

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
                    locale = table.host_language or chosen
                    table = replace(table, locale=locale, admin_language=chosen)
                await self._tables.open(table, replaces=lambda _: True)

    async def join(self, tournament_id: int, person: Person) -> Tournament:
        """Someone who left during this round gets their seat back too."""
        tournament = await self.change(tournament_id, partial(entry.join, person=person))
        come_back = partial(presence.come_back, person=person)
        await self.at_table(tournament.heat_of(person.id), come_back)
        return tournament

    async def seat_latecomer(self, tournament_id: int, person: Person) -> Tournament | None:
        """Give the person a seat in this round, if one is free and they may have it."""
        async with self._locked(tournament_id):
            tournament, tables = await self.get(tournament_id), list[TableState]()
            if not latecomers.may_sit(tournament, person.id):
                return None
            for heat in tournament.unfinished:
                with suppress(UnreadableTable):
                    if not heat.cut_short and (table := await self._table_of(heat)):
                        tables.append(table)
            # They have a seat already if the tournament could not be saved at their last tap.
            theirs = [table for table in tables if table.seat_of(person.id) is not None]
            for table in theirs or [t for t in tables if latecomers.free_seat(t) is not None]:
                await self._change(tournament_id, partial(entry.enrol, person=person))
                table = await self._tables.change(table.id, partial(latecomers.sit, person=person))
                if table.seat_of(person.id) is not None:
                    return await self._change(tournament_id, partial(heats.follow, table=table))
            return None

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
        holder = await self._database.read(tournaments.open_in_channel, channel_id)
        upcoming = await self._database.read(tournaments.upcoming_in_channel, channel_id)
        for found in filter(None, (holder, *upcoming)):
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

    async def _change(self, tournament_id: int, step: TournamentStep) -> Tournament:
        """The caller holds the tournament's lock."""
        while True:
            before, moment = await self.get(tournament_id), self._tables.moment()
            if (after := step(before, moment)) is before:
                return before
            after = replace(rounds.settle(before, after, moment), version=before.version + 1)
            with suppress(Outdated):  # An erasure got in first, so run the step again.
                return await self._commit(before, after)

    async def _start_on_time(self, tournament: Tournament) -> Tournament:
        """A lobby that nobody has started makes way. A tournament in play is waited for."""
        async with self._locked(("channel", tournament.channel_id)):
            await self._clear_unreadable(tournament.channel_id)
            if holder := await self.in_channel(tournament.channel_id):
                holder = await self.change(holder.id, rounds.make_way)
            taken = holder and not (holder.closed or holder.upcoming)
            step = nights.wait_for_channel if taken else rounds.start_on_time
            return await self.change(tournament.id, step)

    async def _clear_unreadable(self, channel_id: int) -> None:
        if holder := await self._database.read(tournaments.open_in_channel, channel_id):
            await self.close_if_unreadable(holder)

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
