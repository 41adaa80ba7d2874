"""Smooth vector shapes on a Pillow image, for the other drawing scripts."""

import cmath
import math
import re
from dataclasses import dataclass, replace
from typing import Self

from PIL import Image, ImageDraw

from bot.art.theme import INK, PAPER, Colour

# Pillow does not smooth shapes, so they are drawn this many times too large.
OVERSIZE = 4
_CURVE_STEPS = 16


@dataclass(frozen=True)
class Pen:
    """Draws in finished pixels. Points are complex numbers, so ``turn`` both scales and rotates."""

    image: Image.Image
    origin: complex = 0
    turn: complex = OVERSIZE
    mirror: bool = False

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        return cls(Image.new("RGBA", (width * OVERSIZE, height * OVERSIZE)))

    def finish(self) -> Image.Image:
        return self.image.reduce(OVERSIZE)

    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Self:
        """A pen with its origin at this point, scaled, and turned clockwise."""
        turn = self.turn * cmath.rect(scale, math.radians(-degrees if self.mirror else degrees))
        return replace(self, origin=complex(*self._pixel(complex(x, y))), turn=turn)

    def both_sides(self) -> tuple[Self, Self]:
        return self, replace(self, mirror=not self.mirror)

    def shape(
        self, path: str, fill: Colour, edge: Colour | None = None, width: float = 1.5
    ) -> None:
        """Fill an SVG path of absolute ``M``, ``L``, ``Q`` and ``C`` steps."""
        points = _points(path)
        ImageDraw.Draw(self.image).polygon([self._pixel(point) for point in points], fill)
        if edge:
            self._stroke([*points, points[0]], edge, width)

    def line(self, path: str, colour: Colour, width: float = 1.5) -> None:
        self._stroke(_points(path), colour, width)

    def dot(
        self, x: float, y: float, radius: float, fill: Colour, edge: Colour | None = None
    ) -> None:
        centre, scale = self._pixel(complex(x, y)), abs(self.turn)
        if edge:
            ImageDraw.Draw(self.image).circle(centre, (radius + 1.2) * scale, edge)
        ImageDraw.Draw(self.image).circle(centre, radius * scale, fill)

    def box(
        self, left: float, top: float, right: float, bottom: float, radius: float, fill: Colour
    ) -> None:
        self.shape(rounded(left, top, right, bottom, radius), fill)

    def card(self, width: int, height: int, radius: float, fill: Colour = PAPER) -> None:
        self.box(0, 0, width, height, radius, INK)
        self.box(2, 2, width - 2.25, height - 2.25, radius - 2, fill)

    def stamp(self, picture: Image.Image, width: float, height: float) -> None:
        """Lay a picture, upright and centred on the origin, at this size."""
        scale = abs(self.turn)
        size = (round(width * scale), round(height * scale))
        corner = (round(self.origin.real - size[0] / 2), round(self.origin.imag - size[1] / 2))
        self.image.alpha_composite(picture.resize(size, Image.Resampling.LANCZOS), corner)

    def _pixel(self, point: complex) -> tuple[float, float]:
        pixel = self.origin + self.turn * (-point.conjugate() if self.mirror else point)
        return pixel.real, pixel.imag

    def _stroke(self, points: list[complex], colour: Colour, width: float) -> None:
        pixels = [self._pixel(point) for point in points]
        ImageDraw.Draw(self.image).line(pixels, colour, round(width * abs(self.turn)))
        for point in points:
            self.dot(point.real, point.imag, width / 2 - 0.1, colour)


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    """The path of a rectangle with round corners."""
    steps = []
    for quarter, (x, y) in enumerate(
        [
            (right - radius, bottom - radius),
            (left + radius, bottom - radius),
            (left + radius, top + radius),
            (right - radius, top + radius),
        ]
    ):
        for step in range(9):
            point = complex(x, y) + cmath.rect(radius, math.pi / 2 * (quarter + step / 8))
            steps.append(f"L {point.real:.2f} {point.imag:.2f}")
    return " ".join(steps)


def _points(path: str) -> list[complex]:
    points: list[complex] = []
    for step, arguments in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in arguments.split()]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        points += given if step in "ML" else _curve([points[-1], *given])
    return points


def _curve(controls: list[complex]) -> list[complex]:
    degree = len(controls) - 1
    return [
        sum(
            math.comb(degree, index) * t**index * (1 - t) ** (degree - index) * control
            for index, control in enumerate(controls)
        )
        for t in (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    ]
