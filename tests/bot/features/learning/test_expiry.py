"""How long a practice game stays open, and how long one outside any server is kept."""

from bot.table.controls import Action, TableButton
from bot.table.steps.lifecycle import DAY
from bot.ui.controls import encode
from testkit.database import sql
from tests.bot.personal_data import everything
from tests.bot.scripted import rows
from tests.bot.world import answer, said

CLOSED = "SELECT closed FROM tables ORDER BY updated_at"


async def practise_in_a_dm(person):
    await person.user.slash("gofish practice")


async def test_a_practice_game_expires_a_week_after_its_last_ask(world):
    await world.run(world.ada, "practice")
    await world.wait(6 * DAY)
    await world.run(world.ada, "practice")
    await world.make_any_ask(world.ada, world.rng)
    await world.wait(7 * DAY - 60)
    assert rows(world, CLOSED) == [(None,)]
    hand = answer(await world.run(world.ada, "practice"))
    await world.wait(120)
    assert rows(world, CLOSED) == [("expired",)]
    ((table_id,),) = rows(world, "SELECT id FROM tables")
    resume = encode(TableButton(Action.HAND, table_id))
    assert "Nobody played for a long time" in said(await world.press(world.ada, resume, hand))
    assert "Your hand" in said(await world.run(world.ada, "practice"))


async def test_one_that_an_earlier_release_left_open_has_a_week_from_the_upgrade(world):
    await world.run(world.ada, "practice")
    sql(world.bot.database.url.database, "UPDATE tables SET wake_at = NULL")
    await world.restart(down_for=30 * DAY)
    await world.wait(7 * DAY - 60)
    assert rows(world, CLOSED) == [(None,)]
    await world.wait(120)
    assert rows(world, CLOSED) == [("expired",)]


async def test_a_persons_practice_in_dms_is_deleted_180_days_after_the_last_of_it(world):
    owners = "SELECT name, guild_id IS NULL FROM tables JOIN seats ON table_id = id WHERE user_id"
    await world.run(world.cleo, "practice")
    for person in (world.ada, world.bram):
        await practise_in_a_dm(person)
    await world.wait(8 * DAY)
    await practise_in_a_dm(world.bram)
    await world.wait(178 * DAY)
    assert len(rows(world, owners)) == 4
    await world.wait(3 * DAY)
    assert sorted(rows(world, owners)) == [("Bram", 1), ("Bram", 1), ("Cleo", 0)]
    assert str(world.ada.id) not in str(everything(world))
    assert rows(world, "SELECT count(*) FROM deals") == [(3,)]
