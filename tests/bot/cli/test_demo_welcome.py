"""From the demo's first screen to All at once and to a plan, in a real browser."""

from random import Random

import pytest
from playwright.async_api import expect

from bot.cli.demo import demo
from testkit.driver.browser import visit

pytestmark = pytest.mark.usefixtures("errors")

SEED = 2
"""A computer starts the second game. Whoever starts has to miss before they can plan."""


def taps(visitor):
    return len(visitor.env.backend.interactions)


async def try_it(visitor, label, welcome):
    ada = visitor.people[0]
    await visitor.tap(ada, label, welcome)
    await visitor.sees(visitor.newest_private(ada))
    await expect(visitor.buttons("Deal")).to_be_in_viewport()
    await visitor.tap(ada, "Deal")
    await visitor.sees(visitor.hand(ada))
    return await visitor.env.bot.tables.in_channel(visitor.channel.id)


async def test_one_visitor_tries_all_at_once_and_then_a_plan_in_four_taps_each(chromium):
    async with demo(rng=Random(SEED)) as preview, visit(preview, 390, 844) as visitor:
        ada, welcome = visitor.people[0], next(visitor.newest_first())
        await visitor.sees(welcome)

        table = await try_it(visitor, "Try All at once", welcome)
        await visitor.make_ask(ada, table.deals[0].deal.view(0).legal_asks()[0])
        await visitor.on_page(visitor.hand(ada)).get_by_text("Round 2!").wait_for()
        assert taps(visitor) == 4

        table = await try_it(visitor, "Try plans", welcome)
        assert table.turn != 0
        assert "You can pick your next question now" in await visitor.read()
        await visitor.plan_ask(ada, table.deals[0].deal.view(0).as_if_due().legal_asks()[0])
        await visitor.on_page(visitor.hand(ada)).get_by_text("Your plan:").wait_for()
        assert taps(visitor) == 8
        await visitor.timeline.get_by_text("Following your plan").wait_for(timeout=60_000)
