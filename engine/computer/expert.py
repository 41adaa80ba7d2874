"""The strongest honest player: a trained network weighs every ask."""

from typing import Protocol

from engine.ask import Ask
from engine.computer import book_hunter
from engine.computer.features import describe
from engine.computer.network import Network, score
from engine.computer.weights import (
    any_rank,
    duel,
    exact,
    first_out,
    mixed,
    one_card,
    pairs,
    passing,
    quick,
    table,
)
from engine.knowledge import Knowledge
from engine.rules import Ending, Rules
from engine.view import View


class Weights(Protocol):
    """A module of ``engine.computer.weights``."""

    TELLS: tuple[float, ...]
    NETWORK: Network


def best_asks(view: View, knowledge: Knowledge) -> list[Ask]:
    weights = weights_for(view.rules, view.players)
    if view.rules.at_once and view.players == 3 and weights is table:
        return book_hunter.best_asks(view, knowledge)
    described = dict(describe(view, knowledge, weights.TELLS))
    scores = {features: score(weights.NETWORK, features) for features in set(described.values())}
    best = max(scores.values())
    return [ask for ask, features in described.items() if scores[features] == best]


def weights_for(rules: Rules, players: int) -> Weights:
    """Six house rules change the game enough to have a network each. Mixes of them share one."""
    specialists: list[tuple[bool, Weights]] = [
        (rules.pairs, pairs),
        (rules.ending == Ending.EARLY, quick),
        (rules.ending == Ending.FIRST_OUT, first_out),
        (rules.exact_card, exact),
        (rules.ask_any_rank, any_rank),
        (rules.hand_over_one and "hand_over_one" not in rules.moot, one_card),
    ]
    if fitting := [weights for applies, weights in specialists if applies]:
        return fitting[0] if len(fitting) == 1 else mixed
    if players == 2:
        return duel
    return passing if rules.pass_to_asked or rules.deal_all else table
