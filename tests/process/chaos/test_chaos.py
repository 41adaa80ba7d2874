"""A short chaos run, and proof that its audit can fail."""

import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import pytest_asyncio

from storage.shard import Shard
from testkit.features import moves_of
from testkit.loopback import faults
from testkit.referee import audit
from testkit.referee.diary import Diary, Outage
from testkit.referee.logs import faults_in_log
from testkit.referee.reading import (
    Told,
    asks_in,
    calls_in,
    hand_line,
    is_invitation,
    names_a_champion,
)
from testkit.referee.record import english
from testkit.referee.secrecy import leaks
from testkit.referee.tournaments import table_lines
from tests.process.chaos.run import Plan, run_chaos


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def evidence(tmp_path_factory):
    plan = Plan(seed=1, tables=4, kills=6, asks=200)
    return (await run_chaos(plan, tmp_path_factory.mktemp("chaos"))).evidence


def with_moves(evidence, change):
    def changed(game):
        deals = (replace(d, moves=change(d.moves), actions=change(d.actions)) for d in game.deals)
        return replace(game, deals=tuple(deals))

    return replace(evidence, games=list(map(changed, evidence.games)))


@pytest.mark.parametrize("check", audit.CHECKS, ids=lambda check: check.__name__)
def test_after_faults_and_kills(evidence, check):
    assert list(check(evidence)) == []


def test_the_run_had_sealed_asks_and_plans(evidence):
    ahead = (g for g in evidence.games for move in moves_of(g) if move.planned_at is not None)
    assert {game.at_once for game in ahead} == {True, False}


async def test_two_shards_on_a_postgres_server_that_crashes():
    if not os.environ.get("GOFISH_TEST_POSTGRES"):  # The run makes a server of its own.
        pytest.skip("there is no PostgreSQL here: give a server's URL in GOFISH_TEST_POSTGRES")
    plan = Plan(seed=1, tables=2, kills=3, asks=60, postgres=True)
    with TemporaryDirectory() as folder:  # The server's user may not enter ``tmp_path``.
        evidence = (await run_chaos(plan, Path(folder))).evidence
    assert [finding for check in audit.CHECKS for finding in check(evidence)] == []
    assert evidence.diary.outages
    assert {Shard.of(game.community_id, 2).id for game in evidence.games} == {0, 1}


def test_the_audit_notices_lost_and_doubled_moves(evidence):
    lost, doubled = with_moves(evidence, lambda _: ()), with_moves(evidence, lambda m: m * 2)
    assert any(audit.every_answered_move_is_on_disk(lost))
    assert any(audit.each_ask_is_told_once(lost))
    assert any(audit.no_move_was_doubled(doubled))


def test_the_audit_notices_an_ask_that_a_group_was_never_told(evidence, monkeypatch):
    (chat,) = (place for place in evidence.discord.channels.values() if not place.guild.has_bot)
    monkeypatch.setattr(chat, "posted", {})
    assert any(audit.each_ask_is_told_once(evidence))


def test_the_audit_reads_each_ask_of_a_turn_and_none_in_a_highlight():
    turn = "**Ada** took **two 7s** and **a 2** from Bram, but Cleo had no kings."
    highlight = english()("highlight-steal", name="**Ada**", ranks="sevens", **{"from": "**Bram**"})
    asks = [("Bram", "sevens"), ("Bram", "twos"), ("Cleo", "kings")]
    assert asks_in(f"{turn}\n{highlight}") == [Told("Ada", *ask) for ask in asks]


def test_the_audit_notices_wrong_totals(evidence):
    assert any(audit.scores_equal_a_replay(replace(evidence, totals={})))


def test_the_audit_notices_a_hand_shown_to_the_channel(evidence, monkeypatch):
    hand = next(version for version in evidence.discord.versions if hand_line(version.text))
    monkeypatch.setattr(hand.message, "audience", None)
    assert any(leaks(evidence.games, [hand]))


def test_the_audit_notices_a_game_that_stalled(evidence):
    stalled = replace(evidence, games=[replace(game, closed=None) for game in evidence.games])
    assert any(audit.every_deal_ends(stalled))
    assert any(audit.one_table_is_live(stalled))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda tournament: replace(tournament, closed=None),
        lambda tournament: replace(tournament, heats=tournament.heats[1:]),
        lambda tournament: replace(tournament, heats=tournament.heats * 2),
        lambda tournament: replace(tournament, champion=0 if tournament.champion != 0 else 1),
    ],
)
def test_the_audit_notices_a_tournament_that_went_wrong(evidence, spoil):
    spoilt = replace(evidence, tournaments=list(map(spoil, evidence.tournaments)))
    assert any(audit.tournaments_made_everything_once(spoilt))


@pytest.fixture
def call(evidence):
    places = (place for place in evidence.discord.channels.values() if place.guild.has_bot)
    calls = (call for place in places for call in calls_in(place))
    return next(call for call in calls if call.text.startswith("🐟 <@"))


def test_the_audit_notices_a_call_that_was_sent_twice(evidence, call, monkeypatch):
    monkeypatch.setitem(call.channel.posted, 0, call)
    assert any(audit.nobody_is_called_twice(evidence))


def test_the_audit_notices_a_call_to_the_wrong_person(evidence, call, monkeypatch):
    monkeypatch.setattr(call, "pinged", {evidence.discord.owner.id})
    assert any(audit.nobody_is_called_twice(evidence))


