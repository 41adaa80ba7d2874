"""The card back, the markers and the scenery."""

from PIL import Image

from bot.art.theme import AMBER, CORAL, CREAM, FOAM, GOLD, INK, NAVY, PAPER, RED, WATERS, WEED
from tools.draw_old_maid import draw_old_maid
from tools.draw_pen import Pen, rounded


def draw_icons() -> dict[str, Image.Image]:
    pens = {
        "book": _book(),
        "bubbles": _bubbles(),
        "bunting": _bunting(),
        "computer": _computer(),
        "fresh": _star(44),
        "old-maid": draw_old_maid(),
        "small-star": _star(32),
        "trophy": _trophy(),
        "turn": _turn(),
        "weed": _weed(),
    }
    return {name: pen.finish() for name, pen in pens.items()}


def draw_backs(count: int) -> Image.Image:
    if not count:
        return _heap(_no_cards(), (54, 48), [(0, 0)])
    return _heap(_small_back(), (54, 48), [(5 * step, 0) for step in range(1 - count, count, 2)])


def draw_pile(layers: int) -> Image.Image:
    if not layers:
        return _heap(_no_pile(), (102, 146), [(0, 0)])
    return _heap(_back(), (102, 146), [(step, 2 * step) for step in range(layers - 1, -layers, -2)])


def _heap(card: Pen, size: tuple[int, int], shifts: list[tuple[int, int]]) -> Image.Image:
    """Copies of ``card``, each shifted from the centre, the last on top."""
    heap, copy = Image.new("RGBA", size), card.finish()
    left, top = (heap.width - copy.width) // 2, (heap.height - copy.height) // 2
    for x, y in shifts:
        heap.alpha_composite(copy, (left + x, top + y))
    return heap


def draw_fish(pen: Pen) -> None:
    pen.shape("M 10 0 Q 18 -12 27 -12 Q 22 0 27 12 Q 18 12 10 0", CORAL, INK)
    pen.shape("M -10 -11 Q 0 -23 8 -8", CORAL, INK)
    pen.shape("M -25 0 C -16 -18 6 -15 16 0 C 6 15 -16 18 -25 0", GOLD, INK)
    pen.shape("M -4 1 Q 4 -2 6 6 Q 0 8 -4 1", CORAL)
    pen.line("M -10 -8 Q -6 0 -10 8", AMBER)
    pen.dot(-16, -2, 2.2, INK)


def _back() -> Pen:
    width, height = 96, 134
    scales = Pen.blank(width, height)
    for row in range(18):
        for column in range(7):
            x, y = column * 16 + 8 * (row % 2), row * 8
            scales.dot(x, y, 9, CORAL)
            scales.dot(x, y, 7, RED)
    window = Pen.blank(width, height)
    window.box(8, 8, width - 8, height - 8, 4, PAPER)
    pen = Pen.blank(width, height)
    pen.card(width, height, radius=10)
    pen.image.paste(scales.image, mask=window.image)
    pen.dot(48, 60, 33, PAPER)
    pen.dot(48, 60, 30, NAVY)
    draw_fish(pen.at(47, 61, 0.92, 12))
    return pen


def _small_back() -> Pen:
    pen = Pen.blank(34, 48)
    pen.card(34, 48, radius=6)
    pen.box(5, 5, 28.75, 42.75, 2, RED)
    pen.dot(17, 24, 8, NAVY, PAPER)
    pen.dot(17, 24, 3.5, GOLD)
    return pen


def _book() -> Pen:
    pen = Pen.blank(42, 42)
    for x, y, degrees in ((15, 22, -20), (21, 20, 0), (27, 22, 20)):
        pen.at(x, y, 1, degrees).shape(rounded(-9, -15, 9, 15, 3), PAPER, INK, 2)
    pen.at(27, 22, 1, 20).line("M -5 1 Q -2.5 -4 0 0 Q 2.5 4 5 -1", RED, 2.5)
    return pen


def _no_cards() -> Pen:
    pen = Pen.blank(34, 48)
    pen.line(rounded(2, 2, 32, 46, 5) + " L 32 41", WATERS[0], 3)
    return pen


