"""A small neural network that scores an ask."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple


class Unit(NamedTuple):
    """One hidden unit, with a softsign activation."""

    output: float
    bias: float
    inputs: tuple[float, ...]


Network = tuple[Unit, ...]


def score(network: Network, features: Sequence[float]) -> float:
    total = 0.0
    for output, bias, inputs in network:
        level = bias + sum(map(mul, inputs, features))
        total += output * level / (1 + abs(level))
    return total
