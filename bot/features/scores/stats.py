"""One person's stats in one server."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.art import form_picture
from bot.features.scores.controls import StatsPage
from bot.features.scores.leaderboard import unit_of
from bot.ui import SHARE, PublicScreen, Screen, button, person_name, small
from bot.wording import Words
from storage.model import Board, Preferences, Record, Stats


def stats_page(
    words: Words,
    shown: StatsPage,
    name: str,
    stats: Stats,
    record: Record | None,
    boards: Sequence[Board],
    preferences: Preferences,
    *,
    may_share: bool,
) -> Screen:
    """``record`` is theirs against the caller, when they are someone else."""
    screen = Screen(text_only=preferences.text_only)
    _add_stats(screen, words, shown.board, name, stats, record)
    others = (board for board in boards if board is not shown.board)
    return screen.buttons(
        *(button(words(f"board-{board}"), StatsPage(shown.user, board)) for board in others),
        button(words("button-share"), replace(shown, tag=SHARE)) if may_share else None,
    )


def shared_stats(words: Words, board: Board, name: str, stats: Stats) -> PublicScreen:
    screen = PublicScreen()
    _add_stats(screen, words, board, name, stats, record=None)
    return screen


def _add_stats(
    screen: Screen, words: Words, board: Board, name: str, stats: Stats, record: Record | None
) -> None:
    def books(count: int) -> str:
        return words("count-books", count=count, unit=unit_of(board))

    screen.text(
        words("stats-title", name=person_name(words, name), board=words(f"board-{board}")),
        small(words("period-all")),
        words("stats-titles", count=stats.titles) if stats.titles else None,
        words("stats-deals", deals=stats.deals, wins=stats.wins),
        words("stats-matches", matches=stats.matches, won=stats.matches_won),
        words(
            "stats-books",
            books=books(stats.books),
            average=round(stats.books / stats.deals, 1),
            best=books(stats.best_deal),
        ),
        words("stats-asks", asks=stats.asks, rate=round(100 * stats.catches / max(stats.asks, 1))),
        words("stats-lucky", count=stats.lucky_draws),
        words("stats-streak", streak=stats.streak, best=stats.best_streak),
        words("stats-puzzle-streak", streak=stats.puzzle_streak) if stats.puzzle_streak else None,
        words("stats-rating", rating=round(stats.rating)) if stats.rating is not None else None,
    )
    if record and (together := record.ahead + record.behind + record.level):
        figures = {"ahead": record.ahead, "behind": record.behind, "level": record.level}
        screen.text(words("stats-record", deals=together, **figures))
    elif record:
        screen.text(words("stats-no-record"))

    scores, wins = zip(*stats.form, strict=True)
    form = words("stats-form", scores=" ".join(f"{n}{'★' * won}" for n, won in stats.form))
    screen.picture("form", partial(form_picture, scores, wins), form).text(small(form))
