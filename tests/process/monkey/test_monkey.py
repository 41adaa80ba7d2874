"""A short run of the monkey, and faults planted in its outcome for the checks to find."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
import pytest_asyncio

from bot.wording.voice import Voice
from engine import Ask, Rank
from storage.model import Phase
from testkit.features import decode
from testkit.referee.custom_ids import MaidButton, Pick
from tests.process.monkey import checks, coverage, nights
from tests.process.monkey.choices import Choices, tells_a_choice
from tests.process.monkey.controls import controls
from tests.process.monkey.planting import with_buttons
from tests.process.monkey.reading import claims, voices
from tests.process.monkey.run import run
from tests.process.monkey.secrecy import Audit
from tests.process.monkey.sender import How


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def outcome(tmp_path_factory):
    return await run(seed=1, steps=250, folder=tmp_path_factory.mktemp("monkey"))


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
def test_after_the_monkey(outcome, check):
    assert list(check(outcome)) == []


@pytest.mark.parametrize(
    "kind",
    [
        *("games of All at once finished", "sealed asks played", "plans played"),
        *("games of Old Maid finished", "invitations taken up", "tournaments won"),
        *("nights brought to their check-in", "nights brought to their start"),
        *("nights won", "nights repeated"),
        *("players kicked in mid-game", "games ended", "people erased"),
    ],
)
def test_it_plays_each_kind(outcome, kind):
    assert coverage.depth(outcome)[kind]


def colour_two(row):
    for button, style in zip(row, (2, 4), strict=False):
        button["style"] = style


@pytest.mark.parametrize(
    "spoil",
    [
        lambda row: row[0].update(emoji={"name": "👵"}),
        lambda row: row[0].update(label="1 Q"),
        lambda row: row[0].update(disabled=True),
        lambda row: row[0].update(custom_id=row[0]["custom_id"] + ":12"),
        lambda row: row[0].update(custom_id=row[1]["custom_id"]),
        colour_two,
    ],
    ids=["emoji", "label", "disabled", "longer id", "another order", "colours"],
)
def test_it_notices_face_down_cards_that_can_be_told_apart(outcome, spoil):
    versions = outcome.evidence.discord.versions
    page = next(each for each in versions if each.components_json.count(":maid-take:") > 2)
    audit = Audit(outcome.evidence.games, outcome.erased)
    assert not any(audit.leaks([with_buttons(page, lambda row: None)]))
    assert "told apart" in next(audit.leaks([with_buttons(page, spoil)]))


def test_it_notices_where_a_card_lies_that_its_reader_lost_long_ago(outcome):
    deals = {game.id: game for game in outcome.evidence.games}
    page, card = next(
        (version, took.card)
        for version in outcome.evidence.discord.versions
        for button in controls(version)[:1]
        if isinstance(button, MaidButton)
        for game in [deals[button.table]]
        for took in game.deals[0].deal.events[: button.moves]
        if took.take.giver == game.seat_of(version.audience)
        if not any(str(took.card) in claim.cards for claim, _ in claims(version.everything))
    )
    audit = Audit(outcome.evidence.games, outcome.erased)
    assert not any(audit.leaks([page]))
    assert any(audit.leaks([replace(page, content=f"Number 2 is {card}.")]))


def a_choice(outcome, *, at_once):
    """A hand that shows a sealed or planned ask, with its table and the first of its buttons."""
    games = {game.id: game for game in outcome.evidence.games}
    return next(
        (version, games[pick.table], pick)
        for version in outcome.evidence.discord.versions
        if any(map(tells_a_choice, version.text.splitlines()))
        for pick in controls(version)[-1:]
        if isinstance(pick, Pick) and games[pick.table].at_once == at_once
    )


def faults_of_choices(outcome, page, sent=None):
    audit = Audit(outcome.evidence.games, outcome.erased, outcome.sent if sent is None else sent)
    return [fault for fault in audit.leaks([page]) if "a choice that is not theirs" in fault]


@pytest.mark.parametrize("at_once", [True, False], ids=["sealed", "planned"])
def test_it_notices_a_choice_shown_to_anyone_else(outcome, at_once, monkeypatch):
    page, game, _ = a_choice(outcome, at_once=at_once)
    assert not faults_of_choices(outcome, page)
    sent_later = [replace(each, made=page.id + 1) for each in outcome.sent]
    assert faults_of_choices(outcome, page, sent_later)
    # Another player may have typed the very same ask, but cannot have tapped it for this seat.
    taps = [each for each in outcome.sent if each.kind and each.how is not How.FORGED]
    for audience in {None, *(seat.user_id for seat in game.seats)} - {page.audience}:
        monkeypatch.setattr(page.message, "audience", audience)
        assert faults_of_choices(outcome, page, taps)


@pytest.mark.parametrize("key", ["plan", "plan.due", "plan-sealed", "plan-dropped"])
def test_it_tells_the_readers_own_choice_from_another_in_each_language(outcome, key):
    page, game, hand = a_choice(outcome, at_once=False)
    taps = (each for each in outcome.sent if each.kind == "pick")
    tap = next(each for each in taps if not any(Choices([game], [each]).faults(page, [hand])))
    mine = decode(tap.interaction.data["custom_id"])
    own = Ask(hand.seat, mine.target, mine.rank, mine.suit)
    another = replace(own, rank=min(set(Rank) - {own.rank}))
    choices = Choices([game], [tap])
    for voice in (Voice(each.words, game.options) for each in voices()):
        for asks, is_sound in (([own], True), ([another], False), ([another, own], False)):
            about = [
                {"name": "**Bram**", "wanted": voice.wanted(ask), "ranks": voice.kind(ask.rank)}
                for ask in asks
            ]
            listed = voice.words.series(voice("plan-ask", **each) for each in about)
            line = voice(key, asks=listed, why="rank_booked", **about[0])
            shown = replace(page, content=line, components_json="[]")
            assert any(choices.faults(shown, [hand])) != is_sound, line


def a_lull_with(outcome, step):
    """The last, which is that of the night that was played with no mischief."""
    lulls = reversed(outcome.lulls)
    return next((lull, id_) for lull in lulls for id_ in lull.due if lull.due[id_] is step)


def faults_of_nights(outcome, *lulls):
    return list(checks.no_scheduled_step_was_missed_or_doubled(replace(outcome, lulls=lulls)))


@pytest.mark.parametrize("step", nights.Step)
def test_it_notices_a_scheduled_step_that_was_missed(outcome, step):
    lull, id_ = a_lull_with(outcome, nights.Step.START)
    assert faults_of_nights(outcome, replace(lull, due={id_: step}, after=lull.before))


def test_it_notices_a_check_in_that_nobody_was_called_to(outcome):
    lull, _ = a_lull_with(outcome, nights.Step.CHECK_IN)
    assert faults_of_nights(outcome, replace(lull, began=lull.ended))


def test_it_notices_a_first_round_that_was_drawn_twice(outcome):
    lull, id_ = a_lull_with(outcome, nights.Step.START)
    night = lull.after[id_]
    twice = {**lull.after, night.id: replace(night, heats=night.heats * 2)}
    assert faults_of_nights(outcome, replace(lull, after=twice))


@pytest.mark.parametrize("posts", [nights.calls_to_check_in, nights.podiums])
def test_it_notices_a_nights_post_that_was_doubled(outcome, posts, monkeypatch):
    discord = outcome.evidence.discord
    night = next(each for each in reversed(outcome.evidence.tournaments) if is_a_won_night(each))
    post = posts(discord, night)[0]
    monkeypatch.setitem(post.channel.posted, 0, post)
    assert faults_of_nights(outcome)


def is_a_won_night(tournament):
    return tournament.schedule and tournament.champion is not None


def test_it_notices_a_night_that_was_called_off_without_a_word(outcome):
    night = next(each for each in outcome.evidence.tournaments if each.schedule and not each.heats)
    schedule = replace(night.schedule, phase=Phase.MISSED)
    silent = replace(night, id=1, schedule=schedule)
    assert any(nights.faults_in_posts(outcome.evidence.discord, silent))


@pytest.mark.parametrize("copies", [0, 2])
def test_it_notices_next_weeks_lobby_missing_or_doubled(outcome, copies):
    lull = outcome.lulls[-1]
    (lobby,) = (night for id_, night in lull.after.items() if id_ not in lull.before)
    after = {id_: lull.after[id_] for id_ in lull.before} | dict.fromkeys(range(copies), lobby)
    assert faults_of_nights(outcome, replace(lull, after=after))


def test_it_notices_an_old_maid_card_that_its_reader_has_yet_to_take(outcome, monkeypatch):
    games = {game.id: game for game in outcome.evidence.games}
    page, took = next(
        (version, took)
        for version in outcome.evidence.discord.versions
        for each in controls(version)[:1]
        if isinstance(each, MaidButton) and not each.moves
        for took in games[each.table].deals[0].deal.events[:1]
        if games[each.table].seat_of(version.audience) == took.take.seat
    )
    audit = Audit(outcome.evidence.games, outcome.erased)
    assert not any(audit.leaks([page]))
    assert any(audit.leaks([replace(page, content=str(took.card))]))
    monkeypatch.setattr(page.message, "audience", None)
    assert any(audit.leaks([page]))
    assert any(audit.leaks([replace(page, content=str(took.card), components_json="[]", files=())]))


def test_it_notices_a_traceback(outcome):
    logged = replace(outcome.evidence, output="Traceback (most recent call last):")
    assert any(checks.nothing_went_wrong_in_the_bot(replace(outcome, evidence=logged)))


def test_it_notices_a_tournament_that_is_still_open(outcome):
    stalled = replace(
        outcome.evidence, tournaments=[SimpleNamespace(id=1, closed=None, pause=None)]
    )
    assert any(checks.all_that_was_open_was_finished(replace(outcome, evidence=stalled)))
