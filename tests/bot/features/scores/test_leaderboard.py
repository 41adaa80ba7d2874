"""The leaderboard's orders, periods, boards and pages, and the totals behind it."""

import re
from datetime import UTC, datetime

import pytest

from bot.features.scores.controls import BoardAdmin, BoardAdminStep
from bot.ui.controls import encode
from engine import Rules
from engine.computer import Level
from storage import members, totals
from storage.model import Board, Result, Seat
from tests.bot.personal_data import everything, privacy
from tests.bot.scripted import finished_deal, rows
from tests.bot.world import answer, buttons, menus, ranking, said, text

DAY = 86_400


async def choose(person, message, value):
    (menu,) = [m for m in menus(message) if any(o["value"] == value for o in m["options"])]
    return await person.select(message, [value], custom_id=menu["custom_id"])


async def credit(world, *deal):
    """Results given as (person, books, won)."""
    results = [
        Result(Seat(person.name, person.id), Board.STANDARD, books, won, 0, 0, 0, None)
        for person, books, won in deal
    ]
    for person, *_ in deal:
        await world.bot.database.write(members.add, world.guild.id, person.id, person.name)
    during = totals.spans(1, world.clock.now())
    await world.bot.database.write(totals.credit, world.guild.id, during, results)


async def test_an_empty_leaderboard_says_how_to_get_on_it(world):
    assert "New table" in buttons(answer(await world.run(world.ada, "leaderboard")))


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
        assert ranking(page) == [person.name for person in people]
    assert "Ada · 35 books · 5 wins · 5 games ← you" in said(await world.run(ada, "leaderboard"))
    assert ranking(said(await world.run(ada, "leaderboard", by="rating")))[-1] == "Bram"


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
    assert "2 games" in said(await world.run(world.ada, "leaderboard"))


async def test_weeks_and_months_start_afresh(world):
    await credit(world, (world.ada, 9, True), (world.bram, 4, False))  # Thursday 1 January.
    await world.wait(4 * DAY)
    await credit(world, (world.cleo, 7, True), (world.dev, 6, False))
    page = answer(await world.run(world.ada, "leaderboard"))
    assert ranking(said(await choose(world.ada, page, "week"))) == ["Cleo", "Dev"]
    assert "not on this board" in text(page)
    assert len(ranking(said(await choose(world.ada, page, "month")))) == 4
    await world.wait(30 * DAY)
    assert "in that time" in said(await choose(world.ada, page, "month"))
    assert len(ranking(said(await choose(world.ada, page, "all")))) == 4


async def test_a_long_board_has_pages_and_shows_the_callers_own_place(world):
    guests = [world.member(f"Guest {n}") for n in range(11)]
    for books, guest in enumerate(guests, 2):
        await credit(world, (guest, books, True), (world.ada, 0, False))
    page = answer(await world.run(world.ada, "leaderboard"))
    assert ranking(text(page)) == [person.name for person in (*guests[:0:-1], world.ada)]
    assert "#12 Ada · 0 books" in text(page)
    await world.tap(world.ada, "Next", page)
    assert ranking(text(page)) == ["Guest 0", "Ada"]
    assert "Page 2 of 2" in text(page)


async def test_an_empty_default_board_gives_way_to_another_and_says_so(world):
    await finished_deal(world, world.ada, world.bram, rules=Rules(book_size=2))
    await finished_deal(world, world.ada, computers=[Level.EASY])
    page = answer(await world.run(world.ada, "leaderboard"))
    assert "standard board is empty" in text(page)
    assert sum(map(int, re.findall(r"(\d+) pairs?", text(page)))) == 26
    assert list(buttons(page)) == ["Practice", "Share"]
    assert ranking(said(await world.tap(world.ada, "Practice", page))) == ["Ada"]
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


def utc(time):
    return datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(("period", "resets"), [("week", "2026-01-05"), ("month", "2026-02-01")])
async def test_a_board_says_when_it_resets_and_does_so_then(world, period, resets):
    async def board():
        return said(await world.run(world.ada, "leaderboard", period=period))

    await credit(world, (world.ada, 9, True), (world.bram, 4, False))
    assert f"Starts afresh on <t:{utc(resets):.0f}:f>" in await board()
    await world.wait(utc(resets) - world.clock.now() - 1)
    assert ranking(await board()) == ["Ada", "Bram"]
    await world.wait(2)
    assert ranking(await board()) == []
    assert "afresh" not in said(await world.run(world.ada, "leaderboard", period="all"))


