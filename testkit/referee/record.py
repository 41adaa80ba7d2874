"""What a stored table says should have been shown."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from bot.games.gofish.play import asks_of, go_fish
from bot.games.oldmaid.play import NAME as OLD_MAID
from bot.games.oldmaid.play import old_maid
from bot.ui.names import Names
from bot.wording.catalogue import Catalogue, Words
from bot.wording.voice import Voice
from engine import Ask, Deal, oldmaid
from storage.model import Happening, PlayedDeal, Seat, TableState
from testkit.referee.reading import PUSHED_UP, Told


def is_old_maid(game: TableState) -> bool:
    return game.game.name == OLD_MAID


def go_fish_deals(games: Iterable[TableState]) -> Iterator[tuple[TableState, PlayedDeal[Deal]]]:
    return ((g, played) for g in games if not is_old_maid(g) for played in go_fish(g).deals)


def old_maid_deals(
    games: Iterable[TableState],
) -> Iterator[tuple[TableState, PlayedDeal[oldmaid.Deal]]]:
    return ((g, played) for g in games if is_old_maid(g) for played in old_maid(g).deals)


def reseated(game: TableState, change: Callable[[Seat], Seat]) -> TableState:
    """With that change made to each seat, and to whoever held one in an earlier deal."""
    deals = (
        replace(played, results=tuple(replace(r, player=change(r.player)) for r in played.results))
        for played in game.deals
    )
    return replace(game, seats=tuple(map(change, game.seats)), deals=tuple(deals))


def replay_takes(played: PlayedDeal[oldmaid.Deal]) -> list[oldmaid.Deal]:
    """A deal of Old Maid as dealt, and after each move."""
    deal = played.deal
    dealt = oldmaid.Deal.start(len(deal.hands), deal.dealer, deal.deck, deal.seed)
    takes = (took.take for took in deal.events)
    return list(accumulate(takes, oldmaid.Deal.play, initial=dealt))


def replay(played: PlayedDeal[Deal]) -> list[Deal]:
    """The deal as dealt, and after each ask. All at once, cards move only at a round's last."""
    deal = played.deal
    dealt = Deal.start(deal.rules, deal.players, deal.dealer, deal.deck)
    return list(accumulate(asks_of(played), Deal.play, initial=dealt))


class Turn(NamedTuple):
    """All at once, a round."""

    people: set[int | None]
    began: int
    """The version since which the table has been waiting for them."""
    waiting_since: int
    """The same, or the version of their latest ask."""
    unanswered: frozenset[int | None] = frozenset()
    """All at once, those who neither chose nor went before the round was played."""


def turn_at(game: TableState, version: int) -> Turn:
    played = next((each for each in reversed(game.deals) if each.started <= version), None)
    if played is None:
        return Turn(set(), version, version)
    moves = [move for move in played.moves if move.version <= version]
    later = played.moves[len(moves) :]
    if game.at_once:
        return _round_at(game, go_fish(game).deals[played.number - 1], len(moves), version)
    seat = later[0].seat if later else next(iter(game.game.awaited(played.deal)), None)
    if seat is None:
        return Turn(set(), version, version)
    others = (move.version for move in moves if move.seat != seat or move.by_computer)
    returns = (note.version for note in game.notes if note.what is Happening.CAME_BACK)
    began = max(v for v in (played.started, *others, *returns) if v <= version)
    latest = max([began, *(move.version for move in moves)])
    return Turn({game.players_of(played)[seat].user_id}, began, latest)


def _round_at(game: TableState, played: PlayedDeal[Deal], move: int, version: int) -> Turn:
    players, askers = game.players_of(played), replay(played)[move].awaited
    opened = played.moves[move - 1].version if move else played.started
    returns = (note.version for note in game.notes if note.what is Happening.CAME_BACK)
    began = max(v for v in (opened, *returns) if v <= version)
    went = (Happening.LEFT, Happening.KICKED)
    gone = {note.seat for note in game.notes if note.what in went and note.version > version}
    unanswered = frozenset(
        players[each.seat].user_id
        for each in played.moves[move : move + len(askers)]
        if each.by_computer and each.seat not in gone
    )
    return Turn({players[seat].user_id for seat in askers}, began, began, unanswered)


def asks_played(played: PlayedDeal[Deal]) -> tuple[Ask, ...]:
    """All at once, a deal can end before the rest of its last round is played."""
    asks = asks_of(played)
    return asks[: played.deal.move] if played.deal.rules.at_once else asks


@cache
def english() -> Words:
    return Catalogue().words("en-US")


def voice_of(game: TableState) -> Voice:
    return Voice(english(), game.options)


def asks_recorded(game: TableState) -> list[Told]:
    voice, told = voice_of(game), []
    for _, maid in old_maid_deals([game]):
        names = Names(voice.words, game.players_of(maid), marked=False, short=True)
        for take in (took.take for took in maid.deal.events):
            card = PUSHED_UP if take.pushed else f"card {take.position + 1}"
            told.append(Told(names.plain(take.seat), names.plain(take.giver), card))
    for _, played in go_fish_deals([game]):
        names = Names(voice.words, game.players_of(played), marked=False)
        asks = asks_played(played)
        told += [Told(names.plain(a.seat), names.plain(a.target), voice.wanted(a)) for a in asks]
    return told
