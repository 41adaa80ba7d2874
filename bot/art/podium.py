"""The end of a tournament: its champion, the top three on their steps, and its best moment."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.art import cards, sprites
from bot.art.canvas import Canvas
from bot.art.lettering import label
from bot.art.seat import BADGE, DARK, draw_badge, draw_plate
from bot.art.subjects import SYMBOLS, CardWords
from bot.art.theme import CARD_HEIGHT, GOLD, PAPER, WATERS
from engine.cards import Card, Rank, Suit

_WIDTH = 760
_MARGIN = 24
_INNER = _WIDTH - 2 * _MARGIN
_BANNER_TOP = 98
_BANNER_HEIGHT = 116
_TROPHY_ROOM = 124
_FLOOR = 640
_STEP_WIDTH = 228
_CAPTION_HEIGHT = 88
_STEPS = ((_WIDTH // 2, 204), (138, 168), (622, 140))
"""The middle and the height of each, from first place to third."""
_CARDS = (Card(Rank.ACE, Suit.HEARTS), Card(Rank.TWO, Suit.SPADES), Card(Rank.THREE, Suit.DIAMONDS))


class Step(NamedTuple):
    name: str
    score: str


class Caption(NamedTuple):
    title: str
    parts: tuple[str, ...]
    """A sentence, cut around its names, so that a right-to-left one cannot turn it all round."""


def podium_picture(
    heading: str,
    steps: Sequence[Step],
    caption: Caption | None = None,
    words: CardWords = SYMBOLS,
) -> bytes:
    """``steps`` are one to three, the champion first."""
    canvas = Canvas(_WIDTH, _FLOOR + _MARGIN + (_CAPTION_HEIGHT + 8 if caption else 0))
    canvas.put(sprites.icon("bunting", WATERS[0]), 0, 0)
    canvas.centre(label(heading, 30, PAPER, WATERS[0], _INNER - 100, whole=True), _WIDTH // 2, 68)
    _draw_banner(canvas, steps[0].name)
    for place, step in enumerate(steps, 1):
        _draw_step(canvas, step, place, words)
    if caption:
        _draw_caption(canvas, caption)
    return canvas.png()


def _draw_caption(canvas: Canvas, caption: Caption) -> None:
    top, room = _FLOOR + 14, _INNER - 32
    canvas.panel(_MARGIN, top, _INNER, _CAPTION_HEIGHT, DARK.ground)
    canvas.centre(label(caption.title, 23, GOLD, DARK.ground, room), _WIDTH // 2, top + 23)
    spaced = (a.endswith(" ") or b.startswith(" ") for a, b in pairwise(caption.parts))
    gaps = [*(9 if space else 2 for space in spaced), 0]
    for size in range(29, 14, -2):
        parts = [label(part, size, *DARK) for part in caption.parts]
        if (width := sum(part.width for part in parts) + sum(gaps)) <= room:
            break
    left = (_WIDTH - width) // 2
    for part, gap in zip(parts, gaps, strict=True):
        canvas.beside(part, left, top + 59)
        left += part.width + gap


def _draw_banner(canvas: Canvas, name: str) -> None:
    plate = draw_plate(canvas, _MARGIN, _BANNER_TOP, _INNER, _BANNER_HEIGHT, lit=True)
    middle = _BANNER_TOP + _BANNER_HEIGHT // 2
    for x in (_MARGIN + _TROPHY_ROOM // 2, _WIDTH - _MARGIN - _TROPHY_ROOM // 2):
        canvas.centre(sprites.icon("trophy", plate.ground), x, middle)
    room = _INNER - 2 * _TROPHY_ROOM
    size = 64 if label(name, 64, *plate).width <= room else 42
    canvas.centre(label(name, size, *plate, room, whole=True), _WIDTH // 2, middle)


def _draw_step(canvas: Canvas, step: Step, place: int, words: CardWords) -> None:
    x, height = _STEPS[place - 1]
    top, room = _FLOOR - height, _STEP_WIDTH - 24
    canvas.centre(cards.face(_CARDS[place - 1], words, False), x, top - CARD_HEIGHT // 2 - 4)
    plate = draw_plate(canvas, x - _STEP_WIDTH // 2, top, _STEP_WIDTH, height, lit=place == 1)
    middle = top + height // 2
    draw_badge(canvas, place, x, middle - BADGE - 3, plate.ink, plate.ground)
    canvas.centre(label(step.name, 32, *plate, room), x, middle + 4)
    canvas.centre(label(step.score, 24, *plate, room, whole=True), x, middle + 44)
    if place == 1:
        for across, down in ((-100, -176), (104, -150), (-108, -70), (98, -44)):
            canvas.centre(sprites.icon("small-star"), x + across, top + down)
