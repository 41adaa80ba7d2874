"""People are named in words, by the latest name that the bot has seen them with."""

import pytest

from tests.bot.scripted import finished_deal, rows
from tests.bot.world import answer, ranking, said, text


async def rename(world, person, name):
    world.env.backend.edit_member(world.guild.id, person.id, {"nick": name})
    await world.env.settle()


async def board(world):
    return ranking(said(await world.run(world.dev, "leaderboard")))


async def test_the_lobby_the_leaderboard_and_stats_have_no_bare_mention(world):
    await finished_deal(world, world.ada, world.bram)
    await world.open(world.ada, world.bram)
    for shown in (
        text(world.table),
        said(await world.run(world.ada, "leaderboard")),
        said(await world.run(world.ada, "stats")),
        said(await world.run(world.bram, "stats", player=world.ada)),
        said(await world.press(world.bram, f"gf:stats:{world.ada.id}:standard")),
    ):
        assert "Ada" in shown
        assert "<@" not in shown


INTERACTIONS = {
    "a command": lambda world: world.run(world.ada, "help"),
    "a tap": lambda world: world.tap(world.ada, "House rules"),
    "a refused command": lambda world: world.run(world.ada, "end"),
}


@pytest.mark.parametrize("interaction", INTERACTIONS.values(), ids=INTERACTIONS)
async def test_a_new_name_is_picked_up_from_any_interaction(world, interaction):
    await finished_deal(world, world.ada, world.bram)
    await world.open(world.bram)
    await world.run(world.ada, "help")
    await rename(world, world.ada, "Countess")
    assert await board(world) == ["Ada", "Bram"]
    await interaction(world)
    assert await board(world) == ["Countess", "Bram"]


async def test_a_seat_takes_its_players_new_name(world):
    await world.deal(world.ada, world.bram)
    await rename(world, world.ada, "Countess")
    await world.tap(world.ada, "My hand")
    assert "Countess 7" in world.counts()


async def test_turning_a_page_of_a_tables_rules_counts_as_being_at_it(world):
    await world.deal(world.ada, world.bram, preset="authors")
    page = answer(await world.run(world.ada, "rules"))
    await rename(world, world.ada, "Countess")
    await world.choose(world.ada, "Tips", page)
    assert (await world.game()).seats[0].name == "Countess"


async def test_no_name_is_kept_for_someone_who_has_never_played(world):
    await world.open(world.ada)
    await world.tap(world.dev, "House rules")
    await world.run(world.dev, "leaderboard")
    await world.run(world.ada, "stats", player=world.dev)
    assert rows(world, "SELECT name FROM members") == [("Ada",)]


async def test_no_name_is_kept_after_an_erasure_until_that_person_plays_again(world):
    await finished_deal(world, world.ada, world.bram)
    page = answer(await world.run(world.ada, "privacy"))
    for label in ("Erase my data", "Erase it for good"):
        await world.tap(world.ada, label, page)
    await rename(world, world.ada, "Countess")
    await world.run(world.ada, "leaderboard")
    assert rows(world, "SELECT name FROM members") == [("Bram",)]
    await world.open(world.ada)
    assert rows(world, "SELECT name FROM members ORDER BY 1") == [("Bram",), ("Countess",)]
