"""The list of a person's games, and what it says of each table."""

from collections.abc import Sequence
from math import ceil, inf

from discord import ButtonStyle

from bot.table.controls import Action, TableButton
from bot.table.game import game_of
from bot.table.listing import Listing, Urgency
from bot.table.screens.status import practice_button
from bot.table.screens.way_on import new_table_button
from bot.table.steps import plans, turn_clock
from bot.ui import Button, Control, Names, Number, Screen, button, notice, small
from bot.ui.screen import link
from bot.wording import Voice, Words
from bot.wording.voice import deadline_time
from engine.refusal import Refused
from storage.model import Location, Pause, TableView

ON_A_PAGE = 3
"""As many as a phone shows. There, each button stands below its text."""
_FOR_A_MODERATOR = (Pause.NO_PERMISSION, Pause.THREAD_LOCKED)


class MyGames(Control, code="games", repeat_after=0):
    page: Number = 0


def games_page(
    words: Words, listings: Sequence[Listing], page: int = 0, top_line: str | None = None
) -> Screen:
    """The list may have shrunk since a button named its ``page``."""
    ordered = sorted(listings, key=lambda each: (each.urgency, each.deadline or inf))
    pages = ceil(len(ordered) / ON_A_PAGE)
    page = min(page, pages - 1)
    screen = Screen(accent=None).text(top_line, words("games-title"))
    for each in ordered[page * ON_A_PAGE :][:ON_A_PAGE]:
        entry = f"{each.state}\n{small(each.about)}"
        if each.button:
            screen.rule().beside(entry, each.button)
        else:
            screen.rule().text(entry)
    if pages > 1:
        screen.rule().text(small(words("games-page", page=page + 1, pages=pages)))
        screen.buttons(
            button(words("games-page.back"), MyGames(max(page - 1, 0)), off=page == 0),
            button(words("games-page.on"), MyGames(page + 1), off=page + 1 == pages),
        )
    return screen


def no_games(words: Words, *, may_open_a_table: bool) -> Screen:
    new_table = new_table_button(words) if may_open_a_table else None
    return notice(words("games-none")).buttons(new_table, practice_button(words))


def open_button(words: Words, location: Location, message_id: int | None) -> Button:
    """Until its message has been posted, it leads to the channel."""
    return link(words("games-open"), f"{location.link}{message_id or ''}".rstrip("/"))


def table_listing(voice: Voice, table: TableView, user_id: int, message_id: int | None) -> Listing:
    urgency, state = _state(voice, table, table.seat_of(user_id))
    deadline = turn_clock.deadline(table) if urgency is Urgency.MY_TURN else None
    if deadline:
        state = voice("games-turn.timed", when=deadline_time(voice, deadline))
    about = (
        _place(voice.words, table.location),
        voice("games-tournament") if table.tournament_id else game_of(table).headline(voice),
        _company(voice, table, user_id),
    )
    return Listing(
        table.tournament_id or table.id,
        urgency,
        state,
        " · ".join(filter(None, about)),
        open_button(voice.words, table.location, message_id),
        deadline,
    )


def practice_listing(voice: Voice, table: TableView, elsewhere: str | None) -> Listing:
    """It has no public message to link to. ``elsewhere`` says where it is, unless that is here."""
    resume = button(voice("button-resume"), TableButton(Action.HAND, table.id), ButtonStyle.primary)
    about = " · ".join(filter(None, (game_of(table).headline(voice), elsewhere)))
    state = voice("games-practice")
    return Listing(table.id, Urgency.PRACTICE, state, about, None if elsewhere else resume)


def damaged_listing(
    words: Words, listing_id: int, location: Location, message_id: int | None
) -> Listing:
    there = open_button(words, location, message_id)
    state, place = words("games-damaged"), _place(words, location)
    return Listing(listing_id, Urgency.OTHERS, state, place, there)


def _place(words: Words, location: Location) -> str:
    """Discord fills in the names of a channel and its server, but not that of a group chat."""
    return f"<#{location.channel_id}>" if location.server_id else words("games-in-a-chat")


def _company(voice: Voice, table: TableView, user_id: int) -> str | None:
    """There is room for one name, and a person's says more than a computer's."""
    others = [index for index, seat in enumerate(table.seats) if seat.user_id != user_id]
    others.sort(key=lambda index: table.seats[index].user_id is None)
    return voice("games-with", players=_players(voice, table, others)) if others else None


def _players(voice: Voice, table: TableView, seats: Sequence[int]) -> str:
    names = Names(voice.words, table.seats, short=True, pictured=False)
    return voice("games-players", name=names.text(seats[0]), others=len(seats) - 1)


def _state(voice: Voice, table: TableView, seat: int | None) -> tuple[Urgency, str]:
    if seat is None:
        return Urgency.OTHERS, voice("games-next")
    if table.pause in _FOR_A_MODERATOR:
        return Urgency.OTHERS, voice("games-paused.moderator")
    if table.pause:
        return Urgency.NEEDS_ME, voice("games-paused")
    if not table.seats[seat].present:
        return Urgency.NEEDS_ME, voice("games-away")
    if table.between_deals:
        return Urgency.NEEDS_ME, voice("games-between")
    return _in_lobby(voice, table, seat) if table.in_lobby else _in_play(voice, table, seat)


def _in_lobby(voice: Voice, table: TableView, seat: int) -> tuple[Urgency, str]:
    try:
        table.game.check_players(table.options, len(table.seats))
    except Refused:
        return Urgency.OTHERS, voice("games-lobby")
    if seat == table.host or table.host_away:
        return Urgency.NEEDS_ME, voice("games-lobby.ready")
    return Urgency.OTHERS, voice("games-lobby.guest")


def _in_play(voice: Voice, table: TableView, seat: int) -> tuple[Urgency, str]:
    if plans.due(table):  # A view holds only its own seat's plans.
        return Urgency.OTHERS, voice("games-planned")
    if seat in table.waiting_for:
        return Urgency.MY_TURN, voice("games-turn")
    if not table.waiting_for:
        return Urgency.OTHERS, voice("games-computer")
    return Urgency.OTHERS, voice("games-waiting", players=_players(voice, table, table.waiting_for))
