"""Going back over a finished deal. This is the one place where every hand is turned face up."""

from dataclasses import dataclass
from itertools import accumulate

from bot.games.gofish.play import asks_of
from bot.games.gofish.screens.coach import teaches_secrecy
from bot.wording import Refusal
from engine import Card, Deal, View
from engine.coach.review import Luck, key_moments, luck
from engine.coach.verdict import Coaching, Remark, remark
from engine.events import Booked, by_move
from storage.model import PlayedDeal, Table


@dataclass(frozen=True, slots=True)
class Summary:
    deal: int
    seat: int
    race: tuple[tuple[int, ...], ...]
    """Each seat's number of books after every move."""
    luck: Luck | None
    moments: tuple[Remark, ...]


@dataclass(frozen=True, slots=True)
class Frame:
    """A deal just before one of its moves. Move 0 is the dealing.

    All at once, it is the deal as that move's round began, which is what its player chose from.
    """

    deal: int
    seat: int
    move: int
    view: View
    hands: tuple[tuple[Card, ...], ...]
    marked: tuple[Card, ...]
    """The cards of the rank that the comment is about, or else of the rank asked for."""
    own_moves: tuple[int, ...]
    """Those of ``seat``."""
    comment: Remark | None


def finished(table: Table[Deal], number: int) -> PlayedDeal[Deal]:
    if not 1 <= number <= len(table.deals) or not table.deals[number - 1].score:
        raise Refusal("refused-still-in-play")
    return table.deals[number - 1]


def followed_seat(played: PlayedDeal[Deal], user_id: int) -> int:
    """The reader's seat or, for someone who did not play, the winner's."""
    own = (seat for seat, result in enumerate(played.results) if result.player.user_id == user_id)
    return next(own, min(played.deal.winners, default=0))


def summary(table: Table[Deal], number: int, user_id: int, *, coached: bool) -> Summary:
    played = finished(table, number)
    seat, positions = followed_seat(played, user_id), _positions(played)
    moves, coaching = _own_moves(table, played, seat), _coaching(table, played, seat)
    planned_at = {number: played.moves[number - 1].planned_at for number in moves}
    return Summary(
        deal=number,
        seat=seat,
        race=tuple(_books_by_move(played.deal, each) for each in range(played.deal.players)),
        luck=luck(positions, moves),
        moments=tuple(key_moments(positions, moves, coaching, planned_at)) if coached else (),
    )


def frame(table: Table[Deal], number: int, move: int, user_id: int, *, coached: bool) -> Frame:
    """The deal before ``move``, or before its last move if it has fewer."""
    played = finished(table, number)
    seat, positions = followed_seat(played, user_id), _positions(played)
    move, own_moves = min(move, played.deal.move), _own_moves(table, played, seat)
    before, comment = positions[max(move - 1, 0)], None
    rank = asks_of(played)[move - 1].rank if move else None
    if coached and move in own_moves:
        coaching = _coaching(table, played, seat)
        comment = remark(positions, move, coaching, played.moves[move - 1].planned_at)
        rank = comment.other.rank if comment.evidence else rank
    return Frame(
        deal=number,
        seat=seat,
        move=move,
        view=before.view(),
        hands=before.hands,
        marked=tuple(card for hand in before.hands for card in hand if card.rank == rank),
        own_moves=own_moves,
        comment=comment,
    )


def _coaching(table: Table[Deal], played: PlayedDeal[Deal], seat: int) -> Coaching:
    """Nothing records who had hidden the coach at the time, so everyone counts as seeing it."""
    is_person = played.results[seat].player.level is None
    return Coaching(teaches_secrecy(table), shown=table.options.coach and is_person)


def _books_by_move(deal: Deal, seat: int) -> tuple[int, ...]:
    moves = by_move(deal.events)
    made = (sum(isinstance(e, Booked) and e.seat == seat for e in events) for events in moves)
    return tuple(accumulate(made))


def _positions(played: PlayedDeal[Deal]) -> list[Deal]:
    deal = played.deal
    start = Deal.start(deal.rules, deal.players, deal.dealer, deal.deck)
    return list(accumulate(asks_of(played), Deal.play, initial=start))


def _own_moves(table: Table[Deal], played: PlayedDeal[Deal], seat: int) -> tuple[int, ...]:
    """The numbers of the seat's asks, less a stand-in's and those copied or never played."""
    is_computer = played.results[seat].player.level is not None
    return tuple(
        number
        for number, move in enumerate(played.moves[: played.deal.move], 1)
        if move.seat == seat
        and move.by_computer == is_computer
        and number > (table.copied_asks or 0)
    )
