"""People leaving, being removed, coming back and taking over."""

from dataclasses import replace

from bot.game.denial import Cause, Denied, require_lobby, require_open, require_seat
from bot.game.host import as_host
from bot.game.step import Moment, Person, noted, with_seat
from storage.records import Closure, Game, Happening, Presence, Seat


def leave(game: Game, moment: Moment, person: Person) -> Game:
    require_open(game)
    seat = require_seat(game, person.id)
    if game.seats[seat].vacant:
        raise Denied(Cause.ALREADY_LEFT, game)
    return _vacated(game, seat, Presence.LEFT, Happening.LEFT)


def leave_lobby(game: Game, moment: Moment, person: Person) -> Game:
    """For the lobby's button, which must not cost a seat in a deal that has just begun."""
    require_lobby(game)
    return leave(game, moment, person)


def withdraw(game: Game, moment: Moment, person: Person) -> Game:
    """Leave if there is anything to leave. A practice game is dropped."""
    seat = game.seat_of(person.id)
    if game.closed or seat is None or game.seats[seat].vacant:
        return game
    return replace(game, closed=Closure.DESERTED) if game.practice else leave(game, moment, person)


def kick(game: Game, moment: Moment, person: Person, user_id: int) -> Game:
    game = as_host(game, moment, person, or_moderator=True)
    if user_id == person.id:
        raise Denied(Cause.KICKED_SELF, game)
    seat = game.seat_of(user_id)
    if seat is None or user_id in game.barred:
        raise Denied(Cause.NOT_AT_TABLE, game)
    game = replace(game, barred=game.barred | {user_id})
    return _vacated(game, seat, Presence.KICKED, Happening.KICKED)


def come_back(game: Game, moment: Moment, person: Person) -> Game:
    """Take one's own seat back, and lift a pause."""
    require_open(game)
    index = require_seat(game, person.id)
    seat = game.seats[index]
    if seat.present and not game.pause:
        raise Denied(Cause.ALREADY_HERE, game)
    if not seat.present:
        game = with_seat(game, index, replace(seat, presence=Presence.HERE, timeouts=0))
        game = noted(game, Happening.CAME_BACK, index)
    return replace(game, pause=None)


def take_over(game: Game, moment: Moment, person: Person, index: int) -> Game:
    """Between the deals of a match, take a computer's seat and its score."""
    require_open(game)
    if person.id in game.barred:
        raise Denied(Cause.BARRED, game)
    if (own := game.seat_of(person.id)) is not None:
        raise Denied(Cause.ALREADY_SEATED if game.seats[own].present else Cause.AWAY, game)
    if not game.between_deals:
        raise Denied(Cause.ALREADY_DEALT, game)
    if index not in range(len(game.seats)) or not game.seats[index].vacant:
        raise Denied(Cause.SEAT_TAKEN, game)
    return replace(with_seat(game, index, Seat(person.name, person.id)), pause=None)


def end(game: Game, moment: Moment, person: Person) -> Game:
    game = as_host(game, moment, person, or_moderator=True)
    return replace(game, closed=Closure.ENDED, repost_version=game.version)


def _vacated(game: Game, index: int, presence: Presence, what: Happening) -> Game:
    if not game.in_lobby:
        seat = replace(game.seats[index], presence=presence)
        return noted(with_seat(game, index, seat), what, index)
    seats = game.seats[:index] + game.seats[index + 1 :]
    deserted = not any(seat.present for seat in seats)
    return replace(game, seats=seats, closed=Closure.DESERTED if deserted else None)
