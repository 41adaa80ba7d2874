"""The Picture pairs preset, and the picture deck as an option of its own."""

import re
from dataclasses import replace
from itertools import chain
from random import Random
from statistics import mean

import pytest

from bot.art import hand_picture
from bot.games.gofish.screens.seats import card_words
from bot.wording.voice import CREATURES
from engine import DECK, Rules
from engine.computer import Level
from storage.model import Options
from tests.bot import scenes
from tests.bot.hands import MIXED
from tests.bot.turns import turns
from tests.bot.world import CARD, answer, buttons, parts, ranking, said, text, wording
from tests.engine.playouts import shuffled

MEMBERS = "Papa|Mama|Brother|Sister|member"


def pictures_on(hand):
    return {p["label"]: p["emoji"]["name"] for p in parts(hand) if p["type"] == 2 and "emoji" in p}


async def test_each_ask_button_has_its_creatures_picture_and_a_deal_counts_as_pairs(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, preset="picture_pairs", **MIXED)
    assert world.cards(world.ada) == "🐋 🦑 🦐"
    assert pictures_on(world.hand(world.ada)) == {"Bram": "👻", "Cleo": "👽"}
    assert list(buttons(world.hand(world.ada)))[-3:] == ["🐋", "🦑", "🦐"]
    assert "You asked 👻 for 🦑" in said(await world.ask(world.ada, world.bram, "🦑"))
    await world.play_out(*people)
    assert len(ranking(said(await world.run(world.ada, "leaderboard", board="pairs")))) == 3


@pytest.mark.parametrize(
    ("options", "level"), [({}, Level.EASY), ({"level": "expert"}, Level.EXPERT)]
)
async def test_its_practice_starts_against_easy_unless_a_level_is_named(world, options, level):
    game = answer(await world.run(world.ada, "practice", preset="picture_pairs", **options))
    seats = (await world.bot.tables.practice_of(world.guild.id, world.ada.id)).seats
    assert [seat.level for seat in seats[1:]] == [level] * 2
    (suggestion,) = [label for label in buttons(game) if label.startswith("💡")]
    assert re.fullmatch(f"💡 [👻👽] [{CREATURES}]", suggestion)
    assert text(game).startswith("🦀 + 🦀 = ✨ Most pairs wins!\n")
    assert "Tip" not in text(game)


def practice_screens(seed):
    """The hand at each turn of a game against two Easy computers, and then the result."""
    rng, options = Random(seed), scenes.preset("picture_pairs", coach=True)
    lobby = replace(scenes.opened(options, ["Ada"], [Level.EASY] * 2), channel_id=None)
    games = scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, peek=0)
    return [scenes.private(game, 0)[0] for game in games]


def words_on(screen):
    return len(re.findall(r"[^\W\d_]+", " ".join([text(screen), *buttons(screen)])))


def test_a_practice_screen_has_few_words():
    games = [list(map(words_on, practice_screens(seed))) for seed in range(10)]
    assert mean(chain(*games)) <= 15
    assert mean(game[0] for game in games) <= 15
    assert mean(game[-1] for game in games) <= 15


def test_the_result_can_be_told_and_played_again_by_its_pictures():
    headings = set()
    for seed in range(10):
        result = practice_screens(seed)[-1]
        heading, scores, *highlight = text(result).partition("## ")[2].splitlines()
        headings.add(heading)
        assert re.fullmatch(r"You \d+ · 👻 \d+ · 👽 \d+", scores)
        assert all(re.fullmatch("(You|👻|👽) (✅+|🍀+)", line) for line in highlight)
        assert pictures_on(result) == {"Play again": "🔁"}
        assert result.screen.uploads
    assert {"🎉 You win! 🎉", "🏆 👻 wins!", "🏆 👽 wins!"} <= headings


async def test_the_story_and_the_rules_serve_someone_who_reads_little(world):
    await world.deal(world.ada, world.bram, world.cleo, preset="picture_pairs", **MIXED)
    await world.ask(world.ada, world.bram, "🦑")
    assert "Ada asked Bram for 🦑. ❌" in world.story()
    assert "Ada laid down a pair of 🦭!" in world.story()
    assert "for a creature, such as Crabs" in said(await world.run(world.ada, "rules"))
    assert "Collect books" in said(await world.run(world.ada, "rules", topic="basics"))


def test_the_four_cards_of_a_creature_look_the_same():
    words = card_words(scenes.voice(scenes.preset("picture_pairs")))
    assert len({hand_picture([card], (), words) for card in DECK[:4]}) == 1
    assert len({hand_picture([card], (), words) for card in DECK[::4]}) == 13


@pytest.mark.parametrize(("players", "coach"), [(3, True), (6, False)])
def test_every_turn_keeps_its_picture(players, coach):
    options = scenes.preset("picture_pairs", turn_time=180, coach=coach)
    games = turns(options, scenes.NAMES[:players])
    assert {len(hand.screen.uploads) for g in games for hand in scenes.private(g, g.turn)} == {1}


async def test_the_deck_is_chosen_by_itself_and_its_instructions_follow_the_rules(world):
    await world.open(world.ada, world.bram, preset="happy_families")
    page, table = answer(await world.tap(world.ada, "House rules")), (await world.game()).id
    assert re.search(MEMBERS, text(world.table))
    for rule in ("deal_all", "exact_card", "pass_to_asked"):
        await world.press(world.ada, f"gf:set:{table}:{rule}:off", page)
    assert "13 kinds of sea creature" in text(world.table)
    assert not re.search(MEMBERS, text(world.table))
    await world.choose(world.ada, "Playing cards", page)
    assert (await world.game()).options == Options(turn_time=180)
    await world.choose(world.ada, "Picture deck", page)
    assert (await world.game()).options.families


@pytest.mark.parametrize("rules", [Rules(), Rules(book_size=2), Rules(ask_any_rank=True)])
def test_where_only_the_creature_matters_no_screen_speaks_of_members_ranks_or_suits(rules):
    game = scenes.opened(Options(rules, families=True, coach=True))
    seen = "\n".join(map(wording, scenes.whole_deal(game, Random(2))))
    assert re.findall(rf"{MEMBERS}|\b(?:rank|suit|book)s?\b|{CARD.pattern}", seen) == []
