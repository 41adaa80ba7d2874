"""Measure the shipped expert on the simulator, which plays far more deals than the arena can."""

from typing import Annotated

import numpy as np
import typer
from numba import njit

from engine import Preset, Rules
from engine.computer.expert import weights_for
from testkit.arena.contest import Estimate
from testkit.arena.games import HOUSE_RULES
from tools.train.features import FEATURES, MOST_ASKS, describe
from tools.train.reasoning import blank_workspace
from tools.train.simulator import (
    CARDS,
    NONE,
    OVER,
    Floats,
    Setup,
    Singles,
    catches,
    deal,
    next_turn,
    play,
    win_share,
)
from tools.train.sparring import FORGETFUL, MOST_FAVOURITES, RANDOM, REGULAR, favourites

SEED = 2026
TABLE_SIZES = (2, 3, 4, 6)
EXPERT = -1
"""This stands for the expert, where the number of a sparring style is expected."""
MOST_MOVES = 2000


def main(
    deals: Annotated[int, typer.Option(min=2, help="Deals for each figure.")] = 4000,
    standard_deals: Annotated[int, typer.Option(min=2, help="The same, in the first row.")] = 30000,
    seed: int = SEED,
) -> None:
    """Print wins in % at tables of 2, 3, 4 and 6."""

    def row(label: str, rules: Rules, player: int, against: int, count: int) -> None:
        cells = [_wins(rules, players, player, against, count, seed) for players in TABLE_SIZES]
        typer.echo(f"| {label} | {' | '.join(cells)} |")

    row("standard", Rules(), EXPERT, REGULAR, standard_deals)
    for name, against in (("forgetful", FORGETFUL), ("random", RANDOM)):
        row(f"Expert v {name}", Rules(), EXPERT, against, deals)
        row(f"Regular v {name}", Rules(), REGULAR, against, deals)
    presets = {preset.value: preset.rules for preset in Preset if preset is not Preset.STANDARD}
    for name, rules in (presets | HOUSE_RULES).items():
        if rules.draws_can_be_lucky and not rules.book_turn and rules.refill == 1:
            row(name, rules, EXPERT, REGULAR, deals)


def _wins(rules: Rules, players: int, player: int, against: int, deals: int, seed: int) -> str:
    if (rules.deal_all and players == 2) or (rules.seven_for_three and players != 3):
        return ""
    weights, rng = weights_for(rules, players), np.random.default_rng(seed)
    units = np.array([(*unit.inputs, unit.bias, unit.output) for unit in weights.NETWORK])
    setup, factors = Setup.of(rules, players), np.array(weights.TELLS)
    return str(Estimate.of(_play(setup, player, against, units, factors, deals, rng).tolist()))


@njit()
def _play(
    setup: Setup,
    player: int,
    against: int,
    units: Floats,
    factors: Floats,
    deals: int,
    rng: np.random.Generator,
) -> Floats:
    """The player's share of the win in each deal. Successive deals move them round the table."""
    asks = np.zeros((MOST_FAVOURITES, 2), np.int64)
    features = np.zeros((MOST_ASKS, FEATURES), np.float32)
    work, shares = blank_workspace(setup.players), np.zeros(deals)
    for number in range(deals):
        table, place = deal(setup, np.argsort(rng.random(CARDS))), number % setup.players
        seat, just_caught_from, moves = next_turn(table, 0, 0), NONE, 0
        while seat != OVER and moves < MOST_MOVES:
            style = player if seat == place else against
            if style == EXPERT:
                count = describe(table, seat, factors, work, asks, features)
                pick = _best(units, features[:count], rng.random())
            else:
                count = favourites(table, seat, style, just_caught_from, work, asks)
                pick = int(rng.random() * count)
            target, card = asks[pick, 0], asks[pick, 1]
            caught = catches(table, target, card)
            asker, seat, moves = seat, play(table, seat, target, card), moves + 1
            just_caught_from = target if caught and seat == asker else NONE
        shares[number] = win_share(table, place)
    return shares


@njit(fastmath=True, error_model="numpy")
def _best(units: Floats, features: Singles, roll: float) -> int:
    """One of the asks with the highest score."""
    scores = np.zeros(len(features))
    for ask in range(len(features)):
        for unit in range(len(units)):
            level = units[unit, FEATURES]
            for feature in range(FEATURES):
                level += features[ask, feature] * units[unit, feature]
            scores[ask] += units[unit, FEATURES + 1] * level / (1 + abs(level))
    best = np.flatnonzero(scores == scores.max())
    return int(best[int(roll * len(best))])


if __name__ == "__main__":
    typer.run(main)
