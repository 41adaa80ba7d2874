"""A short run of the monkey, and proof that each of its checks can fail."""

import json
from dataclasses import astuple, replace
from random import Random
from types import SimpleNamespace

import pytest
import pytest_asyncio

from bot.table.screens.lobby import computer_row
from bot.wording.voice import Voice
from engine import DECK, Ask, Preset, Rank
from engine.computer import Level
from engine.events import Gave, Received
from storage.model import Closure, Happening, Note, Phase, Seat
from testkit.features import CONTROLS, decode
from testkit.loopback import Callback, Loopback
from testkit.loopback.components import Kind, walk
from testkit.loopback.interactions import Action, Interaction
from testkit.loopback.refusals import INVALID_FORM, Refusal
from testkit.referee.custom_ids import MaidButton, Pick
from testkit.referee.record import replay, voice_of
from tests.process.monkey import checks, commands, coverage, nights
from tests.process.monkey.choices import Choices, tells_a_choice
from tests.process.monkey.controls import UNRELEASED, WITH_AN_ACTION, controls, known_ids
from tests.process.monkey.monkey import submit
from tests.process.monkey.reading import Claim, Said, claims, spelt, voices
from tests.process.monkey.run import run, staged
from tests.process.monkey.secrecy import Audit, puzzle_day
from tests.process.monkey.sender import How, Sent
from tests.release.releases import V0_1_0

FACTS = V0_1_0.facts
NAMES = ("Ada", "Bram")
PAGES = ("hand", "german", "practice", "creatures", "review", "puzzle")
NEWS = (
    "Bram took your **{}**.",
    "🤖 A computer played for you, and got you **{}**.",
    "You had no cards, and drew **{}**.",
    "You took **{}** from Bram.",
)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def outcome(tmp_path_factory):
    return await run(seed=1, steps=250, folder=tmp_path_factory.mktemp("monkey"))


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
def test_after_the_monkey(outcome, check):
    assert list(check(outcome)) == []


def test_it_has_an_id_of_every_kind_of_control():
    assert [each for each in UNRELEASED if decode(each) is None] == []
    known = list(map(decode, known_ids()))
    assert set(CONTROLS) <= set(map(type, known))
    with_an_action = (each for each in known if each and each.code in WITH_AN_ACTION)
    actions = {(type(first := astuple(each)[0]), first) for each in with_an_action}
    assert {(kind, each) for kind, _ in actions for each in kind} == actions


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


def with_buttons(page, change):
    parts = page.components
    change([part for part in walk(parts) if part["type"] == Kind.BUTTON])
    return replace(page, components_json=json.dumps(parts))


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


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def visit(tmp_path_factory):
    """One page of each kind that shows cards, in the released server. Its games are left open."""
    async with staged(tmp_path_factory.mktemp("visit"), Random(1), V0_1_0) as stage:
        area = stage.areas[-1]
        channels = {channel.name: channel for channel in area.channels}
        ada, bram = (next(p for p in area.people if p.id == FACTS["people"][n]) for n in NAMES)
        home, table, bram.locale = channels["home"], channels["in-play"], "de"

        async def page(interaction):
            await stage.sender.send(Sent(interaction, How.IN_PLAY))
            return [each for each in interaction.answers if each.audience][-1]

        summary = await page(ada.run(home, "gofish review"))
        every_ask = next(b.custom_id for b in summary.buttons if b.custom_id.endswith(":all"))
        pages = {
            "hand": await page(ada.run(table, "gofish hand")),
            "german": await page(bram.run(table, "gofish hand")),
            "practice": await page(area.people[0].run(home, "gofish practice")),
            "creatures": await page(bram.run(home, "gofish practice", preset=Preset.PICTURE_PAIRS)),
            "review": await page(ada.click(summary, every_ask)),
            "puzzle": await page(ada.run(home, "gofish puzzle")),
        }
        await page(bram.forge(pages["german"], "nonsense"))
        return SimpleNamespace(outcome=await stage.stop(), pages=pages, stranger=area.people[1])


def leaks(visit, version, games=None):
    return list(Audit(games or visit.outcome.evidence.games, {}).leaks([version]))


