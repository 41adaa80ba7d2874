"""A group chat whose tokens run out, lapse or are lost, and the first answer to a command there."""

import asyncio
import signal

import pytest

from bot.table.steps import turn_clock
from bot.table.steps.lifecycle import DAY
from bot.transport.retry import AT_ONCE
from storage.model import Closure, Happening, Pause
from testkit.database import locked, sql, wind_clock
from testkit.loopback import Route, faults, refusals
from testkit.loopback.interactions import FOLLOW_UPS
from testkit.referee.backlog import untold
from testkit.referee.reading import asks_told, is_over, live_tables, whose_turn
from testkit.referee.record import asks_recorded
from tests.process.party import eventually
from tests.process.transport.lapses import BY_TOKEN, miss_that_is_never_shown, tap_a_hand

TURN = 600


async def restart_after(friends, seconds):
    await friends.bot.kill()
    wind_clock(friends.bot.database, friends.channel.id, seconds)
    await friends.bot.start()


def timeouts(friends):
    return sum(note.what is Happening.TIMED_OUT for note in friends.record.notes)


@pytest.mark.parametrize("restart", [False, True], ids=["lapsed", "restarted"])
async def test_one_tap_on_the_table_brings_it_up_to_date_in_place(friends, restart):
    await friends.deal()
    table = friends.table
    await miss_that_is_never_shown(friends)
    if restart:
        await friends.bot.restart()
    await friends.cleo.click(table, "Menu")
    await friends.settled()
    assert live_tables(friends.channel) == [table]


@pytest.mark.parametrize("new_table", [False, True])
async def test_a_result_that_no_token_could_tell_is_not_told_below_a_new_table(friends, new_table):
    await friends.deal()
    await friends.bot.restart()
    question = (await friends.menu(friends.ada, "End the game…")).message
    plan = friends.discord.faults.always(faults.Fault(refusals.EXPIRED_TOKEN), Route.FOLLOW_UP)
    await friends.ada.click(question, "End the game")
    await friends.discord.until(lambda: is_over(friends.table) and plan.hits)
    await friends.bot.restart(signal.SIGTERM)
    plan.cancel()

    ended, result = friends.record.id, friends.table
    if new_table:
        await friends.open()
    await friends.cleo.click(result, "Menu")
    unfinished = "SELECT * FROM posts WHERE table_id = ?"
    await eventually(lambda: not sql(friends.bot.database, unfinished, ended))
    assert any("🏁" in call.text for call in friends.calls) is not new_table


async def test_a_result_that_no_token_could_post_comes_before_the_next_game(friends):
    ada = friends.ada
    await friends.deal()
    page = (await friends.menu(ada, "End the game…")).message
    plan = friends.discord.faults.always(faults.Fault(refusals.EXPIRED_TOKEN), *BY_TOKEN)
    await ada.click(page, "End the game")
    await friends.bot.kill()
    plan.cancel()
    await friends.bot.start()
    lobby = await friends.open()
    *_, result, newest = (m for m in friends.channel.messages if not m.pinged)
    assert is_over(result)
    assert newest is lobby


async def test_a_token_that_has_had_its_five_follow_ups_gives_way_to_another(friends):
    await friends.deal()
    old = friends.table
    menu = (await friends.bram.click(old, "Menu")).message
    plan = friends.fail_once(faults.Fault(refusals.TOO_MANY_FOLLOW_UPS), Route.FOLLOW_UP)
    await friends.bram.click(menu, "Move the table down")
    await friends.discord.until(lambda: not old.labels)
    await friends.settled()
    assert plan.hits


async def test_with_every_follow_up_spent_the_game_waits_for_a_tap(friends):
    await friends.deal()
    old = friends.table
    menu = (await friends.bram.click(old, "Menu")).message
    for interaction in friends.discord.interactions.values():
        interaction.followups += [old] * FOLLOW_UPS
    move = friends.bram.click(menu, "Move the table down")
    move.followups += [old] * FOLLOW_UPS
    await move
    await friends.discord.until(lambda: any(request.refusal for request in move.requests))
    assert friends.table is old
    await friends.cleo.click(old, "Menu")
    await friends.discord.until(lambda: not old.labels)
    await friends.settled()


async def test_nobody_is_timed_out_of_a_turn_that_they_were_not_told_of(friends):
    await friends.deal(turn_time=TURN)
    await miss_that_is_never_shown(friends)
    asker = friends.asker
    await restart_after(friends, 10 * TURN)
    await friends.cleo.click(friends.table, "Menu")
    await friends.settled()
    assert (whose_turn(friends.table), timeouts(friends)) == (asker.id, 0)
    assert turn_clock.deadline(friends.record) > friends.discord.now() + TURN / 2


