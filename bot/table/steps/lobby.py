"""Before the deal: opening a table, sitting down and choosing how to play."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from bot.table.steps.choices import OptionsEdit
from bot.table.steps.host import as_host
from bot.table.steps.refusal import Cause, TableRefusal, require_lobby
from bot.table.steps.step import Moment
from engine.computer import Level
from engine.refusal import Refused
from storage.model import (
    MOST_SEATS,
    AnyGame,
    Happening,
    Note,
    Options,
    Person,
    Seat,
    TableState,
    TableView,
)

MOST_TABLES_HOSTED = 10
"""The most that one person may have open, in all servers. Practice games do not count."""


def new_table(
    moment: Moment,
    host: Person,
    *,
    game: AnyGame,
    community_id: int | None,
    channel_id: int | None,
    locale: str,
    options: Options,
    computers: Iterable[Level] = (),
) -> TableState:
    seats = [Seat(host.name, host.id, host=True)]
    for level in computers:
        seats.append(new_computer(seats, level))
    return TableState(
        id=moment.rng.getrandbits(60),
        game=game,
        community_id=community_id,
        channel_id=channel_id,
        locale=locale,
        options=game.check_options(options),
        seats=tuple(seats),
        notes=(Note(1, Happening.OPENED),),
        waiting_since=moment.now,
    )


def new_computer(seats: Sequence[Seat], level: Level) -> Seat:
    taken = {seat.name for seat in seats if seat.level}
    return Seat(next(str(n) for n in count(1) if str(n) not in taken), level=level)


def join(table: TableState, moment: Moment, person: Person) -> TableState:
    require_lobby(table)
    if table.bars(person.id):
        raise TableRefusal(Cause.BARRED, table)
    if table.seat_of(person.id) is not None:
        raise TableRefusal(Cause.ALREADY_SEATED, table)
    computers = [seat for seat in table.seats if seat.level]
    if person.id == table.friend and len(table.seats) >= MOST_SEATS and computers:
        table = replace(table, seats=tuple(s for s in table.seats if s != computers[-1]))
    return _seated(table, Seat(person.name, person.id))


def has_the_right_number(table: TableState | TableView, players: int) -> bool:
    try:
        table.game.check_players(table.options, players)
    except Refused:
        return False
    return True


def add_computer(table: TableState, moment: Moment, person: Person, level: Level) -> TableState:
    require_lobby(table)
    return _seated(as_host(table, moment, person), new_computer(table.seats, level))


def remove_computer(table: TableState, moment: Moment, person: Person, name: str) -> TableState:
    require_lobby(table)
    table = as_host(table, moment, person)
    seats = tuple(seat for seat in table.seats if not (seat.level and seat.name == name))
    if seats == table.seats:
        raise TableRefusal(Cause.NO_COMPUTER, table)
    return replace(table, seats=seats)


def configure(table: TableState, moment: Moment, person: Person, edit: OptionsEdit) -> TableState:
    require_lobby(table)
    table = as_host(table, moment, person)
    return replace(table, options=table.game.check_options(edit(table.options)))


def set_language(table: TableState, moment: Moment, person: Person, locale: str) -> TableState:
    require_lobby(table)
    return replace(as_host(table, moment, person), locale=locale, host_language=locale)


def keep_language(table: TableState, old: TableState) -> TableState:
    """A rematch keeps the old table's language, unless the admin has chosen another since."""
    if old.host_language and table.admin_language in (None, old.admin_language):
        return replace(table, locale=old.locale, host_language=old.host_language)
    return (
        table if table.admin_language or old.admin_language else replace(table, locale=old.locale)
    )


def _seated(table: TableState, seat: Seat) -> TableState:
    if len(table.seats) >= MOST_SEATS:
        raise TableRefusal(Cause.TABLE_FULL, table)
    return replace(table, seats=(*table.seats, seat))
