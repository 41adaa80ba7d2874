"""What a table does by itself: timers, pauses, and when it calls for attention."""

from dataclasses import replace

from bot.game import play
from bot.game.denial import require_open
from bot.game.host import keep_a_host
from bot.game.step import Moment, noted, with_seat
from storage.records import Closure, Game, Happening, Pause, Presence

LOBBY_LIFE = 60 * 60
DAY = 24 * 60 * 60
WEEK = 7 * DAY
WARNING_SHARE = 0.25
"""The warning comes with this share of the turn time left."""
TIMEOUTS_TO_LOSE_SEAT = 2


def settle(before: Game, game: Game, moment: Moment, pace: float) -> Game:
    """Work out all that follows from a step, so that no step can forget any of it."""
    game = replace(game, updated_at=moment.now)
    if game.closed:
        game = replace(game, pause=None)
    elif not any(seat.present for seat in game.seats):
        game = replace(game, pause=game.pause or Pause.NOBODY_HERE)
    else:
        game = keep_a_host(game)

    dealt = len(game.rounds) > len(before.rounds)
    moved = bool(game.rounds) and game.rounds[-1].latest == game.version
    paused = bool(game.pause) and not before.pause
    resumed = bool(before.pause) and not game.pause and not game.closed
    if moved or paused or resumed or (game.in_lobby and _host(game) != _host(before)):
        game = replace(game, waiting_since=moment.now, warned=False)
    if game.waiting_on is not None and (dealt or resumed or game.turn != before.turn):
        game = _called(game)
    elif dealt or resumed or (moved and game.turn is None):
        game = replace(game, repost_version=game.version)
    if game.in_lobby:
        return replace(game, wake_at=_lobby_expiry(before, game, moment.now))
    return replace(game, wake_at=_wake_at(game, pace))


def wake(game: Game, moment: Moment) -> Game:
    """Do whatever the table's timer was set for."""
    if game.wake_at is None or moment.now < game.wake_at:
        return game
    if _computers_turn(game):
        return play.computer_asks(game, moment)
    if game.deadline is None:
        return replace(game, closed=Closure.EXPIRED)
    if game.waiting_on is None:
        return play.deal(game, moment)
    if not game.warned:
        return _called(replace(game, warned=True))
    return _timed_out(replace(game, waiting_since=moment.now, warned=False), game.waiting_on)


def excuse(game: Game, failed_at: float) -> Game:
    """Run the turn clock from when the database failed, since it may have refused the move."""
    if game.waiting_on is None or game.deadline is None or failed_at <= game.waiting_since:
        return game
    return replace(game, waiting_since=failed_at, warned=False, wake_at=None)


def bring_down(game: Game, moment: Moment) -> Game:
    """Post the table anew. The caller has seen that the bot may post, so that pause is over."""
    require_open(game)
    return replace(game, repost_version=game.version, pause=None)


def pause(game: Game, moment: Moment, why: Pause) -> Game:
    return game if game.closed or game.pause is why else replace(game, pause=why)


def close(game: Game, moment: Moment, why: Closure) -> Game:
    return game if game.closed else replace(game, closed=why)


def _timed_out(game: Game, index: int) -> Game:
    seat = replace(game.seats[index], timeouts=game.seats[index].timeouts + 1)
    if seat.timeouts < TIMEOUTS_TO_LOSE_SEAT:
        game = replace(with_seat(game, index, seat), covered=True)
        return noted(game, Happening.TIMED_OUT, index)
    game = with_seat(game, index, replace(seat, presence=Presence.AWAY))
    return noted(game, Happening.WENT_AWAY, index)


def _lobby_expiry(before: Game, game: Game, now: float) -> float:
    """Joining or choosing rules puts it off. Looking at the lobby does not."""
    if before.wake_at and (before.seats, before.options) == (game.seats, game.options):
        return before.wake_at
    return now + (DAY if (game.options.turn_time or DAY) >= DAY else LOBBY_LIFE)


def _wake_at(game: Game, pace: float) -> float | None:
    if game.closed or game.practice:
        return None
    if _computers_turn(game):
        layout = game.rounds[-1].deal.layout
        people_in = any(s.present and not layout.is_out(i) for i, s in enumerate(game.seats))
        return game.waiting_since + (pace * game.options.pace if people_in else 0)
    if game.deadline is None or game.options.turn_time is None:
        return game.waiting_since + WEEK
    if game.waiting_on is not None and not game.warned:
        return game.deadline - WARNING_SHARE * game.options.turn_time
    return game.deadline


def _computers_turn(game: Game) -> bool:
    return game.turn is not None and game.waiting_on is None and not game.pause


def _called(game: Game) -> Game:
    return replace(game, repost_version=game.version, ping_version=game.version)


def _host(game: Game) -> int | None:
    return None if game.host is None else game.seats[game.host].user_id