def test_the_pages_that_the_tests_spoil_show_cards_and_are_sound(visit):
    assert all(any(claims(page.everything)) for page in visit.pages.values())
    assert list(checks.no_secret_leaked(visit.outcome)) == []


@pytest.mark.parametrize("page", PAGES)
def test_it_notices_cards_shown_to_the_channel(visit, page, monkeypatch):
    monkeypatch.setattr(visit.pages[page].message, "audience", None)
    assert any(checks.no_secret_leaked(visit.outcome))


@pytest.mark.parametrize("page", ["hand", "german", "practice", "creatures"])
def test_it_notices_a_hand_shown_to_someone_else(visit, page, monkeypatch):
    monkeypatch.setattr(visit.pages[page].message, "audience", visit.stranger.id)
    assert leaks(visit, visit.pages[page])


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("line", ["{}", "Your hand: {}", "You drew **{}**.", "💡 {}"])
def test_it_notices_another_players_cards_added_to_a_page(visit, page, line):
    spoilt = replace(visit.pages[page], content=line.format(FACTS["hands"]["Bram"][3:]))
    assert leaks(visit, spoilt)


@pytest.mark.parametrize("page", ["hand", "german", "puzzle"])
@pytest.mark.parametrize("line", NEWS)
def test_it_notices_another_players_cards_in_the_news(visit, page, line):
    spoilt = replace(visit.pages[page], content=line.format(FACTS["hands"]["Cleo"]))
    assert leaks(visit, spoilt)


@pytest.mark.parametrize("line", [NEWS[0], NEWS[3], "You drew **{}**."])
def test_the_cards_of_a_catch_are_for_its_two_players_only(visit, line, monkeypatch):
    game = next(g for g in visit.outcome.evidence.games if g.id == V0_1_0.id_in("in-play"))
    deal, hand = game.deals[-1], visit.pages["hand"]
    kind = Received if "drew" in line else Gave
    moved = [event for event in deal.deal.events if isinstance(event, kind)][-1]
    told = replace(hand, content=line.format(voice_of(game).cards(moved.cards)))
    told = replace(told, components_json="[]", files=())
    monkeypatch.setattr(hand.message, "audience", game.players_of(deal)[moved.seat].user_id)
    assert not leaks(visit, told)
    for audience in (None, visit.stranger.id):
        monkeypatch.setattr(hand.message, "audience", audience)
        assert leaks(visit, told)


@pytest.mark.parametrize("line", ["{}", "👻 wants {}.", "You drew **{}**.", *NEWS])
def test_it_notices_a_creature_that_the_player_has_not_seen(visit, line):
    page = visit.pages["creatures"]
    table = next(each.table for each in controls(page) if isinstance(each, Pick))
    game = next(game for game in visit.outcome.evidence.games if game.id == table)
    played = game.deals[-1]
    seen = {card.rank for state in replay(played) for card in state.hands[0]}
    seen |= {ask.rank for ask in played.actions}
    seen |= {rank for books in played.deal.books for rank in books}
    unseen = voice_of(game).picture(min(set(Rank) - seen))
    assert leaks(visit, replace(page, content=line.format(unseen)))


@pytest.mark.parametrize("key", ["plan", "plan.due", "plan-sealed", "plan-dropped"])
def test_it_notices_a_choice_that_is_not_the_readers_in_each_language(visit, key):
    named = {"name": "**Bram**", "why": "card_held"} | dict.fromkeys(
        ("asks", "wanted", "ranks"), "7"
    )
    for voice in voices():
        assert leaks(visit, replace(visit.pages["hand"], content=voice(key, **named)))


def test_whoever_lost_a_seat_to_a_latecomer_may_see_it_only_until_then(visit, monkeypatch):
    hand, loser = visit.pages["hand"], visit.stranger.id
    game = next(g for g in visit.outcome.evidence.games if g.id == V0_1_0.id_in("in-play"))
    seat = game.seat_of(hand.audience)
    monkeypatch.setattr(hand.message, "audience", loser)
    for version, is_sound in ((game.version + 1, True), (game.deals[-1].started, False)):
        swapped = replace(game, notes=(Note(version, Happening.TOOK_SEAT, seat),))
        assert any(Audit([swapped], {}, seated={(game.id, seat, loser)}).leaks([hand])) != is_sound


