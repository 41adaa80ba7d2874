"""What becomes of a table whose channel cannot be updated."""

from collections.abc import Collection
from functools import partial

import discord

from bot.table.channel import calls
from bot.table.steps import lifecycle, turn_clock
from bot.table.steps.step import Step
from bot.transport import errors
from storage.model import Calls, Closure, Pause, Post, TableView


def after_rejection(
    table: TableView, post: Post, error: discord.HTTPException, *, bot_removed: bool
) -> Step:
    if post.message_id is None and table.in_lobby:
        return partial(lifecycle.close, why=Closure.NEVER_SHOWN)
    if bot_removed or error.code == errors.UNKNOWN_GUILD:
        return partial(lifecycle.close, why=Closure.BOT_REMOVED)
    if error.code == errors.UNKNOWN_CHANNEL:
        return partial(lifecycle.lose_channel, channel_id=table.channel_id)
    if error.code in (errors.THREAD_LOCKED, errors.THREAD_ARCHIVED):
        return partial(lifecycle.pause, why=Pause.THREAD_LOCKED)
    forbidden = isinstance(error, discord.Forbidden)
    return partial(lifecycle.pause, why=Pause.NO_PERMISSION if forbidden else Pause.POST_REFUSED)


def with_no_token(
    table: TableView, post: Post, players: Collection[calls.Player], now: float
) -> Step | None:
    """A clock goes on running for someone who has been told of their turn, and for nobody else."""
    if post.message_id is None and table.in_lobby:
        return partial(lifecycle.close, why=Closure.NEVER_SHOWN)
    if not table.waiting_for or not players or turn_clock.of(table).warned:
        return None
    uncalled = calls.due_at(table, post.call, players, now) is not None
    call_arrived = post.call.message_id and post.call.version >= table.ping_version
    left_out = any(p.calls is Calls.NEVER and not p.has_seen_the_turn for p in players)
    untold = uncalled or (post.version < table.ping_version and (left_out or not call_arrived))
    return partial(lifecycle.pause, why=Pause.OUT_OF_REACH) if untold else None
