"""Tables in threads: a second one in a taken channel, or every one if an admin says so."""

import asyncio
import re

import pytest

from bot.table.steps.lobby import MOST_TABLES_HOSTED
from storage.model import Closure
from testkit.database import games, locked
from testkit.driver.loopback import LoopbackDriver
from testkit.loopback import Route, faults
from testkit.referee.backlog import untold
from testkit.referee.reading import live_tables
from tests.process.party import SHARED, Party, eventually

pytestmark = SHARED

OFFER = "Open a table in a new thread"
REFUSED = "I could not make a thread here."
PERMISSIONS = [
    ("create_public_threads", "I need **Create Public Threads**"),
    ("send_messages_in_threads", "I need **Send Messages in Threads**"),
]


@pytest.fixture
def party(party):
    """The party has a server of its own, since a test may change the server's settings."""
    return Party(party.bot, party.discord.add_guild().add_channel())


async def flip_the_switch(party, label="Off"):
    admin = party.channel.guild.add_member("Admin", "manage_guild")
    page = await admin.run(party.channel, "gofish-admin")
    return await admin.click(page.message, label)


async def offer_to_cleo(party, **options):
    await party.open()
    offer = (await party.driver.run(party.cleo, "start", **options)).message
    await party.all_told()
    return offer


def in_the_thread(party, *players):
    (thread,) = party.channel.threads
    inside = Party(party.bot, thread)
    inside.players = list(players)
    return inside


async def open_in_a_thread(party, **options):
    await flip_the_switch(party)
    await party.driver.run(party.ada, "start", **options)
    return in_the_thread(party, party.ada, party.bram)


def lines(party):
    """The bot's plain messages in the channel. A table is made of components."""
    return [message.text for message in party.channel.messages if message.latest.content]


async def deal(inside):
    host, guest = inside.players
    await inside.driver.join(guest)
    await inside.driver.tap(host, "Deal", await inside.driver.lobby())
    await inside.discord.until(lambda: "Join" not in inside.driver.table.labels)
    await inside.all_told()


async def host_tables(party, count):
    for _ in range(count):
        await LoopbackDriver(party.channel.guild.add_channel()).open(party.ada)


async def test_a_taken_channel_offers_a_thread_with_the_options_and_both_tables_play(party):
    await party.deal()
    options = {"preset": "pairs", "play_to": 20, "turn_time": 0, "computers": 1}
    offer = (await party.driver.run(party.cleo, "start", **options)).message
    assert (offer.ephemeral, offer.labels, party.channel.threads) == (True, [OFFER], [])

    await party.cleo.click(offer, OFFER)
    second = in_the_thread(party, party.cleo, party.discord.bot)
    assert (f"open in <#{second.channel.id}>" in offer.text, offer.labels) == (True, [])
    assert second.channel.name == "Cleo’s Go Fish · Pairs · first to 20"
    record = second.record
    assert (record.options.play_to, record.options.turn_time) == (20, None)
    assert [seat.user_id for seat in record.seats] == [party.cleo.id, None]

    await second.driver.tap(party.cleo, "Deal")
    await second.pushed_hand(party.cleo)
    await eventually(lambda: second.record.turn == 0)
    for each in (party, second):
        moves = len(each.record.deals[-1].moves)
        await each.command()
        await each.settled()
        assert len(each.record.deals[-1].moves) > moves
    assert party.driver.find_hand(party.cleo) is None


async def test_a_player_gets_their_hand_and_then_the_offer(party):
    await party.deal()
    answer = await party.driver.run(party.ada, "start")
    assert party.cards(party.ada) in answer.message.text
    await party.discord.until(lambda: answer.followups)
    await party.ada.click(answer.followups[0], OFFER)
    assert in_the_thread(party).record.seats[0].user_id == party.ada.id


async def test_a_taken_thread_offers_no_thread(party):
    inside = party.in_a_thread()
    refusal = await offer_to_cleo(inside)
    assert refusal.text.endswith("Tap **Join** to take a seat.")
    assert refusal.labels == ["Join"]


