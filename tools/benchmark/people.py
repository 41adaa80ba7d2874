"""A model of how people play: how long they think, when they look away, and what they tap."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from random import Random

from simcord import MemberActor

from bot.games.gofish.play import go_fish
from bot.table.steps.plans import MOST_PLANS
from engine import Ask, View
from engine.computer import Level, choose
from storage.model import Table, view_of
from testkit.loopback.people import DELIBERATE
from testkit.referee.custom_ids import Pick, read
from tools.benchmark.figures import InvalidRun
from tools.benchmark.simulation import Life, Room, Simulation

THINKING = (4, 14)
"""The least and the most seconds for an ask, whether it is played, sealed or planned."""


@dataclass(frozen=True)
class Habit:
    comes_back_in: tuple[float, float] | None = None
    """The least and the most seconds after a ping, or ``None`` for someone who never looks away."""
    plans: int = 0
    """How many asks they plan before they leave."""


ATTENTIVE = Habit()
AWAY = Habit(comes_back_in=(5, 25))


@dataclass
class Player:
    """One person at one table. They follow the written advice, from their own view of the deal."""

    simulation: Simulation
    room: Room
    table_id: int
    member: MemberActor
    habit: Habit
    rng: Random
    visits: int = 0
    """How often a ping has brought them back while the deal was on."""
    needless_pings: int = 0
    """Those that came during a visit."""

    @property
    def pings(self) -> int:
        return self.simulation.pings(self.room, self.member)

    def play(self) -> Life:
        """From the deal to its last ask."""
        away = self.habit.comes_back_in
        return self._come_when_called(*away) if away else self._watch()

    async def _watch(self) -> Life:
        while (await self._table()).awaited:
            if await self._is_asked():
                async for wait in self._make_an_ask():
                    yield wait
            else:
                yield None

    async def _come_when_called(self, soonest: float, latest: float) -> Life:
        heard = 0
        while (await self._table()).awaited:
            if self.pings == heard:
                yield None
                continue
            yield self.rng.uniform(soonest, latest)
            heard = self.pings
            if (await self._table()).awaited:
                async for wait in self._visit():
                    yield wait
            self.needless_pings += self.pings - heard
            heard = self.pings

    async def _visit(self) -> Life:
        """They play for as long as their hand asks them to, even if they were about to leave."""
        self.visits += 1
        await self.room.tap(self.member, "My hand")
        to_plan = self.habit.plans
        while True:
            if await self._is_asked():
                to_plan = self.habit.plans
            elif to_plan and (await self._choices()).legal_asks():
                to_plan -= 1
            else:
                return
            async for wait in self._make_an_ask():
                yield wait

    async def _make_an_ask(self) -> Life:
        """Their hand decides whether it is played or planned, as the turn may come meanwhile."""
        yield self.rng.uniform(*THINKING) - DELIBERATE
        choices = await self._choices()
        if not choices.legal_asks():
            return
        ask = choose(Level.REGULAR, choices, self.rng)
        custom_id, is_last = self._next_button(ask)
        if not is_last:
            await self._tap(custom_id)
        yield DELIBERATE
        # Another move may have come between the two taps, and spoilt the ask or the first tap.
        for _ in range(2):
            if ask in (await self._choices()).legal_asks():
                custom_id, is_last = self._next_button(ask)
                await self._tap(custom_id)
                if is_last:
                    return

    def _next_button(self, ask: Ask) -> tuple[str, bool]:
        """The button on their hand that comes nearest to the ask, and whether it completes it."""
        buttons = self.room.shown(self.room.hand(self.member)).buttons
        missing = {
            button.custom_id: (pick.target, pick.rank).count(None)
            for button in buttons
            if button.custom_id and not button.disabled
            if isinstance(pick := read(button.custom_id), Pick)
            if pick.target in (None, ask.target) and pick.rank in (None, ask.rank)
        }
        if not missing:
            raise InvalidRun(f"a hand has no button for {ask}")
        nearest = min(missing, key=missing.__getitem__)
        return nearest, not missing[nearest]

    async def _tap(self, custom_id: str) -> None:
        await self.room.click(self.member, self.room.hand(self.member), custom_id)

    async def _table(self) -> Table[View]:
        table = go_fish(await self.simulation.bot.tables.get(self.table_id))
        return view_of(table, table.seat_of(self.member.id))

    async def _is_asked(self) -> bool:
        table = await self._table()
        seat = table.seat_of(self.member.id)
        return seat in table.waiting_for and not table.deals[-1].plans_of(seat)

    async def _choices(self) -> View:
        played = (await self._table()).deals[-1]
        view = played.deal.as_if_due()
        planned = tuple(plan.action for plan in played.plans_of(view.seat))
        return _Planning(**{f.name: getattr(view, f.name) for f in fields(view)}, planned=planned)


async def deal(
    simulation: Simulation, names: Sequence[str], habit: Habit, seed: int, **options: object
) -> list[Player]:
    """Deal to new people in a new channel. ``options`` are those of ``/gofish start``."""
    room, members = simulation.room(), [await simulation.member(name) for name in names]
    simulation.shuffler.seed(room.channel.id)  # The table's id is drawn from it, and must be new.
    await room.open(members[0], *members[1:], **options)
    table = await simulation.bot.tables.in_channel(room.channel.id)
    assert table is not None
    simulation.shuffler.seed(seed)
    await room.tap(members[0], "Deal")
    players = [
        Player(simulation, room, table.id, member, habit, Random(f"{seed} {seat}"))
        for seat, member in enumerate(members)
    ]
    for player in players:
        simulation.start(player.play())
    return players


@dataclass(frozen=True, slots=True)
class _Planning(View):
    """A view that offers only what may yet be planned, so that the advice gives its next best."""

    planned: tuple[object, ...] = ()

    def legal_asks(self) -> tuple[Ask, ...]:
        if len(self.planned) >= MOST_PLANS:
            return ()
        return tuple(ask for ask in View.legal_asks(self) if ask not in self.planned)
