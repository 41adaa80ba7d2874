from dataclasses import replace

import pytest

from bot.art import SeatArt, open_hands_picture, race_picture
from bot.art.subjects import SYMBOLS
from bot.art.theme import CORAL, FOAM, GOLD, LIME, ORCHID, PAPER
from engine.cards import DECK, Rank, read_cards
from tests.bot.art.test_pictures import ADA, BRAM, FAMILIES, assert_fits, both_decks, opened

HANDS = [read_cards("3♣ 7♠ 7♥"), read_cards("K♦")]


@both_decks
def test_every_open_card_looks_different(families):
    assert len({open_hands_picture([ADA, BRAM], [[c], []], (), families) for c in DECK}) == 52


def test_open_hands_show_everything_about_a_seat():
    seats = [
        ADA,
        replace(ADA, name="Ida"),
        replace(ADA, books=(Rank.KING, Rank.TWO)),
        replace(ADA, to_play=True),
        replace(ADA, computer=True),
    ]
    assert len({open_hands_picture([seat, BRAM], HANDS) for seat in seats}) == len(seats)


def test_each_card_that_moved_is_marked():
    moves = [[], *([card] for hand in HANDS for card in hand)]
    assert len({open_hands_picture([ADA, BRAM], HANDS, fresh) for fresh in moves}) == 5


@pytest.mark.parametrize(("families", "looks"), [(SYMBOLS, 2), (FAMILIES, 1)])
def test_open_hands_come_in_four_colours_except_for_families(families, looks):
    pictures = {open_hands_picture([ADA, BRAM], HANDS, (), families, on) for on in (False, True)}
    assert len(pictures) == looks


@pytest.mark.parametrize("sizes", [(0, 0), (39, 13), (39, 9, 1, 1, 1, 1), (14, 14, 14, 8, 2, 0)])
def test_open_hands_of_every_size_fit(sizes):
    cards = iter(DECK)
    hands = [[next(cards) for _ in range(size)] for size in sizes]
    seats = [SeatArt("W" * 32, tuple(Rank) * 2, to_play=True) for size in sizes]
    assert_fits(open_hands_picture(seats, hands, DECK), tallest=4 / 3)


def test_the_last_of_39_open_cards_shows():
    hands = ([*DECK[:38], last] for last in DECK[-2:])
    assert len({open_hands_picture([ADA, BRAM], [hand, []]) for hand in hands}) == 2


def heights(picture, colour, x):
    """The rows where a colour shows in a strip wide enough to hold a dash."""
    rows = range(40, picture.height - 56)
    return [y for y in rows if any(picture.getpixel((x + dx, y)) == colour for dx in range(24))]


def test_the_line_of_the_seat_in_the_lead_is_higher():
    race = opened(race_picture([ADA, BRAM], [[0, 1, 1, 1, 1], [0, 0, 0, 2, 2]]))
    assert max(heights(race, GOLD, 250)) < min(heights(race, FOAM, 250))
    assert max(heights(race, FOAM, 440)) < min(heights(race, GOLD, 440))


def test_level_seats_do_not_hide_each_other():
    race = opened(race_picture([ADA] * 6, [[0, 2, 2, 2]] * 6))
    assert all(heights(race, ink, 400) for ink in (GOLD, FOAM, CORAL, PAPER, LIME, ORCHID))


def test_a_lead_of_one_pair_shows_as_a_lead_on_the_tallest_scale():
    books = [[0, count, count, count] for count in (0, 24, 0, 0, 0, 1)]
    race = opened(race_picture([ADA] * 6, books))
    assert min(heights(race, ORCHID, 400)) < min(heights(race, GOLD, 400))


def test_each_of_six_level_lines_is_named():
    renamed = ([BRAM if seat == odd_one else ADA for seat in range(6)] for odd_one in range(7))
    assert len({race_picture(seats, [[0, 0]] * 6) for seats in renamed}) == 7


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("moves", [0, 1, 700])
def test_races_of_every_length_fit(players, moves):
    leader = [26 * move // max(1, moves) for move in range(moves + 1)]
    books = [leader, *[[0] * (moves + 1)] * (players - 1)]
    assert_fits(race_picture([replace(ADA, name="W" * 32)] * players, books))
