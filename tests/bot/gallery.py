"""Every kind of screen in one language. To read them: ``python -m tests.bot.gallery de``"""

import sys
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random

from bot.features.account import screens as personal
from bot.features.admin import screens as admin
from bot.features.help import screens as menu
from bot.features.help.screens import help_page
from bot.features.learning.controls import PuzzlePick
from bot.features.learning.puzzle import daily_screens
from bot.features.learning.puzzle import screens as puzzle
from bot.features.learning.review import screens as review
from bot.features.learning.review.analysis import frame, summary
from bot.features.scores import leaderboard
from bot.features.scores import stats as stats_screens
from bot.features.scores.controls import BoardPage, Period, StatsPage
from bot.features.tournament import pages as tournament_pages
from bot.features.tournament import screens as tournament
from bot.features.tournament.champion import podium
from bot.games.gofish.screens import rules_pages, setup, turn
from bot.games.gofish.screens.hand import hand
from bot.table.screens import channel
from bot.table.screens.call import call_message
from bot.table.screens.setup import computers
from bot.table.screens.watching import watching
from bot.table.steps import play
from bot.ui.screen import notice
from bot.wording.catalogue import Catalogue
from bot.wording.voice import Voice
from engine import Preset
from engine.computer import Level
from engine.puzzle import daily
from storage.model import (
    Board,
    Change,
    DailyPost,
    Options,
    Page,
    Preferences,
    Progress,
    Record,
    Server,
    Standing,
    Stats,
    view_of,
)
from tests.bot import scenes
from tests.bot.features.tournament import scenes as tournament_scenes
from tests.bot.world import alt_texts, menus, parts, text
from tests.engine.playouts import shuffled

ME, USUAL = scenes.FIRST_ID, Preferences()
PRESETS = (Preset.STANDARD, Preset.EXACT_CARD, Preset.HAPPY_FAMILIES, Preset.PICTURE_PAIRS)


def screens(words):
    """Pairs of a title and a screen. Those whose title starts with "phone" have to fit one."""
    yield from pages(words)
    for preset in PRESETS:
        yield from ((f"{title}, {preset}", screen) for title, screen in a_deal(words, preset))
    yield from less_waiting(words)
    yield from puzzles(words)
    yield from a_tournament(words)


def pages(words):
    yield "phone: help", help_page(words, "https://example.com", "https://example.org")
    for topic in list(rules_pages.Topic)[1:]:
        yield f"rules: {topic}", rules_pages.rules_page(words, topic)
    yield "preferences", personal.preferences_page(words, USUAL, alerts=False)
    yield "privacy", personal.privacy_page(words, USUAL)
    yield "erasure", personal.confirm_erasure(words)
    yield "server settings", admin.admin_page(words, Server())
    day = date(2027, 1, 4)
    yield "daily post", daily_screens.post(words, day, scenes.NAMES * 2, is_last=True)
    yield "daily post's settings", daily_screens.settings(words, DailyPost(1, "en", day), day)
    yield "server rules", setup.house_rules(Voice(words, Options()), None)
    rows = tuple(
        Standing(n + 1, n, scenes.NAMES[n], 21 - n, 3 - n, 5 - 2 * n, 1000) for n in range(3)
    )
    facts = leaderboard.BoardFacts(
        page=Page(1, 2, rows, rows[1]),
        in_use=[Board.STANDARD, Board.PAIRS],
        anyone_played=True,
        season=2,
        resets_at=1.8e9,
        instead=False,
        absence=leaderboard.Absence.NOT_PLAYED,
        moderator=True,
    )
    yield "leaderboard", leaderboard.leaderboard(words, BoardPage(period=Period.WEEK), facts)
    figures = Stats(12, 5, 2, 1, 41, 7, 190, 101, 4, 1, 3, 1104, ((3, False), (7, True)), titles=1)
    shown = (StatsPage(ME, Board.STANDARD), "Bram", figures, Record(3, 2, 1), [], USUAL)
    yield "stats", stats_screens.stats_page(words, *shown, may_share=False)


@cache
def played(preset):
    """The lobby, and the table after each ask. Ada, Bram and Cleo play with one computer."""
    rng = Random(3)
    options = scenes.preset(preset, coach=True, turn_time=180)
    lobby = scenes.opened(options, scenes.NAMES[:3], [Level.EXPERT])
    games = [scenes.dealt(lobby, shuffled(rng))]
    while (game := games[-1]).turn is not None:
        if not game.waiting_for:
            games.append(scenes.step(game, play.computer_moves, rng))
        else:
            games.append(scenes.asked_anything(game, rng, peek=0.6))
    results = tuple(replace(r, place=Change(2, n + 1)) for n, r in enumerate(game.deals[0].results))
    games[-1] = replace(game, deals=(replace(game.deals[0], results=results),))
    return lobby, games


