"""Share, on the leaderboard, stats and a review's summary."""

import discord
import pytest

from bot.features.scores.controls import StatsPage
from bot.ui.controls import SHARE, encode
from storage.model import Board
from tests.bot.scripted import finished_deal
from tests.bot.world import CARD, answer, buttons, ranking, said, text, wording

MINUTE = 60


@pytest.fixture(autouse=True)
async def _played(world):
    await finished_deal(world, world.ada, world.bram, world.cleo)


async def share(world, person, command, **options):
    return await world.tap(person, "Share", answer(await world.run(person, command, **options)))


async def hide(world, person):
    await world.tap(person, "Off", answer(await world.run(person, "privacy")))


@pytest.mark.parametrize(
    ("command", "shown"),
    [("leaderboard", "🥇 Ada"), ("stats", "📊 Bram · Standard"), ("review", "Bram was unlucky")],
)
async def test_a_page_is_posted_silently_with_its_sharers_name_and_no_control(
    world, command, shown
):
    await share(world, world.bram, command)
    (post,) = world.public()
    assert shown in text(post)
    assert text(post).endswith("Shared by Bram")
    assert post.flags.silent
    assert not buttons(post)
    assert not any(word in wording(post) for word in ("you", "You", "💡"))
    assert not CARD.search(wording(post))


async def test_someone_who_hides_after_a_board_was_opened_is_not_on_it_when_it_is_shared(world):
    board = answer(await world.run(world.bram, "leaderboard"))
    await hide(world, world.ada)
    await world.tap(world.bram, "Share", board)
    assert sorted(ranking(world.story())) == ["Bram", "Cleo"]


async def test_only_ones_own_stats_are_shared_and_not_while_hidden(world):
    assert "Share" not in buttons(answer(await world.run(world.bram, "stats", player=world.ada)))
    own = answer(await world.run(world.bram, "stats"))
    forged = encode(StatsPage(world.ada.id, Board.STANDARD, SHARE))
    assert "another player" in said(await world.press(world.bram, forged, own))
    await hide(world, world.bram)
    assert "turn Hide me off" in said(await world.tap(world.bram, "Share", own))
    assert "Share" not in buttons(answer(await world.run(world.bram, "stats")))
    assert world.public() == []


async def test_a_shared_review_leaves_out_the_luck_of_someone_hidden(world):
    await hide(world, world.ada)
    await share(world, world.dev, "review")
    assert "Ada wins" in world.story()
    assert "lucky" not in world.story()


async def test_a_deal_of_another_channel_is_not_shared_in_this_one(world):
    backroom = world.guild.create_text_channel("backroom")
    await world.env.settle()
    await finished_deal(world, world.ada, world.bram, channel=backroom)
    page = answer(await world.run(world.ada, "review"))
    assert "Share" not in buttons(page)
    forged = buttons(page)["Every question"].replace(":all", f":{SHARE}")
    assert "cannot see" in said(await world.press(world.ada, forged, page))


async def test_the_same_thing_is_not_shared_again_for_ten_minutes(world):
    await share(world, world.ada, "leaderboard")
    assert "just been shared" in said(await share(world, world.bram, "leaderboard"))
    await world.wait(10 * MINUTE)
    await share(world, world.bram, "leaderboard")
    assert len(world.public()) == 2


async def test_one_person_shares_three_things_and_then_one_in_five_minutes(world):
    for order in ("books", "wins", "rating"):
        await share(world, world.ada, "leaderboard", by=order)
    assert "a lot of sharing" in said(await share(world, world.ada, "stats"))
    await world.wait(5 * MINUTE)
    await share(world, world.ada, "stats")
    assert "a lot of sharing" in said(await share(world, world.ada, "review"))
    assert len(world.public()) == 4


async def test_a_crowd_cannot_flood_a_channel_either(world):
    for person, order in ((world.ada, "books"), (world.bram, "wins"), (world.cleo, "rating")):
        await share(world, person, "stats")
        await share(world, person, "leaderboard", by=order)
    assert "a lot of sharing" in said(await share(world, world.dev, "review"))
    assert len(world.public()) == 6


async def test_someone_who_may_not_post_in_a_channel_cannot_share_there(world):
    muted = {world.bram: discord.PermissionOverwrite(send_messages=False)}
    world.channel = world.guild.create_text_channel("notices", overwrites=muted)
    await world.env.settle()
    assert "You cannot post here" in said(await share(world, world.bram, "leaderboard"))
    assert world.public() == []
