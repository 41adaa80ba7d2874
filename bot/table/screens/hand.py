"""What a player's private message says when it has no cards to show."""

from bot.table.controls import Action
from bot.table.screens import status
from bot.table.screens.lobby import invitation_line
from bot.table.screens.status import practice_button
from bot.ui import Screen
from bot.wording import Voice
from storage.model import Closure, Presence, TableView


def without_cards(screen: Screen, voice: Voice, table: TableView, user_id: int) -> Screen | None:
    """Add why the person has no hand. ``None`` if they have one, which is the game's to show."""
    seat = table.seat_of(user_id)
    if table.bars(user_id):
        return screen.text(voice("refused-barred"))
    if seat is None:
        return screen.text(voice("left-lobby"))
    me, back = table.seats[seat], status.table_button(voice, table, Action.BACK)
    if table.closed and not (table.deals and table.deals[-1].score):
        never_shown = table.closed is Closure.NEVER_SHOWN
        screen.text(status.closure(voice, table))
        return screen.buttons(practice_button(voice.words, table) if never_shown else None)
    if me.presence is Presence.KICKED:
        return screen.text(voice("left-lobby"))
    if me.vacant and table.closed:
        return screen.text(voice("left-game.over"))
    if me.vacant:
        return screen.text(voice("left-game", state=_state(table))).buttons(back)
    if table.in_lobby:
        screen.text(status.pause(voice, table) or _in_the_lobby(voice, table, is_host=me.host))
        return screen.buttons(back if table.pause else None)
    if table.players_of(table.deals[-1])[seat].user_id != user_id:
        return screen.text(voice("took-over"))
    return None


def _in_the_lobby(voice: Voice, table: TableView, *, is_host: bool) -> str:
    if is_host:
        return invitation_line(voice, table) or voice("seated-host")
    return voice("seated.host-away" if table.host_away else "seated")


def _state(table: TableView) -> str:
    if table.pause:
        return "paused"
    if table.between_deals:
        return "between"
    return "match" if table.options.play_to else "deal"
