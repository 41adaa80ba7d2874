"""Print the All at once table of ``docs/computers.md``."""

from statistics import fmean
from typing import Annotated

import typer

from engine import Deal, Preset
from engine.events import TooLate
from testkit.arena.contest import Contest, Estimate
from testkit.arena.players import Player

TABLE_SIZES = (2, 3, 4, 6)
Deals = Annotated[int, typer.Option(min=2, help="Deals for each figure.")]


def main(deals: Deals = 400, expert_deals: Deals = 1000, seed: int = 2026) -> None:
    """Measure the length of a deal among regulars, and how much skill counts."""

    def contests(player: Player, against: Player) -> list[Contest]:
        return [Contest(player, against, Preset.ALL_AT_ONCE, size) for size in TABLE_SIZES]

    def wins(player: Player, against: Player, count: int) -> list[Estimate]:
        return [
            Estimate.of([contest.win_share(seed, number) for number in range(count)])
            for contest in contests(player, against)
        ]

    rounds, too_late = [], []
    for contest in contests(Player.REGULAR, Player.REGULAR):
        ends = [contest.end(seed, number) for number in range(deals)]
        rounds.append(f"{fmean(deal.round for deal in ends):.1f}")
        too_late.append(f"{100 * sum(map(_too_late, ends)) / sum(deal.move for deal in ends):.1f}")
    _row("Players", *TABLE_SIZES)
    _row(*["---"] * (1 + len(TABLE_SIZES)))
    _row("Rounds among Regulars", *rounds)
    _row("Their asks that are too late, %", *too_late)
    _row("An even share of wins, %", *(f"{100 / size:.1f}" for size in TABLE_SIZES))
    _row("Regular v random players", *wins(Player.REGULAR, Player.RANDOM, deals))
    _row("Easy v Regulars", *wins(Player.EASY, Player.REGULAR, deals))
    _row("Expert v Regulars", *wins(Player.EXPERT, Player.REGULAR, expert_deals))


def _too_late(deal: Deal) -> int:
    return sum(isinstance(event, TooLate) for event in deal.events)


def _row(*cells: object) -> None:
    typer.echo(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    typer.run(main)
