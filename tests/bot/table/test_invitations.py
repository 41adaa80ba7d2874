"""``/gofish start invite:``, and a lobby whose host is away."""

import json

import pytest

from bot.table.controls import Setting
from bot.table.hands.attention import AWAY_AFTER
from bot.table.steps.choices import ON
from bot.table.steps.lifecycle import DAY, LOBBY_LIFE
from bot.transport.invitations import AT_ONCE, SAME_FRIEND_EVERY
from bot.ui.controls import encode
from tests.bot.personal_data import downloaded, everything, privacy
from tests.bot.world import answer, buttons, said, text


async def invite(world, friend=None, **options):
    return await world.run(world.ada, "start", invite=friend or world.bram, **options)


async def never_call(world, person):
    await world.choose(person, "Never", (await world.run(person, "preferences")).response)


async def is_dealt(world):
    return bool((await world.game()).deals)


@pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])
async def test_the_friend_is_pinged_once_and_their_join_deals(world, restart):
    opened = await invite(world)
    bram = f"<@{world.bram.id}>"
    assert said(opened) == f"I have invited {bram}. The game starts as soon as they join."
    assert f"{bram} is invited." in text(world.table)
    assert world.calls() == [
        f"🐟 Ada has invited you to play Go Fish (Standard). Tap “Join” to play, {bram}."
    ]
    if restart:
        await world.restart()
    assert world.pings() == [world.bram.id]

    before = await world.game()
    assert "Your hand" in said(await world.tap(world.bram, "Join"))
    assert (await world.game()).deals[0].started == before.version + 1
    assert not any("invited" in call for call in world.calls())


async def test_whoever_joins_first_is_dealt_in_with_the_friend(world):
    await invite(world)
    await world.join(world.cleo)
    assert not await is_dealt(world)
    await world.join(world.bram)
    assert await is_dealt(world)
    assert len((await world.game()).seats) == 3


async def test_a_computer_makes_way_for_the_friend(world):
    await invite(world, computers=5)
    assert "full" in said(await world.tap(world.cleo, "Join"))
    await world.join(world.bram)
    assert await is_dealt(world)


async def needing_three(world):
    await invite(world)
    dialog = answer(await world.tap(world.ada, "House rules"))
    await world.press(world.ada, encode(Setting((await world.game()).id, "deal_all", ON)), dialog)


async def test_rules_that_need_three_deal_when_the_third_joins(world):
    await needing_three(world)
    await world.join(world.bram)
    assert not await is_dealt(world)
    await world.join(world.cleo)
    assert await is_dealt(world)


async def test_a_friend_who_has_left_is_no_longer_waited_for(world):
    await needing_three(world)
    await world.join(world.bram)
    await world.tap(world.bram, "Leave")
    assert "invited" not in text(world.table)


async def test_oneself_and_a_bot_cannot_be_invited(world):
    assert "Pick a friend" in said(await invite(world, world.ada))
    assert "Bots can’t join" in said(await invite(world, world.bot_account))
    assert await world.game() is None


async def test_a_friend_who_takes_no_calls_is_waited_for_but_not_pinged(world):
    await never_call(world, world.bram)
    assert "tell them about the table yourself" in said(await invite(world))
    assert world.pings() == []
    await world.join(world.bram)
    assert await is_dealt(world)


async def invite_and_leave(world, friend):
    await invite(world, friend)
    await world.tap(world.ada, "Leave")


async def test_opening_lobbies_again_and_again_pings_a_friend_once(world):
    for _ in range(3):
        await invite_and_leave(world, world.bram)
    assert world.pings() == [world.bram.id]
    await world.wait(SAME_FRIEND_EVERY)
    await invite(world)
    assert world.pings() == [world.bram.id] * 2


async def test_one_person_can_ping_only_a_few_people_in_a_row(world):
    for number in range(AT_ONCE + 1):
        await invite_and_leave(world, world.member(f"Guest {number}"))
    assert len(world.pings()) == AT_ONCE


@pytest.mark.parametrize(("turn_time", "life"), [(60, DAY), (DAY, 3 * DAY)])
async def test_a_lobby_waits_longer_for_a_friend(world, turn_time, life):
    await invite(world, turn_time=turn_time)
    await world.wait(life - LOBBY_LIFE)
    assert "Join" in buttons(world.table)
    await world.wait(LOBBY_LIFE + 1)
    assert await world.game() is None
    assert world.pings() == [world.bram.id]


async def test_the_friend_is_in_the_download_and_is_erased(world):
    await never_call(world, world.bram)
    await invite(world)
    _, (file,) = await downloaded(world, world.bram)
    assert [game["invited"] for game in json.loads(file)["games"]] == [True]
    await privacy(world, world.bram, "Erase my data", "Erase it for good")
    assert str(world.bram.id) not in str(everything(world))
    assert (await world.game()).friend is None


@pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])
async def test_a_host_who_is_away_is_told_once_and_any_player_can_deal(world, restart):
    await world.open(world.ada)
    await world.wait(AWAY_AFTER + 1)
    if restart:
        await world.restart()
    assert "you can tap Deal" in said(await world.tap(world.bram, "Join"))
    assert world.calls() == [
        f"👋 Bram has joined your table. Tap “Deal” when everyone is in, <@{world.ada.id}>."
    ]
    assert "any player can tap Deal" in text(world.table)

    await world.tap(world.bram, "Leave")
    await world.restart()
    await world.join(world.bram)
    await world.join(world.cleo)
    assert world.pings() == [world.ada.id]
    assert "Only the host" in said(await world.tap(world.dev, "Deal"))
    await world.tap(world.cleo, "Deal")
    assert await is_dealt(world)
    assert not any("joined" in call for call in world.calls())


async def test_a_host_who_is_there_is_not_pinged_and_keeps_the_deal(world):
    await world.open(world.ada)
    await world.wait(AWAY_AFTER + 1)
    await world.tap(world.ada, "Options")
    await world.join(world.bram)
    assert world.pings() == []
    assert "Only the host" in said(await world.tap(world.bram, "Deal"))


async def test_a_host_who_takes_no_calls_is_not_pinged_and_holds_nobody_up(world):
    await never_call(world, world.ada)
    await world.open(world.ada)
    await world.wait(AWAY_AFTER + 1)
    await world.join(world.bram)
    assert world.pings() == []
    await world.tap(world.bram, "Deal")
    assert await is_dealt(world)


@pytest.mark.parametrize(("after", "clock"), [(60, 180), (8 * 3600, 86_400)])
async def test_a_friend_who_joins_hours_later_gets_a_slow_game(world, after, clock):
    await invite(world)
    await world.wait(after)
    await world.join(world.bram)
    assert (await world.game()).options.turn_time == clock


async def test_the_deal_is_the_hosts_again_once_they_are_back(world):
    await world.open(world.ada)
    await world.wait(600)
    await world.join(world.bram)
    await world.tap(world.ada, "Computers")
    assert "Only the host" in said(await world.tap(world.bram, "Deal"))


@pytest.mark.parametrize("looks", [False, True])
async def test_a_slow_games_host_who_had_only_just_gone_is_told_of_a_join(world, looks):
    await world.open(world.ada, turn_time=86_400)
    await world.wait(240)
    await world.join(world.bram)
    await world.wait(60)
    if looks:
        await world.tap(world.ada, "Computers")
    await world.wait(3600)
    assert world.pings() == ([] if looks else [world.ada.id])
    await world.tap(world.bram, "Deal")
    assert await is_dealt(world) is not looks
