"""What a spectator gets in place of a hand. It is made from a spectator's view."""

from discord import ButtonStyle

from bot.table.controls import Action, TableButton
from bot.table.game import game_of
from bot.table.screens.status import alerts_button
from bot.table.screens.story import lines
from bot.table.steps.waiting import has_room
from bot.ui import Button, Names, Screen, button, small
from bot.wording import Voice
from storage.model import TableView

LINES = 2


def watching(
    voice: Voice,
    table: TableView,
    user_id: int,
    *,
    text_only: bool,
    alerted: bool,
    lapsed: bool = False,
) -> Screen:
    """``lapsed`` is whether the table no longer holds places for the next one."""
    screen, played = Screen(text_only=text_only).text(voice("watching")), table.deals[-1]
    told = lines(voice, table, played.started - 1, table.version)
    screen.text(*(small(line.text) for line in told[-LINES:]))
    game_of(table).add_table(screen, voice, table)
    if table.closed:
        screen.text(small(voice("watching-over")))
    elif table.pause:
        screen.text(small(voice("watching-paused")))
    elif table.awaited:
        name = voice.listed(map(Names(voice.words, table.seats, short=True).bold, table.awaited))
        screen.text(small(voice("hand-waiting", name=name)))

    def at_table(label: str, action: Action, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return button(voice(label), TableButton(action, table.id), style)

    again = at_table("button-refresh", Action.HAND)
    if table.tournament_id:  # It has no next deal. The standings have the way to join.
        return screen.buttons(at_table("button-standings", Action.STANDINGS), again)

    if lapsed:
        screen.buttons(again)
    elif table.is_waiting(user_id):
        ahead = [seat.user_id for seat in table.waiting].index(user_id)
        free = (
            table.options.play_to
            and not table.closed
            and ahead < sum(seat.vacant for seat in table.seats)
        )
        screen.text(voice("watching-placed", when="deal" if free else "table"))
        screen.buttons(at_table("button-stop-waiting", Action.STOP_WAITING), again)
    elif has_room(table):
        screen.buttons(at_table("button-wait", Action.WAIT, ButtonStyle.success), again)
    else:
        screen.text(voice("watching-full")).buttons(again)
    return screen.buttons(alerts_button(voice.words, on=not alerted))
