"""Ada and Bram at a table of a running bot, with Cleo looking on."""

import asyncio
from collections.abc import Callable
from typing import Self, TypeVar

import pytest

from engine import Ask
from storage.model import TableState
from testkit.database import games, snapshot, sql
from testkit.driver.loopback import LoopbackDriver
from testkit.features import all_asks, moves_of
from testkit.loopback import BotProcess, Channel, Interaction, Message, Person, Route, faults
from testkit.loopback.faults import Fault, Plan
from testkit.loopback.wire import Request
from testkit.referee.backlog import is_untold
from testkit.referee.reading import asks_told, awaited, calls_in, live_tables
from testkit.referee.record import asks_recorded, voice_of
from tests.engine.positions import wanted

T = TypeVar("T")

BRISK = dict.fromkeys(
    ("GOFISH_COMPUTER_PACE", "GOFISH_USER_RATE_LIMIT", "GOFISH_GLOBAL_RATE_LIMIT"), "0"
)
MISCONFIGURED = 78
RETRY_WITHIN = 2 * 60
"""Seconds within which the bot takes a repeated ``/ask`` for a retry."""
SHARED = pytest.mark.asyncio(loop_scope="module")


async def eventually(condition: Callable[[], T]) -> T:
    """Like ``Loopback.until``, for what can change with no request to Discord."""
    async with asyncio.timeout(45):
        while not (value := condition()):  # noqa: ASYNC110 - another process sets no event
            await asyncio.sleep(0.05)
    return value


def _askers_last(record: TableState) -> Ask | None:
    made = list(zip(moves_of(record), all_asks(record), strict=True))
    own = (ask for m, ask in made[::-1] if m.interaction_id and m.seat == record.turn)
    return next(own, None)


