"""/gofish-admin."""

import discord
import pytest

from bot.features.admin.screens import Admin, AdminStep
from bot.table.controls import Setting
from bot.ui.controls import encode
from tests.bot.scripted import finished_deal
from tests.bot.world import PACE, answer, menus, said, text


@pytest.fixture
async def admin(world):
    role = world.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    admin = world.member("Admin", roles=[role])
    await world.env.settle()
    return admin


@pytest.fixture
async def page(world, admin):
    return answer(await admin.slash(world.channel, "gofish-admin"))


async def pick(admin, page, name, value):
    return await admin.select(page, [value], custom_id=encode(Setting(None, name)))


async def test_new_tables_start_from_the_servers_defaults(world, admin, page):
    await pick(admin, page, "play_to", "20")
    await pick(admin, page, "turn_time", "600")
    await world.tap(admin, "Change", page)
    await pick(admin, page, "preset", "pairs")
    assert "Rules · Pairs · first to 20" in said(await world.tap(admin, "Done", page))
    await world.restart()
    await world.open(world.ada)
    assert "Pairs · first to 20\n-# 10 minutes a turn" in text(world.table)


async def test_a_hosts_own_choices_beat_the_defaults(world, admin, page):
    await pick(admin, page, "play_to", "20")
    await world.open(world.ada, preset="quick", play_to=5, turn_time=0)
    assert "Quick · first to 5\n-# No time limit" in text(world.table)


async def test_defaults_that_cannot_be_played_are_refused(world, admin, page):
    await pick(admin, page, "play_to", "20")
    await world.tap(admin, "Change", page)
    result = await pick(admin, page, "ending", "first_out")
    assert "cannot go with “First out wins”" in text(result.followups[0])
    await world.open(world.ada)
    assert "Standard · first to 20" in text(world.table)


async def test_slow_computers_take_twice_as_long(world, admin, page):
    await pick(admin, page, "pace", "slow")
    await world.deal(world.ada, computers=1, hands=("2♠ 2♥ 3♠ 3♥ 4♠ 4♥ 5♠", "6♠ 6♥ 7♠ 7♥ 8♠ 8♥ 9♠"))
    await world.ask(world.ada, world.bot_account, "2")
    await world.wait(2 * PACE - 0.1)
    assert [ask.asker for ask in world.asks()] == ["Ada"]
    await world.wait(0.2)
    assert [ask.asker for ask in world.asks()] == ["Ada", "Finn"]


async def test_a_role_is_pinged_when_a_lobby_opens_but_not_over_and_over(world, admin, page):
    role = world.guild.create_role("Anglers", mentionable=True)
    await admin.select(page, [role], custom_id=encode(Admin(AdminStep.ROLE)))
    for pause in (0, 60, 600):
        await world.wait(pause)
        await world.open(world.ada, world.bram)
        await world.run(world.bram, "table")
        await world.run(world.bram, "leave")
        await world.run(world.ada, "leave")
    sent = [r.json for r in world.env.http_requests if r.path.startswith("/channels/") and r.json]
    pinged = [r for body in sent for r in body["allowed_mentions"].get("roles", [])]
    assert list(map(int, pinged)) == [role.id, role.id]


async def test_everyone_is_not_a_role_to_ping(world, admin, page):
    control = encode(Admin(AdminStep.ROLE))
    result = await admin.select(page, [world.guild.default_role], custom_id=control)
    assert "will not ping everyone" in said(result)


async def test_a_new_season_needs_confirming_and_keeps_the_old_one(world, admin, page):
    await finished_deal(world, world.ada, world.bram)
    assert "End season 1" in said(await world.tap(admin, "New season", page))
    assert "Ada" in said(await world.run(world.dev, "leaderboard"))
    assert "Season 2" in said(await world.tap(admin, "Start the new season", page))
    await finished_deal(world, world.cleo, world.bram)

    board = answer(await world.run(world.dev, "leaderboard"))
    periods = menus(board)[1]["custom_id"]
    shown = {"2": text(board)}
    for period in ("1", "all"):
        shown[period] = said(await world.dev.select(board, [period], custom_id=periods))
        periods = menus(board)[1]["custom_id"]
    assert {k: ("Ada" in v, "Cleo" in v) for k, v in shown.items()} == {
        "1": (True, False),
        "2": (False, True),
        "all": (True, True),
    }


async def test_the_bot_checks_the_permission_itself(world, admin, page):
    world.env.backend.get_guild(world.guild.id).members[admin.id].role_ids.clear()
    assert "Manage Server" in said(await pick(admin, page, "play_to", "20"))
    assert "Manage Server" in said(await world.tap(admin, "New season", page))
    await world.open(world.ada)
    assert "first to" not in text(world.table)
