"""The daily puzzle. The tries are stored, and the asks of the current one travel in its buttons."""

from asyncio import to_thread
from datetime import date
from functools import lru_cache

from sqlalchemy import Connection

from bot.features.learning.controls import PuzzlePage, PuzzlePick
from bot.features.learning.puzzle import screens
from bot.runtime.clock import time_of
from bot.table.context import Context
from bot.transport.sharing import share
from bot.ui import SHARE
from bot.wording import Voice
from engine import Ask
from engine.puzzle import Puzzle, RightSoFar, Solved, Wrong, daily, judge
from storage import daily_posts, puzzles
from storage.model import Attempt, Options, Progress
from storage.model.streak import ONE_DAY, day_at, start_of, streak_on

_daily = lru_cache(2)(daily)


async def show(context: Context, news: str | None = None) -> None:
    """Today's puzzle from the start of a try, or its answer once it is over."""
    puzzle, attempt = await _load(context, _today(context))
    if attempt.solved:
        now = context.tables.moment().now
        await context.database.write(puzzles.record_return, context.person.id, attempt.day, now)
    await _show(context, puzzle, attempt, news)


async def pick(context: Context, state: PuzzlePick) -> None:
    """A page that was opened before midnight can be finished all through the next day."""
    if state.day not in (_today(context), _today(context) - ONE_DAY):
        await show(context, context.words("puzzle-outdated"))
        return
    puzzle, attempt = await _load(context, state.day)
    if attempt.over or attempt.misses != state.misses:
        await _show(context, puzzle, attempt)
        return

    wanted = [(state.first_target, state.first_rank), (state.target, state.rank)]
    asks = [Ask(puzzle.position.seat, t, rank) for t, rank in wanted if t is not None and rank]
    match verdict := judge(puzzle, asks):
        case RightSoFar():
            if state.target is not None and state.rank:
                state = PuzzlePick(
                    state.day, state.misses, first_target=state.target, first_rank=state.rank
                )
            await _ask_for_more(context, puzzle, verdict, state)
        case Solved() | Wrong():
            attempt = await _record_try(context, attempt, solved=isinstance(verdict, Solved))
            spare = isinstance(verdict, Wrong) and verdict.spare_catch
            news = context.words("puzzle-wrong.spare" if spare else "puzzle-wrong")
            await _show(context, puzzle, attempt, news)


async def show_or_share(context: Context, control: PuzzlePage) -> None:
    if control.tag != SHARE:
        await show(context)
        return
    day = min(control.day or _today(context), _today(context))
    attempt = await context.database.read(puzzles.attempt, context.person.id, day)
    if not attempt.over:
        await show(context)
        return
    voice = Voice(await context.channel_words(), Options())
    progress = await _progress(context, attempt)
    await share(context, screens.shared_result(voice, day, progress), personal=True)


async def _show(
    context: Context, puzzle: Puzzle, attempt: Attempt, news: str | None = None
) -> None:
    day = attempt.day
    if not attempt.over:
        start = RightSoFar((), puzzle.position.view())
        await _ask_for_more(context, puzzle, start, PuzzlePick(day, attempt.misses), news)
        return
    next_at = start_of(day + ONE_DAY) if day == _today(context) else None
    about = (_voice(context), puzzle, day, await _progress(context, attempt), next_at)
    may_share = context.location.community_id is not None
    await context.reply.update(screens.answer(*about, may_share=may_share))


async def _record_try(context: Context, before: Attempt, *, solved: bool) -> Attempt:
    person, day, now = context.person, before.day, context.tables.moment().now
    page, location = context.interaction.message, context.location
    # A page that is older than its puzzle was opened for an earlier one.
    opened_at = time_of(page.id) if page and time_of(page.id) >= start_of(day) else now

    def record(connection: Connection) -> Attempt:
        made = Attempt(day, before.misses, solved, opened_at, now)
        counted = puzzles.record_try(connection, person.id, made)
        if counted and location.server_id and location.has_bot:
            daily_posts.record_player(connection, location.server_id, person, day, day_at(now))
        return puzzles.attempt(connection, person.id, day)

    return await context.database.write(record)


async def _progress(context: Context, attempt: Attempt) -> Progress:
    attempts = await context.database.read(puzzles.attempts, context.person.id)
    streak = await to_thread(streak_on, attempts, attempt.day)  # It may try every time zone.
    return Progress(attempt.misses, attempt.solved, streak)


async def _ask_for_more(
    context: Context, puzzle: Puzzle, so_far: RightSoFar, state: PuzzlePick, news: str | None = None
) -> None:
    voice = _voice(context)
    if so_far.caught and state.first_target is not None:
        news = screens.catch_line(voice, puzzle, state.first_target, voice.cards(so_far.caught))
    await context.reply.update(screens.question(voice, puzzle, so_far.view, state, news))


async def _load(context: Context, day: date) -> tuple[Puzzle, Attempt]:
    puzzle = await to_thread(_daily, day)  # The search is too slow for the event loop.
    return puzzle, await context.database.read(puzzles.attempt, context.person.id, day)


def _today(context: Context) -> date:
    return day_at(context.tables.moment().now)


def _voice(context: Context) -> Voice:
    return Voice(context.words, Options())
