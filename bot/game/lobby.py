"""Before the deal: opening a table, sitting down and choosing how to play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from bot.game.denial import Cause, Denied, require_lobby
from bot.game.host import as_host
from bot.game.step import Moment, Person
from engine import Rules
from engine.computer import Level
from engine.rules import MAX_PLAYERS
from storage.records import Game, Happening, Note, Options, Seat


def new_table(
    moment: Moment,
    host: Person,
    *,
    guild_id: int | None,
    channel_id: int | None,
    locale: str,
    options: Options,
    computers: Iterable[Level] = (),
    rematch_of: int | None = None,
) -> Game:
    seats = [Seat(host.name, host.id, host=True)]
    for level in computers:
        seats.append(new_computer(seats, level))
    return Game(
        id=moment.rng.getrandbits(60),
        guild_id=guild_id,
        channel_id=channel_id,
        locale=locale,
        options=checked(options),
        seats=tuple(seats),
        rematch_of=rematch_of,
        notes=(Note(1, Happening.OPENED),),
        waiting_since=moment.now,
    )


def new_computer(seats: Sequence[Seat], level: Level) -> Seat:
    taken = {seat.name for seat in seats if seat.level}
    return Seat(next(str(n) for n in count(1) if str(n) not in taken), level=level)


def join(game: Game, moment: Moment, person: Person) -> Game:
    require_lobby(game)
    if person.id in game.barred:
        raise Denied(Cause.BARRED, game)
    if game.seat_of(person.id) is not None:
        raise Denied(Cause.ALREADY_SEATED, game)
    return _seated(game, Seat(person.name, person.id))


def add_computer(game: Game, moment: Moment, person: Person, level: Level) -> Game:
    require_lobby(game)
    return _seated(as_host(game, moment, person), new_computer(game.seats, level))


def remove_computer(game: Game, moment: Moment, person: Person, name: str) -> Game:
    require_lobby(game)
    game = as_host(game, moment, person)
    seats = tuple(seat for seat in game.seats if not (seat.level and seat.name == name))
    if seats == game.seats:
        raise Denied(Cause.NO_COMPUTER, game)
    return replace(game, seats=seats)


def configure(
    game: Game, moment: Moment, person: Person, edit: Callable[[Options], Options]
) -> Game:
    require_lobby(game)
    game = as_host(game, moment, person)
    return replace(game, options=checked(edit(game.options)))


def _seated(game: Game, seat: Seat) -> Game:
    if len(game.seats) >= MAX_PLAYERS:
        raise Denied(Cause.TABLE_FULL, game)
    return replace(game, seats=(*game.seats, seat))


def checked(options: Options) -> Options:
    """Refuse what cannot be played, and put rules that make no difference back to standard."""
    rules = options.rules
    if options.play_to is not None:
        rules.check_match()
    standard = {name: getattr(Rules(), name) for name in rules.moot}
    return replace(options, rules=replace(rules, **standard))
