"""The turn clock, pauses and expiry: no table waits for ever."""

import re
import sqlite3
from contextlib import contextmanager

import pytest

from tests.bot.hands import ALL_MISSES, MIXED, SHORT, win_short
from tests.bot.world import PACE, answer, buttons, said, text, wording

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
TIMEOUT = 3 * MINUTE + PACE + 1
"""Long enough for the clock to run out and a computer to make one ask."""


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, **ALL_MISSES)
    return world


def seconds_left(world):
    return int(re.search(r"<t:(\d+):[tTf]>", text(world.table))[1]) - world.clock.now()


async def others_miss(world):
    await world.ask(world.bram, world.cleo, "5")
    await world.ask(world.cleo, world.bram, "8")


async def ada_times_out_twice(world):
    await world.wait(TIMEOUT)
    await others_miss(world)
    await world.wait(TIMEOUT)


async def everyone_leaves(world):
    for person in (world.bram, world.cleo, world.ada):
        await world.run(person, "leave")


async def test_a_turn_lasts_three_minutes_with_one_warning(three):
    assert seconds_left(three) == pytest.approx(3 * MINUTE, abs=2)
    await three.wait(MINUTE)
    assert three.pings() == [three.ada.id]
    await three.wait(110)
    assert "⏰" in text(three.table)
    assert three.pings() == [three.ada.id] * 2
    assert sum(bool(buttons(message)) for message in three.public()) == 1
    await three.ask(three.ada, three.bram, "2")
    assert "⏰" not in three.story()
    assert seconds_left(three) == pytest.approx(3 * MINUTE, abs=2)


@pytest.mark.parametrize("seconds", [MINUTE, 10 * MINUTE, DAY])
async def test_the_host_chooses_the_turn_time(world, seconds):
    await world.deal(world.ada, world.bram, turn_time=seconds)
    assert seconds_left(world) == pytest.approx(seconds, abs=2)
    await world.wait(seconds - 5)
    assert "out of time" not in world.story()
    await world.wait(6)
    assert "out of time" in world.story()


async def test_with_the_clock_off_a_turn_waits_for_days(world):
    await world.deal(world.ada, world.bram, turn_time=0)
    before = world.story()
    await world.wait(6 * DAY)
    assert world.story() == before
    assert "<t:" not in before


