"""Who has tapped what, whether or not the bot heard of it."""

from collections import defaultdict

from testkit.loopback import Loopback
from testkit.referee.custom_ids import TableButton, TournamentButton, read

Taps = defaultdict[tuple[str, int], set[int]]
"""By a button's action and its table or tournament. Turning alerts on is ``("alerts", 0)``."""


def taps_in(discord: Loopback) -> Taps:
    taps: Taps = defaultdict(set)
    for tap in discord.interactions.values():
        match read(name := tap.data.get("custom_id", "")):
            case TableButton(action, id_) | TournamentButton(action, id_):
                taps[action, id_].add(tap.person.id)
            case None if name.startswith("gf:alerts:True"):
                taps["alerts", 0].add(tap.person.id)
    return taps
