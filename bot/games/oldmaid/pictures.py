"""Old Maid's pictures. A face-down row is given only its length and which position is pushed up."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.art import Letters, SeatArt, cards, sprites
from bot.art.canvas import Canvas
from bot.art.lettering import figure
from bot.art.seat import NAME_HEIGHT, Plate, draw_badge, draw_heading, draw_name, draw_plate
from bot.art.theme import CARD_HEIGHT, CARD_WIDTH, GOLD, NAVY, PAPER, WATER, WATERS
from engine import Card

_WIDTH = 760
_NARROWEST = 480
_MARGIN = 14
_RISE = 40
"""How far a card is pushed up."""
_BACK_WIDTH, _BACK_HEIGHT = 102, 146
_ROW_HEIGHT = _RISE + _BACK_HEIGHT + 46
_HAND_HEIGHT = _RISE + CARD_HEIGHT + _MARGIN
_PLATE_WIDTH, _PLATE_HEIGHT = (_WIDTH - 3 * _MARGIN) // 2, 128
_PLACE_HEIGHT = 56


class FaceDown(NamedTuple):
    size: int
    pushed: int | None


class FaceUp(NamedTuple):
    """A player's own cards, in the order in which they lie."""

    cards: tuple[Card, ...]
    pushed: int | None
    fresh: Card | None
    letters: Letters
    four_colour: bool


