"""What the coach says on the hand and under More."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.games.gofish.screens import coach
from engine import Preset
from engine.computer import Level
from storage.model import view_of
from tests.bot import scenes
from tests.bot.world import buttons, text
from tests.engine.decks import stacked
from tests.engine.playouts import shuffled
from tests.engine.positions import wanting

ADA, BRAM, CLEO = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"


def after(*asks, preset="standard", hands=HANDS, pile="4♥ 4♦ 4♣ J♠"):
    game = scenes.dealt(
        scenes.opened(scenes.preset(preset, coach=True)), stacked(*hands, pile=pile)
    )
    for target, want in asks:
        game = scenes.asked(game, wanting(game.turn, target, want))
    return game


def hand(game):
    return scenes.private(game, game.turn)[0]


def test_the_coach_takes_a_sure_catch_and_says_how_it_knows():
    shown = hand(after((CLEO, "K")))
    assert "💡 Ada asked for kings, so Ada has one." in text(shown)
    assert "Ask Ada for kings" in buttons(shown)


def test_a_catch_that_everyone_saw_is_evidence():
    hands = ("7♠ K♦ 3♣ 9♣ J♦", "7♦ 2♠ 5♥ 8♦ K♣", "7♣ 2♥ 6♦ 10♣ Q♠")
    game = after((BRAM, "7"), (CLEO, "3"), (CLEO, "5"), hands=hands)
    assert "💡 Ada took a seven from Bram." in text(hand(game))


def test_with_nothing_sure_it_says_that_it_is_guessing_and_why():
    shown = hand(after())
    assert "💡 It’s a guess, but you have two sevens, so try for more." in text(shown)
    assert "Ask Bram for sevens" in buttons(shown)


def test_with_exact_cards_a_known_holder_is_still_a_guess():
    shown = text(hand(after((CLEO, "7♣"), preset="exact_card")))
    assert "Ada asked for a seven, so Ada has one and you can guess which." in shown


def test_the_notes_give_the_clues_about_ones_own_cards_and_what_the_others_know():
    game = after((CLEO, "K"))
    notes = [text(scenes.more(game, seat)[0]) for seat in (ADA, BRAM, CLEO)]
    assert "Everyone knows that you have at least a king." in notes[ADA]
    assert "so Ada has one.\n💡 Cleo said no to kings and has not drawn since." in notes[BRAM]
    assert "no clues about your cards" in notes[CLEO]


def advice_through_a_game(game, rng):
    """The coach's ask and sentence at each turn. Everyone mostly takes the advice."""
    deal, voice = game.deals[0].deal, scenes.voice(game.options)
    while deal.turn is not None:
        now = replace(game, deals=(replace(game.deals[0], deal=deal),))
        ask, said = coach.suggest(voice, view_of(now, deal.turn))
        yield ask, said.replace("**", "")
        deal = deal.play(ask if rng.random() < 0.8 else rng.choice(deal.legal_asks()))


@pytest.mark.parametrize("preset", Preset)
def test_every_reason_is_one_short_sentence(preset, caplog):
    rng = Random(1)
    game = scenes.dealt(scenes.opened(scenes.preset(preset, coach=True)), shuffled(rng))
    for _, said in advice_through_a_game(game, rng):
        assert re.fullmatch(r"💡 [^.\n]{15,100}\.( But someone may be quicker!)?", said)
        assert preset.rules.at_once or "quicker" not in said
    assert not caplog.records


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("practice", [False, True])
def test_secrecy_is_taught_only_in_practice_against_experts_and_agrees_with_the_button(
    level, practice
):
    rng, options = Random(2), scenes.preset("standard", coach=True)
    game = scenes.dealt(scenes.opened(options, ["Ada"], [level] * 2), shuffled(rng))
    game, voice = replace(game, channel_id=None) if practice else game, scenes.voice(options)
    secrets = [
        (ask, said)
        for ask, said in advice_through_a_game(game, rng)
        if re.search("secret|would show", said)
    ]
    assert bool(secrets) == (practice and level is Level.EXPERT)
    for ask, said in secrets:
        if saved := re.search(r"Asking for (\w+) would show .* try (\w+)", said):
            assert saved[1] != saved[2] == voice.many(ask.rank)
