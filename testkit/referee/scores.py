"""Working each result and total out again from the moves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import DECK, Deal, Ending
from storage.model import Happening, PlayedDeal, TableState
from testkit.referee.record import go_fish_deals, old_maid_deals, replay, replay_takes

Totals = dict[tuple[int | None, str, int], tuple[int, ...]]
"""Books, wins and deals, by server, board and person."""


class Own(NamedTuple):
    books: int
    """A seat's, less its stand-in's."""
    helped: bool
    """Whether a stand-in played at all."""


def faults_in_scores(games: Sequence[TableState], totals: Totals) -> Iterator[str]:
    sums: Totals = defaultdict(lambda: (0, 0, 0))
    for game, played in go_fish_deals(games):
        where, own = f"table {game.id}, deal {played.number}", own_books(game, played)
        if not _rightly_counts(played, own):
            yield f"{where} has {len(played.results)} results, with the score {played.score}"
        for seat, result in enumerate(played.results):
            books, won = own[seat].books, _may_have_won(game, played, own, seat)
            if result.books != books or result.won not in won:
                yield f"{where}: {result}, not {books} books, {won=}"
            if result.board and result.player.user_id is not None:
                key = (game.community_id, result.board.value, result.player.user_id)
                sums[key] = tuple(map(sum, zip(sums[key], (books, result.won, 1), strict=True)))
    for key in sums.keys() | totals.keys():
        if sums.get(key) != totals.get(key):
            yield f"the totals of {key} are {totals.get(key)}, not {sums.get(key)}"
    for game, maid in old_maid_deals(games):
        end = replay_takes(maid)[-1]
        escaped = [not hand for hand in end.hands] if end.turn is None else []
        if [r.won for r in maid.results] != escaped or any(r.board for r in maid.results):
            yield f"table {game.id} has {maid.results}, where {escaped=}"


def own_books(game: TableState, played: PlayedDeal[Deal]) -> list[Own]:
    states, found = replay(played), []
    for seat, player in enumerate(game.players_of(played)):
        books, standing_in, helped = len(states[0].books[seat]), False, False
        for move, before, after in zip(played.moves, states, states[1:], strict=False):
            if move.seat == seat:
                standing_in = player.user_id is not None and move.by_computer
                helped |= standing_in
            if not standing_in:
                books += len(after.books[seat]) - len(before.books[seat])
        found.append(Own(books, helped))
    return found


def _rightly_counts(played: PlayedDeal[Deal], own: list[Own]) -> bool:
    """A deal that was played out counts. Another may, if it was decided or someone gave it up."""
    deal = played.deal
    if deal.turn is None or not played.results:
        return bool(played.results) == (deal.turn is None)
    *_, second, first = sorted(each.books for each in own)
    to_come = len(DECK) // deal.rules.book_size - sum(map(len, deal.books))
    return first > second + to_come or any(result.forfeited for result in played.results)


def _may_have_won(
    game: TableState, played: PlayedDeal[Deal], own: list[Own], seat: int
) -> set[bool]:
    """Wins go by the books that people made themselves, among those who did not give up."""
    results, on_the_table = played.results, seat in played.deal.winners
    if results[seat].forfeited:
        return {False}
    if played.deal.rules.ending == Ending.FIRST_OUT:
        return {on_the_table, False} if own[seat].helped else {on_the_table}
    best = max(each.books for each, r in zip(own, results, strict=True) if not r.forfeited)
    kicked = [s for s, result in enumerate(results) if result.kicked and s != seat]
    leads = 0 < best == own[seat].books
    return {leads and all(_outdid(game, played, own, seat, other) for other in kicked)}


def _outdid(
    game: TableState, played: PlayedDeal[Deal], own: list[Own], seat: int, kicked: int
) -> bool:
    """One has to match their stand-in too, or have led them when a loser kicked them."""
    if own[seat].books >= len(played.deal.books[kicked]):
        return True
    kicks = {n.version for n in game.notes_in(played, Happening.KICKED) if n.seat == kicked}
    for version in kicks & {note.version for note in game.notes_in(played, Happening.GAVE_UP)}:
        then = replay(played)[sum(move.version < version for move in played.moves)]
        return len(then.books[seat]) > own[kicked].books
    return False
