"""Playing on from a position of a finished deal: alone, against computers, and unscored."""

from dataclasses import replace
from itertools import accumulate

from bot.features.learning.review.analysis import finished, followed_seat
from bot.games.gofish.play import asks_of
from bot.table.steps import lobby
from bot.table.steps.refusal import Cause, TableRefusal
from bot.table.steps.step import Moment
from engine import Ask, Deal
from engine.computer import Level
from storage.model import Move, Options, Person, PlayedDeal, Seat, Table, TableState

LEVEL = Level.REGULAR
"""How well a computer plays the cards that another person held."""


def seats_from(played: PlayedDeal[Deal], user_id: int) -> list[int]:
    """The deal's seats in the order that a replay has them, with the person's first."""
    first, players = followed_seat(played, user_id), played.deal.players
    return [(first + step) % players for step in range(players)]


def table_for(
    table: Table[Deal],
    moment: Moment,
    person: Person,
    number: int,
    move: int,
    *,
    community_id: int | None,
    locale: str,
) -> TableState:
    """A practice game that stands where that deal did just before that move, or its round."""
    played = finished(table, number)
    order, players = seats_from(played, person.id), table.players_of(played)
    if not 1 <= move <= len(played.moves) or played.moves[move - 1].seat != order[0]:
        raise TableRefusal(Cause.NOT_YOUR_BUTTON)

    options = Options(played.deal.rules, table.options.families, coach=True)
    new = lobby.new_table(
        moment,
        person,
        game=table.game,
        community_id=community_id,
        channel_id=None,
        locale=locale,
        options=options,
    )
    seats = list(new.seats)
    for other in (players[seat] for seat in order[1:]):
        known = Seat(other.name, level=other.level)
        seats.append(known if other.level else lobby.new_computer([*players, *seats], LEVEL))

    deal = Deal.start(options.rules, len(order), order.index(played.deal.dealer), played.deal.deck)
    asks = tuple(
        replace(ask, seat=order.index(ask.seat), target=order.index(ask.target))
        for ask in asks_of(played)[: move - 1]
    )
    positions = list(accumulate(asks, Deal.play, initial=deal))
    copied = positions[-1].move  # This leaves out the asks that are only sealed.
    moves = tuple(
        _copied_move(new, ask, before)
        for ask, before in zip(asks[:copied], positions, strict=False)
    )
    deals = (PlayedDeal(1, new.version, positions[copied], moves, asks[:copied]),)
    return replace(new, seats=tuple(seats), deals=deals, copied_asks=copied)


def _copied_move(table: TableState, ask: Ask, before: Deal) -> Move:
    """All at once, an ask was chosen as its round began, so the hand's news starts from there."""
    planned_at = before.move if table.at_once else None
    return Move(table.version, ask.seat, by_computer=ask.seat != 0, planned_at=planned_at)
