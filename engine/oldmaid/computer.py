"""Computer players. They get a seat's view, so no face-down card is known to them."""

from random import Random

from engine.computer import Level
from engine.oldmaid.view import Take, View

TAKES_THE_BAIT = 0.5
TEASES = 0.5
"""It is the same with a queen and without, so that teasing at all gives nothing away."""
PUSHES_THE_QUEEN = {Level.EASY: 0.8, Level.REGULAR: 0.5}
"""How often a tease is the queen, if there is one. An Expert's is any card, and tells nothing."""


def choose(level: Level, view: View, rng: Random) -> Take:
    """Every level takes alike, since there is nothing to go on."""
    takes = view.legal_takes()
    bait = [take for take in takes if take.pushed]
    others = [take for take in takes if not take.pushed]
    return rng.choice(bait if bait and (not others or rng.random() < TAKES_THE_BAIT) else others)


def tease(level: Level, view: View, rng: Random) -> int | None:
    """The position to push up, if any."""
    if view.turn is None or len(view.hand) < 2 or rng.random() >= TEASES:
        return None
    if view.queen is None or level not in PUSHES_THE_QUEEN:
        return rng.randrange(len(view.hand))
    if rng.random() < PUSHES_THE_QUEEN[level]:
        return view.hand.index(view.queen)
    return rng.choice([position for position, card in enumerate(view.hand) if card != view.queen])
