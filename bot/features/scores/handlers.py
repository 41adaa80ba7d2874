"""The leaderboard and people's stats."""

from asyncio import to_thread
from dataclasses import replace
from typing import TypeVar

from bot.features.scores import leaderboard as screens
from bot.features.scores.controls import (
    BoardAdmin,
    BoardAdminStep,
    BoardPage,
    NightsPage,
    Period,
    StatsPage,
)
from bot.features.scores.leaderboard import Absence, BoardFacts
from bot.features.scores.nights import NightFacts, nights_board, rows_of, shared_board
from bot.features.scores.stats import shared_stats, stats_page
from bot.games.oldmaid.leaderboard import button_if_played
from bot.table.context import Context
from bot.table.steps.refusal import Cause, TableRefusal
from bot.transport.sharing import share
from bot.ui import SHARE, notice, person_name, read_number
from bot.wording import Refusal
from storage import guilds, history, members, nights, puzzles, totals
from storage import leaderboard as queries
from storage.model import Board, Order
from storage.model.streak import streak_at

P = TypeVar("P", BoardPage, NightsPage)


async def leaderboard(context: Context, shown: BoardPage, *, any_board: bool = False) -> None:
    """With ``any_board``, if the board is empty, show one that has people on it instead."""
    shown, facts = await _board(context, shown, any_board=any_board)
    screen = screens.leaderboard(context.words, shown, facts)
    await context.reply.update(screen.buttons(await button_if_played(context)))


async def share_board(context: Context, shown: BoardPage) -> None:
    """It is read again, since someone may have hidden since the page was shown."""
    shown, facts = await _board(context, shown, any_board=False)
    if facts.page.standings:
        words = await context.channel_words()
        await share(context, screens.shared_leaderboard(words, shown, facts))
    else:
        await context.reply.update(screens.leaderboard(context.words, shown, facts))


async def _board(
    context: Context, shown: BoardPage, *, any_board: bool
) -> tuple[BoardPage, BoardFacts]:
    guild_id, read = context.community_id(), context.database.read
    shown, season, span = await _span(context, shown)
    now = context.tables.moment().now
    in_use = await read(queries.boards_in_use, guild_id, span)
    if instead := any_board and bool(in_use) and shown.board not in in_use:
        shown = replace(shown, board=in_use[0])
    page = await read(
        queries.page, guild_id, shown.board, span, shown.order, shown.page, context.person.id
    )
    resets = {Period.WEEK: totals.week_ends_at(now), Period.MONTH: totals.month_ends_at(now)}
    return shown, BoardFacts(
        page=page,
        in_use=in_use,
        anyone_played=shown.board in in_use
        or await read(queries.anyone_played, guild_id, shown.board, span),
        season=season,
        resets_at=resets.get(shown.period),
        instead=instead,
        absence=Absence.NOT_PLAYED if page.mine else await _absence(context),
        moderator=context.person.moderator,
        has_nights=await read(nights.any_played, guild_id),
    )


async def game_nights(context: Context, shown: NightsPage) -> None:
    shown, season, span = await _span(context, _in_chosen_period(context, shown))
    board = await context.database.read(nights.board, context.community_id(), span)
    me, absence = context.person.id, await _absence(context)
    facts = NightFacts(board=board, season=season, reader=me, absence=absence)
    if shown.tag == SHARE and rows_of(shown, board):
        await share(context, shared_board(await context.channel_words(), shown, facts))
    else:
        await context.reply.update(nights_board(context.words, shown, facts))


async def _span(context: Context, shown: P) -> tuple[P, int, str]:
    """The page, the current season, and the span of the totals that the page shows."""
    season = (await context.database.read(guilds.load, context.community_id())).season
    if season == 1 and shown.period is Period.SEASON:
        shown = replace(shown, period=Period.ALL)
    spans = totals.spans(shown.season or season, context.tables.moment().now)
    span = {
        Period.ALL: spans.all_time,
        Period.SEASON: spans.season,
        Period.MONTH: spans.month,
        Period.WEEK: spans.week,
    }[shown.period]
    return shown, season, span


