"""What the channel shows after the bot has been removed and invited again."""

import asyncio

import pytest
from simcord.backend import serializers

from testkit.database import sql
from tests.bot.hands import MIXED
from tests.bot.scripted import rows
from tests.bot.world import buttons, said, text

REASON = "I was removed from this server"


async def remove_bot(world):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()


async def invite_bot(world):
    backend = world.env.backend
    server = dict(serializers.guild_create_payload(backend, backend.get_guild(world.guild.id)))
    server.pop("unavailable", None)  # discord.py tells a join by this field's absence.
    backend.emit("GUILD_CREATE", server)
    await world.env.settle()


@pytest.mark.parametrize("running", [True, False], ids=["while running", "while stopped"])
async def test_on_its_return_the_bot_retires_the_table_and_deletes_the_call(world, running):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.cleo, "7")
    await world.wait(25)
    table, requests = world.table, len(world.env.http_requests)
    assert len(world.calls()) == 1
    await remove_bot(world)
    await world.wait(24 * 3600)
    assert not [r for r in world.env.http_requests[requests:] if r.path.startswith("/channels")]

    await (invite_bot(world) if running else world.restart())
    table = world.latest(table)
    assert ("Ada asked Cleo" in text(table), REASON in text(table)) == (True, True)
    assert (list(buttons(table)), world.calls()) == (["Rematch"], [])
    assert rows(world, "SELECT * FROM posts") == []
    await world.tap(world.ada, "Rematch", table)
    assert "Join" in buttons(world.table)


async def test_a_server_that_adds_the_bot_back_during_the_sweep_keeps_its_game(world, monkeypatch):
    await world.deal(world.ada, world.bram, **MIXED)
    purged, back = asyncio.Event(), asyncio.Event()

    async def slow_purge(unused_since):
        purged.set()
        await world.env.external_wait(back.wait(), reason="a slow sweep")

    monkeypatch.setattr(world.bot.tables, "purge_private_practice", slow_purge)
    await remove_bot(world)
    assert purged.is_set()
    await invite_bot(world)
    back.set()
    await world.wait(1)
    assert rows(world, "SELECT closed FROM tables") == [(None,)]


async def test_a_tap_that_was_on_its_way_is_given_the_reason(world):
    await world.open(world.ada)
    lobby = world.table
    await remove_bot(world)
    await invite_bot(world)
    assert REASON in said(await world.press(world.bram, buttons(lobby)["Join"], lobby))


async def test_a_table_that_an_earlier_release_left_looking_live_is_retired_by_a_tap(world):
    await world.deal(world.ada, world.bram, **MIXED)
    table, file = world.table, world.bot.database.url.database
    sql(file, "UPDATE tables SET closed = 'channel_gone', wake_at = NULL")
    sql(file, "DELETE FROM posts")
    await world.restart()
    assert REASON in said(await world.tap(world.ada, "My hand", table))
    table = world.latest(table)
    assert (REASON in text(table), list(buttons(table))) == (True, ["Rematch"])
