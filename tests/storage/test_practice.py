"""Who is a newcomer, and how many practice games they have won, on both databases."""

from dataclasses import replace
from functools import partial

from bot.table.steps import play
from engine.computer import Level
from storage import practice
from tests.bot.scripted import play_out
from tests.storage.club import ADA, BRAM, CLEO


async def test_a_seat_in_a_lobby_leaves_someone_a_newcomer_and_a_deal_does_not(club, database):
    await club.open(CLEO)
    await club.deal(ADA, BRAM)
    new = [await database.read(practice.is_newcomer, "gofish", p.id) for p in (ADA, BRAM, CLEO)]
    assert new == [False, False, True]
    assert await database.read(practice.is_newcomer, "another game", ADA.id)


async def test_only_practice_wins_at_that_level_are_counted(club, database):
    async def wins(**changes):
        game = replace(club.lobby(ADA, computers=[Level.EASY]), **changes)
        await club.tables.open(game, lambda _: False)
        await club.tables.change(game.id, play.deal)
        game = await club.tables.change(game.id, partial(play_out, winner=0))
        return game.deals[0].results[0].won

    private = {"channel_id": None}
    for changes in ({}, private, private | {"community_id": None}, private | {"copied_asks": 0}):
        while not await wins(**changes):
            pass  # A game that was lost must not count either.
    assert [await database.read(practice.wins, "gofish", ADA.id, lv) for lv in Level] == [2, 0, 0]
