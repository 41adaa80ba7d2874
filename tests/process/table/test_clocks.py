"""Clocks that are wrong, and turn clocks that must wait for the channel.

Changing ``clock_offset`` under a running bot steps its time of day at the next response.
"""

import asyncio
import re
import time

import pytest

from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit
from bot.table.steps import turn_clock
from bot.transport.throttle import Throttle
from storage.model import Happening
from testkit.database import lengthen_outage, wind_clock
from testkit.features import all_asks, moves_of
from testkit.loopback import Route, faults
from testkit.referee.backlog import untold
from testkit.referee.reading import asks_told, confirms_an_ask
from tests.process.party import Party, eventually

TURN = 600
SLACK = 60
"""Seconds. Far more than a test takes, and far less than any clock here is wrong by."""

wrong_clocks = pytest.mark.parametrize("offset", [-1200, 1200], ids=["host ahead", "host behind"])


def has_a_full_turn(party, screen=None):
    deadline = int(re.search(r"<t:(\d+):t>", (screen or party.table).text)[1])
    return abs(deadline - party.discord.now() - TURN) < SLACK


async def dealt_with_offset(bot, offset):
    bot.discord.clock_offset = offset
    await bot.start()
    party = Party(bot)
    party.ada.gap = party.bram.gap = 0
    await party.deal(turn_time=TURN)
    return party


@wrong_clocks
async def test_a_wrong_host_clock_changes_no_deadline_hand_or_call(bot, offset):
    party = await dealt_with_offset(bot, offset)
    table, hand = party.table, await party.pushed_hand(party.waiter)
    await party.pass_the_turn()
    await party.discord.until(lambda: party.driver.offered(party.asker))
    assert party.driver.hand(party.asker) is hand
    assert has_a_full_turn(party)
    assert has_a_full_turn(party, hand)
    assert party.channel.messages == [table]
    assert not party.requests(Route.EDIT)

    await bot.restart()
    await party.called(party.asker)
    assert has_a_full_turn(party)
    assert abs(turn_clock.deadline(party.record) - party.discord.now() - TURN) < SLACK


@wrong_clocks
async def test_a_wrong_host_clock_does_not_hide_a_post_that_landed_before_a_kill(bot, offset):
    party = await dealt_with_offset(bot, offset)
    party.cleo.say(party.channel, "Chatter")
    await party.killed_as_a_post_lands(party.cleo.run(party.channel, "gofish table"))
    landed = party.table
    await bot.start()
    await party.settled()
    assert party.table is landed


@wrong_clocks
async def test_a_wrong_host_clock_tells_a_retry_from_a_repeat_all_the_same(bot, offset):
    party = await dealt_with_offset(bot, offset)
    while not (ask := _repeatable_miss(party)):
        await party.command()
    first, retry = party.command(ask), party.command(ask)
    assert confirms_an_ask(await first)
    assert (await retry).text.startswith("**You have just asked that")

    deal = party.record.deals[0].deal
    await party.command(_miss_that_spares(deal, ask, party.new_asks()))
    await bot.restart()
    assert confirms_an_ask(await party.command(ask))


def _repeatable_miss(party):
    """An ask that passes the turn, and can be made again after one ask of the other player's."""
    deal = party.record.deals[0].deal
    others = [ask for ask in all_asks(party.record) if ask.seat != deal.turn][-1:]
    for ask in party.new_asks():
        after = deal.play(ask)
        answers = [each for each in after.legal_asks() if each not in others]
        if after.turn != deal.turn and _miss_that_spares(after, ask, answers):
            return ask
    return None


def _miss_that_spares(deal, wanted, asks):
    return next((ask for ask in asks if wanted in deal.play(ask).legal_asks()), None)


async def test_a_step_back_in_the_time_of_day_freezes_neither_throttle_nor_rate_limit(bot):
    bot.env |= {"GOFISH_USER_RATE_LIMIT": "5", "GOFISH_GLOBAL_RATE_LIMIT": "50"}
    party = await dealt_with_offset(bot, 0)
    party.expire_tokens()
    bot.discord.clock_offset = -1200
    for player in party.players:
        assert "too fast" not in (await party.driver.run(player, "help")).text
        assert "too fast" not in (await party.driver.run(player, "help")).text
    assert confirms_an_ask(await party.command())
    await party.settled()
    assert party.requests(Route.EDIT)


async def test_a_step_back_of_the_hosts_own_clock_is_not_noticed(monkeypatch):
    clock = Clock()
    throttle, limit, before = Throttle(50, clock), RateLimit(5, clock), clock.now()
    await throttle.turn()
    assert limit.allows(1)
    monkeypatch.setattr(time, "time", lambda: before - 1200)
    await asyncio.wait_for(throttle.turn(), SLACK)
    assert limit.allows(1)
    assert clock.now() >= before


@pytest.mark.parametrize("outage", ["refuses", "hangs"])
async def test_a_turn_clock_does_not_run_while_the_channel_is_out_of_reach(bot, outage):
    party, gate = await dealt_with_offset(bot, 0), asyncio.Event()
    ask = await party.miss()
    party.expire_tokens()
    fault = faults.server_error(503) if outage == "refuses" else faults.held_until(gate)
    plan = bot.discord.faults.always(fault, Route.EDIT, Route.POST)
    await ask
    await bot.discord.until(lambda: plan.hits)

    bot.discord.clock_offset = TURN + SLACK
    await party.driver.run(party.cleo, "help")
    await party.driver.run(party.cleo, "table")  # Any change sets the table's timer again.
    await eventually(lambda: turn_clock.deadline(party.record) > bot.discord.now())
    plan.cancel()
    gate.set()
    await party.settled()
    assert party.asker is not ask.person
    assert has_a_full_turn(party)
    assert [note.what for note in party.record.notes] == [Happening.OPENED]


async def test_after_a_long_stop_a_live_ask_comes_before_the_backlog_and_no_clock_runs(bot):
    await bot.start()
    *idle, live = parties = [Party(bot) for _ in range(13)]
    await asyncio.gather(*(party.deal(turn_time=TURN) for party in idle))
    await live.deal(turn_time=TURN)
    await bot.kill()
    for party in parties:
        lengthen_outage(bot.database, party.channel.id, 3600)
    gate = asyncio.Event()
    for party in idle:
        party.fail_once(faults.held_until(gate), Route.EDIT)
    bot.env["GOFISH_GLOBAL_RATE_LIMIT"] = "20"
    await bot.start()
    await bot.discord.until(lambda: bot.discord.count(Route.EDIT))

    await live.command()
    await bot.discord.until(lambda: asks_told(live.channel))
    not_reached = [party for party in idle if not party.requests(Route.EDIT)]
    assert not_reached

    bot.discord.clock_offset = TURN + SLACK
    await live.driver.run(live.cleo, "help")
    gate.set()
    await eventually(lambda: not untold(bot.database))
    for party in not_reached:
        await party.called(party.asker)
        assert has_a_full_turn(party)
        assert not moves_of(party.record)


async def test_a_turn_that_a_stop_left_two_seconds_does_not_end_before_it_is_shown(bot):
    party, gate = await dealt_with_offset(bot, 0), asyncio.Event()
    await bot.kill()
    wind_clock(bot.database, party.channel.id, TURN - 2)
    lengthen_outage(bot.database, party.channel.id, 3600)
    plan = bot.discord.faults.always(faults.held_until(gate), Route.EDIT, Route.POST)
    await bot.start()
    await bot.discord.until(lambda: plan.hits)
    await asyncio.sleep(3)
    assert [note.what for note in party.record.notes] == [Happening.OPENED]
    gate.set()