@pytest.mark.parametrize(
    ("now", "week_ends", "month_ends"),
    [
        ("2026-06-01 00:00:00", "2026-06-08", "2026-07-01"),
        ("2026-05-31 23:59:59", "2026-06-01", "2026-06-01"),
        ("2026-12-31 12:00:00", "2027-01-04", "2027-01-01"),
        ("2028-02-28 12:00:00", "2028-03-06", "2028-03-01"),
    ],
)
def test_weeks_end_on_monday_and_months_on_the_first_in_utc(now, week_ends, month_ends):
    assert totals.week_ends_at(utc(now)) == utc(week_ends)
    assert totals.month_ends_at(utc(now)) == utc(month_ends)


async def manage(world):
    page = answer(await world.run(world.mo, "leaderboard"))
    return answer(await world.tap(world.mo, "Manage", page))


async def test_a_moderator_takes_someone_who_has_left_off_every_board_and_puts_them_back(world):
    async def boards():
        kinds = ({}, {"period": "week"}, {"board": "pairs"}, {"by": "rating"})
        return [said(await world.run(world.bram, "leaderboard", **kind)) for kind in kinds]

    await finished_deal(world, world.ada, world.bram)
    await finished_deal(world, world.ada, world.bram, rules=Rules(book_size=2))
    world.env.backend.remove_member(world.guild.id, world.ada.id)
    before, page = await boards(), await manage(world)
    assert "Ada is off the leaderboards" in said(await world.choose(world.mo, "Ada", page))
    await world.restart()
    assert [ranking(board) for board in await boards()] == [["Bram"]] * 4
    assert "Ada is back" in said(await world.choose(world.mo, "Ada", page))
    assert await boards() == before
    assert "Ada" in ranking(said(await world.tap(world.mo, "Done", page)))


async def test_someone_taken_off_is_told_so_and_stays_off_when_they_play_again(world):
    await finished_deal(world, world.ada, world.bram)
    await world.choose(world.mo, "Ada", await manage(world))
    await finished_deal(world, world.ada, world.bram)
    board = said(await world.run(world.ada, "leaderboard"))
    assert ranking(board) == ["Bram"]
    assert "A moderator has taken you off" in board


async def test_nobody_else_can_take_someone_off_or_put_them_back(world):
    await finished_deal(world, world.ada, world.bram)
    page = await manage(world)
    await world.choose(world.mo, "Ada", page)
    board = answer(await world.run(world.bram, "leaderboard"))
    assert "Manage" not in buttons(board)
    show = encode(BoardAdmin(BoardAdminStep.SHOW))
    assert "You need the Manage" in said(await world.press(world.bram, show, board))

    world.env.backend.get_member(world.guild.id, world.mo.id).role_ids.clear()
    for name in ("Ada", "Bram"):
        assert "You need the Manage" in said(await world.choose(world.mo, name, page))
    assert ranking(said(await world.run(world.bram, "leaderboard"))) == ["Bram"]


async def test_a_moderator_can_reach_more_people_than_one_menu_holds(world):
    for number in range(26):
        await credit(world, (world.member(f"Guest {number:02}"), 7, True), (world.ada, 6, False))
    page = await manage(world)
    await world.tap(world.mo, "Next", page)
    assert "Guest 25 is off" in said(await world.choose(world.mo, "Guest 25", page))


async def test_a_board_whose_players_are_all_hidden_does_not_say_that_nobody_has_played(world):
    await finished_deal(world, world.ada, world.bram)
    for person in (world.ada, world.bram):
        await world.tap(person, "Off", answer(await world.run(person, "privacy")))
    board = said(await world.run(world.dev, "leaderboard"))
    assert "People have played" in board
    assert "Nobody has" not in board


@pytest.mark.parametrize("board", ["practice", "practice_pairs"])
async def test_an_empty_practice_board_points_to_practice_and_offers_no_rating(world, board):
    page = answer(await world.run(world.ada, "leaderboard", board=board))
    assert "Play a practice game" in buttons(page)
    assert "/gofish start" not in text(page)
    assert "rating" not in [option["value"] for option in menus(page)[0]["options"]]
    assert "not rated" in said(await world.run(world.ada, "leaderboard", board=board, by="rating"))


async def test_someone_taken_off_stays_off_after_erasing_their_data(world):
    await finished_deal(world, world.ada, world.bram)
    await world.bot.database.write(members.set_unlisted, world.guild.id, world.ada.id, True)
    await privacy(world, world.ada, "Erase my data", "Erase it for good")
    assert str(world.ada.id) not in repr(everything(world))
    await finished_deal(world, world.ada, world.bram)
    assert ranking(said(await world.run(world.bram, "leaderboard"))) == ["Bram"]
    assert rows(world, "SELECT name FROM members WHERE unlisted") == [("Ada",)]
