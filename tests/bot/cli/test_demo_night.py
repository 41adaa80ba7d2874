"""A game night in the demo, in a real browser. Time is put forward in place of waiting."""

import asyncio
from random import Random
from unittest.mock import patch

import pytest
from playwright.async_api import expect

from bot.cli.demo import demo
from bot.cli.demo_members import NAMES
from bot.cli.demo_reading import Channels
from testkit.driver.browser import visit
from testkit.driver.simulated import SimCordDriver
from testkit.loopback.people import DELIBERATE
from testkit.referee.reading import labels

pytestmark = pytest.mark.usefixtures("errors")

STEP = 2
MOST_STEPS = 1000


async def pass_time(driver, until, meanwhile=None):
    for _ in range(MOST_STEPS):
        if found := until():
            return found
        driver.env.backend.advance_clock(STEP)
        await asyncio.sleep(0.02)
        await driver.env._settle_internal()
        if meanwhile:
            await meanwhile()
    raise AssertionError("it never happened")


def undrawn(visitor):
    """Drawing every move on the page would take most of the test's time."""
    return patch.object(visitor.preview, "show_changes", lambda: None)


def showing(driver, *wanted):
    def has_all(shown):
        return all(each in shown.text or each in labels(shown) for each in wanted)

    return lambda: next((m for m in driver.newest_first() if has_all(driver.shown(m))), None)


async def play_behind_the_page(visitor, person):
    """Until the table is over. A tap in the browser takes ten times as long."""
    rng, channels, thread = Random(0), Channels(visitor.preview.channel), visitor.channel

    async def tap():
        if offered := visitor.offered(person):
            await person.click(visitor.hand(person), custom_id=rng.choice(list(offered)))

    def is_over():
        return getattr(channels.table_of(person), "id", None) != thread.id

    with undrawn(visitor):
        await pass_time(visitor, is_over, tap)


async def test_one_visitor_plays_a_night_through_to_its_champion(chromium):
    async with demo(rng=Random(1)) as preview, visit(preview, 390, 844) as visitor:
        ada, home, channels = visitor.people[0], preview.channel, Channels(preview.channel)
        await visitor.tap(ada, "Try a game night", next(visitor.newest_first()))
        lobby = await pass_time(visitor, showing(visitor, "Start", *NAMES))
        await visitor.sees(lobby)
        visitor.skip(60)
        await asyncio.sleep(0.5)
        assert home.threads == []
        await visitor.tap(ada, "Join", lobby)

        thread = await pass_time(visitor, lambda: channels.table_of(ada))
        await visitor.arrive_in(thread)
        for way_in in (".thread-summary", ".message-system-link", ".mention"):
            await visitor.page.get_by_role("button", name="‹ Channel").click()
            await visitor.arrive_in(home)
            await visitor.timeline.locator(way_in, has_text=thread.name).first.click()
            await visitor.arrive_in(thread)
        assert visitor.page.context.pages == [visitor.page]
        await visitor.run(ada, "hand")
        await visitor.sees(visitor.hand(ada))
        await visitor.make_any_ask(ada, Random(0))
        await pass_time(visitor, lambda: "Round 2" in visitor.shown(visitor.hand(ada)).text)
        await play_behind_the_page(visitor, ada)

        visitor.channel = home
        crowned = showing(visitor, "Champion:")
        with undrawn(visitor):
            await pass_time(visitor, lambda: channels.table_of(ada) or crowned())
        if final := channels.table_of(ada):
            await visitor.arrive_in(final)
            await visitor.tap(ada, "My hand")
            await play_behind_the_page(visitor, ada)
            visitor.channel = home
        with undrawn(visitor):
            await pass_time(visitor, crowned)
        visitor.skip(10)
        await visitor.arrive_in(home)
        await expect(visitor.timeline.get_by_text("Champion:").last).to_be_in_viewport()

        posted = (m for thread in home.threads for m in channels.seen_by(None, thread))
        assert "ran out of time" not in str([message.components for message in posted])


async def test_they_join_a_visitors_tournament_but_no_ordinary_table_and_start_neither():
    async with demo(rng=Random(1)) as preview:
        driver, ada = SimCordDriver(), preview.viewers[0]
        driver.env, driver.channel = preview.env, preview.channel
        await driver.run(ada, "start")
        table = driver.table
        await driver.run(ada, "tournament")
        lobby = await pass_time(driver, showing(driver, "Start", *NAMES))
        driver.env.backend.advance_clock(20 * DELIBERATE)
        await asyncio.sleep(0.5)
        taps = driver.env.backend.interactions.values()
        assert [each.source_message_id for each in taps if each.user_id != ada.id] == [
            lobby.id
        ] * len(NAMES)
        assert table.id != lobby.id


async def test_they_sign_up_for_a_night_with_a_time_and_check_in():
    async with demo(rng=Random(1)) as preview:
        driver, ada = SimCordDriver(), preview.viewers[0]
        driver.env, driver.channel = preview.env, preview.channel
        await driver.run(ada, "tournament", starts="in 11 minutes")
        await pass_time(driver, showing(driver, "Join", *NAMES))
        with patch.object(preview, "show_changes", lambda: None):
            driver.env.backend.advance_clock(60)
            await pass_time(driver, showing(driver, *(f"{name} ✓" for name in NAMES)))