@pytest.mark.parametrize("gap", [0.1, 2], ids=["quick", "slow"])
async def test_a_double_tap_on_the_offer_makes_one_thread(party, gap):
    offer = await offer_to_cleo(party)
    first, second = party.cleo.click(offer, OFFER), party.cleo.click(offer, OFFER, after=gap)
    await party.acknowledged(first, second)
    await party.discord.until(lambda: first.answers and (gap < 1 or second.answers))
    inside = in_the_thread(party)
    assert len(games(party.bot.database, inside.channel.id)) == len(lines(party)) == 1
    assert len(live_tables(inside.channel)) == 1
    assert {shown.text for shown in (*first.answers, *second.answers)} == {offer.text}
    assert f"open in <#{inside.channel.id}>" in offer.text


async def test_the_admins_switch_sends_every_table_to_a_thread_until_it_is_off(party):
    assert "On ✓" in (await flip_the_switch(party)).message.labels
    answers = [await party.driver.run(person, "start") for person in (party.ada, party.bram)]
    for answer, thread, line in zip(answers, party.channel.threads, lines(party), strict=True):
        assert answer.message.ephemeral
        assert f"open in <#{thread.id}>" in answer.text
        assert f"<#{thread.id}> · **{answer.person.name}** has opened a table" in line
        assert "Join" in live_tables(thread)[0].labels
    assert [(m.silent, m.pinged) for m in party.channel.messages] == [(True, set())] * 2

    await flip_the_switch(party, "On ✓")
    await party.open()
    assert len(party.channel.threads) == 2


async def test_the_line_shows_the_result_and_then_that_of_the_rematch(party):
    inside = await open_in_a_thread(party, preset="quick")
    (line,) = party.channel.messages
    for host, guest in ((party.ada, party.bram), (party.bram, party.ada)):
        if host is party.bram:
            await inside.driver.tap(host, "Rematch")
        inside.players, edits = [host, guest], len(line.versions)
        await deal(inside)
        await inside.play_out_by_catches()
        link, result = re.fullmatch(r".* · (<#\d+>) · (.*)", line.text).groups()
        assert (link, len(line.versions)) == (f"<#{inside.channel.id}>", edits + 1)
        assert result in inside.driver.table.text
    assert party.channel.messages == [line]


async def test_a_rematch_that_is_never_dealt_leaves_the_result_on_the_line(party):
    inside = await open_in_a_thread(party, preset="quick")
    await deal(inside)
    await inside.play_out_by_catches()
    (line,) = party.channel.messages
    result = line.text
    await inside.driver.tap(party.bram, "Rematch")
    await inside.driver.run(party.bram, "leave")
    await eventually(lambda: inside.record.closed)
    await eventually(lambda: inside.record.id not in untold(party.bot.database))
    assert line.text == result


async def test_the_line_says_when_a_table_is_closed_with_no_result(party):
    inside = await open_in_a_thread(party)
    await inside.driver.run(party.ada, "leave")
    await party.sees(f"<#{inside.channel.id}> · Its last game was not finished.")
    assert len(party.channel.messages) == 1


@pytest.mark.parametrize(("permission", "told"), PERMISSIONS)
async def test_without_a_permission_the_table_opens_in_the_channel_and_all_are_told(
    party, permission, told
):
    party.channel.deny(permission)
    switched = await flip_the_switch(party)
    await party.discord.until(lambda: told in switched.text)
    assert told in (await party.driver.run(party.ada, "start")).text
    assert "Join" in party.table.labels

    refusal = (await party.driver.run(party.cleo, "start")).message
    assert ("Tap **Join**" in refusal.text, told in refusal.text) == (True, True)
    assert refusal.labels == ["Join"]
    again = await party.driver.run(party.ada, "start")
    await party.discord.until(lambda: told in again.text)
    assert (lines(party), party.requests(Route.START_THREAD)) == ([], [])


async def test_a_permission_lost_since_the_offer_is_named(party):
    offer = await offer_to_cleo(party)
    party.channel.deny("create_public_threads")
    assert "Create Public Threads" in (await party.cleo.click(offer, OFFER)).text
    assert (lines(party), party.channel.threads) == ([], [])


@pytest.mark.parametrize("route", [Route.POST, Route.START_THREAD])
@pytest.mark.parametrize(
    "fault", [faults.BLOCKED, faults.server_error(503), faults.RESET], ids=["no", "503", "reset"]
)
async def test_a_thread_that_cannot_be_made_leaves_nothing_behind(party, route, fault):
    offer = await offer_to_cleo(party)
    party.discord.faults.always(fault, route, channel=party.channel)
    assert (await party.cleo.click(offer, OFFER)).text == REFUSED
    assert (lines(party), party.channel.threads) == ([], [])


