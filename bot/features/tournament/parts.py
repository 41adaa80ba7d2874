"""What a tournament's screens share."""

from discord import ButtonStyle

from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.controls import TournamentButton
from bot.ui import Button, Names, button
from bot.wording import Voice
from storage.model import Seat, Tournament

_PROMINENT = {
    Action.JOIN: ButtonStyle.success,
    Action.CHECK_IN: ButtonStyle.success,
    Action.TAKE_SEAT: ButtonStyle.success,
    Action.RESUME: ButtonStyle.success,
    Action.START: ButtonStyle.primary,
    Action.NEXT_ROUND: ButtonStyle.primary,
    Action.MINE: ButtonStyle.primary,
    Action.END: ButtonStyle.danger,
    Action.END_TABLE: ButtonStyle.danger,
}


def control(voice: Voice, tournament: Tournament, action: Action, argument: int = 0) -> Button:
    target = TournamentButton(action, tournament.id, argument)
    style = _PROMINENT.get(action, ButtonStyle.secondary)
    return button(voice(f"tournament-button-{action}"), target, style)


def names_in(voice: Voice, tournament: Tournament, *, short: bool = False) -> Names:
    seats = [Seat(entrant.name, entrant.user_id) for entrant in tournament.entrants]
    return Names(voice.words, seats, short=short, pictured=False)
