"""A short chaos run, and faults planted in its evidence for the audit to find."""

import json
import os
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import pytest_asyncio

from storage.model import Closure, Phase
from storage.shard import Shard
from testkit.loopback import Route, faults
from testkit.loopback.wire import Request
from testkit.referee import audit
from testkit.referee.custom_ids import read
from testkit.referee.diary import Diary
from testkit.referee.nights import calls_it_off
from testkit.referee.reading import (
    calls_in,
    hand_line,
    invites_to_a_tournament,
    is_check_in_call,
    maid_buttons,
    names_a_champion,
    picks,
)
from testkit.referee.record import is_old_maid
from testkit.referee.secrecy import leaks
from testkit.referee.tournaments import table_lines
from tests.process.chaos.figures import figures_of
from tests.process.chaos.part import judge
from tests.process.chaos.run import Outcome, Plan, run_chaos


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def evidence(tmp_path_factory):
    plan = Plan(seed=1, tables=4, kills=6, moves=200)
    return (await run_chaos(plan, tmp_path_factory.mktemp("chaos"))).evidence


def with_moves(evidence, change):
    def changed(game):
        deals = (replace(d, moves=change(d.moves), actions=change(d.actions)) for d in game.deals)
        return replace(game, deals=tuple(deals))

    return replace(evidence, games=[g if is_old_maid(g) else changed(g) for g in evidence.games])


@pytest.mark.parametrize("check", audit.CHECKS, ids=lambda check: check.__name__)
def test_after_faults_and_kills(evidence, check):
    assert list(check(evidence)) == []


@pytest.mark.parametrize(
    "figure",
    [
        *("games all at once", "sealed asks played", "plans played", "plans cleared"),
        *("games of Old Maid", "moves of Old Maid", "teases"),
        *("calls to a friend", "invitations answered", "calls to a new tournament"),
        *("tournaments", "calls to check in", "nights missed", "nights started"),
        *("nights with a champion", "nights that followed last week's", "nights ended"),
        *("seats: kicked", "games ended early", "erasures at a table"),
    ],
)
def test_even_a_short_run_has(evidence, figure):
    assert figures_of(evidence)[figure] > 0


async def test_two_shards_on_a_postgres_server_that_crashes():
    if not os.environ.get("GOFISH_TEST_POSTGRES"):  # The run makes a server of its own.
        pytest.skip("there is no PostgreSQL here: give a server's URL in GOFISH_TEST_POSTGRES")
    plan = Plan(seed=1, tables=2, kills=3, moves=60, postgres=True)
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
    won = next(each for each in evidence.tournaments if each.champion is not None)
    channel = evidence.discord.channels[won.channel_id]
    ping = next(filter(names_a_champion, channel.messages))
    with monkeypatch.context() as patch:
        patch.setitem(channel.posted, 0, ping)
        assert any(audit.nobody_is_called_twice(evidence))
    monkeypatch.setattr(ping, "pinged", {evidence.discord.owner.id})
    assert any(audit.nobody_is_called_twice(evidence))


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


def with_games(evidence, change):
    return replace(evidence, games=list(map(change, evidence.games)))


def with_deals(evidence, change, among=lambda game: True):
    def changed(game):
        return replace(game, deals=tuple(map(change, game.deals))) if among(game) else game

    return with_games(evidence, changed)


def with_buttons(version, old, new):
    assert old in version.components_json
    return replace(version, components_json=version.components_json.replace(old, new))


@pytest.fixture
def taking(evidence):
    """An Old Maid hand with several face-down cards on offer."""
    return next(v for v in evidence.discord.versions if len(maid_buttons(v, "take")) > 1)


def test_the_audit_notices_a_take_that_was_lost_doubled_or_never_told(evidence):
    lost = with_deals(evidence, lambda d: replace(d, moves=()), is_old_maid)
    assert any(audit.every_answered_move_is_on_disk(lost))
    doubled = with_deals(evidence, lambda d: replace(d, moves=d.moves * 2), is_old_maid)
    assert any(audit.no_move_was_doubled(doubled))

    def one_more(played):
        return replace(played, deal=replace(played.deal, events=played.deal.events * 2))

    assert any(audit.each_ask_is_told_once(with_deals(evidence, one_more, is_old_maid)))


