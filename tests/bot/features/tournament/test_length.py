"""How long a night takes, in simulated time. Run it with ``-s`` to see the figure."""

import re
from random import Random

import pytest

from bot.games.gofish.length import QUICKEST, SLOWEST
from bot.table.steps import play
from engine.computer import Level, choose
from storage.model import Person
from tests.bot.world import text

FINDING_THE_THREAD = (5, 25)
"""Seconds from the ping for a table to a person's first look at their hand."""


def slowest(table, rng):
    """Seconds until the last person has chosen, which is when the round is played."""
    finding = (0, 0) if table.deals[-1].moves else FINDING_THE_THREAD
    return max(rng.uniform(*finding) + rng.uniform(QUICKEST, SLOWEST) for _ in table.waiting_for)


def everyone_asks(table, moment):
    for seat in table.waiting_for:
        ask = choose(Level.REGULAR, table.deals[-1].deal.view(seat), moment.rng)
        person = Person(table.seats[seat].user_id, table.seats[seat].name)
        table = play.move(table, moment, person, seat, ask, moment.rng.getrandbits(60))
    return table


@pytest.mark.proof
async def test_nine_people_playing_all_at_once_finish_within_22_minutes(world, night):
    await night.open(9, preset="all_at_once")
    promised = int(re.search(r"or (\d+) min", text(night.board))[1])
    await night.tap(world.ada, "Start")
    rng, now, due = Random(1), world.clock.now, {}
    began = now()
    while not (record := await night.record()).closed:
        for heat in record.unfinished:
            if heat not in due:
                due[heat] = now() + slowest(await night.table_of(heat), rng)
        if not due:
            await world.wait(record.wake_at - now() + 0.01)
            continue
        heat = min(due, key=due.get)
        await world.wait(max(0, due.pop(heat) - now()))
        await night.change(heat, everyone_asks)

    minutes = (now() - began) / 60
    print(f"{minutes:.1f} minutes; the lobby said {promised}")
    assert "Champion:" in night.last_post
    assert minutes <= 22
    assert abs(minutes - promised) <= 5
