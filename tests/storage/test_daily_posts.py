"""The daily post's queries, on both databases."""

from datetime import date, timedelta

from storage import daily_posts, puzzles
from storage.model import Attempt, Person
from storage.shard import Shard

DAY = date(2027, 1, 4)
NEXT_DAY = DAY + timedelta(1)
SERVERS = (2 << 22, 3 << 22)
SHARDS = (Shard(0, 2), Shard(1, 2))


async def test_a_post_is_due_on_its_own_shard_only_and_until_it_is_made(database):
    for server in SERVERS:
        await database.write(daily_posts.choose, server, server + 1, "en", DAY)
    for server, shard in zip(SERVERS, SHARDS, strict=True):
        assert await database.read(daily_posts.due, shard, DAY) == [server]
        await database.write(daily_posts.record_post, server, server + 1, DAY, False)
        assert await database.read(daily_posts.due, shard, DAY) == []
        assert await database.read(daily_posts.due, shard, NEXT_DAY) == [server]


async def test_each_shard_forgets_only_its_own_servers_players(database):
    solved = Attempt(DAY, 0, True, 1.5, 2.5)
    assert await database.write(puzzles.record_try, 7, solved)
    assert not await database.write(puzzles.record_try, 7, solved)
    assert await database.read(puzzles.attempts, 7) == [solved]
    for server in SERVERS:
        await database.write(daily_posts.record_player, server, Person(7, "Ada"), DAY, DAY)
    await database.write(daily_posts.forget_players, SHARDS[0], NEXT_DAY)
    named = [await database.read(daily_posts.solvers, server, DAY) for server in SERVERS]
    assert named == [[], ["Ada"]]
