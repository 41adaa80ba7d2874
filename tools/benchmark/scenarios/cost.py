"""What an ask costs, over whole deals with their lobbies and results."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

from engine import Preset
from tools.benchmark.bench import Bench
from tools.benchmark.club import FOUR_NAMES, Club
from tools.benchmark.figures import Figure
from tools.benchmark.process import Process
from tools.benchmark.release import BASELINE
from tools.benchmark.replay import floor_in_place_of
from tools.benchmark.seeding import create_clubs
from tools.benchmark.server import Trace
from tools.benchmark.traffic import count_asks

SETTLING = 0.5
"""Seconds of rest that show that a bot has done all that it put off, such as saving its edits."""


@dataclass
class Entrant:
    """One bot and one way to play, with what its latest deals took."""

    name: str
    bot: Process
    preset: Preset = Preset.STANDARD
    clubs: Sequence[Club] = ()
    trace: Trace = field(default_factory=Trace)
    spent: float = 0

    def per_ask(self, total: float) -> float:
        return total / count_asks(self.clubs)

    @property
    def cost(self) -> float:
        return self.per_ask(self.spent)

    def figures(self) -> list[Figure]:
        unchanged = sum(club.left_unchanged for club in self.clubs)
        return [
            Figure(f"{self.name}: CPU an ask", 1000 * self.cost, "ms"),
            Figure("  taps an ask", self.per_ask(len(self.trace.taps))),
            Figure("  requests an ask", self.per_ask(self.trace.requests.total())),
            Figure("  uploads an ask", self.per_ask(self.trace.uploads)),
            Figure("  asks", count_asks(self.clubs)),
            Figure("  those that left a screen as it was", unchanged),
        ]


async def cpu(bench: Bench) -> list[Figure]:
    """CPU time and uploads for an ask at a table of four, against the release's and the floor's."""
    async with bench.bot() as bot, bench.bot() as second, bench.release() as release:
        in_turn = Entrant("In turn", bot)
        at_once = Entrant("All at once", second, Preset.ALL_AT_ONCE)
        old = Entrant(BASELINE, release) if release else None
        entrants = [in_turn, at_once, *([old] if old else [])]
        bench.stage("starting the bots")
        tables = [create_clubs(each.bot, 1 + bench.size.deals, FOUR_NAMES) for each in entrants]
        for entrant in entrants:
            await entrant.bot.start()
        await _play_by_turns(bench, "warming up", entrants, [clubs[:1] for clubs in tables])
        warm_up = in_turn.trace
        async with bench.profiling(bot):
            await _play_by_turns(bench, "playing deals", entrants, [clubs[1:] for clubs in tables])
        figures = [
            *(_ratios(in_turn, at_once, old) if old else ()),
            Figure("Uploads an ask", in_turn.per_ask(in_turn.trace.uploads), at_most=1.5),
            *(figure for entrant in entrants for figure in entrant.figures()),
        ]
        bench.stage("the floor")
        async with floor_in_place_of(bot, warm_up, in_turn.trace) as floor:
            before = floor.cpu
            await floor.flat_out(in_turn.trace)
            least = floor.cpu - before
    return [
        *figures,
        Figure("The floor: CPU an ask", 1000 * in_turn.per_ask(least), "ms"),
        Figure("  in turn, over the floor's", in_turn.spent / least, "×"),
    ]


def _ratios(in_turn: Entrant, at_once: Entrant, old: Entrant) -> list[Figure]:
    return [
        Figure(f"CPU an ask in turn, over {BASELINE}'s", in_turn.cost / old.cost, "×", 0.75),
        Figure(f"All at once, over {BASELINE}'s in turn", at_once.cost / old.cost, "×", 0.5),
    ]


async def _play_by_turns(
    bench: Bench, doing: str, entrants: Sequence[Entrant], tables: Sequence[Sequence[Club]]
) -> None:
    """The bots play a deal each in turn, so that a change in the machine's speed falls on all.

    Only one table plays at a time, since a bot that is behind does less for each ask.
    """
    step = bench.stage(doing, sum(map(len, tables)))
    for entrant in entrants:
        await entrant.bot.until_ready()
    before = [entrant.bot.cpu for entrant in entrants]
    with ExitStack() as traces:
        for entrant, clubs in zip(entrants, tables, strict=True):
            entrant.clubs = clubs
            entrant.trace = traces.enter_context(entrant.bot.discord.tracing())
        for number in range(len(tables[0])):
            for entrant in entrants:
                club = entrant.clubs[number]
                await club.new_deal(entrant.preset)
                while club.playing:
                    await club.ask_and_look_round()
                step()
        for entrant, began in zip(entrants, before, strict=True):
            await entrant.bot.until_idle(SETTLING)
            entrant.spent = entrant.bot.cpu - began
