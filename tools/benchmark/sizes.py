"""How much work each scenario does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Size:
    deals: int
    """How many deals are played from lobby to result on each bot, for the cost of an ask."""
    quiet_deals: int
    """How many deals ``quiet`` plays for each kind of player."""
    crowd_tables: int
    saturating_seconds: float
    """How long each bot is saturated for, in each of its turns."""
    crowd_seconds: float
    limited_tables: int
    limited_seconds: float
    overload_seconds: float
    restart_seconds: float
    stored_tables: int
    """This and ``stored_results`` are the sizes of the smaller database in ``scale``."""
    stored_results: int
    samples: int
    """How many leaderboard pages are timed on each database."""
    soak_deals: int
    servers: int
    past_deals: int
    """How many deals the person who downloads their data has played."""
    match_tables: int
    """How many tables play each of the two deals that ``match`` compares."""
    chat_seconds: float
    """How long each bot's channels chat for, in each of its turns."""


FULL = Size(
    deals=12,
    quiet_deals=16,
    crowd_tables=2000,
    saturating_seconds=6,
    crowd_seconds=20,
    limited_tables=200,
    limited_seconds=48,
    overload_seconds=32,
    restart_seconds=60,
    stored_tables=2000,
    stored_results=100_000,
    samples=30,
    soak_deals=1000,
    servers=2500,
    past_deals=2000,
    match_tables=8,
    chat_seconds=4,
)

QUICK = Size(
    deals=2,
    quiet_deals=2,
    crowd_tables=60,
    saturating_seconds=1,
    crowd_seconds=4,
    limited_tables=20,
    limited_seconds=8,
    overload_seconds=8,
    restart_seconds=8,
    stored_tables=100,
    stored_results=5000,
    samples=5,
    soak_deals=20,
    servers=1500,
    past_deals=200,
    match_tables=2,
    chat_seconds=1,
)
