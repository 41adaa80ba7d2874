"""A bug in drawing the table costs nobody their turn, and the host can see it."""

import pytest

from bot.table.channel import sender
from bot.table.screens import channel
from bot.ui import PublicScreen, Screen
from tests.bot.hands import MIXED
from tests.bot.world import text

MINUTE = 60


def broken(*_):
    raise ZeroDivisionError


async def problems(world):
    """What ``/healthz`` says."""
    return (await world.bot.report_status()).problems


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=MINUTE, **MIXED)
    return world


@pytest.mark.parametrize(
    ("module", "name"), [(channel, "page"), (sender, "call_message")], ids=["table", "call"]
)
async def test_the_clock_stands_still_until_the_channel_can_be_told(three, errors, module, name):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, name, broken)
        await three.ask(three.ada, three.cleo, "7")
        await three.wait(20 * MINUTE)
        game = await three.game()
        assert (len(game.deals[-1].moves), game.seats[1].timeouts) == (1, 0)
        assert await problems(three) == ["tables that an error keeps from being shown: 1"]
    assert {record.exc_info[0] for record in errors()} == {ZeroDivisionError}

    while not three.pings():
        await three.wait(5)
    assert f"{three.bram.mention}, your turn" in text(three.table)
    assert await problems(three) == []
    await three.wait(MINUTE + 5)
    assert (await three.game()).seats[1].timeouts == 1


@pytest.mark.parametrize("bug", [ZeroDivisionError, OSError])
async def test_a_table_whose_picture_cannot_be_drawn_plays_on_in_text(three, errors, caplog, bug):
    def draw():
        raise bug

    def picture(screen, *arguments, add=Screen.picture):
        add(screen, *arguments)
        if isinstance(screen, PublicScreen):
            screen.uploads = dict.fromkeys(screen.uploads, draw)
        return screen

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Screen, "picture", picture)
        await three.ask(three.ada, three.cleo, "7")
        await three.run(three.cleo, "leave")  # Her stand-in needs a new picture.
        await three.wait(2)
    assert f"{three.bram.mention}, your turn" in text(three.table)
    assert (three.pictures(three.table), await problems(three)) == ([], [])
    assert "Ada: 0 books · Bram: 0 books · Cleo’s stand-in 🤖: 0 books" in text(three.table)
    assert any(bug.__name__ in str((r.args, r.exc_info)) for r in caplog.records)
    errors()
