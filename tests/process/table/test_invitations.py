"""Inviting a friend in threads, taken channels and group chats, and results across a crash."""

import asyncio

import pytest

from testkit.database import games
from testkit.loopback import Account, Route, faults
from testkit.loopback.permissions import permissions
from testkit.referee.calls import faults_in_calls
from tests.process.friends import Friends
from tests.process.party import Party, eventually

HOUR = 3600


@pytest.fixture
async def party(bot):
    await bot.start()
    return Party(bot)


async def joins_and_is_dealt_in(party, friend):
    await party.discord.until(lambda: party.calls)
    assert party.pings == [{friend.id}]
    assert "has invited you to play" in party.calls[0].push
    assert "Your hand" in (await friend.click(await party.driver.lobby(), "Join")).text


async def test_a_friend_is_invited_in_a_group_chat_and_in_either_kind_of_thread(party):
    private = party.channel.add_private_thread()
    private.admit_bot()
    for place in (Friends(party.bot), party.in_a_thread(), Party(party.bot, private)):
        await place.open(invite=place.bram)
        await joins_and_is_dealt_in(place, place.bram)
        assert list(faults_in_calls(party.discord, games(party.bot.database), [])) == []


async def test_nobody_is_added_to_a_private_thread_that_only_moderators_may_add_to(party):
    thread = party.channel.add_private_thread()
    thread.invitable = False
    thread.admit_bot()
    inside = Party(party.bot, thread)
    answer = await inside.driver.run(inside.ada, "start", invite=inside.bram)
    await inside.all_told()
    assert "I can’t ping" in answer.text
    assert not any(message.mentioned for message in thread.messages)


async def test_someone_who_cannot_see_the_channel_is_not_invited(party):
    party.bram.permissions &= ~permissions("view_channel")
    for stranger in (party.bram, Account("Zed")):
        answer = await party.driver.run(party.ada, "start", invite=stranger)
        assert answer.text.startswith(f"**{stranger.name}** can’t see this channel.")
    assert party.games == []


async def test_in_a_taken_channel_the_invitation_goes_with_the_offer_of_a_thread(party):
    await party.open()
    offer = (await party.driver.run(party.cleo, "start", invite=party.bram)).message
    assert f"I will invite {party.bram.mention} to the new table." in offer.text
    await party.bot.restart()
    opened = await party.cleo.click(offer, "Open a table in a new thread")
    await party.discord.until(lambda: f"I have invited {party.bram.mention}" in opened.text)
    assert party.calls == []
    await joins_and_is_dealt_in(Party(party.bot, party.channel.threads[0]), party.bram)


@pytest.mark.parametrize("lands", [True, False], ids=["landed", "lost"])
async def test_a_crash_as_the_result_is_sent_leaves_it_told_once(party, lands):
    await party.deal(turn_time=0)
    party.discord.clock_offset = HOUR
    await party.driver.run(party.ada, "help")  # Its response sets the bot's clock.
    question = (await party.driver.run(party.ada, "end")).message
    gate = asyncio.Event()
    held = faults.held_until(gate)
    plan = party.fail_once(held.after_acting() if lands else faults.RESET, Route.POST, times=99)
    await party.ada.click(question, "End the game")
    await party.discord.until(lambda: plan.hits)
    await party.bot.kill()
    plan.cancel()
    gate.set()
    party.discord.nonces.clear()
    await party.bot.start()
    await eventually(lambda: any("🏁" in call.text for call in party.calls))
    await party.all_told()
    (told,) = [call for call in party.calls if "🏁" in call.text]
    assert (told.pinged, told.deleted) == ({party.bram.id}, False)
    assert list(faults_in_calls(party.discord, party.games, [])) == []
