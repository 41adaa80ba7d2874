"""The run itself: clubs play while Discord misbehaves and the bots are killed."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from sqlalchemy import URL, Connection

from storage.db.database import Database
from storage.db.engines import Use, transaction
from storage.db.urls import sqlite_url
from storage.shard import Shard
from testkit.database import file_damage
from testkit.loopback import Loopback, Route, faults
from testkit.postgres import PostgresServer
from testkit.referee.audit import Evidence, gather_from
from testkit.referee.backlog import untold_tables
from testkit.referee.diary import Diary
from tests.process.chaos.club import AGENDAS, Club
from tests.process.chaos.company import Company
from tests.process.chaos.group_club import GroupClub
from tests.process.chaos.night_club import NightClub
from tests.process.chaos.supervised import SupervisedBot
from tests.process.chaos.supervisor import Supervisor
from tests.process.chaos.tournament_club import TournamentClub
from tests.process.chaos.transcript import write_transcripts

FAULT_RATE = 0.03
FAULTS = (*faults.TRANSIENT, faults.server_error(502).after_acting())
FAULTY_ROUTES = (
    *(Route.POST, Route.EDIT, Route.DELETE, Route.HISTORY, Route.START_THREAD),
    *(Route.CALLBACK, Route.FOLLOW_UP, Route.TOKEN_EDIT, Route.TOKEN_DELETE),
)
LONG_LIVES = 0.25
"""The share of lives that last until the moves have caught up with the kills."""
CRASHES = 0.1
"""The share of lives that a crash of the database server ends. The first long one always is."""
TABLES_A_GROUP = 4
"""One table in this many is in a group chat."""
STALL = 90
"""Seconds without a move after which the tables count as stalled."""


@dataclass(frozen=True)
class Plan:
    seed: int
    tables: int
    kills: int
    moves: int
    postgres: bool = False
    """Two processes on a server that is crashed too, in place of one on SQLite."""
    seconds: float = math.inf
    """After this long the faults end, whether or not the kills and moves are reached."""


@dataclass(frozen=True)
class Outcome:
    evidence: Evidence
    kills: int
    seconds: float


Progress = Callable[[int, int], object]
"""It is given the kills and the moves so far."""


async def run_chaos(
    plan: Plan, folder: Path, progress: Progress = lambda kills, moves: None
) -> Outcome:
    """Kill the bots until the plan's kills and moves are both reached, then let every game end."""
    rng, diary, began, file = Random(plan.seed), Diary(), time.monotonic(), folder / "gofish.db"
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        server = await enter(PostgresServer(folder)) if plan.postgres else None
        url, shards = (server.url, 2) if server else (sqlite_url(file), 1)
        discord = await enter(Loopback(seed=plan.seed, keep_uploads=False))
        stack.push(lambda error, *_: error and write_transcripts(discord, folder))
        bots = [SupervisedBot(discord, folder, url, Shard(n, shards)) for n in range(shards)]
        clubs = _clubs(discord, bots, plan.tables, rng, diary)
        for bot in bots:
            await enter(bot)
        supervisor = Supervisor(discord, url, bots, clubs, rng, diary)
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(club.play()) for club in clubs]
            discord.faults.at_rate(FAULT_RATE, FAULTS, *FAULTY_ROUTES)
            await _kill_until_done(plan, supervisor, server, progress)
            await _kill_until_a_night_starts(supervisor)
            discord.faults.clear()
            for club in clubs:
                club.last_game = True

            async def all_told(database: Database, _: int) -> bool:
                return all(club.is_done for club in clubs) and await database.read(is_all_over)

            await _while_moves_go_on(url, all_told)
            for task in playing:
                task.cancel()
        await supervisor.stop()
        seconds, output = time.monotonic() - began, "".join(bot.output for bot in bots)
        damage = await server.damage() if server else file_damage(file)
        async with transaction(url, Use.READING) as connection:
            evidence = await connection.run_sync(gather_from, discord, diary, output, damage)
    return Outcome(evidence, supervisor.kills, seconds)


