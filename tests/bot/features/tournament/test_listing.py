"""Tournaments in /gofish games."""

from functools import partial

from bot.table.steps import lifecycle
from storage.model import Pause
from tests.bot.table.test_my_games import games, links, state
from tests.bot.world import text


async def test_a_tournament_is_listed_once_as_its_standings_or_as_my_table(world, night):
    await night.open()
    assert await state(world, world.ada) == "You can start when everyone is in."
    (link,) = links(await games(world, world.bram))
    assert link.endswith(f"/{world.channel.id}/{night.board.id}")

    await night.tap(world.ada, "Start")
    (heat,) = await night.heats()
    asker = (await night.players_of(heat))[(await night.table_of(heat)).turn]
    assert "Your turn!" in await state(world, asker)
    page = await games(world, world.bram)
    assert f"<#{heat.thread_id}> · 🏆 Tournament" in text(page)
    with night.at(heat):
        assert links(page)[0].endswith(f"/{heat.thread_id}/{world.table.id}")

    await night.finish_round()
    assert "Round 2 starts at" in await state(world, world.bram)
    await night.finish()
    assert "aren’t in any games" in text(await games(world, world.bram))


async def test_a_host_who_does_not_play_has_it_listed_and_a_guest_who_left_does_not(world, night):
    await night.open(6)
    for person in (world.ada, world.bram):
        await night.tap(person, "Leave")
    await night.tap(world.ada, "Start")
    assert await state(world, world.ada) == "Round 1 of 2 is being played."
    assert "aren’t in any games" in text(await games(world, world.bram))
    await night.change(*await night.heats(), partial(lifecycle.pause, why=Pause.THREAD_LOCKED))
    assert await state(world, world.ada) == "⏸️ It is held up for now."
