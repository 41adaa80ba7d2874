"""The earlier pages of a group chat's table, which only a token can shrink."""

import asyncio
from functools import partial
from random import Random

import pytest

from testkit.loopback import Route, faults
from testkit.loopback.components import Kind
from testkit.loopback.messages import V2, Draft
from testkit.referee.calls import faults_in_calls
from testkit.referee.reading import asks_told, live_tables
from testkit.referee.record import asks_recorded
from tests.process.party import eventually
from tests.process.transport.lapses import miss_that_is_never_shown, tap_a_hand


@pytest.mark.parametrize("restart", [False, True], ids=["lapsed", "restarted"])
async def test_one_tap_on_a_hand_posts_the_table_and_the_old_page_shrinks_when_tapped(
    friends, restart
):
    await friends.deal()
    old = friends.table
    await miss_that_is_never_shown(friends)
    if restart:
        await friends.bot.restart()
    await tap_a_hand(friends)
    await friends.settled()
    assert live_tables(friends.channel) == [old, friends.table]

    tap = await friends.bram.click(old, "My hand")
    await friends.discord.until(lambda: "Your hand" in tap.text)
    assert not old.labels
    await friends.settled()


async def test_an_old_page_that_failed_to_shrink_does_so_when_tapped(friends):
    await friends.deal()
    old = friends.table
    menu = (await friends.bram.click(old, "Menu")).message
    plan = friends.discord.faults.always(faults.RESET, Route.TOKEN_EDIT)
    await friends.bram.click(menu, "Move the table down")
    await eventually(lambda: "was not shrunk" in friends.bot.output)
    plan.cancel()
    await friends.settled()
    await friends.bram.click(old, "Menu")
    assert live_tables(friends.channel) == [friends.table] != [old]


async def test_an_old_page_that_one_tap_failed_to_shrink_does_so_at_the_next(friends):
    await friends.deal()
    old = friends.table
    await miss_that_is_never_shown(friends)
    await tap_a_hand(friends)
    await friends.settled()
    lapsed = friends.bram.click(old, "Menu")
    lapsed.expire()
    lapsed.deliver()
    await eventually(lambda: f"table {friends.record.id} was not shrunk" in friends.bot.output)
    await friends.cleo.click(old, "Menu")
    assert live_tables(friends.channel) == [friends.table] != [old]


async def test_an_old_page_that_is_tapped_while_the_table_moves_is_shrunk(friends):
    await friends.deal()
    old, gate = friends.table, asyncio.Event()
    ask, asker = friends.new_asks()[0], friends.asker
    await asker.click(old, "My hand")
    custom_id = await friends.driver.prepare_ask(asker, ask, friends.record.deals[-1].deal.move)
    await friends.bot.restart()
    plan = friends.fail_once(faults.held_until(gate), Route.FOLLOW_UP)
    await asker.click(friends.driver.hand(asker), custom_id)
    await friends.discord.until(lambda: plan.hits)
    await friends.cleo.click(old, "Menu")
    gate.set()
    await friends.settled()
    assert live_tables(friends.channel) == [friends.table] != [old]


async def test_a_new_page_that_is_tapped_before_the_bot_has_its_id_stays_live(friends):
    await friends.deal()
    old, posted, answered = friends.table, asyncio.Event(), asyncio.Event()
    await miss_that_is_never_shown(friends)
    friends.fail_once(faults.held_until(posted).after_acting(), Route.FOLLOW_UP)
    await tap_a_hand(friends)
    new = await friends.discord.until(lambda: friends.table is not old and friends.table)
    plan = friends.fail_once(faults.held_until(answered).after_acting(), Route.FOLLOW_UP)
    friends.cleo.click(new, "Menu").deliver()
    await friends.discord.until(lambda: plan.hits)
    posted.set()
    await friends.settled()
    answered.set()
    await friends.bot.terminate()  # A stop waits for all that a tap has begun.
    assert "My hand" in new.labels


@pytest.mark.parametrize("labels", [["Menu"], ["My hand", "Menu"]], ids=["left empty", "a copy"])
async def test_the_audit_does_not_take_a_stray_page_for_a_calls_table(friends, labels):
    """A kill between posting a page and saving its id leaves one below the live table."""
    friends.bram.add_app()
    await friends.want_calls("Never")
    await friends.deal()
    as_dealt, post = friends.table.latest, partial(friends.channel.post, friends.discord.bot)

    def faults_after_a_call_to(person):
        post(Draft({"content": f"{person.mention}, it’s your turn."}, {}))
        return list(faults_in_calls(friends.discord, friends.games, []))

    first = friends.asker
    assert faults_after_a_call_to(first) == []
    await friends.pass_the_turn()
    buttons = [
        {"type": Kind.BUTTON, "style": 2, "label": each.label, "custom_id": each.custom_id}
        for each in as_dealt.buttons
        if each.label in labels
    ]
    post(Draft({"flags": V2, "components": [{"type": Kind.ROW, "components": buttons}]}, {}))
    assert faults_after_a_call_to(friends.asker) == []
    (fault,) = faults_after_a_call_to(friends.asker)
    assert "repeats the call" in fault
    assert any("wrong people" in each for each in faults_after_a_call_to(first))


async def test_a_tap_from_before_a_pages_last_edit_cuts_nothing_from_its_story(friends):
    await friends.deal()
    old = friends.table
    as_it_was = old.latest
    await friends.pass_the_turn()
    await friends.menu(friends.bram, "Move the table down")
    await friends.discord.until(lambda: not old.labels)
    await friends.settled()
    await friends.bot.restart()
    await friends.cleo.click(as_it_was, "Menu")
    assert asks_told(friends.channel) == asks_recorded(friends.record)


async def test_a_button_of_an_earlier_game_does_not_shrink_the_table_that_it_is_sent_on(friends):
    await friends.deal()
    earlier = friends.table.buttons[0].custom_id
    await friends.ada.click(
        (await friends.menu(friends.ada, "End the game…")).message, "End the game"
    )
    await friends.settled()
    await friends.deal()
    await friends.pass_the_turn()
    await friends.settled()
    await friends.bot.restart()
    table = friends.table
    shown = table.text
    await friends.cleo.forge(table, earlier)
    assert table.text == shown


async def test_a_table_moves_while_its_last_token_can_still_shrink_it(friends):
    await friends.deal()
    old = friends.table
    friends.discord.clock_offset = 14 * 60
    await friends.driver.run(friends.ada, "help")
    # The first of these asks gives the bot a token that will not lapse soon.
    for _ in range(2):
        await friends.driver.make_any_ask(friends.asker, Random())
        await friends.settled()
    assert live_tables(friends.channel) == [friends.table] != [old]
