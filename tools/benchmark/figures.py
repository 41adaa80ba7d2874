"""What a scenario reports."""

import math
from collections.abc import Collection
from dataclasses import dataclass

MEGABYTE = 10**6


class Spoiled(Exception):
    """The run went wrong in a way that would make its figures untrue."""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    """The target. A figure without one is there to explain the others."""

    @property
    def missed(self) -> bool:
        return self.at_most is not None and not self.value <= self.at_most


def percentile(values: Collection[float], rank: float) -> float:
    """By nearest rank, so it is always a value that was measured."""
    if not values:
        raise Spoiled("nothing was measured")
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]
