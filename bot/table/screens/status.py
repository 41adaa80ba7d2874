"""What many screens say of a table: its buttons, why it has stopped, and its match."""

from discord import ButtonStyle

from bot.table.controls import Action, TableButton
from bot.table.game import own_key
from bot.ui import Button, Names, button, control_id, small
from bot.wording import Voice, Words, clock_time
from engine.computer import Level
from engine.match import Match
from storage.model import Closure, Happening, Pause, TableState, TableView

_PROMINENT = {
    Action.JOIN: ButtonStyle.success,
    Action.BACK: ButtonStyle.success,
    Action.DEAL: ButtonStyle.primary,
    Action.NEXT_DEAL: ButtonStyle.primary,
    Action.HAND: ButtonStyle.primary,
    Action.REMATCH: ButtonStyle.primary,
    Action.STANDINGS: ButtonStyle.primary,
}


DEALS_ON_SHEET = 5


def table_button(
    voice: Voice, table: TableView, action: Action, version: int = 0, argument: int = 0
) -> Button:
    label = voice(own_key(table, f"button-{action}"))
    if action is Action.BACK and table.pause:
        label = voice("button-resume")
    elif action is Action.REMATCH and not table.deals:
        label = voice("button-new-table")
    control = TableButton(action, table.id, version, argument)
    return button(label, control, _PROMINENT.get(action, ButtonStyle.secondary))


def practice_button(words: Words, table: TableView | None = None) -> Button:
    """At the ``table`` of a game that has no practice, its label says which game this is."""
    label = words(own_key(table, "button-practice") if table else "button-practice")
    practice = control_id("practice", Level.REGULAR, "standard", None, 2)
    return button(label, practice, ButtonStyle.primary)


def alerts_button(words: Words, *, on: bool) -> Button:
    """It turns on, or off, being told when a table opens here."""
    label = words("button-alerts-on" if on else "button-alerts-off")
    return button(label, control_id("alerts", on, False))


def pause(voice: Voice, table: TableView) -> str | None:
    if table.pause is None:
        return None
    why = voice(own_key(table, f"pause-{table.pause}"))
    if table.pause is Pause.NOBODY_HERE and table.wake_at:
        return (
            f"{why}\n{small(voice('pause-expires', when=clock_time(table.wake_at, far_off=True)))}"
        )
    return why


def closure(voice: Voice, table: TableView) -> str:
    """Why the table has closed, and what became of a deal or a match that was still in play."""
    why, names = voice(f"closed-{table.closed}"), Names(voice.words, table.seats)
    if table.closed is Closure.NEVER_SHOWN and not table.has_bot:
        outside = table.location.server_id
        why = voice("closed-never-shown.outside" if outside else "closed-never-shown.group")
    if ended := next((note for note in table.notes if note.what is Happening.ENDED), None):
        why = (
            voice("ended-by.moderator")
            if ended.seat is None
            else voice("ended-by", name=names.bold(ended.seat))
        )
    told = [why]
    if table.deals and not table.deals[-1].score:
        won = [names.bold(seat) for seat, r in enumerate(table.deals[-1].results) if r.won]
        unscored = "closed-tournament-table" if table.tournament_id else "closed-unscored"
        told.append(voice("closed-scored", names=voice.listed(won)) if won else voice(unscored))
    for played in table.deals[-2:] if ended else ():
        players = Names(voice.words, table.players_of(played))
        if won := [players.bold(seat) for seat, r in enumerate(played.results) if r.match_won]:
            told.append(voice("closed-match", names=voice.listed(won)))
    return " ".join(told)


def score_sheet(voice: Voice, names: Names, match: Match) -> list[str]:
    rows = [voice("sheet-title", total=match.play_to)]
    for seat in sorted(range(match.players), key=lambda seat: -match.totals[seat]):
        scores = [str(score[seat]) for score in match.scores]
        shown = scores if len(scores) <= DEALS_ON_SHEET else ["…", *scores[-DEALS_ON_SHEET:]]
        row = {"name": names.bold(seat), "deals": " + ".join(shown)}
        rows.append(voice("sheet-row", total=match.totals[seat], played=len(scores), **row))
    return rows


def phase(table: TableState | TableView) -> str:
    """Which variant of a line to use, where a lobby, a game and practice are worded apart."""
    return "practice" if table.practice else "play" if table.deals else "lobby"
