"""Someone who needed their last call gets the next at once, until they show that they watch."""

import pytest

from bot.table.hands.attention import GRACE
from tests.bot.hands import ALL_MISSES
from tests.bot.world import PACE

RANKS = {"Ada": "234", "Bram": "567", "Cleo": "898"}


@pytest.fixture
async def three(world):
    """Ada has had to be called to her first turn, and her second has just begun."""
    await world.deal(world.ada, world.bram, world.cleo, **ALL_MISSES)
    await world.wait(GRACE + 10)
    assert world.pings() == [world.ada.id]
    await a_lap(world, 0)
    return world


async def a_lap(world, number):
    people = (world.ada, world.bram, world.cleo)
    for asker, target in zip(people, (*people[1:], people[0]), strict=True):
        await world.ask(asker, target, RANKS[asker.name][number])
        await world.wait(1)


async def test_only_the_player_who_needed_a_call_gets_the_next_at_once(three):
    assert three.pings() == [three.ada.id] * 2
    await three.wait(12)
    await a_lap(three, 1)
    assert three.pings() == [three.ada.id] * 3


async def test_tapping_sooner_than_a_call_could_fetch_her_shows_that_she_is_watching(three):
    await a_lap(three, 1)
    assert three.pings() == [three.ada.id] * 2
    await three.wait(GRACE)
    assert three.pings() == [three.ada.id] * 3


@pytest.mark.parametrize(("looks_after", "calls"), [(5, 3), (GRACE + 5, 2)])
async def test_so_does_looking_in_out_of_turn_unless_she_had_not_yet_left(
    three, looks_after, calls
):
    await three.wait(12)
    await three.ask(three.ada, three.bram, "3")
    await three.wait(looks_after)
    await three.tap(three.ada, "My hand")
    await three.ask(three.bram, three.cleo, "6")
    await three.ask(three.cleo, three.ada, "9")
    assert three.pings().count(three.ada.id) == calls


async def test_one_slow_think_against_computers_is_forgotten_by_the_next_turn(world):
    await world.deal(world.ada, computers=2, **ALL_MISSES)
    for rank, thinking in zip(("2 ×2", "3 ×2", "4"), (GRACE + 2, 7, 7), strict=True):
        await world.wait(thinking)
        assert (await world.game()).waiting_for == (0,)
        pings = len(world.pings())
        await world.tap(world.ada, "Finn", world.hand(world.ada))
        await world.tap(world.ada, rank, world.hand(world.ada))
        for _ in range(2 * (rank != "4")):
            await world.wait(PACE + 0.01)
    assert pings == 2


async def test_with_a_day_to_play_she_is_not_pinged_while_she_is_still_there(world):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=86_400, **ALL_MISSES)
    await world.wait(GRACE + 10)
    await a_lap(world, 0)
    assert world.pings() == [world.ada.id]
    await world.wait(GRACE)
    assert world.pings() == [world.ada.id] * 2
