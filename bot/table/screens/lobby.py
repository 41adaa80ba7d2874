"""The lobby: who is in, and what they will be playing."""

from bot.table.game import game_of
from bot.table.screens.seats import face
from bot.ui import Names, Screen, small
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
    screen.rule().text(small(_hint(voice, table)))


def computer_row(voice: Voice, table: TableView, index: int) -> str:
    seat, name = table.seats[index], Names(voice.words, table.seats).bold(index)
    return voice(
        "lobby-computer", face=face(voice, seat), name=name, level=voice(f"level-{seat.level}")
    )


def turn_time(voice: Voice, seconds: int | None) -> str:
    if seconds is None:
        return voice("clock-off")
    return voice("clock", minutes=seconds // 60, seconds=seconds)


def _hint(voice: Voice, table: TableView) -> str:
    try:
        table.game.check_players(table.options, len(table.seats))
    except Refused as refusal:
        return voice(f"refused-{refusal.reason}")
    return voice("lobby-ready")
