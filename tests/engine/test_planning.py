"""Who is awaited in a game played in turn, and what the others could plan meanwhile."""

from dataclasses import replace
from random import Random

import pytest

from engine import Deal, Ending, Reason
from tests.engine.playouts import DISTINCT_MIXES, playout, shuffled, table_sizes
from tests.engine.positions import ask, position, wanting

YOU, WEST, EAST = range(3)


def test_in_turn_one_seat_is_awaited_and_nobody_is_quicker():
    deal = ask(position("7♠", "2♠", "K♠"), WEST, "7")
    assert deal.awaited == deal.view(EAST).awaited == (WEST,)
    assert deal.view(WEST).quicker == deal.view(EAST).quicker == ()


@pytest.mark.parametrize(
    ("target", "want", "reason"),
    [
        (YOU, "2", None),
        (YOU, "7", Reason.RANK_NOT_HELD),
        (WEST, "2", Reason.ASKED_SELF),
        (EAST, "2", Reason.TARGET_HAS_NO_CARDS),
    ],
)
def test_a_plan_is_judged_as_the_ask_would_be(target, want, reason):
    view, plan = position("7♠", "2♠", "").view(WEST), wanting(WEST, target, want)
    assert view.refusal(plan) == Reason.NOT_YOUR_TURN
    assert view.as_if_due().refusal(plan) == reason


def test_an_empty_hand_can_plan_nothing_even_where_any_rank_may_be_asked_for():
    assert position("7♠", "", "K♠", ask_any_rank=True).view(WEST).as_if_due().legal_asks() == ()


def test_nor_can_a_spectator_or_anyone_after_the_end():
    deal = position("7♠ 2♠", "7♥", "K♠", ending=Ending.FIRST_OUT)
    assert deal.view().as_if_due().legal_asks() == ()
    over = ask(deal, WEST, "7").view(EAST).as_if_due()
    assert over.refusal(wanting(EAST, YOU, "K")) == Reason.DEAL_OVER


def test_every_ask_that_can_be_planned_could_be_played_if_the_turn_came_now():
    rng = Random(1)
    for rules in rng.sample(DISTINCT_MIXES, 40):
        start = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng))
        deal = rng.choice([start, *(after for _, after in playout(start, rng))])
        for seat in range(deal.players) if deal.awaited else ():
            assert deal.view(seat).as_if_due().legal_asks() == replace(deal, turn=seat).legal_asks()