async def test_a_catch_gives_time_for_the_next_ask_and_a_refusal_does_not(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.wait(2 * MINUTE)
    await world.ask(world.ada, world.bram, "7")
    await world.wait(2 * MINUTE)
    assert "out of time" not in world.story()
    await world.ask(world.ada, world.bram, "Q")
    await world.run(world.ada, "table")
    await world.wait(MINUTE + 1)
    assert "Ada ran out of time" in world.story()


async def test_when_time_runs_out_a_computer_plays_that_turn_only(three):
    await three.wait(TIMEOUT)
    assert "Ada ran out of time" in three.story()
    assert three.story().count("stand-in 🤖 asked") == 1
    assert "J♠" in three.cards(three.ada)
    await others_miss(three)
    assert f"{three.ada.mention}, your turn" in text(three.table)


async def test_two_timeouts_that_are_not_in_a_row_do_not_cost_the_seat(three):
    await three.wait(TIMEOUT)
    await others_miss(three)
    await three.ask(three.ada, three.bram, "2")
    await others_miss(three)
    await three.wait(3 * MINUTE + 1)
    assert three.story().count("Ada ran out of time") == 2
    assert "away" not in wording(three.table)


async def test_after_two_timeouts_a_computer_keeps_the_seat_and_nobody_waits(three):
    await ada_times_out_twice(three)
    assert "Ada seems to be away" in three.story()
    assert "Ada’s stand-in 🤖: 0 books" in three.seats()
    assert "Ada 7" in three.counts()
    assert "Bram is now the host" in three.story()
    pings = three.pings().count(three.ada.id)
    await others_miss(three)
    await three.wait(PACE + 0.1)
    assert three.story().count("stand-in 🤖 asked") == 3
    assert three.pings().count(three.ada.id) == pings


async def test_coming_back_takes_one_tap_even_after_a_restart(three):
    await ada_times_out_twice(three)
    await three.restart()
    assert "already in the game" in said(await three.tap(three.bram, "I’m back"))
    assert "not playing" in said(await three.tap(three.dev, "I’m back"))
    assert "I’m back" in buttons(answer(await three.ask(three.ada, three.bram, "2")))
    assert "Your hand" in said(await three.tap(three.ada, "I’m back"))
    assert "I’m back" not in buttons(three.table)
    await others_miss(three)
    assert f"{three.ada.mention}, your turn" in text(three.table)


async def test_time_that_the_bot_was_down_is_given_back(three):
    await three.wait(MINUTE)
    await three.restart(down_for=HOUR)
    assert seconds_left(three) == pytest.approx(2 * MINUTE, abs=3)
    await three.wait(110)
    assert "out of time" not in three.story()
    await three.wait(15)
    assert "Ada ran out of time" in three.story()


@contextmanager
def failing(query):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(query, fail)
        yield


SAVING, FINDING = "bot.table.service.save", "storage.tables.open_in_channel"
MEANWHILE = {
    "nothing": lambda world: world.wait(0),
    "another change": lambda world: world.run(world.dev, "table"),
    "a restart": lambda world: world.restart(),
}


@pytest.mark.parametrize("query", [SAVING, FINDING], ids=["saving", "finding"])
@pytest.mark.parametrize("meanwhile", MEANWHILE.values(), ids=MEANWHILE)
async def test_a_move_that_the_database_refused_does_not_cost_the_turn(
    three, errors, query, meanwhile
):
    await three.wait(3 * MINUTE - 10)
    with failing(query):
        assert "not made" in said(await three.ask(three.ada, three.bram, "2"))
    assert len(errors()) == 1
    await meanwhile(three)
    await three.wait(2 * MINUTE)
    assert "out of time" not in three.story()
    await three.wait(2 * MINUTE)
    assert "Ada ran out of time" in three.story()


@pytest.mark.parametrize("by_command", [False, True], ids=["button", "command"])
async def test_nor_does_one_refused_before_its_table_was_in_memory(three, errors, by_command):
    await three.wait(3 * MINUTE - 20)
    await three.restart(down_for=5)
    three.bot.tables._cache.clear()
    with failing(FINDING), failing("bot.table.service.load"):
        if by_command:
            refused = await three.ask(three.ada, three.bram, "2")
        else:
            refused = await three.tap(three.ada, "Bram", three.hand(three.ada))
    assert "not made" in said(refused)
    assert len(errors()) == 1
    await three.wait(2 * MINUTE)
    assert "out of time" not in three.story()


async def test_the_clock_runs_from_the_refusal_and_no_later(three, errors):
    await three.wait(10)
    with failing(SAVING):
        await three.ask(three.ada, three.bram, "2")
    assert len(errors()) == 1
    await three.wait(3 * MINUTE + 1)
    assert "Ada ran out of time" in three.story()


async def test_the_next_deal_of_a_match_starts_by_itself(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, play_to=20, **SHORT)
    await win_short(world, *people)
    await world.wait(3 * MINUTE + 1)
    assert "Game 2. Ada dealt" in world.story()
    assert f"{world.bram.mention}, your turn" in text(world.table)
    await world.wait(20)
    assert world.pings() == [world.bram.id]


async def test_a_table_where_everyone_times_out_pauses(three):
    await three.wait(HOUR)
    assert "Paused" in text(three.table)
    paused = three.story(), three.pings()
    await three.wait(DAY)
    assert (three.story(), three.pings()) == paused


async def test_a_paused_table_is_resumed_by_one_of_its_players(three):
    await everyone_leaves(three)
    await three.wait(DAY)
    await three.restart()
    assert three.asks() == []
    assert "not playing" in said(await three.tap(three.dev, "Resume"))
    assert "Paused" in text(three.table)
    assert "2♠ 2♥ 3♠ 3♥ 4♠" in said(await three.tap(three.ada, "Resume"))
    assert f"{three.ada.mention}, your turn" in text(three.table)
    assert seconds_left(three) == pytest.approx(3 * MINUTE, abs=2)


async def test_a_new_game_replaces_a_paused_one(three):
    await everyone_leaves(three)
    resume = buttons(three.table)["Resume"]
    await three.open(three.dev)
    assert "doesn’t count" in three.story()
    assert "Dev · host" in text(three.table)
    assert not any("Resume" in buttons(message) for message in three.public())
    assert "over" in said(await three.press(three.ada, resume))


async def test_a_paused_table_expires_unscored_after_a_week(three):
    await everyone_leaves(three)
    await three.wait(7 * DAY - MINUTE)
    assert "Paused" in text(three.table)
    await three.wait(2 * MINUTE)
    assert "doesn’t count" in text(three.table)
    assert "Nobody" in said(await three.run(three.ada, "leaderboard"))


async def test_an_unused_lobby_expires(world):
    await world.open(world.ada, world.bram)
    await world.wait(50 * MINUTE)
    assert "Join" in buttons(world.table)
    await world.wait(11 * MINUTE)
    assert "closed" in text(world.table)
    await world.open(world.cleo)
    assert "Cleo · host" in text(world.table)


@pytest.mark.parametrize(("dealt", "life"), [(False, HOUR), (True, 7 * DAY)])
async def test_trying_to_start_a_game_does_not_keep_an_abandoned_table_alive(world, dealt, life):
    if dealt:
        await world.deal(world.ada, computers=2, turn_time=0, **MIXED)
    else:
        await world.open(world.ada, computers=5)
    await world.wait(life - MINUTE)
    await world.run(world.bram, "start")
    await world.wait(2 * MINUTE)
    await world.run(world.bram, "start")
    assert "Bram · host" in text(world.table)


@pytest.mark.parametrize(("seconds", "style"), [(MINUTE, "T"), (3 * MINUTE, "t"), (DAY, "f")])
async def test_a_deadline_is_a_clock_time_since_phones_do_not_count_down(world, seconds, style):
    def times(message):
        return [(int(at), how) for at, how in re.findall(r"<t:(\d+):(\w)>", text(message))]

    def deadline():
        return [(int(world.clock.now() + seconds), style)]

    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, turn_time=seconds, play_to=20, **SHORT)
    assert times(world.table) == times(world.hand(world.ada)) == deadline()
    await win_short(world, *people)
    assert times(world.table) == deadline()
