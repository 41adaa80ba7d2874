"""When someone is called, and when that call is taken down."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.table.channel import endings
from bot.table.hands.attention import AWAY_AFTER, GRACE, grace
from bot.table.steps import turn_clock
from bot.table.steps.lifecycle import DAY
from storage.model import Call, Calls, TableView


@dataclass(frozen=True, slots=True)
class Player:
    """What is known of a person who may have to be called."""

    calls: Calls = Calls.WHEN_AWAY
    tapped_at: float | None = None
    """``None`` if they cannot be shown a hand."""
    needs_a_call: bool = False
    """Whether they needed their last one, and have not shown since that they are watching."""
    has_seen_the_turn: bool = False


def due_at(table: TableView, last: Call, players: Iterable[Player], now: float) -> float | None:
    """The time of the next call, if one is needed."""
    if owes_an_invitation(table, last):
        return now
    willing = [each for each in players if each.calls is not Calls.NEVER]
    if not willing or table.ping_version <= last.version:
        return None
    if table.host_away or endings.is_untold(table, last):
        return now
    if not table.waiting_for or _has_answered(table, last):
        return None
    return min(_due_for(table, each, now) for each in willing)


def to_be_spared(table: TableView, players: Mapping[int, Player], now: float) -> tuple[int, ...]:
    """The seats that a round's call names without a ping, since they are looking at it."""
    return tuple(
        seat
        for seat, player in players.items()
        if table.waiting_for and player.has_seen_the_turn and _due_for(table, player, now) > now
    )


def owes_an_invitation(table: TableView, last: Call) -> bool:
    return table.in_lobby and bool(table.calls_role or table.invited) and not last.version


def _due_for(table: TableView, player: Player, now: float) -> float:
    clock = turn_clock.of(table)
    away = player.tapped_at is None or now - player.tapped_at > AWAY_AFTER
    # With a day to play, there is no hurry to ping someone who was tapping a moment ago.
    in_no_hurry = (clock.limit or 0) >= DAY and now - (player.tapped_at or 0) <= GRACE
    if (
        away
        or (player.needs_a_call and not in_no_hurry)
        or clock.warned
        or player.calls is Calls.EVERY_TURN
    ):
        return now
    return max(clock.started_at, player.tapped_at or 0) + grace(table)


def _has_answered(table: TableView, last: Call) -> bool:
    """Whether the player was called to this turn, and has moved since any warning or pause."""
    moved = table.deals[-1].latest > table.ping_version
    return moved and not turn_has_changed(table, since=last.version)


def turn_has_changed(table: TableView, since: int) -> bool:
    """``since`` is a version of the table."""
    if not table.awaited:
        return False
    played = table.deals[-1]
    movers = (move.seat for move in played.moves if move.version > since)
    return played.started > since or any(table.at_once or s not in table.awaited for s in movers)


def is_outdated(table: TableView, call: Call) -> bool:
    """A call is outdated by its player's next move, the end of the turn, or the warning."""
    if table.in_lobby:
        return False
    if not table.waiting_for:
        return True
    return max(table.deals[-1].latest, table.ping_version) > call.version
