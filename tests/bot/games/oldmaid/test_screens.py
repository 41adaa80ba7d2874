"""Old Maid's screens keep its secrets, and fit Discord's limits and a phone."""

from dataclasses import replace
from random import Random

import pytest

from bot.cli.demo import demo
from bot.games.oldmaid.screens import pages
from bot.table.steps import play
from engine.cards import read_cards
from engine.oldmaid import DECK
from storage.model import view_of
from testkit.driver.browser import visit
from tests.bot import scenes
from tests.bot.games.oldmaid.scenes import (
    changed,
    deal_of,
    dealt,
    hand_of,
    holding,
    opened,
    playing,
    taken,
    teased,
)
from tests.bot.limits import assert_fits
from tests.bot.ui.test_phone import LONG_NAMES, measured, visible_height
from tests.bot.world import CARD, buttons, text, wording


def fullest():
    ranks = ["A", *range(2, 11), "J", "K"]
    hands = [" ".join(f"{rank}{suit}" for rank in ranks) for suit in "♠♥"]
    return holding(hands[0], f"{hands[1]} Q♦", names=LONG_NAMES)


@pytest.mark.parametrize("players", [2, 4])
def test_nothing_that_the_taker_or_the_channel_gets_depends_on_which_card_is_where(players):
    for table in list(playing(dealt(players, 3), Random(1)))[:-1:3]:
        taker, giver = table.turn, deal_of(table).view(None).giver
        table = teased(table, giver, 0)
        hands = deal_of(table).hands
        hidden = [card for seat, hand in enumerate(hands) if seat != taker for card in hand]
        swapped = [h if s == taker else tuple(hidden.pop() for _ in h) for s, h in enumerate(hands)]
        other = changed(table, hands=tuple(swapped), deck=DECK, seed=0)
        for shown in (lambda t, s=taker: hand_of(t, s), lambda t: scenes.public(t)[-1]):
            assert shown(table).components == shown(other).components
            assert shown(table).pictures == shown(other).pictures


@pytest.mark.parametrize("players", range(2, 7))
def test_every_screen_of_a_game_fits_and_names_only_cards_that_its_reader_has_held(players):
    held = [set() for _ in range(players)]
    for table in playing(dealt(players, players, LONG_NAMES), Random(1)):
        deal = deal_of(table)
        for seat in range(players):
            held[seat] |= {str(card) for card in deal.hands[seat]}
            held[seat] |= {str(e.card) for e in deal.events if e.take.seat == seat}
            assert_fits(hand := hand_of(table, seat))
            assert set(CARD.findall(wording(hand))) <= held[seat]
        assert str(deal.seed) not in repr(table) + repr(view_of(table, 0))
    for page in scenes.public(table):
        assert_fits(page)
        assert not CARD.search(wording(page))


def test_the_fullest_hands_have_a_button_for_every_card():
    table = fullest()
    assert list(buttons(hand_of(table, 0))) == [str(number) for number in range(1, 14)]
    assert list(buttons(hand_of(table, 1))) == [str(card) for card in deal_of(table).hands[1]]
    assert_fits(hand_of(table, 0))
    assert_fits(hand_of(table, 1))


def test_taking_the_old_maid_is_a_moment_for_two_people_only():
    before = teased(holding("2♠ 3♠", "2♥ 4♠", "Q♦ 3♥ 4♥"), 2, 0)
    table = taken(before, 0)
    assert "It’s the Old Maid!\nYou took Q♦ from Cleo" in text(hand_of(table, 0))
    assert hand_of(table, 0).pictures
    assert "Ada fell for it, and took your Q♦" in text(hand_of(table, 2))
    for other in (hand_of(table, 1), scenes.public(table, before.version)[-1]):
        assert "Ada took the card that Cleo pushed up." in text(other)
        assert not any(word in wording(other) for word in ("Maid", "queen", "Q♦"))


def test_when_a_stand_in_takes_her_the_shock_follows_the_line_that_says_so():
    table = replace(holding("2♠ 3♠", "2♥ 3♥", "Q♦"), timed_out=True)
    said = text(hand_of(scenes.step(table, play.computer_moves), 0))
    assert "A computer took Q♦ for you.\n## 😱 It’s the Old Maid!" in said


def test_a_queen_that_can_still_be_paired_is_not_called_the_old_maid():
    said = text(hand_of(taken(holding("2♠", "Q♠ 2♥", "Q♦ 3♠", "3♥ Q♥", queens_down=False), 1), 0))
    assert "Find another queen" in said
    assert "Old Maid" not in said


def test_a_hand_tells_all_that_has_happened_to_it_since_its_last_move():
    table = taken(holding("2♠ 3♠ 5♠", "2♥ 4♠ 5♥", "Q♦ 3♥ 4♥"), 1)
    lost = deal_of(table).hands[0][0]
    table = taken(taken(table, 0), 0)
    said = text(hand_of(table, 0, text_only=True))
    assert f"You took 3♥ from Cleo, and paired threes!\nBram took your {lost}." in said
    assert f"Your hand: {deal_of(table).hands[0][0]}\n" in said
    assert not hand_of(table, 0, text_only=True).pictures


def test_the_result_unmasks_the_old_maid_and_tells_the_queens_journey():
    table = taken(holding("2♠", "2♥", "Q♦"), 0)
    table = taken(table, deal_of(table).hands[0].index(read_cards("2♠")[0]))
    result = scenes.public(table)[-1]
    assert "Ada is the Old Maid!" in text(result)
    assert "The last queen went visiting: Cleo → Ada." in text(result)
    assert "#1 Cleo · #2 Bram" in wording(result)
    assert list(buttons(result)) == ["Rematch", "Leaderboard"]
    assert result.pictures[0].startswith(b"\x89PNG")


def test_a_game_can_be_over_as_soon_as_it_is_dealt():
    class Unshuffled(Random):
        def sample(self, population, k):
            return list(population)

    table = scenes.step(opened(2), play.deal, Unshuffled(1))
    assert table.closed
    assert "never wanted to leave" in text(scenes.public(table)[-1])
    endings = [text(hand_of(table, seat)) for seat in (0, 1)]
    assert sorted("You escaped" in each for each in endings) == [False, True]


async def test_the_tallest_hands_fit_a_phone_and_a_tease_moves_no_button(chromium):
    table = fullest()
    pushed, caught = teased(table, 1, 12), taken(table, 12)
    hands = [(table, 0), (pushed, 0), (table, 1), (pushed, 1), (caught, 0), (caught, 1)]
    screens = [*(hand_of(*each).screen for each in hands), pages.offer(scenes.english())]
    async with demo() as preview, visit(preview, 390, 844) as visitor:
        sizes = await measured(visitor, screens)
        assert max(size["height"] for size in sizes) <= await visible_height(visitor)
    assert not any(size["wrapped"] for size in sizes)
    assert sizes[0]["buttons"] == sizes[1]["buttons"]
    assert sizes[2]["buttons"] == sizes[3]["buttons"]
