"""/gofish privacy, and what happens to a server's data when it removes the bot."""

import re
from pathlib import Path

import pytest

from storage import totals
from tests.bot.hands import MIXED
from tests.bot.personal_data import everything, privacy
from tests.bot.scripted import finished_deal, rows
from tests.bot.world import PACE, answer, buttons, ranking, said, text, wording

DAY = 86_400


@pytest.fixture
async def zelda(world):
    zelda = world.member("Zelda Quince")
    await finished_deal(world, zelda, world.ada, world.bram)
    await finished_deal(world, world.ada, zelda)
    return zelda


async def test_hiding_takes_someone_off_the_boards_until_they_undo_it(world, zelda):
    await privacy(world, zelda, "Off")
    assert "Zelda Quince" not in said(await world.run(world.ada, "leaderboard"))
    assert "You are hidden" in said(await world.run(zelda, "leaderboard"))
    assert "private" in said(await world.run(world.ada, "stats", player=zelda))
    assert "2 played" in said(await world.run(zelda, "stats"))
    await privacy(world, zelda, "On")
    assert "Zelda Quince" in said(await world.run(world.ada, "leaderboard"))


async def test_erasure_needs_confirming(world, zelda):
    before = everything(world)
    assert "cannot be undone" in said(await privacy(world, zelda, "Erase my data"))
    await privacy(world, zelda, "Erase my data", "Cancel")
    assert everything(world) == before


async def test_erasure_leaves_no_id_or_name_in_the_file(world, zelda):
    await privacy(world, zelda, "Off")
    await world.run(zelda, "practice")
    await world.open(world.ada, zelda)
    await world.run(world.ada, "kick", player=zelda)
    await privacy(world, zelda, "Erase my data", "Erase it for good")

    assert not re.search(f"{zelda.id}|Zelda", str(everything(world)))
    database = Path(world.bot.database.url.database)
    stored = b"".join(file.read_bytes() for file in database.parent.iterdir())
    assert b"Zelda" not in stored
    assert zelda.id.to_bytes(8) not in stored
    assert world.ada.id.to_bytes(8) in stored


async def test_after_an_erasure_the_others_scores_and_reviews_still_hold(world, zelda):
    theirs = "SELECT * FROM totals WHERE user_id > 0 AND user_id != {} ORDER BY 1, 2, 3, 4"
    before = rows(world, theirs.format(zelda.id))
    await privacy(world, zelda, "Erase my data", "Erase it for good")
    await world.bot.database.write(totals.rebuild, world.guild.id)
    assert rows(world, theirs.format(0)) == before
    assert ranking(said(await world.run(world.ada, "leaderboard"))) == ["Ada", "Bram"]
    review = answer(await world.run(world.ada, "review"))
    assert "Player 2:" in wording(answer(await world.tap(world.ada, "Every question", review)))


async def test_erasure_in_the_middle_of_a_deal_hands_the_seat_to_a_computer(world, zelda):
    hands = ("2♠ 2♥ 3♠ 3♥ 4♠ 4♥ 5♠", "6♠ 6♥ 7♠ 7♥ 8♠ 8♥ 9♠")
    await world.deal(zelda, world.ada, hands=hands)
    await privacy(world, zelda, "Erase my data", "Erase it for good")
    await world.wait(PACE + 0.1)
    assert "Player 1’s stand-in" in text(world.table)
    await world.play_out(world.ada)
    assert not re.search(f"{zelda.id}|Zelda", str(everything(world)))


@pytest.mark.parametrize("left_first", [False, True])
async def test_after_an_erasure_nobody_is_offered_the_seat_back(world, left_first):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    if left_first:
        await world.run(world.bram, "leave")
    await privacy(world, world.bram, "Erase my data", "Erase it for good")
    for message in (world.table, *world.private(world.bram)):
        assert not re.search("take it back|Your hand", text(message))
        assert "I’m back" not in buttons(message)


async def test_erasure_does_not_lift_a_ban_and_nothing_of_the_ban_outlasts_the_table(world, zelda):
    await world.open(world.ada, zelda)
    await world.run(world.ada, "kick", player=zelda)
    await privacy(world, zelda, "Erase my data", "Erase it for good")
    await world.restart()
    assert "You were removed" in said(await world.tap(zelda, "Join"))
    assert "You’re in" in said(await world.tap(world.bram, "Join"))
    await world.tap(world.ada, "End", answer(await world.run(world.ada, "end")))
    assert "You were removed" in said(await world.tap(zelda, "New table"))
    assert str(zelda.id) not in str(everything(world))


async def remove_bot(world):
    world.env.backend.remove_member(world.guild.id, world.env.backend.bot_user.id)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()


async def test_a_servers_data_goes_30_days_after_it_removes_the_bot(world, zelda):
    await world.deal(world.ada, world.bram)
    await remove_bot(world)
    await world.wait(29 * DAY)
    assert rows(world, "SELECT closed FROM tables ORDER BY 1")[0] == ("bot_removed",)
    await world.wait(DAY + 10)
    assert not any(everything(world).values())


async def test_a_server_that_adds_the_bot_back_in_time_keeps_its_data(world, zelda):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    assert rows(world, "SELECT removed_at FROM guilds") != [(None,)]
    await world.restart(down_for=20 * DAY)
    await world.wait(20 * DAY)
    assert "Zelda Quince" in said(await world.run(world.ada, "leaderboard"))