def _in_chosen_period(context: Context, shown: P) -> P:
    """A menu may have chosen a period, or a season's number."""
    if (value := context.chosen) in tuple(Period):
        return replace(shown, period=Period(value), season=None)
    if season := read_number(value):
        return replace(shown, period=Period.SEASON, season=season)
    return shown


async def _absence(context: Context) -> Absence:
    if (await context.my_preferences()).hidden:
        return Absence.HIDDEN
    unlisted = await context.database.read(
        members.is_unlisted, context.community_id(), context.person.id
    )
    return Absence.UNLISTED if unlisted else Absence.NOT_PLAYED


async def manage(context: Context, control: BoardAdmin) -> None:
    guild_id, database = context.community_id(), context.database
    if not context.person.moderator:
        raise Refusal("needs-a-moderator")
    unlisted, done = control.step is BoardAdminStep.TAKE_OFF, None
    if control.step is not BoardAdminStep.SHOW:
        user_id = read_number(context.chosen) or 0
        name = await database.read(members.name_of, guild_id, user_id)
        if name is None:
            raise Refusal("board-manage-gone")
        await database.write(members.set_unlisted, guild_id, user_id, unlisted)
        await context.services.board_news.tell(user_id)
        done = context.words(f"board-{control.step}.done", name=person_name(context.words, name))
    found = await database.read(members.with_scores, guild_id, control.page, screens.MENU_LENGTH)
    await context.reply.update(screens.manage_page(context.words, *found, done))


async def turn_page(context: Context, control: BoardPage) -> None:
    """A menu may have chosen an order, a period or a season's number."""
    if control.tag == SHARE:
        await share_board(context, control)
        return
    if (value := context.chosen) in tuple(Order):
        control = replace(control, order=Order(value))
    control = _in_chosen_period(context, control)
    await leaderboard(context, control, any_board=control.tag in ("done", "any"))


async def stats(context: Context, user_id: int, board: Board | None = None, name: str = "") -> None:
    """A button gives no ``name``, and the stored one is used."""
    guild_id, read, me = context.location.community_id, context.database.read, context.person.id
    if context.is_bot(user_id):
        raise Refusal("stats-computer")
    if user_id == me:
        name = context.person.name
    else:
        stored = await read(members.name_of, context.community_id(), user_id)
        name = name or stored or ""
        if (await context.preferences.of(user_id)).hidden:
            raise Refusal("stats-hidden", name=person_name(context.words, name))
    boards = await read(history.boards_of, guild_id, user_id)
    streak = await _puzzle_streak(context, user_id)
    if streak and not boards and user_id == me:
        lines = (
            context.words("stats-empty.mine"),
            context.words("stats-puzzle-streak", streak=streak),
        )
        await context.reply.update(notice("\n".join(lines)))
        return
    if not boards:
        raise Refusal(
            "stats-empty.mine" if user_id == me else "stats-empty",
            name=person_name(context.words, name),
        )
    shown = StatsPage(user_id, board if board and board in boards else boards[0])
    figures = await read(history.stats, guild_id, shown.board, user_id)
    figures = replace(figures, puzzle_streak=streak)
    record = (
        None if user_id == me else await read(history.record, guild_id, shown.board, user_id, me)
    )
    preferences = await context.my_preferences()
    may_share = user_id == me and guild_id is not None and not preferences.hidden
    page = (shown, name, figures, record, boards, preferences)
    await context.reply.update(stats_page(context.words, *page, may_share=may_share))


async def share_stats(context: Context, shown: StatsPage) -> None:
    me = context.person
    if shown.user != me.id:
        raise TableRefusal(Cause.NOT_YOUR_BUTTON)
    if (await context.my_preferences()).hidden:
        raise Refusal("share-hidden")
    figures = await context.database.read(history.stats, context.community_id(), shown.board, me.id)
    if not figures.deals:
        raise Refusal("stats-empty.mine")
    figures = replace(figures, puzzle_streak=await _puzzle_streak(context, me.id))
    await share(context, shared_stats(await context.channel_words(), shown.board, me.name, figures))


async def _puzzle_streak(context: Context, user_id: int) -> int:
    attempts = await context.database.read(puzzles.attempts, user_id)
    return await to_thread(streak_at, attempts, context.tables.moment().now)
