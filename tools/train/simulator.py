"""A deal and its public ledger as arrays, compiled, because training takes millions of deals.

It covers the presets in which an ask names a rank. Ranks count from 0, suits do not exist, and
the last seat deals. ``agreement`` holds it to the engine.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from engine import DECK, Ending, Rules
from engine.knowledge.ledger import PASSED_UP, TRACE

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

RANKS = 13
SUITS = 4
CARDS = len(DECK)
OVER = -1
"""In place of the seat to ask, once the deal has ended."""


class Setup(NamedTuple):
    players: int
    cards_dealt: int
    book_size: int
    ends_early: bool

    @classmethod
    def of(cls, rules: Rules, players: int) -> "Setup":
        early = rules.ending == Ending.EARLY
        return cls(players, rules.cards_dealt(players), rules.book_size, early)


class Table(NamedTuple):
    """Arrays are by place, then rank. The pile is the place after the last seat."""

    players: int
    book_size: int
    ends_early: bool
    deck: Ints
    cards: Ints
    sizes: Ints
    books: Ints
    in_play: Ints
    shown: Ints
    hidden: Ints
    exposure: Floats
    passes_up: Ints
    tries: Ints
    """How often each seat has missed with each rank."""
    latest: Ints
    """The rank of each seat's latest miss."""


@njit()
def deal(setup: Setup, deck: Ints) -> Table:
    players = setup.players
    table = Table(
        players,
        setup.book_size,
        setup.ends_early,
        deck,
        np.zeros((players + 1, RANKS), np.int64),
        np.zeros(players + 1, np.int64),
        np.zeros((players, RANKS), np.int64),
        np.full(RANKS, SUITS, np.int64),
        np.zeros((players + 1, RANKS), np.int64),
        np.zeros(players, np.int64),
        np.zeros((players + 1, RANKS)),
        np.zeros(players, np.int64),
        np.zeros((players, RANKS), np.int64),
        np.full(players, -1, np.int64),
    )
    table.cards[players] = SUITS
    table.sizes[players] = CARDS
    table.exposure[players] = 1.0
    for card in range(setup.cards_dealt):
        _take_top_card(table, card % players)
        _hide(table, card % players, -1)
    for seat in range(players):
        for rank in range(RANKS):
            while table.cards[seat, rank] >= table.book_size:
                _lay_book(table, seat, rank)
    return table


@njit()
def play(table: Table, seat: int, target: int, rank: int) -> int:
    """Play an ask, and return the seat that asks next."""
    _prove(table, seat, rank, 1)
    caught = table.cards[target, rank]
    _prove(table, target, rank, caught)
    table.exposure[target, rank] = 0.0
    if caught:
        for place, change in ((seat, caught), (target, -caught)):
            table.cards[place, rank] += change
            table.shown[place, rank] += change
            table.sizes[place] += change
        if table.book_size == 2:
            table.exposure[seat, rank] = 0.0
        if table.cards[seat, rank] == table.book_size:
            _lay_book(table, seat, rank)
        return next_turn(table, seat)
    table.tries[seat, rank] += 1
    table.latest[seat] = rank
    _read_into_miss(table, seat)
    lucky = table.sizes[table.players] > 0 and _draw(table, seat, rank) == rank
    return next_turn(table, seat if lucky else seat + 1)


@njit()
def next_turn(table: Table, due: int) -> int:
    """The first seat from ``due`` that can hold cards, refilled if need be."""
    if table.ends_early and table.sizes.min() == 0:
        return OVER
    for step in range(table.players):
        seat = (due + step) % table.players
        if not table.sizes[seat] and table.sizes[table.players]:
            _draw(table, seat, -1)
        if table.sizes[seat]:
            return seat
    return OVER


@njit()
def may_ask(table: Table, seat: int, target: int) -> bool:
    if target == seat:
        return False
    return bool(table.sizes[target] or table.sizes[: table.players].sum() == table.sizes[seat])


@njit()
def _read_into_miss(table: Table, seat: int) -> None:
    on_offer = np.zeros(RANKS, np.bool_)
    for rank in range(RANKS):
        for other in range(table.players):
            on_offer[rank] |= other != seat and table.shown[other, rank] > 0
        if on_offer[rank] and table.shown[seat, rank]:
            table.passes_up[seat] = 1
    for rank in range(RANKS):
        if on_offer[rank] and table.exposure[seat, rank] and not table.passes_up[seat]:
            table.exposure[seat, rank] = max(table.exposure[seat, rank] * PASSED_UP, TRACE)


@njit()
def _draw(table: Table, seat: int, asked_for: int) -> int:
    rank = _take_top_card(table, seat)
    if table.cards[seat, rank] == table.book_size:
        table.shown[seat, rank] += 1
        _lay_book(table, seat, rank)
        table.exposure[seat, rank] = 0.0
    elif rank == asked_for:
        table.shown[seat, rank] += 1
    else:
        _hide(table, seat, asked_for)
    return rank


@njit()
def _take_top_card(table: Table, seat: int) -> int:
    rank: int = table.deck[CARDS - table.sizes[table.players]]
    for place, change in ((seat, 1), (table.players, -1)):
        table.cards[place, rank] += change
        table.sizes[place] += change
    return rank


@njit()
def _hide(table: Table, seat: int, ruled_out: int) -> None:
    table.hidden[seat] += 1
    for rank in range(RANKS):
        if rank != ruled_out:
            table.exposure[seat, rank] += 1.0


@njit()
def _lay_book(table: Table, seat: int, rank: int) -> None:
    _prove(table, seat, rank, table.book_size)
    table.cards[seat, rank] -= table.book_size
    table.shown[seat, rank] -= table.book_size
    table.sizes[seat] -= table.book_size
    table.in_play[rank] -= table.book_size
    table.books[seat, rank] += 1


@njit()
def _prove(table: Table, seat: int, rank: int, count: int) -> None:
    while table.shown[seat, rank] < count:
        table.shown[seat, rank] += 1
        table.hidden[seat] -= 1
        among = max(table.exposure[seat, rank], 1.0)
        for other in range(RANKS):
            cards = table.exposure[seat, other]
            left = max(cards - min(cards / among, 1.0), TRACE)
            table.exposure[seat, other] = left if cards and table.hidden[seat] else 0.0
