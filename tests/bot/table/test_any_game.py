"""A table plays a game that it has never heard of, in which several seats are awaited at once."""

import json

import pytest

from bot import app
from bot.table.hands.attention import GRACE
from bot.ui.controls import encode
from storage.model import Closure, view_of
from tests.bot.personal_data import downloaded
from tests.bot.table import highest
from tests.bot.world import PACE, answer, buttons, said, text


@pytest.fixture
def settings(monkeypatch):
    """The game has to be in the lists before the bot is made."""
    monkeypatch.setattr(app, "GAMES", [*app.GAMES, highest.HIGHEST])
    monkeypatch.setattr(app, "FEATURES", [*app.FEATURES, highest.FEATURE])
    return {}


@pytest.fixture
async def dealt(world):
    """Ada, a computer and Bram."""
    page = answer(await world.run(world.ada, "help"))
    await world.press(world.ada, encode(highest.Open(computers=1)), page)
    assert "A game of Highest" in text(world.table)
    await world.tap(world.bram, "Join")
    await world.tap(world.ada, "Deal")
    return world


async def pick(world, person, number):
    return await world.tap(person, number, world.private(person)[-1])


async def test_one_line_and_one_call_name_all_who_are_awaited(dealt):
    ada, bram = dealt.ada, dealt.bram
    assert f"<@{ada.id}> and <@{bram.id}>, your turn" in text(dealt.table)
    assert (await dealt.game()).waiting_for == (0, 2)
    await dealt.wait(GRACE + 1)
    assert dealt.pings() == [ada.id, bram.id]
    assert len(dealt.calls()) == 1


async def test_a_move_reaches_no_view_and_survives_a_restart(dealt):
    assert said(await pick(dealt, dealt.ada, "2")) == "You picked 2"
    await dealt.restart()
    game = await dealt.game()
    assert [plan.action for plan in game.deals[0].plans] == [(0, 2)]
    for seat in (None, 2):
        (played,) = view_of(game, seat).deals
        assert (played.plans, played.chosen, played.deal.picks[0]) == ((), {0}, None)
    assert said(await dealt.tap(dealt.ada, "My hand")) == "You picked 2"


async def test_those_who_are_awaited_share_one_clock(dealt):
    started = (await dealt.game()).waiting_since
    await dealt.wait(30)
    await pick(dealt, dealt.ada, "1")
    game = await dealt.game()
    assert (game.waiting_for, game.waiting_since) == ((2,), started)


async def test_when_time_is_up_a_computer_moves_for_each_who_has_not(dealt):
    table_id = (await dealt.game()).id
    for _ in range(30):
        await dealt.wait(PACE + 0.01)
    game = await dealt.bot.tables.get(table_id)
    assert game.closed is Closure.FINISHED
    assert [seat.timeouts for seat in game.seats] == [1, 0, 1]


async def test_it_ends_with_a_result_a_rematch_of_the_same_game_and_a_download(dealt):
    await dealt.wait(PACE + 0.01)
    await pick(dealt, dealt.ada, "1")
    await pick(dealt, dealt.bram, "2")
    assert "Bram won" in text(dealt.table)
    assert list(buttons(dealt.table)) == ["Rematch"]
    _, (file,) = await downloaded(dealt, dealt.bram)
    assert [game["picked"] for game in json.loads(file)["games"]] == [[2]]
    await dealt.tap(dealt.ada, "Rematch")
    assert (await dealt.game()).game is highest.HIGHEST


async def test_the_tables_commands_work_and_go_fishs_play_nothing(dealt):
    assert said(await dealt.tap(dealt.cleo, "Rules")) == "The highest number wins"
    assert "You are watching" in said(await dealt.run(dealt.cleo, "hand"))
    assert "different game" in said(await dealt.ask(dealt.ada, dealt.bram, "7"))
    await dealt.run(dealt.bram, "leave")
    assert (await dealt.game()).waiting_for == (0,)
