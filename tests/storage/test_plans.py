"""Plans and sealed asks in the database."""

from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import insert, select, update

from bot.table.steps import lifecycle, planning, presence
from bot.table.steps.plans import with_plans
from engine import Reason, Rules
from storage import tables
from storage.db import transfer
from storage.db.database import Database
from storage.db.errors import UnreadableTable
from storage.db.urls import sqlite_file, sqlite_url
from storage.model import Closure, Person
from storage.schema import plans
from testkit.features import load
from tests.bot.scripted import play_out
from tests.storage.club import ADA, BRAM, CLEO

either_way = pytest.mark.parametrize("at_once", [False, True], ids=["in turn", "at once"])


async def with_two_ahead(club, at_once, **rules):
    """The table, and the two seats that have each planned or sealed an ask."""
    game = await club.deal(ADA, BRAM, CLEO, rules=Rules(at_once=at_once, **rules))
    seats = [seat for seat in range(3) if seat != game.turn]
    for seat in seats:
        game = await club.choose_ahead(game, seat)
    assert [plan.seat for plan in game.deals[0].plans] == seats
    return game, seats


def person(game, seat):
    return Person(game.seats[seat].user_id, game.seats[seat].name)


def stored(connection):
    """The table and the seat of each row."""
    return sorted(map(tuple, connection.execute(select(plans.c.table_id, plans.c.seat))))


@pytest.mark.parametrize("exact_card", [False, True])
async def test_plans_load_in_their_order_until_they_are_cleared(club, database, exact_card):
    game, (first, second) = await with_two_ahead(club, at_once=False, exact_card=exact_card)
    for seat in (first, second, first):
        game = await club.choose_ahead(game, seat)
        assert await database.read(load, game.id) == game
    assert len(game.deals[0].plans_of(first)) == 3
    clear = partial(planning.clear, person=person(game, first), deal=1)
    game = await club.tables.change(game.id, clear)
    assert await database.read(load, game.id) == game
    assert await database.read(stored) == [(game.id, second)] * 2


async def test_a_dropped_plan_loads_with_its_reason(club, database):
    game, _ = await with_two_ahead(club, at_once=False)
    first, second = game.deals[0].plans
    kept = (replace(first, dropped=Reason.RANK_NOT_HELD), second)
    await club.tables.change(game.id, lambda table, _: with_plans(table, kept))
    assert (await database.read(load, game.id)).deals[0].plans == kept


@pytest.mark.parametrize("exact_card", [False, True])
async def test_sealed_asks_load_and_can_be_changed_until_they_are_played(
    club, database, exact_card
):
    game, seats = await with_two_ahead(club, at_once=True, exact_card=exact_card)
    game = await club.choose_ahead(game, seats[0])
    loaded = await database.read(load, game.id)
    assert loaded == game
    assert (loaded.deals[0].chosen, len(loaded.deals[0].plans)) == (set(seats), 2)

    sealed = {plan.action for plan in game.deals[0].plans}
    game = await club.choose_ahead(game, game.turn)
    assert sealed < set(game.deals[0].actions)
    assert await database.read(load, game.id) == game
    assert await database.read(stored) == []


@either_way
async def test_a_backup_has_them_and_so_does_a_database_restored_from_it(
    club, url, at_once, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)  # A PostgreSQL database that is replaced is copied there.
    (game, _), backup = await with_two_ahead(club, at_once), sqlite_url(tmp_path / "backup")
    await transfer.back_up(url, sqlite_file(backup), lambda *_: None, overwrite=False)
    await club.tables.change(game.id, partial(lifecycle.close, why=Closure.ENDED))
    await transfer.copy(backup, url, lambda *_: None, overwrite=True)
    for each in map(Database, (backup, url)):
        try:
            assert await each.read(load, game.id) == game
        finally:
            await each.aclose()


@either_way
async def test_they_go_when_their_table_is_played_out_ended_or_removed(club, database, at_once):
    finished, ended, removed = [(await with_two_ahead(club, at_once))[0] for _ in range(3)]
    other, seats = await with_two_ahead(club, at_once)
    await club.tables.change(finished.id, partial(play_out, winner=0))
    await club.tables.change(ended.id, partial(lifecycle.close, why=Closure.ENDED))
    await database.write(tables.remove, [removed.id])
    assert await database.read(stored) == [(other.id, seat) for seat in seats]


@either_way
@pytest.mark.parametrize("leaves_first", [False, True])
async def test_an_erasure_takes_that_persons_and_the_game_goes_on(
    club, database, at_once, leaves_first
):
    game, (erased, other) = await with_two_ahead(club, at_once)
    if leaves_first:
        await club.tables.change(game.id, partial(presence.leave, person=person(game, erased)))
    await club.erase(person(game, erased))
    assert await database.read(stored) == [(game.id, other)]
    game = await club.tables.change(game.id, partial(play_out, winner=other))
    assert all(move.by_computer for move in game.deals[0].moves if move.seat == erased)
    assert game.deals[0].results


DAMAGE = {
    "a planner with no seat": update(plans).values(seat=9),
    "a target with no seat": update(plans).values(target=9),
    "a target who is the planner": update(plans).values(target=plans.c.seat),
    "an unknown rank": update(plans).values(rank=14),
    "an unknown suit": update(plans).values(suit=9),
    "an unknown reason": update(plans).values(dropped="x"),
}
DAMAGE_AT_ONCE = {
    "an illegal ask": update(plans).values(suit=1),
    "a sealed ask that was dropped": update(plans).values(dropped=Reason.RANK_NOT_HELD),
}


@either_way
async def test_a_damaged_row_makes_its_table_unreadable_and_no_other(club, database, at_once):
    broken, whole = [(await with_two_ahead(club, at_once))[0] for _ in range(2)]

    def load_damaged(connection, name, change):
        assert connection.execute(change.where(plans.c.table_id == broken.id)).rowcount
        assert load(connection, whole.id) == whole
        load(connection, broken.id)
        pytest.fail(f"the table still loads with {name}")

    for name, change in (DAMAGE | (DAMAGE_AT_ONCE if at_once else {})).items():
        with pytest.raises(UnreadableTable):  # The error rolls the damage back.
            await database.write(load_damaged, name, change)
    assert await database.read(load, broken.id) == broken


async def test_so_does_a_round_that_everyone_has_sealed_and_nobody_could_close(club, database):
    game, _ = await with_two_ahead(club, at_once=True)
    ask = game.deals[0].deal.view(game.turn).legal_asks()[0]
    row = {"table_id": game.id, "deal": 1, "number": 3, "interaction_id": 1, "planned_at": 0}
    last = insert(plans).values(row | {"seat": ask.seat} | game.game.action_columns(ask))
    await database.write(lambda connection: connection.execute(last).close())
    with pytest.raises(UnreadableTable):
        await database.read(load, game.id)
