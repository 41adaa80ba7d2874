"""The ready-drawn art in ``assets``. Cached images are shared, so nobody may draw on them."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Literal

from PIL import Image

from engine.cards import Card, Rank, Suit

Deck = Literal["standard", "four-colour", "families"]
Icon = Literal[
    "back",
    "book",
    "bubbles",
    "bunting",
    "computer",
    "fish",
    "fresh",
    "hook",
    "no-cards",
    "no-pile",
    "small-back",
    "trophy",
    "turn",
    "weed",
]


def read_asset(name: str) -> bytes:
    return (files("bot.art") / "assets" / name).read_bytes()


@cache
def _image(name: str) -> Image.Image:
    return Image.open(BytesIO(read_asset(f"{name}.png"))).convert("RGBA")


def _cell(name: str, column: int, row: int, rows: int) -> Image.Image:
    sheet = _image(name)
    width, height = sheet.width // len(Rank), sheet.height // rows
    return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def icon(name: Icon) -> Image.Image:
    return _image(name)


def card_face(deck: Deck, card: Card) -> Image.Image:
    """A copy of the card's face, free to be written on."""
    return _cell(f"{deck}-cards", card.rank - 1, card.suit - 1, rows=len(Suit))


@cache
def mini_card(deck: Deck, card: Card) -> Image.Image:
    return _cell(f"{deck}-minis", card.rank - 1, card.suit - 1, rows=len(Suit))


@cache
def book(deck: Deck, rank: Rank, book_size: int) -> Image.Image:
    """A small face-up stack: of two cards for a pair, and otherwise of four."""
    return _cell(f"{deck}-books", rank - 1, int(book_size == 2), rows=2)


@cache
def palette(deck: Deck) -> Image.Image:
    name = "families" if deck == "families" else "standard"
    image = Image.open(BytesIO(read_asset(f"{name}-palette.png")))
    image.load()
    return image
