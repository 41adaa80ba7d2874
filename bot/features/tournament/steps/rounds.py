"""From the lobby to the champion: drawing each round, the break between two, and the end."""

from dataclasses import replace

from bot.features.tournament.steps import entry, nights, pairing, standings
from bot.table.steps.host import IDLE_IN_LOBBY
from bot.table.steps.lifecycle import DAY, WEEK
from bot.table.steps.step import Moment
from bot.wording import Refusal
from storage.model import Closure, Heat, Pause, Person, Tournament

BREAK = 90
"""Seconds between two rounds."""
UNHURRIED_BREAK = 60 * 60
"""The break when a turn lasts a day, and nobody is watching for the last table to finish."""


def start(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    """Once the lobby has stood idle, any player may, so that it does not wait on its host."""
    entry.require_open(tournament)
    if not tournament.in_lobby:
        raise Refusal("refused-tournament-round-begun")
    if tournament.upcoming:
        return nights.start_early(tournament, moment, person)
    idle = moment.now >= tournament.updated_at + IDLE_IN_LOBBY
    playing = tournament.entrant_of(person.id) in tournament.playing
    if not (entry.is_official(tournament, person) or (idle and playing)):
        raise Refusal("refused-tournament-host-starts")
    if len(tournament.playing) < entry.FEWEST_PLAYERS:
        raise Refusal("refused-tournament-too-few")
    return _draw(tournament, moment)


def start_on_time(tournament: Tournament, moment: Moment) -> Tournament:
    """The caller has seen to it that the channel is free."""
    if not nights.is_due(tournament, moment.now):
        return tournament
    return _draw(nights.seat_those_here(tournament), moment)


def next_round(tournament: Tournament, moment: Moment, person: Person, after: int) -> Tournament:
    """Cut short the break that follows round number ``after``."""
    entry.require_open(tournament)
    if not tournament.between_rounds or tournament.round != after:
        raise Refusal("refused-tournament-round-begun")
    if not entry.is_official(tournament, person):
        raise Refusal("refused-tournament-host-hurries")
    return _draw(tournament, moment)


def wake(tournament: Tournament, moment: Moment) -> Tournament:
    """Do whatever the tournament's timer was set for."""
    if tournament.wake_at is None or moment.now < tournament.wake_at:
        return tournament
    if tournament.upcoming:
        return nights.wake(tournament, moment)
    if tournament.between_rounds:
        return _draw(tournament, moment)
    return close(tournament, moment, Closure.EXPIRED)


def give_back_break(tournament: Tournament, moment: Moment) -> Tournament:
    """Start a break again if it ran out while the bot was down, when nobody could join or leave."""
    if tournament.between_rounds and moment.now >= (tournament.wake_at or 0):
        return replace(tournament, wake_at=moment.now + _break(tournament))
    return tournament


def end(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    entry.require_official(tournament, person)
    if tournament.final and entry.has_played(tournament, person.id):
        raise Refusal("refused-tournament-own-gain")
    return close(tournament, moment, Closure.ENDED)


def close(tournament: Tournament, moment: Moment, why: Closure) -> Tournament:
    return tournament if tournament.closed else replace(tournament, closed=why)


def make_way(tournament: Tournament, moment: Moment) -> Tournament:
    is_idle = tournament.in_lobby and not tournament.upcoming
    return close(tournament, moment, Closure.REPLACED) if is_idle else tournament


def pause(tournament: Tournament, moment: Moment, why: Pause | None) -> Tournament:
    unchanged = tournament.closed or tournament.pause is why
    return tournament if unchanged else replace(tournament, pause=why)


def settle(before: Tournament, tournament: Tournament, moment: Moment) -> Tournament:
    """Run after every step: crown the winner of a final, and update the host and the timer."""
    tournament = replace(entry.keep_a_host(nights.settle_repeat(tournament)), updated_at=moment.now)
    if tournament.final and tournament.between_rounds:
        tournament = _crowned(tournament)
    if tournament.closed:
        return replace(tournament, pause=None, wake_at=None, bans=frozenset())
    if tournament.in_lobby:
        schedule = tournament.schedule
        return replace(
            tournament, wake_at=nights.wake_at(schedule) if schedule else moment.now + DAY
        )
    if not tournament.between_rounds:
        return replace(tournament, wake_at=moment.now + WEEK if tournament.pause else None)
    if before.between_rounds:
        return tournament
    return replace(tournament, wake_at=moment.now + _break(tournament))


def has_enough_for_a_table(tournament: Tournament) -> bool:
    return len(tournament.playing) >= pairing.SMALLEST_TABLE


def _draw(tournament: Tournament, moment: Moment) -> Tournament:
    if not has_enough_for_a_table(tournament):
        return _crowned(tournament)
    if tournament.round < tournament.rounds:
        earlier = (heat.players for heat in tournament.heats)
        tables = pairing.pair(tournament.playing, earlier, moment.rng)
    else:
        tables = [tuple(standings.finalists(tournament))]
    heats = (
        Heat(tournament.round + 1, number, moment.rng.getrandbits(60), players)
        for number, players in enumerate(tables, 1)
    )
    return replace(tournament, heats=(*tournament.heats, *heats), pause=None)


def _crowned(tournament: Tournament) -> Tournament:
    champion = standings.champion(tournament)
    why = Closure.DESERTED if champion is None else Closure.FINISHED
    return replace(tournament, champion=champion, closed=why)


def _break(tournament: Tournament) -> int:
    return UNHURRIED_BREAK if (tournament.options.turn_time or 0) >= DAY else BREAK
