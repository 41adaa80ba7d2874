"""The lobby: who is in, and what they will be playing."""

from bot.table.game import game_of
from bot.table.screens.seats import face
from bot.table.steps.lobby import has_the_right_number
from bot.ui import Names, Screen, mention, small
from bot.wording import Voice
from engine.refusal import Refused
from storage.model import MOST_SEATS, Happening, TableView


def add_lobby(screen: Screen, voice: Voice, table: TableView) -> None:
    game_of(table).introduce(screen, voice, table)
    names = Names(voice.words, table.seats)
    screen.rule().text(voice("lobby-players", count=len(table.seats), most=MOST_SEATS))
    for index, seat in enumerate(table.seats):
        if seat.user_id is None:
            row = computer_row(voice, table, index)
        else:
            row = voice("lobby-host", name=names.bold(index)) if seat.host else names.bold(index)
        screen.text(f"{index + 1}. {row}")
    if table.host is not None and table.notes and table.notes[-1].what is Happening.BECAME_HOST:
        screen.text(voice("note-became-host", name=names.bold(table.host)))
    screen.rule()  # Without it, what follows would read as part of the list's last item.
    if friend := table.expected_friend:
        screen.text(voice("lobby-invited", name=mention(friend)))
    screen.text(small(_hint(voice, table, host_away=table.host_away)))


def invitation_line(voice: Voice, table: TableView) -> str | None:
    """For the host alone. It does not say why a friend was not pinged, which may be private."""
    if (friend := table.expected_friend) is None:
        return None
    key = "invite-sent" if friend in table.invited else "invite-unsent"
    return f"{voice(key, name=mention(friend))} {_hint(voice, table, host_away=False)}"


def computer_row(voice: Voice, table: TableView, index: int) -> str:
    seat, name = table.seats[index], Names(voice.words, table.seats).bold(index)
    return voice(
        "lobby-computer", face=face(voice, seat), name=name, level=voice(f"level-{seat.level}")
    )


def turn_time(voice: Voice, seconds: int | None) -> str:
    if seconds is None:
        return voice("clock-off")
    return voice("clock", minutes=seconds // 60, seconds=seconds)


def _hint(voice: Voice, table: TableView, *, host_away: bool) -> str:
    expected = table.expected_friend is not None
    try:
        table.game.check_players(table.options, min(len(table.seats) + expected, MOST_SEATS))
    except Refused as refusal:
        return voice(f"refused-{refusal.reason}")
    if expected:
        can_deal = host_away and has_the_right_number(table, len(table.seats))
        return voice("lobby-expecting.anyone" if can_deal else "lobby-expecting")
    return voice("lobby-ready.anyone" if host_away else "lobby-ready")
