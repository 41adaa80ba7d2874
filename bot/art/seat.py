"""The parts of a seat that several pictures show."""

from collections.abc import Sequence

from PIL import Image

from bot.art import sprites
from bot.art.lettering import drawable, label
from bot.art.pond import Pond
from bot.art.subjects import SeatArt
from bot.art.theme import CREAM, GOLD, NAVY, PAPER, Colour

BOOK_WIDTH = 56
BOOK_HEIGHT = 68
NAME_HEIGHT = 56
BADGE = 38


def draw_plate(pond: Pond, left: int, top: int, width: int, height: int, *, lit: bool) -> None:
    """A seat's plate: dark, or light and rimmed when it is the one to look at."""
    if lit:
        pond.panel(left - 3, top - 3, width + 6, height + 6, GOLD, radius=19)
        pond.panel(left + 3, top + 3, width - 6, height - 6, CREAM, radius=13)
    else:
        pond.panel(left, top, width, height, NAVY)


def draw_heading(pond: Pond, seat: SeatArt, number: int, left: int, right: int, top: int) -> None:
    """The top line of a plate: an arrow for the seat to play, its number and its name."""
    y = top + NAME_HEIGHT // 2 + 2
    x = left + 12
    if seat.to_play:
        pointer = sprites.icon("turn")
        pond.put(pointer, left - 11, y - pointer.height // 2)
        x = left + pointer.width - 7
    ink, ground = (NAVY, PAPER) if seat.to_play else (PAPER, NAVY)
    draw_badge(pond, number, x + BADGE // 2, y, ink, ground)
    draw_name(pond, seat, number, x + BADGE + 8, right, y, 32, ink)


def draw_badge(pond: Pond, number: int, x: int, y: int, fill: Colour, ink: Colour) -> None:
    pond.panel(x - BADGE // 2, y - BADGE // 2, BADGE, BADGE, fill, radius=BADGE // 2)
    pond.centre(label(str(number), 29, ink), x, y)


def draw_name(
    pond: Pond, seat: SeatArt, number: int, left: int, right: int, y: int, size: int, ink: Colour
) -> int:
    """A robot for a computer, then the name, ending before ``right``. Returns where it ended."""
    if seat.computer:
        robot = sprites.icon("computer")
        pond.put(robot, left, y - robot.height // 2 - 2)
        left += robot.width + 6
    name = label(drawable(seat.name) or f"#{number}", size, ink, right - left)
    pond.put(name, left, y - name.height // 2)
    return left + name.width


def book_sprites(seat: SeatArt, deck: sprites.Deck, book_size: int) -> list[Image.Image]:
    return [sprites.book(deck, rank, book_size) for rank in sorted(seat.books)]


def draw_books(
    pond: Pond, books: Sequence[Image.Image], left: int, top: int, per_line: int, indent: int = 0
) -> None:
    """The books in lines, leaving the first ``indent`` places free."""
    for place, book in enumerate(books, start=indent):
        line, column = divmod(place, per_line)
        pond.put(book, left + column * BOOK_WIDTH, top + line * BOOK_HEIGHT)
