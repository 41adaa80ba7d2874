"""Policy gradient: play deals, and shift the network towards the asks that turned out well.

The score of a deal is the learner's books less the others' average. A critic that sees every
card says what each rank is worth to the learner, which takes most of the luck out of the
gradient. The critic only judges: the network's inputs never include a hidden card.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numba import njit

from engine import Preset
from tools.train.reasoning import FEATURES, MOST_ASKS, Singles, describe
from tools.train.simulator import (
    CARDS,
    OVER,
    RANKS,
    SUITS,
    Floats,
    Ints,
    Setup,
    Table,
    deal,
    next_turn,
    play,
)
from tools.train.sparring import MEMORY, STYLES, favourite, merits

UNITS = 24
BATCH = 200
"""Deals for each step of the optimiser."""
CRITIC_RATE = 0.005
ENTROPY_BONUS = 0.03
WIN_IN_BOOKS = 4.0
SAMPLE_DEALS = 100
MOST_CHOICES = 150
"""A deal is cut short after this many of the learner's asks."""

PILE_STAGES = np.array([0, 1, 2, 4, 6, 10, 14, 20, 28])
SITUATIONS = (len(PILE_STAGES) + 1) * 2 * 2 * 4 * 2 * 5 * 4 * 4

BIAS, OUTPUT = FEATURES, FEATURES + 1
"""A network is one array with a column for each hidden unit. These rows follow the inputs'."""


class Course(NamedTuple):
    """One stretch of training."""

    preset: Preset
    table_sizes: tuple[int, ...]
    deals: int
    style_shares: tuple[float, float, float] = (0.8, 0.1, 0.1)
    """Of the deals, those against regular, forgetful and random opponents."""
    rate: float = 0.015
    for_wins: bool = False
    """Play for the win instead of the score. For two players, where it is the score's sign."""
    trace_decay: float = 0.92
    """How much credit an ask keeps for each later ask of the learner's: the λ of GAE.

    Nearer to one, learning is slower and takes on less of the critic's error.
    """

    @property
    def steps(self) -> int:
        return self.deals // BATCH


class Drill(NamedTuple):
    """The part of one step that is played at one kind of table."""

    setup: Setup
    style: int
    deals: int
    entropy_bonus: float
    for_wins: bool
    trace_decay: float


class Notes(NamedTuple):
    """Room for what happened at each of the learner's choices in one deal."""

    situations: Ints
    scores: Floats
    swings: Floats
    """By about how many books luck could still move the score."""
    slopes: Singles


def train(course: Course, start: Singles | None, rng: np.random.Generator) -> Iterator[Singles]:
    """The network after each step of Adam. The rate and the entropy bonus fall to nothing."""
    setups = [Setup.of(course.preset.rules, players) for players in course.table_sizes]
    weights = rng.normal(0, 0.15, (FEATURES + 2, UNITS)).astype(np.float32)
    basis = _standardiser(setups, rng)
    if start is not None:
        weights = np.linalg.solve(basis, start).astype(np.float32)
    network = basis @ weights
    critics = np.zeros((len(setups), len(STYLES), SITUATIONS))
    notes = Notes(
        np.zeros((MOST_CHOICES, RANKS), np.int64),
        np.zeros((MOST_CHOICES, RANKS)),
        np.zeros(MOST_CHOICES),
        np.zeros((MOST_CHOICES, *network.shape), np.float32),
    )
    mean, square = np.zeros_like(network), np.zeros_like(network)
    for step in range(1, course.steps + 1):
        left = 1 - step / course.steps
        gradient = np.zeros_like(network)
        for index, setup in enumerate(setups):
            for style, share in zip(STYLES, course.style_shares, strict=True):
                deals = round(BATCH * share / len(setups))
                bonus = ENTROPY_BONUS * left
                drill = Drill(setup, style, deals, bonus, course.for_wins, course.trace_decay)
                _practise(drill, network, critics[index, style], notes, gradient, rng)
        gradient = basis.T @ gradient
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        spread = np.sqrt(square / (1 - 0.99**step)) + 1e-6
        weights += course.rate * left * mean / (1 - 0.9**step) / spread
        network = basis @ weights
        yield network