def test_the_audit_notices_a_tournaments_line_sent_twice_or_to_the_wrong_people(
    evidence, monkeypatch
):
    line = table_lines(evidence.discord.channels[evidence.tournaments[0].channel_id])[0]
    with monkeypatch.context() as patch:
        patch.setitem(line.channel.posted, 0, line)
        assert any(audit.nobody_is_called_twice(evidence))
    monkeypatch.setattr(line, "pinged", line.pinged | {evidence.discord.owner.id})
    assert any(audit.nobody_is_called_twice(evidence))


def test_the_audit_notices_a_champion_pinged_twice_or_the_wrong_one(evidence, monkeypatch):
    channel = evidence.discord.channels[evidence.tournaments[0].channel_id]
    ping = next(filter(names_a_champion, channel.messages))
    with monkeypatch.context() as patch:
        patch.setitem(channel.posted, 0, ping)
        assert any(audit.nobody_is_called_twice(evidence))
    monkeypatch.setattr(ping, "pinged", {evidence.discord.owner.id})
    assert any(audit.nobody_is_called_twice(evidence))


async def test_the_audit_takes_one_invitation_to_a_rematch_for_the_other_players(dealt, bot):
    """A short run may have no rematch, so this makes one."""
    channel, ada, bram = dealt.channel, dealt.ada, dealt.bram
    await ada.run(channel, "gofish end")
    await ada.click(channel, "End the game")
    await bot.discord.until(lambda: "Rematch" in dealt.driver.table.labels)
    await ada.click(channel, "Rematch")
    (invitation,) = await bot.discord.until(lambda: list(filter(is_invitation, calls_in(channel))))
    evidence = audit.gather(bot.discord, Diary(), bot.output, bot.database)
    assert list(audit.nobody_is_called_twice(evidence)) == []

    for wrong in ({ada.id}, {ada.id, bram.id}, {bram.id, dealt.cleo.id}):
        invitation.pinged = wrong
        assert any(audit.nobody_is_called_twice(evidence))
    invitation.pinged, channel.posted[0] = {bram.id}, invitation
    assert any(audit.nobody_is_called_twice(evidence))


async def test_the_audit_knows_a_lobby_that_offers_all_at_once(dealt, bot):
    channel, ada = dealt.channel, dealt.ada
    await ada.run(channel, "gofish end")
    await ada.click(channel, "End the game")
    await bot.discord.until(lambda: "Rematch" in dealt.driver.table.labels)
    await ada.run(channel, "gofish start", computers=2, invite=dealt.bram)
    await bot.discord.until(lambda: any(map(is_invitation, calls_in(channel))))
    assert dealt.driver.table.labels[0] == "All at once"
    evidence = audit.gather(bot.discord, Diary(), bot.output, bot.database)
    assert list(audit.nobody_is_called_twice(evidence)) == []


def test_the_audit_notices_a_call_left_standing(evidence, call, monkeypatch):
    monkeypatch.setattr(call, "deleted", False)
    assert any(audit.no_call_is_left_standing(evidence))


def test_the_audit_notices_a_post_that_was_not_silent(evidence, call, monkeypatch):
    monkeypatch.setattr(call, "pinged", frozenset())
    assert any(audit.only_calls_make_a_sound(evidence))


@pytest.mark.parametrize(
    "text",
    [
        *("You drew **7♠**.", "You had no cards, and drew **7♠**.", "You drew **🦀**."),
        *("Ada took your **7♠**.", "🤖 A computer played for you, and got you **7♠**."),
        *("Ada took **7♠ 7♥** from Bram.", "Ada took 7♠ 7♥ from you."),
        *("7♠", "`Mama Otter`", "🦀"),
    ],
)
def test_the_audit_notices_a_hidden_card_in_a_call(evidence, call, text):
    assert any(leaks(evidence.games, [replace(call.latest, content=text)]))


def test_the_audit_notices_a_malformed_request(evidence, monkeypatch):
    refusal = faults.invalid_form("content").refusal
    monkeypatch.setattr(evidence.discord.requests[0], "refusal", refusal)
    assert any(audit.the_bot_kept_its_head(evidence))


@pytest.mark.parametrize("line", ["12:00 ERROR Oh", "a hand: 7♠", "/interaction-token-1/callback"])
def test_the_audit_notices_an_error_or_a_secret_in_the_log(evidence, line):
    assert any(audit.the_bot_kept_its_head(replace(evidence, output=line)))


def test_the_audit_notices_a_wrong_exit_or_a_damaged_database(evidence):
    assert any(audit.the_bot_kept_its_head(replace(evidence, diary=Diary(wrong_exits=["78"]))))
    assert any(audit.the_bot_kept_its_head(replace(evidence, integrity=["page 7 is missing"])))


@pytest.mark.parametrize(
    ("second", "message", "excused"),
    [
        (2, "The database refused an interaction (unavailable: connection is closed)", True),
        (0, "The database refused an interaction (unavailable: connection is closed)", False),
        (4, "The database refused an interaction (unavailable: connection is closed)", False),
        (2, "The database refused an interaction (damaged: invalid page)", False),
        (2, "The database refused an interaction (unavailable: 7♠)", False),
        (2, "An interaction failed", False),
    ],
)
def test_an_outage_excuses_only_its_own_errors_while_it_lasts(second, message, excused):
    crash = datetime.fromisoformat("2030-01-01 12:00:01").timestamp()
    line = f"2030-01-01 12:00:0{second},000 ERROR   bot.transport.dispatcher: {message}"
    assert any(faults_in_log(line, "a-token", [Outage(crash, crash + 2)])) != excused
