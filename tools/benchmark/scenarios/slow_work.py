"""Whether slow work for one person keeps the bot from answering everyone else."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from pathlib import Path

from tools.benchmark import slow_actions
from tools.benchmark.bench import Bench
from tools.benchmark.club import Club
from tools.benchmark.database import engine_for
from tools.benchmark.figures import Figure, InvalidRun
from tools.benchmark.games import course_of_a_deal
from tools.benchmark.history import add_copies, add_history
from tools.benchmark.process import Process
from tools.benchmark.seeding import create_clubs, just_changed, played_by, store_tables
from tools.benchmark.ticker import Hold

LONGEST_HOLD = 20
"""The target for the longest hold of the event loop, in milliseconds."""
BOARD_TABLES = 100
SETTLING = 0.2
AT_REST = 2


class TickingProcess(Process):
    # The ticker runs all the time, so an idle bot uses more CPU than usual.
    idle_share = 0.25

    async def stop_for_holds(self) -> list[Hold]:
        await self.terminate()
        holds = [Hold(*noted) for noted in json.loads(self._file.read_text())]
        if not holds:
            raise InvalidRun("the ticker did not run: even starting up holds the loop")
        return holds

    @property
    def _file(self) -> Path:
        return self.folder / "holds.json"

    def _launcher(self) -> Sequence[str | Path]:
        return ["-m", "tools.benchmark.ticker", self._file]


async def stalls(bench: Bench) -> list[Figure]:
    """The longest that the event loop is held, by each kind of slow work from its first use on."""
    async with bench.process(TickingProcess) as bot:
        table, veterans = await _seed(bench, bot)
        work: Sequence[tuple[str, Callable[[Club], Awaitable[None]], Club]] = (
            ("Hand pictures", slow_actions.see_hands, table),
            ("Asks, with their table pictures", slow_actions.play_on, table),
            ("A result, with its picture", slow_actions.finish, table),
            ("A review, with its chart", slow_actions.review, table),
            ("The leaderboard", slow_actions.see_leaderboard, table),
            ("Stats", slow_actions.see_stats, veterans),
            (f"A download of {bench.size.past_deals:,} deals", slow_actions.download, veterans),
            ("The daily puzzle", slow_actions.see_puzzle, table),
            ("The coach", slow_actions.follow_the_coach, table),
            ("Five Experts at Authors", slow_actions.face_experts, table),
            ("A first screen in each language", slow_actions.read_other_languages, table),
        )
        # Nothing is warmed up, since a first use may be what loads the art or a language.
        await bot.start()
        await bot.until_ready()
        spans = {}
        async with bench.profiling(bot):
            for name, errand, club in work:
                bench.stage(name)
                began = time.monotonic()
                await errand(club)
                await bot.until_idle(SETTLING)
                spans[name] = began, time.monotonic()
        rested = time.monotonic()
        await asyncio.sleep(AT_REST)
        holds = await bot.stop_for_holds()
    noise = max((h.seconds for h in _during(holds, rested, rested + AT_REST - 0.1)), default=0)
    return [
        *(figure for name, span in spans.items() for figure in _worst(name, _during(holds, *span))),
        Figure("at rest (the machine's noise)", 1000 * noise, "ms"),
    ]


async def _seed(bench: Bench, bot: Process) -> tuple[Club, Club]:
    """A table in play in a server with a past, and three people who have played a great deal."""
    (table,) = await store_tables(bench, bot, [just_changed(course_of_a_deal(1)[1])])
    (veterans,) = create_clubs(bot, 1)
    bench.stage("storing the past")
    with engine_for(bot.database).begin() as connection:
        add_history(connection, table.channel.guild.id, BOARD_TABLES, bench.size.stored_results)
        add_copies(connection, played_by(veterans, course_of_a_deal(0)[-1]), bench.size.past_deals)
    return table, veterans


def _during(holds: Sequence[Hold], began: float, ended: float) -> list[Hold]:
    return [hold for hold in holds if began < hold.began + hold.seconds and hold.began < ended]


def _worst(name: str, holds: Sequence[Hold]) -> Iterator[Figure]:
    longest = max((hold.seconds for hold in holds), default=0)
    busiest = max((min(hold.cpu, hold.seconds) for hold in holds), default=0)
    yield Figure(name, 1000 * longest, "ms", at_most=LONGEST_HOLD)
    yield Figure("the most CPU in one hold", 1000 * busiest, "ms")