def _clubs(
    discord: Loopback, bots: list[SupervisedBot], tables: int, rng: Random, diary: Diary
) -> list[Company]:
    """Two servers take turns at the channels. With two bots, each has one, and its tournaments."""
    homes = [(discord.add_guild(shard=(b.shard.id, len(bots))), b) for b in (bots[0], bots[-1])]
    groups, clubs, agendas = tables // TABLES_A_GROUP, list[Company](), iter(AGENDAS)
    for number, (guild, bot) in zip(range(tables - groups), cycle(homes[::-1]), strict=False):
        place = guild.add_channel() if number % 3 else guild.add_channel().add_thread()
        clubs.append(Club(place, bot, Random(rng.random()), diary, next(agendas, None)))
    for _ in range(groups):
        clubs.append(GroupClub(discord.add_group_chat(), bots[0], Random(rng.random()), diary))
    for guild, bot in homes[: len(bots)]:
        for kind in (TournamentClub, NightClub):
            clubs.append(kind(guild.add_channel(), bot, Random(rng.random()), diary))
    return clubs


async def _kill_until_done(
    plan: Plan, supervisor: Supervisor, server: PostgresServer | None, progress: Progress
) -> None:
    moves, ends_at = 0, time.monotonic() + plan.seconds
    while (supervisor.kills < plan.kills or moves < plan.moves) and time.monotonic() < ends_at:
        long_life = supervisor.kills + 1 >= plan.kills or supervisor.rng.random() < LONG_LIVES
        due = plan.moves * min(1, (supervisor.kills + 1) / plan.kills) if long_life else 0

        async def caught_up(_: Database, moves: int, due: float = due) -> bool:
            return moves >= due or time.monotonic() > ends_at

        if (counted := await _while_moves_go_on(supervisor.url, caught_up)) is None:
            return  # The audit says which tables stalled.
        progress(supervisor.kills, moves := counted)
        await supervisor.let_live()
        if server and (
            supervisor.rng.random() < CRASHES or (long_life and not supervisor.diary.outages)
        ):
            await supervisor.crash(server)
            await supervisor.let_live()
        await supervisor.kill_a_bot()


async def _kill_until_a_night_starts(supervisor: Supervisor) -> None:
    """Time passes only while a bot is dead, so a short run may need a few more kills for this."""
    club = next(each for each in supervisor.clubs if isinstance(each, NightClub))
    with suppress(TimeoutError):  # The audit says at which step it stalled.
        while not club.has_started_a_night:
            async with asyncio.timeout(STALL):
                while not (club.waits_for_time or club.has_started_a_night):  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            if club.waits_for_time:
                await supervisor.kill_a_bot(club.bot)


async def _while_moves_go_on(
    url: URL, done: Callable[[Database, int], Awaitable[bool]]
) -> int | None:
    """Wait until ``done``, and give the number of moves. ``None`` if the tables stall first.

    The connection is not kept, since one that outlived a kill would spare SQLite its recovery.
    """
    async with aclosing(Database(url)) as database:
        moves, moved_at = await database.read(_count_moves), time.monotonic()
        while not await done(database, moves):
            await asyncio.sleep(0.5)
            if (now := await database.read(_count_moves)) > moves:
                moves, moved_at = now, time.monotonic()
            elif time.monotonic() - moved_at > STALL:
                return None
    return moves


def is_all_over(connection: Connection) -> bool:
    """The clubs cannot tell: a lobby that is saved may not have reached their screens yet."""
    open_table = connection.exec_driver_sql("SELECT 1 FROM tables WHERE closed IS NULL").first()
    tournament_post = connection.exec_driver_sql("SELECT 1 FROM tournament_posts").first()
    return not (open_table or tournament_post or untold_tables(connection))


def _count_moves(connection: Connection) -> int:
    return connection.exec_driver_sql("SELECT count(*) FROM asks").scalar_one()
