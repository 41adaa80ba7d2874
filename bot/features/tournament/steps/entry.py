"""Opening a tournament, who is in it, and who may run it."""

from dataclasses import replace

from bot.games.gofish.options import checked
from bot.table.steps.refusal import Cause, TableRefusal
from bot.table.steps.step import Moment
from bot.wording import Refusal
from storage.model import DEFAULT_TURN_TIME, Entrant, Options, Person, Status, Tournament, ban_code

FEWEST_PLAYERS = 4
MOST_PLAYERS = 60
USUAL_ROUNDS = 2
MOST_ROUNDS = 5
MOST_TOURNAMENTS_HOSTED = 3
"""The most that one person may have open, in all servers."""


def new_tournament(
    moment: Moment,
    host: Person,
    *,
    guild_id: int,
    channel_id: int,
    locale: str,
    options: Options,
    rounds: int,
) -> Tournament:
    """Each table plays one deal. It always has a clock, or one absent player could stall all."""
    turn_time = options.turn_time or DEFAULT_TURN_TIME
    return Tournament(
        id=moment.rng.getrandbits(60),
        guild_id=guild_id,
        channel_id=channel_id,
        locale=locale,
        options=checked(replace(options, play_to=None, turn_time=turn_time)),
        rounds=rounds,
        entrants=(replace(_entrant(host, moment), host=True),),
    )


def join(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    """Someone who joins during a round is seated in the next one. During a check-in, it is one."""
    if why := bar_to_joining(tournament, person.id):
        raise Refusal(why)
    tournament = enrol(tournament, moment, person)
    index = tournament.entrant_of(person.id) or 0
    entrant = tournament.entrants[index]
    here = entrant.checked_in or tournament.checking_in
    return _with_entrant(tournament, index, replace(entrant, status=Status.IN, checked_in=here))


def enrol(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    """Give a newcomer an entry, which is not yet in."""
    if tournament.entrant_of(person.id) is not None:
        return tournament
    entrant = replace(_entrant(person, moment), status=Status.OUT)
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def bar_to_joining(tournament: Tournament, user_id: int) -> str | None:
    """The key of the line that says why not. A newcomer needs a round in which to earn points."""
    entrant = tournament.entrant_of(user_id)
    if tournament.closed:
        return "refused-tournament-over"
    removed = entrant is not None and tournament.entrants[entrant].status is Status.REMOVED
    if removed or tournament.bars(user_id):
        return "refused-tournament-barred"
    if entrant in tournament.playing:
        return None
    if entrant in tournament.listed:
        left_out = tournament.final and entrant not in tournament.final.players
        return "refused-tournament-too-late" if left_out else None
    if tournament.round >= tournament.rounds:
        return "refused-tournament-too-late"
    return "refused-tournament-full" if len(tournament.listed) >= MOST_PLAYERS else None


def leave(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    """A host who leaves is still the host, so that an organiser need not play."""
    require_open(tournament)
    index = tournament.entrant_of(person.id)
    if index is None or index not in tournament.playing:
        raise Refusal("refused-tournament-not-in")
    if tournament.in_lobby and index != tournament.host:
        entrants = tournament.entrants
        return replace(tournament, entrants=entrants[:index] + entrants[index + 1 :])
    return with_status(tournament, index, Status.OUT)


def kick(tournament: Tournament, moment: Moment, person: Person, user_id: int) -> Tournament:
    require_official(tournament, person)
    if user_id == person.id:
        raise TableRefusal(Cause.KICKED_SELF)
    if (after := remove(tournament, moment, user_id)) is tournament:
        raise Refusal("refused-tournament-no-such-player")
    if has_played(tournament, person.id):
        raise Refusal("refused-tournament-own-gain")
    return replace(after, bans=after.bans | {ban_code(tournament.id, user_id)})


def has_played(tournament: Tournament, user_id: int) -> bool:
    """Such a person has a place to gain, even if they have dropped out for now."""
    return any(tournament.entrant_of(user_id) in heat.players for heat in tournament.heats)


def remove(tournament: Tournament, moment: Moment, user_id: int) -> Tournament:
    """Take someone out with no way back."""
    index = tournament.entrant_of(user_id)
    return tournament if index is None else with_status(tournament, index, Status.REMOVED)


def rename(tournament: Tournament, moment: Moment, person: Person) -> Tournament:
    index = tournament.entrant_of(person.id)
    if tournament.closed or index is None or tournament.entrants[index].status is Status.REMOVED:
        return tournament
    return _with_entrant(tournament, index, replace(tournament.entrants[index], name=person.name))


def keep_a_host(tournament: Tournament) -> Tournament:
    """If the host has been removed, the first person who is still in takes over."""
    host, playing = tournament.host, tournament.playing
    if not playing or (host is not None and tournament.entrants[host].status is not Status.REMOVED):
        return tournament
    entrants = (replace(each, host=i == playing[0]) for i, each in enumerate(tournament.entrants))
    return replace(tournament, entrants=tuple(entrants))


def is_official(tournament: Tournament, person: Person) -> bool:
    """Whether the person is the host or a moderator."""
    return person.moderator or any(
        entrant.user_id == person.id and entrant.host and entrant.status is not Status.REMOVED
        for entrant in tournament.entrants
    )


def require_official(tournament: Tournament, person: Person) -> None:
    require_open(tournament)
    if not is_official(tournament, person):
        raise Refusal("refused-tournament-host-only")


def require_official_in_lobby(tournament: Tournament, person: Person) -> None:
    require_official(tournament, person)
    if not tournament.in_lobby:
        raise Refusal("refused-tournament-round-begun")


def require_open(tournament: Tournament) -> None:
    if tournament.closed:
        raise Refusal("refused-tournament-over")


def with_status(tournament: Tournament, index: int, status: Status) -> Tournament:
    return _with_entrant(tournament, index, replace(tournament.entrants[index], status=status))


def _with_entrant(tournament: Tournament, index: int, entrant: Entrant) -> Tournament:
    entrants = tournament.entrants
    if entrants[index] == entrant:
        return tournament
    return replace(tournament, entrants=(*entrants[:index], entrant, *entrants[index + 1 :]))


def _entrant(person: Person, moment: Moment) -> Entrant:
    return Entrant(person.id, person.name, lot=moment.rng.getrandbits(31))
