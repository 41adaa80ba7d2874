"""Planning moves out of turn, in a game that is played in turn."""

from bot.table.steps import plans, play, turn_clock
from bot.table.steps.refusal import Cause, TableRefusal
from bot.table.steps.step import Moment
from storage.model import Person, Plan, TableState

JUST_AFTER = 60
"""Seconds into a turn for which a tap that was meant as a plan is played. A later one comes from a
hand that could not be updated, whose player has not seen what has happened since."""


def require_planner(table: TableState, person: Person, deal: int) -> int:
    """The person's seat. A button that plans is good for all of its deal."""
    seat = play.require_mover(table, person)
    if deal != len(table.deals) or not table.awaited or table.at_once:
        raise TableRefusal(Cause.STALE, table)
    return seat


def add(
    table: TableState,
    moment: Moment,
    person: Person,
    seat: int,
    action: object,
    interaction_id: int,
    at: tuple[int, int],
) -> TableState:
    """``at`` is the deal and move at which the player's hand was drawn."""
    if play.was_played(table, interaction_id):
        return table
    if require_planner(table, person, at[0]) != seat:
        raise TableRefusal(Cause.NOT_YOUR_BUTTON, table)
    played = table.deals[-1]
    mine = played.plans_of(seat)
    if action in played.actions[at[1] :]:  # A plan for the same move has been played meanwhile.
        raise TableRefusal(Cause.STALE, table)
    if seat in table.awaited and not mine:
        if moment.now - turn_clock.of(table).started_at > JUST_AFTER:
            raise TableRefusal(Cause.STALE, table)
        return play.move(table, moment, person, seat, action, interaction_id)
    if any(plan.action == action for plan in mine):
        return table
    if len(mine) >= plans.MOST_PLANS:
        raise TableRefusal(Cause.TOO_MANY_PLANS, table)
    if why := table.game.refusal(played.deal.view(seat), action):
        raise TableRefusal(why, table)
    new = Plan(seat, action, interaction_id, planned_at=len(played.moves))
    return plans.with_plans(table, (*plans.without_those_of(table, seat), *mine, new))


def clear(table: TableState, moment: Moment, person: Person, deal: int) -> TableState:
    seat = require_planner(table, person, deal)
    return plans.with_plans(table, plans.without_those_of(table, seat))
