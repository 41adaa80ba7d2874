"""The benchmark still runs, and its instruments read true. Its figures are not judged here."""

import asyncio
import math
import re
import time
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest
from aiohttp import ClientSession
from discord import Permissions
from typer.testing import CliRunner

from engine import DECK, Deal, Rules
from testkit import release
from testkit.loopback import Route
from testkit.referee.reading import calls_in
from tools.benchmark import __main__ as command_line
from tools.benchmark.club import NAMES, Club
from tools.benchmark.figures import Figure
from tools.benchmark.release import BASELINE
from tools.benchmark.server import Discord
from tools.benchmark.sizes import QUICK
from tools.benchmark.ticker import tick

TINY = replace(
    QUICK,
    deals=1,
    crowd_tables=20,
    saturating_seconds=0.2,
    chat_seconds=0.1,
    crowd_seconds=1,
    stored_results=1000,
    servers=5,
    past_deals=5,
)


@pytest.fixture
def benchmark(monkeypatch):
    def run(*arguments):
        result = CliRunner().invoke(command_line.app, [*arguments, "--quick"])
        assert result.exit_code == 0, result.output
        return " ".join(result.output.split())

    monkeypatch.setattr(command_line, "QUICK", TINY)
    return run


@pytest.fixture
def baseline():
    try:
        release.release_python(BASELINE)
    except release.NotInHistory as missing:
        pytest.skip(str(missing))


def test_without_the_release_in_history_the_floor_is_still_measured(
    benchmark, monkeypatch, tmp_path
):
    monkeypatch.setitem(release.COMMITS, BASELINE, "1" * 40)
    monkeypatch.setattr(release, "ENVIRONMENTS", tmp_path / "releases")
    output = benchmark("cpu")
    assert "over the floor's" in output
    assert "git fetch --unshallow" in output
    assert "over 0.2.0's" not in output


@pytest.mark.usefixtures("baseline")
def test_the_release_plays_on_tables_that_this_version_seeded(benchmark):
    output = benchmark("crowd")
    assert "Saturating rate, over 0.2.0's" in output
    assert f"open tables {TINY.crowd_tables}" in output


@pytest.mark.usefixtures("baseline")
def test_players_tap_twice_for_an_ask_on_either_version_and_all_at_once(benchmark):
    taps = re.findall(r"taps an ask ([\d.]+)", benchmark("cpu"))
    assert [round(float(each)) for each in taps] == [2, 2, 2]


@pytest.mark.usefixtures("baseline")
def test_the_bot_reads_chat_that_is_compressed_as_it_asked(benchmark):
    plain, sent = re.findall(r"bytes of [a-zA-Z ]+ ([\d,.]+)", benchmark("chat").replace(",", ""))
    assert 0 < float(sent) < float(plain) / 2


async def test_a_call_by_token_is_answered_and_is_neither_counted_nor_taken_for_the_table():
    async with Discord() as discord, ClientSession(f"{discord.url}/api/v10/") as http:
        club = Club(discord, discord.add_guild().add_channel(), NAMES, dealt=None, seed=0)
        club.copy = Deal.start(Rules(), len(NAMES), dealer=0, deck=DECK)
        tap = club.asker.forge(club.asker.say(club.channel, "The table"), "gf:table:hand:1")
        assert Permissions(int(tap.payload()["app_permissions"])).read_message_history
        webhook = f"webhooks/{discord.bot.id}/{tap.token}"
        with discord.tracing() as trace:
            discord.dispatch(tap)
            await http.post(f"interactions/{tap.id}/{tap.token}/callback", json={"type": 6})
            await http.post(webhook, json={"content": f"{club.asker.mention}, your turn"})
            (call,) = calls_in(club.channel)
            club.tap = AsyncMock()
            await club.answer_call(late=False)
            club.tap.assert_awaited_once_with(club.asker, "My hand")
            await http.delete(f"{webhook}/messages/{call.id}")
    assert call.deleted
    assert trace.requests == {Route.CALLBACK: 1, Route.FOLLOW_UP: 1, Route.TOKEN_DELETE: 1}
    assert (trace.channel_requests, club.audience.updates) == (0, 0)


def test_every_kind_of_slow_work_is_reached(benchmark):
    assert "A first screen in each language" in benchmark("stalls")


def test_the_bot_takes_in_a_communitys_channels_roles_and_threads(benchmark):
    assert "memory for each server" in benchmark("servers")


def test_timed_leaves_out_the_scenarios_that_only_count(benchmark, monkeypatch):
    monkeypatch.setattr(command_line, "_run", lambda name, *_: [Figure(f"ran {name}", 0)])
    output = benchmark("--timed")
    assert ("ran cpu" in output, "ran soak" in output) == (True, False)


async def test_the_ticker_notes_a_call_that_blocks_the_loop():
    holds = []
    tick(holds, time.monotonic(), time.process_time())
    time.sleep(0.05)  # noqa: ASYNC251 - blocking is the point
    await asyncio.sleep(0.01)
    assert max(hold.seconds for hold in holds) >= 0.05


@pytest.mark.parametrize(("value", "missed"), [(1.9, True), (2, False), (math.nan, True)])
def test_a_figure_below_its_least_is_missed(value, missed):
    assert Figure("rate", value, at_least=2).missed is missed
