"""Giving a latecomer the seat of someone who never began to play."""

from dataclasses import replace

from bot.features.tournament.steps import entry
from bot.games.gofish import length
from bot.table.steps import plans
from bot.table.steps.step import Moment, noted, with_seat
from storage.model import Happening, Heat, Person, Presence, Seat, Status, TableState, Tournament

LATEST = 0.5
"""The share of a usual deal's asks after which there is too little left to earn a place in it."""


def may_sit(tournament: Tournament, user_id: int) -> bool:
    """Nobody gets a second hand in one round, so nobody sees two, or trades in a poor one."""
    if tournament.closed or tournament.final or not tournament.unfinished:
        return False
    index = tournament.entrant_of(user_id)
    if index is not None:
        entrant = tournament.entrants[index]
        dealt_in = any(index in heat.players for heat in tournament.latest_heats)
        if dealt_in or entrant.swap_round == tournament.round or entrant.status is Status.REMOVED:
            return False
    has_room = index in tournament.listed or len(tournament.listed) < entry.MOST_PLAYERS
    return has_room and not tournament.bars(user_id)


def needs_a_seat_to_join(tournament: Tournament, user_id: int) -> bool:
    """In the last round before the final, a newcomer has no next round to wait for."""
    return may_sit(tournament, user_id) and entry.bar_to_joining(tournament, user_id) is not None


def free_seat(table: TableState) -> int | None:
    """One whose person has made no ask, and has left or let their time run out."""
    played = table.deals[-1]
    if table.closed or table.pause or len(played.moves) > LATEST * length.asks(table.options.rules):
        return None
    asked = {move.seat for move in played.moves if not move.by_computer} | set(played.chosen)
    gone = (Presence.AWAY, Presence.LEFT)
    free = (i for i, seat in enumerate(table.seats) if seat.presence in gone and i not in asked)
    return next(free, None)


def sit(table: TableState, moment: Moment, person: Person) -> TableState:
    """What a computer has made at the seat so far counts for neither of its people."""
    if table.seat_of(person.id) is not None or (index := free_seat(table)) is None:
        return table
    table = plans.with_plans(table, plans.without_those_of(table, index))
    return noted(with_seat(table, index, Seat(person.name, person.id)), Happening.TOOK_SEAT, index)


def follow_seats(tournament: Tournament, heat: Heat, table: TableState) -> tuple[Tournament, Heat]:
    """The table says who has each seat, so a crash cannot leave the two at odds."""
    players, entrants = list(heat.players), list(tournament.entrants)
    for index, (seat, old) in enumerate(zip(table.seats, heat.players, strict=True)):
        new = tournament.entrant_of(seat.user_id or 0)
        # Someone who has swapped already is seen here only in an older reading of the table.
        if new is None or new == old or entrants[new].swap_round == heat.round:
            continue
        players[index] = new
        for who, status in ((old, Status.OUT), (new, Status.IN)):
            kept = Status.REMOVED if entrants[who].status is Status.REMOVED else status
            entrants[who] = replace(entrants[who], status=kept, swap_round=heat.round)
    if tuple(players) == heat.players:
        return tournament, heat
    return replace(tournament, entrants=tuple(entrants)), replace(heat, players=tuple(players))
