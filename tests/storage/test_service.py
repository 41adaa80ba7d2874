"""The table service when things happen at once."""

import asyncio
from contextlib import aclosing
from functools import partial

from bot.table.steps import lobby, presence
from bot.wording import Refusal
from storage import loading
from storage.db.database import Database
from storage.model import Pause
from tests.storage.club import ADA, BRAM, CLEO, GUILD, Club


async def test_a_load_in_flight_does_not_bring_an_erased_name_back(club, database, monkeypatch):
    game = await Club(database).finish(ADA, BRAM)
    read, loaded, erased = database.read, asyncio.Event(), asyncio.Event()

    async def held_up(query, *arguments, **named):
        found = await read(query, *arguments, **named)
        if query is loading.load:
            loaded.set()
            await erased.wait()
        return found

    monkeypatch.setattr(database, "read", held_up)
    reading = asyncio.create_task(club.tables.get(game.id))
    await loaded.wait()
    await club.erase(ADA)
    erased.set()
    for table in (await reading, await club.tables.get(game.id)):
        assert [seat.name for seat in table.seats] == ["", BRAM.name]
        assert str(ADA.id) not in repr(table)


async def test_a_seat_taken_during_an_erasure_is_left_too(club, database, monkeypatch):
    dealt, alone = await club.deal(ADA, BRAM), await club.deal(ADA, CLEO)
    await club.tables.change(alone.id, partial(presence.leave, person=CLEO))
    joined, write = await club.open(CLEO), database.write

    async def sit_down_first(query, *arguments, **named):
        if getattr(query, "__name__", "") == "erase":
            monkeypatch.setattr(database, "write", write)
            for table in (dealt, alone):
                await club.tables.change(table.id, partial(presence.come_back, person=ADA))
            await club.tables.change(joined.id, partial(lobby.join, person=ADA))
        return await write(query, *arguments, **named)

    monkeypatch.setattr(database, "write", sit_down_first)
    await club.erase(ADA)
    assert database.write == write
    dealt, alone, joined = [await club.tables.get(each.id) for each in (dealt, alone, joined)]
    assert alone.pause is Pause.NOBODY_HERE
    assert [seat.name for seat in joined.seats] == [CLEO.name]
    assert dealt.seats[dealt.host].name == BRAM.name
    assert str(ADA.id) not in repr((dealt, alone, joined))


async def test_an_erasure_finds_a_seat_that_another_process_gave(club, url):
    game = await club.open(CLEO)
    async with aclosing(Database(url)) as other:
        await Club(other).tables.change(game.id, partial(lobby.join, person=ADA))
    await club.erase(ADA)
    assert [seat.name for seat in (await club.tables.get(game.id)).seats] == [CLEO.name]


async def test_a_step_is_run_again_on_what_another_process_saved(club, url):
    game = await club.open(ADA)
    async with aclosing(Database(url)) as other:
        await Club(other).tables.change(game.id, partial(lobby.join, person=BRAM))
    game = await club.tables.change(game.id, partial(lobby.join, person=CLEO))
    assert [seat.user_id for seat in game.seats] == [ADA.id, BRAM.id, CLEO.id]


async def test_of_many_starts_at_once_in_any_servers_ten_open_a_table(club):
    starts = (club.open(ADA, guild=GUILD + number % 3) for number in range(15))
    outcomes = await asyncio.gather(*starts, return_exceptions=True)
    refusals = [outcome for outcome in outcomes if isinstance(outcome, Exception)]
    assert [(type(each), each.key) for each in refusals] == [
        (Refusal, "refused-too-many-tables")
    ] * 5
    assert (await club.open(BRAM, ADA)).in_lobby
