from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.art import (
    Families,
    Letters,
    SeatArt,
    hand_picture,
    open_hands_picture,
    pile_layers,
    race_picture,
    result_picture,
    sprites,
    table_picture,
)
from bot.art.canvas import Canvas
from bot.art.cards import face
from bot.art.runs import drawable
from bot.art.subjects import SYMBOLS
from bot.art.theme import BLUE, CREAM, GREEN, INK, NAVY, PAPER, RED
from engine.cards import DECK, Card, Rank, Suit, read_cards

FAMILIES = Families(tuple(f"Family {rank}" for rank in Rank), ("Papa", "Mama", "Brother", "Sister"))
ADA = SeatArt("Ada", (Rank.KING,))
BRAM = SeatArt("Bram", (Rank.TWO, Rank.NINE))

both_decks = pytest.mark.parametrize("families", [SYMBOLS, FAMILIES], ids=["standard", "families"])


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")


def assert_fits(png, tallest=1, widest=1050):
    """Under a picture wider than 11:7, buttons jump while it loads."""
    picture = opened(png)
    width, height = picture.size
    assert height / tallest <= width <= min(11 / 7 * height, widest)
    for edge in [(0, 0, 1, height), (width - 1, 0, width, height), (0, height - 1, width, height)]:
        assert not {colour for _, colour in picture.crop(edge).getcolors()} & {PAPER, CREAM, INK}


@both_decks
def test_every_card_looks_different(families):
    assert len({hand_picture([card], words=families) for card in DECK}) == 52


def test_family_cards_differ_even_with_no_name_that_can_be_drawn():
    nameless = Families(("𓆟",) * 13, ("𓀀",) * 4)
    assert len({hand_picture([card], words=nameless) for card in DECK}) == 52


def test_family_cards_carry_the_names_given():
    cards = read_cards("A♠")
    renamed = [
        replace(FAMILIES, families=("Krabbe",) * 13),
        replace(FAMILIES, members=("Vati",) * 4),
    ]
    assert len({hand_picture(cards, words=each) for each in [FAMILIES, *renamed]}) == 3


@pytest.mark.usefixtures("no_optional_fonts")
@pytest.mark.parametrize(
    "name",
    ["Tintenfisch", "Poisson-globe", "Schildkröte", "Camarão", "Медуза", "クラゲ", "おにいちゃん"],
)
def test_a_family_card_shows_a_long_name_to_its_end_with_no_optional_font(name):
    assert drawable(name) == name
    other = name[:-1] + name[0]
    decks = [(name, name), (other, name), (name, other)]
    cards = [face(DECK[0], Families((f,) * 13, (m,) * 4), False).indices for f, m in decks]
    assert len({card.tobytes() for card in cards}) == 3
    blank = sprites.card_face("families", DECK[0]).indices
    left, top, right, bottom = ImageChops.difference(cards[0], blank).getbbox()
    assert min(left, top, blank.width - right, blank.height - bottom) > 2


@pytest.mark.usefixtures("no_optional_fonts")
@pytest.mark.parametrize("rank", [Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING])
def test_cards_minis_and_books_carry_the_letter_given(rank):
    card, seats = Card(rank, Suit.HEARTS), [replace(ADA, books=(rank,)), SeatArt("Bram", ())]
    pictures = (
        lambda words: hand_picture([card], (), words),
        lambda words: open_hands_picture(seats, [[card], []], (), words),
        lambda words: table_picture(seats, 4, 4, words),
        lambda words: result_picture(seats, 2, words),
    )
    decks = [Letters(tuple(letter if each is rank else "" for each in Rank)) for letter in "BDVRДТ"]
    for draw in pictures:
        assert len(set(map(draw, decks))) == len(decks)


def test_no_letter_is_painted_into_a_card():
    blank = Letters(("",) * 13)
    for rank in Rank:
        corner = face(Card(rank, Suit.SPADES), blank, False).indices.crop((8, 8, 38, 50))
        assert len(corner.getcolors()) == 1


@both_decks
def test_the_order_of_a_hand_does_not_matter(families):
    cards = read_cards("7♠ K♦ 7♥ 3♣ 10♥ 7♦")
    assert hand_picture(cards, cards[:3], families) == hand_picture(
        cards[::-1], cards[2::-1], families
    )


def test_four_colours_change_only_clubs_and_diamonds():
    for card, ink in zip(read_cards("7♠ 7♥ 7♦ 7♣"), (INK, RED, BLUE, GREEN), strict=True):
        picture = hand_picture([card], four_colour=True)
        assert (picture == hand_picture([card])) == (ink in (INK, RED))
        assert {colour: count for count, colour in opened(picture).getcolors()}[ink] > 1500


def test_four_colours_leave_the_families_alone():
    assert hand_picture(DECK[:4], (), FAMILIES, True) == hand_picture(DECK[:4], (), FAMILIES)


def test_each_fresh_card_is_marked():
    cards = read_cards("7♠ 7♥ K♦")
    assert len({hand_picture(cards, fresh) for fresh in [[], *([card] for card in cards)]}) == 4


def test_a_fresh_card_that_is_no_longer_held_is_not_shown():
    assert hand_picture(read_cards("7♠"), read_cards("K♦")) == hand_picture(read_cards("7♠"))


@both_decks
@pytest.mark.parametrize("size", [1, 5, 7, 13, 18, 26, 39])
def test_hands_of_every_size_fit(families, size):
    cards = Random(size).sample(DECK[0::4] + DECK[1::4] + DECK[2::4], size)
    picture = hand_picture(cards, cards, families)
    # Every hand has one shape, so family cards, which cannot overlap, shrink in a very large one.
    widest = {18: 1080, 26: 1080, 39: 1260}.get(size, 1050) if families is FAMILIES else 1050
    assert_fits(picture, tallest=0.65, widest=widest)