def _standardiser(setups: Sequence[Setup], rng: np.random.Generator) -> Singles:
    """The matrix that turns weights for standardised features into weights for raw ones."""
    asks = np.zeros((MOST_ASKS, 2), np.int64)
    features = np.zeros((MOST_ASKS, FEATURES), np.float32)
    samples = []
    for number in range(SAMPLE_DEALS):
        table = deal(setups[number % len(setups)], rng.permutation(CARDS) // SUITS)
        seat = next_turn(table, 0)
        while seat != OVER:
            count = describe(table, seat, asks, features)
            samples.append(features[:count].copy())
            seat = play(table, seat, *asks[rng.integers(count)])
    sample = np.concatenate(samples)
    scale = 1 / np.maximum(sample.std(axis=0), 0.2)
    basis = np.eye(FEATURES + 2, dtype=np.float32)
    basis[:FEATURES, :FEATURES] = np.diag(scale)
    basis[BIAS, :FEATURES] = -sample.mean(axis=0) * scale
    return basis


@njit()
def _practise(
    drill: Drill,
    network: Singles,
    critic: Floats,
    notes: Notes,
    gradient: Singles,
    rng: np.random.Generator,
) -> None:
    asks = np.zeros((MOST_ASKS, 2), np.int64)
    features = np.zeros((MOST_ASKS, FEATURES), np.float32)
    setup, style, deals, entropy_bonus, _, _ = drill
    for _ in range(deals):
        table = deal(setup, np.argsort(rng.random(CARDS)) // SUITS)
        learner = int(rng.random() * table.players)
        since = np.full((table.players, RANKS), MEMORY, np.int64)
        seat, just_caught_from, choices = next_turn(table, 0), -1, 0
        while seat != OVER and choices < MOST_CHOICES:
            if seat == learner:
                count = describe(table, seat, asks, features)
                _note_position(table, seat, notes.situations[choices], notes.scores[choices])
                notes.swings[choices] = 1.4 * np.sqrt(table.in_play.sum() / SUITS)
                slope = notes.slopes[choices]
                pick = _sample(network, features[:count], entropy_bonus, slope, gradient, rng)
                target, rank = asks[pick, 0], asks[pick, 1]
                choices += 1
            else:
                target, rank = favourite(merits(table, seat, style, since, just_caught_from), rng)
            since += 1
            since[seat, rank] = since[target, rank] = 0
            caught = table.cards[target, rank] > 0
            asker, seat = seat, play(table, seat, target, rank)
            just_caught_from = target if caught and seat == asker else -1
        advantages = _review(table, learner, choices, critic, notes, drill)
        for choice in range(choices - 1, -1, -1):
            _add(gradient, advantages[choice], notes.slopes[choice])


@njit(fastmath=True)
def _sample(
    network: Singles,
    features: Singles,
    entropy_bonus: float,
    slope: Singles,
    gradient: Singles,
    rng: np.random.Generator,
) -> int:
    """Draw an ask from the softmax, and put the gradient of its log chance in ``slope``."""
    count = len(features)
    units, scores = np.empty((count, UNITS), np.float32), np.zeros(count)
    for ask in range(count):
        for unit in range(UNITS):
            units[ask, unit] = network[BIAS, unit]
        for feature in range(FEATURES):
            value = features[ask, feature]
            for unit in range(UNITS):
                units[ask, unit] += value * network[feature, unit]
        for unit in range(UNITS):
            scores[ask] += _softsign(units[ask, unit]) * network[OUTPUT, unit]
    scores -= scores.max()
    chances = np.exp(scores)
    chances /= chances.sum()
    pick = min(int(np.searchsorted(np.cumsum(chances), rng.random())), count - 1)
    slope[:] = 0
    mean_score = (chances * scores).sum()
    for ask in range(count):
        if ask == pick or chances[ask] > 1e-3:
            _backward(network, features[ask], units[ask], (ask == pick) - chances[ask], slope)
            towards_even = entropy_bonus * chances[ask] * (mean_score - scores[ask])
            _backward(network, features[ask], units[ask], towards_even, gradient)
    return pick


@njit(fastmath=True)
def _backward(
    network: Singles, features: Singles, units: Singles, weight: float, total: Singles
) -> None:
    """Add ``weight`` times the gradient of one ask's score to ``total``."""
    errors = np.empty(UNITS, np.float32)
    for unit in range(UNITS):
        level = _softsign(units[unit])
        errors[unit] = weight * network[OUTPUT, unit] * (1 - abs(level)) ** 2
        total[BIAS, unit] += errors[unit]
        total[OUTPUT, unit] += weight * level
    for feature in range(FEATURES):
        value = features[feature]
        for unit in range(UNITS):
            total[feature, unit] += value * errors[unit]


@njit(fastmath=True, error_model="numpy")
def _softsign(level: np.float32) -> np.float32:
    return level / (np.float32(1) + abs(level))


@njit()
def _note_position(table: Table, seat: int, situations: Ints, scores: Floats) -> None:
    """For each rank, its row in the critic's table and what it has scored so far."""
    pile = table.sizes[table.players]
    stage = 2 * np.searchsorted(PILE_STAGES, pile) + (pile % table.players == 0)
    for rank in range(RANKS):
        holders = known_holders = their_books = 0
        for other in range(table.players):
            if other != seat:
                holders += table.cards[other, rank] > 0
                known_holders += table.shown[other, rank] > 0
                their_books += table.books[other, rank]
        situation = 2 * stage + (table.in_play[rank] == SUITS)
        situation = 4 * situation + table.cards[seat, rank]
        situation = 2 * situation + (table.shown[seat, rank] > 0)
        situation = 5 * situation + table.cards[table.players, rank]
        situation = 4 * situation + min(holders, 3)
        situations[rank] = 4 * situation + min(known_holders, 3)
        scores[rank] = table.books[seat, rank] - their_books / (table.players - 1)


@njit(fastmath=True)
def _review(
    table: Table, seat: int, choices: int, critic: Floats, notes: Notes, drill: Drill
) -> Singles:
    """Go back through a deal, correcting the critic. Returns how well each choice went."""
    outcome = np.zeros(RANKS)
    _note_position(table, seat, np.zeros(RANKS, np.int64), outcome)
    win = np.sign(outcome.sum())
    advantages = np.zeros(choices, np.float32)
    for choice in range(choices - 1, -1, -1):
        forecast = 0.0
        for rank in range(RANKS):
            situation = notes.situations[choice, rank]
            expected = notes.scores[choice, rank] + critic[situation]
            surprise = outcome[rank] - expected
            forecast += expected
            advantages[choice] += np.float32(surprise)
            critic[situation] += CRITIC_RATE * surprise
            outcome[rank] = expected + drill.trace_decay * surprise
        if drill.for_wins:
            expected = np.tanh(forecast / notes.swings[choice])
            advantages[choice] = WIN_IN_BOOKS * (win - expected)
            win = expected + drill.trace_decay * (win - expected)
    return advantages


@njit(fastmath=True)
def _add(total: Singles, weight: float, slope: Singles) -> None:
    for row in range(FEATURES + 2):
        for unit in range(UNITS):
            total[row, unit] += weight * slope[row, unit]
