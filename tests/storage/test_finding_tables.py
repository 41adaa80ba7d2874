"""The queries behind a rematch's bans, a bot's return and practice's life, on both databases."""

from dataclasses import replace
from functools import partial

import pytest

from bot.table.steps import lifecycle, play
from engine.computer import Level
from storage import alerts, guilds, posts, tables, timers
from storage.model import Closure
from storage.shard import Shard
from tests.storage.club import ADA, BRAM, GUILD, everything


async def open_with(club, host=ADA, **fields):
    lobby = replace(club.lobby(host, computers=[Level.EASY]), **fields)
    return await club.tables.open(lobby, lambda _: True)


async def test_a_tables_bans_include_those_of_later_rematches_and_no_others(club, database):
    first = await open_with(club, barred=frozenset({1}))
    second = await open_with(club, barred=frozenset({2}), rematch_of=first.id)
    await open_with(club, barred=frozenset({3}), rematch_of=second.id)
    await open_with(club, barred=frozenset({4}))
    assert await database.read(tables.barred_from_rematch, first.id) == {1, 2, 3}
    assert await database.read(tables.barred_from_rematch, second.id) == {2, 3}


async def test_only_tables_that_a_removal_closed_are_left_to_retire(club, database):
    ended, live = await club.open(), await club.open()
    await club.tables.change(ended.id, partial(lifecycle.close, why=Closure.ENDED))
    await club.tables.close_guild(GUILD)
    assert await database.read(posts.left_at_removal, GUILD) == [live.id]


async def test_a_removal_closes_no_table_that_is_played_without_the_bot(club):
    table = await open_with(club, has_bot=False)
    await club.tables.close_guild(GUILD)
    assert not (await club.tables.get(table.id)).closed


@pytest.mark.parametrize("has_bot", [False, True])
async def test_a_removal_notes_a_game_that_goes_on_from_before_the_bot(club, database, has_bot):
    table = await open_with(club, has_bot=has_bot)
    await database.write(guilds.mark_joined, [GUILD])
    await database.write(guilds.mark_removed, GUILD, club.now + 10)
    absence = (await database.read(guilds.absences, Shard(0, 1)))[GUILD]
    assert absence == (club.now + 10, None if has_bot else table.updated_at)


async def test_a_purge_spares_a_chat_where_a_game_has_begun_since_it_fell_due(club, database):
    async def absence():
        return (await database.read(guilds.absences, Shard(0, 1)))[GUILD]

    await open_with(club, has_bot=False)
    due = await absence()
    club.now += 10
    await open_with(club, BRAM, has_bot=False)
    await club.tables.purge_guild(GUILD, due)
    assert await absence() != due

    await club.tables.purge_guild(GUILD, await absence())
    assert await database.read(guilds.absences, Shard(0, 1)) == {}


async def test_unused_practice_outside_any_server_leaves_no_row(club, database):
    outside = {"community_id": None, "channel_id": None}
    await open_with(club, BRAM, **outside)
    await open_with(club, channel_id=None)
    club.now += 10
    await open_with(club, BRAM, **outside)
    before = await database.read(everything)
    club.now -= 10
    await club.tables.change((await open_with(club, **outside)).id, play.deal)
    await club.tables.purge_private_practice(unused_since=club.now + 1)
    assert await database.read(everything) == before


async def test_a_practice_game_that_has_its_timer_keeps_it(club, database):
    game = await club.tables.change((await open_with(club, channel_id=None)).id, play.deal)
    assert await database.write(timers.set_missing, Shard(), 1.0) == []
    (timer,) = await database.read(timers.of_shard, Shard())
    assert (timer.table_id, timer.wake_at) == (game.id, club.now + lifecycle.WEEK)


async def test_small_alerts_share_one_allowance(club, database):
    people = range(1, alerts.MOST + 11)
    for person in people:
        await database.write(alerts.switch, GUILD, person, person % 2, True)
    told = [await database.write(alerts.claim, GUILD, club.now, [], at) for at in (0, 1, None)]
    assert list(map(len, told)) == [30, 20, 0]
