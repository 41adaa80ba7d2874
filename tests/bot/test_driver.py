"""The driver's taps in SimCord, whose time stands still."""

from random import Random

import pytest

from engine import Preset


async def test_time_passes_only_before_a_tap_that_could_be_taken_for_a_double_tap(world):
    await world.open(world.ada)
    began, passed = world.env.now(), []
    for person, wait in (
        (world.bram, True),
        (world.bram, False),
        (world.bram, True),
        (world.ada, True),
    ):
        await world.tap(person, "House rules", wait=wait)
        passed.append((world.env.now() - began).total_seconds())
    assert passed == pytest.approx([0, 0, 1.1, 1.1], abs=0.002)


@pytest.mark.parametrize("preset", Preset)
async def test_random_taps_make_one_ask(world, preset):
    people = world.ada, world.bram, world.cleo
    await world.deal(*people, preset=preset.value)
    await world.make_any_ask(people[(await world.game()).turn], Random(1))
    (played,) = (await world.game()).deals
    assert (played.deal.move, len(played.plans)) == ((0, 1) if preset.rules.at_once else (1, 0))
