"""Old Maid's leaderboard: games, escapes and times caught."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from discord import ButtonStyle

from bot.games.oldmaid.controls import BoardPage, OpenTable
from bot.games.oldmaid.standings import Standing, anyone_played, standings
from bot.table.context import Context
from bot.transport.sharing import share
from bot.ui import SHARE, Button, PublicScreen, Screen, button, person_name, small
from bot.wording import Words
from storage import guilds, members

PAGE_SIZE = 8
"""A row takes two lines on a phone."""


async def button_if_played(context: Context) -> Button | None:
    """For Go Fish's leaderboard."""
    played = await context.database.read(anyone_played, context.community_id())
    return button(context.words("oldmaid"), BoardPage()) if played else None


async def show(context: Context, shown: BoardPage) -> None:
    """A button from elsewhere has no tag, and gets the other board if its own is empty."""
    here, read, words = context.community_id(), context.database.read, context.words
    season = (await read(guilds.load, here)).season
    during = None if shown.all_time or season == 1 else season
    rows = await read(standings, here, during, shown.alone)
    if not (rows or shown.tag) and (rows := await read(standings, here, during, not shown.alone)):
        shown = replace(shown, alone=not shown.alone)
    pages = max(1, ceil(len(rows) / PAGE_SIZE))
    shown = replace(shown, page=min(max(shown.page, 1), pages))
    on_the_page = rows[(shown.page - 1) * PAGE_SIZE :][:PAGE_SIZE]
    if shown.tag == SHARE and rows:
        lines = _lines(await context.channel_words(), shown, during, on_the_page, me=None)
        await share(context, PublicScreen().text(*lines))
        return

    screen = Screen().text(*_lines(words, shown, during, on_the_page, context.person.id))
    mine = next((row for row in rows if row.user_id == context.person.id), None)
    if mine is None and (why := await _absence(context, others=bool(rows))):
        screen.rule().text(small(why))
    elif mine and mine not in on_the_page:
        screen.rule().text(_row(words, mine, mine.user_id))
    if pages > 1:
        _add_pager(screen, words, shown, pages)
    await context.reply.update(_with_buttons(screen, words, shown, season, empty=not rows))


async def _absence(context: Context, *, others: bool) -> str | None:
    """Why the reader has no row. On an empty board, not having played goes without saying."""
    if (await context.my_preferences()).hidden:
        return context.words("board-hidden")
    if await context.database.read(members.is_unlisted, context.community_id(), context.person.id):
        return context.words("board-unlisted")
    return context.words("board-not-played") if others else None


def _lines(
    words: Words, shown: BoardPage, season: int | None, rows: Sequence[Standing], me: int | None
) -> list[str]:
    period = words("period-season", number=season, ago=0) if season else words("period-all")
    return [
        words("board-title", board=words("oldmaid")),
        small(f"{_company(words, alone=shown.alone)} · {period}"),
        *([_row(words, row, me) for row in rows] or [words("oldmaid-board.empty")]),
    ]


def _company(words: Words, *, alone: bool) -> str:
    return words("oldmaid-board.computers" if alone else "oldmaid-board.friends")


def _row(words: Words, standing: Standing, me: int | None) -> str:
    caught = words("oldmaid-board.caught", count=standing.caught)
    row = words(
        "board-row",
        place=standing.place,
        name=person_name(words, standing.name),
        figure=words("oldmaid-board.escapes", count=standing.escapes),
        rest=f"{caught} · {words('count-deals', count=standing.games)}",
    )
    return words("board-you", row=row) if standing.user_id == me else row


def _add_pager(screen: Screen, words: Words, shown: BoardPage, pages: int) -> None:
    def turn_to(key: str, page: int) -> Button:
        return button(words(key), replace(shown, page=page, tag="page"), off=not 1 <= page <= pages)

    screen.text(small(words("board-page", page=shown.page, pages=pages)))
    screen.buttons(
        turn_to("button-previous", shown.page - 1), turn_to("button-next", shown.page + 1)
    )


def _with_buttons(
    screen: Screen, words: Words, shown: BoardPage, season: int, *, empty: bool
) -> Screen:
    company = replace(shown, alone=not shown.alone, page=1, tag="company")
    period = replace(shown, all_time=not shown.all_time, page=1, tag="period")
    return screen.buttons(
        button(_company(words, alone=company.alone), company),
        button(words("period-all" if period.all_time else "choice-season"), period)
        if season > 1
        else None,
        button(words("button-new-table"), OpenTable(), ButtonStyle.success)
        if empty
        else button(words("button-share"), replace(shown, tag=SHARE)),
        in_a_row=2,
    )
