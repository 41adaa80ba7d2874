"""Several deals, scored at one point a book."""

from dataclasses import dataclass, replace
from typing import Self

from engine.deal import Deal
from engine.view import View


@dataclass(frozen=True, slots=True)
class Match:
    """The score sheet. It holds finished deals only, so the total is checked when a deal ends."""

    players: int
    play_to: int
    scores: tuple[tuple[int, ...], ...] = ()
    """For each finished deal, each seat's books."""

    def after(self, deal: Deal | View) -> Self:
        """The sheet with a finished deal added."""
        if deal.turn is not None:
            raise ValueError("the deal is still in play")
        deal.rules.check_match()
        return replace(self, scores=(*self.scores, tuple(map(len, deal.books))))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(books[seat] for books in self.scores) for seat in range(self.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until someone reaches ``play_to``; then the highest total, with equals sharing."""
        best = max(self.totals)
        if best < self.play_to:
            return ()
        return tuple(seat for seat, total in enumerate(self.totals) if total == best)


def next_dealer(deal: Deal) -> int:
    """Each later deal moves one seat left."""
    return (deal.dealer + 1) % deal.players
