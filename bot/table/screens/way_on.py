"""A refusal's screen: why not, and a button for what the person can do instead."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.table.controls import Action, TableButton
from bot.table.game import game_of, own_key
from bot.table.screens.refusal import refusal_text
from bot.table.screens.status import practice_button, table_button
from bot.table.steps.refusal import Cause, TableRefusal
from bot.table.steps.waiting import has_room
from bot.ui import Button, Screen, button, control_id, notice
from bot.wording import Refusal, Voice, Words
from engine.refusal import Reason
from storage.model import MOST_SEATS, Presence, TableView

_WANTED_A_GAME = {
    f"refused-{Cause.NO_TABLE}",
    f"refused-{Cause.TABLE_CLOSED}",
    "table-unreadable",
    "needs-a-server",
    "stats-empty.mine",
    "tournament-needs-a-server",
    "tournament-needs-the-bot",
    "tournament-needs-a-channel",
    "refused-tournament-over",
    "refused-tournament-full",
    "refused-tournament-too-late",
}
"""The refusals, with no table to lead to, after which a new game is the next best thing."""
_WANTED_TO_PLAY = {
    Cause.TABLE_CLOSED,
    Cause.TABLE_EXISTS,
    Cause.TABLE_FULL,
    Cause.ALREADY_DEALT,
    Cause.NOT_SEATED,
    Cause.BARRED,
    Cause.SEAT_TAKEN,
    Cause.OTHER_GAME,
    Cause.HOST_ONLY,
}
"""What someone with no seat is told when they try to take part."""
_FOR_A_PLAYER: dict[Cause | Reason, Action | None] = {
    Cause.PAUSED: Action.BACK,
    Cause.HOST_IDLE: Action.CLAIM_HOST,
    Cause.KICKED_SELF: Action.QUIT,
    Cause.HOST_ONLY: None,
    Cause.HOST_OR_MODERATOR_ONLY: None,
    Cause.HOST_ACTIVE: None,
    Cause.NOT_AT_TABLE: None,
}
"""After any other refusal, a player is led back to the game."""
_FOR_A_LOBBYS_HOST: dict[Cause | Reason, Action] = {
    Cause.NOT_DEALT: Action.DEAL,
    Reason.TABLE_SIZE: Action.COMPUTERS,
    Reason.DEAL_ALL_WITH_TWO: Action.COMPUTERS,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """Who was refused, and what is open to them where they are."""

    user_id: int
    table: TableView | None
    """The refusal's table or, if that is over, the one that has followed it."""
    last_table: TableView | None
    """With no ``table``, the channel's latest. What is offered is then more of the same game."""
    may_open_a_table: bool
    may_open_a_thread: bool
    parent_id: int | None
    """In a thread, its channel."""


def refusal_screen(words: Words, refusal: Refusal, at: Situation) -> Screen:
    seat = at.table.seat_of(at.user_id) if at.table else None
    if at.last_table:
        screen = notice(words(own_key(at.last_table, refusal.key), **refusal.values))
    else:
        screen = notice(refusal_text(words, refusal, seated=seat is not None))
    if at.table is None or not isinstance(refusal, TableRefusal):
        return screen.buttons(*_away_from_a_table(words, refusal.key, at))
    voice, table, cause = Voice(words, at.table.options), at.table, refusal.cause
    if table.closed:
        return screen.buttons(_after_the_game(voice, table, at.user_id))
    if cause is Cause.TABLE_CLOSED:
        screen.text(voice("way-newer-table"))
    if seat is not None and table.seats[seat].presence is not Presence.KICKED:
        if (action := _for_a_player(table, seat, cause)) is None:
            return screen
        argument = len(table.deals) if action is Action.NEXT_DEAL else 0
        return screen.buttons(table_button(voice, table, action, argument=argument))
    return _add_a_way_in(screen, voice, table, at) if cause in _WANTED_TO_PLAY else screen


def new_table_button(words: Words, preset: str | None = None) -> Button:
    return button(words("button-new-table"), control_id("new-table", preset), ButtonStyle.success)


def _away_from_a_table(words: Words, key: str, at: Situation) -> list[Button | None]:
    practice, new_table = practice_button(words, at.last_table), new_table_button(words)
    if at.last_table:
        new_table.target = game_of(at.last_table).new_table or new_table.target
    if key in _WANTED_A_GAME:
        return [new_table if at.may_open_a_table else None, practice]
    if key == f"refused-{Cause.BARRED}":
        return [practice]
    if key == "share-hidden":
        return [button(words("button-privacy"), control_id("privacy", "show"))]
    return []


def _after_the_game(voice: Voice, table: TableView, user_id: int) -> Button:
    if table.tournament_id:
        return table_button(voice, table, Action.STANDINGS)
    if table.practice or table.bars(user_id):
        return practice_button(voice.words, table)
    return table_button(voice, table, Action.REMATCH)


def _for_a_player(table: TableView, seat: int, cause: Cause | Reason) -> Action | None:
    if not table.seats[seat].present:
        return Action.BACK
    if cause in _FOR_A_PLAYER:
        return _FOR_A_PLAYER[cause]
    if table.in_lobby and table.host_away and cause is Cause.NOT_DEALT:
        return Action.DEAL
    if table.in_lobby:
        return _FOR_A_LOBBYS_HOST.get(cause) if seat == table.host else None
    return Action.NEXT_DEAL if table.between_deals else Action.HAND


def _add_a_way_in(screen: Screen, voice: Voice, table: TableView, at: Situation) -> Screen:
    """A seat at this table if there is one to be had, or else a game somewhere else."""
    welcome = not table.bars(at.user_id)
    watch = button(voice("button-watch"), TableButton(Action.HAND, table.id), ButtonStyle.primary)
    if welcome and table.in_lobby and len(table.seats) < MOST_SEATS:
        return screen.text(voice("way-join")).buttons(table_button(voice, table, Action.JOIN))
    if welcome and table.deals and (table.tournament_id or table.is_waiting(at.user_id)):
        return screen.buttons(watch)
    if welcome and table.deals and has_room(table):
        return screen.text(voice("way-wait")).buttons(table_button(voice, table, Action.WAIT))
    if welcome and table.in_lobby and any(seat.level for seat in table.seats):
        screen.text(voice("way-computer"))
    if at.may_open_a_thread:
        second = TableButton(Action.SECOND_TABLE, table.id)
        return screen.buttons(button(voice("button-second-table"), second, ButtonStyle.primary))
    if at.parent_id:
        screen.text(voice("way-parent", channel=f"<#{at.parent_id}>"))
    alone = practice_button(voice.words, table)
    return screen.buttons(watch if welcome and table.deals else alone)
