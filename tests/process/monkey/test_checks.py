"""Faults planted in one scripted visit, for the monkey's checks to find."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
import pytest_asyncio

from engine import Preset, Rank
from engine.events import Gave, Received
from storage.model import Closure, Happening, Note
from testkit.loopback import Callback
from testkit.loopback.refusals import INVALID_FORM, Refusal
from testkit.referee.custom_ids import Pick
from testkit.referee.record import replay, voice_of
from tests.process.monkey import checks, coverage
from tests.process.monkey.controls import controls
from tests.process.monkey.planting import with_buttons
from tests.process.monkey.reading import claims, voices
from tests.process.monkey.run import staged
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


def test_it_notices_a_ping_of_everyone(visit, monkeypatch):
    monkeypatch.setattr(visit.pages["hand"].message, "mentioned", frozenset({"@everyone"}))
    assert any(checks.nobody_made_the_bot_ping_everyone(visit.outcome))


def test_the_coverage_tells_a_refusal_in_any_language_from_an_answer(visit):
    uses = coverage.uses(visit.outcome)
    counted = {name: (use.sent.total(), use.accepted) for name, use in uses.items()}
    assert counted["/gofish hand"] == (2, 2)
    assert counted["unreadable"] == (1, 0)
    assert counted["/gofish kick"] == (0, 0)
