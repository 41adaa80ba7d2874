"""Thousands of open tables."""

import time
from collections import deque
from dataclasses import dataclass
from functools import partial

from storage.model import Calls
from testkit.loopback import Callback, Interaction
from tools.benchmark.bench import Bench
from tools.benchmark.club import Club
from tools.benchmark.figures import MEGABYTE, Figure, percentile
from tools.benchmark.process import Process
from tools.benchmark.release import BASELINE
from tools.benchmark.replay import floor_in_place_of
from tools.benchmark.seeding import start_with_tables
from tools.benchmark.server import Trace
from tools.benchmark.traffic import (
    AT_ONCE,
    BETWEEN_TAPS,
    at_rate,
    choose_ahead,
    count_asks,
    each,
    flat_out,
)

GAIN = 1.5
"""The target for the saturating rate, over the release's."""
TURNS = 4
"""The bots are saturated by turns, so that a change in the machine's speed falls on both."""
BUSIEST_PLAYERS = 90
"""If the players use more than this percent of a core, the rate found may be their limit and not
the bot's."""
SETTLING = 0.5


@dataclass
class Crowd:
    """A bot with its tables, and the sums of the times for which it has been saturated."""

    bot: Process
    clubs: deque[Club]
    """Those that have rested longest come first."""
    warm_up: Trace
    asks: int = 0
    requests: int = 0
    seconds: float = 0
    catching_up: float = 0
    """Seconds from the end of the load until the last request that it led to."""
    cpu: float = 0
    players_cpu: float = 0
    """It includes the loopback Discord's."""

    @property
    def rate(self) -> float:
        return self.asks / self.seconds

    async def saturate(self, seconds: float) -> None:
        bot, discord = self.bot, self.bot.discord
        choose_ahead(self.clubs)
        asks, served = count_asks(self.clubs), discord.served
        cpu, players_cpu, began = bot.cpu, time.process_time(), time.monotonic()
        await flat_out(self.clubs, seconds)
        ended = time.monotonic()
        self.seconds += ended - began
        self.cpu += bot.cpu - cpu
        self.players_cpu += time.process_time() - players_cpu
        await bot.until_idle(SETTLING)
        self.catching_up += max(0, discord.served_at - ended)
        self.asks += count_asks(self.clubs) - asks
        self.requests += discord.served - served

    def figures(self, name: str) -> list[Figure]:
        players_share = 100 * self.players_cpu / self.seconds
        return [
            Figure(f"{name}: asks a second at saturation", self.rate),
            Figure("  with the time to catch up", self.asks / (self.seconds + self.catching_up)),
            Figure("  requests an ask", self.requests / self.asks),
            Figure("  its share of a core", 100 * self.cpu / self.seconds, "%"),
            Figure(f"{name}: the load's share of a core", players_share, "%", BUSIEST_PLAYERS),
        ]


async def crowd(bench: Bench) -> list[Figure]:
    """The rate that saturates the bot, its answers at the release's highest rate, and its memory.

    Without the release, it is offered the rate that would just meet the target.
    """
    async with bench.bot() as bot:
        async with bench.release() as release:
            new = await _gather(bench, bot)
            old = await _gather(bench, release) if release else None
            at_rest = bot.memory
            step = bench.stage("finding the highest rates", TURNS)
            for _ in range(TURNS):
                async with bench.profiling(bot):
                    await new.saturate(bench.size.saturating_seconds)
                if old:
                    await old.saturate(bench.size.saturating_seconds)
                step()
            compared = _against_the_release(new, old) if old else []
        trace, under_load = await _offer(bench, new, old.rate if old else new.rate / GAIN)
        peak = bot.peak_memory
        bench.stage("the floor")
        async with floor_in_place_of(bot, new.warm_up, trace) as floor:
            least = (await floor.on_time(trace)).answer_times
    return [
        *compared,
        *new.figures("This version"),
        *under_load,
        Figure("the floor's p99 answer", _ms(least, 99), "ms"),
        Figure("the floor's median", _ms(least, 50), "ms"),
        Figure("Peak memory", peak / MEGABYTE, "MB", at_most=200),
        Figure("before the load", at_rest / MEGABYTE, "MB"),
        Figure("open tables", len(new.clubs)),
    ]


