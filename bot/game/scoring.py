"""What a finished deal adds to the leaderboard."""

from engine.events import Booked, by_move
from storage.records import Board, Game, Result, Seat


def results(game: Game) -> tuple[Result, ...]:
    """Everyone who was dealt in has played the deal, however early they left."""
    board = _board(game)
    return tuple(
        Result(Seat(seat.name, seat.user_id, seat.level), board, *_credit(game, index))
        for index, seat in enumerate(game.seats)
    )


def _board(game: Game) -> Board:
    pairs = game.options.rules.pairs
    if sum(seat.user_id is not None for seat in game.seats) == 1:
        return Board.PRACTICE_PAIRS if pairs else Board.PRACTICE
    return Board.PAIRS if pairs else Board.STANDARD


def _credit(game: Game, index: int) -> tuple[int, bool]:
    """A seat's books and win, less what a computer earned while standing in for its person."""
    played, seat = game.rounds[-1], game.seats[index]
    books, standing_in, helped = 0, False, False
    for move, events in zip((None, *played.moves), by_move(played.deal.events), strict=True):
        if move and move.ask.seat == index:
            standing_in = move.by_computer and seat.user_id is not None
            helped |= standing_in
        if not standing_in:
            books += sum(isinstance(event, Booked) and event.seat == index for event in events)
    return books, index in played.deal.winners and (seat.present or not helped)
