"""The ways in which clubs are set playing."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import TypeVar

from engine import Preset
from tools.benchmark.bench import Bench
from tools.benchmark.club import Club, Unanswered

T = TypeVar("T")

AT_ONCE = 16
BETWEEN_TAPS = 0.5


async def each(
    items: Iterable[T], work: Callable[[T], Awaitable[object]], at_once: int = AT_ONCE
) -> None:
    """A closed loop: a few at a time, with the next begun as soon as one is done."""
    waiting = iter(items)

    async def worker() -> None:
        for item in waiting:
            await work(item)

    async with asyncio.TaskGroup() as group:
        for _ in range(at_once):
            group.create_task(worker())


def count_asks(clubs: Iterable[Club]) -> int:
    return sum(len(club.asks) for club in clubs)


def choose_ahead(clubs: Iterable[Club]) -> None:
    """Spare Discord, which shares this process, the players' thinking while it is being timed."""
    for club in clubs:
        if club.playing:
            club.choose()


async def play_deal(club: Club, preset: Preset = Preset.STANDARD) -> None:
    """From lobby to result, or to the end of the deal that is on."""
    if not club.playing:
        await club.new_deal(preset)
    while club.playing:
        await club.ask_and_read()


async def play_deal_when_called(club: Club, *, late: bool) -> None:
    await club.new_deal()
    called = None
    while club.playing:
        if club.asker is not called:
            called = club.asker
            await club.answer_call(late=late)
        await club.ask_and_read()


async def flat_out(resting: deque[Club], seconds: float) -> None:
    """Ask as fast as the bot can show each table and its next player's hand, table after table.

    The clubs are left in the order in which they have rested.
    """
    end = time.monotonic() + seconds

    async def ask(club: Club) -> None:
        await club.ask_and_pass_on()
        resting.append(club)

    def longest_rested() -> Iterator[Club]:
        while resting and time.monotonic() < end:
            yield resting.popleft()

    await each(longest_rested(), ask)


async def ask_or_deal(club: Club) -> None:
    await (club.ask(BETWEEN_TAPS) if club.playing else club.new_deal())


async def at_rate(
    bench: Bench,
    clubs: Sequence[Club],
    rate: float,
    seconds: float,
    act: Callable[[Club], Awaitable[None]] = ask_or_deal,
) -> int:
    """An open loop: asks fall due at random, whether or not the bot keeps up.

    Each goes to the table that has rested longest. One whose deal is over uses it to deal again,
    and one that is left unanswered plays no more.
    Gives the number that fell due, which includes any that found every table busy.
    """
    rng, resting, began = Random(0), deque(clubs), time.monotonic()
    times = sorted(rng.uniform(0, seconds) for _ in range(round(rate * seconds)))
    step = bench.stage(f"{rate:.0f} asks a second", len(times))

    async def ask(club: Club) -> None:
        with suppress(Unanswered):
            await act(club)
            resting.append(club)

    async with asyncio.TaskGroup() as group:
        for due in times:
            await asyncio.sleep(began + due - time.monotonic())
            if resting:
                group.create_task(ask(resting.popleft()))
            step()
    return len(times)
