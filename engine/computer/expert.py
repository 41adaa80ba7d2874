"""The strongest honest player: a trained network weighs every ask."""

from collections import defaultdict
from math import prod
from typing import TypeVar

from engine.ask import Ask
from engine.cards import Rank, Suit
from engine.computer import regular
from engine.computer.features import describe
from engine.computer.network import Network, score
from engine.computer.weights import duel, pairs, quick, table
from engine.knowledge import Knowledge, Odds
from engine.rules import Ending
from engine.view import View

Merit = TypeVar("Merit", float, tuple[float, float])


def best_asks(view: View, knowledge: Knowledge) -> list[Ask]:
    if view.rules.exact_card:
        return _best(_chances_of_a_book(view, knowledge))
    if network := _network(view):
        return _best({ask: score(network, its) for ask, its in describe(view, knowledge)})
    return regular.best_asks(view, knowledge)


def _network(view: View) -> Network | None:
    """None for house rules that change what an ask is worth beyond anything trained for."""
    rules = view.rules
    if rules.ask_any_rank or rules.ending == Ending.FIRST_OUT:
        return None
    if rules.pairs:
        return pairs.NETWORK
    if rules.hand_over_one:
        return None
    if rules.ending == Ending.EARLY:
        return quick.NETWORK
    return duel.NETWORK if view.players == 2 else table.NETWORK


def _chances_of_a_book(view: View, knowledge: Knowledge) -> dict[Ask, tuple[float, float]]:
    """In exact-card play: the chance of finishing the ask's rank this turn, then of its catch."""
    odds = Odds(knowledge)
    catches = {ask: odds.catch(ask) for ask in view.legal_asks() if view.holding(ask.rank)}
    best_bets: dict[Rank, dict[Suit | None, float]] = defaultdict(dict)
    for ask, chance in catches.items():
        bets = best_bets[ask.rank]
        bets[ask.suit] = max(bets.get(ask.suit, 0.0), chance)
    books = {
        rank: max(bets.values()) if view.rules.pairs else prod(bets.values())
        for rank, bets in best_bets.items()
    }
    return {ask: (books[ask.rank] if chance else 0.0, chance) for ask, chance in catches.items()}


def _best(merits: dict[Ask, Merit]) -> list[Ask]:
    best = max(merits.values())
    return [ask for ask, merit in merits.items() if merit == best]
