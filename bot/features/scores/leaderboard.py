"""A server's leaderboard, and the moderators' page for taking people off it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from discord import ButtonStyle, SelectOption

from bot.features.scores.controls import BoardAdmin, BoardAdminStep, BoardPage, NightsPage, Period
from bot.table.screens.way_on import new_table_button
from bot.ui import SHARE, Button, PublicScreen, Screen, button, control_id, small
from bot.ui.names import person_name, tidy
from bot.wording import Words, clock_time
from engine import Preset
from engine.computer import Level
from storage.model import DEALS_FOR_AN_AVERAGE, Board, Member, Order, Page, Standing

SEASONS_OFFERED = 21
MENU_LENGTH = 25


class Absence(StrEnum):
    """Why the reader has no row."""

    NOT_PLAYED = auto()
    HIDDEN = auto()
    UNLISTED = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardFacts:
    page: Page
    in_use: Sequence[Board]
    """The boards on which someone is listed for this period."""
    anyone_played: bool
    """Whether anyone, listed or not, has played on this board in this period."""
    season: int
    resets_at: float | None
    instead: bool
    """Whether this board stands in for an empty default one."""
    absence: Absence
    moderator: bool
    has_nights: bool = False


def unit_of(board: Board) -> str:
    return "pair" if board in (Board.PAIRS, Board.PRACTICE_PAIRS) else "book"


def shared_leaderboard(words: Words, shown: BoardPage, facts: BoardFacts) -> PublicScreen:
    page = replace(facts.page, mine=None)
    screen = PublicScreen().text(*_heading(words, shown, facts))
    return screen.text(*(_row(words, shown, page, standing) for standing in page.standings))


def leaderboard(words: Words, shown: BoardPage, facts: BoardFacts) -> Screen:
    page, unit, periods = facts.page, unit_of(shown.board), periods_of(words, facts.season)
    period, screen = _period(shown, facts), Screen().text(*_heading(words, shown, facts))
    if facts.resets_at:
        screen.text(small(words("board-resets", when=clock_time(facts.resets_at, far_off=True))))
    if facts.instead:
        screen.text(small(words("board-instead")))
    screen.text(*(_row(words, shown, page, standing) for standing in page.standings))
    if not page.standings:
        screen.text(_why_empty(words, shown, facts)).buttons(_first_game(words, shown, facts))
    if page.mine is None and (page.standings or facts.absence is not Absence.NOT_PLAYED):
        screen.rule().text(small(words(f"board-{facts.absence}")))
    elif page.mine and page.mine not in page.standings:
        screen.rule().text(_row(words, shown, page, page.mine))

    if page.pages > 1:
        screen.text(small(words("board-page", page=page.number, pages=page.pages)))
        screen.buttons(*pager(words, replace(shown, page=page.number, tag="page"), page.pages))
    orders = (
        SelectOption(
            label=words(f"order-{other}", unit=unit, least=DEALS_FOR_AN_AVERAGE),
            value=other,
            default=other is shown.order,
        )
        for other in Order
        if _can_rank(shown.board, other)
    )
    screen.menu(replace(shown, page=1, tag="order"), words("board-order"), orders)
    spans = (
        SelectOption(label=name, value=key, default=key == period) for key, name in periods.items()
    )
    screen.menu(replace(shown, page=1, tag="period"), words("board-period"), spans)
    others = (_on_board(shown, board) for board in facts.in_use if board is not shown.board)
    share = button(words("button-share"), replace(shown, page=page.number, tag=SHARE))
    nights = NightsPage(period=shown.period, season=shown.season)
    manage = button(words("button-manage-board"), BoardAdmin(BoardAdminStep.SHOW))
    return screen.buttons(
        *(button(words(f"board-{other.board}"), other) for other in others),
        button(words("board-nights"), nights) if facts.has_nights else None,
        share if page.standings else None,
        manage if facts.moderator else None,
    )


def manage_page(
    words: Words, people: Sequence[Member], page: int, pages: int, done: str | None
) -> Screen:
    """A menu of names, since Discord's own menu of users leaves out those who have left."""
    screen = Screen().text(words("board-manage"), done)
    if not people:
        screen.text(words("board-manage-empty"))
    for step, unlisted in ((BoardAdminStep.TAKE_OFF, False), (BoardAdminStep.PUT_BACK, True)):
        options = [
            SelectOption(
                label=tidy(person.name) or words("name-unknown"),
                description=words("board-manage-id", id=str(person.user_id)),
                value=str(person.user_id),
            )
            for person in people
            if person.unlisted is unlisted
        ]
        if options:
            screen.menu(BoardAdmin(step, page), words(f"board-{step}"), options)
    if pages > 1:
        screen.text(small(words("board-page", page=page, pages=pages)))
        screen.buttons(*pager(words, BoardAdmin(BoardAdminStep.SHOW, page), pages))
    return screen.buttons(button(words("button-done"), BoardPage(tag="done")))


