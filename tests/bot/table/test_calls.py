"""The call, which is the only message that pings."""

import pytest

from tests.bot.hands import ALL_MISSES, MIXED
from tests.bot.world import PACE, answer, buttons, text

MINUTE = 60


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    return world


def call_to(person, news=""):
    return f"🐟 {person.mention}, it’s your turn. Tap “My hand” to play. {news}".strip()


async def test_people_who_ask_within_20_seconds_are_never_called(world):
    await world.deal(world.ada, world.bram, world.cleo, **ALL_MISSES)
    for asker, target, rank in [
        (world.ada, world.bram, "2"),
        (world.bram, world.cleo, "5"),
        (world.cleo, world.ada, "8"),
    ] * 2:
        await world.wait(19)
        await world.ask(asker, target, rank)
    assert world.story().count("Go fish!") == 6
    assert world.pings() == []


async def test_the_call_comes_after_20_seconds_as_plain_text_that_says_what_to_tap(three):
    await three.wait(19)
    assert three.calls() == []
    await three.wait(2)
    assert three.calls() == [call_to(three.ada)]
    assert three.pings() == [three.ada.id]
    _, call = three.public()
    assert (call.components, call.flags.silent) == ([], False)


async def test_a_tap_puts_the_call_off_for_another_20_seconds(three):
    await three.wait(15)
    await three.tap(three.ada, "Bram", three.hand(three.ada))
    await three.wait(19)
    assert three.pings() == []
    await three.wait(2)
    assert three.pings() == [three.ada.id]


@pytest.mark.parametrize(("idle", "called"), [(5 * MINUTE - 5, False), (5 * MINUTE + 5, True)])
async def test_someone_idle_for_five_minutes_is_called_at_once(world, idle, called):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=0, **MIXED)
    await world.wait(idle)
    await world.ask(world.ada, world.cleo, "7")
    assert (world.bram.id in world.pings()) is called


async def test_someone_who_cannot_be_shown_a_hand_is_called_at_once(three):
    await three.restart()
    await three.ask(three.ada, three.cleo, "7")
    assert three.pings()[-1] == three.bram.id


async def test_someone_who_chose_every_turn_is_called_at_once_but_not_for_each_ask(three):
    page = answer(await three.run(three.bram, "preferences"))
    await three.choose(three.bram, "Every turn", page)
    await three.ask(three.ada, three.cleo, "7")
    assert three.pings() == [three.bram.id]
    await three.ask(three.bram, three.ada, "7")
    await three.wait(MINUTE)
    assert three.pings() == [three.bram.id]


async def test_a_player_is_called_once_a_turn_even_across_a_restart(world):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=0, **MIXED)
    await world.wait(MINUTE)
    await world.restart(down_for=MINUTE)
    await world.wait(60 * MINUTE)
    assert len(world.calls()) == 1
    await world.ask(world.ada, world.bram, "7")
    await world.wait(60 * MINUTE)
    assert world.pings() == [world.ada.id]


async def test_the_clocks_warning_replaces_the_call(three):
    await three.wait(140)
    (warning,) = three.calls()
    assert warning.startswith(f"⏰ {three.ada.mention}, hurry: tap “My hand”")
    assert three.pings() == [three.ada.id] * 2


async def test_a_warning_that_the_player_has_overtaken_is_not_sent_as_a_second_call(three):
    await three.wait(21)
    await three.choose(three.ada, "Never", answer(await three.run(three.ada, "preferences")))
    await three.wait(120)  # The warning is due, and that preference holds it back.
    await three.ask(three.ada, three.bram, "7")
    await three.choose(three.ada, "Every turn", answer(await three.run(three.ada, "preferences")))
    await three.run(three.ada, "table")
    await three.wait(MINUTE)
    assert three.pings() == [three.ada.id]


async def test_a_warning_that_was_lost_and_overtaken_is_not_sent_as_a_second_call(three):
    await three.choose(three.ada, "Every turn", answer(await three.run(three.ada, "preferences")))
    await three.wait(21)
    for path in ("/channels/*/messages", "/webhooks/*/*"):
        three.env.inject_error("POST", path, status=503, times=1000)
    await three.wait(120)
    await three.ask(three.ada, three.bram, "7")
    three.env.backend.faults.clear()
    tried = len(three.pings())
    await three.wait(MINUTE)
    await three.ask(three.ada, three.bram, "K")
    await three.wait(21)
    assert three.pings()[tried:] == [three.bram.id]


async def test_a_table_that_moves_leaves_no_call_above_it_and_pings_nobody_again(three):
    await three.wait(21)
    await three.chat()
    await three.run(three.dev, "table")
    await three.wait(MINUTE)
    assert three.calls() == []
    assert three.pings() == [three.ada.id]


async def test_chat_under_a_call_brings_the_table_down_for_the_warning(three):
    await three.wait(21)
    await three.chat(12)
    await three.wait(120)
    table, warning = three.public()[-2:]
    assert table.id == three.table.id
    assert [warning.content] == three.calls()
    assert three.pings() == [three.ada.id] * 2


async def test_a_call_stands_under_the_table_even_just_after_that_has_moved(three):
    await three.wait(15)
    await three.run(three.dev, "table")
    await three.chat()
    await three.wait(6)
    table, call = three.public()[-2:]
    assert table.id == three.table.id
    assert [call.content] == three.calls()


ENDS = {
    "a catch": lambda world: world.ask(world.ada, world.bram, "7"),
    "a miss": lambda world: world.ask(world.ada, world.cleo, "7"),
    "leaving": lambda world: world.run(world.ada, "leave"),
    "running out of time": lambda world: world.wait(160 + PACE / 2),
}


@pytest.mark.parametrize("end", ENDS.values(), ids=ENDS)
async def test_the_call_is_deleted_at_the_next_ask_or_the_end_of_the_turn(three, end):
    await three.wait(21)
    assert len(three.calls()) == 1
    await end(three)
    assert three.calls() == []
    (table,) = three.public()
    assert "My hand" in buttons(table)


async def test_the_call_is_deleted_when_the_game_is_ended(three):
    await three.wait(21)
    await three.tap(three.mo, "End", answer(await three.run(three.mo, "end")))
    assert three.calls() == []
    assert "ended" in text(three.table)


@pytest.mark.parametrize(
    ("asks", "news"),
    [
        ([("bram", "7"), ("cleo", "K")], "Ada took a seven from you."),
        ([("bram", "K")], ""),
        ([("cleo", "K")], ""),
    ],
)
async def test_the_call_says_what_was_taken_from_the_player_and_no_more(three, asks, news):
    for target, rank in asks:
        await three.ask(three.ada, getattr(three, target), rank)
    await three.wait(21)
    assert three.calls() == [call_to(three.bram, news)]
