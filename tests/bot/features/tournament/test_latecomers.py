"""Nobody sits out: latecomers' seats, and a table for those who miss the final."""

from functools import partial

from bot.features.tournament.steps.rounds import BREAK
from storage import erasures
from storage.model import Person
from storage.model.nights import points, scores_at
from tests.bot.features.tournament.test_at_once import CLOCK, choose, run_out_the_clock
from tests.bot.scripted import play_out, rows
from tests.bot.world import answer, buttons, said, text


async def dev_never_comes(world, night, **options):
    await night.start(preset="all_at_once", turn_time=CLOCK, **options)
    (heat,) = await night.heats()
    with night.at(heat):
        await world.tap(world.dev, "My hand")
        await choose(world, night, heat, *night.people[:3])
        await run_out_the_clock(world)
    night.people.append(world.mo)
    return heat


async def test_a_latecomer_takes_the_seat_of_someone_who_made_no_ask(world, night):
    heat = await dev_never_comes(world, night, rounds=1)
    with night.at(heat):
        old_hand = text(world.hand(world.dev))
    assert "you have their seat" in said(await night.tap(world.mo, "Join"))
    assert "too late" in said(await night.tap(world.dev, "Join"))
    await world.restart()
    with night.at(heat):
        assert "Your hand" not in said(await world.tap(world.dev, "My hand"))
        assert "Mo has just arrived" in world.story()
        await world.tap(world.mo, "My hand")
        await world.play_out(*night.people)
        assert text(world.hand(world.dev)) == old_hand
    assert {n for (n,) in rows(world, "SELECT name FROM results")} == {"Ada", "Bram", "Cleo", "Mo"}
    record = await night.record()
    assert (record.listed, sum(points(record.heats[0].scores))) == ([0, 1, 2, 4], 48)


async def test_whoever_lost_the_seat_sees_no_more_of_its_cards(world, night):
    heat = await dev_never_comes(world, night)
    await night.tap(world.mo, "Join")
    with night.at(heat):
        before = [text(message) for message in world.private(world.dev)]
        await choose(world, night, heat, *night.people[:3], world.mo)
        await world.wait(5)
        assert [text(message) for message in world.private(world.dev)] == before


async def test_no_seat_is_taken_from_someone_who_is_there_or_has_asked(world, night):
    await night.start(preset="all_at_once", turn_time=CLOCK)
    (heat,) = await night.heats()
    page = await night.page(world.mo, "Join")
    with night.at(heat):
        await choose(world, night, heat, *night.people)
    await world.run(world.dev, "leave")
    assert "No seat is free" in said(await world.tap(world.mo, "Take a free seat", page))


async def test_in_the_last_round_a_newcomer_is_told_to_wait_for_a_seat(world, night):
    await night.start(preset="all_at_once", rounds=1)
    page = await night.page(world.mo, "Join")
    assert "No seat is free" in text(page)
    await world.run(world.dev, "leave")
    assert "you have their seat" in said(await world.tap(world.mo, "Take a free seat", page))


async def test_a_latecomer_who_is_there_but_never_asks_has_nothing_to_score(world, night):
    heat = await dev_never_comes(world, night)
    await night.tap(world.mo, "Join")
    table = await night.table_of(heat)
    scores = scores_at(table, table.game.results(table))
    assert [s.name for s, got in zip(table.seats, scores, strict=True) if got.forfeited] == ["Mo"]


async def test_nobody_trades_in_their_hand_for_another(world, night):
    await night.start(preset="all_at_once")
    for person in (world.cleo, world.dev):
        await world.run(person, "leave")
    await night.tap(world.mo, "Join")
    (heat,) = await night.heats()
    seats = (await night.table_of(heat)).seats
    (displaced,) = (p for p in night.people if p.id not in {seat.user_id for seat in seats})
    page = await night.page(displaced, "Join")
    assert ("next round" in text(page), "Take a free seat" in buttons(page)) == (True, False)
    assert (await night.table_of(heat)).seats == seats


async def test_no_seat_is_given_once_the_game_is_half_over(world, night):
    await night.start(preset="standard")
    await world.run(world.dev, "leave")
    (heat,) = await night.heats()
    await night.change(heat, partial(play_out, winner=0, until=lambda deal: deal.move > 29))
    assert "next round" in said(await night.tap(world.mo, "Join"))


async def test_a_latecomers_erasure_is_not_taken_for_that_of_the_seats_first_holder(world, night):
    await dev_never_comes(world, night)
    places = await world.bot.database.read(lambda c: dict(erasures._places(c)))
    await night.tap(world.mo, "Join")
    with world.env._bot_scope():
        await world.bot.tables.erase(Person(world.mo.id, "Mo"), [])
    known = erasures.Known()
    await world.bot.database.read(erasures.read_into, known)
    assert world.dev.id in places.values()
    assert not known.aliased & places.keys()


async def test_those_who_miss_the_final_are_offered_a_table_of_their_own(world, night):
    await night.start(6, rounds=1)
    await night.finish_round()
    await world.wait(BREAK + 1)
    finalists = await night.players_of(*await night.heats())
    first, second = (person for person in night.people if person not in finalists)
    assert "in the final!" in said(await night.tap(finalists[0], "Play a game"))
    answer(await world.tap(first, "Play a game", night.lines[-1]))
    await night.tap(second, "Play a game")
    await world.tap(first, "Deal")
    await night.finish_round()
    table = await world.game()
    assert ([s.user_id for s in table.seats], table.closed) == ([first.id, second.id], None)
