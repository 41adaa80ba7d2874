"""Old Maid's rows, on each database."""

from dataclasses import replace
from random import Random

from bot.games.oldmaid.game import OLD_MAID
from bot.games.oldmaid.standings import anyone_played, standings
from storage import guilds
from storage.loading import load
from storage.saving import save
from tests.bot.games.oldmaid.scenes import deal_of, dealt, playing, teased


async def test_a_tease_and_a_whole_game_are_read_back_and_counted_in_their_season(database):
    table = await database.write(save, None, dealt(3, 1))
    table = await database.write(save, table, teased(table, 0, 1))
    assert deal_of(await database.read(load, table.id, [OLD_MAID])).pushed == (1, None, None)
    assert not await database.read(anyone_played, 1)

    *_, last = playing(table, Random(1))
    await database.write(guilds.change, 1, lambda server: replace(server, season=2))
    await database.write(save, table, last)
    assert deal_of(await database.read(load, table.id, [OLD_MAID])) == deal_of(last)
    assert await database.read(anyone_played, 1)
    for season in (2, None):
        rows = await database.read(standings, 1, season, False)
        assert [(r.place, r.escapes, r.caught) for r in rows] == [(1, 1, 0), (1, 1, 0), (3, 0, 1)]
    assert await database.read(standings, 1, 1, False) == []
    assert await database.read(standings, 1, None, True) == []
