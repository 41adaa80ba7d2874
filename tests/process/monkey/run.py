"""The run itself: the monkeys take their steps, and then all that is open is played to its end."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from testkit.loopback import BotProcess, ForkedBot, Loopback
from testkit.referee.audit import Evidence, gather
from testkit.referee.diary import Diary
from tests.process.monkey.controls import Seen
from tests.process.monkey.monkey import Monkey
from tests.process.monkey.nights import Calendar, Lull
from tests.process.monkey.record import Record
from tests.process.monkey.sender import Sender, Sent
from tests.process.monkey.spoiler import Spoiler
from tests.process.monkey.world import Area, populate
from tests.process.party import BRISK
from tests.release.releases import RELEASES, Release

PATIENCE = 30
"""Seconds for an answer, and without an ask before the tables count as stalled. A busy machine is
not the bot's fault."""
STRETCH = 200
"""Steps, after which the bot is restarted and each scheduled night comes to its next step."""
OVERSLEEP = 0.2
"""The chance that the bot is then back too late for a night."""


@dataclass(frozen=True)
class Outcome:
    evidence: Evidence
    sent: list[Sent]
    erased: dict[int, int | None]
    seated: set[tuple[int, int, int]]
    """These three are as on ``Sender``."""
    friends: Mapping[int, int]
    """As on ``Record``."""
    inherited: frozenset[int] = frozenset()
    """The tables and tournaments that the release had closed."""
    left_open: frozenset[int] = frozenset()
    """The tables and tournaments that were open when the mischief stopped."""
    lulls: Sequence[Lull] = ()


@dataclass(frozen=True)
class Stage:
    bot: BotProcess
    areas: list[Area]
    record: Record
    sender: Sender

    async def stop(self) -> Outcome:
        bot = self.bot
        status = await bot.terminate()
        assert status == 0, f"the bot's exit status was {status}"
        evidence = gather(bot.discord, Diary(), bot.output, bot.database)
        sender = self.sender
        return Outcome(evidence, sender.sent, sender.erased, sender.seated, self.record.friends)


@asynccontextmanager
async def staged(folder: Path, rng: Random, release: Release) -> AsyncIterator[Stage]:
    """The bot, started on the database that the release left."""
    async with Loopback(keep_uploads=False) as discord:
        discord.deadline = discord.patience = PATIENCE
        areas = populate(discord, rng, release)
        bot = ForkedBot(discord, folder, arguments=("run", "--verbose"), env=BRISK)
        shutil.copy(release.database, bot.database)
        async with bot:
            with closing(Record(bot.database)) as record:
                yield Stage(bot, areas, record, Sender(discord, record))


def release_for(seed: int) -> Release:
    """Seed 1 has the newest."""
    return RELEASES[-seed % len(RELEASES)]


async def run(
    seed: int, steps: int, folder: Path, progress: Callable[[], object] = lambda: None
) -> Outcome:
    rng = Random(seed)
    async with staged(folder, rng, release_for(seed)) as stage:
        record, inherited = stage.record, stage.record.ids(closed=True)
        shared = record, Seen(stage.bot.discord), stage.sender
        monkeys = [Monkey(area, Random(rng.random()), *shared) for area in stage.areas]
        spoiler = Spoiler(stage.areas, Random(rng.random()), record, stage.sender)
        calendar = Calendar(stage.bot, record, Random(rng.random()))

        async def take_steps(monkey: Monkey, to_go: Iterator[int]) -> None:
            for _ in to_go:
                await monkey.step()
                await spoiler.step()
                progress()

        for first in range(0, steps, STRETCH):
            if first:
                await asyncio.gather(*(monkey.fill_nights() for monkey in monkeys))
                await calendar.turn(OVERSLEEP)
            to_go = iter(range(first, min(first + STRETCH, steps)))
            await asyncio.gather(*(take_steps(monkey, to_go) for monkey in monkeys))

        await calendar.settle()
        left_open = record.ids(closed=False)
        for person in (person for area in stage.areas for person in area.people):
            person.add_app()  # A practice game that was begun by a button is resumed by a command.
        if await _play_out(monkeys, calendar, record):
            await asyncio.gather(*(monkey.encore() for monkey in monkeys))
            await _play_out(monkeys, calendar, record)
        outcome = await stage.stop()
        return replace(outcome, inherited=inherited, left_open=left_open, lulls=calendar.lulls)


async def _play_out(monkeys: Sequence[Monkey], calendar: Calendar, record: Record) -> bool:
    """Play all that is open, with each night at its time. ``False`` if something stalled."""
    lull = calendar.begin_a_lull()
    while all(await asyncio.gather(*(monkey.finish() for monkey in monkeys))):
        await calendar.settle()
        nights = [each.schedule for each in record.tournaments().values() if each.upcoming]
        if not nights:
            return await calendar.end(lull)
        # Next week's lobby may have opened since the monkeys looked, and is theirs to end.
        if not any(each.repeated for each in nights) and not await calendar.turn():
            break
    return False
