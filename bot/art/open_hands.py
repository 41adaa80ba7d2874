"""A finished deal under review, with every hand face up."""

import math
from collections.abc import Collection, Mapping, Sequence

from bot.art import cards, sprites
from bot.art.canvas import Canvas
from bot.art.lettering import figure
from bot.art.seat import NAME_HEIGHT, Plate, draw_heading, draw_plate
from bot.art.sprites import Sprite
from bot.art.subjects import SYMBOLS, CardWords, SeatArt
from bot.art.theme import GOLD, MINI_CARD_SIZE
from engine.cards import Card

_WIDTH = 760
_GAP = 12
_PADDING = 11
_PLATE_WIDTH = _WIDTH - 2 * _GAP
_SCORE_WIDTH = 110
_CARD_WIDTH, _CARD_HEIGHT = MINI_CARD_SIZE
_STEP = _CARD_WIDTH + 3
_PER_LINE = 13
_LINE_HEIGHT = _CARD_HEIGHT + 10
_RIM = 4
_TALLEST = 4 / 3


def open_hands_picture(
    seats: Sequence[SeatArt],
    hands: Sequence[Sequence[Card]],
    marked: Collection[Card] = (),
    words: CardWords = SYMBOLS,
    four_colour: bool = False,
) -> bytes:
    """Each seat with its count of books and its hand. The ``marked`` cards are starred."""
    canvas = Canvas(_WIDTH, sum(_height(hand) + _GAP for hand in hands) + _GAP, _TALLEST)
    top = _GAP
    for number, (seat, hand) in enumerate(zip(seats, hands, strict=True), 1):
        right = _GAP + _PLATE_WIDTH
        plate = draw_plate(canvas, _GAP, top, _PLATE_WIDTH, _height(hand), lit=seat.to_play)
        draw_heading(canvas, seat, number, _GAP, right - _SCORE_WIDTH - _GAP, top)
        _draw_score(canvas, seat, right - _SCORE_WIDTH, top + NAME_HEIGHT // 2 + 2, plate)
        minis = {card: cards.mini(card, words, four_colour, plate.ground) for card in hand}
        _draw_hand(canvas, minis, marked, _GAP + _PADDING, top + NAME_HEIGHT, plate)
        top += _height(hand) + _GAP
    return canvas.png()


def _height(hand: Sequence[Card]) -> int:
    # An empty hand keeps its line, so that the seats stay put from one move to the next.
    return NAME_HEIGHT + max(1, math.ceil(len(hand) / _PER_LINE)) * _LINE_HEIGHT


def _draw_score(canvas: Canvas, seat: SeatArt, left: int, y: int, plate: Plate) -> None:
    canvas.centre(sprites.icon("book", plate.ground), left + 21, y)
    canvas.beside(figure(len(seat.books), 40, *plate, room=50), left + 48, y)


def _draw_hand(
    canvas: Canvas,
    hand: Mapping[Card, Sprite],
    marked: Collection[Card],
    left: int,
    top: int,
    plate: Plate,
) -> None:
    if not hand:
        canvas.centre(
            sprites.backs(0, plate.ground), left + _CARD_WIDTH // 2, top + _CARD_HEIGHT // 2
        )
    places = {
        card: (left + place % _PER_LINE * _STEP, top + place // _PER_LINE * _LINE_HEIGHT)
        for place, card in enumerate(sorted(hand))
    }
    stars = [place for card, place in places.items() if card in marked]
    rim = _CARD_WIDTH + 2 * _RIM, _CARD_HEIGHT + 2 * _RIM
    for x, y in stars:
        canvas.panel(x - _RIM, y - _RIM, *rim, GOLD, plate.ground, radius=10)
    for card, (x, y) in places.items():
        canvas.put(hand[card], x, y)
    for x, y in stars:
        canvas.centre(
            sprites.icon("small-star", plate.ground), x + _CARD_WIDTH - 4, y + _CARD_HEIGHT - 6
        )
