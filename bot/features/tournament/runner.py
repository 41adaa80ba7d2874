"""Moves each tournament on when it or one of its tables changes, and when its time is up."""

import asyncio
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import partial

from bot.features.tournament import defending
from bot.features.tournament.publisher import TournamentPublisher
from bot.features.tournament.service import TournamentService
from bot.features.tournament.steps import nights, rounds
from bot.table.service import TableService
from bot.table.shard_worker import POLL_EVERY
from bot.table.steps import lifecycle
from bot.transport.services import Services
from bot.transport.worker import KeyedWorker
from bot.wording import Refusal
from storage import tournament_posts
from storage.model import Closure, Person, TableState, Tournament
from storage.shard import Shard


class TournamentRunner(KeyedWorker[int]):
    """The tournaments' ``Listener``."""

    name = "Tournament"

    def __init__(self, services: Services, tables: TableService) -> None:
        super().__init__(services.clock)
        self.tournaments = TournamentService(services.database, tables, self.schedule)
        self._client = services.client
        self._database = services.database
        self._services = services
        self._shown: dict[int, Tournament] = {}
        self._online: set[Shard] = set()
        self._coming_online = asyncio.Lock()
        self._interrupted: set[int] = set()
        self._to_redraw: set[int] = set()
        self._paused_tables: set[int] = set()
        defending.follow(services, self.redraw)

    async def shard_online(self, shard: Shard) -> None:
        async with self._coming_online:
            self._online.add(shard)
            for tournament_id in await self._database.read(tournament_posts.unfinished, shard):
                self._interrupted.add(tournament_id)
                self.schedule(tournament_id)

    def shard_offline(self, shard: Shard) -> None:
        self._online.discard(shard)

    async def channel_deleted(self, channel_id: int) -> None:
        await self.tournaments.close_channel(channel_id)

    def erasing(self, person: Person) -> AbstractAsyncContextManager[None]:
        return self.tournaments.erasing(person)

    def table_changed(self, table: TableState) -> None:
        """An ask changes nothing for the tournament. A pause, its end and a result do."""
        if table.tournament_id and (table.closed or table.pause or table.id in self._paused_tables):
            self._paused_tables.discard(table.id)
            self.schedule(table.tournament_id)

    def redraw(self, tournament_id: int) -> None:
        """Edit the standings, and so find out if they have been deleted."""
        self._to_redraw.add(tournament_id)
        self.schedule(tournament_id)

    async def work(self, tournament_id: int) -> None:
        try:
            await self._advance(await self.tournaments.get(tournament_id))
        except Refusal:  # It has been deleted, or cannot be read.
            await self.tournaments.close_if_unreadable(tournament_id)

    async def _advance(self, tournament: Tournament) -> None:
        async with self._coming_online:  # Until that is done, nothing is known to be interrupted.
            if Shard.of(tournament.guild_id, self._client.shard_count or 1) not in self._online:
                return
        if self._client.get_guild(tournament.guild_id) is None:
            gone = partial(rounds.close, why=Closure.BOT_REMOVED)
            await self.tournaments.change(tournament.id, gone)
        if tournament.id in self._interrupted:
            await self._recover(tournament)
        # What is shown is forgotten here, and not in ``redraw``, because an edit of the standings
        # that was in flight then would go on to record them as shown.
        if tournament.id in self._to_redraw:
            self._to_redraw.remove(tournament.id)
            self._shown.pop(tournament.id, None)
        tournament = await self.tournaments.advance(tournament.id)
        self._paused_tables |= {heat.table_id for heat in tournament.unfinished if heat.pause}
        wake_at = tournament.wake_at
        if self._database.shared and not tournament.closed:  # Another process may erase a player.
            poll_at = self._clock.now() + POLL_EVERY
            wake_at = min(wake_at or poll_at, poll_at)
        self.set_alarm(tournament.id, wake_at)
        posts = await self._database.read(tournament_posts.load, tournament.id)
        if language := await self._services.languages.of(tournament.guild_id):
            tournament = replace(tournament, locale=tournament.host_language or language)
        await self._services.catalogue.load(tournament.locale)
        publisher = TournamentPublisher(
            self._services, self.tournaments, tournament, posts, self._shown
        )
        if posts and await publisher.update():
            self.schedule(tournament.id)
        elif tournament.closed:  # Its end has been shown, so what follows it comes below that.
            await self.tournaments.hand_on(tournament.id)
            for waiting in await self.tournaments.upcoming_in(tournament.channel_id):
                self.redraw(waiting.id)  # It may start now, and has a new champion to name.

    async def _recover(self, tournament: Tournament) -> None:
        """Make up for the time in which the shard was not connected."""
        await self.tournaments.change(tournament.id, rounds.give_back_break)
        await self.tournaments.change(tournament.id, nights.give_back_check_in)
        for heat in tournament.unfinished:
            # A thread that is not in the cache was deleted or archived. A post shows which.
            if heat.thread_id and not (heat.pause or self._client.get_channel(heat.thread_id)):
                await self.tournaments.at_table(heat, lifecycle.repost)
        self._interrupted.remove(tournament.id)