def test_it_knows_the_puzzle_by_its_title(visit):
    page = visit.pages["puzzle"]
    assert puzzle_day(page) == controls(page)[0].day


def test_it_reads_a_puzzle_whose_buttons_have_half_of_a_first_ask(visit):
    page = visit.pages["puzzle"]
    forged = f"gf:solve:{puzzle_day(page)}:0:what::7::7"
    assert not leaks(visit, with_buttons(page, lambda row: row[0].update(custom_id=forged)))


def test_it_notices_one_card_of_another_player(visit):
    assert leaks(visit, replace(visit.pages["hand"], content=FACTS["hands"]["Cleo"][:2]))


def test_it_notices_the_picture_of_another_hand(visit):
    mine, theirs = visit.pages["hand"], visit.pages["german"]
    audit = Audit(visit.outcome.evidence.games, {})
    assert any(audit.leaks([theirs, replace(mine, files=theirs.files)]))


@pytest.mark.parametrize(
    "spoil",
    [lambda deal: replace(deal, results=()), lambda deal: replace(deal, moves=deal.moves * 2)],
    ids=["it never ended", "it went on"],
)
def test_it_notices_a_review_of_a_deal_in_play(visit, spoil):
    games = [replace(g, deals=tuple(map(spoil, g.deals))) for g in visit.outcome.evidence.games]
    assert "not over" in leaks(visit, visit.pages["review"], games)[0]


def test_it_notices_a_review_in_another_server(visit, monkeypatch):
    review = visit.pages["review"]
    elsewhere = review.message.discord.guilds[0].channels[0]
    monkeypatch.setattr(review.message, "channel", elsewhere)
    monkeypatch.setattr(review.message, "audience", visit.stranger.id)
    assert "could not have watched" in leaks(visit, review)[0]


def test_it_reads_a_hand_of_each_deck_in_each_language():
    for voice in voices():
        found = [claim for claim, _ in claims(voice("hand", cards=voice.cards(DECK)))]
        assert found == [Claim(Said.HAND, spelt(voice.options, DECK))]


@pytest.mark.parametrize("namesakes", [0, 1])
def test_it_does_not_take_a_computers_face_for_a_card(namesakes):
    for voice in (each for each in voices() if each.deck == "cards"):
        seats = (Seat("1", level=Level.REGULAR), *[Seat(voice("computer-1"), 1)] * namesakes)
        assert not any(claims(computer_row(voice, SimpleNamespace(seats=seats), 0)))


def test_it_reads_each_line_of_news_in_each_language():
    for voice in voices():
        two, named = DECK[:8:7], {"name": "**Ada**", "cards": voice.cards(DECK[:8:7])}
        spelling = spelt(voice.options, two)
        for key, expected in {
            "story-you-drew": [Claim(Said.DREW, spelling)],
            "news-taken": Claim(Said.GAVE, spelling).card_by_card(),
            "news-stand-in.got": Claim(Said.GOT, spelling).card_by_card(),
            "story-refilled.you": Claim(Said.GOT, spelling).card_by_card(),
        }.items():
            assert [claim for claim, _ in claims(voice(key, **named))] == expected


@pytest.mark.parametrize("callback", [None, Callback.ACKNOWLEDGE])
def test_it_notices_a_tap_that_led_to_nothing(visit, callback, monkeypatch):
    assert not any(checks.every_interaction_was_answered(visit.outcome))
    tap = visit.outcome.sent[-1].interaction
    monkeypatch.setattr(tap, "callback", callback)
    monkeypatch.setattr(tap, "shown", [])
    assert any(checks.every_interaction_was_answered(visit.outcome))


