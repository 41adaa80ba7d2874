"""/gofish review."""

import re
from random import Random

import discord
import pytest
from simcord.actors import _dispatch_actor_interaction

from bot.features.account.screens import Preference
from bot.features.learning.controls import Replay, Review
from bot.features.learning.review.analysis import frame
from bot.ui.controls import encode
from engine.coach.verdict import Verdict
from tests.bot import scenes
from tests.bot.hands import SHORT, win_short
from tests.bot.scripted import finished_deal, rows
from tests.bot.world import CARD, alt_texts, answer, buttons, menus, said, text, wording
from tests.engine.playouts import shuffled

HANDS = ("7♠ 7♥ K♦ 3♣ 9♣", "7♦ Q♠ Q♥ 2♣ K♠", "J♠ J♥ 8♦ 6♣ A♦")


async def forge(world, person, control):
    data = {"custom_id": encode(control), "component_type": 2}
    return await _dispatch_actor_interaction(person, 3, world.channel, data)


async def test_with_nothing_finished_it_says_how_to_start(world):
    await world.deal(world.ada, world.bram)
    assert "no finished game" in said(await world.run(world.ada, "review"))


@pytest.fixture
async def page(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, hands=HANDS, pile="4♥ 5♥ 6♥ 8♥ 9♥ 10♥", preset="quick")
    for asker, target, rank in (
        (world.ada, world.cleo, "K"),
        (world.bram, world.ada, "K"),
        (world.bram, world.cleo, "K"),
        (world.cleo, world.bram, "J"),
        (world.ada, world.cleo, "7"),
        (world.bram, world.cleo, "Q"),
    ):
        await world.ask(asker, target, rank)
    await world.play_out(*people, by_command=True)
    return answer(await world.tap(world.bram, "Review"))


async def test_it_opens_on_the_result_the_race_with_no_card_and_no_grade(world, page):
    assert re.search("🏆 .* win", text(page))
    assert not re.search(r"\d books?", text(page))
    (chart,) = alt_texts(page)
    assert chart.startswith("A chart of the race")
    assert not re.search(f"{CARD.pattern}|%|accuracy", wording(page))


async def test_it_steps_through_the_deal_with_every_hand_face_up(world, page):
    summary = wording(page)
    await world.tap(world.bram, "Every question", page)
    assert not CARD.search(text(page))
    assert len(CARD.findall(alt_texts(page)[0])) == 15
    assert "A♦ 6♣ 8♦ J♠ J♥" in alt_texts(page)[0]
    assert len(alt_texts(page)) == len(page.attachments) == 1
    await world.tap(world.bram, "Next", page)
    assert "Ada asked Cleo for kings" in text(page)
    assert "Ada: 3♣ 7♠ 7♥ 9♣ K♦" in alt_texts(page)[0]
    assert "💡" not in text(page)
    await world.tap(world.bram, "Next", page)
    assert "Ada: 3♣ 4♥ 7♠ 7♥ 9♣ K♦" in alt_texts(page)[0]
    await world.tap(world.bram, "End", page)
    await world.tap(world.bram, "Start", page)
    assert "as they were dealt" in text(page)
    assert wording(answer(await world.tap(world.bram, "Summary", page))) == summary


async def test_the_coach_judges_own_asks_by_what_was_known_then(world, page):
    await world.tap(world.bram, "Every question", page)
    caught, missed, left = [
        said(await world.tap(world.bram, "My next question", page)) for _ in range(3)
    ]
    assert re.search("Ada asked for kings, so Ada has one.\n.*\n💡 Well remembered!", caught)
    assert re.search("Cleo said no to kings and has not drawn since.\n.*\n.*could not work", missed)
    assert "Asking Ada for sevens was sure to work" in left


async def test_in_text_only_the_score_and_the_hands_are_written_out(world, page):
    await forge(world, world.bram, Preference("text_only", on=True))
    page = answer(await world.run(world.bram, "review"))
    assert "Books:" in text(page)
    assert len(CARD.findall(said(await world.tap(world.bram, "Every question", page)))) == 15


async def test_with_the_coach_off_the_review_has_none(world, page):
    await forge(world, world.bram, Preference("coach", on=False))
    page = answer(await world.run(world.bram, "review"))
    seen = [wording(page), said(await world.tap(world.bram, "Every question", page))]
    seen += [
        wording(answer(await world.tap(world.bram, "My next question", page))) for _ in range(3)
    ]
    assert "Bram asked Cleo for queens" in seen[-1]
    assert not re.search("💡|oach|sure|moment|Try it", "\n".join(seen))


@pytest.fixture
async def lost_book(world):
    """Bram's review of a deal in which he left Ada her seven, and lost his three to it."""
    people = (world.ada, world.bram, world.cleo)
    hands = ("7♠ K♠ K♦ 3♣ 9♣", "7♦ 7♥ 7♣ 8♦ 2♣", "A♠ 2♥ 6♦ 10♣ Q♠")
    await world.deal(*people, hands=hands, pile="4♥ 5♥ J♥", preset="quick")
    await world.ask(world.ada, world.cleo, "7")
    await world.ask(world.bram, world.cleo, "8")
    await world.ask(world.cleo, world.ada, "A")
    await world.ask(world.ada, world.bram, "7")
    await world.play_out(*people, by_command=True)
    return answer(await world.tap(world.bram, "Review"))


async def key_moment(world, page):
    return answer(await world.tap(world.bram, "Question 2: a book got away", page))


