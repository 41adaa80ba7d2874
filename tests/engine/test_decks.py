import pytest

from engine import DECK, Deal, Rules
from tests.engine.decks import stacked
from tests.engine.positions import text

HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ J♣", "A♠ 2♥ 6♦ 10♣ Q♠"


@pytest.mark.parametrize("dealer", [0, 1, 2])
def test_a_stacked_deck_deals_the_hands_and_the_pile_as_written(dealer):
    deal = Deal.start(Rules(), 3, dealer, stacked(*HANDS, pile="4♥ K♣", dealer=dealer))
    assert tuple(map(text, deal.hands)) == HANDS
    assert text(deal.pile[:3]) == "4♥ K♣ A♥"


def test_the_last_seat_deals_unless_told_otherwise():
    assert stacked(*HANDS) == stacked(*HANDS, dealer=2)


def test_the_whole_deck_can_be_stacked_into_uneven_hands():
    assert stacked(*(text(DECK[seat::3]) for seat in range(3))) == DECK


def test_a_card_cannot_be_stacked_twice():
    with pytest.raises(ValueError, match="named twice: 7♠"):
        stacked(*HANDS, pile="7♠")


def test_hands_that_no_dealer_could_deal_cannot_be_stacked():
    with pytest.raises(ValueError, match="cannot give"):
        stacked("7♠", "2♠ 3♠")
