"""A newcomer's first practice game, and its tips."""

import re
from dataclasses import replace
from random import Random

import pytest

from engine.computer import Level
from engine.events import Booked, Caught, Missed
from tests.bot import scenes
from tests.bot.world import answer, buttons, said, text
from tests.engine.decks import stacked
from tests.engine.playouts import shuffled

THREE_SEVENS = stacked(
    "7♠ 7♥ 7♦ 2♠ 3♠ 4♠ 5♠", "7♣ 9♠ 9♥ 9♦ J♠ J♥ J♦", pile="K♠ Q♠ K♥ Q♥ K♦ Q♦ 10♠ 8♠"
)
"""Sevens make a book at once. After that, the first asks of both players miss."""
IDEAS = {
    "ask": "Tap one below",
    "catch": "go(es)? again",
    "go fish": "“go fish”",
    "book": "That’s a book",
    "remember": "Remember that",
}


def tip(hand):
    found = re.search(r"Tip \d of 5: .*", text(hand))
    return found and found[0]


async def first_game(world):
    world.rng.decks.append(THREE_SEVENS)
    return answer(await world.run(world.ada, "practice"))


async def in_a_dm(person):
    return answer(await person.user.slash("gofish practice"))


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_newcomer_goes_first_against_one_easy_computer_and_is_told_the_goal(
    world, by_button
):
    game = answer(await world.run(world.ada, "help" if by_button else "practice"))
    if by_button:
        game = answer(await world.tap(world.ada, "Play a practice game", game))
    assert text(game).startswith("🎓 Practice · Standard · Easy\nFour of a kind make a book.")
    assert "Make the most books to win" in text(game)
    assert tip(game).startswith("Tip 1 of 5: Ask Finn")
    assert [label for label in buttons(game) if label.endswith("cards")] == ["Finn · 7 cards"]


async def test_ideas_that_come_together_are_told_one_a_turn(world):
    game, told = await first_game(world), []
    for label in ("7 ×3", "2", "3", "4"):
        told.append(tip(answer(await world.tap(world.ada, label, game))))
    assert told[0].startswith("Tip 2 of 5: You asked for sevens, so Finn had to give you every one")
    assert told[1].startswith("Tip 3 of 5: Finn had no twos, so you had to “go fish”")
    assert told[2].startswith("Tip 4 of 5: You got all four sevens")
    assert re.match(r"Tip 5 of 5: Finn asked for \w+, so Finn has one", told[3])
    game = answer(await world.tap(world.ada, "5", game))
    assert (tip(game), "Skip tips" in buttons(game)) == (None, False)


async def test_a_tip_outlasts_half_an_ask_a_look_at_more_and_a_restart(world):
    game = answer(await world.tap(world.ada, "7 ×3", await first_game(world)))
    before = text(game)
    assert before.count("💡") == 1
    assert said(await world.tap(world.ada, "Finn ·", game)) == before
    await world.tap(world.ada, "More", game)
    assert said(await world.tap(world.ada, "Back to my cards", game)) == before
    await world.restart()
    assert said(await world.run(world.ada, "practice")) == before


async def test_skipping_keeps_the_cards_and_ends_the_tips_for_good(world):
    game = await first_game(world)
    cards, skip = world.cards(world.ada), buttons(game)["Skip tips"]
    assert "Your hand" not in said(await world.press(world.bram, skip, game))
    assert tip(answer(await world.run(world.ada, "practice")))
    for _ in range(2):
        game = answer(await world.press(world.ada, skip, world.hand(world.ada)))
        assert (world.cards(world.ada), tip(game)) == (cards, None)
        assert "Skip tips" not in buttons(game)
    await world.restart()
    assert not tip(await in_a_dm(world.ada))
    assert not tip(answer(await world.tap(world.ada, "7 ×3", game)))


@pytest.mark.parametrize(
    "options", [{"level": "regular"}, {"preset": "standard"}, {"computers": 2}]
)
async def test_a_newcomer_who_names_an_option_gets_that_game(world, options):
    game = answer(await world.run(world.ada, "practice", **options))
    assert "Practice · Standard · Regular" in text(game)
    assert "Coral · 5 cards" in buttons(game)
    assert not tip(game)


async def test_someone_who_has_played_at_a_table_is_no_newcomer(world):
    await world.deal(world.ada, world.bram)
    game = await in_a_dm(world.bram)
    assert "Practice · Standard · Regular" in text(game)
    assert "Coral · 5 cards" in buttons(game)
    assert not tip(game)


async def test_a_first_game_is_guided_again_only_if_it_was_never_begun(world):
    await first_game(world)
    await world.wait(8 * 24 * 60 * 60)
    game = await first_game(world)
    assert tip(game)
    await world.tap(world.ada, "7 ×3", game)
    assert not tip(await in_a_dm(world.ada))


@pytest.mark.parametrize("seed", range(12))
def test_any_shuffle_tells_each_idea_once_and_only_what_is_true(seed):
    rng, options = Random(seed), scenes.preset("standard", coach=True)
    lobby = replace(scenes.opened(options, ["Ada"], [Level.EASY]), channel_id=None, guided=True)
    voice, told = scenes.voice(options), []
    for game in scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, peek=0.2):
        if not (line := tip(scenes.private(game, 0)[0])):
            continue
        (idea,) = [idea for idea, words in IDEAS.items() if re.search(words, line)]
        told.append(idea)
        deal = game.deals[0].deal
        true_of = {
            "catch": [e.ask.rank for e in deal.events if isinstance(e, Caught)],
            "go fish": [e.ask.rank for e in deal.events if isinstance(e, Missed)],
            "book": [e.rank for e in deal.events if isinstance(e, Booked)],
            "remember": [card.rank for card in deal.hands[1]],
        }
        assert idea == "ask" or any(voice.many(rank) in line for rank in true_of[idea])
    assert sorted(told) == sorted(IDEAS)
