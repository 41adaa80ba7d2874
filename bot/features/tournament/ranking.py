"""The standings, a phone's screen at a time, and the result of the final."""

from collections import Counter
from math import ceil

from bot.features.tournament.steps import standings
from bot.ui import Control, Names, Number, Screen, button, small
from bot.wording import Voice
from engine import Ending
from storage.model import Tournament

ON_ONE_PAGE = 12
"""Standings of up to this many are shown whole. Longer ones need room for their buttons."""
PAGE_SIZE = 10
FEWEST_LEADERS = 3
ROWS_FOR_OWN_TABLE = 2
"""The room taken, during the final, by the offer of a table to those who missed it."""


class StandingsPage(Control, code="standings", repeat_after=0):
    tournament: Number
    page: Number = 0
    """With 0, it is the page that the reader is on."""


def has_begun(tournament: Tournament) -> bool:
    """There are no standings until a table has finished."""
    return any(heat.scores for heat in tournament.heats)


def add_leaders(screen: Screen, voice: Voice, tournament: Tournament, names: Names) -> None:
    """For the channel: the top of the standings, which gives up rows to the links to tables."""
    shown = players = len(tournament.listed)
    offer = ROWS_FOR_OWN_TABLE if tournament.final and tournament.unfinished else 0
    if players > ON_ONE_PAGE - offer:
        links = len(tournament.latest_heats) if tournament.unfinished else 0
        shown = max(FEWEST_LEADERS, PAGE_SIZE - links - offer)
    screen.text(*_lines(voice, tournament, names, slice(0, shown), tie_breaks=False))
    if rest := players - shown:
        everyone = button(voice("night-standings.all"), StandingsPage(tournament.id))
        screen.beside(small(voice("night-standings.more", count=rest)), everyone)


def add_page(
    screen: Screen, voice: Voice, tournament: Tournament, names: Names, reader: int, page: int = 0
) -> None:
    """For one person. A page past the end gives the last."""
    order = [tournament.entrants[row.entrant].user_id for row in standings.standings(tournament)]
    size = PAGE_SIZE if len(order) > ON_ONE_PAGE else ON_ONE_PAGE
    pages = ceil(len(order) / size)
    own = order.index(reader) // size + 1 if reader in order else 1
    page = min(page or own, pages)
    screen.text(
        *_lines(voice, tournament, names, slice((page - 1) * size, page * size), tie_breaks=True)
    )
    if pages > 1:
        screen.text(small(voice("board-page", page=page, pages=pages)))
        screen.buttons(
            button(voice("button-previous"), StandingsPage(tournament.id, page - 1), off=page == 1),
            button(voice("button-next"), StandingsPage(tournament.id, page + 1), off=page == pages),
        )


def final_result(voice: Voice, tournament: Tournament, names: Names) -> list[str]:
    results = " · ".join(
        voice(
            "tournament-finalist.forfeited" if score.forfeited else "tournament-finalist",
            name=names.bold(entrant),
            books=voice.books(score.books),
        )
        for entrant, score in standings.final_order(tournament)
    )
    lines = [voice("tournament-final-result", results=results)] if results else []
    if results and tournament.final and tournament.final.cut_short:
        lines.append(voice("tournament-final-cut-short"))
    elif results and tournament.options.rules.ending == Ending.FIRST_OUT:
        lines.append(voice("finish-first-out"))
    return list(map(small, lines))


def _lines(
    voice: Voice, tournament: Tournament, names: Names, shown: slice, *, tie_breaks: bool
) -> list[str]:
    rows = standings.standings(tournament)
    level_on = Counter(row.points for row in rows)
    lines = [
        voice("tournament-standings.before-final" if tournament.final else "tournament-standings")
    ]
    for place, row in enumerate(rows[shown], shown.start + 1):
        name = names.bold(row.entrant)
        # From the final on, it no longer matters who is out.
        if not (row.entrant in tournament.playing or tournament.closed or tournament.final):
            name = voice("tournament-out", name=name)
        line = voice("tournament-row", place=place, name=name, points=row.points)
        tied = tie_breaks and level_on[row.points] > 1
        lines.append(f"{line} ({row.weighted_books})" if tied else line)
    return lines