@pytest.mark.parametrize("answers", [[], ["a hand"]])
def test_one_half_of_a_double_tap_must_lead_to_something(visit, answers, monkeypatch):
    first = replace(visit.outcome.sent[-1], second_tap=SimpleNamespace(answers=answers))
    monkeypatch.setattr(first.interaction, "callback", Callback.ACKNOWLEDGE)
    monkeypatch.setattr(first.interaction, "shown", [])
    assert first.is_answered is bool(answers)


def test_it_notices_a_command_left_thinking(visit, monkeypatch):
    command = visit.outcome.sent[0].interaction
    monkeypatch.setattr(command, "callback", Callback.THINKING)
    monkeypatch.setattr(command, "original", SimpleNamespace(loading=True))
    assert any(checks.every_interaction_was_answered(visit.outcome))


def test_it_notices_a_traceback(outcome):
    logged = replace(outcome.evidence, output="Traceback (most recent call last):")
    assert any(checks.nothing_went_wrong_in_the_bot(replace(outcome, evidence=logged)))


def test_it_notices_a_picture_that_was_refused_and_not_sent_again(visit, monkeypatch):
    hand = visit.pages["hand"]
    (request, *_) = (r for r in visit.outcome.evidence.discord.requests if r.shown is hand)
    missing = Refusal(400, INVALID_FORM, f"{hand.files[0].filename} is not attached")
    monkeypatch.setattr(request, "refusal", missing)
    assert any(checks.nothing_went_wrong_in_the_bot(visit.outcome))


def test_it_notices_a_table_that_is_still_open(visit):
    assert any(checks.all_that_was_open_was_finished(visit.outcome))


def test_it_notices_a_table_that_closed_without_being_played_out(visit):
    games = [replace(game, closed=Closure.EXPIRED) for game in visit.outcome.evidence.games]
    expired = replace(visit.outcome, evidence=replace(visit.outcome.evidence, games=games))
    assert not any(checks.all_that_was_open_was_finished(expired))
    left_open = frozenset(game.id for game in games)
    assert any(checks.all_that_was_open_was_finished(replace(expired, left_open=left_open)))


def test_it_notices_a_tournament_that_is_still_open(outcome):
    stalled = replace(
        outcome.evidence, tournaments=[SimpleNamespace(id=1, closed=None, pause=None)]
    )
    assert any(checks.all_that_was_open_was_finished(replace(outcome, evidence=stalled)))


def test_it_notices_a_ping_of_everyone(visit, monkeypatch):
    monkeypatch.setattr(visit.pages["hand"].message, "mentioned", frozenset({"@everyone"}))
    assert any(checks.nobody_made_the_bot_ping_everyone(visit.outcome))


def test_the_coverage_tells_a_refusal_in_any_language_from_an_answer(visit):
    uses = coverage.uses(visit.outcome)
    counted = {name: (use.sent.total(), use.accepted) for name, use in uses.items()}
    assert counted["/gofish hand"] == (2, 2)
    assert counted["unreadable"] == (1, 0)
    assert counted["/gofish kick"] == (0, 0)


@pytest.fixture
def channel():
    channel = Loopback().add_guild().add_channel()
    channel.guild.add_member("Ada")
    return channel


def test_it_runs_a_command_that_it_has_never_heard_of(channel):
    option = {"name": "bait", "type": 4, "required": True, "min_value": 3, "max_value": 4}
    cast = {"name": "cast", "type": 1, "options": [option]}
    discord = channel.guild.discord
    discord.commands = [{"id": "1", "name": "rod", "options": [cast]}]
    (name,) = commands.registered(discord)
    sent = commands.run(channel.guild.members[0], channel, name, Random(1))
    assert commands.name_of(sent) == "rod cast"
    assert sent.data["options"][0]["options"][0]["value"] in (3, 4)


def test_it_fills_in_a_modal(channel):
    opened = Interaction(channel.guild.members[0], channel, Action.COMMAND, {})
    field = {"type": Kind.TEXT_INPUT, "custom_id": "name", "max_length": 5}
    opened.modal = {
        "custom_id": "form",
        "components": [{"type": Kind.LABEL, "label": "Name", "component": field}],
    }
    (filled,) = submit(opened, Random(1)).data["components"]
    assert 1 <= len(filled["component"]["value"]) <= 5
