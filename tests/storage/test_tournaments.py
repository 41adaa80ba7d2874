"""Tournaments on either database: saved whole, copied whole, and erased."""

from functools import partial

import pytest
from sqlalchemy import update

from bot.features.tournament.steps import entry, rounds
from storage import tournaments
from storage.db import transfer
from storage.db.database import Database
from storage.db.errors import Outdated
from storage.db.upgrade import upgrade
from storage.model import Options, Person, Status
from storage.model.nights import points
from storage.schema import deals
from tests.bot.scripted import play_out
from tests.storage.club import ADA, BRAM, CLEO, GUILD, Club, everything
from tests.storage.db.test_transfer import quietly, rows_of

DEV = Person(GUILD + 4, "Dev")


async def announced(club):
    place = {"guild_id": GUILD, "channel_id": GUILD + 50, "locale": "en-GB"}
    new = entry.new_tournament(club.tables.moment(), ADA, options=Options(), rounds=1, **place)
    await club.tournaments.open(new)
    return new


async def started(club):
    new = await announced(club)
    for person in (BRAM, CLEO, DEV):
        await club.tournaments.change(new.id, partial(entry.join, person=person))
    return await club.tournaments.change(new.id, partial(rounds.start, person=ADA))


async def play_a_round(club, tournament):
    (heat,) = tournament.unfinished
    await club.tournaments.seat(tournament.id, heat, GUILD + 50 + heat.round)
    await club.tables.change(heat.table_id, partial(play_out, winner=0))
    return await club.tournaments.advance(tournament.id)


async def play_the_final(club, tournament):
    club.now += rounds.BREAK
    return await play_a_round(club, await club.tournaments.advance(tournament.id))


async def test_it_is_read_back_as_it_was_saved_and_its_title_counts_in_its_server(club, database):
    tournament = await play_the_final(club, await play_a_round(club, await started(club)))
    assert await club.tournaments.get(tournament.id) == tournament
    champion = tournament.entrants[tournament.champion].user_id
    titles = [await database.read(tournaments.titles, id_, champion) for id_ in (GUILD, GUILD + 1)]
    assert titles == [1, 0]


async def test_a_move_to_postgresql_between_rounds_plays_on(sqlite, postgres):
    await upgrade(sqlite)
    database = Database(sqlite)
    club = Club(database)
    tournament = await play_a_round(club, await started(club))
    await database.aclose()
    await transfer.copy(sqlite, postgres, quietly, overwrite=False)
    assert await rows_of(postgres) == await rows_of(sqlite)

    database = Database(postgres)
    club = Club(database)
    club.tables.moment().rng.seed(2)  # Or the final would get an id that has been used.
    assert (await play_the_final(club, tournament)).champion is not None
    await database.aclose()


async def test_someone_erased_after_the_draw_is_not_seated_nor_saved_again(club, database):
    before = await started(club)
    await club.erase(BRAM)
    with pytest.raises(Outdated):
        await database.write(tournaments.save, before, before)
    after = await play_a_round(club, before)
    (heat,) = after.heats
    assert (after.entrants[1].status, heat.scores[heat.players.index(1)].forfeited) == (
        Status.REMOVED,
        True,
    )
    stored = repr(await database.read(everything))
    assert (BRAM.name in stored, str(BRAM.id) in stored, CLEO.name in stored) == (
        False,
        False,
        True,
    )


async def test_a_table_that_cannot_be_read_is_scored_as_level(club, database):
    tournament = await started(club)
    await club.tournaments.seat(tournament.id, tournament.heats[0], GUILD + 51)
    await database.write(lambda connection: connection.execute(update(deals).values(deck="?")))
    after = await Club(database).tournaments.advance(tournament.id)
    assert (after.between_rounds, points(after.heats[0].scores)) == (True, [12] * 4)
