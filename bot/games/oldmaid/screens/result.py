"""The end of a game: the Old Maid unmasked, and the last queen's journey."""

from collections.abc import Callable
from functools import partial

from bot.games.oldmaid.controls import BoardPage
from bot.games.oldmaid.pictures import result_picture
from bot.games.oldmaid.screens import seats
from bot.ui import Button, Names, Screen, button, small
from bot.wording import Voice
from engine.oldmaid import View
from storage.model import PlayedDeal, Table

MOST_STOPS = 8
"""A longer journey is told by its start and its end."""


def add_result(screen: Screen, voice: Voice, table: Table[View], played: PlayedDeal[View]) -> None:
    view, names = played.deal, Names(voice.words, table.players_of(played))
    assert view.old_maid is not None

    def places(name: Callable[[int], str]) -> str:
        safe = (voice("oldmaid-place", place=n, name=name(s)) for s, n in view.places.items())
        return voice("oldmaid-places", names=" · ".join(safe))

    art = seats.seat_art(voice, table, played)
    safe = [(place, art[seat]) for seat, place in view.places.items()]
    alt = f"{_outcome(voice, played, names.plain)} {places(names.plain)}"
    screen.text(f"### {_outcome(voice, played, names.bold)}")
    draw = partial(result_picture, art[view.old_maid], safe)
    screen.picture("result", draw, alt, small(places(names.bold)))
    screen.text(_journey(voice, seats.short_names(voice, table), view.journey))


def winners_line(voice: Voice, table: Table[View]) -> str:
    played = table.deals[-1]
    return _outcome(voice, played, Names(voice.words, table.players_of(played)).bold)


def result_buttons(voice: Voice, table: Table[View]) -> list[Button]:
    finished = table.deals and table.deals[-1].score
    return [button(voice("button-leaderboard"), BoardPage())] if finished else []


def _outcome(voice: Voice, played: PlayedDeal[View], name: Callable[[int], str]) -> str:
    """Someone who was kicked is not named for what their stand-in was left with."""
    seat = played.deal.old_maid
    assert seat is not None
    who = voice("name-stand-in", name=name(seat)) if played.results[seat].kicked else name(seat)
    return voice("oldmaid-result", name=who)


def _journey(voice: Voice, names: Names, journey: tuple[int, ...]) -> str:
    stops = list(map(names.text, journey))
    if len(stops) == 1:
        return voice("oldmaid-journey.none", name=stops[0])
    if len(stops) <= MOST_STOPS:
        return voice("oldmaid-journey", stops=" → ".join(stops))
    shown = " → ".join((*stops[:2], "…", *stops[-3:]))
    return voice("oldmaid-journey.long", stops=shown, count=len(stops) - 1)
