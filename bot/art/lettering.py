"""Text as pictures, from whatever a nickname may hold."""

import unicodedata
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, features

from bot.art.sprites import read_asset
from bot.art.theme import Colour

_CARD_FACE = "RobotoSlab-Bold.otf"
_WIDE_COVERAGE_FACE = "DejaVuSansCondensed-Bold.ttf"
_NO_FONT_HAS_THIS = "\U0010ffff"
_PLACEHOLDERS = "\ufffc\ufffd"
_LONGEST = 64
_SMALLEST_SHARE = 0.8


@cache
def _font_file(face: str) -> bytes:
    return read_asset(face)


@lru_cache(maxsize=64)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    # Only the fallback face has scripts that need shaping, which not every Pillow can do.
    layout = ImageFont.Layout.BASIC if face == _CARD_FACE else None
    return ImageFont.truetype(BytesIO(_font_file(face)), size, layout_engine=layout)


@cache
def _probe(face: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_font_file(face)), 20, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _shape(face: str, character: str) -> bytes:
    mask = Image.new("L", (48, 32))
    ImageDraw.Draw(mask).text((8, 2), character, 255, _probe(face))
    return mask.tobytes()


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


@lru_cache(maxsize=512)
def label(text: str, size: int, colour: Colour, room: int = 1000) -> Image.Image:
    """``text`` at most ``room`` wide: first a little smaller, then cut short.

    The capitals are centred in the image's height. The image is shared, so do not draw on it.
    """
    text = drawable(text)
    face = _CARD_FACE if all(_has(_CARD_FACE, each) for each in text) else _WIDE_COVERAGE_FACE
    font = _font(face, size)
    if (width := _width(font, text)) > room:
        font = _font(face, max(int(size * _SMALLEST_SHARE), size * (room - 2) // width))
        text = _shortened(font, text, room)
    image = Image.new("RGBA", (max(1, min(room, _width(font, text))), size * 3 // 2), (*colour, 0))
    left = -font.getbbox(text)[0]
    baseline = round(image.height / 2 + font.size * 0.36)
    ImageDraw.Draw(image).text((left, baseline), text, colour, font, anchor="ls")
    return image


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
