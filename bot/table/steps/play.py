"""Dealing and moving, in any game."""

from dataclasses import replace

from bot.table.steps import gestures, plans, scoring, waiting
from bot.table.steps.host import as_host
from bot.table.steps.lobby import new_computer
from bot.table.steps.refusal import Cause, TableRefusal, require_lobby, require_player
from bot.table.steps.step import Moment, with_deal, with_seat
from engine.computer import Level
from engine.refusal import Reason
from storage.model import Move, Person, Plan, PlayedDeal, TableState

STAND_IN = Level.REGULAR
"""How well a computer plays a seat that a person has left empty."""


def first_deal(table: TableState, moment: Moment, person: Person) -> TableState:
    require_lobby(table)
    if not table.host_away or table.seat_of(person.id) is None:
        table = as_host(table, moment, person)
    if table.pause:
        raise TableRefusal(Cause.PAUSED, table)
    return deal(table, moment)


def next_deal(table: TableState, moment: Moment, person: Person, after: int) -> TableState:
    """Any player may call for the deal that follows deal number ``after``."""
    require_player(table, person.id)
    if not table.between_deals or len(table.deals) != after:
        raise TableRefusal(Cause.ALREADY_DEALT, table)
    return deal(table, moment)


def deal(table: TableState, moment: Moment) -> TableState:
    table = waiting.seat_between_deals(table)
    for index, seat in enumerate(table.seats):
        if seat.vacant and not seat.level:
            table = with_seat(table, index, new_computer(table.seats, STAND_IN))
    previous = table.deals[-1].deal if table.deals else None
    dealt = table.game.start(table.options, len(table.seats), previous, moment.rng)
    started = PlayedDeal(len(table.deals) + 1, table.version, dealt)
    return _carry_on(replace(table, deals=(*table.deals, started)), moment)


def require_mover(table: TableState, person: Person, at: tuple[int, int] | None = None) -> int:
    """The person's seat. ``at`` is a button's deal and move, which must be the current ones."""
    seat = require_player(table, person.id)
    if not table.deals:
        raise TableRefusal(Cause.NOT_DEALT, table)
    if at not in (None, (len(table.deals), len(table.deals[-1].moves))):
        raise TableRefusal(Cause.STALE, table)
    return seat


def was_played(table: TableState, interaction_id: int) -> bool:
    """Or planned. No repeated interaction is older than the deal before this one."""
    return any(
        any(move.interaction_id == interaction_id for move in played.moves)
        or any(plan.interaction_id == interaction_id for plan in played.plans)
        for played in table.deals[-2:]
    )


def move(
    table: TableState,
    moment: Moment,
    person: Person,
    seat: int,
    action: object,
    interaction_id: int,
    at: tuple[int, int] | None = None,
) -> TableState:
    """The action must be that seat's. All at once, it is sealed until the round closes."""
    if was_played(table, interaction_id):
        return table
    if require_mover(table, person, at) != seat:
        raise TableRefusal(Cause.NOT_YOUR_BUTTON, table)
    played = table.deals[-1]
    table = with_seat(replace(table, timed_out=False), seat, replace(table.seats[seat], timeouts=0))
    if table.at_once:
        table = _sealed(table, Plan(seat, action, interaction_id, len(played.moves)))
        return _carry_on(table if table.waiting_for else _round_played(table, moment), moment)
    table = plans.after_a_tapped_move(table, seat, action)
    made = Move(table.version, seat, by_computer=False, interaction_id=interaction_id)
    return _carry_on(_moved(table, made, action), moment)


def planned_move(table: TableState, moment: Moment, plan: Plan) -> TableState:
    table = plans.with_plans(table, (each for each in table.deals[-1].plans if each is not plan))
    table = with_seat(table, plan.seat, replace(table.seats[plan.seat], timeouts=0))
    return _carry_on(_moved(table, _move_of(table, plan), plan.action), moment)


def is_computers_turn(table: TableState) -> bool:
    """Whether the table waits for no person. All at once, the round can then be played."""
    return not table.pause and bool(table.awaited) and not table.waiting_for


def computer_moves(table: TableState, moment: Moment) -> TableState:
    return _carry_on(_computer_moved(table, moment), moment)


def _computer_moved(table: TableState, moment: Moment) -> TableState:
    if table.at_once:
        return _round_played(table, moment)
    seat = table.awaited[0]
    return gestures.by_computer(_moved(table, *_computers_move(table, seat, moment)), moment, seat)


def _computers_move(table: TableState, seat: int, moment: Moment) -> tuple[Move, object]:
    level, view = table.seats[seat].level or STAND_IN, table.deals[-1].deal.view(seat)
    action = table.game.computer_action(level, view, moment.rng)
    return Move(table.version, seat, by_computer=True), action


def _sealed(table: TableState, plan: Plan) -> TableState:
    """Of a seat's choices the last one made stands, in whatever order Discord delivers them."""
    played = table.deals[-1]
    if not table.awaited:
        raise TableRefusal(Reason.DEAL_OVER, table)
    if why := table.game.refusal(played.deal.view(plan.seat), plan.action):
        raise TableRefusal(why, table)
    if any(old.interaction_id > plan.interaction_id for old in played.plans_of(plan.seat)):
        return table
    return plans.with_plans(table, (*plans.without_those_of(table, plan.seat), plan))


def _round_played(table: TableState, moment: Moment) -> TableState:
    """Computers choose for whoever has not. They see the deal as the round began, as people did."""
    played = table.deals[-1]
    sealed = {plan.seat: (_move_of(table, plan), plan.action) for plan in played.plans}
    seats = table.game.awaited(played.deal)
    moves = [sealed.get(seat) or _computers_move(table, seat, moment) for seat in seats]
    table = replace(plans.with_plans(table, ()), timed_out=False)
    for made, action in moves:
        table = _moved(table, made, action)
    return table


def _move_of(table: TableState, plan: Plan) -> Move:
    return Move(table.version, plan.seat, False, plan.interaction_id, plan.planned_at)


def _moved(table: TableState, made: Move, action: object) -> TableState:
    last = table.deals[-1]
    deal, moves = table.game.play(last.deal, action), (*last.moves, made)
    after = with_deal(table, replace(last, deal=deal, moves=moves, actions=(*last.actions, action)))
    return after if after.awaited == table.awaited else replace(after, timed_out=False)


def _carry_on(table: TableState, moment: Moment) -> TableState:
    """Score a deal that has ended. In practice, where nobody waits, the computers reply at once."""
    while table.practice and is_computers_turn(table):
        table = _computer_moved(table, moment)
    return table if table.awaited else scoring.played_out(table)
