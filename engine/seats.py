"""The order of play round the table."""

from collections.abc import Sequence


def going_left(first: int, players: int) -> list[int]:
    """Every seat once, starting with ``first``."""
    return [(first + step) % players for step in range(players)]


def with_cards(first: int, hand_sizes: Sequence[int]) -> tuple[int, ...]:
    """The seats that hold cards, going left from ``first``."""
    return tuple(seat for seat in going_left(first, len(hand_sizes)) if hand_sizes[seat])