def a_deal(words, preset):
    (lobby, games), voice = played(preset), Voice(words, played(preset)[0].options)
    middle, over = view_of(games[20]), view_of(games[-1])
    yield "lobby", channel.page(voice, view_of(lobby), 0).screen
    yield (
        "rules at this table",
        rules_pages.rules_page(words, rules_pages.Topic.THIS_TABLE, view_of(lobby)),
    )
    if preset is Preset.STANDARD:
        for dialog in (setup.house_rules, computers, setup.options):
            yield "the host's dialog", dialog(voice, view_of(lobby))
        yield "menu", menu.menu(voice, middle, ME, moderator=False)
    yield "table", channel.page(voice, middle, 0).screen
    yield "phone: watching", watching(voice, middle, 1, text_only=False, alerted=False)
    own_turns = [game for game in games if game.turn == 0]
    for game in own_turns[:: len(own_turns) // 4]:
        yield "call", notice(call_message(voice, view_of(game), game.waiting_for).content)
        yield "phone: hand", hand(voice, view_of(game, 0), ME, USUAL)
        yield (
            "phone: hand without the coach",
            hand(voice, view_of(game, 0), ME, Preferences(coach=False)),
        )
        yield "more", turn.more(voice, view_of(game, 0), USUAL, 0)
    yield "result", channel.page(voice, over, over.version - 8).screen
    whole = summary(games[-1], 1, ME, coached=True)
    yield "phone: review", review.summary_page(voice, over, whole, ME, [], USUAL)
    for move in (own_turns[1].deals[0].deal.move + 1, *(each.move for each in whole.moments)):
        at = frame(games[-1], 1, move, ME, coached=True)
        yield "an ask in a review", review.move_page(voice, over, at, ME, USUAL)


def less_waiting(words):
    """Bram chooses ahead, some way into a deal."""

    def brams_hand(game):
        return hand(Voice(words, game.options), view_of(game, 2), game.seats[2].user_id, USUAL)

    for preset in PRESETS:
        game = next(game for game in played(preset)[1][12:] if game.turn == 0)
        yield f"phone: waiting hand, {preset}", brams_hand(game)
        yield f"phone: hand with plans, {preset}", brams_hand(scenes.with_three_plans(game, 2))

    lobby, games = played(Preset.ALL_AT_ONCE)
    voice = Voice(words, lobby.options)
    for way, each in (("at once", played(Preset.STANDARD)[0]), ("in turn", lobby)):
        offer = channel.page(Voice(words, each.options), view_of(each), 0).screen
        yield f"phone: lobby that offers to play {way}", offer
    for game in games[9:18:3]:  # A round has just been played.
        yield "phone: hand as a round opens", brams_hand(game)
        sealed = scenes.asked(game, game.deals[0].deal.view(2).legal_asks()[0])
        yield "phone: sealed hand", brams_hand(sealed)
        yield "phone: round", channel.page(voice, view_of(sealed), game.version - 1).screen


def puzzles(words):
    voice = Voice(words, Options())
    for day in (date(2027, 1, 15) + timedelta(days) for days in range(3)):
        found, wrong = cached_daily(day), voice("puzzle-wrong.spare")
        view, state = found.position.view(), PuzzlePick(day, misses=1)
        yield "phone: puzzle", puzzle.question(voice, found, view, state, wrong)
        solved = Progress(misses=1, solved=True, streak=day.day)
        yield "phone: answer", puzzle.answer(voice, found, day, solved, 1.8e9, may_share=True)


cached_daily = cache(daily)


def a_tournament(words):
    stages = list(tournament_scenes.stages(tournament_scenes.DOZEN, Random(1)))
    voice, host = Voice(words, stages[0].options), tournament_scenes.person(stages[0], 0)
    for stage in stages:
        yield "tournament", tournament.board(voice, stage)
        yield "phone: my table", tournament_pages.my_page(voice, stage, host, 1)
    yield "phone: scoring", tournament_pages.scoring_page(voice, stages[1])
    yield "phone: manage", tournament_pages.manage_page(voice, stages[2])
    yield "phone: champion", podium(voice, stages[-1])


def as_text(screen):
    message = scenes.sent(screen)
    rows = (part["components"] for part in parts(message) if part["type"] == 1)
    beside = [[part["accessory"]] for part in parts(message) if "accessory" in part]
    lines = [" ".join(f"[{b['label']}]" for b in row if "label" in b) for row in (*rows, *beside)]
    for each in menus(message):
        options = (f"{o['label']} ({o.get('description', '')})" for o in each["options"])
        lines.append(f"▾ {each['placeholder']}: {' | '.join(options)}".replace(" ()", ""))
    lines += [f"(picture: {alt})" for alt in alt_texts(message)]
    return "\n".join(filter(None, [text(message), *lines]))


if __name__ == "__main__":
    for title, screen in screens(Catalogue().words(sys.argv[1])):
        print(f"===== {title}\n{as_text(screen)}\n")
