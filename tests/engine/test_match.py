import pytest

from engine import DECK, Deal, Ending, Match, Reason, Refused, Rules
from engine.match import next_dealer
from tests.engine.positions import ask, position


def finished(first: int, *others: int, **rules) -> Deal:
    """A deal that ended with these books for each seat."""
    hands = ["7♠ 7♥", "7♦ 7♣"] + [""] * (len(others) - 1)
    return ask(position(*hands, books=(first - 1, *others), **rules), 1, "7")


def test_a_match_scores_one_point_a_book_over_several_deals():
    match = Match(3, play_to=20).after(finished(6, 4, 3)).after(finished(1, 5, 7))
    assert match.scores == ((6, 4, 3), (1, 5, 7))
    assert match.totals == (7, 9, 10)


def test_a_new_match_has_no_points_and_no_winner():
    assert (Match(3, play_to=1).totals, Match(3, play_to=1).winners) == ((0, 0, 0), ())


@pytest.mark.parametrize(("play_to", "winners"), [(7, ()), (6, (0,))])
def test_a_match_goes_on_until_someone_reaches_the_agreed_total(play_to, winners):
    assert Match(3, play_to).after(finished(6, 4, 3)).winners == winners


def test_the_total_is_checked_only_when_a_deal_ends():
    with pytest.raises(ValueError, match="still in play"):
        Match(2, play_to=5).after(position("7♠ 7♥", "7♦ 7♣", books=(9, 3)))


def test_of_two_who_pass_the_total_the_higher_wins():
    assert Match(2, play_to=10).after(finished(9, 4)).after(finished(2, 11)).winners == (1,)


def test_equal_totals_share_the_match():
    assert Match(2, play_to=10).after(finished(9, 4)).after(finished(4, 9)).winners == (0, 1)


def test_each_later_deal_moves_one_seat_left():
    assert [next_dealer(Deal.start(Rules(), 3, dealer, DECK)) for dealer in range(3)] == [1, 2, 0]


def test_a_first_out_deal_cannot_be_scored_in_a_match():
    with pytest.raises(Refused) as refused:
        Match(2, play_to=10).after(finished(9, 4, ending=Ending.FIRST_OUT))
    assert refused.value.reason == Reason.FIRST_OUT_IN_MATCH
