"""How a handler reaches a tournament."""

from bot.features.tournament.runner import TournamentRunner
from bot.features.tournament.service import TournamentService
from bot.table.context import Context
from bot.table.steps.refusal import Cause, TableRefusal
from storage.model import Tournament


def service_of(context: Context) -> TournamentService:
    return context.listener(TournamentRunner).tournaments


async def named_by(context: Context, tournament_id: int) -> Tournament:
    """A control's tournament, which must be where the control was used."""
    tournament = await service_of(context).get(tournament_id)
    if context.interaction.channel_id not in channels_of(tournament):
        raise TableRefusal(Cause.NOT_YOUR_BUTTON)
    return tournament


def channels_of(tournament: Tournament) -> tuple[int | None, ...]:
    return (tournament.channel_id, *(heat.thread_id for heat in tournament.heats))
