"""A refusal comes with a button for the obvious next step, and that button works."""

import re

import pytest

from storage import tables
from tests.bot.hands import SHORT, win_short
from tests.bot.world import answer, buttons, said, text


async def finish(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT)
    await win_short(world, *people)
    return world.table


async def fill(world, **options):
    guests = (world.bram, world.cleo, world.dev, world.member("Eve"), world.member("Fay"))
    await world.open(world.ada, *guests, **options)


async def follow(world, person, result, label):
    """Tap the refusal's only button."""
    refusal = answer(result)
    assert list(buttons(refusal)) == [label]
    return await world.tap(person, label, refusal)


async def is_seated(world, person):
    return (await world.game()).seat_of(person.id) is not None


@pytest.mark.parametrize("label", ["Deal", "Leave", "Computers", "Options"])
async def test_a_spectator_who_taps_in_a_lobby_is_offered_a_seat(world, label):
    await world.open(world.ada, world.bram)
    result = await world.tap(world.cleo, label)
    assert "take over" not in said(result)
    await follow(world, world.cleo, result, "Join")
    assert await is_seated(world, world.cleo)


async def test_a_host_who_deals_alone_is_offered_computers(world):
    await world.open(world.ada)
    dialog = await follow(world, world.ada, await world.tap(world.ada, "Deal"), "Computers")
    assert "Add Easy" in buttons(answer(dialog))


async def test_a_host_who_asks_too_soon_can_deal_from_there(world):
    await world.open(world.ada, world.bram)
    await follow(world, world.ada, await world.ask(world.ada, world.bram, "7"), "Deal")
    assert world.cards(world.ada)


async def test_an_old_lobbys_join_leads_to_the_new_table(world):
    await world.open(world.ada)
    lobby = world.table
    await world.run(world.ada, "leave")
    await world.open(world.bram)
    result = await world.press(world.cleo, buttons(lobby)["Join"], lobby)
    assert said(result).startswith("That game is over.\nA new table is open here.")
    await follow(world, world.cleo, result, "Join")
    assert await is_seated(world, world.cleo)


async def test_an_ask_after_the_result_offers_a_rematch_for_an_hour(world):
    await finish(world)
    result = await world.ask(world.bram, world.ada, "7")
    assert said(result) == "That game is over."
    await follow(world, world.bram, result, "Rematch")
    assert (await world.game()).rematch_of
    await world.wait(3 * 3600)
    refusal = answer(await world.ask(world.bram, world.ada, "7"))
    await world.tap(world.bram, "New table", refusal)
    assert await is_seated(world, world.bram)


async def test_an_ask_between_the_games_of_a_match_offers_the_next(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, play_to=20, **SHORT)
    await win_short(world, *people)
    refusal = answer(await world.ask(world.bram, world.ada, "7"))
    (label,) = buttons(refusal)
    await world.tap(world.bram, label, refusal)
    assert len((await world.game()).deals) == 2


async def test_a_rematch_that_has_been_dealt_offers_a_latecomer_the_next_game(world):
    result = await finish(world)
    for person in (world.ada, world.bram):
        await world.tap(person, "Rematch", result)
    await world.tap(world.ada, "Deal")
    late = await world.tap(world.cleo, "Rematch", result)
    await follow(world, world.cleo, late, "Deal me in next")
    assert (await world.game()).is_waiting(world.cleo.id)
    await follow(world, world.cleo, await world.tap(world.cleo, "Rematch", result), "Watch")
    again = await world.tap(world.bram, "Rematch", result)
    assert "Your hand" in said(await follow(world, world.bram, again, "My hand"))


async def test_a_rematch_offers_a_seat_at_another_lobby_that_got_there_first(world):
    result = await finish(world)
    await world.open(world.dev)
    await follow(world, world.ada, await world.tap(world.ada, "Rematch", result), "Join")
    assert await is_seated(world, world.ada)


async def test_the_rematch_of_a_deleted_table_offers_a_new_one_and_then_a_seat_at_it(world):
    result = await finish(world)
    table_id = int(buttons(result)["Rematch"].split(":")[3])
    await world.bot.database.write(tables.remove, [table_id])
    await world.restart()
    await world.tap(world.ada, "New table", answer(await world.tap(world.ada, "Rematch", result)))
    await follow(world, world.bram, await world.tap(world.bram, "Rematch", result), "Join")
    assert [seat.name for seat in (await world.game()).seats] == ["Ada", "Bram"]


async def test_a_seventh_person_opens_a_second_table_and_an_eighth_is_sent_to_it(world):
    await fill(world, preset="pairs")
    threads = []
    for person in (world.mo, world.member("Gus")):
        full = await world.tap(person, "Join")
        opened = await follow(world, person, full, "Play at a second table")
        threads.append(int(re.search(r"<#(\d+)>", said(opened))[1]))
    second = await world.bot.tables.in_channel(threads[0])
    assert threads[0] == threads[1]
    assert (second.options, second.seats[0].name) == ((await world.game()).options, "Mo")


async def test_in_a_thread_a_seventh_person_is_pointed_to_its_channel_and_can_practise(world):
    parent, world.channel = world.channel, world.thread("side")
    await world.env.settle()
    await fill(world)
    full = await world.tap(world.mo, "Join")
    assert f"second table in <#{parent.id}>" in said(full)
    await follow(world, world.mo, full, "Play a practice game")
    assert await world.bot.tables.practice_of(world.guild.id, world.mo.id)


async def test_someone_kept_out_by_computers_is_told_that_one_can_go(world):
    await world.open(world.ada, computers=5)
    assert "removing a computer" in said(await world.tap(world.bram, "Join"))


async def test_someone_who_was_removed_is_not_offered_the_seat_again(world):
    await world.open(world.ada, world.bram)
    await world.run(world.ada, "kick", player=world.bram)
    refusal = answer(await world.tap(world.bram, "Join"))
    assert list(buttons(refusal)) == ["Play at a second table"]


async def test_someone_who_leaves_twice_can_come_back(world):
    await world.deal(world.ada, world.bram)
    await world.run(world.bram, "leave")
    await follow(world, world.bram, await world.run(world.bram, "leave"), "I’m back")
    assert (await world.game()).seats[1].present


async def test_an_empty_board_opens_a_table_that_will_count_on_it(world):
    board = answer(await world.run(world.ada, "leaderboard", board="pairs"))
    assert "Nobody has finished" in text(board)
    await world.tap(world.ada, "New table", board)
    assert (await world.game()).options.rules.pairs
