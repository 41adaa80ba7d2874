"""What a deal goes down as. Its results have no ``Board``, so they move no Go Fish score."""

from bot.table.steps.scoring import was_kicked
from engine.oldmaid import Deal
from storage.model import Result, Seat, Table


def score(deal: Deal) -> tuple[int, ...]:
    """A point for each seat that escaped."""
    return tuple(int(not hand) for hand in deal.hands)


def results(table: Table[Deal]) -> tuple[Result, ...]:
    """Nobody leads an unfinished deal, so ending one neither counts nor says who has the queen."""
    return tuple(_result(table, seat) for seat in range(len(table.seats)))


def _result(table: Table[Deal], index: int) -> Result:
    """Someone who left before they were safe gains no escape, but can still be caught."""
    played, seat = table.deals[-1], table.seats[index]
    over = played.deal.turn is None
    escaped = over and not played.deal.hands[index]
    helped = any([move.by_computer for move in played.moves if move.seat == index][-1:])
    gone = over and not seat.level and not seat.present and (helped or not escaped)
    kicked = gone and was_kicked(table, index)
    return Result(
        player=Seat(seat.name, seat.user_id, seat.level),
        board=None,
        books=0,
        won=escaped,
        asks=0,
        catches=0,
        lucky_draws=0,
        match_won=None,
        forfeited=gone and not kicked,
        kicked=kicked,
    )
