"""Roughly how long a deal takes people who are paying attention.

The figures come from deals between Regular computers, and a test holds them to that.
"""

from math import prod

from engine import Ending, Rules

ASKS_IN_TURN, ASKS_AT_ONCE = 57, 62
"""In a standard deal, whatever the number of players."""
QUICKEST, SLOWEST = 4, 14
"""Seconds that a person takes for an ask."""
COMPUTER = 2.5
"""Seconds."""


def minutes(rules: Rules, people: int, computers: int) -> int:
    players = people + computers
    if rules.at_once:  # A round lasts until the slowest person has chosen.
        seconds = (QUICKEST + (SLOWEST - QUICKEST) * people / (people + 1)) / players
    else:
        seconds = (people * (QUICKEST + SLOWEST) / 2 + computers * COMPUTER) / players
    return max(1, round(asks(rules) * seconds / 60))


def asks(rules: Rules) -> float:
    """All at once, it is the rounds times the players."""
    changes = (
        (rules.one_at_a_time, 2.4 if rules.at_once else 1.55),
        (rules.ask_any_rank, 1.05 if rules.at_once else 1.7),
        (rules.deal_all, 0.7),
        (rules.pairs, 0.75),
        (rules.ending != Ending.ALL_BOOKS, 0.8),
    )
    usual = ASKS_AT_ONCE if rules.at_once else ASKS_IN_TURN
    return usual * prod(factor for applies, factor in changes if applies)
