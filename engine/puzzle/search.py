"""Finding the day's puzzle. Any change to what is accepted changes the puzzles."""

from collections import Counter
from datetime import date
from random import Random

from engine.ask import Ask
from engine.cards import Rank
from engine.coach.clues import Clues
from engine.deal import Deal
from engine.puzzle.deals import candidates
from engine.puzzle.difficulty import Difficulty, grade
from engine.puzzle.layouts import BOOK
from engine.puzzle.position import Position
from engine.puzzle.puzzle import Catch, Puzzle
from engine.puzzle.reasoning import argue
from engine.puzzle.steps import MakesBook
from engine.puzzle.uniqueness import spare_catches

MOST_DEALS = 300
RESERVE_SEED = 0
"""The seed for a day whose own deals hold no puzzle. It is no day's seed, and its deals have a
puzzle of each difficulty."""


def daily(day: date) -> Puzzle:
    """The day's puzzle, which is the same in every process and on every Python."""
    return find(day)[0]


def find(day: date, deals: int = MOST_DEALS) -> tuple[Puzzle, Deal]:
    """The day's puzzle, and the real deal behind it."""
    difficulty = Difficulty.on(day)
    found = _search(day.toordinal(), difficulty, deals)
    found = found or _search(RESERVE_SEED, difficulty, MOST_DEALS)
    assert found
    return found


def _search(seed: int, difficulty: Difficulty, deals: int) -> tuple[Puzzle, Deal] | None:
    rng = Random(seed)
    for _ in range(deals):
        for deal in candidates(rng, difficulty):
            if puzzle := _puzzle_in(deal, difficulty):
                return puzzle, deal
    return None


def _puzzle_in(deal: Deal, difficulty: Difficulty) -> Puzzle | None:
    """The puzzle that faces the player whose turn it is, if any. The quick checks come first."""
    position = Position.of(deal.view(deal.turn), difficulty.asks_shown)
    held = Counter(card.rank for card in position.hand)
    clues = Clues(deal.rules, deal.players, position.moves)
    steps = next(filter(None, (argue(position, clues, rank) for rank in held)), ())
    if not steps:
        return None
    book = steps[-1]
    assert isinstance(book, MakesBook)
    if grade(position, clues, steps, book) != difficulty or not _has_rival(book.rank, held):
        return None
    spare = spare_catches(position, book.rank)
    if spare is None:
        return None

    asks = [Ask(position.seat, target, book.rank) for target in book.seats]
    answer = [
        Catch(ask, tuple(sorted(filter(ask.matches, deal.hands[ask.target])))) for ask in asks
    ]
    return Puzzle(difficulty, position, tuple(answer), steps, spare)


def _has_rival(rank: Rank, held: Counter[Rank]) -> bool:
    """Whether more are held of another rank or, as nobody can hold more than three, as many."""
    enough = min(held[rank] + 1, BOOK - 1)
    return any(count >= enough for other, count in held.items() if other != rank)
