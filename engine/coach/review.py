"""One seat's play in a finished deal: its luck, and its key moments."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from engine.coach.position import Position
from engine.coach.verdict import KEY_VERDICTS, Coaching, Remark, ask_of, remark
from engine.deal import Deal
from engine.events import Caught, by_move

MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Luck:
    """It leaves out the asks that were sure to catch or to miss, since they took no luck."""

    guesses: int
    catches: int
    expected: float
    """The sum of the guesses' chances, on what the asker knew."""


def luck(positions: Sequence[Deal], moves: Collection[int]) -> Luck | None:
    """``positions`` is the deal before its first ask and after each. ``moves`` are one seat's.

    All at once it is ``None``, since the odds do not allow for quicker players.
    """
    if positions[0].rules.at_once:
        return None
    events, chances, catches = by_move(positions[-1].events), list[float](), 0
    for move in moves:
        ask = ask_of(events[move])
        position = Position(positions[move - 1].view(ask.seat))
        if ask not in (*position.sure_catches, *position.sure_misses):
            chances.append(position.odds.catch(ask))
            catches += isinstance(events[move][0], Caught)
    return Luck(len(chances), catches, sum(chances))


def key_moments(
    positions: Sequence[Deal],
    moves: Collection[int],
    coaching: Coaching,
    planned_at: Mapping[int, int | None] | None = None,
) -> list[Remark]:
    """Up to three, in the order of play. No verdict gets a second until each has had its first.

    ``planned_at`` is as for ``remark``, by the number of the move.
    """
    planned_at = planned_at or {}
    remarks = (remark(positions, move, coaching, planned_at.get(move)) for move in sorted(moves))
    # Of several turns that passed up one book, the last is the one that lost it.
    distinct = {(each.verdict, each.other.rank): each for each in remarks if each.is_key}.values()
    alike = ([each for each in distinct if each.verdict is verdict] for verdict in KEY_VERDICTS)
    ranked = sorted((each for group in alike for each in enumerate(group)), key=lambda e: e[0])
    return sorted((moment for _, moment in ranked[:MOST_MOMENTS]), key=lambda m: m.move)
