"""The pictures, as PNG bytes."""

from collections.abc import Collection, Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from bot.art.subjects import Families, SeatArt
from engine.cards import Card

__all__ = ["Families", "SeatArt", "hand_picture", "result_picture", "table_picture"]


def _plain(text: str) -> bytes:
    image = Image.new("L", (720, 240), 40)
    ImageDraw.Draw(image).text((20, 20), text, fill=255, font_size=28)
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def hand_picture(
    cards: Sequence[Card], fresh: Collection[Card] = (), families: Families | None = None
) -> bytes:
    return _plain(" ".join(card.rank.symbol for card in sorted(cards)))


def table_picture(
    seats: Sequence[SeatArt], pile: int | None, book_size: int = 4, families: Families | None = None
) -> bytes:
    return _plain("\n".join(f"{seat.cards} / {len(seat.books)}" for seat in seats))


def result_picture(
    seats: Sequence[SeatArt], book_size: int = 4, families: Families | None = None
) -> bytes:
    return _plain("\n".join(str(len(seat.books)) for seat in seats))
