"""The table and each hand change in place, and move only for a reason."""

import pytest

from bot.table.screens import channel
from tests.bot.hands import ALL_MISSES, SHORT, win_short
from tests.bot.world import answer, buttons, text

MINUTE = 60
STUB = "-# 🐟"


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=0, **ALL_MISSES)
    return world


async def miss(world):
    """Whoever's turn it is makes an ask that passes the turn."""
    people, turn = (world.ada, world.bram, world.cleo), (await world.game()).turn
    await world.ask(people[turn], people[turn - 1], "258"[turn])


def pages(world):
    return [message for message in world.public() if text(message)]


def assert_moved_once(world, old, asks):
    """The old message is still there as story alone, and each ask is told once."""
    shrunk, live = pages(world)
    assert (shrunk.id, live.id) == (old.id, world.table.id)
    assert (buttons(shrunk), shrunk.attachments) == ({}, [])
    assert "Cleo dealt" in text(shrunk)
    assert "your turn" not in text(shrunk)
    assert live.flags.silent
    assert len(world.asks()) == asks


async def test_the_lobbys_message_becomes_the_table_and_every_hand_stays_in_place(world):
    people = (world.ada, world.bram, world.cleo)
    await world.open(*people)
    before = [world.table.id, *(world.private(person)[0].id for person in people)]
    await world.tap(world.ada, "Deal")
    await world.play_out(*people, asks=15)
    assert len(world.asks()) == 15
    messages = [*world.public(), *(m for person in people for m in world.private(person))]
    assert [message.id for message in messages] == before
    assert world.table.flags.silent
    assert world.pings() == []


async def test_all_but_the_last_line_of_a_story_of_misses_are_small(three):
    for _ in range(5):
        await miss(three)
    lines = [line for line in text(three.table).splitlines() if " asked " in line]
    assert [line.startswith("-# ") for line in lines] == [True, True, True, True, False]


async def test_a_full_page_moves_the_table(three, monkeypatch):
    monkeypatch.setattr(channel, "PAGE_LENGTH", 200)
    old = three.table
    for _ in range(5):
        await miss(three)
    assert_moved_once(three, old, asks=5)


async def test_a_line_longer_than_a_page_is_posted_once(three, monkeypatch):
    monkeypatch.setattr(channel, "PAGE_LENGTH", 10)
    for _ in range(2):
        await miss(three)
    assert len(three.asks()) == 2
    assert len(pages(three)) <= 4


async def test_a_result_is_a_new_message(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT)
    old = world.table
    await win_short(world, *people)
    assert_moved_once(world, old, asks=3)
    assert "Ada wins" in text(world.table)


async def test_a_table_that_is_too_old_to_edit_moves_at_the_next_ask(three):
    old = three.table
    await three.wait(50 * MINUTE)
    await miss(three)
    await three.wait(10 * MINUTE)
    assert three.table.id == old.id
    await miss(three)
    assert_moved_once(three, old, asks=2)


async def test_three_messages_of_chat_move_the_table_at_a_change_of_turn_and_two_do_not(three):
    old = three.table
    await three.chat(2)
    await miss(three)
    await three.chat()
    assert three.table.id == old.id
    await miss(three)
    assert_moved_once(three, old, asks=2)


async def test_a_buried_table_stays_where_it_is_in_the_middle_of_a_turn(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    old = world.table
    await world.chat(3)
    await world.ask(world.ada, world.bram, "7")
    assert world.table.id == old.id


async def test_any_chat_moves_the_table_before_a_call(three):
    old = three.table
    await three.chat()
    await three.wait(21)
    assert_moved_once(three, old, asks=0)
    assert [three.public()[-1].content] == three.calls()


async def test_the_bots_own_calls_do_not_bury_the_table(three):
    table = three.table
    for _ in range(5):
        await three.wait(21)
        await miss(three)
    assert len(three.pings()) == 6  # Cleo needed her last call, so the next comes at once.
    assert len(three.calls()) == 1
    assert [message.id for message in three.public()[:-1]] == [table.id]


async def test_a_table_that_is_buried_again_at_once_is_back_for_the_next_turn_all_the_same(three):
    for _ in range(2):
        await three.chat(3)
        await miss(three)
    assert (len(pages(three)), len(three.asks())) == (3, 2)
    assert three.public()[-1].id == three.table.id
    assert three.hand(three.cleo).id > three.table.id


async def test_a_burst_of_chat_under_a_call_is_counted(three):
    await three.wait(21)
    await three.chat(12)
    await miss(three)
    assert three.public()[-1].id == three.table.id


async def test_deal_in_a_buried_lobby_brings_down_the_table_and_the_hands(world):
    await world.open(world.ada)
    await world.chat(12)
    await world.tap(world.bram, "Join")
    assert world.public()[-1].id == world.table.id
    await world.chat(12)
    await world.tap(world.ada, "Deal")
    assert world.public()[-1].id == world.table.id
    assert all(world.hand(each).id > world.table.id for each in (world.ada, world.bram))


async def test_a_buried_lobby_does_not_land_on_the_hosts_dialog(world):
    await world.open(world.ada, world.bram)
    lobby = world.table
    await world.chat(12)
    await world.tap(world.ada, "Add Expert", answer(await world.tap(world.ada, "Computers")))
    assert world.table.id == lobby.id


async def test_repeating_the_table_command_does_not_move_it_twice_in_20_seconds(three):
    old = three.table
    await three.run(three.dev, "table")
    await three.wait(5)
    await three.run(three.dev, "table")
    assert_moved_once(three, old, asks=0)


async def test_when_the_table_has_moved_every_hand_follows_it(three):
    await three.run(three.dev, "table")
    for person in (three.ada, three.bram, three.cleo):
        assert three.hand(person).id > three.table.id
        assert sum("Your hand" in text(each) for each in three.private(person)) == 1


@pytest.mark.parametrize("by_command", [False, True], ids=["button", "command"])
async def test_a_hand_that_is_asked_for_replaces_the_last_which_is_deleted(three, by_command):
    asked = three.run(three.bram, "hand") if by_command else three.tap(three.bram, "My hand")
    new = answer(await asked)
    await miss(three)
    assert [message.id for message in three.private(three.bram)] == [new.id]


async def test_typed_asks_leave_one_hand_and_nothing_else(three):
    for _ in range(6):
        await miss(three)
    (hand,) = three.private(three.ada)
    assert "Your hand" in text(hand)


async def test_an_old_hand_that_an_answer_quotes_is_shrunk_and_not_deleted(three):
    old = three.hand(three.bram)
    await three.press(three.bram, buttons(three.table)["Rules"], old)
    await three.run(three.bram, "hand")
    stub, _rules, _hand = three.private(three.bram)
    assert (stub.id, text(stub), buttons(stub), stub.attachments) == (old.id, STUB, {}, [])


async def test_a_hand_whose_token_has_lapsed_is_sent_with_a_newer_one(three):
    await three.wait(10 * MINUTE)
    await three.tap(three.bram, "Rules")
    await three.wait(10 * MINUTE)
    await miss(three)
    assert "Your turn!" in text(three.hand(three.bram))
