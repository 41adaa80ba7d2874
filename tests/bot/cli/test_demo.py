"""The demo, played in a real browser."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.cli.demo import demo
from bot.cli.demo_time import local_zone
from bot.ui.controls import DOUBLE_TAP
from testkit.driver.browser import visit
from testkit.loopback.people import DELIBERATE
from testkit.referee.reading import is_over, labels

pytestmark = pytest.mark.usefixtures("errors")

TURNS_IN_THE_BROWSER = 8


@asynccontextmanager
async def on_a_phone(seed=1):
    async with demo(rng=Random(seed)) as preview, visit(preview, 390, 844) as visitor:
        yield visitor


async def play_on_behind_the_page(visitor):
    """To the end of the match. A tap in the browser takes ten times as long."""
    rng = Random(0)
    while not is_over(table := visitor.shown(visitor.table)):
        visitor.skip(DELIBERATE)
        if person := visitor.asker():
            custom_id = rng.choice(list(visitor.offered(person)))
            await person.click(visitor.hand(person), custom_id=custom_id)
        else:
            assert "Next deal" in labels(table)
            await visitor.people[0].click(visitor.table, label="Next deal")


def deadline(visitor):
    return int(re.search(r"ends at <t:(\d+)", visitor.shown(visitor.table).text)[1])


async def test_three_people_play_a_match_and_the_leaderboard_shows_their_books(chromium):
    async with on_a_phone(seed=5) as visitor:
        ada = visitor.people[0]
        await visitor.deal(*visitor.people, preset="Quick", play_to="3", turn_time="Off")
        for _ in range(TURNS_IN_THE_BROWSER):
            await visitor.take_turn()
        await play_on_behind_the_page(visitor)
        await visitor.buttons("Rematch").wait_for()

        sheet = (await visitor.read()).rpartition("Score sheet")[2]
        totals = dict(re.findall(r"(Ada|Bram|Cleo) · (?:.* = )?(\d+)", sheet))
        await visitor.run(ada, "leaderboard")
        rows = await visitor.on_page(visitor.newest_private(ada)).inner_text()
    assert dict(re.findall(r"(\w+) · (\d+) books?", rows)) == totals
    assert len(totals) == 3
    assert max(map(int, totals.values())) >= 3


async def test_everyone_starts_on_the_welcome_and_the_page_moves_to_each_answer(chromium):
    async with on_a_phone() as visitor:
        ada, bram, _ = visitor.people
        for person in reversed(visitor.people):
            await visitor.view_as(person)
            await visitor.sees(next(visitor.newest_first()))
            assert "Play a practice game" in await visitor.read()

        await visitor.run(ada, "start")
        await visitor.sees(visitor.newest_private(ada))
        await visitor.tap(bram, "Join")
        await visitor.sees(visitor.newest_private(bram))
        await visitor.tap(ada, "Deal")
        await visitor.sees(visitor.hand(ada))
        await visitor.view_as(bram)
        await visitor.sees(visitor.hand(bram))
        await visitor.tap(bram, "Rules")
        assert visitor.newest_private(bram).id > visitor.hand(bram).id
        await visitor.sees(visitor.newest_private(bram))
        await visitor.run(bram, "practice")
        await visitor.sees(visitor.hand(bram))


async def test_one_visitor_can_play_at_once_with_taps_a_real_second_apart(chromium):
    async with on_a_phone() as visitor:
        ada = visitor.people[0]
        await visitor.tap(ada, "Play a practice game", next(visitor.newest_first()))
        await visitor.timeline.get_by_alt_text("Your hand:").wait_for()
        for _ in range(2):
            before = visitor.hand(ada)
            await asyncio.sleep(DOUBLE_TAP)
            await visitor.tap(ada, "Ask ", before, wait=False)
            assert visitor.shown(visitor.hand(ada)).text != visitor.shown(before).text
        assert re.search("You (asked|took)", await visitor.read())


async def test_a_computers_move_appears_by_itself(chromium):
    async with on_a_phone() as visitor:
        await visitor.deal(visitor.people[0], computers="1")
        while visitor.asker():
            await visitor.take_turn()
        move = re.compile("Finn (asked Ada|took .+ from Ada)")
        await visitor.on_page(visitor.table).get_by_text(move).first.wait_for()


async def test_a_turn_ends_when_the_page_says_whatever_others_do(chromium, monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    async with on_a_phone() as visitor:
        ada, bram, cleo = visitor.people
        await visitor.open(ada, bram, turn_time="1 minute")
        before = visitor.env.now().timestamp()
        await visitor.tap(ada, "Deal", wait=False)
        ends = deadline(visitor)
        assert int(before) + 60 <= ends <= visitor.env.now().timestamp() + 61
        local = datetime.fromtimestamp(ends, ZoneInfo("Asia/Tokyo"))
        assert f"ends at {local.hour % 12 or 12}:{local:%M:%S}" in await visitor.read()

        visitor.skip(20)
        await visitor.run(cleo, "stats")
        visitor.skip(max(0, ends - visitor.env.now().timestamp() - 2))
        await visitor.on_page(visitor.table).get_by_text("ran out of time").wait_for()
        assert visitor.env.now().timestamp() >= ends - 1  # The page's time is a whole second.


async def test_a_click_counts_though_the_bot_has_since_taken_its_button_away(chromium):
    async with on_a_phone() as visitor:
        ada, bram, cleo = visitor.people
        await visitor.open(ada, bram)
        await visitor.view_as(cleo)
        lobby = {button.label: button.custom_id for button in visitor.shown(visitor.table).buttons}

        await visitor.page.route("**/api/state", lambda route: None)  # The page hears no more.
        await ada.click(visitor.table, custom_id=lobby["Deal"])
        visitor.preview.show_changes()
        async with visitor.page.expect_response("**/api/action") as sent:
            await visitor.buttons("Join").click()
        receipt = await (await sent.value).json()
        assert (receipt["dispatched"], receipt["settlement"]) == (True, "settled")
        assert "dealt" in visitor.shown(visitor.newest_private(cleo)).text


async def test_the_demos_time_is_the_real_time():
    async with demo() as preview:
        for _ in range(2):
            before, now, after = time.time(), preview.env.now().timestamp(), time.time()
            assert before - 0.01 <= now <= after + 0.01
            await asyncio.sleep(0.3)


def test_a_time_zone_that_has_no_name_is_shown_as_utc(monkeypatch):
    monkeypatch.setenv("TZ", "EST5")
    assert local_zone() == "UTC"
