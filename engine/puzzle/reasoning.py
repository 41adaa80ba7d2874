"""Arguing for a book as a person would. A position that needs a longer argument is not used."""

from engine.cards import Rank, Suit
from engine.coach.clues import Clues
from engine.puzzle.position import Position
from engine.puzzle.steps import MakesBook, OnlyPlaceLeft, Step


def argue(position: Position, clues: Clues, rank: Rank) -> tuple[Step, ...]:
    """Steps that place every missing card of the rank and end in ``MakesBook``, or none."""
    held = position.holding(rank)
    missing = len(Suit) - held
    holders = tuple(seat for seat in position.opponents if clues.at_least(seat, rank))
    if sum(clues.at_least(seat, rank) for seat in holders) == missing:
        seen = [step for seat in holders for step in clues.holds[seat][rank]]
        seen.sort(key=lambda step: step.number)
        return (*seen, MakesBook(holders, rank, held, missing))

    lacks = {seat: clues.lacks[seat].get((rank, None)) for seat in position.opponents}
    left = tuple(seat for seat, clue in lacks.items() if not clue)
    if position.pile_size or len(left) != 1:
        return ()
    ruled_out = sorted(filter(None, lacks.values()), key=lambda step: step.number)
    only_place = OnlyPlaceLeft(left[0], rank, missing)
    return (*ruled_out, only_place, MakesBook(left, rank, held, missing))
