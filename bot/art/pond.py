"""The water that every picture is drawn on, and its way out as a PNG."""

import math
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.art import sprites
from bot.art.theme import WATERS, Colour

# Discord crops or shrinks pictures that are flatter than this, or taller than they are wide.
_FLATTEST = 3
# A wave that repeats exactly costs almost nothing in a PNG.
_WAVELENGTH = 120
_WAVE_HEIGHT = 12


class Pond:
    """A picture in the making: a stage of the size asked for, centred in water of a safe shape."""

    def __init__(self, width: int, height: int, tallest: float = 1) -> None:
        full_width = max(width, math.ceil(height / tallest))
        full_height = max(height, math.ceil(full_width / _FLATTEST))
        self._image = _water(full_width, full_height)
        self._left = (full_width - width) // 2
        self._top = (full_height - height) // 2

    def put(self, sprite: Image.Image, left: int, top: int) -> None:
        self._image.paste(sprite, (self._left + left, self._top + top), sprite)

    def centre(self, sprite: Image.Image, x: int, y: int) -> None:
        self.put(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def box(self, left: int, top: int, width: int, height: int, fill: Colour) -> None:
        left, top = self._left + left, self._top + top
        self._image.paste(fill, (left, top, left + width, top + height))

    def dot(self, x: int, y: int, radius: int, fill: Colour) -> None:
        self.panel(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius)

    def line(self, points: Sequence[tuple[int, int]], thickness: int, colour: Colour) -> None:
        mask = Image.new("L", (self._image.width * 2, self._image.height * 2))
        doubled = [(2 * (self._left + x), 2 * (self._top + y)) for x, y in points]
        ImageDraw.Draw(mask).line(doubled, 255, 2 * thickness, joint="curve")
        self._image.paste(colour, mask=mask.reduce(2))

    def panel(
        self, left: int, top: int, width: int, height: int, fill: Colour, radius: int = 16
    ) -> None:
        """A rounded rectangle, with the smooth corners that Pillow's own lacks."""
        left, top = self._left + left, self._top + top
        right, bottom = left + width, top + height
        self._image.paste(fill, (left + radius, top, right - radius, bottom))
        self._image.paste(fill, (left, top + radius, right, bottom - radius))
        for x in (left, right - 2 * radius):
            for y in (top, bottom - 2 * radius):
                self._image.paste(fill, (x, y), _disc(radius))

    def png(self, deck: sprites.Deck) -> bytes:
        indexed = self._image.quantize(palette=sprites.palette(deck), dither=Image.Dither.NONE)
        png = BytesIO()
        indexed.save(png, "PNG", compress_level=5)
        return png.getvalue()


@lru_cache(maxsize=16)
def _disc(radius: int) -> Image.Image:
    disc = Image.new("L", (radius * 8, radius * 8))
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    return disc.reduce(4)


@lru_cache(maxsize=1)
def _wave() -> Image.Image:
    width, height = _WAVELENGTH * 4, _WAVE_HEIGHT * 4
    crest = [(x, height / 2 * (1 + math.sin(math.tau * x / width))) for x in range(width + 1)]
    wave = Image.new("L", (width, height))
    ImageDraw.Draw(wave).polygon([*crest, (width, height), (0, height)], 255)
    return wave.reduce(4)


def _water(width: int, height: int) -> Image.Image:
    water = Image.new("RGB", (width, height), WATERS[0])
    tops = [height * band // len(WATERS) for band in range(len(WATERS) + 1)]
    for band, colour in enumerate(WATERS[1:], start=1):
        water.paste(colour, (0, tops[band], width, tops[band + 1]))
        for x in range(-band * 45, width, _WAVELENGTH):
            water.paste(colour, (x, tops[band] - _WAVE_HEIGHT), _wave())
    weed, bubbles = sprites.icon("weed"), sprites.icon("bubbles")
    for x in (0, width - weed.width):
        water.paste(weed, (x, height - weed.height), weed)
    for spot in ((10, height // 8), (width - bubbles.width - 8, height // 4)):
        water.paste(bubbles, spot, bubbles)
    return water
