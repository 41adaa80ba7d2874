"""The sea king, the queen in her pearls and the sailor jack."""

from bot.art.theme import AMBER, BLUE, CORAL, GOLD, GREEN, INK, NAVY, PAPER, RED, WATERS, Colour
from engine.cards import Card, Rank, Suit
from tools.draw_pen import Pen

SKINS: dict[Suit, Colour] = {
    Suit.SPADES: (248, 208, 168),
    Suit.HEARTS: (248, 208, 168),
    Suit.DIAMONDS: (216, 156, 108),
    Suit.CLUBS: (176, 116, 76),
}
_ROBES = {Suit.SPADES: NAVY, Suit.HEARTS: RED, Suit.DIAMONDS: CORAL, Suit.CLUBS: WATERS[0]}
_HAIR = {Suit.SPADES: WATERS[1], Suit.HEARTS: AMBER, Suit.DIAMONDS: RED, Suit.CLUBS: NAVY}


def draw_court(pen: Pen, card: Card, ink: Colour) -> None:
    """One half of a two-headed court card, from the waist at the pen's origin upwards."""
    robe, hair, skin = _ROBES[card.suit], _HAIR[card.suit], SKINS[card.suit]
    if ink in (BLUE, GREEN):
        robe = ink
    head = pen.at(2, -53, 1.12)
    if card.rank is Rank.QUEEN:
        head.shape(
            "M 0 -22 C 24 -22 20 0 24 10 C 29 22 20 30 10 28 L -10 28"
            " C -20 30 -29 22 -24 10 C -20 0 -24 -22 0 -22", hair, INK,
        )  # fmt: skip
    pen.shape("M -38 0 C -36 -20 -22 -30 2 -31 C 26 -30 38 -20 38 0", robe, INK)
    if card.rank is Rank.KING:
        _draw_king(head, robe, skin)
    elif card.rank is Rank.QUEEN:
        _draw_queen(head, hair, skin)
    else:
        _draw_jack(head, robe, hair, skin)
    pen.shape("M -38 -4 L 38 -4 38 4 -38 4", GOLD, INK)
    for x in range(-30, 31, 12):
        pen.dot(x, 0, 1.8, robe)


def _draw_face(pen: Pen, skin: Colour) -> None:
    pen.shape("M -15 -14 L 15 -14 15 0 C 15 22 -15 22 -15 0", skin, INK)
    for side in pen.both_sides():
        side.dot(9.5, 5, 2.6, CORAL)
        side.dot(6, -1, 2.1, INK)


def _draw_king(pen: Pen, robe: Colour, skin: Colour) -> None:
    for side in pen.both_sides():
        side.shape("M 12 18 L 23 25 16 44 8 44", GOLD, INK)
        side.shape("M 12 -14 C 24 -12 20 0 23 8 Q 22 16 12 14", PAPER, INK)
    _draw_face(pen, skin)
    pen.shape("M -15 4 Q 0 12 15 4 C 20 22 8 30 0 39 C -8 30 -20 22 -15 4", PAPER, INK)
    pen.dot(0, 13, 3, RED)
    for side in pen.both_sides():
        side.shape("M 0 6 C 5 2 9 10 15 7 C 12 15 4 14 0 10", PAPER, INK, 1.3)
        side.line("M 3 -5.5 L 10 -6.5", INK)
        side.line("M 6 19 Q 6 24 3 28", INK, 1)
    pen.shape("M -17 -11 L -21 -30 -9 -21 0 -34 9 -21 21 -30 17 -11", GOLD, INK)
    for x, y in ((-21, -30), (0, -34), (21, -30)):
        pen.dot(x, y, 2, PAPER, INK)
    pen.dot(0, -18, 3.2, robe)


def _draw_queen(pen: Pen, hair: Colour, skin: Colour) -> None:
    pen.shape("M -6 12 L -6 19 -14 22 Q 0 44 14 22 L 6 19 6 12", skin, INK)
    _draw_face(pen, skin)
    for side in pen.both_sides():
        side.shape("M 0 -18 L 0 -13 Q 6 -4 16 -3 L 17 -16", hair)
        side.line("M 0 -13 Q 6 -4 15 -3", INK, 1.3)
        side.line("M 6 -1 L 10 -3", INK, 1.2)
        for x, y in ((12, 23), (9, 27.5), (4.8, 30.5), (0, 31.5)):
            side.dot(x, y, 1.8, PAPER, INK)
    pen.shape("M -4.5 8.5 Q 0 7 4.5 8.5 Q 0 14.5 -4.5 8.5", RED)
    for degrees in (-56, 56, -28, 28, 0):
        pen.at(0, -14, 1, degrees).shape("M -2 0 L -5 -16 Q 0 -25 5 -16 L 2 0", GOLD, INK, 1.3)
    pen.dot(0, -16, 3.4, PAPER, INK)


def _draw_jack(pen: Pen, robe: Colour, hair: Colour, skin: Colour) -> None:
    for y, reach in ((33, 27), (39, 30)):
        pen.line(f"M {-reach - 2} {y} L {reach - 2} {y}", PAPER, 2.4)
    pen.shape("M -19 22 L -7 16 7 16 19 22 0 35", PAPER, INK)
    pen.shape("M -6 12 L -6 19 0 27 6 19 6 12", skin, INK)
    for side in pen.both_sides():
        side.shape("M 0 32 L 8 41 2 42", GOLD, INK, 1.2)
        side.shape("M 10 -16 Q 23 -13 19 0 L 12 4", hair, INK)
        side.dot(16, 2, 2.8, skin, INK)
    _draw_face(pen, skin)
    pen.shape("M -15 -14 L 15 -14 Q 12 -4 2 -9 Q -6 -3 -15 -7", hair)
    pen.shape("M -6 7 L 6 7 Q 0 17 -6 7", PAPER, INK, 1.2)
    cap = pen.at(1, -12, 1, 8)
    cap.dot(0, -19, 3.6, RED, INK)
    cap.shape("M -16 -5 C -34 -21 34 -21 16 -5", PAPER, INK)
    cap.shape("M -17 -7 L 17 -7 17 0 -17 0", robe, INK)