async def test_with_the_switch_on_a_refused_thread_gives_way_to_the_channel(party):
    await flip_the_switch(party)
    party.discord.faults.always(faults.MISSING_PERMISSIONS, Route.START_THREAD)
    assert REFUSED in (await party.driver.run(party.ada, "start")).text
    assert "Join" in party.table.labels
    refusal = (await party.driver.run(party.cleo, "start")).message
    assert (REFUSED in refusal.text, refusal.labels) == (True, ["Join"])
    assert (lines(party), party.channel.threads) == ([], [])


@pytest.mark.parametrize("route", [Route.POST, Route.START_THREAD])
@pytest.mark.parametrize(
    "fault", [faults.LOST_ANSWER, faults.server_error(503)], ids=["lost", "503"]
)
async def test_a_request_that_fails_once_still_gives_one_line_and_one_thread(party, route, fault):
    offer = await offer_to_cleo(party)
    plan = party.fail_once(fault, route)
    await party.cleo.click(offer, OFFER)
    thread, (line,) = in_the_thread(party).channel, lines(party)
    assert (plan.hits, f"<#{thread.id}>" in line, f"<#{thread.id}>" in offer.text) == (
        1,
        True,
        True,
    )
    assert "Join" in live_tables(thread)[0].labels


async def test_a_line_that_cannot_be_given_its_link_does_not_stop_the_table(party):
    party.fail_once(faults.server_error(503), Route.EDIT)
    inside = await open_in_a_thread(party)
    assert f"open in <#{inside.channel.id}>" in party.ada.sees(party.channel)[-1].text
    assert "Join" in inside.table.labels


async def test_a_table_that_its_thread_refuses_is_not_said_to_be_open(party):
    offer = await offer_to_cleo(party)
    party.fail_once(faults.delay(0), Route.POST)  # The line is let through.
    party.discord.faults.always(faults.MISSING_ACCESS, Route.POST)
    assert (await party.cleo.click(offer, OFFER)).text == REFUSED
    assert (lines(party), in_the_thread(party).record.closed) == ([], Closure.NEVER_SHOWN)


async def test_the_host_limit_leaves_no_line_even_if_it_is_reached_meanwhile(party):
    await host_tables(party, MOST_TABLES_HOSTED - 1)
    await flip_the_switch(party)
    gate = asyncio.Event()
    plan = party.fail_once(faults.held_until(gate), Route.START_THREAD)
    slow = party.ada.run(party.channel, "gofish start").deliver()
    await party.discord.until(lambda: plan.hits)
    await party.ada.run(party.channel.add_thread(), "gofish start")
    gate.set()
    assert "the most for one person" in (await slow).text
    assert lines(party) == []

    requests = party.requests(Route.POST, Route.START_THREAD)
    assert "the most for one person" in (await party.driver.run(party.ada, "start")).text
    assert party.requests(Route.POST, Route.START_THREAD) == requests


async def test_a_table_that_cannot_be_saved_leaves_no_line_and_can_be_tried_again(party):
    offer = await offer_to_cleo(party)
    with locked(party.bot.database):
        answer = await party.cleo.click(offer, OFFER)
    assert "That was not done: my database is locked" in answer.text
    assert (lines(party), len(party.requests(Route.START_THREAD))) == ([], 1)
    await party.cleo.click(offer, OFFER)
    link, (line,) = f"<#{party.channel.threads[-1].id}>", lines(party)
    assert (link in offer.text, link in line) == (True, True)


async def test_a_deleted_line_neither_stops_the_table_nor_comes_back(party):
    inside = await open_in_a_thread(party, preset="quick")
    party.channel.messages[0].delete()
    await deal(inside)
    await inside.play_out_by_catches()
    assert "Rematch" in inside.driver.table.labels
    assert party.channel.messages == []
    assert [request.status for request in party.requests(Route.EDIT)] == [200, 404]


async def test_a_deleted_thread_closes_its_table_and_its_line_loses_the_link(party):
    inside = await open_in_a_thread(party)
    await deal(inside)
    inside.channel.delete()
    await party.sees("That table is closed.")
    assert (inside.record.closed, "<#" in party.channel.text) == (Closure.CHANNEL_GONE, False)
