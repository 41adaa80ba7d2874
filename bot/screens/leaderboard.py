"""A server's leaderboard."""

from collections.abc import Sequence

from bot.controls import BoardPage
from bot.screens.screen import Screen, button, small
from bot.wording.catalogue import Words
from bot.wording.names import mention
from storage.leaderboard import Page, Standing
from storage.records import Board


def leaderboard(words: Words, page: Page, in_use: Sequence[Board], *, instead: bool) -> Screen:
    """``instead`` says that this board stands in for an empty default one."""
    screen = Screen().text(words("board-title", board=words(f"board-{page.board}")))
    screen.text(small(words("board-instead")) if instead else None)
    if not page.standings:
        screen.text(words(f"board-{page.board}.empty"))
    screen.text(*(_row(words, page, standing) for standing in page.standings))
    if page.standings and page.mine not in page.standings:
        screen.rule().text(_row(words, page, page.mine) if page.mine else words("board-not-on"))
    if page.pages > 1:
        screen.text(small(words("board-page", page=page.number, pages=page.pages)))
        earlier, later = (BoardPage(page.board, page.number + step, "page") for step in (-1, 1))
        screen.buttons(
            button(words("button-previous"), earlier, off=page.number == 1),
            button(words("button-next"), later, off=page.number == page.pages),
        )
    others = (board for board in in_use if board is not page.board)
    return screen.buttons(*(button(words(f"board-{b}"), BoardPage(b, 1, "board")) for b in others))


def _row(words: Words, page: Page, standing: Standing) -> str:
    unit = "pair" if page.board in (Board.PAIRS, Board.PRACTICE_PAIRS) else "book"
    row = words(
        "board-row",
        place=standing.place,
        name=mention(standing.user_id),
        books=words("count-books", count=standing.books, unit=unit),
        wins=standing.wins,
        deals=standing.deals,
    )
    return words("board-you", row=row) if standing == page.mine else row
