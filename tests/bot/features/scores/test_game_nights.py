"""The Game nights board."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from storage import guilds, members
from storage.model.nights import points
from tests.bot.features.tournament.night import Night
from tests.bot.personal_data import privacy
from tests.bot.world import answer, board_rows, buttons, said, text


@pytest.fixture
def play(world):
    """Play a night, and give its champion and everyone's points."""

    async def play():
        night, earned = Night(world), Counter()
        await world.run(world.ada, "tournament", preset="quick", rounds=1)
        lobby = [m for m in world.public() if "## 🏆 Go Fish tournament" in text(m)][-1]
        for guest in night.people[1:]:
            await world.tap(guest, "Join", lobby)
        await world.tap(world.ada, "Start", lobby)
        await night.finish()
        record = await night.record()
        for heat in record.heats:
            names = (record.entrants[player].name for player in heat.players)
            earned.update(dict(zip(names, points(heat.scores), strict=True)))
        return night.people[record.champion], earned

    return play


async def board(world, person, **options):
    return answer(await world.run(person, "leaderboard", board="nights", **options))


def champions(page):
    return re.findall(r"^🏆 (\w+) · <t:\d+:d>", page, re.MULTILINE)


async def test_it_adds_up_every_table_of_every_night_and_lists_the_champions(world, play):
    assert "No tournament was won" in text(await board(world, world.mo))
    assert "Game nights" not in buttons(answer(await world.run(world.mo, "leaderboard")))
    (first, earned), (second, more) = await play(), await play()
    earned.update(more)
    page = answer(await world.run(world.mo, "leaderboard"))
    shown = said(await world.tap(world.mo, "Game nights", page))
    assert dict(board_rows(shown)) == dict(earned)
    assert [figure for _, figure in board_rows(shown)] == sorted(earned.values(), reverse=True)
    assert champions(said(await world.tap(world.mo, "Champions", page))) == [
        second.name,
        first.name,
    ]
    assert "books" in said(await world.tap(world.mo, "All games", page))


async def test_a_new_season_starts_it_afresh_and_the_old_one_can_be_looked_up(world, play):
    _, before = await play()
    await world.bot.database.write(guilds.change, world.guild.id, lambda s: replace(s, season=2))
    assert board_rows(text(await board(world, world.mo))) == []
    _, after = await play()
    page = await board(world, world.mo)
    assert dict(board_rows(text(page))) == dict(after)
    assert dict(board_rows(said(await world.choose(world.mo, "Season 1", page)))) == dict(before)
    before.update(after)
    all_time = said(await world.choose(world.mo, "All time", world.latest(page)))
    assert dict(board_rows(all_time)) == dict(before)


@pytest.mark.parametrize("how", ["hidden", "unlisted", "erased"])
async def test_a_champion_who_may_not_be_listed_is_on_neither_list_nor_shared(world, play, how):
    winner, earned = await play()
    page = await board(world, world.mo)
    if how == "unlisted":
        await world.bot.database.write(members.set_unlisted, world.guild.id, winner.id, True)
    else:
        taps = ["Off"] if how == "hidden" else ["Erase my data", "Erase it for good"]
        await privacy(world, winner, *taps)
    await world.tap(world.mo, "Share", page)
    del earned[winner.name]
    assert dict(board_rows(text(world.public()[-1]))) == dict(earned)
    assert "nobody on this board is shown" in text(await board(world, world.mo, by="wins"))
