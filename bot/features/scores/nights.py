"""The Game nights board: points from tournaments, and the list of champions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from discord import SelectOption

from bot.features.scores.controls import BoardPage, NightsPage, Period
from bot.features.scores.leaderboard import Absence, pager, periods_of
from bot.ui import SHARE, PublicScreen, Screen, button, person_name, small
from bot.wording import Words
from storage.leaderboard import PAGE_SIZE
from storage.model.nights import NightBoard, NightTotal, Title


@dataclass(frozen=True, slots=True, kw_only=True)
class NightFacts:
    board: NightBoard
    season: int
    reader: int
    absence: Absence


def rows_of(shown: NightsPage, board: NightBoard) -> Sequence[NightTotal | Title]:
    return board.titles if shown.champions else board.totals


def shared_board(words: Words, shown: NightsPage, facts: NightFacts) -> PublicScreen:
    *_, rows = _page(shown, facts)
    return PublicScreen().text(*_heading(words, shown, facts), *(_row(words, row) for row in rows))


def nights_board(words: Words, shown: NightsPage, facts: NightFacts) -> Screen:
    number, pages, rows = _page(shown, facts)
    screen, shown = Screen().text(*_heading(words, shown, facts)), replace(shown, page=number)

    def line(row: NightTotal | Title) -> str:
        text = _row(words, row)
        return words("board-you", row=text) if row.user_id == facts.reader else text

    screen.text(*map(line, rows))
    if not rows:
        screen.text(words("board-all-hidden" if facts.board.nights else "nights-empty"))
    mine = next((row for row in facts.board.totals if row.user_id == facts.reader), None)
    if mine is None and (facts.board.totals or facts.absence is not Absence.NOT_PLAYED):
        screen.rule().text(small(words(f"board-{facts.absence}")))
    elif mine and mine not in rows and not shown.champions:
        screen.rule().text(line(mine))

    if pages > 1:
        screen.text(small(words("board-page", page=number, pages=pages)))
        screen.buttons(*pager(words, replace(shown, tag="page"), pages))
    spans = (
        SelectOption(label=name, value=key, default=key == _period(shown, facts))
        for key, name in periods_of(words, facts.season).items()
    )
    screen.menu(replace(shown, page=1, tag="period"), words("board-period"), spans)
    flip = replace(shown, champions=not shown.champions, page=1, tag="view")
    games = BoardPage(tag="any", period=shown.period, season=shown.season)
    return screen.buttons(
        button(
            words("nights-button.points" if shown.champions else "nights-button.champions"), flip
        ),
        button(words("nights-button.games"), games),
        button(words("button-share"), replace(shown, tag=SHARE)) if rows else None,
    )


def _page(shown: NightsPage, facts: NightFacts) -> tuple[int, int, Sequence[NightTotal | Title]]:
    """Its number, the number of pages, and its rows. A number past either end gives the nearest."""
    rows = rows_of(shown, facts.board)
    pages = max(1, ceil(len(rows) / PAGE_SIZE))
    number = min(max(shown.page, 1), pages)
    return number, pages, rows[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]


def _heading(words: Words, shown: NightsPage, facts: NightFacts) -> tuple[str, str]:
    about = words("nights-about.champions" if shown.champions else "nights-about")
    period = periods_of(words, facts.season).get(_period(shown, facts))
    title = words("board-title", board=words("board-nights"))
    return title, small(" · ".join(filter(None, (about, period))))


def _period(shown: NightsPage, facts: NightFacts) -> str:
    return str(shown.season or facts.season) if shown.period is Period.SEASON else shown.period


def _row(words: Words, row: NightTotal | Title) -> str:
    name = person_name(words, row.name)
    if isinstance(row, Title):
        # Discord shows the date in each reader's own time zone.
        date = f"<t:{int(row.finished_at)}:d>"
        return words("nights-title", name=name, date=date)
    figure = words("night-points", points=row.points)
    return words("nights-row", place=row.place, name=name, figure=figure)
