"""In either game, a move that was refused does not look as if it was played."""

from functools import partial

import pytest

from bot.table.steps import lifecycle
from engine import Ask, Rank
from storage.model import Pause
from tests.bot.games.oldmaid import playing
from tests.bot.hands import SHORT
from tests.bot.world import answer, buttons, text


async def an_ask(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await world.tap(world.ada, "My hand")
    return world.ada, await world.prepare_ask(world.ada, Ask(0, 2, Rank.SEVEN))


async def a_take(world):
    await playing.deal(world, world.ada, world.bram, world.cleo)
    taker, _ = await playing.taker_and_giver(world)
    return taker, buttons(world.hand(taker))["1"]


@pytest.mark.parametrize("prepare", [an_ask, a_take])
@pytest.mark.parametrize("way_back", ["Resume", "I’m back"])
async def test_a_move_while_paused_or_away_says_so_first(world, prepare, way_back):
    person, move = await prepare(world)
    if way_back == "Resume":
        pause = partial(lifecycle.pause, why=Pause.POST_REFUSED)
        await world.change((await world.game()).id, pause)
    else:
        await world.run(person, "leave")
    refusal = answer(await world.press(person, move, world.private(person)[-1]))
    assert text(refusal).startswith("That did not go through.")
    assert way_back in buttons(refusal)
