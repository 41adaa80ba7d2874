"""Text as pictures, from whatever a nickname may hold."""

import unicodedata
import zlib
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, features

from bot.art import palette
from bot.art.sprites import Sprite
from bot.art.theme import ASSETS, Colour

_CARD_FACE = "RobotoSlab-Bold.otf"
_WIDE_COVERAGE_FACE = "DejaVuSansCondensed-Bold.ttf"
_NO_FONT_HAS_THIS = "\U0010ffff"
_PLACEHOLDERS = "\ufffc\ufffd"
_LONGEST = 64
_SMALLEST_SHARE = 0.8
# Setting one name costs as much as the rest of a table, so keep those of 2,000 full tables.
_STENCILS_KEPT = 13_000
_ROUNDED_TO_SHADES = [
    round(level * palette.SHADES / 255) * 255 // palette.SHADES for level in range(256)
]


class _Stencil(NamedTuple):
    """How much ink each pixel takes, compressed: under 1 kB for a name, in place of 5 or more."""

    width: int
    height: int
    coverage: bytes


@lru_cache(maxsize=16)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    # Only the fallback face has scripts that need shaping, which not every Pillow can do.
    layout = ImageFont.Layout.BASIC if face == _CARD_FACE else None
    return ImageFont.truetype(ASSETS / face, size, layout_engine=layout)


@cache
def _probe(face: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ASSETS / face, 20, layout_engine=ImageFont.Layout.BASIC)


def _shape(face: str, character: str) -> bytes:
    mask = Image.new("L", (48, 32))
    ImageDraw.Draw(mask).text((8, 2), character, 255, _probe(face))
    return mask.tobytes()


@lru_cache(maxsize=4096)
def _has(face: str, character: str) -> bool:
    # Pillow cannot list a font's characters, but it draws every missing one as the same box.
    shape = _shape(face, character)
    return character == " " or (any(shape) and shape != _shape(face, _NO_FONT_HAS_THIS))


def _can_draw(character: str) -> bool:
    if unicodedata.category(character)[0] in "CM" or character in _PLACEHOLDERS:
        return False
    # Without Raqm, Hebrew and Arabic would come out backwards.
    if unicodedata.bidirectional(character) in ("R", "AL") and not features.check("raqm"):
        return False
    return _has(_WIDE_COVERAGE_FACE, character)


def drawable(text: str) -> str:
    """What can be drawn of ``text``, on one line. Empty if only stray punctuation would be left."""
    plain = " ".join(unicodedata.normalize("NFKC", text).split())
    kept = " ".join("".join(filter(_can_draw, plain)).split())
    if any(map(str.isalnum, plain)) and not any(map(str.isalnum, kept)):
        return ""
    return kept[:_LONGEST]


def label(
    text: str, size: int, ink: Colour, ground: Colour, room: int = 1000, fallback: str = ""
) -> Sprite:
    """``text``, or ``fallback`` if none of it can be drawn, with the capitals centred in height.

    It is at most ``room`` wide: first a little smaller, then cut short.
    """
    stencil = _stencil(text, size, room) or _stencil(fallback, size, room)
    if stencil is None:
        return Sprite(Image.new("L", (0, 0)))
    indices = zlib.decompress(stencil.coverage).translate(palette.ramp(ink, ground))
    return Sprite(Image.frombytes("L", (stencil.width, stencil.height), indices))


@lru_cache(maxsize=512)
def figure(number: int, size: int, ink: Colour, ground: Colour, room: int = 1000) -> Sprite:
    """The label of a number. The same few come up in every picture, so they are kept ready."""
    return label(str(number), size, ink, ground, room)


@lru_cache(maxsize=_STENCILS_KEPT)
def _stencil(text: str, size: int, room: int) -> _Stencil | None:
    if not (text := drawable(text)):
        return None
    face = _CARD_FACE if all(_has(_CARD_FACE, each) for each in text) else _WIDE_COVERAGE_FACE
    font = _font(face, size)
    if (width := _width(font, text)) > room:
        font = _font(face, max(int(size * _SMALLEST_SHARE), size * (room - 2) // width))
        text = _shortened(font, text, room)
        width = _width(font, text)
    middle = size * 3 // 4
    image = Image.new("L", (max(1, min(room, width)), 2 * middle))
    origin = -font.getbbox(text)[0], round(middle + font.size * 0.36)
    ImageDraw.Draw(image).text(origin, text, 255, font, anchor="ls")
    # A label has no mask, so blank rows would paint over the edge of a small badge.
    _, top, _, bottom = image.getbbox() or (0, 0, 0, 0)
    reach = max(middle - top, bottom - middle)
    image = image.crop((0, middle - reach, image.width, middle + reach)).point(_ROUNDED_TO_SHADES)
    return _Stencil(image.width, image.height, zlib.compress(image.tobytes()))


def _width(font: ImageFont.FreeTypeFont, text: str) -> int:
    left, _, right, _ = font.getbbox(text)
    return int(right - left)


def _shortened(font: ImageFont.FreeTypeFont, text: str, room: int) -> str:
    width = _width(font, text)
    if width <= room:
        return text
    # Measuring is slow, so start near the answer.
    text = text[: len(text) * room // width + 1]
    while text and _width(font, text.rstrip() + "…") > room:
        text = text[:-1]
    return text.rstrip() + "…"
