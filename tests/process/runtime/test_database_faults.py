"""A database in trouble, and what the bot leaves on disk."""

import re
import resource
import stat
from contextlib import nullcontext

import pytest

from testkit.database import locked, sql, wind_clock
from testkit.loopback import Callback, Route, faults
from testkit.referee.reading import asks_told, confirms_an_ask
from tests.process.party import MISCONFIGURED, Party, eventually


async def is_refused_at_start(bot, saying, code=MISCONFIGURED, while_it_is=nullcontext):
    before, said = bot.database.read_bytes(), len(bot.output)
    # The lock is taken after the read, since reading a file drops this process's locks on it.
    with while_it_is(bot.database):
        assert await bot.run_to_exit() == code
    assert saying in bot.output[said:]
    assert "Traceback" not in bot.output
    assert bot.database.read_bytes() == before


async def test_with_a_slow_database_everyone_is_acknowledged_in_time_and_in_private(dealt):
    other = Party(dealt.bot)
    await other.deal()
    lobby = await Party(dealt.bot).open()
    slow = dealt.command(), await other.button(), dealt.cleo.click(lobby, "Join")
    with locked(dealt.bot.database):
        for interaction in slow:
            interaction.deliver()
        await dealt.discord.until(lambda: all(interaction.callback for interaction in slow))
    command, button, join = [await interaction for interaction in slow]

    assert (command.callback, button.callback) == (Callback.THINKING, Callback.ACKNOWLEDGE)
    assert confirms_an_ask(command)
    assert confirms_an_ask(button)
    assert "You’re in" in join.text
    for interaction in slow:
        assert interaction.answered_after < 3
        shown = (version for version in interaction.shown if version.message is not lobby)
        assert {version.audience for version in shown} == {interaction.person.id}


async def test_a_placeholder_that_was_dismissed_is_made_good_with_a_new_message(dealt):
    ask = dealt.command()
    with locked(dealt.bot.database):
        ask.deliver()
        await dealt.discord.until(lambda: ask.callback)
        ask.original.delete()
    await dealt.discord.until(lambda: confirms_an_ask(ask))
    assert all(version.audience == ask.person.id for version in ask.shown)


async def test_a_move_on_a_locked_database_is_not_made_and_the_player_is_told(dealt):
    with locked(dealt.bot.database):
        answer = await dealt.command()
    assert "That move was not made: my database is locked" in answer.text
    assert answer.message.ephemeral
    assert confirms_an_ask(await dealt.command())
    await dealt.settled()
    assert len(asks_told(dealt.channel)) == 1


