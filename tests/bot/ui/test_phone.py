"""Heights on a 390 × 844 phone, measured in a browser on the tallest cases."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random

import pytest

from bot.cli.demo import demo
from bot.features.learning.controls import PuzzlePick
from bot.features.learning.puzzle import screens as puzzle
from bot.features.learning.review.analysis import frame, summary
from bot.features.learning.review.screens import move_page, summary_page
from bot.features.scores.controls import NightsPage
from bot.features.scores.leaderboard import Absence
from bot.features.scores.nights import NightFacts, nights_board
from bot.features.tournament import pages
from bot.features.tournament import screens as tournament
from bot.features.tournament.champion import podium
from bot.games.gofish.screens.hand import hand
from bot.transport import pictures
from bot.wording import Voice
from bot.wording.catalogue import Catalogue
from engine import Preset, Rules
from engine.puzzle import daily
from storage.model import FinishedDeal, Options, Preferences, Progress, Schedule, view_of
from storage.model.nights import NightBoard, NightTotal, Title
from testkit.driver.browser import visit
from tests.bot import gallery, scenes
from tests.bot.features.tournament import scenes as tournament_scenes
from tests.bot.turns import turns
from tests.bot.world import text
from tests.engine.playouts import shuffled

CATALOGUE = Catalogue()
LONG_NAMES = [f"{name} Montgomery-Wolfeschlegelstein"[:32] for name in scenes.NAMES]
ANY_FAMILY = Options(Rules(exact_card=True, ask_any_rank=True), families=True)
LOADED = """() => window.simcordPreview.ready
    && [...document.querySelectorAll(".gallery-item img")].every(i => i.naturalWidth)"""
MEASURE = """message => {
    const top = node => node.getBoundingClientRect().top;
    const rows = [...message.querySelectorAll(".component-row")];
    const bottom = message.querySelector(".message-components").getBoundingClientRect().bottom;
    return {
        height: bottom - top(message.querySelector(".message-components")),
        buttons: rows.flatMap(row => [...row.children].map(each => Math.round(bottom - top(each)))),
        wrapped: rows.some(row => new Set([...row.children].map(top)).size > 1),
        last_text: bottom - top([...message.querySelectorAll(".text-display")].pop()),
    };
}"""


async def visible_height(visitor):
    """What a real phone has too, between the channel's title and the box for typing."""
    return min(624, await visitor.page.locator("#channel-timeline").evaluate("e => e.clientHeight"))


async def measured(visitor, screens):
    """Post the screens in the demo's channel, and give each one's measurements."""
    channel, preview = visitor.env.bot.get_channel(visitor.channel.id), visitor.preview
    posts = [await pictures.send(each, channel.send) for each in screens]
    await preview.refresh()
    await visitor.page.wait_for_selector(f'[data-message-id="{posts[-1].id}"]')
    await visitor.page.wait_for_function(LOADED)
    sizes = [
        await visitor.timeline.locator(f'[data-message-id="{post.id}"]').evaluate(MEASURE)
        for post in posts
    ]
    for post in posts:
        await post.delete()
    return sizes


