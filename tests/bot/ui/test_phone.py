"""Heights on a 390 × 844 phone, measured in a browser on the tallest cases."""

from datetime import date, timedelta
from itertools import product
from random import Random

import pytest

from bot.cli.demo import demo
from bot.features.learning.controls import PuzzlePick
from bot.features.learning.puzzle import screens as puzzle
from bot.features.learning.review.analysis import frame, summary
from bot.features.learning.review.screens import move_page, summary_page
from bot.features.tournament import pages
from bot.features.tournament import screens as tournament
from bot.transport import pictures
from bot.wording.catalogue import Catalogue
from engine import Preset, Rules
from engine.puzzle import daily
from storage.model import FinishedDeal, Options, Preferences, Progress, view_of
from testkit.driver.browser import visit
from tests.bot import gallery, scenes
from tests.bot.features.tournament import scenes as tournament_scenes
from tests.bot.turns import turns
from tests.bot.world import buttons, parts, text
from tests.engine.playouts import shuffled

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
        rows: rows.map(row => bottom - top(row)),
        wrapped: rows.some(row => new Set([...row.children].map(top)).size > 1),
        last_text: bottom - top([...message.querySelectorAll(".text-display")].pop()),
    };
}"""


def tallest_turns():
    """By the estimate and by the number of buttons, for each preset and kind of table."""
    rules = [*(scenes.preset(name, turn_time=60) for name in Preset), ANY_FAMILY]
    for options, (names, coach) in product(
        rules, [(scenes.NAMES[:3], True), (scenes.NAMES, False), (LONG_NAMES, True)]
    ):
        hands = list(turns(options, names, coach))
        yield max(hands, key=lambda pair: phone.height(pair[0].screen.items))
        yield max(hands, key=lambda pair: len(buttons(pair[0])))
    for name in Preset:
        hands = turns(scenes.preset(name), scenes.NAMES, coach=True, practice=True)
        yield max(hands, key=lambda pair: phone.height(pair[0].screen.items))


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


async def test_the_tallest_turns_fit_and_their_buttons_stay_put_between_taps(chromium):
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        visible = await visible_height(visitor)
        pairs = list(tallest_turns())
        for start in range(0, len(pairs), 8):
            batch = pairs[start : start + 8]
            sizes = await measured(visitor, [hand.screen for pair in batch for hand in pair])
            for (hand, _), before, after in zip(batch, sizes[::2], sizes[1::2], strict=True):
                about = f"{before}\n{after}\n{text(hand)}\n{list(buttons(hand))}"
                assert max(before["height"], after["height"]) <= visible, about
                has_news = " asked " in text(hand) or " dealt" in text(hand)
                assert has_news or "Papa" in buttons(hand), about  # Only ANY_FAMILY has that.
                assert not before["wrapped"], about
                assert not after["wrapped"], about
                assert before["rows"][-3:] == pytest.approx(after["rows"][-3:], abs=1), about


@pytest.mark.parametrize("preset", ["standard", "seven_cards", "pairs", "quick"])
def test_an_ordinary_turn_has_room_for_its_picture_and_its_news(preset):
    hands = [
        hand for hand, _ in turns(scenes.preset(preset, turn_time=180), scenes.NAMES[:4], False)
    ]
    assert sum(bool(hand.screen.uploads) for hand in hands) >= 0.9 * len(hands)
    for hand in hands:
        for needed in (" asked | dealt", "Your hand:", "Bram|Ada", "pile", "Your turn ends at"):
            assert any(word in text(hand) for word in needed.split("|"))


def test_a_coached_practice_turn_nearly_always_has_its_picture():
    hands = [
        hand for hand, _ in turns(scenes.preset("standard"), scenes.NAMES, True, practice=True)
    ]
    assert sum(bool(hand.screen.uploads) for hand in hands) >= 0.9 * len(hands)


@pytest.mark.parametrize("coach", [False, True])
@pytest.mark.parametrize("preset", ["standard", "exact_card", "happy_families"])
def test_a_notice_that_goes_at_the_first_tap_moves_no_button(preset, coach):
    def rows(hand):
        return [len(part["components"]) for part in parts(hand) if part["type"] == 1]

    options, names = scenes.preset(preset, turn_time=180), scenes.NAMES[:3]
    noticed = turns(options, names, coach, notice=scenes.english()("refused-stale"))
    for (before, _), (plain, _) in zip(noticed, turns(options, names, coach), strict=True):
        assert rows(before) == rows(plain)


async def test_the_tallest_puzzles_of_four_weeks_fit(chromium):
    voice, questions, answers = scenes.voice(Options()), [], []
    for day in (date(2027, 1, 4) + timedelta(days) for days in range(28)):
        found, state = daily(day), PuzzlePick(day, misses=1)
        news = voice("puzzle-wrong.spare")
        questions.append(puzzle.question(voice, found, found.position.view(), state, news))
        answers.append(puzzle.answer(voice, found, day, Progress(2, True, 10), 0, may_share=True))
    tallest = [max(each, key=lambda s: phone.height(s.items)) for each in (questions, answers)]
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        for size in await measured(visitor, tallest):
            assert size["height"] <= await visible_height(visitor)
            assert not size["wrapped"]


@pytest.mark.parametrize("language", scenes.english().languages)
async def test_in_each_language_the_tallest_of_each_kind_of_screen_fits(chromium, language):
    shown = [each for each in gallery.screens(Catalogue().words(language)) if "phone" in each[0]]
    shown.sort(key=lambda each: phone.height(each[1].items))
    tallest = {title.split(",")[0]: screen for title, screen in shown}
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        sizes = await measured(visitor, tallest.values())
        for (title, screen), size in zip(tallest.items(), sizes, strict=True):
            about = f"{title}: {size}\n{gallery.as_text(screen)}"
            assert size["height"] <= await visible_height(visitor), about
            assert not size["wrapped"], about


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
            assert " asked " in last_text
            assert size["last_text"] <= await visible_height(visitor)


def tournament_pages_at(stage):
    words, host = scenes.voice(stage.options), tournament_scenes.person(stage, 0)
    yield pages.my_page(words, stage, host, 1)
    if stage.closed:
        yield tournament.champion(words, stage)
    elif stage.round == 1 and stage.unfinished:
        yield pages.scoring_page(words, stage)
        yield pages.manage_page(words, stage)
        yield pages.confirm_end(words, stage)
        yield pages.confirm_end_table(words, stage, stage.heats[0])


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
            for size in await measured(visitor, whole[start : start + 10]):
                assert (size["height"] <= visible, size["wrapped"]) == (True, False), size
        for size in await measured(visitor, [tournament.board(words, stage) for stage in sixty]):
            assert size["last_text"] <= visible