async def test_someone_who_was_told_is_timed_out_and_the_game_then_waits_for_the_next(friends):
    await friends.ada.choose(
        (await friends.driver.run(friends.ada, "preferences")).message, "Every turn"
    )
    await friends.deal(turn_time=TURN)
    if friends.asker is friends.bram:
        await friends.pass_the_turn()
    await friends.discord.until(lambda: friends.calls)
    await friends.settled()
    await restart_after(friends, 2 * TURN)
    await eventually(lambda: friends.record.pause is Pause.OUT_OF_REACH)
    assert (friends.asker, timeouts(friends)) == (friends.bram, 1)
    await friends.bram.click(friends.table, "My hand")
    await friends.settled()
    assert "**Ada** ran out of time" in friends.channel.text


async def expires(friends):
    await restart_after(friends, 8 * DAY)
    await eventually(lambda: friends.record.closed and not untold(friends.bot.database))


async def test_a_lobby_that_expired_unseen_says_so_when_tapped_and_opens_another(friends):
    lobby = await friends.open()
    await expires(friends)
    await friends.bram.click(lobby, "Join")
    await friends.discord.until(lambda: "Nobody played for a long time" in lobby.text)
    await friends.bram.click(lobby, "New table")
    await friends.discord.until(lambda: "Join" in friends.table.labels)


async def test_a_match_that_expired_in_a_deal_that_was_never_shown_offers_a_rematch(friends):
    await friends.deal(preset="Quick", play_to=20, computers=3, turn_time=TURN)
    await friends.settled()
    while not friends.record.between_deals:
        await friends.tap_an_ask()
        await friends.settled()
    result = friends.table
    await restart_after(friends, 5 * TURN)
    await eventually(lambda: friends.record.pause)
    await expires(friends)
    await friends.bram.click(result, "Next deal")
    await friends.discord.until(lambda: "Rematch" in result.labels)
    assert "Nobody played for a long time" in result.text


async def test_two_pages_of_an_expired_game_tell_no_ask_twice(friends):
    await friends.deal(turn_time=0)
    old = friends.table
    await miss_that_is_never_shown(friends)
    await tap_a_hand(friends)
    await friends.settled()
    pages = old, friends.table
    await expires(friends)
    for page in pages:
        await friends.bram.click(page, "Menu")
    await friends.discord.until(lambda: all(map(is_over, pages)))
    assert asks_told(friends.channel) == asks_recorded(friends.record)


async def test_a_lobby_whose_id_was_lost_in_a_crash_offers_a_new_table(friends):
    gate = asyncio.Event()
    friends.fail_once(faults.held_until(gate).after_acting(), Route.CALLBACK)
    friends.ada.run(friends.channel, "gofish start").deliver()
    lobby = await friends.driver.lobby()
    await friends.bot.kill()
    gate.set()
    await friends.bot.start()
    await eventually(lambda: friends.record.closed is Closure.NEVER_SHOWN)
    await eventually(lambda: not untold(friends.bot.database))
    await friends.bram.click(lobby, "Join")
    await friends.discord.until(lambda: "lost track" in lobby.text)
    await friends.bram.click(lobby, "New table")
    await friends.discord.until(lambda: "Join" in friends.table.labels)


async def test_a_group_is_not_told_of_moderators(friends):
    await friends.deal()
    refusal = await friends.menu(friends.bram, "End the game…")
    assert refusal.text.startswith("Only the host, **Ada**, can do that.")


FIRST_ANSWER_FAULTS = {
    "lost once": (faults.LOST_ANSWER, 1),
    "lost every time": (faults.LOST_ANSWER, len(AT_ONCE) + 1),
    "never arrives": (faults.RESET, len(AT_ONCE) + 1),
    "slow": (faults.delay(3).after_acting(), 1),
}


async def opened_with_no_hand_in_public(friends):
    await eventually(lambda: not untold(friends.bot.database))
    await friends.driver.join(friends.bram)
    await friends.ada.click(friends.table, "Deal")
    await friends.settled()
    for player in friends.players:
        assert (await friends.pushed_hand(player)).audience == player.id
    public = [version.text for version in friends.discord.versions if version.audience is None]
    assert not [text for text in public if "Your hand" in text or "Your table is open" in text]


@pytest.mark.parametrize("trouble", FIRST_ANSWER_FAULTS)
async def test_no_hand_is_put_on_a_public_first_answer(friends, trouble):
    fault, times = FIRST_ANSWER_FAULTS[trouble]
    plan = friends.fail_once(fault, Route.CALLBACK, times=times)
    start = await friends.driver.run(friends.ada, "start")
    await friends.discord.until(lambda: "Your table is open" in start.text)
    plan.cancel()
    await opened_with_no_hand_in_public(friends)
    lobbies = len(friends.channel.messages) - len(friends.calls)
    assert lobbies == (2 if trouble == "lost every time" else 1)


async def test_with_a_slow_database_the_first_answer_is_private_and_the_lobby_follows(friends):
    with locked(friends.bot.database):
        (start,) = await friends.acknowledged(friends.ada.run(friends.channel, "gofish start"))
    await opened_with_no_hand_in_public(friends)
    assert start.original.ephemeral
