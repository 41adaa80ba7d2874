"""The process is killed, or asked to stop, with work in flight."""

import asyncio
import re
import signal
import time
from dataclasses import replace

import pytest

from bot.table.steps import turn_clock
from testkit.database import lengthen_outage, locked, sql, wind_clock
from testkit.loopback import Route, faults
from testkit.referee.backlog import untold
from testkit.referee.reading import asks_told, confirms_an_ask
from tests.process.party import SHARED, eventually

pytestmark = SHARED


async def test_a_post_that_landed_just_before_a_kill_is_found_again_in_a_busy_channel(party):
    await party.deal_with_calls()
    for _ in range(120):
        party.cleo.say(party.channel, "Chatter before the post")
    ask = await party.miss()
    await party.killed_as_a_post_lands(ask)
    for _ in range(120):
        party.cleo.say(party.channel, "Chatter after it")
    await party.bot.start()
    await party.called(ask.person, party.asker)


async def test_a_post_that_reopened_a_thread_just_before_a_kill_is_found_again(party):
    party = party.in_a_thread()
    lobby = await party.open()
    party.channel.archive()
    await party.killed_as_a_post_lands(party.bram.click(lobby, "Join"))
    await party.bot.start()
    await party.all_told()
    assert party.bram.name in party.table.text


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
async def test_a_signal_lets_the_work_in_flight_finish(party, number):
    await party.deal_with_calls()
    ask = await party.miss()
    with locked(party.bot.database):
        ask.deliver()
        await party.discord.until(lambda: ask.callback)
        party.bot.send(number)
        while "restarting" not in (await party.cleo.run(party.channel, "gofish help")).text:
            pass
    assert await party.bot.wait() == 0
    assert confirms_an_ask(ask)
    await party.called(ask.person, party.asker)


async def test_a_refusal_that_is_on_its_way_at_the_end_of_a_stop_is_waited_for(party):
    await party.deal_with_calls()
    gate = asyncio.Event()
    post = party.fail_once(faults.held_until(gate), Route.FOLLOW_UP)
    await (await party.miss())
    await party.discord.until(lambda: post.hits)
    party.bot.send(signal.SIGTERM)
    while "restarting" not in (await party.cleo.run(party.channel, "gofish help")).text:
        pass
    answer = party.fail_once(replace(faults.RESET, delay=1), Route.CALLBACK)
    last = party.cleo.run(party.channel, "gofish help").deliver()
    await party.discord.until(lambda: answer.hits)
    gate.set()
    assert await party.bot.wait() == 0
    assert "restarting" in last.text


async def test_time_that_the_bot_was_down_is_not_held_against_anyone(party):
    await party.deal(turn_time=180)
    table, seen = party.table, len(party.table.versions)
    await party.bot.kill()
    lengthen_outage(party.bot.database, party.channel.id, 3600)
    await party.bot.start()
    await party.discord.until(lambda: len(table.versions) > seen)
    await party.settled()
    assert party.table is table
    assert int(re.search(r"ends at <t:(\d+):t>", table.text)[1]) > time.time() + 120
    assert not asks_told(party.channel)


async def test_a_tap_that_comes_before_the_bot_is_ready_costs_nobody_the_downtime(party):
    await party.deal(turn_time=180)
    await party.bot.kill()
    lengthen_outage(party.bot.database, party.channel.id, 3600)
    await party.bot.start()
    await party.waiter.run(party.channel, "gofish table")
    assert turn_clock.deadline(party.record) > time.time() + 120


async def test_a_clock_that_ran_out_before_a_kill_still_hands_the_turn_to_a_computer(party):
    await party.deal(turn_time=60)
    slow = party.asker
    await party.bot.kill()
    wind_clock(party.bot.database, party.channel.id, 61)
    await party.bot.start()
    await eventually(lambda: party.asker is not slow)
    await party.settled()
    assert f"**{slow.name}** ran out of time" in party.channel.text
    assert f"{slow.name}’s stand-in" in party.channel.text.replace("**", "")


async def test_a_reconnection_leaves_alone_a_table_whose_edit_is_not_yet_recorded(party):
    await party.deal()
    dealt, discord = party.record, party.discord
    sql(party.bot.database, "UPDATE posts SET version = version - 1 WHERE table_id = ?", dealt.id)
    resumes = discord.gateway.resumes
    discord.gateway.reconnect()
    await discord.until(lambda: discord.gateway.resumes > resumes)
    await asyncio.sleep(0.5)
    assert party.record.version == dealt.version
    await party.command()
    await party.settled()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
async def test_edits_that_were_not_yet_recorded_are_told_once(party, number):
    await party.deal()
    table_id, recorded = party.record.id, party.record.version
    for _ in range(3):
        await party.command()
    await party.discord.until(lambda: len(asks_told(party.channel)) == 3)
    party.bot.send(number)
    await party.bot.wait()
    if number is signal.SIGTERM:
        assert untold(party.bot.database) == []
    else:
        forget = "UPDATE posts SET version = ? WHERE table_id = ?"
        sql(party.bot.database, forget, recorded, table_id)
    await party.bot.start()
    await party.command()
    await party.settled()
    assert len(asks_told(party.channel)) == 4