@both_decks
def test_no_card_of_the_largest_hand_is_hidden(families):
    cards = [card for card in DECK if card.suit is not Suit.CLUBS]
    swapped = [
        [*cards[:i], cards[i]._replace(suit=Suit.CLUBS), *cards[i + 1 :]] for i in (0, 19, 38)
    ]
    assert len({hand_picture(hand, words=families) for hand in [cards, *swapped]}) == 4


@pytest.mark.parametrize(
    ("families", "least"), [(SYMBOLS, 0.5), (FAMILIES, 0.4)], ids=["standard", "families"]
)
@pytest.mark.parametrize("size", [4, 5, 7, 9, 13, 18, 26])
def test_a_hands_picture_is_mostly_cards(families, least, size):
    """Family cards may not overlap, so a few of them leave more of the water bare."""
    for seed in range(5):
        cards = Random(seed).sample(DECK[0::4] + DECK[1::4] + DECK[2::4], size)
        picture = opened(hand_picture(cards, words=families))
        water = opened(Canvas(*picture.size).png())
        same = ImageChops.difference(picture, water).convert("L").histogram()[0]
        assert 1 - same / (picture.width * picture.height) > least, cards


def test_an_everyday_picture_is_small():
    assert len(hand_picture(read_cards("A♠ 3♣ 7♠ 7♥ 10♦ Q♥ K♦"))) < 30_000
    assert len(table_picture([ADA, BRAM, ADA, BRAM], 4)) < 30_000


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("pile", [None, 0, 4])
def test_one_seat_can_hold_all_26_pairs(players, pile):
    hoarder = SeatArt("W" * 32, tuple(Rank) * 2, to_play=True, computer=True, winner=True)
    seats = [SeatArt("Ada", ())] * (players - 1) + [hoarder]
    assert_fits(table_picture(seats, pile, book_size=2))
    assert_fits(result_picture(seats, book_size=2))


@pytest.mark.parametrize("players", range(2, 7))
def test_every_seat_is_on_the_table(players):
    tables = {
        table_picture([BRAM if seat == odd_one else ADA for seat in range(players)], 4)
        for odd_one in range(players + 1)
    }
    assert len(tables) == players + 1


@both_decks
def test_the_table_shows_everything_about_a_seat(families):
    seats = [
        ADA,
        replace(ADA, name="Ida"),
        replace(ADA, books=(Rank.QUEEN,)),
        replace(ADA, books=(Rank.KING, Rank.KING)),
        replace(ADA, computer=True),
    ]
    assert len({table_picture([seat, BRAM], 4, 4, families) for seat in seats}) == len(seats)


def test_no_pile_and_an_empty_thin_or_whole_pile_all_look_different():
    piles = [None, *map(pile_layers, (0, 8, 9))]
    assert len({table_picture([ADA, BRAM], pile) for pile in piles}) == 4
    assert {pile_layers(cards) for cards in range(53)} == set(piles[1:])


def test_pairs_books_and_families_look_different():
    looks = [(size, families) for size in (2, 4) for families in (SYMBOLS, FAMILIES)]
    assert len({table_picture([ADA, BRAM], 4, *look) for look in looks}) == 4
    assert len({result_picture([ADA, BRAM], *look) for look in looks}) == 4


def test_a_long_name_changes_nothing_outside_its_own_plate():
    short, long = (
        opened(table_picture([replace(ADA, name=n), BRAM], None)) for n in ("W", "W" * 32)
    )
    _, _, right, _ = ImageChops.difference(short, long).getbbox()
    assert right < short.width / 2 - 10


@pytest.mark.parametrize("name", ["Bram", "W" * 32, "𓀀"])
def test_every_picture_of_a_seat_shows_its_mark(name):
    pictures = (
        lambda seats: table_picture(seats, 4),
        result_picture,
        lambda seats: open_hands_picture(seats, [[], []]),
        lambda seats: race_picture(seats, [[0, 1], [0, 2]]),
    )
    for draw in pictures:
        marked = (replace(BRAM, name=name, mark=mark) for mark in ("", "(2)", "(3)"))
        assert len({draw([ADA, seat]) for seat in marked}) == 3


def plates(png):
    """The colour of each plate in a result, from the top."""
    picture = opened(png)
    column = [picture.getpixel((picture.width // 2 + 348, y)) for y in range(picture.height - 20)]
    runs = [column[y] for y in range(len(column) - 20) if len(set(column[y : y + 20])) == 1]
    changes = [colour for colour, _ in groupby(runs)]
    return [colour for colour in changes if colour in (CREAM, NAVY)]


def test_a_winner_comes_first_even_with_fewer_books():
    assert plates(result_picture([BRAM, replace(ADA, winner=True)])) == [CREAM, NAVY]


def test_a_deal_can_have_no_winner_or_nothing_but_winners():
    assert plates(result_picture([ADA, BRAM])) == [NAVY]
    everyone = result_picture([replace(ADA, winner=True)] * 6)
    assert plates(everyone) == [CREAM]
    assert_fits(everyone)


def test_the_result_ranks_by_books_whatever_the_seating():
    first, second = (opened(result_picture(seats)) for seats in ([ADA, BRAM], [BRAM, ADA]))
    books_and_scores = (first.width // 2 - 12, 0, *first.size)
    assert first.crop(books_and_scores) == second.crop(books_and_scores)


def test_threads_draw_the_same_bytes():
    def draw(number):
        seats = [replace(ADA, name=f"Player {number}"), BRAM]
        return table_picture(seats, 4), hand_picture(DECK[number::9], words=FAMILIES)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, range(8))) == [draw(number) for number in range(8)]
