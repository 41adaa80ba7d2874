"""Servers that the bot has not joined, and how long they and groups are remembered."""

import time

import pytest

from bot.table.steps.lifecycle import DAY
from storage.model import Closure
from testkit.database import games, locked, sql
from testkit.loopback import Route
from testkit.referee.reading import confirms_an_ask, picks
from tests.process.friends import Friends
from tests.process.party import Party, eventually


@pytest.fixture
async def friends(bot):
    await bot.start()
    yield Friends(bot, bot.discord.add_guild(has_bot=False).add_channel())
    assert "Traceback" not in bot.output


async def restart_on_day(bot, day):
    await bot.kill()
    bot.discord.clock_offset = day * DAY
    await bot.start()


async def test_a_group_and_a_server_without_the_bot_are_kept_for_180_silent_days(bot, friends):
    group, removed = Friends(bot), Party(bot)
    for party in (friends, group, removed):
        await party.deal()
    removed.channel.guild.remove_bot()
    await eventually(lambda: removed.record.closed)
    await eventually(lambda: sql(bot.database, "SELECT 1 FROM guilds WHERE removed_at"))
    assert (friends.record.closed, group.record.closed) == (None, None)

    await restart_on_day(bot, 179)
    await eventually(lambda: not games(bot.database, removed.channel.id))
    assert Closure.BOT_REMOVED not in (friends.record.closed, group.record.closed)
    await group.ada.click((await group.driver.run(group.ada, "end")).message, "End the game")
    await group.driver.run(group.ada, "start")

    await restart_on_day(bot, 181)
    await eventually(lambda: not games(bot.database, friends.channel.id))
    assert len(games(bot.database, group.channel.id)) == 2

    await restart_on_day(bot, 179 + 181)
    await eventually(lambda: not sql(bot.database, "SELECT 1 FROM guilds"))
    for name in ("tables", "members", "totals"):
        assert not sql(bot.database, f"SELECT 1 FROM {name}")


async def test_practice_does_not_keep_the_data_of_a_server_that_removed_the_bot(bot, friends):
    guild = friends.channel.guild
    guild.announce()
    await friends.deal()
    guild.remove_bot()
    await eventually(lambda: sql(bot.database, "SELECT 1 FROM guilds WHERE removed_at"))
    assert "Practice" in (await friends.driver.run(friends.ada, "practice")).text
    await restart_on_day(bot, 31)
    await eventually(lambda: not sql(bot.database, "SELECT 1 FROM tables"))


async def test_an_admin_who_turns_threads_on_is_told_that_they_need_the_bot(friends):
    admin = friends.channel.guild.add_member("Admin", "manage_guild")
    friends.channel.guild.commands_only = True
    page = (await admin.run(friends.channel, "gofish-admin")).message
    await admin.click(page, "Off")
    await friends.discord.until(lambda: "until I am added" in admin.sees(friends.channel)[-1].text)


async def test_when_the_bot_is_invited_the_game_goes_on_and_its_scores_are_there(bot, friends):
    await friends.deal(preset="Quick", computers=3)
    assert confirms_an_ask(await friends.tap_an_ask())
    friends.channel.guild.announce()
    await friends.play_out()
    assert "1 played" in (await friends.driver.run(friends.bram, "stats")).text

    await friends.deal()
    assert friends.requests(Route.POST)
    assert "Menu" not in friends.table.labels
    assert not sql(bot.database, "SELECT 1 FROM guilds WHERE played_without_bot_at")


async def test_a_server_that_removed_the_bot_can_play_on_without_it(bot, friends):
    guild = friends.channel.guild
    guild.announce()
    await friends.deal()
    guild.remove_bot()
    await eventually(lambda: friends.record.closed)
    await friends.deal()
    await bot.restart()
    assert confirms_an_ask(await friends.tap_an_ask())


async def test_a_game_without_the_bot_does_not_hide_its_removal_from_the_older_tables(bot, friends):
    guild = friends.channel.guild
    guild.announce()
    await friends.open()  # A deal's call would be refused, which also closes a table.
    await friends.all_told()
    await bot.kill()
    guild.remove_bot()
    # This is what a game leaves if it begins before the sweep has run.
    sql(bot.database, "UPDATE guilds SET played_without_bot_at = ?", time.time())
    await bot.start()
    await eventually(lambda: friends.record.closed is Closure.BOT_REMOVED)


@pytest.mark.parametrize("slow", [False, True], ids=["at once", "with a slow database"])
async def test_a_server_that_makes_answers_private_is_explained_and_practice_offered(friends, slow):
    ada, friends.channel.guild.allows_external_apps = friends.ada, False
    start = ada.run(friends.channel, "gofish start")
    if slow:
        with locked(friends.bot.database):
            await friends.acknowledged(start)
    await start
    await friends.discord.until(lambda: "Use External Apps" in start.original.text)
    assert ada.sees(friends.channel) == [start.original]
    assert friends.record.closed is Closure.NEVER_SHOWN
    game = (await ada.click(start.original, "Play a practice game")).message
    await friends.discord.until(lambda: picks(game))


async def test_a_member_whose_answers_are_made_private_can_still_play(friends):
    guild = friends.channel.guild
    guild.allows_external_apps = False
    friends.players[0] = friends.ada = guild.add_member(friends.ada.account, "use_external_apps")
    await friends.play_a_quick_game()
    assert friends.record.closed is Closure.FINISHED
    assert not [m for m in friends.bram.sees(friends.channel) if m.ephemeral and "Menu" in m.labels]


async def test_a_moderator_ends_the_game_by_the_menu(friends):
    moderator = friends.channel.guild.add_member("Mod", "manage_messages")
    await friends.deal()
    await moderator.click((await friends.menu(moderator, "End the game…")).message, "End the game")
    await friends.sees("A moderator ended this game")