def test_the_audit_notices_a_wrong_result_of_old_maid(evidence):
    results = next(d.results for g in evidence.games for d in g.deals if d.results)
    nobody = tuple(replace(result, won=False, board=None) for result in results)
    spoilt = with_deals(evidence, lambda d: replace(d, results=nobody), is_old_maid)
    assert any(audit.scores_equal_a_replay(spoilt))


def test_the_audit_notices_an_old_maid_hand_shown_to_anyone_else(evidence, taking, monkeypatch):
    game = next(g for g in evidence.games if g.id == read(maid_buttons(taking)[0]).table)
    others = {seat.user_id for seat in game.seats} - {taking.audience}
    bare = replace(taking, content=taking.text, components_json="[]")
    assert not any(leaks([game], [taking, replace(bare, files=())]))
    for audience in {None, evidence.discord.owner.id, *others}:
        monkeypatch.setattr(taking.message, "audience", audience)
        assert any(leaks([game], [taking]))
        assert any(leaks([game], [bare]))


def test_the_audit_notices_a_face_down_card_or_its_place_on_a_hand(evidence, taking):
    first, second, *_ = maid_buttons(taking)
    for spoilt in (
        replace(taking, content="Q♣"),
        with_buttons(taking, '"label": "1"', '"label": "7"'),
        with_buttons(taking, f'"{first}"', f'"{first}:12"'),
        with_buttons(taking, f'"{first}"', f'"{second}"'),
    ):
        assert any(leaks(evidence.games, [spoilt]))


def test_the_audit_notices_a_choice_in_anothers_button(evidence, monkeypatch):
    def goes_astray(version):
        monkeypatch.setattr(evidence.discord, "versions", [version])
        return any(audit.no_sealed_ask_or_plan_went_astray(evidence))

    versions = evidence.discord.versions
    planned = next(v for v in versions if "gf:clear:" in v.components_json)
    table = next(v for v in versions if "gf:table:hand:" in v.components_json and not v.audience)
    hand = next(v for v in versions if any(p.tag == "whom" and p.rank for p in picks(v).values()))
    assert not any(map(goes_astray, (planned, table, hand)))

    name = next(b.custom_id for b in table.buttons if b.label == "My hand")
    clear = next(b.custom_id for b in planned.buttons if b.label == "Clear")
    pick = next(iter(picks(hand)))
    assert goes_astray(with_buttons(hand, f'"{pick}"', f'"{pick}:7"'))
    for secret in (f"{name}:7", clear, pick):
        assert goes_astray(with_buttons(table, f'"{name}"', f'"{secret}"'))
    monkeypatch.setattr(hand.message, "audience", evidence.discord.owner.id)
    assert goes_astray(hand)


def test_an_end_or_an_erasure_excuses_no_sealed_ask_of_an_earlier_round(evidence):
    def unsealed(played):
        return replace(played, moves=tuple(replace(m, planned_at=None) for m in played.moves))

    lost = with_deals(evidence, unsealed, lambda game: game.at_once)
    ended = with_games(lost, lambda game: replace(game, closed=Closure.ENDED))
    assert any(audit.no_sealed_ask_or_plan_was_lost(ended))


def test_the_audit_notices_a_game_that_nobody_ended_or_that_should_not_count(evidence):
    assert any(
        audit.every_deal_ends(with_games(evidence, lambda g: replace(g, closed=Closure.ENDED)))
    )
    unscored = with_deals(evidence, lambda d: replace(d, results=()))
    assert any(audit.scores_equal_a_replay(replace(unscored, totals={})))


def test_the_audit_notices_a_wrong_total_for_an_erased_person(evidence):
    (guild_id, board, _), total = next(iter(evidence.totals.items()))
    key = (guild_id, board, evidence.diary.erasures[0].person.id)
    spoilt = replace(evidence, totals=evidence.totals | {key: (99, *total[1:])})
    assert any(audit.scores_equal_a_replay(spoilt))


