"""Curves with the smooth edges that Pillow's own lack: they are drawn too large, then reduced."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.art import palette
from bot.art.sprites import Sprite, outline
from bot.art.theme import Colour

Point = tuple[int, int]

# A wave that repeats exactly costs almost nothing in a PNG.
_WAVELENGTH = 120
_WAVE_HEIGHT = 12
_WAVES_IN_A_STRIP = 5
_OVERSIZE = 4
# Lines span a whole chart, where the full oversize would be slow.
_LINE_OVERSIZE = 2


@cache
def disc(radius: int, fill: Colour, ground: Colour) -> Sprite:
    return _tinted(_circle(radius), fill, ground)


@lru_cache(maxsize=64)
def ends(height: int, radius: int, fill: Colour, ground: Colour) -> tuple[Sprite, Sprite]:
    """The left and right ends of a rectangle with round corners."""
    circle = _circle(radius)
    left = Image.new("L", (radius, height), 255)
    left.paste(circle.crop((0, 0, radius, radius)))
    left.paste(circle.crop((0, radius, radius, 2 * radius)), (0, height - radius))
    right = left.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return _tinted(left, fill, ground), _tinted(right, fill, ground)


@cache
def waves(below: Colour, above: Colour) -> Sprite:
    """A strip of whole waves, to be laid end to end."""
    length = _WAVELENGTH * _OVERSIZE
    width, height = length * _WAVES_IN_A_STRIP, _WAVE_HEIGHT * _OVERSIZE
    crest = [(x, height / 2 * (1 + math.sin(math.tau * x / length))) for x in range(width + 1)]
    coverage = Image.new("L", (width, height))
    ImageDraw.Draw(coverage).polygon([*crest, (width, height), (0, height)], 255)
    return Sprite(coverage.reduce(_OVERSIZE).point(palette.ramp(below, above)))


def line(points: Sequence[Point], thickness: int, ink: Colour, ground: Colour) -> Sprite:
    """A line through ``points``, which must lie at least ``thickness`` from the top and left."""
    large = [(x * _LINE_OVERSIZE, y * _LINE_OVERSIZE) for x, y in points]
    thickness *= _LINE_OVERSIZE
    size = max(x for x, _ in large) + thickness, max(y for _, y in large) + thickness
    coverage = Image.new("L", size)
    ImageDraw.Draw(coverage).line(large, 255, thickness, joint="curve")
    return _tinted(coverage.reduce(_LINE_OVERSIZE), ink, ground)


def _circle(radius: int) -> Image.Image:
    side = 2 * radius * _OVERSIZE
    coverage = Image.new("L", (side, side))
    ImageDraw.Draw(coverage).ellipse((0, 0, side - 1, side - 1), 255)
    return coverage.reduce(_OVERSIZE)


def _tinted(coverage: Image.Image, ink: Colour, ground: Colour) -> Sprite:
    return Sprite(coverage.point(palette.ramp(ink, ground)), outline(coverage))