@pytest.mark.parametrize("queue", ["one table", "one channel", "a reconnect"])
async def test_people_who_queue_behind_a_locked_database_do_not_each_wait_it_out(bot, queue):
    await bot.start()
    party = Party(bot)
    people = [party.channel.guild.add_member(f"Guest {n}") for n in range(12)]
    if queue == "one table":
        lobby = await party.open()
        tries = [person.click(lobby, "Join") for person in people]
    else:
        tries = [person.run(party.channel, "gofish start") for person in people]
    if queue == "a reconnect":  # The bot then has a timer to save before it can do anything.
        await Party(bot).open()
        await bot.restart()
    with locked(bot.database):
        if queue == "a reconnect":
            bot.discord.gateway.invalidate()
            await eventually(lambda: "Starting the timers will be tried again" in bot.output)
        for interaction in tries:
            interaction.deliver()
        await eventually(lambda: all("database is locked" in each.text for each in tries))
    assert bot.output.count("the write ahead of this one failed") > len(tries) / 2


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits another process")
async def test_a_move_that_cannot_be_written_is_not_made_and_the_player_is_told(dealt):
    soft, hard = resource.prlimit(dealt.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(dealt.bot.pid, resource.RLIMIT_FSIZE, (4096, hard))
    assert "That move was not made" in (await dealt.command()).text
    assert not dealt.record.deals[0].moves

    resource.prlimit(dealt.bot.pid, resource.RLIMIT_FSIZE, (soft, hard))
    assert confirms_an_ask(await dealt.command())
    await dealt.settled()
    assert len(asks_told(dealt.channel)) == 1
    assert sql(dealt.bot.database, "PRAGMA integrity_check") == [("ok",)]


async def test_a_locked_database_is_named_at_start_as_worth_another_try(dealt):
    await dealt.bot.terminate()
    await is_refused_at_start(dealt.bot, "Another program has it locked", 1, while_it_is=locked)


async def test_a_newer_database_is_named_and_left_alone(dealt):
    await dealt.bot.terminate()
    sql(dealt.bot.database, "UPDATE alembic_version SET version_num = '9999'")
    await is_refused_at_start(dealt.bot, "It was written by a newer version")


async def test_a_damaged_database_is_named_and_left_alone(dealt):
    await dealt.bot.terminate()
    whole = dealt.bot.database.read_bytes()
    for damaged in (
        b"Not a database at all. " * 200,
        whole[: len(whole) // 2],
        whole[:8192] + b"\xff" * 16384 + whole[8192 + 16384 :],
    ):
        dealt.bot.database.write_bytes(damaged)
        await is_refused_at_start(dealt.bot, "It is damaged")


async def test_one_unreadable_table_does_not_stop_the_others(dealt):
    broken = Party(dealt.bot)
    await broken.deal(turn_time=60)
    table_id, ask, slow = broken.record.id, broken.command(), dealt.asker
    await dealt.bot.kill()
    sql(dealt.bot.database, "UPDATE deals SET deck = '7♠ 7♠' WHERE table_id = ?", table_id)
    for each in (broken, dealt):
        wind_clock(dealt.bot.database, each.channel.id, 200)
    await dealt.bot.start()

    assert "can no longer read this table" in (await ask).text
    await eventually(lambda: dealt.asker is not slow)
    await dealt.settled()
    assert "Your table is open" in (await broken.ada.run(broken.channel, "gofish start")).text
    assert sql(dealt.bot.database, "SELECT deck FROM deals WHERE table_id = ?", table_id)
    assert "Traceback" not in dealt.bot.output


async def test_no_token_hand_or_deck_is_logged_even_verbosely(discord, bot):
    bot.arguments = ("run", "--verbose")
    await bot.start()
    party = Party(bot)
    await party.deal()
    for fault in (faults.rate_limit(), faults.RESET, faults.MISSING_ACCESS):
        for route in (Route.CALLBACK, Route.FOLLOW_UP, Route.TOKEN_EDIT):
            discord.faults.once(fault, route)
    for _ in range(4):
        made = len(party.record.deals[0].moves)
        party.command().deliver()
        await eventually(lambda made=made: len(party.record.deals[0].moves) > made)
    await party.settled()
    discord.faults.clear()
    # A failed statement's parameters, here a deck, are what a database error would quote.
    refuse = "SELECT RAISE(ABORT, 'refused')"
    sql(bot.database, f"CREATE TRIGGER refuse BEFORE INSERT ON deals BEGIN {refuse}; END")
    assert "not done" in (await party.cleo.run(party.channel, "gofish practice")).text
    await bot.terminate()

    assert " DEBUG " in bot.output
    assert "refused" in bot.output
    assert discord.token not in bot.output
    assert not re.search(r"interaction-token|[♠♥♦♣]|\\u266|Card\(|Your hand", bot.output)


async def test_the_database_and_its_folder_are_for_their_owner_only(bot):
    folder = bot.folder / "new folder"
    bot.database = folder / "gofish.db"
    bot.env["GOFISH_DATABASE_URL"] = f"sqlite:///{bot.database}"
    await bot.start()
    await Party(bot).deal()
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()}
    names = ("gofish.db", "gofish.db-wal", "gofish.db-shm", "gofish.db.lock")
    assert modes == dict.fromkeys(names, 0o600)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
