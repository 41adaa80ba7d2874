"""The table as everyone sees it: the seats and their books, clockwise round the pile.

It shows nothing that changes with every ask, so that it is seldom drawn and uploaded again.
"""

import math
from collections.abc import Sequence

from bot.art import sprites
from bot.art.canvas import Canvas
from bot.art.seat import (
    BOOK_HEIGHT,
    BOOK_WIDTH,
    NAME_HEIGHT,
    book_sprites,
    draw_books,
    draw_heading,
    draw_plate,
)
from bot.art.subjects import SYMBOLS, CardWords, SeatArt
from bot.art.theme import MOST_LAYERS

_WIDTH = 760
_GAP = 14
_PADDING = 10
_PILE_WIDTH = 128
_PILE_HEIGHT = 176
_LOW_PILE = 8


def pile_layers(cards: int) -> int:
    """How thick the pile is drawn: whole, nearly gone, or not there."""
    return MOST_LAYERS if cards > _LOW_PILE else min(cards, 1)


def table_picture(
    seats: Sequence[SeatArt], layers: int | None, book_size: int = 4, words: CardWords = SYMBOLS
) -> bytes:
    """``layers`` is from ``pile_layers``, or ``None`` in a game without one."""
    half = (_WIDTH - 2 * _GAP - (_GAP if layers is None else _PILE_WIDTH)) // 2
    rows = _clockwise(len(seats))
    widths = [half if len(row) == 2 else half * 3 // 2 for row in rows]
    heights = [
        max(_height(seats[index], width) for index in row)
        for row, width in zip(rows, widths, strict=True)
    ]
    # The pile needs more height than one bare row has, and a lone seat lies right under it.
    beside_pile = sum(h + _GAP for row, h in zip(rows, heights, strict=True) if len(row) == 2)
    slack = 0 if layers is None else max(0, _PILE_HEIGHT - beside_pile)
    canvas = Canvas(_WIDTH, sum(heights) + _GAP * (len(rows) + 1) + slack)
    if layers is not None:
        middle = (beside_pile + slack + _GAP) // 2
        canvas.centre(sprites.pile(layers), _WIDTH // 2, middle)

    top = _GAP + slack // 2
    for row, width, height in zip(rows, widths, heights, strict=True):
        lefts = [_GAP, _WIDTH - _GAP - width]
        if len(row) == 1:
            lefts, top = [(_WIDTH - width) // 2], top + slack // 2
        for index, left in zip(row, lefts, strict=True):
            seat = seats[index]
            plate = draw_plate(canvas, left, top, width, height, lit=False)
            draw_heading(canvas, seat, index + 1, left, left + width - _PADDING, top)
            books = book_sprites(seat, words, book_size, plate)
            draw_books(canvas, books, left + _PADDING, top + NAME_HEIGHT, _per_line(width))
        top += height + _GAP
    return canvas.png()


def _clockwise(count: int) -> list[tuple[int, ...]]:
    """The seats in rows of left and right, from the top left. An odd one sits at the foot."""
    ring = [0, *range(count - 1, count // 2, -1)]
    rows: list[tuple[int, ...]] = list(zip(ring, range(1, count // 2 + 1), strict=False))
    return [*rows, (ring[-1],)] if count % 2 else rows


def _per_line(width: int) -> int:
    return (width - 2 * _PADDING) // BOOK_WIDTH


def _height(seat: SeatArt, width: int) -> int:
    lines = max(1, math.ceil(len(seat.books) / _per_line(width)))
    return NAME_HEIGHT + lines * BOOK_HEIGHT + 6
