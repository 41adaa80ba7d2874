"""Games played into a database through the table service, with no Discord."""

from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from sqlalchemy import select

from bot.app import GAMES
from bot.features.tournament.service import TournamentService
from bot.games.gofish.game import GO_FISH
from bot.table.service import TableService
from bot.table.steps import lobby, planning, play
from storage.model import Options, Person, Seat
from storage.schema import metadata
from testkit.features import ERASURES
from tests.bot.scripted import play_out

GUILD = 1_200_000_000_000_000_000
ADA, BRAM, CLEO = (Person(GUILD + n, name) for n, name in enumerate(("Ada", "Bräm 🐟", "Cleo"), 1))


class Club:
    def __init__(self, database):
        self.now = 1_800_000_000.25
        self.tables = TableService(database, lambda: self.now, Random(1), pace=1, games=GAMES)
        self.tournaments = TournamentService(database, self.tables, lambda _: None)
        self._channels = count(GUILD + 100)
        self._interactions = count(GUILD + 1000)

    def lobby(self, host=ADA, *guests, guild=GUILD, channel=None, computers=(), **options):
        """Not yet saved."""
        game = lobby.new_table(
            self.tables.moment(),
            host,
            game=GO_FISH,
            community_id=guild,
            channel_id=channel or next(self._channels),
            locale="en-GB",
            options=Options(**options),
            computers=computers,
        )
        return replace(game, seats=(*game.seats, *(Seat(p.name, p.id) for p in guests)))

    async def open(self, *people, **options):
        return await self.tables.open(self.lobby(*people, **options), lambda _: False)

    async def deal(self, *people, **options):
        return await self.tables.change((await self.open(*people, **options)).id, play.deal)

    async def choose_ahead(self, game, seat):
        """The seat plans one more ask or, all at once, seals it."""
        (played,), player = game.deals, game.seats[seat]
        step = partial(
            play.move if game.at_once else planning.add,
            person=Person(player.user_id, player.name),
            seat=seat,
            action=played.deal.view(seat).as_if_due().legal_asks()[len(played.plans_of(seat))],
            interaction_id=next(self._interactions),
            at=(1, len(played.moves)),
        )
        return await self.tables.change(game.id, step)

    async def erase(self, person):
        async with self.tournaments.erasing(person):
            await self.tables.erase(person, ERASURES)

    async def finish(self, *people, **options):
        """A whole deal, which the first person wins."""
        game = await self.deal(*people, **options)
        return await self.tables.change(game.id, partial(play_out, winner=0))


def everything(connection):
    """Every row of every table."""
    return {
        table.name: sorted(map(tuple, connection.execute(select(table))), key=repr)
        for table in metadata.sorted_tables
    }
