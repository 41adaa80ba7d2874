"""The host's role, which nobody can keep by doing nothing."""

from dataclasses import replace

from bot.game.denial import Cause, Denied, require_open
from bot.game.step import Moment, Person, noted
from storage.records import Game, Happening, Sight

IDLE_IN_LOBBY = 5 * 60
IDLE_IN_PLAY = 30 * 60


def claimable_at(table: Game | Sight) -> float | None:
    """When any other player may take the role. With a turn clock, running out of time passes it."""
    if table.in_lobby:
        return table.waiting_since + IDLE_IN_LOBBY
    if table.options.turn_time is None and table.waiting_on is not None:
        return table.waiting_since + IDLE_IN_PLAY
    return None


def as_host(game: Game, moment: Moment, person: Person, *, or_moderator: bool = False) -> Game:
    """Let the host through, or a player who takes over from an idle one."""
    require_open(game)
    seat = game.seat_of(person.id)
    seated = seat is not None and person.id not in game.barred
    if not (seated and seat == game.host):
        if or_moderator and person.moderator:
            return game
        idle_from = None if seat == game.waiting_on else claimable_at(game)
        if seat is None or not game.seats[seat].present or not idle_from or moment.now < idle_from:
            raise Denied(Cause.HOST_OR_MODERATOR_ONLY if or_moderator else Cause.HOST_ONLY, game)
        game = _hosted_by(game, seat)
    return replace(game, waiting_since=moment.now) if game.in_lobby else game


def keep_a_host(game: Game) -> Game:
    """Pass the role on if its holder is gone and somebody is here to take it."""
    present = [index for index, seat in enumerate(game.seats) if seat.present]
    return _hosted_by(game, present[0]) if present and game.host not in present else game


def _hosted_by(game: Game, host: int) -> Game:
    seats = tuple(replace(seat, host=index == host) for index, seat in enumerate(game.seats))
    return noted(replace(game, seats=seats), Happening.BECAME_HOST, host)
