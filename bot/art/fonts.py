"""The fonts: three that come with the bot, and the Noto fonts that a host may install.

A font is named by its file, and is not opened until some text needs it.
"""

from functools import cache, lru_cache

import uharfbuzz  # type: ignore[import-untyped]
from PIL import ImageFont, features

from bot.art.loading import about_to_read
from bot.art.theme import ASSETS

SLAB = "RobotoSlab-Bold.otf"
SANS = "DejaVuSansCondensed-Bold.ttf"
KANA = "NotoSansKana-Bold.otf"
_BUNDLED = (SLAB, SANS, KANA)

EMOJI = "NotoColorEmoji.ttf"
EMOJI_SIZE = 109
"""Noto Color Emoji holds bitmaps of this one size."""
CJK = "NotoSansCJK-Bold.ttc"
SYMBOLS = ("NotoSansSymbols-Bold.ttf", "NotoSansSymbols2-Regular.ttf")
_SANS_SCRIPTS = (
    "Arabic", "Bengali", "Cherokee", "Devanagari", "Ethiopic", "Gujarati", "Gurmukhi", "Hebrew",
    "Javanese", "Kannada", "Khmer", "Lao", "Malayalam", "Myanmar", "Oriya", "Sinhala", "Tamil",
    "Telugu", "Thaana", "Thai",
)  # fmt: skip
BY_SCRIPT = {script: f"NotoSans{script}-Bold.ttf" for script in _SANS_SCRIPTS} | {
    "Tibetan": "NotoSerifTibetan-Bold.ttf"
}
_DEBIAN_PACKAGES = {
    "fonts-noto-cjk": (CJK,),
    "fonts-noto-color-emoji": (EMOJI,),
    "fonts-noto-core": (*BY_SCRIPT.values(), *SYMBOLS),
}


def missing_packages() -> list[str]:
    """The Debian packages that would let more names be drawn."""
    missing = [name for name, fonts in _DEBIAN_PACKAGES.items() if not all(map(_path, fonts))]
    return missing if can_shape() else [*missing, "libfribidi0"]


@cache
def can_shape() -> bool:
    """Whether Pillow can join letters and write from right to left. It needs FriBiDi for that."""
    return bool(features.check("raqm"))


def has(font: str, text: str) -> bool:
    """Whether the font is installed, and has every character of ``text``."""
    glyphs = _glyphs(font)
    return glyphs is not None and all(glyphs.get_nominal_glyph(ord(each)) for each in text)


@lru_cache(maxsize=24)
def sized(font: str, size: int) -> ImageFont.FreeTypeFont:
    # Nothing in Roboto Slab needs shaping, and the basic layout is faster.
    layout = ImageFont.Layout.RAQM if font != SLAB and can_shape() else ImageFont.Layout.BASIC
    return ImageFont.truetype(_path(font) or font, size, layout_engine=layout)


@cache
def _path(font: str) -> str | None:
    if font in _BUNDLED:
        return str(ASSETS / font)
    about_to_read()
    try:
        # Given only a file's name, Pillow searches the system's font folders.
        return str(ImageFont.truetype(font, EMOJI_SIZE).path)
    except OSError:
        return None


@cache
def _glyphs(font: str) -> uharfbuzz.Font | None:
    # Pillow cannot say what a font has. HarfBuzz can, and reads only the pages that it needs.
    if (path := _path(font)) is None:
        return None
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))
