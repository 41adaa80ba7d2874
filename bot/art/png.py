"""Palette indices as a PNG file. Pillow's own writer cannot be given a faster compressor."""

import struct
import zlib
from collections.abc import Callable

from PIL import Image

from bot.art import palette

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3
_LEVEL = 1

_compress: Callable[[bytes, int], bytes]
try:
    # Seven times as fast as zlib for the same size, but not built for every processor.
    from isal import isal_zlib  # type: ignore[import-not-found, unused-ignore]
except ImportError:
    _compress = zlib.compress
else:
    _compress = isal_zlib.compress


def encode(indices: Image.Image) -> bytes:
    width, height = indices.size
    # Each row must start with a zero, for "no filter", and cropping past the edge adds just that.
    rows = indices.crop((-1, 0, width, height)).tobytes()
    header = struct.pack(">IIBBxxx", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    return (
        _SIGNATURE
        + _chunk(b"IHDR", header)
        + _chunk(b"PLTE", palette.channels())
        + _chunk(b"IDAT", _compress(rows, _LEVEL))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
