"""The leaderboard's orders, periods, boards and pages, and the totals behind it."""

import re

from engine import Rules
from engine.computer import Level
from storage import totals
from storage.records import Board, Result, Seat
from tests.bot.scripted import finished_deal, rows
from tests.bot.world import answer, buttons, menus, said, text

DAY = 86_400


def ranking(page):
    return [int(user_id) for user_id in re.findall(r"<@(\d+)>", page)]


async def choose(person, message, value):
    (menu,) = [m for m in menus(message) if any(o["value"] == value for o in m["options"])]
    return await person.select(message, [value], custom_id=menu["custom_id"])


async def credit(world, *deal):
    """Results given as (person, books, won)."""
    results = [
        Result(Seat(person.name, person.id), Board.STANDARD, books, won, 0, 0, 0, None)
        for person, books, won in deal
    ]
    during = totals.spans(1, world.clock.now())
    await world.bot.database.write(totals.credit, world.guild.id, during, results)


async def test_an_empty_leaderboard_says_how_to_get_on_it(world):
    assert "/gofish start" in said(await world.run(world.ada, "leaderboard"))


async def test_each_order_ranks_by_its_own_figure(world):
    ada, bram, cleo = world.ada, world.bram, world.cleo
    for _ in range(5):
        await credit(world, (ada, 7, True), (bram, 6, False))
    for _ in range(4):
        await credit(world, (cleo, 8, True), (bram, 5, False))
    orders = {
        "books": [bram, ada, cleo],
        "wins": [ada, cleo, bram],
        "average": [ada, bram],  # Cleo has too few deals.
    }
    for order, people in orders.items():
        page = said(await world.run(ada, "leaderboard", by=order))
        assert ranking(page) == [person.id for person in people]
    assert f"{ada.mention} · 35 books · 5 wins · 5 deals ← you" in said(
        await world.run(ada, "leaderboard")
    )
    assert ranking(said(await world.run(ada, "leaderboard", by="rating")))[-1] == bram.id


async def test_a_shared_win_rates_equals_alike_and_a_bigger_table_counts_for_more(world):
    ada, bram, cleo, dev, mo = world.ada, world.bram, world.cleo, world.dev, world.mo
    others = [world.member(f"Guest {n}") for n in range(5)]
    await credit(world, (ada, 5, True), (bram, 5, True), (cleo, 3, False))
    await credit(world, (dev, 7, True), (others[0], 6, False))
    await credit(world, (mo, 5, True), *((guest, 2, False) for guest in others[1:]))
    mu = dict(rows(world, "SELECT user_id, mu FROM totals WHERE span = 'all'"))
    assert mu[ada.id] == mu[bram.id] > 25 > mu[cleo.id]
    assert mu[mo.id] > mu[dev.id] > 25


async def test_a_game_with_a_computer_moves_no_rating(world):
    await finished_deal(world, world.ada, world.bram)
    before = rows(world, "SELECT user_id, span, mu, sigma FROM totals ORDER BY 1, 2")
    await finished_deal(world, world.ada, world.bram, computers=[Level.EASY])
    assert rows(world, "SELECT user_id, span, mu, sigma FROM totals ORDER BY 1, 2") == before
    assert "2 deals" in said(await world.run(world.ada, "leaderboard"))


async def test_weeks_and_months_start_afresh(world):
    await credit(world, (world.ada, 9, True), (world.bram, 4, False))  # Thursday 1 January.
    await world.wait(4 * DAY)
    await credit(world, (world.cleo, 7, True), (world.dev, 6, False))
    page = answer(await world.run(world.ada, "leaderboard"))
    assert ranking(said(await choose(world.ada, page, "week"))) == [world.cleo.id, world.dev.id]
    assert "not on this board" in text(page)
    assert len(ranking(said(await choose(world.ada, page, "month")))) == 4
    await world.wait(30 * DAY)
    assert "in this period" in said(await choose(world.ada, page, "month"))
    assert len(ranking(said(await choose(world.ada, page, "all")))) == 4


async def test_a_long_board_has_pages_and_shows_the_callers_own_place(world):
    guests = [world.member(f"Guest {n}") for n in range(11)]
    for books, guest in enumerate(guests, 2):
        await credit(world, (guest, books, True), (world.ada, 0, False))
    page = answer(await world.run(world.ada, "leaderboard"))
    assert ranking(text(page)) == [person.id for person in (*guests[:0:-1], world.ada)]
    assert f"#12 {world.ada.mention} · 0 books" in text(page)
    await world.tap(world.ada, "Next", page)
    assert ranking(text(page)) == [guests[0].id, world.ada.id]
    assert "Page 2 of 2" in text(page)


async def test_an_empty_default_board_gives_way_to_another_and_says_so(world):
    await finished_deal(world, world.ada, world.bram, rules=Rules(book_size=2))
    await finished_deal(world, world.ada, computers=[Level.EASY])
    page = answer(await world.run(world.ada, "leaderboard"))
    assert "standard board is empty" in text(page)
    assert sum(map(int, re.findall(r"(\d+) pairs?", text(page)))) == 26
    assert list(buttons(page)) == ["Practice"]
    assert ranking(said(await world.tap(world.ada, "Practice", page))) == [world.ada.id]
    assert "Nobody" in said(await world.run(world.ada, "leaderboard", board="standard"))


async def test_totals_and_ratings_rebuilt_from_the_results_agree(world):
    people = [world.ada, world.bram, world.cleo, world.dev]
    for number in range(12):
        seated = world.rng.sample(people, 2 + number % 3)
        computers = [Level.EASY] * (number % 4 == 0)
        rules = Rules(book_size=2 if number % 5 == 0 else 4)
        await finished_deal(world, *seated, computers=computers, rules=rules)
        await world.wait(4 * DAY)
    kept = rows(world, "SELECT * FROM totals ORDER BY 1, 2, 3, 4")
    assert len({row[-2] for row in kept}) > 10

    await credit(world, (world.ada, 13, True), (world.bram, 0, False))  # Backed by no result.
    await world.bot.database.write(totals.rebuild, world.guild.id)
    assert rows(world, "SELECT * FROM totals ORDER BY 1, 2, 3, 4") == kept
