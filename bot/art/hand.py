"""A player's own cards, laid out to fill the picture."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from math import ceil
from typing import NamedTuple

from bot.art import sprites
from bot.art.canvas import FLATTEST, Canvas
from bot.art.cards import face
from bot.art.subjects import SYMBOLS, CardWords, Families
from bot.art.theme import CARD_HEIGHT, CARD_WIDTH, FAMILY_CARD_WIDTH, INDEX_WIDTH
from engine.cards import Card

_Row = Sequence[int]
"""How many cards each of its ranks has."""

_MARGIN = 12
_RAISE = 24
_MOST_ROWS = 4
_LOOSE_GAP = 16
_WIDTHS_APART = 20
"""Pictures come in few sizes, so that their water can be kept and used again."""


class _Spacing(NamedTuple):
    card_width: int
    rank_step: int
    """The least distance from a rank's last card to the next rank's first."""
    row_step: int
    """The least distance from the top of a row to the top of the next."""


# A playing card is known by its corner, and a family's card only by its picture.
_PLAYING_CARDS = _Spacing(CARD_WIDTH, INDEX_WIDTH + 20, 132)
_FAMILY_CARDS = _Spacing(FAMILY_CARD_WIDTH, FAMILY_CARD_WIDTH + 6, CARD_HEIGHT + _RAISE)


def hand_picture(
    cards: Sequence[Card],
    fresh: Collection[Card] = (),
    words: CardWords = SYMBOLS,
    four_colour: bool = False,
) -> bytes:
    """One or more cards, grouped by rank, with the ``fresh`` ones raised and starred."""
    spacing = _FAMILY_CARDS if isinstance(words, Families) else _PLAYING_CARDS
    # A fresh card goes on top of its rank, where most of it shows.
    ordered = sorted(cards, key=lambda card: (card.rank, card in fresh, card.suit))

    rows = _best_rows(tuple(Counter(card.rank for card in ordered).values()), spacing)

    width, remaining = _width(rows, spacing), iter(ordered)
    height, step = ceil(width / FLATTEST), _row_step(len(rows), width)
    canvas = Canvas(width, height)
    first_top = (height + _RAISE - CARD_HEIGHT - step * (len(rows) - 1)) // 2
    for number, row in enumerate(rows):
        top = first_top + number * step
        places = [(next(remaining), left) for left in _lefts(row, spacing, width)]
        for card, left in places:
            canvas.put(face(card, words, four_colour), left, top - _RAISE * (card in fresh))
        # One star for each rank, on its top card, where it hides no number.
        for left in {card.rank: left for card, left in places if card in fresh}.values():
            canvas.centre(sprites.icon("fresh"), left + INDEX_WIDTH + 22, top - _RAISE + 8)
    return canvas.png()


@lru_cache(maxsize=1024)
def _best_rows(ranks: tuple[int, ...], spacing: _Spacing) -> Sequence[_Row]:
    layouts = (_even_rows(ranks, n, spacing) for n in range(1, min(len(ranks), _MOST_ROWS) + 1))
    return max(layouts, key=lambda rows: _covered(rows, spacing) / _width(rows, spacing) ** 3)


def _span(row: _Row, spacing: _Spacing, step: int) -> int:
    covered = sum(row) - len(row)
    return covered * INDEX_WIDTH + (len(row) - 1) * step + spacing.card_width


def _width(rows: Sequence[_Row], spacing: _Spacing) -> int:
    """Of the smallest picture that holds the rows. A phone shows every picture at one width."""
    across = max(_span(row, spacing, spacing.rank_step) for row in rows) + 2 * _MARGIN
    down = CARD_HEIGHT + _RAISE + (len(rows) - 1) * spacing.row_step + 2 * _MARGIN
    return ceil(max(across, down * FLATTEST) / _WIDTHS_APART) * _WIDTHS_APART


def _covered(rows: Sequence[_Row], spacing: _Spacing) -> int:
    """The area that the cards take. The best rows give most of it, with the largest cards."""
    width = _width(rows, spacing)
    spans = [_span(row, spacing, _rank_step(row, spacing, width)) for row in rows]
    shown = min(CARD_HEIGHT, _row_step(len(rows), width))
    return sum(spans[:-1]) * shown + spans[-1] * CARD_HEIGHT


def _even_rows(groups: _Row, count: int, spacing: _Spacing) -> list[_Row]:
    """A rank is never parted."""
    splits: Iterator[list[_Row]] = (
        [groups[start:end] for start, end in pairwise((0, *cuts, len(groups)))]
        for cuts in combinations(range(1, len(groups)), count - 1)
    )
    return min(splits, key=lambda rows: max(_span(r, spacing, spacing.rank_step) for r in rows))


def _row_step(rows: int, width: int) -> int:
    spare = ceil(width / FLATTEST) - 2 * _MARGIN - _RAISE - CARD_HEIGHT
    return min(CARD_HEIGHT + _RAISE, spare // max(1, rows - 1))


def _rank_step(row: _Row, spacing: _Spacing, width: int) -> int:
    spare = width - 2 * _MARGIN - _span(row, spacing, step=0)
    return min(spacing.card_width + _LOOSE_GAP, spare // max(1, len(row) - 1))


def _lefts(row: _Row, spacing: _Spacing, width: int) -> Iterator[int]:
    """The left edge of each card, spread out as far as the picture allows."""
    step = _rank_step(row, spacing, width)
    left = (width - _span(row, spacing, step)) // 2
    for count in row:
        yield from range(left, left + count * INDEX_WIDTH, INDEX_WIDTH)
        left += (count - 1) * INDEX_WIDTH + step
