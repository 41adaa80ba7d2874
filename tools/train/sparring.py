"""The opponents that the expert trains against."""

import numpy as np
from numba import njit

from tools.train.reasoning import spans
from tools.train.simulator import RANKS, Ints, Table, may_ask

REGULAR, FORGETFUL, RANDOM = STYLES = range(3)
MEMORY = 6
ILLEGAL = -1


@njit()
def merits(table: Table, seat: int, style: int, since: Ints, just_caught_from: int) -> Ints:
    """How much the style likes each (target, rank). It plays any one of its favourites.

    ``since`` holds how many asks ago each seat last had to do with each rank.
    """
    merit = np.full((table.players, RANKS), ILLEGAL, np.int64)
    least, most = spans(table, seat)
    for target in range(table.players):
        if not may_ask(table, seat, target):
            continue
        for rank in range(RANKS):
            held = table.cards[seat, rank]
            if not held:
                continue
            outlook = 2 if least[target, rank] else 1 if most[target, rank] else 0
            if style == RANDOM:
                merit[target, rank] = 0
            elif style == FORGETFUL:
                merit[target, rank] = outlook if since[target, rank] < MEMORY else 1
            else:
                hand = 2 * table.sizes[target] + (target == just_caught_from)
                merit[target, rank] = (
                    1000 * outlook + 100 * (held + least[target, rank]) + hand * (outlook == 1)
                )
    return merit


@njit()
def favourite(merit: Ints, rng: np.random.Generator) -> tuple[int, int]:
    best = np.flatnonzero(merit == merit.max())
    pick = best[int(rng.random() * len(best))]
    return pick // RANKS, pick % RANKS
