"""Reads and writes that fail, overlap or meet a lock."""

import asyncio
import threading
from contextlib import aclosing

import pytest
from sqlalchemy import update

from bot.table.steps import play
from storage import schema, tables
from storage.db.database import Database
from storage.db.engines import Use, transaction
from storage.db.errors import Outdated, StorageError, Trouble
from storage.db.upgrade import upgrade
from storage.db.urls import sqlite_file
from storage.saving import save
from testkit.features import load
from tests.storage.club import ADA, BRAM, CLEO, Club, everything


async def test_a_write_that_fails_leaves_nothing_and_spoils_no_other(club, database):
    lobbies = [club.lobby(person) for person in (ADA, BRAM, CLEO)]

    def save_unless_brams(connection, game):
        save(connection, None, game)
        if game is lobbies[1]:
            raise Outdated

    writes = (database.write(save_unless_brams, game) for game in lobbies)
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), Outdated, type(None)]
    stored = [await database.read(load, game.id) for game in lobbies]
    assert stored == [lobbies[0], None, lobbies[2]]


async def test_a_reader_sees_one_moment_and_holds_up_no_writer(club, database, url):
    game = await club.deal(ADA, BRAM)
    async with transaction(url, Use.READING) as connection:
        before = await connection.run_sync(everything)
        await club.tables.change(game.id, play.computer_moves)
        assert await connection.run_sync(everything) == before
    assert await database.read(everything) != before


async def test_a_read_commits_nothing(club, database):
    await club.deal(ADA, BRAM)
    before = await database.read(everything)
    await database.read(lambda c: c.execute(update(schema.tables).values(locale="fr")).rowcount)
    assert await database.read(everything) == before


async def test_a_read_of_sqlite_goes_on_while_the_event_loop_is_busy(migrated_sqlite):
    finished = threading.Event()

    def many_statements(connection):
        everything(connection)
        finished.set()

    async with aclosing(Database(migrated_sqlite)) as database:
        reading = asyncio.create_task(database.read(many_statements))
        await asyncio.sleep(0)
        assert finished.wait(30)  # This holds the loop.
        await reading


async def test_a_read_of_sqlite_sees_one_moment_and_holds_up_no_other(migrated_sqlite):
    loop = asyncio.get_running_loop()

    async def change_and_read():
        await Club(database).deal(ADA, BRAM)
        return await database.read(everything)

    def around_a_change(connection):
        before = everything(connection)
        changed = asyncio.run_coroutine_threadsafe(change_and_read(), loop).result(30)
        return before, changed, everything(connection)

    async with aclosing(Database(migrated_sqlite)) as database:
        before, changed, after = await database.read(around_a_change)
    assert before == after != changed


async def test_closing_waits_for_a_cancelled_read_and_leaves_no_log(migrated_sqlite):
    database, begun, go_on = Database(migrated_sqlite), threading.Event(), threading.Event()
    await Club(database).deal(ADA, BRAM)

    def slow(connection):
        everything(connection)
        begun.set()
        go_on.wait(30)

    reading = asyncio.create_task(database.read(slow))
    await asyncio.to_thread(begun.wait, 30)
    reading.cancel()
    asyncio.get_running_loop().call_later(0.2, go_on.set)
    await database.aclose()
    assert list(sqlite_file(database.url).parent.glob("*-wal")) == []


async def test_a_lock_held_by_another_program_is_named_to_all_who_wait(club, url, monkeypatch):
    game = await club.deal(ADA, BRAM)
    monkeypatch.setattr("storage.db.engines.LOCK_WAIT", 1)
    impatient, tries = Database(url), []

    def change(connection):
        tries.append(connection)
        tables.close_unreadable(connection, game.id)

    async with transaction(url, Use.WRITING) as connection:
        await connection.execute(update(schema.tables).values(warned=True))
        writes = (impatient.write(change) for _ in range(20))
        refusals = await asyncio.gather(*writes, return_exceptions=True)
    assert [refusal.trouble for refusal in refusals] == [Trouble.LOCKED] * 20
    assert len(tries) <= 2

    await impatient.write(change)
    assert impatient.trouble is None
    await impatient.aclose()


async def test_a_log_that_cannot_be_emptied_is_reported_and_is_no_failure(
    sqlite, monkeypatch, caplog
):
    monkeypatch.setattr("storage.db.engines.LOCK_WAIT", 0.05)
    await upgrade(sqlite)
    async with aclosing(Database(sqlite)) as database:
        async with transaction(sqlite, Use.READING) as connection:
            await connection.run_sync(everything)
            await Club(database).deal(ADA, BRAM)
            await database.scrub()
        assert database.trouble is None
        await database.scrub()
    assert caplog.text.count("Deleted data stays") == 1


async def test_an_error_quotes_no_deck(club, database):
    await club.deal(ADA, BRAM)
    with pytest.raises(StorageError) as refused:
        await database.write(lambda c: c.execute(update(schema.deals).values(dealer=None)))
    assert "dealer" in str(refused.value)
    assert not set("♠♥♦♣") & set(str(refused.value))
