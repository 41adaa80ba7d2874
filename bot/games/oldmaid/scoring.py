"""What a deal goes down as. Its results have no ``Board``, so they move no Go Fish score."""

from bot.table.steps.scoring import was_kicked
from engine.oldmaid import Deal
from storage.model import Happening, Result, Seat, Table

_GOING = (Happening.LEFT, Happening.WENT_AWAY, Happening.KICKED)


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
    gone = over and not seat.level and not seat.present and _went_with_cards(table, index)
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


def _went_with_cards(table: Table[Deal], index: int) -> bool:
    """Whether someone who is absent has been so since before they were safe."""
    played, notes = table.deals[-1], [note for note in table.notes if note.seat == index]
    if played.deal.hands[index]:
        return True
    turns = zip(played.moves, played.deal.events, strict=True)
    safe_at = next((move.version for move, took in turns if index in took.safe), played.started)
    back_at = max((n.version for n in notes if n.what is Happening.CAME_BACK), default=0)
    return any(note.what in _GOING and back_at < note.version <= safe_at for note in notes)