class Party:
    """It peeks at the record to choose asks, since the bot shuffles as it likes."""

    def __init__(self, bot: BotProcess, channel: Channel | None = None) -> None:
        self.bot = bot
        self.discord = bot.discord
        self.channel = channel or bot.discord.guilds[0].add_channel()
        self.driver = LoopbackDriver(self.channel)
        self.ada, self.bram, self.cleo = map(self.channel.guild.add_member, ("Ada", "Bram", "Cleo"))
        self.players = [self.ada, self.bram]
        self._rows: list[tuple] = []
        self._games: list[TableState] = []

    def in_a_thread(self) -> Self:
        return type(self)(self.bot, self.channel.add_thread())

    @property
    def games(self) -> list[TableState]:
        """The channel's tables. Loading replays them, so they are kept until a row changes."""
        query = "SELECT * FROM tables WHERE channel_id = ?"
        rows = sql(self.bot.database, query, self.channel.id)
        if rows != self._rows:
            self._rows, self._games = rows, games(self.bot.database, self.channel.id)
        return self._games

    @property
    def record(self) -> TableState:
        return self.games[-1]

    @property
    def table(self) -> Message:
        (table,) = live_tables(self.channel)
        return table

    @property
    def asker(self) -> Person:
        return self.players[self.record.turn]

    @property
    def waiter(self) -> Person:
        """The player after the asker."""
        return self.players[(self.record.turn + 1) % len(self.players)]

    @property
    def calls(self) -> list[Message]:
        return calls_in(self.channel)

    @property
    def pings(self) -> list[set[int]]:
        return [set(call.pinged) for call in self.calls]

    def requests(self, *routes: Route) -> list[Request]:
        here = (request for request in self.discord.requests if request.channel is self.channel)
        return [request for request in here if request.route in (routes or Route)]

    def fail_once(self, fault: Fault, *routes: Route, times: int = 1) -> Plan:
        return self.discord.faults.once(fault, *routes, times=times, channel=self.channel)

    def expire_tokens(self, but: Interaction | None = None) -> None:
        for interaction in self.discord.interactions.values():
            if interaction.channel is self.channel and interaction is not but:
                interaction.expire()

    async def want_calls(self, choice: str) -> None:
        for player in self.players:
            await player.choose((await self.driver.run(player, "preferences")).message, choice)

    async def acknowledged(self, *interactions: Interaction) -> tuple[Interaction, ...]:
        """Send them at once, and wait for first answers only. An ignored tap gets no other."""
        for interaction in interactions:
            interaction.deliver()
        await self.discord.until(lambda: all(each.callback for each in interactions))
        return interactions

    async def sees(self, text: str) -> None:
        await self.discord.until(lambda: text in self.channel.text)

    async def pushed_hand(self, player: Person) -> Message:
        return await self.discord.until(lambda: self.driver.find_hand(player))

    def cards(self, player: Person) -> str:
        """What the player holds, as their hand should list it."""
        record = self.record
        return voice_of(record).cards(record.deals[-1].deal.hands[self.players.index(player)])

    async def open(self, **options) -> Message:
        await self.driver.open(self.ada, **options)
        return await self.driver.lobby()

    async def deal(self, **options) -> None:
        await self.driver.deal(*self.players, **options)
        for player in self.players:
            await self.pushed_hand(player)
        await self.settled()

    async def deal_with_calls(self, **options) -> None:
        """Every turn is then called at once, where by default a call would wait for 20 s."""
        await self.want_calls("Every turn")
        await self.deal(**options)

    def new_asks(self) -> list[Ask]:
        """The legal asks, less the asker's last, which the bot might take for a second try."""
        record = self.record
        legal = record.deals[-1].deal.view(record.turn).legal_asks()
        return [ask for ask in legal if ask != _askers_last(record)] or list(legal)

    def command(self, ask: Ask | None = None) -> Interaction:
        """An ``/ask``, not yet sent."""
        ask = ask or self.new_asks()[0]
        asker, target = self.players[ask.seat], self.players[ask.target]
        must_repeat = self.new_asks() == [_askers_last(self.record)]
        after = RETRY_WITHIN + 1 if must_repeat else None
        return asker.run(self.channel, "ask", player=target, rank=wanted(ask), after=after)

    async def button(self, ask: Ask | None = None) -> Interaction:
        """A tap that asks, not yet sent."""
        deal = self.record.deals[-1].deal
        ask = ask or deal.view(self.record.turn).legal_asks()[0]
        asker = self.players[ask.seat]
        await self.driver.run(asker, "hand")
        custom_id = await self.driver.prepare_ask(asker, ask, deal.move)
        return asker.click(self.driver.hand(asker), custom_id)

    async def plan(self, ask: Ask) -> Interaction:
        """Tap an ask on a waiting hand."""
        planner = self.players[ask.seat]
        await planner.click(self.table, "My hand")
        return await self.driver.plan_ask(planner, ask)

    async def catch(self) -> Ask:
        """An ask that will take cards and keep the turn. It may take some misses to find."""
        while True:
            deal = self.record.deals[-1].deal
            for ask in self.new_asks():
                held = any(map(ask.matches, deal.hands[ask.target]))
                if held and deal.play(ask).turn == ask.seat:
                    return ask
            await self.command()
            await self.settled()

    async def miss(self) -> Interaction:
        """An ``/ask``, not yet sent, that will pass the turn. It may take some catches to find."""
        while True:
            deal = self.record.deals[-1].deal
            for ask in self.new_asks():
                if deal.play(ask).turn != deal.turn:
                    return self.command(ask)
            await self.command()
            await self.settled()

    async def miss_under_chat(self) -> Interaction:
        """Like ``miss``. The table has to move below the chat before the next player is called."""
        self.cleo.say(self.channel, "Chatter")
        return await self.miss()

    async def called(self, *people: Person) -> None:
        """Wait until just these calls have been sent, and none but the last is left standing."""
        await self.discord.until(lambda: len(self.calls) >= len(people))
        await self.settled()
        assert self.pings == [{person.id} for person in people]
        assert [call for call in self.calls if not call.deleted] == self.calls[-1:]

    async def killed_as_a_post_lands(self, interaction: Interaction) -> None:
        """The post lands, the bot never hears so, and by its return the nonce has lapsed."""
        gate = asyncio.Event()
        plan = self.fail_once(faults.held_until(gate).after_acting(), Route.POST)
        await interaction
        await self.discord.until(lambda: plan.hits)
        await self.bot.kill()
        gate.set()
        self.discord.nonces.clear()

    async def pass_the_turn(self) -> None:
        await (await self.miss())
        await self.settled()

    async def play_out_by_catches(self) -> None:
        """Play to the end by ``/ask``, catching wherever possible, which keeps the deal short."""
        while not (record := self.record).closed:
            hands, asks = record.deals[-1].deal.hands, self.new_asks()
            catches = (ask for ask in asks if any(map(ask.matches, hands[ask.target])))
            await self.command(next(catches, asks[0]))
        await self.all_told()

    async def all_told(self) -> None:
        await eventually(lambda: not self._behind())

    async def settled(self) -> None:
        """Wait until the channel has each ask once, and one live table that names the asker."""

        def in_order() -> bool:
            game, live = self.record, live_tables(self.channel)
            if asks_told(self.channel) != asks_recorded(game):
                return False
            if game.turn is None:
                return bool(game.closed) and not live
            askers = [game.seats[seat].user_id for seat in game.awaited]
            return [awaited(table) for table in live] == [list(filter(None, askers))]

        try:
            await eventually(lambda: in_order() and not self._behind())
        except TimeoutError:
            pytest.fail(f"The channel did not settle: {self.channel.messages}")

    def _behind(self) -> bool:
        """Whether the bot still means to post, and so could yet spoil the channel."""
        game = self.record
        with snapshot(self.bot.database) as connection:
            untold = is_untold(connection, game)
        return untold or self.record is not game
