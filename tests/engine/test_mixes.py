"""Which house rules go together, the presets, and the rules that make no difference."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from random import Random

import pytest

from engine import DECK, Deal, Ending, Preset, Reason, Refused, Rules
from tests.engine.playouts import (
    CHOICES,
    DISTINCT_MIXES,
    MIXES,
    SETTINGS,
    changes,
    playable,
    playout,
    shuffled,
    table_sizes,
)


def test_the_defaults_are_the_standard_game():
    assert asdict(Rules()) == {name: values[0] for name, values in CHOICES.items()}


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ({"deal_all": True, "book_size": 2}, Reason.DEAL_ALL_WITH_PAIRS),
        ({"deal_all": True, "ending": Ending.EARLY}, Reason.DEAL_ALL_WITH_EARLY),
        ({"at_once": True, "pass_to_asked": True}, Reason.AT_ONCE_WITH_PASS_TO_ASKED),
        ({"at_once": True, "book_turn": True}, Reason.AT_ONCE_WITH_BOOK_TURN),
        ({"refill": 2}, Reason.NO_SUCH_RULE),
        ({"book_size": 3}, Reason.NO_SUCH_RULE),
        ({"ending": "never"}, Reason.NO_SUCH_RULE),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_with_the_reason(setting, reason):
    with pytest.raises(Refused) as refused:
        Rules(**setting)
    assert refused.value.reason == reason


def test_the_whole_deck_is_not_dealt_to_two_players():
    with pytest.raises(Refused) as refused:
        Deal.start(Rules(deal_all=True), 2, 0, DECK)
    assert refused.value.reason == Reason.DEAL_ALL_WITH_TWO


def test_first_out_is_the_only_ending_refused_in_a_match():
    Rules(ending=Ending.ALL_BOOKS).check_match()
    Rules(ending=Ending.EARLY).check_match()
    with pytest.raises(Refused) as refused:
        Rules(ending=Ending.FIRST_OUT).check_match()
    assert refused.value.reason == Reason.FIRST_OUT_IN_MATCH


def test_all_other_house_rules_combine_freely():
    assert len(set(MIXES)) == 2560
    for setting in SETTINGS:
        if not playable(setting):
            with pytest.raises(Refused):
                Rules(**setting)


def test_the_presets_are_those_of_the_rule_book():
    assert {preset.value: changes(preset.rules) for preset in Preset} == {
        "standard": {},
        "seven_cards": {"seven_for_three": True},
        "pairs": {"book_size": 2},
        "quick": {"ending": Ending.EARLY},
        "exact_card": {"exact_card": True},
        "authors": {"deal_all": True, "exact_card": True},
        "happy_families": {"deal_all": True, "exact_card": True, "pass_to_asked": True},
        "picture_pairs": {"book_size": 2},
        "all_at_once": {"at_once": True},
    }


@pytest.mark.parametrize("rules", [Rules(book_size=2), Rules(exact_card=True)])
def test_handing_over_one_card_is_not_offered_with_pairs_or_exact_cards(rules):
    assert "hand_over_one" in rules.moot


def flipped(rules: Rules, name: str) -> Iterator[Rules]:
    """The playable mixes that differ from this one in the named rule alone."""
    for value in CHOICES[name]:
        if value != getattr(rules, name) and playable(asdict(rules) | {name: value}):
            yield replace(rules, **{name: value})


def state(deal: Deal) -> tuple:
    return deal.hands, deal.pile, deal.books, deal.turn, deal.winners


def plays_differently(one: Rules, other: Rules, players: int, rng: Random) -> bool:
    """Whether the same deck and asks ever lead to other cards, turns, winners or choices."""
    deck = shuffled(rng)
    deal, twin = Deal.start(one, players, 0, deck), Deal.start(other, players, 0, deck)
    if state(deal) != state(twin) or deal.legal_asks() != twin.legal_asks():
        return True
    for ask, after in playout(deal, rng):
        twin = twin.play(ask)
        if state(after) != state(twin):
            return True
    return False


@pytest.mark.parametrize("name", sorted({name for rules in MIXES for name in rules.moot}))
def test_a_moot_rule_changes_no_play(name):
    rng = Random(name)
    for rules in rng.sample([rules for rules in MIXES if name in rules.moot], 40):
        players = 3 if name == "seven_for_three" else rng.choice(table_sizes(rules))
        for other in flipped(rules, name):
            assert not plays_differently(rules, other, players, rng), changes(rules)


@pytest.mark.parametrize("name", CHOICES)
def test_a_rule_that_is_not_moot_can_change_the_play(name):
    rng = Random(name)
    offered = [r for r in DISTINCT_MIXES if name not in r.moot and name not in changes(r)]
    for rules in rng.sample(offered, 20):
        for other in flipped(rules, name):
            tries = (plays_differently(rules, other, 3, rng) for _ in range(200))
            assert any(tries), changes(rules)
