"""The Old Maid unmasked: the deck's queen, silver-haired, in spectacles and much amused."""

import math

from bot.art.theme import AMBER, CORAL, CREAM, FOAM, GOLD, INK, ORCHID, PAPER, RED
from engine.cards import Suit
from tools.draw_courts import SKINS
from tools.draw_pen import Pen

_WIDTH, _HEIGHT = 250, 310


def draw_old_maid() -> Pen:
    card = Pen.blank(_WIDTH, _HEIGHT)
    card.card(_WIDTH, _HEIGHT, radius=18)
    card.box(14, 14, _WIDTH - 14, _HEIGHT - 14, 10, CREAM)
    halo = card.at(_WIDTH / 2, 140)
    for spoke in range(18):
        halo.at(0, 0, 1, spoke * 20).dot(0, -94, 9, GOLD)
    halo.dot(0, 0, 92, FOAM)

    waist = card.at(_WIDTH / 2, 282, 2.7)
    waist.shape("M -39 0 C -37 -20 -24 -30 0 -31 C 24 -30 37 -20 39 0", ORCHID, INK, 1)
    _draw_head(waist.at(0, -53, 1.2))
    waist.shape("M -40 -3 L 40 -3 40 4 -40 4", GOLD, INK, 1)
    for x in range(-30, 31, 12):
        waist.dot(x, 0.5, 1.6, RED)
    return card


def _draw_head(pen: Pen) -> None:
    skin = SKINS[Suit.SPADES]
    for side in pen.both_sides():
        for x, y in ((17.0, 8.0), (19, -1), (17, -10), (9, -16)):
            side.dot(x, y, 6, PAPER, INK)
    pen.shape("M -6 12 L -6 19 -14 21 Q 0 40 14 21 L 6 19 6 12", skin, INK, 0.9)
    pen.shape("M -15 -14 L 15 -14 15 0 C 15 22 -15 22 -15 0", skin, INK, 0.9)
    rim = " ".join(
        f"L {6.5 + 5 * math.cos(step * math.tau / 24):.2f} {5 * math.sin(step * math.tau / 24):.2f}"
        for step in range(24)
    )
    for side in pen.both_sides():
        side.shape("M 0 -19 L 0 -13 Q 6 -6 16 -6 L 17 -16", PAPER)
        side.line("M 0 -13 Q 6 -6 15 -6", INK, 0.9)
        side.dot(10, 7.5, 2.4, CORAL)
        side.shape(rim, PAPER, AMBER, 1.2)
        side.line("M 0 -1 L 1.5 -0.5", AMBER, 1.2)
        for x, y in ((12.5, 23), (9, 27), (4.8, 29.5), (0, 30.5)):
            side.dot(x, y, 1.3, PAPER, INK)
    pen.dot(-6.5, 0, 2, INK)
    pen.line("M 3.8 0.8 Q 6.5 -2.4 9.2 0.8", INK, 1.2)
    pen.shape("M -6 8 Q 0 9.5 6 8 Q 0 18 -6 8", RED, INK, 0.7)
    for degrees in (-56, 56, -28, 28, 0):
        pen.at(0, -16, 0.85, degrees).shape("M -2 0 L -5 -16 Q 0 -25 5 -16 L 2 0", GOLD, INK, 1)
    pen.dot(0, -17.5, 2.4, PAPER, INK)
