"""Between a tournament and its tables: making one for a heat, and taking in what happens at it."""

from dataclasses import replace

from bot.features.tournament.steps import entry, latecomers
from bot.table.steps import play
from bot.table.steps.step import Moment
from bot.wording import Refusal
from storage.model import (
    AnyGame,
    Closure,
    Happening,
    Heat,
    Note,
    Person,
    Presence,
    Score,
    Seat,
    Status,
    TableState,
    Tournament,
)
from storage.model.nights import scores_at, was_deserted


def new_table(
    tournament: Tournament, moment: Moment, heat: Heat, thread_id: int, game: AnyGame
) -> TableState:
    """A table that is dealt and has no host. A computer plays for any who left since the draw."""
    entrants = (tournament.entrants[player] for player in heat.players)
    seats = (
        Seat(e.name, e.user_id, presence=Presence.HERE if e.status is Status.IN else Presence.LEFT)
        for e in entrants
    )
    table = TableState(
        id=heat.table_id,
        game=game,
        community_id=tournament.guild_id,
        channel_id=thread_id,
        locale=tournament.locale,
        host_language=tournament.host_language,
        options=tournament.options,
        seats=tuple(seats),
        tournament_id=tournament.id,
        notes=(Note(1, Happening.OPENED),),
        version=2,  # The story must tell of the opening, version 1, before the deal.
        ping_version=2,
    )
    return play.deal(table, moment)


def follow(tournament: Tournament, moment: Moment, table: TableState) -> Tournament:
    """Copy a table's thread, pause and latecomers and, once it has closed, its scores."""
    heat = _unfinished(tournament, table.id)
    if heat is None or tournament.closed:
        return tournament
    tournament, heat = latecomers.follow_seats(tournament, heat, table)
    heat = replace(heat, thread_id=table.channel_id, pause=table.pause)
    if not table.closed:
        return _with_heat(tournament, heat)
    results = table.deals[-1].results or table.game.results(table)
    deserted, cut_short = was_deserted(table, results), table.closed is not Closure.FINISHED
    for player, seat in zip(heat.players, table.seats, strict=True):
        if seat.presence is Presence.KICKED:
            tournament = entry.with_status(tournament, player, Status.REMOVED)
        elif (deserted or not seat.present) and player in tournament.playing:
            tournament = entry.with_status(tournament, player, Status.OUT)
    scores = scores_at(table, results)
    return _with_heat(tournament, replace(heat, scores=scores, cut_short=cut_short))


def score_as_level(tournament: Tournament, moment: Moment, table_id: int) -> Tournament:
    """Score everyone alike in a heat whose table never opened, or cannot be read."""
    heat = _unfinished(tournament, table_id)
    if heat is None or tournament.closed:
        return tournament
    scores = tuple(Score(forfeited=player not in tournament.playing) for player in heat.players)
    return _with_heat(tournament, replace(heat, scores=scores, cut_short=True, pause=None))


def cut_short(tournament: Tournament, moment: Moment, person: Person, table_id: int) -> Tournament:
    """``TournamentService.advance`` then closes the table, and scores it as it stands."""
    entry.require_official(tournament, person)
    if (heat := _unfinished(tournament, table_id)) is None:
        raise Refusal("refused-tournament-table-over")
    # Someone with a place at stake may end only a table that is stuck, and never their own deal.
    cannot_open = heat.thread_id is None and tournament.pause
    is_stuck = cannot_open or (heat.pause and heat is not tournament.heat_of(person.id))
    if entry.has_played(tournament, person.id) and not is_stuck:
        raise Refusal("refused-tournament-own-gain")
    return _with_heat(tournament, replace(heat, cut_short=True))


def _unfinished(tournament: Tournament, table_id: int) -> Heat | None:
    return next((heat for heat in tournament.unfinished if heat.table_id == table_id), None)


def _with_heat(tournament: Tournament, heat: Heat) -> Tournament:
    if heat in tournament.heats:
        return tournament
    heats = (heat if old.table_id == heat.table_id else old for old in tournament.heats)
    return replace(tournament, heats=tuple(heats))
