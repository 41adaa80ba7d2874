"""The call, which is the one message that pings."""

import asyncio

import pytest

from engine.events import Caught
from testkit.database import sql, wind_clock
from testkit.loopback import Route, faults
from testkit.loopback.messages import V2, Draft
from testkit.referee.record import voice_of
from tests.process.party import SHARED, Party

pytestmark = SHARED

ROLE = 10**18


by_either_route = pytest.mark.parametrize("route", [Route.POST, Route.FOLLOW_UP])


async def deal_with_calls_by(party, route):
    """The first call has come, and the next will take that route."""
    await party.deal_with_calls()
    if route is Route.POST:
        await party.bot.restart()  # It forgets the tokens.
    return await party.miss()


async def killed_as_the_call_lands(party, ask, route):
    gate = asyncio.Event()
    plan = party.fail_once(faults.held_until(gate).after_acting(), route)
    await ask
    await party.discord.until(lambda: plan.hits)
    await party.bot.kill()
    gate.set()
    party.discord.nonces.clear()


async def in_a_server_with_a_role(party):
    party = Party(party.bot, party.discord.add_guild().add_channel())
    admin = party.channel.guild.add_member("Admin", "manage_guild")
    page = (await admin.run(party.channel, "gofish-admin")).message
    await admin.forge(page, "gf:admin:role:0", [str(ROLE)])
    return party


async def test_a_call_is_plain_text_that_says_enough_on_a_lock_screen(party):
    await party.deal_with_calls()
    await party.command(await party.catch())
    await party.pass_the_turn()

    call, record = party.calls[-1], party.record
    latest = next(e for e in reversed(record.deals[0].deal.events) if isinstance(e, Caught))
    cards = voice_of(record).some(latest.ask.rank, latest.count)
    assert not call.latest.flags & V2
    assert not call.latest.components
    assert call.push.startswith(f"🐟 {party.asker.mention}, it’s your turn. Tap “My hand”")
    assert f"{party.waiter.name} took {cards} from you." in call.push
    assert "http" not in call.push


async def test_a_call_goes_at_the_next_ask_and_is_not_repeated_in_that_turn(party):
    await party.deal_with_calls()
    catch = party.command(await party.catch())
    sent = len(party.calls)
    await catch
    await party.settled()
    assert party.asker is catch.person
    assert [call.deleted for call in party.calls] == [True] * sent

    await party.bot.restart()
    await party.pass_the_turn()
    assert party.pings[sent:] == [{party.asker.id}]


async def test_every_post_of_a_game_but_its_calls_is_silent(party):
    await party.deal_with_calls(preset="quick")
    await (await party.miss_under_chat())
    while not party.record.closed:
        await party.command()
    await party.settled()
    posts = [m for m in party.channel.posted.values() if m.author.bot and not m.ephemeral]
    assert len(posts) - len(party.calls) >= 2
    assert [post for post in posts if not post.silent] == party.calls
    assert all(call.deleted for call in party.calls)


async def test_the_clocks_warning_replaces_the_call(party):
    await party.deal_with_calls(turn_time=600)
    await party.bot.kill()
    wind_clock(party.bot.database, party.channel.id, 451)
    await party.bot.start()
    await party.called(party.asker, party.asker)
    assert "hurry: tap “My hand”" in party.calls[-1].push


async def test_someone_who_cannot_be_shown_a_hand_is_called_at_once(party):
    await party.deal()
    assert not party.calls
    # A restart makes the bot forget every token.
    await party.bot.restart()
    await party.discord.until(lambda: party.calls)
    first = party.asker
    await party.pass_the_turn()
    await party.called(first, party.asker)


async def test_someone_who_wants_no_calls_gets_none_even_for_the_warning(party):
    await party.want_calls("Never")
    await party.deal(turn_time=600)
    await party.bot.kill()
    wind_clock(party.bot.database, party.channel.id, 451)
    await party.bot.start()
    await party.sees("hurry")
    await party.pass_the_turn()
    assert not party.calls


@by_either_route
async def test_a_call_whose_answer_was_lost_is_found_and_later_deleted(party, route):
    ask = await deal_with_calls_by(party, route)
    lost = party.fail_once(faults.LOST_ANSWER, route)
    await ask
    await party.discord.until(lambda: lost.hits)
    party.discord.nonces.clear()
    await party.called(ask.person, party.asker)
    await party.pass_the_turn()
    await party.called(ask.person, party.waiter, ask.person)


@by_either_route
async def test_a_call_that_landed_just_before_a_kill_is_found_and_later_deleted(party, route):
    ask = await deal_with_calls_by(party, route)
    await killed_as_the_call_lands(party, ask, route)
    for _ in range(120):
        party.cleo.say(party.channel, "Chatter after it")
    await party.bot.start()
    await party.called(ask.person, party.asker)
    await party.pass_the_turn()
    await party.called(ask.person, party.waiter, ask.person)


async def test_a_lost_call_that_an_earlier_release_worded_is_found_by_its_link(party):
    ask = await deal_with_calls_by(party, Route.POST)
    await party.killed_as_a_post_lands(ask)
    call, link = party.calls[-1], f"{party.record.location.link}{party.table.id}"
    call.edit(Draft({"content": f"🐟 {party.asker.mention}, it’s your turn. {link}"}, {}))
    await party.bot.start()
    await party.called(ask.person, party.asker)
    await party.pass_the_turn()
    assert call.deleted


@by_either_route
async def test_a_call_that_a_kill_kept_from_landing_is_sent_afterwards(party, route):
    ask = await deal_with_calls_by(party, route)
    outage = party.discord.faults.always(faults.server_error(503), route)
    await ask
    await party.discord.until(lambda: outage.hits)
    await party.bot.kill()
    outage.cancel()
    await party.bot.start()
    await party.called(ask.person, party.asker)


async def test_a_call_that_automod_refuses_stops_no_game(party):
    await party.deal_with_calls()
    ask = await party.miss()
    refusal = party.fail_once(faults.BLOCKED, Route.FOLLOW_UP, Route.POST, times=2)
    await ask
    await party.settled()
    assert refusal.hits == 2
    assert not party.record.pause
    await party.pass_the_turn()
    await party.called(ask.person, ask.person)


async def test_a_new_lobby_pings_the_servers_role_in_words_until_it_is_dealt(party):
    party = await in_a_server_with_a_role(party)
    lobby = await party.open()
    await party.all_told()
    (call,) = party.calls
    assert call.pinged == {f"<@&{ROLE}>"}
    assert call.push.startswith("🐟 Ada has opened a Go Fish table (Standard")
    assert call.push.endswith(f"Tap “Join” to play, <@&{ROLE}>.")
    assert party.channel.messages == [lobby, call]
    assert lobby.silent

    await party.driver.join(party.bram)
    await party.ada.click(lobby, "Deal")
    await party.settled()
    assert party.calls == [call]
    assert call.deleted


@pytest.mark.parametrize("sent", [True, False], ids=["sent", "not yet sent"])
async def test_a_role_is_pinged_once_across_a_kill(party, sent):
    party = await in_a_server_with_a_role(party)
    await party.open()
    await party.all_told()
    await party.bot.kill()
    party.discord.nonces.clear()
    if not sent:
        del party.channel.posted[party.calls[0].id]
        forget = "UPDATE posts SET call_version = 0, call_shown = 0 WHERE table_id = ?"
        sql(party.bot.database, forget, party.record.id)
    await party.bot.start()
    await party.discord.until(lambda: party.calls)
    await party.driver.join(party.bram)
    await party.all_told()
    assert party.pings == [{f"<@&{ROLE}>"}]
