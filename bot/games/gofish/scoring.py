"""What a deal adds to the leaderboard and to people's stats.

Wins go by the books that people made themselves. So leaving, coming back and kicking are no way to
win, and no way to take a win from somebody else.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from bot.table.steps.scoring import leaders, was_kicked
from engine import DECK, Deal, Ending
from engine.events import Booked, Caught, Drew, Ended, Finish, by_move
from storage.model import Board, Happening, Move, Note, PlayedDeal, Result, Seat, Table


def results(table: Table[Deal]) -> tuple[Result, ...]:
    """Everyone who was dealt in has played the deal, unless they were kicked before they could."""
    made = [_result(table, index) for index in range(len(table.seats))]
    winners, board = _deal_winners(table, made), _board(table, made)
    return tuple(
        replace(result, won=seat in winners, board=None if _sat_out(table, result) else board)
        for seat, result in enumerate(made)
    )


def is_decided(table: Table[Deal]) -> bool:
    deal = table.deals[-1].deal
    *_, second, first = sorted(_result(table, seat).books for seat in range(len(table.seats)))
    return deal.rules.ending != Ending.FIRST_OUT and first > second + _books_to_come(deal)


def _made(played: PlayedDeal[Deal]) -> Sequence[Move]:
    """All at once, a deal can end before the last moves of its round are played."""
    return played.moves[: played.deal.move]


def _books_to_come(deal: Deal) -> int:
    return len(DECK) // deal.rules.book_size - sum(map(len, deal.books))


def _result(table: Table[Deal], index: int) -> Result:
    """A seat's credit, less what a computer earned while standing in for its person."""
    played, seat = table.deals[-1], table.seats[index]
    books = asks = catches = lucky_draws = 0
    standing_in = helped = False
    for move, events in zip((None, *_made(played)), by_move(played.deal.events), strict=True):
        if move and move.seat == index:
            standing_in = move.by_computer and seat.user_id is not None
            helped |= standing_in
            if not standing_in:
                asks += 1
                catches += isinstance(events[0], Caught)
                lucky_draws += any(isinstance(event, Drew) and event.lucky for event in events)
        if not standing_in:
            books += sum(isinstance(event, Booked) and event.seat == index for event in events)
    kicked = was_kicked(table, index)
    if played.score:
        gone = helped and not seat.present
    else:  # Someone who has only run out of time may still come back.
        gone = seat.vacant and (helped or books < max(map(len, played.deal.books)))
    walked_out = (
        gone and not seat.level and not kicked and not _needed_no_help(played.deal, index, books)
    )
    gave_up = any(note.seat == index for note in table.notes_in(played, Happening.GAVE_UP))
    return Result(
        player=Seat(seat.name, seat.user_id, seat.level),
        board=None,
        books=books,
        won=False,
        asks=asks,
        catches=catches,
        lucky_draws=lucky_draws,
        match_won=None,
        forfeited=walked_out or gave_up,
        kicked=kicked,
    )


def _sat_out(table: Table[Deal], result: Result) -> bool:
    """Later in a match they have played, and may yet be its winner."""
    return len(table.deals) == 1 and result.kicked and not result.asks and not result.books


def _board(table: Table[Deal], made: Sequence[Result]) -> Board:
    pairs = table.options.rules.pairs
    if sum(r.player.user_id is not None and not _sat_out(table, r) for r in made) <= 1:
        return Board.PRACTICE_PAIRS if pairs else Board.PRACTICE
    return Board.PAIRS if pairs else Board.STANDARD


def _needed_no_help(deal: Deal, index: int, own_books: int) -> bool:
    """Whether the seat would still win if all its other books went to its closest rival."""
    rival = max(len(books) for seat, books in enumerate(deal.books) if seat != index)
    others = len(deal.books[index]) - own_books + _books_to_come(deal)
    return deal.rules.ending != Ending.FIRST_OUT and own_books > rival + others


def _deal_winners(table: Table[Deal], made: Sequence[Result]) -> set[int]:
    played = table.deals[-1]
    deal, running = played.deal, [seat for seat, result in enumerate(made) if not result.forfeited]
    if deal.rules.ending == Ending.FIRST_OUT and not played.score:
        fewest = min((len(deal.hands[seat]) for seat in running), default=0)
        return {seat for seat in running if len(deal.hands[seat]) == fewest}
    if isinstance(end := deal.events[-1], Ended) and end.finish is Finish.FIRST_OUT:
        moves = Counter(move.seat for move in _made(played))
        return {s for s in deal.winners if s in running and 2 * made[s].asks >= moves[s]}
    kicks = [
        note for note in table.notes_in(played, Happening.KICKED) if made[note.seat or 0].kicked
    ]
    return {
        seat
        for seat in leaders({seat: made[seat].books for seat in running})
        if all(_outdid(table, made, seat, kick) for kick in kicks if kick.seat != seat)
    }


def _outdid(table: Table[Deal], made: Sequence[Result], seat: int, kick: Note) -> bool:
    """To beat someone who was kicked, one has to beat their stand-in too.

    Whoever already led them need not, if the kick came from behind: it cannot have been theirs.
    """
    played, kicked = table.deals[-1], kick.seat or 0
    if made[seat].books >= len(played.deal.books[kicked]):
        return True
    from_behind = any(n.version == kick.version for n in table.notes_in(played, Happening.GAVE_UP))
    moves = sum(move.version < kick.version for move in played.moves)
    before = chain.from_iterable(islice(by_move(played.deal.events), moves + 1))
    books = sum(isinstance(event, Booked) and event.seat == seat for event in before)
    return from_behind and books > made[kicked].books
