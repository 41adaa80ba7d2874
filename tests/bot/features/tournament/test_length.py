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


@pytest.mark.proof
async def test_nine_people_playing_all_at_once_finish_within_22_minutes(world, night):
    await night.open(9, preset="all_at_once")
    promised = int(re.search(r"or (\d+) min", text(night.board))[1])
    await night.tap(world.ada, "Start")
    rng, now, due = Random(1), world.clock.now, {}
    began = now()
    while not (record := await night.record()).closed:
        waiting = []
        for heat in record.unfinished:
            table = await night.table_of(heat)
            made = len(table.deals[-1].moves)
            for seat in table.waiting_for:
                takes = rng.uniform(QUICKEST, SLOWEST)
                takes += 0 if made else rng.uniform(*FINDING_THE_THREAD)
                waiting.append((due.setdefault((table.id, seat, made), now() + takes), seat, heat))
        if not waiting:
            await world.wait(1)
            continue
        at, seat, heat = min(waiting, key=lambda each: each[0])
        await world.wait(max(0, at - now()))

        def ask(table, moment, seat=seat):
            wanted = choose(Level.REGULAR, table.deals[-1].deal.view(seat).as_if_due(), rng)
            person = Person(table.seats[seat].user_id, table.seats[seat].name)
            return play.move(table, moment, person, seat, wanted, rng.getrandbits(60))

        await night.change(heat, ask)

    minutes = (now() - began) / 60
    print(f"{minutes:.1f} minutes; the lobby said {promised}")
    assert "Champion:" in night.last_post
    assert minutes <= 22
    assert abs(minutes - promised) <= 5
