"""Holds the simulator to the engine, so that what is trained is what is shipped."""

from random import Random

import numpy as np

from engine import DECK, Deal, Rules
from engine.computer import features, regular
from engine.events import Caught
from engine.knowledge import Knowledge
from tools.train import reasoning, simulator, sparring


class Disagreement(Exception):
    """The engine has changed and the simulator has not, or the other way round."""


def check(rules: Rules, players: int, rng: Random) -> None:
    """Play one deal on both, comparing turns, the expert's features and the regular's asks."""
    deck = rng.sample(DECK, len(DECK))
    deal = Deal.start(rules, players, dealer=players - 1, deck=deck)
    ranks = np.array([card.rank - 1 for card in deck])
    table = simulator.deal(simulator.Setup.of(rules, players), ranks)
    seat, just_caught_from = simulator.next_turn(table, 0), -1
    while seat == deal.turn:
        view = deal.view(seat)
        knowledge = Knowledge.of(view)

        described = list(features.describe(view, knowledge))
        asks = np.zeros((reasoning.MOST_ASKS, 2), np.int64)
        rows = np.zeros((reasoning.MOST_ASKS, reasoning.FEATURES), np.float32)
        count = reasoning.describe(table, seat, asks, rows)
        if asks[:count].tolist() != [[ask.target, ask.rank - 1] for ask, _ in described]:
            raise Disagreement(f"candidates at move {deal.move}")
        if not np.allclose(rows[:count], [row for _, row in described], atol=1e-4):
            raise Disagreement(f"features at move {deal.move}")

        favourites = regular.best_asks(view, knowledge)
        since = np.zeros_like(table.books)
        merit = sparring.merits(table, seat, sparring.REGULAR, since, just_caught_from)
        if np.argwhere(merit == merit.max()).tolist() != [
            [ask.target, ask.rank - 1] for ask in favourites
        ]:
            raise Disagreement(f"the regular's asks at move {deal.move}")

        ask = rng.choice(favourites if seat % 2 else view.legal_asks())
        told, deal = len(deal.events), deal.play(ask)
        seat = simulator.play(table, seat, ask.target, ask.rank - 1)
        caught = isinstance(deal.events[told], Caught)
        just_caught_from = ask.target if caught and seat == ask.seat else -1

    if deal.turn is not None or seat != simulator.OVER:
        raise Disagreement(f"whose turn it is after move {deal.move}")
    if table.books.sum(axis=1).tolist() != [len(books) for books in deal.books]:
        raise Disagreement("the books")
