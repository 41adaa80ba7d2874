"""Leaderboards, stats, and what a person or a server takes away."""

from functools import partial

import pytest
from sqlalchemy import insert

from bot.table.steps import play
from storage import guilds, history, leaderboard, members, people, schema, totals
from storage.model import Board, Member, Order, Record
from storage.players import at_tables, table_ids
from testkit.features import load
from tests.storage.club import ADA, BRAM, CLEO, GUILD, everything

KEY = (GUILD, Board.STANDARD)


@pytest.fixture
async def evening(club):
    """Ada beats Bram five times, and then Cleo beats them both."""
    games = []
    for players in [(ADA, BRAM)] * 5 + [(CLEO, ADA, BRAM)]:
        club.now += 600
        games.append(await club.finish(*players))
    return games


def books(games, person):
    results = (result for game in games for result in game.deals[0].results)
    return sum(result.books for result in results if result.player.user_id == person.id)


async def board(database, order=Order.BOOKS):
    page = await database.read(leaderboard.page, *KEY, "all", order, 1, ADA.id)
    return {standing.user_id: standing for standing in page.standings}


async def exported(database, person):
    theirs = await database.read(table_ids, person.id)
    return await database.read(at_tables, person.id, theirs)


async def test_the_board_adds_up_the_deals_in_each_order(database, evening):
    standings = await board(database)
    assert {user: row.books for user, row in standings.items()} == {
        person.id: books(evening, person) for person in (ADA, BRAM, CLEO)
    }
    assert list(await board(database, Order.WINS)) == [ADA.id, CLEO.id, BRAM.id]
    assert list(await board(database, Order.AVERAGE)) == [ADA.id, BRAM.id]
    assert list(await board(database, Order.RATING))[-1] == BRAM.id
    assert await database.read(leaderboard.boards_in_use, GUILD, "all") == [Board.STANDARD]


@pytest.mark.parametrize("order", [Order.BOOKS, Order.AVERAGE])
async def test_equals_share_a_place_across_pages(database, order):
    scores = {user: user // 4 for user in range(1, 27)}
    key = {"guild_id": GUILD, "board": Board.STANDARD, "span": "all", "wins": 0, "deals": 7}
    rows = [key | {"user_id": user, "books": books} for user, books in scores.items()]
    await database.write(lambda connection: connection.execute(insert(schema.totals), rows))

    pages = [await database.read(leaderboard.page, *KEY, "all", order, n, 14) for n in (1, 2, 3)]
    places = {user: 1 + sum(s > score for s in scores.values()) for user, score in scores.items()}
    assert {row.user_id: row.place for page in pages for row in page.standings} == places
    assert {page.mine.place for page in pages} == {places[14]}


async def test_someone_hidden_is_on_no_board(database, evening):
    await database.write(people.set_preference, ADA.id, "hidden", True)
    assert set(await board(database)) == {BRAM.id, CLEO.id}


async def test_a_download_has_the_tables_and_asks_of_a_deal_still_in_play(club, database):
    game = await club.deal(ADA, BRAM)
    ask = game.deals[0].deal.legal_asks()[0]
    asker, other = (ADA, BRAM) if ask.seat == 0 else (BRAM, ADA)
    await club.tables.change(
        game.id, partial(play.move, person=asker, seat=ask.seat, action=ask, interaction_id=1)
    )
    (theirs,), (others,) = [await exported(database, person) for person in (asker, other)]
    assert theirs.table["channel_id"] == game.channel_id
    assert ([row["rank"] for row in theirs.asks[1]], others.asks) == ([ask.rank], {})


async def test_totals_rebuilt_from_the_results_are_the_same(database, evening):
    before = await database.read(everything)
    await database.write(totals.rebuild, GUILD)
    assert await database.read(everything) == before


async def test_stats_and_recent_deals_follow_the_record(database, evening):
    stats = await database.read(history.stats, *KEY, ADA.id)
    assert (stats.deals, stats.wins, stats.streak, stats.best_streak) == (6, 5, 0, 5)
    assert stats.books == books(evening, ADA)
    assert stats.rating == (await board(database))[ADA.id].rating
    assert await database.read(history.record, *KEY, CLEO.id, ADA.id) == Record(1, 0, 0)
    recent = await database.read(history.recent_deals, ["gofish"], GUILD, ADA.id, None)
    assert [deal.table_id for deal in recent] == [game.id for game in reversed(evening)]


async def test_erasure_leaves_no_id_or_name_and_the_others_keep_their_scores(
    club, database, evening
):
    kept = (await board(database))[BRAM.id]
    assert sum(len(table.results) for table in await exported(database, ADA)) == 6
    await club.erase(ADA)
    await database.write(totals.rebuild, GUILD)

    rows = repr(await database.read(everything))
    assert str(ADA.id) not in rows
    assert ADA.name not in rows
    after = (await board(database))[BRAM.id]
    assert (after.books, after.rating) == (kept.books, kept.rating)
    assert (await database.read(load, evening[0].id)).deals[0].deal == evening[0].deals[0].deal


async def test_a_purge_takes_one_servers_rows_and_no_others(club, database):
    await club.finish(ADA, BRAM)
    before = await database.read(everything)
    await club.finish(ADA, BRAM, guild=GUILD + 7)
    await database.write(guilds.purge, GUILD + 7)
    assert await database.read(everything) == before


async def test_a_name_and_a_listing_belong_to_one_server(club, database):
    for guild in (GUILD, GUILD + 7):
        await club.finish(ADA, BRAM, guild=guild)
    await database.write(members.rename, GUILD + 7, BRAM.id, "Abe")
    await database.write(members.set_unlisted, GUILD + 7, ADA.id, True)
    assert [row.name for row in (await board(database)).values()] == [ADA.name, BRAM.name]
    elsewhere = [Member(BRAM.id, "Abe", False), Member(ADA.id, ADA.name, True)]
    assert await database.read(members.with_scores, GUILD + 7, 1, 25) == (elsewhere, 1, 1)
