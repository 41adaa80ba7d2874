"""A tournament in SimCord. Its deals are mostly played through the service, which is quicker."""

from contextlib import contextmanager
from functools import partial

from simcord.builders import ChannelHandle

from bot.features.tournament.steps.rounds import BREAK
from storage import tournaments
from tests.bot.features.tournament.scenes import DOZEN
from tests.bot.scripted import play_out, rows
from tests.bot.world import answer, text


class Night:
    def __init__(self, world):
        self.world = world
        self.people = [world.ada, world.bram, world.cleo, world.dev]

    async def open(self, players=4, **options):
        world = self.world
        self.people += map(world.member, DOZEN[4:players])
        await world.env.settle()
        await world.run(world.ada, "tournament", **{"preset": "quick"} | options)
        for guest in self.people[1:players]:
            await self.tap(guest, "Join")

    async def start(self, players=4, **options):
        await self.open(players, **options)
        await self.tap(self.world.ada, "Start")

    @property
    def board(self):
        (board,) = (m for m in self.world.public() if "## 🏆 Go Fish tournament" in text(m))
        return board

    @property
    def last_post(self):
        return text(self.world.public()[-1])

    @property
    def lines(self):
        """The plain messages that tables' threads hang off."""
        return [m for m in self.world.public() if m.content.startswith("🐟 Go Fish tournament")]

    async def tap(self, person, label):
        return await self.world.tap(person, label, self.board)

    async def page(self, person, label="My table"):
        return answer(await self.tap(person, label))

    async def record(self):
        ((found,),) = rows(
            self.world, "SELECT id FROM tournaments ORDER BY updated_at DESC LIMIT 1"
        )
        return await self.world.bot.database.read(tournaments.load, found)

    async def heats(self):
        return (await self.record()).unfinished

    async def table_of(self, heat):
        return await self.world.bot.tables.get(heat.table_id)

    async def players_of(self, heat):
        by_id = {person.id: person for person in self.people}
        return [by_id[seat.user_id] for seat in (await self.table_of(heat)).seats]

    @contextmanager
    def at(self, heat):
        """Have the world look at a table's thread."""
        world, parent = self.world, self.world.channel
        thread = world.env.backend.get_channel(heat.thread_id)
        world.channel = ChannelHandle(world.env, world.guild, thread)
        try:
            yield
        finally:
            world.channel = parent

    async def change(self, heat, step):
        await self.world.change(heat.table_id, step)

    async def finish_round(self):
        for heat in await self.heats():
            await self.change(heat, partial(play_out, winner=0))

    async def finish(self):
        await self.finish_round()
        while not (await self.record()).closed:
            await self.world.wait(BREAK + 1)
            await self.finish_round()
