"""What a table does by itself: pausing, expiring, and deciding when it next needs to wake."""

from dataclasses import replace
from functools import partial

from bot.table.steps import gestures, plans, play, scoring, turn_clock, waiting
from bot.table.steps.host import IDLE_IN_LOBBY, keep_a_host
from bot.table.steps.refusal import require_open
from bot.table.steps.step import Moment
from storage.model import Closure, Pause, TableState, TableView
from storage.model.table import NOBODY

LOBBY_LIFE = 60 * 60
DAY = 24 * 60 * 60
WEEK = 7 * DAY
SLOW_INVITATION_LIFE = 3 * DAY


def settle(before: TableState, table: TableState, moment: Moment, pace: float) -> TableState:
    """Run after every step: update the pause, host, plans, clock, ``ping_version`` and timer."""
    if not before.closed:  # A closed table keeps the time at which it closed.
        table = replace(table, updated_at=moment.now)
    if waiting.has_lapsed(before, moment.now):
        table = replace(table, waiting=())
    if table.closed:
        table = replace(table if before.closed else scoring.as_it_stands(table), pause=None)
    elif not table.tournament_id:  # A tournament's table has no host, and must not hold up others.
        deserted = not any(seat.present for seat in table.seats)
        table = replace(table, pause=table.pause or Pause.NOBODY_HERE) if deserted else table
        table = keep_a_host(table)

    table = plans.tidy(table)
    dealt = len(table.deals) > len(before.deals)
    moved = bool(table.deals) and table.deals[-1].latest == table.version
    paused = bool(table.pause) and not before.pause
    resumed = bool(before.pause) and not table.pause and not table.closed
    lobby_used = table.in_lobby and (before.seats, before.options) != (table.seats, table.options)
    if moved or paused or resumed or lobby_used:
        table = turn_clock.start(table, moment.now)
    new_turn = moved and (table.at_once or table.awaited != before.awaited)
    if table.waiting_for and (dealt or resumed or new_turn):
        table = replace(table, ping_version=table.version)
    if has_a_result(table) and (moved or table.closed != before.closed):
        table = replace(table, ping_version=table.version)
    if not table.in_lobby:
        wake_at = _wake_at(table, pace)
        return replace(table, wake_at=wake_at, invited=NOBODY, friend=None, host_away=False)
    # The call may not have been sent yet, and must not ping anyone who has since come or gone.
    came_or_went = {seat.user_id for seat in before.seats} ^ {seat.user_id for seat in table.seats}
    table = replace(table, invited=table.invited - came_or_went)
    if table.expected_friend in came_or_went - {None}:  # They came, and have left or been removed.
        table = replace(table, friend=None)
    if table.unhurried and not table.host_away and _has_a_new_guest(before, table):
        # The host may have only just gone. Whatever they do next clears ``warned``.
        return replace(table, warned=True, wake_at=moment.now + IDLE_IN_LOBBY)
    # Merely looking at a lobby does not keep it open.
    if lobby_used or table.wake_at is None or (before.warned and not table.warned):
        return replace(table, wake_at=moment.now + _lobby_life(table))
    return table


def has_a_result(table: TableState | TableView) -> bool:
    """Whether a deal has ended, in a way that is worth a call to those who missed it.

    A tournament pings its players for each round, so its tables do not ping them as well.
    """
    if not table.deals or table.awaited or table.practice or table.tournament_id:
        return False
    return table.closed in (None, Closure.FINISHED, Closure.ENDED, Closure.EXPIRED)


def wake(table: TableState, moment: Moment) -> TableState:
    """Do whatever the table's timer was set for."""
    if table.wake_at is None or moment.now < table.wake_at:
        return table
    if table.in_lobby and table.warned:
        return replace(table, warned=False, host_away=True, ping_version=table.version)
    if play.is_computers_turn(table):
        return play.computer_moves(table, moment)
    if plan := plans.due(table):
        return play.planned_move(table, moment, plan)
    if turn_clock.deadline(table) is None:
        return replace(table, closed=Closure.EXPIRED)
    if not table.waiting_for:
        return play.deal(table, moment)
    if not turn_clock.of(table).warned:
        return turn_clock.warn(table)
    table = turn_clock.expire(table, moment.now)
    deserted = not table.tournament_id and not any(seat.present for seat in table.seats)
    return play.computer_moves(table, moment) if table.at_once and not deserted else table


def repost(table: TableState, moment: Moment) -> TableState:
    """Have the table posted anew, and lift any pause: the caller has checked permissions."""
    require_open(table)
    if table.in_lobby:  # Someone is here, so the wait before a takeover starts again.
        table = turn_clock.start(table, moment.now)
    return replace(table, repost_version=table.version, pause=None)


def back_in_reach(table: TableState, moment: Moment) -> TableState:
    return replace(table, pause=None) if table.pause is Pause.OUT_OF_REACH else table


def pause(table: TableState, moment: Moment, why: Pause) -> TableState:
    return table if table.closed or table.pause is why else replace(table, pause=why)


def close(table: TableState, moment: Moment, why: Closure) -> TableState:
    return table if table.closed else replace(table, closed=why)


def lose_channel(table: TableState, moment: Moment, channel_id: int | None) -> TableState:
    """That channel has been deleted. A tournament's table waits to be moved to a new thread."""
    if table.channel_id != channel_id:  # It has been moved already.
        return table
    if table.tournament_id:
        return pause(table, moment, Pause.THREAD_GONE)
    return close(table, moment, Closure.CHANNEL_GONE)


def find_channel(table: TableState, moment: Moment) -> TableState:
    """The channel is there after all. Up to 0.2.0, a removal of the bot was saved as its loss."""
    mistaken = table.closed is Closure.CHANNEL_GONE
    return replace(table, closed=Closure.BOT_REMOVED) if mistaken else table


def change_channel(table: TableState, moment: Moment, channel_id: int) -> TableState:
    if table.closed or table.channel_id == channel_id:
        return table
    return repost(replace(table, channel_id=channel_id), moment)


def _has_a_new_guest(before: TableState, table: TableState) -> bool:
    return sum(seat.present for seat in table.seats) > sum(seat.present for seat in before.seats)


def _lobby_life(table: TableState) -> float:
    if table.friend:
        return SLOW_INVITATION_LIFE if table.unhurried else DAY
    return DAY if table.unhurried else LOBBY_LIFE


def _wake_at(table: TableState, pace: float) -> float | None:
    if table.closed:
        return None
    if table.practice:
        return table.updated_at + WEEK
    since = turn_clock.of(table).started_at
    if play.is_computers_turn(table) or plans.due(table):
        is_out = partial(table.game.is_out, table.deals[-1].deal)
        people_in = any(seat.present and not is_out(i) for i, seat in enumerate(table.seats))
        return since + (pace * table.options.pace * gestures.patience(table) if people_in else 0)
    return turn_clock.next_event_at(table) or since + WEEK
