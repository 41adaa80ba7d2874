"""The game nights that an earlier release stored."""

import shutil
from contextlib import aclosing

from storage import nights
from storage.db import transfer
from storage.db.database import Database
from storage.db.urls import sqlite_url
from tests.release.releases import V0_2_0


async def test_a_night_of_0_2_0_counts_in_the_season_that_it_was_played_in(database, tmp_path):
    old, guild = sqlite_url(tmp_path / "old.db"), V0_2_0.facts["guild"]
    shutil.copy(V0_2_0.database, old.database)
    await database.aclose()
    await transfer.copy(old, database.url, lambda *_: None, overwrite=True)
    async with aclosing(Database(database.url)) as copy:
        boards = [await copy.read(nights.board, guild, span) for span in ("all", "2", "1")]
        reigning = await copy.read(nights.reigning, guild)
    totals = [(row.place, row.name, row.points) for row in boards[0].totals]
    # Finn has 16 points, but a moderator has taken him off the leaderboards.
    assert totals == [(1, "Ada", 40), (2, "Cleo", 24), (3, "Bram", 4)]
    assert [title.name for title in boards[0].titles] == ["Ada"]
    assert (boards[1], boards[2].nights) == (boards[0], 0)
    assert reigning == (V0_2_0.facts["people"]["Ada"], "Ada")
