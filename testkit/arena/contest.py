"""One player against a table of another, over many seeded deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Self

from engine import DECK, Ask, Deal, Ending, Preset, Rules
from engine.knowledge import Knowledge, Ledger
from testkit.arena.players import Player

Turn = tuple[Deal, Knowledge, Ask]


@dataclass(frozen=True, slots=True)
class Contest:
    player: Player
    against: Player
    game: Preset | Rules
    players: int

    @property
    def rules(self) -> Rules:
        return self.game.rules if isinstance(self.game, Preset) else self.game

    def win_share(self, seed: int, number: int) -> float:
        """The player's share of the win in one deal. Successive deals move them round the table."""
        seat = number % self.players
        for deal, _, ask in self.turns(seed, number):
            # The rest of a deal that is won or lost beyond recall would only cost time.
            books = list(map(len, deal.books))
            left = len(DECK) // deal.rules.book_size - sum(books)
            lead = books.pop(seat) - max(books)
            if abs(lead) > left and deal.rules.ending != Ending.FIRST_OUT:
                return float(lead > 0)
            last = deal, ask
        winners = Deal.play(*last).winners
        return 1 / len(winners) if seat in winners else 0.0

    def end(self, seed: int, number: int) -> Deal:
        """One deal, played to its end."""
        *_, (deal, _, ask) = self.turns(seed, number)
        return deal.play(ask)

    def longest_wait(self, seed: int, number: int) -> int:
        """The most asks in a row that anyone still in one deal had to sit through."""
        waits, longest = [0] * self.players, 0
        for deal, _, ask in self.turns(seed, number):
            for seat in range(self.players):
                waits[seat] = 0 if seat == ask.seat or deal.layout.is_out(seat) else waits[seat] + 1
            longest = max(longest, *waits)
        return longest

    def turns(self, seed: int, number: int) -> Iterator[Turn]:
        """Each position of one deal, with what the asker knew and asked."""
        rng = Random(f"{seed} {self.game} {self.players} {number}")
        deal = Deal.start(self.rules, self.players, 0, rng.sample(DECK, len(DECK)))
        # ``choose`` reads the whole record for every ask. One running ledger comes to the same
        # thing in half the time.
        ledger, read = Ledger(deal.rules, self.players), 0
        while deal.turn is not None:
            ledger.read(deal.events[read:])
            read, view = len(deal.events), deal.view(deal.turn)
            knowledge = Knowledge(ledger, view.seat, view.hand)
            player = self.player if deal.turn == number % self.players else self.against
            ask = rng.choice(player.style(view, knowledge))
            yield deal, knowledge, ask
            deal = deal.play(ask)


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        return cls(fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)))

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f} ± {100 * self.margin:.1f}"