def nights_of(evidence):
    return [each for each in evidence.tournaments if each.schedule]


def with_schedule(night, **changes):
    return replace(night, schedule=replace(night.schedule, **changes))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda nights: nights[:-1],
        lambda nights: [*nights, nights[-1]],
        lambda nights: [replace(night, heats=()) for night in nights],
        lambda nights: [replace(night, heats=night.heats * 2) for night in nights],
        lambda nights: [replace(night, closed=None) for night in nights],
        lambda nights: [replace(n, updated_at=n.schedule.starts_at + 3600) for n in nights],
        lambda nights: [with_schedule(n, seats_at=n.schedule.seats_at + 60) for n in nights],
        lambda nights: [with_schedule(n, starts_at=n.schedule.starts_at - 60) for n in nights],
        lambda nights: [with_schedule(night, phase=Phase.TOO_FEW) for night in nights],
    ],
    ids=[
        *("no lobby next week", "two lobbies next week", "no start", "two starts", "left open"),
        *("overdue", "started too soon", "next week at another time", "called off wrongly"),
    ],
)
def test_the_audit_notices_a_night_with(evidence, spoil):
    spoilt = replace(evidence, tournaments=spoil(nights_of(evidence)))
    assert any(audit.each_scheduled_step_came_once(spoilt))


@pytest.mark.parametrize("kind", [is_check_in_call, calls_it_off])
def test_the_audit_notices_a_nights_notice_that_was_doubled_or_missed(evidence, kind, monkeypatch):
    channel = evidence.discord.channels[nights_of(evidence)[0].channel_id]
    notice = next(filter(kind, channel.messages))
    for posted in (
        channel.posted | {0: notice},
        {id_: post for id_, post in channel.posted.items() if post is not notice},
    ):
        monkeypatch.setattr(channel, "posted", posted)
        assert any(audit.each_scheduled_step_came_once(evidence))


@pytest.mark.parametrize(
    "kind", [is_check_in_call, invites_to_a_tournament, lambda call: "has invited you" in call.text]
)
def test_the_audit_notices_an_invitation_sent_twice_or_to_a_stranger(evidence, kind, monkeypatch):
    posts = (p for channel in evidence.discord.channels.values() for p in channel.posted.values())
    call = next(post for post in posts if post.pinged and post.channel.guild.has_bot and kind(post))
    with monkeypatch.context() as patch:
        patch.setattr(call.channel, "posted", call.channel.posted | {0: call})
        assert any(audit.nobody_is_called_twice(evidence))
    monkeypatch.setattr(call, "pinged", call.pinged | {evidence.discord.owner.id})
    assert any(audit.nobody_is_called_twice(evidence))


def test_in_a_server_a_lost_answer_excuses_no_second_call(evidence, call, monkeypatch):
    lost = Request(Route.FOLLOW_UP, None, shown=call.versions[0])
    monkeypatch.setattr(evidence.discord, "requests", [lost])
    monkeypatch.setitem(call.channel.posted, 0, call)
    assert any(f"{call} repeats" in each for each in audit.nobody_is_called_twice(evidence))


def test_a_part_that_fails_keeps_its_findings_its_record_and_its_messages(evidence, tmp_path):
    unreadable = replace(evidence, totals=None, diary=replace(evidence.diary, mishaps=["Oh"]))
    judge(Outcome(unreadable, kills=0, seconds=0), tmp_path)
    findings = json.loads((tmp_path / "report.json").read_text("utf-8"))["findings"]
    assert "Traceback" in findings["scores equal a replay"][0]
    assert findings["the players kept theirs"] == ["Oh"]
    game = next(game for game in evidence.games if game.deals)
    assert str(game.id) in (tmp_path / "record.txt").read_text("utf-8")
    assert "Your hand" in (tmp_path / f"channel-{game.channel_id}.txt").read_text("utf-8")
