"""The water that every picture is drawn on."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from bot.art import png, shapes, sprites
from bot.art.palette import index_of
from bot.art.sprites import Sprite
from bot.art.theme import WATER, WATERS, Colour

# Discord gives a picture wider than about 11:7 no height until it has loaded, so the buttons
# under it would jump. It crops or shrinks one that is much taller than it is wide.
FLATTEST = 1.55


class Canvas:
    """A picture in the making: a stage of the size asked for, centred in water of a safe shape."""

    def __init__(self, width: int, height: int, tallest: float = 1) -> None:
        full_width = max(width, math.ceil(height / tallest))
        full_height = max(height, math.ceil(full_width / FLATTEST))
        self._image = _water(full_width, full_height).copy()
        self._left = (full_width - width) // 2
        self._top = (full_height - height) // 2

    def put(self, sprite: Sprite, left: int, top: int) -> None:
        sprite.paste_on(self._image, self._left + left, self._top + top)

    def beside(self, sprite: Sprite, left: int, y: int) -> None:
        """Start at ``left``, centred on the height ``y``."""
        self.put(sprite, left, y - sprite.height // 2)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.beside(sprite, x - sprite.width // 2, y)

    def box(self, left: int, top: int, width: int, height: int, fill: Colour) -> None:
        left, top = self._left + left, self._top + top
        self._image.paste(index_of(fill), (left, top, left + width, top + height))

    def panel(
        self,
        left: int,
        top: int,
        width: int,
        height: int,
        fill: Colour,
        ground: Colour = WATER,
        radius: int = 16,
    ) -> None:
        """A rectangle with round corners."""
        self.box(left + radius, top, width - 2 * radius, height, fill)
        left_end, right_end = shapes.ends(height, radius, fill, ground)
        self.put(left_end, left, top)
        self.put(right_end, left + width - radius, top)

    def line(
        self, points: Sequence[shapes.Point], thickness: int, ink: Colour, ground: Colour
    ) -> None:
        left = min(x for x, _ in points) - thickness
        top = min(y for _, y in points) - thickness
        shifted = [(x - left, y - top) for x, y in points]
        self.put(shapes.line(shifted, thickness, ink, ground), left, top)

    def png(self) -> bytes:
        return png.encode(self._image)


@lru_cache(maxsize=8)
def _water(width: int, height: int) -> Image.Image:
    water = Image.new("L", (width, height), index_of(WATERS[0]))
    for band, (above, below) in enumerate(pairwise(WATERS), start=1):
        top, bottom = height * band // len(WATERS), height * (band + 1) // len(WATERS)
        water.paste(index_of(below), (0, top, width, bottom))
        waves = shapes.waves(below, above)
        for x in range(-band * 45, width, waves.width):
            waves.paste_on(water, x, top - waves.height)
    weed, bubbles = sprites.icon("weed", WATERS[-1]), sprites.icon("bubbles")
    for x in (0, width - weed.width):
        weed.paste_on(water, x, height - weed.height)
    bubbles.paste_on(water, 10, height // 8)
    bubbles.paste_on(water, width - bubbles.width - 8, height // 4)
    return water
