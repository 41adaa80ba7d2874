"""The tournaments in a person's download."""

from collections.abc import AsyncIterator
from dataclasses import asdict

from bot.features.tournament.steps.standings import standings
from bot.table.context import Context
from bot.table.download import id_text, time_text, where
from bot.table.game import Entry
from storage import tournaments
from storage.model import Closure, Tournament
from storage.tournaments import UnreadableTournament


async def entries(context: Context) -> AsyncIterator[tuple[str, Entry]]:
    for tournament_id in await context.database.read(tournaments.entered_by, context.person.id):
        try:
            tournament = await context.database.read(tournaments.load, tournament_id)
        except UnreadableTournament:
            yield "tournaments", {"state": Closure.UNREADABLE}
            continue
        if tournament and (entrant := tournament.entrant_of(context.person.id)) is not None:
            yield "tournaments", _tournament(tournament, entrant)


def _tournament(tournament: Tournament, index: int) -> Entry:
    entrant = tournament.entrants[index]
    rounds = [
        {
            "round": "final" if heat is tournament.final else heat.round,
            "table": heat.number,
            **(asdict(heat.scores[heat.players.index(index)]) if heat.scores else {}),
        }
        for heat in tournament.heats
        if index in heat.players
    ]
    return {
        **where(tournament.guild_id),
        "channel_id": id_text(tournament.channel_id),
        "last_changed": time_text(tournament.updated_at),
        "state": tournament.closed or "open",
        **{name: getattr(entrant, name) for name in ("name", "host", "status", "lot")},
        **({"last_seat_swap_round": entrant.swap_round} if entrant.swap_round else {}),
        **_schedule(tournament, index),
        "points": next((row.points for row in standings(tournament) if row.entrant == index), 0),
        "champion": tournament.champion == index,
        "rounds": rounds,
    }


def _schedule(tournament: Tournament, index: int) -> Entry:
    if (schedule := tournament.schedule) is None:
        return {}
    return {
        "starts": time_text(schedule.starts_at),
        "time_zone": schedule.zone,
        "weekly": tournament.weekly or schedule.repeated,
        "checked_in": tournament.entrants[index].checked_in,
    }