def table_picture(
    seats: Sequence[SeatArt], pushed: Sequence[int | None], giver: int | None, letters: Letters
) -> bytes:
    """The cards that are on offer, above each seat's cards and number of pairs."""
    first_top = _MARGIN + (0 if giver is None else _ROW_HEIGHT)
    canvas = Canvas(_WIDTH, first_top + ceil(len(seats) / 2) * (_PLATE_HEIGHT + _MARGIN))
    if giver is not None:
        _draw_face_down(canvas, FaceDown(seats[giver].cards, pushed[giver]), _MARGIN // 2)
    for index, seat in enumerate(seats):
        row, column = divmod(index, 2)
        left = _MARGIN + column * (_PLATE_WIDTH + _MARGIN)
        top = first_top + row * (_PLATE_HEIGHT + _MARGIN)
        plate = draw_plate(canvas, left, top, _PLATE_WIDTH, _PLATE_HEIGHT, lit=seat.to_play)
        draw_heading(canvas, seat, index + 1, left, left + _PLATE_WIDTH - 10, top)
        y = top + NAME_HEIGHT + 36
        _draw_small_backs(canvas, FaceDown(seat.cards, pushed[index]), left + 6, y, plate)
        if seat.books:
            pair = cards.book(seat.books[-1], letters, 2, plate.ground)
            canvas.centre(pair, left + _PLATE_WIDTH - 84, y - 2)
            canvas.centre(figure(len(seat.books), 34, *plate, 44), left + _PLATE_WIDTH - 32, y)
    return canvas.png()


def hand_picture(mine: FaceUp) -> bytes:
    width = min(_WIDTH, max(_NARROWEST, len(mine.cards) * 80 + CARD_WIDTH))
    canvas = Canvas(width, _HAND_HEIGHT + _MARGIN)
    _draw_face_up(canvas, mine, width, 0)
    return canvas.png()


def turn_picture(mine: FaceUp, on_offer: FaceDown) -> bytes:
    """The cards to take from come last, next to their buttons."""
    canvas = Canvas(_WIDTH, _HAND_HEIGHT + _ROW_HEIGHT)
    _draw_face_up(canvas, mine, _WIDTH, 0)
    _draw_face_down(canvas, on_offer, _HAND_HEIGHT - 4)
    return canvas.png()


def caught_picture(mine: FaceUp) -> bytes:
    """The Old Maid looks out from behind the hand that has just taken her."""
    portrait = sprites.icon("old-maid")
    hand_top = portrait.height - 70
    canvas = Canvas(_WIDTH, hand_top + _HAND_HEIGHT)
    canvas.put(portrait, (_WIDTH - portrait.width) // 2, _MARGIN)
    _draw_face_up(canvas, mine, _WIDTH, hand_top)
    return canvas.png()


def result_picture(old_maid: SeatArt, safe: Sequence[tuple[int, SeatArt]]) -> bytes:
    """Her portrait over her holder's name, beside the others in their places."""
    portrait, top = sprites.icon("old-maid"), 56
    height = portrait.height + 90
    canvas = Canvas(_WIDTH, top + height + 34)
    canvas.put(sprites.icon("bunting", WATERS[0]), 0, 0)
    canvas.put(portrait, _MARGIN + (_PLATE_WIDTH - portrait.width) // 2, top)
    plate = draw_plate(canvas, _MARGIN + 4, top + height - 76, _PLATE_WIDTH - 8, 76, lit=True)
    draw_name(canvas, old_maid, _MARGIN + 24, _PLATE_WIDTH, top + height - 38, 44, plate)

    left, step = _PLATE_WIDTH + 2 * _MARGIN, _PLACE_HEIGHT + _MARGIN
    for row, (place, seat) in enumerate(safe):
        y = top + (height - step * (len(safe) - 1)) // 2 + row * step
        plate = draw_plate(
            canvas, left, y - _PLACE_HEIGHT // 2, _PLATE_WIDTH, _PLACE_HEIGHT, lit=False
        )
        draw_badge(canvas, place, left + 32, y, GOLD if place == 1 else plate.ink, plate.ground)
        draw_name(canvas, seat, left + 62, left + _PLATE_WIDTH - 10, y, 32, plate)
    return canvas.png()


def _lefts(count: int, card_width: int, width: int) -> list[int]:
    """The cards of a row overlap only as much as they must."""
    step = min(card_width + 10, (width - 2 * _MARGIN - card_width) // max(1, count - 1))
    first = (width - card_width - step * (count - 1)) // 2
    return [first + position * step for position in range(count)]


def _draw_face_down(canvas: Canvas, row: FaceDown, top: int) -> None:
    lefts = _lefts(row.size, _BACK_WIDTH, _WIDTH)
    showing = min(_BACK_WIDTH, lefts[1] - lefts[0]) if row.size > 1 else _BACK_WIDTH
    for position, left in enumerate(lefts):
        up = position == row.pushed
        if up:
            canvas.panel(left - 3, top, _BACK_WIDTH + 6, _BACK_HEIGHT, GOLD)
        canvas.put(sprites.pile(1), left, top + (0 if up else _RISE))
        x, y = left + showing // 2, top + _RISE + _BACK_HEIGHT + 20
        fill = GOLD if up else PAPER
        canvas.panel(x - 23, y - 20, 46, 40, fill, WATER)
        canvas.centre(figure(position + 1, 30, NAVY, fill, 36), x, y)


def _draw_face_up(canvas: Canvas, mine: FaceUp, width: int, top: int) -> None:
    lefts = _lefts(len(mine.cards), CARD_WIDTH, width)
    for position, (card, left) in enumerate(zip(mine.cards, lefts, strict=True)):
        y = top + (8 if position == mine.pushed else _RISE + 4)
        if position == mine.pushed:
            canvas.panel(left - 6, y - 6, CARD_WIDTH + 12, CARD_HEIGHT + 12, GOLD)
        canvas.put(cards.face(card, mine.letters, mine.four_colour), left, y)
        if card == mine.fresh:
            canvas.centre(sprites.icon("fresh"), left + 24, y + 112)


def _draw_small_backs(canvas: Canvas, row: FaceDown, left: int, y: int, plate: Plate) -> None:
    """A seat with no cards is safe, and has a star."""
    if not row.size:
        canvas.beside(sprites.icon("fresh", plate.ground), left + 10, y)
    step = min(38, 190 // max(1, row.size - 1))
    for position in range(row.size):
        rise = 16 if position == row.pushed else 0
        canvas.beside(sprites.backs(1, plate.ground), left + position * step, y + 4 - rise)