def pager(words: Words, at: BoardPage | BoardAdmin | NightsPage, pages: int) -> Iterator[Button]:
    for key, page in (("button-previous", at.page - 1), ("button-next", at.page + 1)):
        yield button(words(key), replace(at, page=page), off=not 1 <= page <= pages)


def _heading(words: Words, shown: BoardPage, facts: BoardFacts) -> tuple[str, str]:
    order = words(f"order-{shown.order}", unit=unit_of(shown.board), least=DEALS_FOR_AN_AVERAGE)
    period = periods_of(words, facts.season).get(_period(shown, facts))
    title = words("board-title", board=words(f"board-{shown.board}"))
    return title, small(" · ".join(filter(None, (order, period))))


def _period(shown: BoardPage, facts: BoardFacts) -> str:
    """The period that is shown, as a key of ``periods_of``."""
    return str(shown.season or facts.season) if shown.period is Period.SEASON else shown.period


def _can_rank(board: Board, order: Order) -> bool:
    return not (board.practice and order is Order.RATING)


def _on_board(shown: BoardPage, board: Board) -> BoardPage:
    order = shown.order if _can_rank(board, shown.order) else Order.BOOKS
    return replace(shown, board=board, order=order, page=1, tag="board")


def periods_of(words: Words, season: int) -> dict[str, str]:
    """The menu's values and labels. Until there is a second season, the first is all time."""
    periods = {period.value: words(f"period-{period}") for period in (Period.WEEK, Period.MONTH)}
    if season > 1:
        for number in range(season, max(season - SEASONS_OFFERED, 0), -1):
            periods[str(number)] = words("period-season", number=number, ago=season - number)
    return periods | {Period.ALL.value: words("period-all")}


def _why_empty(words: Words, shown: BoardPage, facts: BoardFacts) -> str:
    if not _can_rank(shown.board, shown.order):
        return words("board-unrated")
    if shown.board in facts.in_use:
        return words("board-nobody-qualifies", order=shown.order.value, least=DEALS_FOR_AN_AVERAGE)
    if facts.anyone_played:
        return words("board-all-hidden")
    return words("board-empty" if shown.period is Period.ALL else "board-quiet")


def _first_game(words: Words, shown: BoardPage, facts: BoardFacts) -> Button | None:
    """The way onto a board on which nobody has played, unless its season is over."""
    if facts.anyone_played or shown.season not in (None, facts.season):
        return None
    preset = Preset.PAIRS if unit_of(shown.board) == "pair" else None
    if not shown.board.practice:
        return new_table_button(words, preset)
    practice = control_id("practice", Level.REGULAR, preset or Preset.STANDARD, None, 2)
    return button(words("button-practice"), practice, ButtonStyle.primary)


def _row(words: Words, shown: BoardPage, page: Page, standing: Standing) -> str:
    figures = {
        Order.BOOKS: words("count-books", count=standing.books, unit=unit_of(shown.board)),
        Order.WINS: words("count-wins", count=standing.wins),
        Order.AVERAGE: words("count-average", average=round(standing.books / standing.deals, 2)),
        Order.RATING: words("count-rating", rating=round(standing.rating or 0)),
    }
    others = (figures[order] for order in (Order.BOOKS, Order.WINS) if order is not shown.order)
    row = words(
        "board-row",
        place=standing.place,
        name=person_name(words, standing.name),
        figure=figures[shown.order],
        rest=" · ".join((*others, words("count-deals", count=standing.deals))),
    )
    return words("board-you", row=row) if standing == page.mine else row
