"""The parts of a seat that several pictures show."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.art import cards, shapes, sprites
from bot.art.canvas import Canvas
from bot.art.lettering import figure, label
from bot.art.sprites import Sprite
from bot.art.subjects import CardWords, SeatArt
from bot.art.theme import CREAM, GOLD, NAVY, PAPER, Colour

BOOK_WIDTH = 56
BOOK_HEIGHT = 68
NAME_HEIGHT = 56
BADGE = 38
_POINTER_ROOM = 25
_MARK_SIZE = 27
_MARK_GAP = 8


class Plate(NamedTuple):
    ink: Colour
    ground: Colour


DARK = Plate(PAPER, NAVY)
LIT = Plate(NAVY, CREAM)


def draw_plate(canvas: Canvas, left: int, top: int, width: int, height: int, *, lit: bool) -> Plate:
    """A seat's plate: dark, or light and rimmed when it is the one to look at."""
    if not lit:
        canvas.panel(left, top, width, height, DARK.ground)
        return DARK
    canvas.panel(left - 3, top - 3, width + 6, height + 6, GOLD, radius=19)
    canvas.panel(left + 3, top + 3, width - 6, height - 6, LIT.ground, GOLD, radius=13)
    return LIT


def draw_heading(
    canvas: Canvas, seat: SeatArt, number: int, left: int, right: int, top: int
) -> None:
    """The top line of a plate: an arrow for the seat to play, its number and its name."""
    plate = LIT if seat.to_play else DARK
    y = top + NAME_HEIGHT // 2 + 2
    x = left + 12
    if seat.to_play:
        pointer = sprites.icon("turn", plate.ground)
        canvas.beside(pointer, left - 11, y)
        x += _POINTER_ROOM
    draw_badge(canvas, number, x + BADGE // 2, y, plate.ink, plate.ground)
    if not seat.to_play:
        # With the same room in turn and out of it, a name keeps its size and is set only once.
        right -= _POINTER_ROOM
    draw_name(canvas, seat, x + BADGE + 8, right, y, 32, plate)


def draw_badge(canvas: Canvas, number: int, x: int, y: int, fill: Colour, ground: Colour) -> None:
    canvas.centre(shapes.disc(BADGE // 2, fill, ground), x, y)
    canvas.centre(figure(number, 29, ground, fill), x, y)


def draw_name(
    canvas: Canvas, seat: SeatArt, left: int, right: int, y: int, size: int, plate: Plate
) -> None:
    """A computer's face, the name and the seat's mark, ending before ``right``."""
    if seat.computer:
        robot = sprites.icon("computer", plate.ground)
        face = robot if seat.face is None else sprites.face(seat.face, plate.ground)
        canvas.beside(face, left, y - 2)
        left += face.width + 6
    if not seat.mark:
        canvas.beside(label(seat.name, size, *plate, right - left), left, y)
        return
    mark = label(seat.mark, _MARK_SIZE, *plate)
    name = label(seat.name, size, *plate, right - left - _MARK_GAP - mark.width)
    canvas.beside(name, left, y)
    if name.width:
        left += name.width + _MARK_GAP
    canvas.beside(mark, left, y + (size - _MARK_SIZE) // 3)


def book_sprites(seat: SeatArt, words: CardWords, book_size: int, plate: Plate) -> list[Sprite]:
    return [cards.book(rank, words, book_size, plate.ground) for rank in sorted(seat.books)]


def draw_books(canvas: Canvas, books: Sequence[Sprite], left: int, top: int, per_line: int) -> None:
    for place, book in enumerate(books):
        line, column = divmod(place, per_line)
        canvas.put(book, left + column * BOOK_WIDTH, top + line * BOOK_HEIGHT)
