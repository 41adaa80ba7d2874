"""Keeping the moves that are chosen and not yet made: plans in turn, and sealed moves at once."""

from collections.abc import Iterable
from dataclasses import replace

from bot.table.steps.step import with_deal
from storage.model import Plan, TableState, TableView

MOST_PLANS = 3


def with_plans(table: TableState, plans: Iterable[Plan]) -> TableState:
    """Return ``table`` itself if those are the plans that it has."""
    played, kept = table.deals[-1], tuple(plans)
    if kept == played.plans:
        return table
    chosen = frozenset(plan.seat for plan in kept if table.at_once)
    return with_deal(table, replace(played, plans=kept, chosen=chosen))


def without_those_of(table: TableState, seat: int) -> list[Plan]:
    return [plan for plan in table.deals[-1].plans if plan.seat != seat]


def after_a_tapped_move(table: TableState, seat: int, action: object) -> TableState:
    """A plan for this very move goes, or it would be played twice.

    A dropped one stays for one more move, since ``/ask`` can be sent without a look at the hand.
    """
    moves = table.deals[-1].moves

    def stays(plan: Plan) -> bool:
        if not plan.dropped:
            return plan.action != action
        return not any(m.seat == seat and m.planned_at is None for m in moves[plan.planned_at :])

    return with_plans(table, (p for p in table.deals[-1].plans if p.seat != seat or stays(p)))


def due(table: TableState | TableView) -> Plan | None:
    """The plan that is about to be played, for a person whose turn it is."""
    plans = (plan for seat in table.waiting_for for plan in table.deals[-1].plans_of(seat))
    return next(plans, None)


def tidy(table: TableState) -> TableState:
    """Plans end with their deal, and when their player goes. A sealed move outlasts its player.

    Those whose turn has come are dropped up to the first that is still legal.
    """
    if not table.deals or not (plans := table.deals[-1].plans):
        return table
    if table.closed or table.deals[-1].score:
        return with_plans(table, ())
    if table.at_once:
        return table
    table = with_plans(table, (plan for plan in plans if table.seats[plan.seat].present))
    played = table.deals[-1]
    while (plan := due(table)) and (
        why := table.game.refusal(played.deal.view(plan.seat), plan.action)
    ):
        dropped = replace(plan, dropped=why)
        table = with_plans(table, (dropped if p is plan else p for p in table.deals[-1].plans))
    return table


def is_private_change(before: TableState, after: TableState) -> bool:
    """Whether nothing has changed but what one player means to do."""
    if not before.deals or before.deals[-1].plans == after.deals[-1].plans:
        return False
    undone = with_deal(after, replace(after.deals[-1], plans=before.deals[-1].plans))
    return replace(undone, version=before.version, updated_at=before.updated_at) == before
