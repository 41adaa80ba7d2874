"""The one palette of all pictures.

Pictures are put together from palette indices, held in greyscale images, because blending and
then reducing the colours of each picture costs several times as much as all the rest. So soft
edges are blended beforehand, with the ``ground`` colour that they will lie on.
"""

import math
from functools import cache

from PIL import Image

from bot.art.loading import about_to_read
from bot.art.theme import ASSETS, Colour

# How many steps lead from a ground to an ink. The palette has them for the usual pairs.
SHADES = 4


@cache
def _swatch() -> Image.Image:
    about_to_read()
    with Image.open(ASSETS / "palette.png") as image:
        return image.copy()


@cache
def channels() -> bytes:
    """The red, green and blue of each index in turn."""
    return _swatch().convert("RGB").tobytes()


def colour_at(index: int) -> Colour:
    red, green, blue = channels()[3 * index : 3 * index + 3]
    return red, green, blue


@cache
def index_of(colour: Colour) -> int:
    return min(range(_swatch().width), key=lambda index: math.dist(colour, colour_at(index)))


def blend(ground: Colour, ink: Colour, shade: int) -> Colour:
    red, green, blue = (a + (b - a) * shade // SHADES for a, b in zip(ground, ink, strict=True))
    return red, green, blue


@cache
def ramp(ink: Colour, ground: Colour) -> bytes:
    """For each coverage by ``ink``, from 0 to 255, the index to show."""
    shades = [index_of(blend(ground, ink, shade)) for shade in range(SHADES + 1)]
    return bytes(shades[round(coverage * SHADES / 255)] for coverage in range(256))


def indexed(image: Image.Image, ground: Colour) -> Image.Image:
    """An RGBA image as indices, as it looks on ``ground``."""
    flat = Image.new("RGB", image.size, ground)
    flat.paste(image, mask=image)
    reduced = flat.quantize(palette=_swatch(), dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, reduced.tobytes())
