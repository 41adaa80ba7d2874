"""The ready-drawn art in ``assets``. Cached images are shared, so nobody may draw on them."""

from functools import cache
from typing import Literal, NamedTuple

from PIL import Image

from bot.art import palette
from bot.art.loading import about_to_read
from bot.art.theme import ASSETS, FACES, MOST_BACKS, MOST_LAYERS, WATER, Colour
from engine.cards import Card, Rank, Suit

Deck = Literal["standard", "four-colour", "families"]
Icon = Literal[
    "book",
    "bubbles",
    "bunting",
    "computer",
    "fresh",
    "old-maid",
    "small-star",
    "trophy",
    "turn",
    "weed",
]

# Fainter pixels are left out: they would show as a halo wherever the ground is not the one given.
_FAINTEST = 56
_SHOWN = [255 * (coverage >= _FAINTEST) for coverage in range(256)]


class Sprite(NamedTuple):
    """Palette indices, and a mask of those that show. With no mask, all of them do."""

    indices: Image.Image
    mask: Image.Image | None = None

    @property
    def width(self) -> int:
        return self.indices.width

    @property
    def height(self) -> int:
        return self.indices.height

    def paste_on(self, image: Image.Image, left: int, top: int) -> None:
        image.paste(self.indices, (left, top), self.mask)


def outline(coverage: Image.Image) -> Image.Image:
    """The mask for a sprite that covers each pixel this much."""
    return coverage.point(_SHOWN, "1")


def icon(name: Icon, ground: Colour = WATER) -> Sprite:
    return _sheet(name, 1, 1, ground)[0][0]


def face(index: int, ground: Colour) -> Sprite:
    return _sheet("faces", 1, len(FACES), ground)[0][index]


def backs(cards: int, ground: Colour) -> Sprite:
    """A few small cards, face down, or the outline of one if there are none."""
    return _sheet("backs", MOST_BACKS + 1, 1, ground)[min(cards, MOST_BACKS)][0]


def pile(layers: int) -> Sprite:
    return _sheet("piles", MOST_LAYERS + 1, 1, WATER)[min(layers, MOST_LAYERS)][0]


def card_face(deck: Deck, card: Card) -> Sprite:
    return _sheet(f"{deck}-cards", len(Suit), len(Rank), WATER)[card.suit - 1][card.rank - 1]


def mini_card(deck: Deck, card: Card, ground: Colour) -> Sprite:
    if deck == "families":
        return _sheet("families-minis", len(Suit), len(Rank), ground)[card.suit - 1][card.rank - 1]
    return _sheet(f"{deck}-minis", len(Suit), 1, ground)[card.suit - 1][0]


def creature_card(rank: Rank) -> Sprite:
    return _sheet("creatures-cards", 1, len(Rank), WATER)[0][rank - 1]


def creature_mini(rank: Rank, ground: Colour) -> Sprite:
    return _sheet("creatures-minis", 1, len(Rank), ground)[0][rank - 1]


def book(deck: Deck, rank: Rank, book_size: int, ground: Colour) -> Sprite:
    """A small face-up stack: of two cards for a pair, and otherwise of four."""
    if deck == "families":
        return _sheet("families-books", 2, len(Rank), ground)[book_size == 2][rank - 1]
    return _sheet("standard-books", 2, 1, ground)[book_size == 2][0]


@cache
def _sheet(name: str, rows: int, columns: int, ground: Colour) -> list[list[Sprite]]:
    """A file cut into sprites. Those in one row have one shape, so they share a mask."""
    about_to_read()
    with Image.open(ASSETS / f"{name}.png") as sheet:
        width, height = sheet.width // columns, sheet.height // rows
        strips = (
            sheet.crop((0, y, sheet.width, y + height)) for y in range(0, sheet.height, height)
        )
        return [_cut(strip, width, ground) for strip in strips]


def _cut(strip: Image.Image, width: int, ground: Colour) -> list[Sprite]:
    cells = [strip.crop((x, 0, x + width, strip.height)) for x in range(0, strip.width, width)]
    mask = outline(cells[0].getchannel("A"))
    return [Sprite(palette.indexed(cell, ground), mask) for cell in cells]