def _no_pile() -> Pen:
    pen = Pen.blank(96, 134)
    pen.shape(rounded(2, 2, 94, 132, 10), WEED, FOAM, 3)
    bones = pen.at(48, 60, 1.3)
    bones.line("M -12 0 L 18 0", FOAM, 2.5)
    bones.shape("M -27 0 Q -20 -12 -11 -12 L -11 12 Q -20 12 -27 0", FOAM)
    bones.shape("M 16 0 L 27 -10 24 0 27 10", FOAM)
    bones.dot(-17, -3, 2.2, WEED)
    for x, reach in ((-5, 11), (2, 9), (9, 6)):
        bones.line(f"M {x + 2} {-reach} Q {x - 2} 0 {x + 2} {reach}", FOAM, 2.5)
    return pen


def _computer() -> Pen:
    pen = Pen.blank(40, 42)
    pen.line("M 20 5 L 20 14", WATERS[0], 3)
    pen.dot(20, 5, 4, CORAL)
    pen.box(0, 21, 40, 33, 3, WATERS[0])
    pen.shape(rounded(5, 13, 35, 40, 7), FOAM, NAVY, 2)
    for side in pen.at(20, 0).both_sides():
        side.dot(6.5, 24, 3.6, NAVY)
    pen.line("M 14 33 L 26 33", NAVY, 3)
    return pen


def _star(size: int) -> Pen:
    pen = Pen.blank(size, size)
    star = "M 0 -18 L 5.6 -7 17.6 -5.4 9 3.2 11 15 0 9.5 -11 15 -9 3.2 -17.6 -5.4 -5.6 -7"
    pen.at(size / 2, size / 2 + 1, size / 42, 8).shape(star, GOLD, INK, 2.2)
    return pen


def _turn() -> Pen:
    pen = Pen.blank(44, 48)
    pen.shape("M 2 14 L 18 14 18 3 42 24 18 45 18 34 2 34", RED, NAVY, 2.5)
    return pen


def _trophy() -> Pen:
    pen = Pen.blank(96, 104)
    cup = pen.at(48, 0)
    for side in cup.both_sides():
        for colour, width in ((INK, 9), (GOLD, 4.5)):
            side.line("M 26 16 C 50 10 46 44 18 50", colour, width)
    cup.shape("M -5 60 L 5 60 Q 5 78 16 84 L -16 84 Q -5 78 -5 60", AMBER, INK, 2.2)
    cup.shape("M -28 7 L 28 7 C 30 48 16 64 0 66 C -16 64 -30 48 -28 7", GOLD, INK, 2.2)
    cup.shape(rounded(-32, 2, 32, 11, 4), GOLD, INK, 2.2)
    cup.shape(rounded(-25, 84, 25, 101, 4), NAVY, INK, 2.2)
    cup.line("M -12 92.5 L 12 92.5", GOLD, 4)
    cup.dot(0, 34, 19, CREAM)
    draw_fish(cup.at(-0.5, 34.5, 0.62, 12))
    return pen


def _bunting() -> Pen:
    pen = Pen.blank(760, 46)
    for swag in range(4):
        rope = pen.at(swag * 190, 0)
        for flag, colour in enumerate((GOLD, PAPER, CORAL, FOAM, GOLD)):
            t = (flag + 0.5) / 5
            flown = rope.at(190 * t, 56 * t * (1 - t), 1, 16 - 32 * t)
            flown.shape("M -14 0 L 14 0 0 28", colour)
        rope.line("M 0 0 Q 95 28 190 0", NAVY, 2.5)
    return pen


def _bubbles() -> Pen:
    pen = Pen.blank(40, 80)
    for x, y, radius in ((22, 13, 10), (10, 42, 6), (24, 66, 4)):
        ring = rounded(x - radius, y - radius, x + radius, y + radius, radius)
        pen.line(ring, FOAM, 1.8)
    return pen


def _weed() -> Pen:
    pen = Pen.blank(96, 120)
    for x, scale, degrees in ((26, 0.75, -12), (46, 1.1, 0), (66, 0.6, 16)):
        frond = "M -6 6 C -20 -30 12 -50 -4 -104 C 28 -60 -2 -34 8 6"
        pen.at(x, 120, scale, degrees).shape(frond, WEED)
    return pen
