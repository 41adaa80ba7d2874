"""The compiled twin of the engine's certainties, odds and features."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from engine.computer.features import Features
from engine.knowledge.odds import FITTING_ROUNDS, NEARLY_SURE
from tools.train.simulator import RANKS, Floats, Ints, Table, may_ask

Singles = NDArray[np.float32]

FEATURES = len(Features._fields)
MOST_ASKS = 5 * RANKS


@njit()
def spans(table: Table, seat: int) -> tuple[Ints, Ints]:
    """The least and the most of each rank that each place may hold, as ``seat`` sees it."""
    least, most = table.shown.copy(), table.shown.copy()
    for rank in range(RANKS):
        for place in range(table.players):
            if table.exposure[place, rank]:
                most[place, rank] = table.book_size - 1
        least[seat, rank] = most[seat, rank] = table.cards[seat, rank]
        most[table.players, rank] = table.in_play[rank]
    _narrow(least.T, most.T, table.in_play)
    while _narrow(least, most, table.sizes) and _narrow(least.T, most.T, table.in_play):
        pass
    return least, most


@njit()
def _narrow(least: Ints, most: Ints, totals: Ints) -> bool:
    changed = False
    for line in range(len(totals)):
        unplaced, spare = totals[line], -totals[line]
        for cell in range(least.shape[1]):
            unplaced -= least[line, cell]
            spare += most[line, cell]
        for cell in range(least.shape[1]):
            low, high = least[line, cell], most[line, cell]
            if high - low > min(unplaced, spare):
                least[line, cell] = max(low, high - spare)
                most[line, cell] = min(high, low + unplaced)
                changed = True
    return changed


@njit(fastmath=True)
def _unproven(table: Table, least: Ints, most: Ints) -> Floats:
    places = table.players + 1
    shares = np.zeros((places, RANKS))
    rows, columns = table.sizes.copy(), table.in_play.copy()
    for place in range(places):
        for rank in range(RANKS):
            rows[place] -= least[place, rank]
            columns[rank] -= least[place, rank]
            if most[place, rank] > least[place, rank]:
                shares[place, rank] = table.exposure[place, rank]
    for _ in range(FITTING_ROUNDS):
        _scale(shares, rows)
        _scale(shares.T, columns)
    return shares


@njit(fastmath=True)
def _scale(shares: Floats, totals: Ints) -> None:
    for line in range(len(totals)):
        weight = 0.0
        for cell in range(shares.shape[1]):
            weight += shares[line, cell]
        scale = totals[line] / weight if weight else 0.0
        for cell in range(shares.shape[1]):
            shares[line, cell] *= scale


@njit()
def _power(base: float, exponent: int) -> float:
    power = 1.0
    for _ in range(exponent):
        power *= base
    return power


@njit()
def _holds(least: int, most: int, unproven: float) -> float:
    if least or not most:
        return 1.0 if least else 0.0
    return 1 - _power(1 - min(unproven / most, NEARLY_SURE), most)


@njit()
def _holds_most(least: int, most: int, unproven: float) -> float:
    return _power(min(unproven / max(most - least, 1), NEARLY_SURE), most - least)


@njit()
def describe(table: Table, seat: int, asks: Ints, features: Singles) -> int:
    """Fill in the expert's candidates, as (target, rank), with their features. Returns how many."""
    least, most = spans(table, seat)
    unproven = _unproven(table, least, most)
    players = pile = table.players
    pile_size = table.sizes[pile]
    proven = least[:players].sum(axis=0) - least[seat]
    careless = (table.passes_up.sum() - table.passes_up[seat]) / (players - 1)
    sure_ranks = shown_ranks = 0
    for rank in range(RANKS):
        sure_ranks += table.cards[seat, rank] > 0 and proven[rank] > 0
        shown_ranks += table.shown[seat, rank] > 0

    count = 0
    for target in range(players):
        if not may_ask(table, seat, target):
            continue
        their_longest = table.shown[target].max()
        for rank in range(RANKS):
            held, shown = table.cards[seat, rank], table.shown[seat, rank]
            low, high, guess = least[target, rank], most[target, rank], unproven[target, rank]
            if not held or not (high or pile_size):
                continue
            in_pile = least[pile, rank] + unproven[pile, rank]
            row = Features(
                catch=_holds(low, high, guess),
                sure_catch=low > 0,
                sure_miss=high == 0,
                book=_holds_most(low, high, guess) * (held + high >= table.book_size),
                theirs=low + guess,
                theirs_proven=low,
                their_hand=table.sizes[target] / 8,
                their_wait=(target - seat) % players / players,
                their_longest=their_longest / 2,
                their_tries=min(table.tries[target, rank], 4) / 2,
                their_latest=table.latest[target] == rank,
                others=table.in_play[rank] - held - in_pile - low - guess,
                others_proven=proven[rank] - low,
                two_held=held == 2,
                three_held=held == 3,
                secret=shown == 0,
                unshown=held - shown,
                suspected=min(table.exposure[seat, rank] / max(table.hidden[seat], 1), 1.0),
                in_pile=in_pile,
                any_in_pile=_holds(least[pile, rank], most[pile, rank], unproven[pile, rank]),
                lucky=4 * in_pile / max(pile_size, 1),
                half_gone=table.in_play[rank] == 2,
                pile=pile_size / 20,
                pile_gone=pile_size == 0,
                lateness=players / (players + pile_size),
                last_draw=pile_size <= players,
                finish_first=pile_size % players == 0,
                finish_wait=pile_size % players / players,
                crowd=players / 4,
                careless=careless,
                my_hand=table.sizes[seat] / 8,
                sure_ranks=sure_ranks / 2,
                shown_ranks=shown_ranks / 4,
            )
            features[count] = np.array(row[:], np.float32)  # Numba needs a plain tuple.
            asks[count, 0], asks[count, 1] = target, rank
            count += 1
    return count