async def _gather(bench: Bench, bot: Process) -> Crowd:
    """Start the bot on its tables, and warm it up.

    Each table rests for longer than people would, so its players have turned their calls off.
    """
    tables = bench.size.crowd_tables
    clubs = await start_with_tables(bench, bot, tables, Club.tap_for_hands, Calls.NEVER)
    # A seeded table's message has no picture yet, so its first ask is not an ordinary one.
    bench.stage("a first ask at each table")
    await each(clubs[:-AT_ONCE], Club.ask_and_pass_on)
    await bot.until_idle(SETTLING)
    with bot.discord.tracing() as warm_up:
        await each(clubs[-AT_ONCE:], Club.ask_and_pass_on)
        await bot.until_idle(SETTLING)
    return Crowd(bot, deque(clubs), warm_up)


def _against_the_release(new: Crowd, old: Crowd) -> list[Figure]:
    return [
        Figure(f"Saturating rate, over {BASELINE}'s", new.rate / old.rate, "×", at_least=GAIN),
        *old.figures(BASELINE),
        Figure("  its peak memory", old.bot.peak_memory / MEGABYTE, "MB"),
    ]


async def _offer(bench: Bench, to: Crowd, rate: float) -> tuple[Trace, list[Figure]]:
    bot, clubs, seconds = to.bot, to.clubs, bench.size.crowd_seconds
    choose_ahead(clubs)
    earlier = [(club, len(club.asks), len(club.hand_lags)) for club in clubs]
    ask = partial(Club.ask_and_pass_on, between_taps=BETWEEN_TAPS)
    with bot.discord.tracing() as trace:
        cpu, players_cpu, began = bot.cpu, time.process_time(), time.monotonic()
        due = await at_rate(bench, clubs, rate, seconds, ask)
        percent = 100 / (time.monotonic() - began)
        share, players_share = bot.cpu - cpu, time.process_time() - players_cpu
        await bot.until_idle(SETTLING)
    tables = [lag for club, asks, _ in earlier for lag in club.lags[asks:]]
    hands = [lag for club, _, turns in earlier for lag in club.hand_lags[turns:]]
    waits = trace.answer_times
    return trace, [
        Figure(f"p99 answer at {rate:.0f} asks a second", _ms(waits, 99), "ms", at_most=300),
        Figure("the median", _ms(waits, 50), "ms"),
        *punctuality(trace, most_deferred=0),
        Figure("p99 from answer to the next player's hand", _ms(hands, 99), "ms"),
        Figure("p99 from answer to the table", _ms(tables, 99), "ms"),
        Figure("asks that fell due", due),
        Figure("asks made", len(tables)),
        Figure("requests an ask", trace.requests.total() / len(tables)),
        Figure("the bot's share of a core", percent * share, "%"),
        Figure("the load's share of a core", percent * players_share, "%"),
    ]


def punctuality(trace: Trace, most_deferred: int | None = None) -> list[Figure]:
    callbacks = [tap.interaction.callback for tap in trace.taps]
    deferred = sum(_was_deferred(tap.interaction) for tap in trace.taps)
    return [
        Figure("Taps not answered in 3 s", callbacks.count(None), at_most=0),
        Figure("Taps answered first by a deferral", deferred, at_most=most_deferred),
        Figure("taps", len(callbacks)),
    ]


def _was_deferred(interaction: Interaction) -> bool:
    """Whether the bot deferred it for being slow. A tap on the table does not count, since it is
    always acknowledged first."""
    on_the_table = interaction.clicked is not None and interaction.clicked.audience is None
    return not on_the_table and interaction.callback in (Callback.THINKING, Callback.ACKNOWLEDGE)


def _ms(waits: list[float], rank: float) -> float:
    return 1000 * percentile(waits, rank)
