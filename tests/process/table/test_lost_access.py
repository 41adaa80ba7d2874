"""Messages, permissions, channels and servers that are taken away."""

import asyncio

import pytest

from storage.model import Closure, Pause
from testkit.database import lengthen_outage
from testkit.loopback import Route, faults
from tests.process.party import SHARED, Party, eventually

pytestmark = SHARED


def refusals(party):
    """How many requests to the channel's routes were refused."""
    return sum(r.status in (403, 404) for r in party.requests() if r.route.by_channel)


async def test_a_deleted_table_is_posted_again_with_its_story(party):
    await party.deal()
    await party.pass_the_turn()
    party.table.delete()
    await party.command()
    await party.settled()
    assert refusals(party) == 1


async def test_a_table_deleted_as_fast_as_it_is_posted_comes_back_all_the_same(party):
    await party.deal()
    party.cleo.say(party.channel, "Chatter")
    # The second post is refused, for the nonce of the deleted one.
    for fault in (faults.LOST_ANSWER, faults.delay(0), faults.LOST_ANSWER):
        party.fail_once(fault, Route.POST)
    await party.cleo.run(party.channel, "gofish table")
    for count in (2, 4):
        await party.discord.until(lambda count=count: len(party.requests(Route.POST)) == count)
        party.table.delete()
    await party.settled()
    assert party.record.pause is None


async def test_the_table_command_brings_it_to_the_bottom_with_no_new_call(party):
    await party.deal_with_calls()
    party.cleo.say(party.channel, "Chatter")
    await party.cleo.run(party.channel, "gofish table")
    await party.settled()
    assert party.channel.messages[-1] is party.table
    assert len(party.pings) == 1


@pytest.mark.parametrize(
    ("permission", "named"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("attach_files", "Attach Files"),
    ],
)
async def test_a_missing_permission_is_named_before_a_lobby_opens(party, permission, named):
    party.channel.deny(permission)
    answer = await party.ada.run(party.channel, "gofish start")
    assert f"I need **{named}**" in answer.text
    assert "There is no game here" in (await party.ada.run(party.channel, "gofish hand")).text


@pytest.mark.parametrize("refused", ["the call", "the table"])
async def test_a_permission_lost_mid_game_pauses_the_table_and_says_so(party, refused):
    await party.deal_with_calls()
    ask = await (party.miss() if refused == "the call" else party.miss_under_chat())
    party.channel.deny("send_messages")
    await ask
    await party.sees("I have lost a permission here")
    assert "I have lost a permission here" in (await party.command()).text
    assert "To run a table here, I need" in (await party.ada.click(party.table, "Resume")).text
    # The table is tried twice: with its picture, and then without.
    assert refusals(party) == (1 if refused == "the call" else 2)

    party.channel.deny()
    await party.ada.click(party.table, "Resume")
    await party.called(ask.person, party.asker)


async def test_a_table_that_cannot_be_posted_anew_stays_up_to_say_so(party):
    await party.deal()
    party.expire_tokens()
    party.discord.faults.always(faults.MISSING_PERMISSIONS, Route.POST)
    party.fail_once(faults.server_error(503), Route.EDIT)
    await party.ada.run(party.channel, "gofish table")
    await party.sees("I have lost a permission here")
    assert party.table.labels == ["Resume"]


async def test_where_the_bot_is_shut_out_players_learn_of_the_pause_in_private(party):
    await party.deal()
    party.channel.deny("view_channel")
    party.expire_tokens()
    await party.command()
    await eventually(lambda: party.record.pause is Pause.NO_PERMISSION)
    await party.discord.until(lambda: refusals(party) == 2)
    assert "I have lost a permission" in (await party.ada.run(party.channel, "gofish hand")).text

    party.channel.deny()
    await party.ada.click(party.channel, "Resume")
    await party.settled()
    assert refusals(party) == 2


async def test_a_deleted_channel_closes_its_table_and_those_of_its_threads(party):
    parties = party, party.in_a_thread()
    for each in parties:
        await each.deal()
    party.channel.delete()
    for each in parties:
        await eventually(lambda each=each: each.record.closed is Closure.CHANNEL_GONE)
        await each.all_told()
        assert not [r for r in each.requests() if r.route is Route.POST and r.refusal]


async def test_a_channel_deleted_while_the_bot_was_down_closes_at_the_first_refusal(party):
    await party.deal(turn_time=60)
    await party.bot.kill()
    lengthen_outage(party.bot.database, party.channel.id, 60)
    party.channel.delete()
    await party.bot.start()
    await eventually(lambda: party.record.closed is Closure.CHANNEL_GONE)
    await party.all_told()
    assert refusals(party) <= 2


async def test_a_removed_bot_closes_its_tables_but_an_outage_does_not(party):
    kept, lost = (Party(party.bot, party.discord.add_guild().add_channel()) for _ in range(2))
    await kept.deal()
    await lost.deal()
    kept.channel.guild.outage()
    lost.channel.guild.remove_bot()
    await eventually(lambda: lost.record.closed is Closure.BOT_REMOVED)
    await lost.all_told()
    assert not refusals(lost)

    kept.channel.guild.announce()
    await kept.command()
    await kept.settled()
    assert not kept.record.closed


async def test_play_goes_on_in_an_archived_thread(party):
    party = party.in_a_thread()
    await party.deal_with_calls()
    ask = await party.miss()
    party.channel.archive()
    await ask
    await party.called(ask.person, party.asker)
    assert not party.channel.archived


@pytest.mark.parametrize("meanwhile", ["archived again", "old table deleted"])
async def test_a_move_out_of_the_archive_leaves_one_table_and_the_whole_story(party, meanwhile):
    party = party.in_a_thread()
    await party.deal()
    await party.pass_the_turn()
    old, gate = party.table, asyncio.Event()
    plan = party.fail_once(faults.held_until(gate).after_acting(), Route.POST)
    party.channel.archive()
    await party.command()
    await party.discord.until(lambda: plan.hits and not party.channel.archived)
    party.channel.archive() if meanwhile == "archived again" else old.delete()
    gate.set()
    await party.settled()


async def test_a_locked_thread_pauses_the_table_until_it_is_unlocked(party):
    party = party.in_a_thread()
    await party.deal()
    party.channel.archive(locked=True)
    await party.command()
    await eventually(lambda: party.record.pause is Pause.THREAD_LOCKED)
    hand = await party.ada.run(party.channel, "gofish hand")
    assert "this thread is locked" in hand.text
    assert "This thread is locked" in (await party.ada.click(hand.message, "Resume")).text

    party.channel.reopen()
    await party.ada.click(hand.message, "Resume")
    await party.settled()
    assert refusals(party) == 1


@pytest.mark.parametrize("place", ["private thread", "voice chat"])
async def test_where_the_bot_cannot_post_no_table_opens_until_it_is_let_in(party, place):
    if place == "private thread":
        party, advice = Party(party.bot, party.channel.add_private_thread()), "@mention me"
    else:
        party, advice = Party(party.bot, party.channel.guild.add_voice_channel()), "Connect"
    answer = await party.driver.run(party.ada, "start")
    await party.discord.until(lambda: "no table was opened" in answer.message.text)
    assert advice in answer.message.text
    assert party.record.closed is Closure.NEVER_SHOWN
    await party.all_told()
    assert refusals(party) == 1

    party.channel.admit_bot()
    await party.deal()
    await party.pass_the_turn()
