"""Telling a new ask from a second try at the last one, by the record and Discord's ids alone."""

from enum import Enum, auto

from bot.runtime.clock import time_of
from bot.ui.controls import DOUBLE_TAP
from engine import Ask, Deal
from storage.model import Move, Plan, Table

RETRY_WITHIN = 2 * 60
RETRY_PAST_COMPUTERS_WITHIN = 30
"""Seconds. Computers can finish their turns before Discord has reported a missing answer."""


class Retry(Enum):
    OVERTAKEN = auto()
    """The command was sent before the same player's last ask, or before the last round closed."""
    POSSIBLE = auto()
    """It repeats the player's last ask, whose answer they may never have seen."""


def judge(table: Table[Deal], ask: Ask, interaction_id: int) -> Retry | None:
    """``None`` for an ``/ask`` that is certainly new. A button names its move, so needs no rule.

    Someone who sees no answer sends the command again, and either try may arrive first. Another
    person's ask in between shows that the player has waited for a new turn. So does a computer's or
    a planned one, after a while.
    """
    if table.at_once and _is_for_an_earlier_round(table, interaction_id):
        return Retry.OVERTAKEN
    recent = [pair for p in table.deals[-2:] for pair in zip(p.moves, p.actions, strict=True)]
    own = (n for n, (move, _) in enumerate(recent) if move.seat == ask.seat and move.interaction_id)
    if (last := max(own, default=None)) is None:
        return None
    move, asked = recent[last]
    sent = move.interaction_id or 0
    if interaction_id < sent:
        return Retry.OVERTAKEN
    is_latest = move.version == table.deals[-1].latest
    # A plan may have been made long before it was played, which was when the clock last started.
    planned = move.planned_at is not None and is_latest and not table.at_once
    since = time_of(interaction_id) - (table.waiting_since if planned else time_of(sent))
    soon = since < (RETRY_WITHIN if is_latest else RETRY_PAST_COMPUTERS_WITHIN)
    waited = any(sent < (other.interaction_id or 0) < interaction_id for other, _ in recent)
    closes_a_round = table.at_once and table.waiting_for == (ask.seat,)  # It cannot be changed.
    in_doubt = planned or closes_a_round or not waited
    return Retry.POSSIBLE if soon and asked == ask and in_doubt else None


def _is_for_an_earlier_round(table: Table[Deal], interaction_id: int) -> bool:
    """Whether it was sent before the tap or the timeout that closed the last round."""
    played = table.deals[-1]
    last_round = [move for move in played.moves if move.version == played.latest]
    if any(interaction_id < (move.interaction_id or 0) for move in last_round):
        return True
    timed_out = any(move.by_computer and not table.seats[move.seat].level for move in last_round)
    return timed_out and time_of(interaction_id) < table.waiting_since


def follows_an_ask(table: Table[Deal], seat: int, interaction_id: int) -> bool:
    """Whether the seat's last ask or plan came from another interaction, a double tap away."""
    if not table.deals:
        return False
    made: list[Move | Plan] = [*table.deals[-1].moves, *table.deals[-1].plans]
    last = max((each.interaction_id or 0 for each in made if each.seat == seat), default=0)
    return last != interaction_id and abs(time_of(interaction_id) - time_of(last)) < DOUBLE_TAP
