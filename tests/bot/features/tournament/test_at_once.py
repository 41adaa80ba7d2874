"""A tournament whose tables play All at once."""

from bot.features.tournament.steps.rounds import BREAK
from storage.model import Closure, Presence, Status
from storage.model.nights import points
from tests.bot.world import said, text

CLOCK = 30


async def run_out_the_clock(world):
    for seconds in (CLOCK * 0.75 + 0.1, CLOCK * 0.25):
        await world.wait(seconds)


async def choose(world, night, heat, *people):
    table = await night.table_of(heat)
    for person in people:
        ask = table.deals[-1].deal.view(table.seat_of(person.id)).legal_asks()[0]
        await world.tap(person, "My hand")
        await world.make_ask(person, ask)


async def test_it_runs_to_its_champion_past_a_no_show_and_a_late_player(world, night):
    ada, bram, cleo, dev = night.people
    await night.start(preset="all_at_once", turn_time=CLOCK, rounds=1)
    assert "All at once · 30 seconds" in text(night.board)
    (heat,) = await night.heats()
    with night.at(heat):
        await choose(world, night, heat, ada, bram)
        await run_out_the_clock(world)
        table = await night.table_of(heat)
        away = {seat.user_id for seat in table.seats if seat.presence is Presence.AWAY}
        assert (away, len(table.deals[-1].moves)) == ({cleo.id, dev.id}, 4)

        await world.tap(cleo, "I’m back")
        await choose(world, night, heat, ada, cleo)
        await run_out_the_clock(world)
        table = await night.table_of(heat)
        assert table.seats[table.seat_of(bram.id)].present  # He has asked, so has a second chance.
        assert len(table.deals[-1].moves) == 8
        await world.play_out(ada, bram, cleo)

    record = await night.record()
    earned = dict(zip(heat.players, points(record.heats[0].scores), strict=True))
    assert (earned[3], sum(earned.values())) == (0, 48)
    assert [each.status for each in record.entrants] == [Status.IN] * 3 + [Status.OUT]

    await world.wait(BREAK + 1)
    (final,) = await night.heats()
    with night.at(final):
        for person in (ada, bram, cleo):
            assert "Round 1!" in said(await world.tap(person, "My hand"))
        await world.play_out(ada, bram, cleo)
    record = await night.record()
    scores = dict(zip(final.players, record.final.scores, strict=True))
    assert scores[record.champion].won
    assert f"Champion: {night.people[record.champion].name}" in night.last_post


async def test_a_table_to_which_nobody_comes_takes_one_rounds_time(world, night):
    await night.start(preset="all_at_once", turn_time=CLOCK)
    await run_out_the_clock(world)
    await world.wait(1)
    record = await night.record()
    assert (record.between_rounds, record.playing) == (True, [])
    await world.wait(BREAK + 1)
    assert (await night.record()).closed is Closure.DESERTED


async def test_a_round_goes_on_when_the_last_who_is_awaited_leaves_the_tournament(world, night):
    await night.start(preset="all_at_once", turn_time=CLOCK)
    (heat,) = await night.heats()
    with night.at(heat):
        await choose(world, night, heat, *night.people[:3])
        await world.run(world.dev, "leave")
        await world.wait(3)
    moves = (await night.table_of(heat)).deals[-1].moves
    assert sorted(move.by_computer for move in moves) == [False, False, False, True]