async def test_a_key_moment_is_one_tap_away_and_says_what_was_there(world, lost_book):
    moment = text(await key_moment(world, lost_book))
    assert "Bram asked Cleo for eights" in moment
    assert "Ada asked for sevens, so Ada has one." in moment
    assert "Asking Ada for sevens would have led to a book" in moment


async def test_try_it_again_plays_on_from_a_key_moment_in_private_and_unscored(world, lost_book):
    boards = [said(await world.run(world.bram, name)) for name in ("leaderboard", "stats")]
    story, moment = world.story(), await key_moment(world, lost_book)
    game = answer(await world.tap(world.bram, "Try it again", moment))
    assert world.cards(world.bram) == "2♣ 7♥ 7♦ 7♣ 8♦"
    assert "Finn plays for Cleo and Coral plays for Ada" in text(game)
    assert "A second try · it won’t be scored" in text(game)
    assert "Coral asked for sevens, so Coral has one" in text(game)

    await world.restart()
    while suggested := [label for label in buttons(game) if label.startswith("Ask ")]:
        game = answer(await world.tap(world.bram, suggested[0], game))
    assert "not scored" in text(game)
    await world.restart()
    assert [said(await world.run(world.bram, name)) for name in ("leaderboard", "stats")] == boards
    assert rows(world, "SELECT DISTINCT board FROM totals") == [("standard",)]
    review = answer(await world.tap(world.bram, "Review", game))
    assert "Review of a second try" in text(review)
    assert "Share" not in buttons(review)
    assert "second try" not in said(await world.run(world.bram, "review"))
    assert "2♣ 7♥ 7♦ 7♣ 8♦" in said(await world.tap(world.bram, "Try it again", game))
    assert world.story() == story


async def test_try_it_again_drops_a_practice_game_only_after_asking(world, lost_book):
    await world.run(world.bram, "practice")
    cards, moment = world.cards(world.bram), await key_moment(world, lost_book)
    question = answer(await world.tap(world.bram, "Try it again", moment))
    assert "You have a practice game going" in text(question)
    assert cards in said(await world.run(world.bram, "practice"))
    page = answer(await world.run(world.bram, "review"))
    question = answer(await world.tap(world.bram, "Try it again", await key_moment(world, page)))
    assert "2♣ 7♥ 7♦ 7♣ 8♦" in said(await world.tap(world.bram, "Try it again", question))


@pytest.mark.parametrize("move", [0, 1, 9999])
async def test_only_an_ask_of_ones_own_can_be_tried_again(world, page, move):
    table_id = int(buttons(page)["Every question"].split(":")[2])
    assert "another player" in said(await forge(world, world.bram, Replay(table_id, 1, move)))


@pytest.mark.parametrize("control", [Review, Replay])
async def test_a_deal_still_in_play_never_opens(world, control):
    await world.deal(world.ada, world.bram)
    result = await forge(world, world.ada, control((await world.game()).id, 1, 1))
    assert "not over" in said(result)
    assert answer(result).attachments == []


async def test_a_deal_from_a_channel_out_of_sight_never_opens(world):
    hidden = {world.cleo: discord.PermissionOverwrite(view_channel=False)}
    backroom = world.guild.create_text_channel("backroom", overwrites=hidden)
    await world.env.settle()
    game = await finished_deal(world, world.ada, world.cleo, channel=backroom)
    assert "🔍 Review" in said(await world.run(world.ada, "review"))
    assert "no finished game" in said(await world.run(world.cleo, "review"))
    assert "cannot see" in said(await forge(world, world.cleo, Review(game.id, 1)))
    assert "cannot see" in said(await forge(world, world.cleo, Replay(game.id, 1, 1)))


async def test_a_practice_game_is_reviewed_by_its_player_alone(world):
    game = answer(await world.run(world.ada, "practice", preset="quick"))
    while suggested := [label for label in buttons(game) if label.startswith("Ask ")]:
        await world.tap(world.ada, suggested[0], game)
    table_id = int(buttons(game)["Review"].split(":")[2])
    assert "No question stands out" in said(await world.tap(world.ada, "Review", game))
    assert "cannot see" in said(await forge(world, world.bram, Review(table_id, 1)))


async def test_earlier_deals_are_in_a_menu_and_a_spectator_gets_the_channels(world):
    await finished_deal(world, world.ada, world.bram)
    await finished_deal(world, world.ada, world.cleo)
    page = answer(await world.run(world.dev, "review"))
    assert "Cleo" in alt_texts(page)[0]
    assert "Ada was lucky" in text(page)
    await world.dev.select(page, [menus(page)[0]["options"][1]["value"]])
    assert "Bram" in alt_texts(page)[0]


def test_no_ask_is_well_spotted_where_none_could_have_missed():
    rng, game = Random(1), scenes.opened(scenes.preset("standard"), scenes.NAMES[:2])
    *before, game = scenes.playing(scenes.dealt(game, shuffled(rng)), rng)
    forced = [
        deal for deal in (each.deals[0].deal for each in before) if not deal.pile and deal.hands[0]
    ]
    assert any(len(deal.legal_asks()) == 1 for deal in forced)
    for deal in forced:
        comment = frame(game, 1, deal.move + 1, game.seats[deal.turn].user_id, coached=True).comment
        only = len(deal.legal_asks()) == 1
        assert comment.verdict is (Verdict.ONLY_ASK if only else Verdict.ALL_SURE)


async def test_a_deal_with_no_key_moment_says_so_and_whether_it_was_lucky(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await win_short(world, world.ada, world.bram, world.cleo)
    page = answer(await world.tap(world.ada, "Review"))
    assert "You were lucky: 3 of 3 guesses worked" in text(page)
    assert "No question stands out" in text(page)
