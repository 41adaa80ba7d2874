"""Streaks across midnight, and the puzzle's daily post."""

import discord
import pytest

from storage import daily_posts, guilds, members
from storage.db.errors import StorageError, Trouble
from tests.bot.features.learning.test_puzzle import DAY, make, opened, solve, today, wrong_ask
from tests.bot.hands import SHORT
from tests.bot.personal_data import privacy
from tests.bot.scripted import rows
from tests.bot.world import answer, buttons, said, text

HOUR = 3600


async def wait_until(world, hour):
    """The next time that it is that hour in UTC."""
    await world.wait((hour * HOUR - world.clock.now()) % DAY or DAY)


@pytest.fixture
async def admin(world):
    role = world.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    person = world.member("Al", roles=[role])
    await world.env.settle()
    return person


async def settings_page(world, admin):
    page = answer(await admin.slash(world.channel, "gofish-admin"))
    await world.tap(admin, "Set up", page)
    return page


async def choose(world, admin, channel=None):
    page = await settings_page(world, admin)
    return said(await admin.select(page, [channel or world.channel], custom_id="gf:daily:choose"))


def requests(world, channel):
    return [r for r in world.env.http_requests if r.path == f"/channels/{channel.id}/messages"]


async def test_evenings_in_new_york_keep_a_streak_that_stats_show(world):
    await wait_until(world, 23.5)
    await solve(world, world.ada)
    await world.wait(25 * HOUR)
    assert "Streak: 2 days" in text(await solve(world, world.ada))
    await world.wait(23 * HOUR)
    assert "Streak: 2 days" in text(await opened(world, world.ada))
    await world.wait(25 * HOUR)
    assert "Streak: 3 days" in text(await solve(world, world.ada))
    assert "Puzzle streak 3 days" in said(await world.run(world.ada, "stats"))
    assert "streak" not in said(await world.run(world.bram, "stats", player=world.ada))

    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await world.play_out(world.ada, world.bram, world.cleo)
    assert "Puzzle streak 3 days" in said(await world.run(world.bram, "stats", player=world.ada))
    await world.wait(2 * DAY)
    assert "Puzzle streak" not in said(await world.run(world.ada, "stats"))


async def test_an_opened_puzzle_is_finished_after_midnight_and_leads_to_the_new_one(world):
    await wait_until(world, 23.9)
    page, puzzle, wrong = await opened(world, world.ada), today(world), wrong_ask(world)
    title = text(page).splitlines()[0]
    await world.wait(HOUR)
    assert (await make(world, world.ada, page, wrong, puzzle=puzzle)).startswith(title)
    for catch in puzzle.answer:
        await make(world, world.ada, page, catch.ask, puzzle=puzzle)
    assert "Solved in 2 tries! Streak: 1 day" in text(page)
    assert "You have 3 tries" in said(await world.tap(world.ada, "Today’s puzzle", page))
    assert "Streak: 2 days" in text(await solve(world, world.ada))


async def test_the_post_is_silent_and_names_only_those_who_solved_it_here_and_may_be_named(
    world, admin
):
    await solve(world, world.ada)
    assert f"I post it in <#{world.channel.id}>" in await choose(world, admin)
    for person in (world.bram, world.cleo, world.mo):
        await solve(world, person)
    await make(world, admin, await opened(world, admin), wrong_ask(world))
    await privacy(world, world.bram, "Off")
    await world.bot.database.write(members.add, world.guild.id, world.cleo.id, "Cleo")
    await world.bot.database.write(members.set_unlisted, world.guild.id, world.cleo.id, True)
    here, elsewhere = world.channel, world.env.create_guild("Elsewhere")
    world.channel, dev = elsewhere.create_text_channel("x"), elsewhere.add_member(world.dev.user)
    await world.env.settle()
    await solve(world, dev)
    world.channel = here

    await world.wait(DAY)
    first, second = (m for m in world.public() if "Today’s puzzle" in buttons(m))
    assert "solved" not in text(first)
    assert "🟩 Ada and Mo solved the last one." in text(second)
    posts = [r.json for r in requests(world, here) if r.method == "POST"]
    assert [discord.MessageFlags._from_value(p["flags"]).silent for p in posts] == [True, True]
    assert "You have 3 tries" in said(await world.tap(world.ada, "Today’s puzzle", second))
    await world.wait(DAY)
    assert rows(world, "SELECT * FROM puzzle_players") == []


async def test_there_is_one_post_a_day_through_a_lost_record_restarts_and_a_new_choice(
    world, admin, monkeypatch
):
    def fail(*_):
        raise StorageError(Trouble.DAMAGED, "The post was not recorded.")

    with monkeypatch.context() as patch:
        patch.setattr(daily_posts, "record_post", fail)
        await choose(world, admin)
        await world.wait(10)
    await world.restart(down_for=HOUR)
    assert "It is off" in said(
        await world.tap(admin, "Turn it off", await settings_page(world, admin))
    )
    await choose(world, admin)
    assert len(world.public()) == 1
    await world.restart(down_for=3 * DAY)
    assert len(world.public()) == 2


async def test_it_stops_after_two_weeks_with_no_players_and_comes_back_with_one(world, admin):
    await choose(world, admin)
    await world.wait(17 * DAY)
    assert ["stop posting" in text(m) for m in world.public()] == [False] * 14 + [True]
    assert "I have stopped posting" in text(await settings_page(world, admin))
    await solve(world, world.ada)
    await world.wait(DAY)
    assert text(world.public()[15]).endswith("Ada solved the last one.")


async def test_a_refused_post_is_tried_once_a_day_and_the_admin_is_told(world, admin):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)
    assert "I could not post" in await choose(world, admin)
    await world.restart()
    await world.wait(DAY)
    assert [r.method for r in requests(world, world.channel)] == ["GET", "POST"] * 2
    await world.wait(DAY)
    assert len(world.public()) == 1
    assert "I post it in" in text(await settings_page(world, admin))


async def test_no_request_goes_to_a_channel_that_is_closed_to_the_bot_or_deleted(world, admin):
    notices = world.guild.create_text_channel("notices")
    await world.env.settle()
    await choose(world, admin, notices)
    before, cached = len(requests(world, notices)), world.bot.get_channel(notices.id)
    await cached.set_permissions(cached.guild.default_role, send_messages=False)
    await world.wait(2 * DAY)
    assert "I need Send Messages" in await choose(world, admin, notices)
    await cached.delete()
    await world.wait(2 * DAY)
    assert len(requests(world, notices)) == before
    assert "It is off" in text(await settings_page(world, admin))


async def test_a_channel_that_was_deleted_unheard_turns_it_off_at_the_first_refusal(world, admin):
    await choose(world, admin)
    world.env.inject_error("POST", "/channels/*/messages", status=404, code=10003, times=None)
    await world.wait(3 * DAY)
    assert [r.method for r in requests(world, world.channel)] == ["GET", "POST"] * 2


async def test_only_an_admin_may_change_it(world, admin):
    await choose(world, admin)
    assert "Manage Server" in said(await world.press(world.mo, "gf:daily:off"))
    await world.wait(DAY)
    assert len(world.public()) == 2


async def test_a_servers_purge_takes_its_post_and_players_and_leaves_streaks(world, admin):
    await choose(world, admin)
    await solve(world, world.ada)
    await world.bot.database.write(guilds.purge, world.guild.id)
    for table in ("daily_posts", "puzzle_players"):
        assert rows(world, f"SELECT * FROM {table}") == []
    assert "Streak: 1 day" in text(await opened(world, world.ada))