@cache
def ordinary_turns():
    """Eight turns, spread over a deal, at each of the commonest kinds of table."""
    deals = (
        turns(scenes.preset("standard", turn_time=180), scenes.NAMES[:2]),
        turns(scenes.preset("standard", turn_time=180), scenes.NAMES[:4]),
        turns(scenes.preset("pairs", turn_time=180), scenes.NAMES),
        turns(scenes.preset("standard", coach=True), scenes.NAMES[:3], practice=True),
        turns(scenes.preset("picture_pairs", coach=True), scenes.NAMES[:3], practice=True),
    )
    return [deal[len(deal) * n // 8] for deal in deals for n in range(8)]


def hand_in(language, game):
    voice, me = Voice(CATALOGUE.words(language), game.options), game.seats[game.turn].user_id
    return hand(voice, view_of(game, game.turn), me, Preferences())


def size_of(screen):
    """A rough measure, by which to choose the screens that are worth measuring."""
    return screen.length + 70 * len(screen.items)


@pytest.mark.parametrize("language", scenes.english().languages)
async def test_in_each_language_ordinary_turns_and_other_private_screens_fit(chromium, language):
    shown = [each for each in gallery.screens(CATALOGUE.words(language)) if "phone" in each[0]]
    others = {title.split(",")[0]: s for title, s in sorted(shown, key=lambda it: size_of(it[1]))}
    hands = [hand_in(language, game) for game in ordinary_turns()]
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        visible = await visible_height(visitor)
        sizes = await measured(visitor, hands[:20]) + await measured(visitor, hands[20:])
        too_tall = [
            s.wording for s, size in zip(hands, sizes, strict=True) if size["height"] > visible
        ]
        assert len(too_tall) <= 2, too_tall  # A rare long turn may scroll.
        for title, size in zip(others, await measured(visitor, others.values()), strict=True):
            assert size["height"] <= visible, f"{title}: {size}\n{gallery.as_text(others[title])}"


async def test_no_button_moves_between_the_taps_of_an_ask(chromium):
    pairs = []
    for options in (*(scenes.preset(name, coach=True) for name in Preset), ANY_FAMILY):
        for names in (scenes.NAMES[:3], LONG_NAMES):
            game = max(
                turns(options, names)[:40], key=lambda it: len(it.deals[0].deal.legal_asks())
            )
            pairs.append(scenes.private(game, game.turn))
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        sizes = await measured(visitor, [each.screen for pair in pairs for each in pair])
    for (first, _), before, after in zip(pairs, sizes[::2], sizes[1::2], strict=True):
        assert before["buttons"] == after["buttons"], text(first)


async def test_no_button_moves_when_an_ask_is_planned_or_sealed(chromium):
    pairs = []
    for preset in ("standard", "happy_families", "all_at_once"):
        for names in (scenes.NAMES[:3], LONG_NAMES):
            game = turns(scenes.preset(preset), names)[2 * len(names)]
            seat = (game.turn + 1) % len(names)
            ask = game.deals[0].deal.view(seat).as_if_due().legal_asks()[0]
            ahead = (scenes.asked if game.at_once else scenes.planned)(game, ask)
            pairs.append([scenes.private(each, seat)[0] for each in (game, ahead)])
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        sizes = await measured(visitor, [each.screen for pair in pairs for each in pair])
    for (first, _), before, after in zip(pairs, sizes[::2], sizes[1::2], strict=True):
        assert before["buttons"] == after["buttons"], text(first)


def test_an_ordinary_turn_has_its_picture():
    assert all(hand_in("en", game).has_pictures for game in ordinary_turns())


async def test_the_tallest_puzzles_of_four_weeks_fit(chromium):
    voice, questions, answers = scenes.voice(Options()), [], []
    for day in (date(2027, 1, 4) + timedelta(days) for days in range(28)):
        found, state = daily(day), PuzzlePick(day, misses=1)
        news = voice("puzzle-wrong.spare")
        questions.append(puzzle.question(voice, found, found.position.view(), state, news))
        answers.append(puzzle.answer(voice, found, day, Progress(2, True, 10), 0, may_share=True))
    tallest = [max(each, key=size_of) for each in (questions, answers)]
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        for size in await measured(visitor, tallest):
            assert size["height"] <= await visible_height(visitor)
            assert not size["wrapped"]


async def test_a_review_opens_on_one_screen_and_its_next_is_on_the_same_screen_as_its_ask(chromium):
    rng, me = Random(1), scenes.FIRST_ID
    game = scenes.opened(scenes.preset("happy_families"), LONG_NAMES)
    *_, game = scenes.playing(scenes.dealt(game, shuffled(rng)), rng, peek=0.3)
    shown, whole = (scenes.voice(game.options), view_of(game)), summary(game, 1, me, coached=True)
    assert len(whole.moments) == 3
    recent = [FinishedDeal(game.id, 1, 2, 0), FinishedDeal(1, 1, 2, 0)]
    screens = [summary_page(*shown, whole, me, recent, Preferences())]
    for move in (1, 2, *(moment.move for moment in whole.moments)):
        screens.append(move_page(*shown, frame(game, 1, move, me, coached=True), me, Preferences()))
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        opening, *sizes = await measured(visitor, screens)
        assert opening["height"] <= await visible_height(visitor)
        for screen, size in zip(screens[1:], sizes, strict=True):
            *_, last_text = (item.content for item in screen.items if hasattr(item, "content"))
            assert " asked " in last_text or " took " in last_text
            assert size["last_text"] <= await visible_height(visitor)


def tournament_pages_at(stage):
    words, host = scenes.voice(stage.options), tournament_scenes.person(stage, 0)
    yield pages.my_page(words, stage, host, 1)
    if stage.closed:
        yield podium(words, stage)
    elif stage.round == 1 and stage.unfinished:
        yield pages.scoring_page(words, stage)
        yield pages.manage_page(words, stage)
        yield pages.confirm_end(words, stage)
        yield pages.confirm_end_table(words, stage, stage.heats[0])


async def test_a_full_page_of_the_game_nights_board_fits(chromium):
    totals = tuple(NightTotal(n, n, f"Alexandra {n}", 200 - n) for n in range(1, 40))
    titles = tuple(Title(n, f"Alexandra {n}", 1.8e9) for n in range(1, 40))
    board, words = NightBoard(totals, titles, 39), CATALOGUE.words("en")
    facts = NightFacts(board=board, season=2, reader=30, absence=Absence.NOT_PLAYED)
    both = [nights_board(words, NightsPage(champions), facts) for champions in (False, True)]
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        visible = await visible_height(visitor)
        for size in await measured(visitor, both):
            assert size["height"] <= visible


async def test_a_dozens_tournament_fits_and_with_sixty_what_is_going_on_is_with_the_buttons(
    chromium,
):
    options = scenes.preset("happy_families")
    words, crowd = scenes.voice(options), [f"{n} {LONG_NAMES[0]}" for n in range(60)]
    dozen = list(tournament_scenes.stages(tournament_scenes.DOZEN, Random(1), 2, options))
    _, _, *sixty = tournament_scenes.stages(crowd, Random(1), 2, options)
    host = tournament_scenes.person(dozen[0], 0)
    whole = [
        *(tournament.board(words, stage) for stage in dozen),
        *(page for stage in dozen for page in tournament_pages_at(stage)),
        pages.my_page(words, dozen[4], host, 1, with_standings=True),
    ]
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        visible = await visible_height(visitor)
        for start in range(0, len(whole), 10):
            some = whole[start : start + 10]
            for screen, size in zip(some, await measured(visitor, some), strict=True):
                assert size["height"] <= visible, screen.wording
                assert not size["wrapped"], screen.wording
        for size in await measured(visitor, [tournament.board(words, stage) for stage in sixty]):
            assert size["last_text"] <= visible


async def test_a_weekly_nights_lobby_fits_however_many_have_signed_up(chromium):
    words, crowd = scenes.voice(Options()), [f"{n} {LONG_NAMES[0]}" for n in range(60)]
    boards = []
    for names in (tournament_scenes.DOZEN, crowd[:2], crowd[:12], crowd):
        lobby = tournament_scenes.lobby(names, Random(1))
        schedule = Schedule(1_804_273_200, 1_804_273_200, "Europe/Berlin", "2027-03-05T20:00")
        boards.append(tournament.board(words, replace(lobby, schedule=schedule), "Cleo"))
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        heights = [size["height"] for size in await measured(visitor, boards)]
        assert max(heights) <= await visible_height(visitor), heights
