"""How long a deal keeps people waiting, and how often it fetches them. Time is simulated."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from tools.benchmark import people
from tools.benchmark.bench import Bench
from tools.benchmark.club import FOUR_NAMES
from tools.benchmark.figures import Figure, InvalidRun
from tools.benchmark.people import ATTENTIVE, AWAY, Habit
from tools.benchmark.simulation import Simulation, simulation

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
MINUTES, VISITS, PINGS, NEEDLESS = "minutes", "visits", "pings each", "pings each during a visit"
MOST_DEALS = 10

BUSY = Habit(comes_back_in=(HOUR, 2 * HOUR))
AT_ONCE, SLOW = {"preset": "all_at_once"}, {"turn_time": DAY}


@dataclass(frozen=True)
class Row:
    name: str
    habit: Habit
    targets: Mapping[str, float]
    """For each measure that has one, the most that its mean should be."""
    options: Mapping[str, object] = field(default_factory=dict)
    """Those of ``/gofish start``."""
    players: int = 4


ROWS = (
    Row("All at once, attentive", ATTENTIVE, {MINUTES: 5, PINGS: 0}, AT_ONCE),
    Row("In turn, attentive", ATTENTIVE, {}),
    Row("All at once, away", AWAY, {}, AT_ONCE),
    Row("In turn, away", AWAY, {MINUTES: 20}),
    Row("In turn, away, planning", replace(AWAY, plans=3), {MINUTES: 12, PINGS: 5}),
    Row("Two friends", BUSY, {}, SLOW, players=2),
    Row("Two friends, planning", replace(BUSY, plans=3), {VISITS: 16}, SLOW, players=2),
)


async def waiting(bench: Bench) -> list[Figure]:
    """Minutes, pings and visits in a deal, for people who watch, who look away and who plan.

    Each figure is a mean over the deals. Every row is played from the same seeds.
    """
    figures: list[Figure] = []
    seeds = range(min(bench.size.deals, MOST_DEALS))
    async with simulation(bench.folder) as simulated:
        for row in ROWS:
            step, deals = bench.stage(row.name, len(seeds)), []
            for seed in seeds:
                deals.append(await _play(simulated, row, seed))
                step()
            figures += _figures(row, deals)
    return [*figures, Figure("Deals in each row", len(seeds))]


def _figures(row: Row, deals: Sequence[Mapping[str, float]]) -> Iterator[Figure]:
    watching = row.habit == ATTENTIVE
    for measure in (MINUTES, PINGS) if watching else (MINUTES, VISITS, PINGS, NEEDLESS):
        values = [deal[measure] for deal in deals]
        yield Figure(f"{row.name}: {measure}", fmean(values), at_most=row.targets.get(measure))
        yield Figure("  least in any deal", min(values))
        yield Figure("  most in any deal", max(values))


async def _play(simulated: Simulation, row: Row, seed: int) -> dict[str, float]:
    players = await people.deal(
        simulated, FOUR_NAMES[: row.players], row.habit, seed, **row.options
    )
    dealt_at = simulated.env.now().timestamp()
    await simulated.run()
    table = await simulated.bot.tables.get(players[0].table_id)
    if not table.deals[-1].score or any(move.by_computer for move in table.deals[-1].moves):
        raise InvalidRun(f"people did not make every ask of deal {seed} in “{row.name}”")
    return {
        MINUTES: (table.updated_at - dealt_at) / MINUTE,
        PINGS: fmean(player.pings for player in players),
        NEEDLESS: fmean(player.needless_pings for player in players),
        VISITS: sum(player.visits for player in players),
    }
