"""Palette indices as a PNG file."""

from io import BytesIO

from PIL import Image

from bot.art import palette

_FASTEST = 1


def encode(indices: Image.Image) -> bytes:
    """It gives ``indices`` the palette, so draw nothing more on it."""
    file = BytesIO()
    indices.putpalette(palette.channels())
    indices.save(file, "PNG", compress_level=_FASTEST)
    return file.getvalue()
