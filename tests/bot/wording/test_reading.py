"""Ranks and cards are read as people type them."""

import pytest

from bot.games.gofish.reading import guess, read, readings
from bot.wording.catalogue import Catalogue
from bot.wording.voice import Voice
from engine import DECK, Rank, Suit
from tests.bot import scenes
from tests.bot.hands import MIXED
from tests.bot.world import answer, buttons, said, text

RANKS = {
    Rank.SEVEN: [
        *("7", "7s", "7S", "7's", "7’s", "7 ’s", "7`s", "７", "７＇ｓ", "  7  ", "7\ufe0f\u20e3"),
        *("seven", "Sevens?", "seven's", "a seven", "Got any sevens, please?", "7 ×2", "7 x2"),
        *("got any 'sevens'", "٧", "۷", "७", "৭", "٧ ×٢", "7   ’s"),
    ],
    Rank.EIGHT: ["gimme 8s", "can I have your eights pls", "um, any 8s by any chance? thanks"],
    Rank.QUEEN: ["q", "Q", "QUEEN", "queens!", "Qs", "Q’s", "Ｑ", "\u3000queen\u00a0"],
    Rank.TEN: ["10", "T", "t", "10s", "10's", "１０", "ten", "Tens", "🔟", "१०", "١٠", "๑๐s"],
    Rank.ACE: ["a", "A", "As", "A's", "ace", "an ace", "do you have any aces"],
    Rank.SIX: ["six", "sixes", "6s"],
}
QUEEN_OF_HEARTS = [
    *("queen of hearts", "the Queen of Hearts", "Q♥", "Q♥\ufe0f", "Q❤\ufe0f", "Q♡", "♥Q"),
    *("qh", "QH", "q h", "ＱＨ", "q :hearts:", "heart queen"),
]
UNCLEAR = ["", " ", "?", "0", "1", "11", "77", "-", "eleven", "joker", "7 8", "Q♥♠", "any", "Crab"]
UNCLEAR += ["٠", "११", "٧ ٨"]


@pytest.fixture(scope="module")
def cards():
    return scenes.voice(scenes.preset("exact_card"))


@pytest.fixture(scope="module")
def families():
    return scenes.voice(scenes.preset("happy_families"))


@pytest.mark.parametrize(("typed", "rank"), [(t, rank) for rank in RANKS for t in RANKS[rank]])
def test_a_rank_is_read_as_people_type_it(cards, typed, rank):
    assert read(typed, cards) == (rank, None)


@pytest.mark.parametrize("typed", QUEEN_OF_HEARTS)
def test_a_card_is_read_as_people_type_it(cards, typed):
    assert read(typed, cards) == (Rank.QUEEN, Suit.HEARTS)


@pytest.mark.parametrize("typed", ["A♠", "ace of spades", "a of spades", "a spades"])
def test_the_a_of_an_ace_is_not_taken_for_an_article(cards, typed):
    assert read(typed, cards) == (Rank.ACE, Suit.SPADES)


@pytest.mark.parametrize("typed", UNCLEAR)
def test_nothing_is_guessed_from_unclear_text(cards, typed):
    assert read(typed, cards) is None


def test_every_name_that_the_bot_prints_can_be_typed_back(cards, families):
    for voice in (cards, families):
        for card in DECK:
            assert read(voice.card(card), voice) == (card.rank, card.suit)
        for rank in Rank:
            for name in (voice.short, voice.rank, voice.one, voice.many):
                assert read(name(rank), voice) == (rank, None)
        for suit in Suit:
            assert read(voice.suit(suit), voice) == (None, suit)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("crabs?", "Crab"),
        ("the CRAB family", "Crab"),
        ("jelly fish", "Jellyfish"),
        ("jellyfishes", "Jellyfish"),
        ("Mrs. Crab", "Mama Crab"),
        ("otter dad", "Papa Otter"),
        ("sister puffer-fish", "Sister Pufferfish"),
    ],
)
def test_families_and_members_are_read_as_people_type_them(families, typed, meant):
    assert read(typed, families) == read(meant, families) is not None


@pytest.mark.parametrize("typed", ["7", "Q♥", "queens", "Crab Otter", "Mama Papa Crab", "fish"])
def test_happy_families_has_no_ranks_or_suits(families, typed):
    assert read(typed, families) is None


@pytest.mark.parametrize("preset", ["standard", "authors", "happy_families"])
async def test_every_autocomplete_label_reads_as_its_value(world, preset):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, preset=preset)
    voice = scenes.voice(scenes.preset(preset))
    for person in people:
        ranks = await person.autocomplete(world.channel, "ask", "rank", "")
        suits = await person.autocomplete(world.channel, "ask", "suit", "")
        assert ranks
        assert bool(suits) == (preset != "standard")
        assert all(choice["value"] in world.cards(person) for choice in ranks)
        for choice in ranks + suits:
            assert read(choice["name"], voice) == read(choice["value"], voice) is not None


async def test_autocomplete_narrows_as_one_types(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    for typed, offered in {"K": ["K"], "ni": ["9"], "７’s": ["7"], "q": [], "zz": []}.items():
        choices = await world.ada.autocomplete(world.channel, "ask", "rank", typed)
        assert [choice["value"] for choice in choices] == offered


async def test_where_only_rank_matters_a_card_asks_for_its_rank(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    assert "You took 7♦" in said(await world.ask(world.ada, world.bram, "seven of clubs"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sevn", (Rank.SEVEN, None)),
        ("qeen", (Rank.QUEEN, None)),
        ("gimme kigns", (Rank.KING, None)),
        ("sevens, you scoundrel", (Rank.SEVEN, None)),
        ("not sevens", (Rank.SEVEN, None)),
        ("qeen of harts", (Rank.QUEEN, Suit.HEARTS)),
    ],
)
def test_a_near_miss_is_not_read_but_is_guessed(cards, typed, meant):
    assert (read(typed, cards), guess(typed, cards)) == (None, meant)


@pytest.mark.parametrize("typed", [*UNCLEAR, "sevn or qeen"])
def test_no_guess_is_offered_for_text_that_is_near_nothing_or_near_two_ranks(cards, typed):
    assert guess(typed, cards) is None


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("de", "Hast du KONIGE?", (Rank.KING, None)),
        ("de", "Herzdame", (Rank.QUEEN, Suit.HEARTS)),
        ("de", "Herz7", (Rank.SEVEN, Suit.HEARTS)),
        ("de", "B", (Rank.JACK, None)),
        ("es", "¿tienes sietes?", (Rank.SEVEN, None)),
        ("fr", "dame de coeur", (Rank.QUEEN, Suit.HEARTS)),
        ("fr", "valet de trefle", (Rank.JACK, Suit.CLUBS)),
        ("pt-BR", "tres", (Rank.THREE, None)),
        ("ru", "есть семерки?", (Rank.SEVEN, None)),
        ("ja", "ﾊｰﾄのｸｲｰﾝ", (Rank.QUEEN, Suit.HEARTS)),
        ("ja", "７をください", (Rank.SEVEN, None)),
    ],
)
def test_a_rank_is_read_as_people_type_it_in_each_language(cards, language, typed, meant):
    assert readings(typed, [Voice(Catalogue().words(language), cards.options), cards]) == [meant]


@pytest.mark.parametrize(("language", "typed"), [("fr", "as stp"), ("pt-BR", "tem ás aí?")])
def test_an_ace_that_may_be_another_word_is_offered(cards, language, typed):
    assert guess(typed, Voice(Catalogue().words(language), cards.options)) == (Rank.ACE, None)


@pytest.mark.parametrize("typed", ["Siri", "Caranguejo", "tem caranguejos?", "carangueijo"])
def test_both_portuguese_names_of_the_crab_are_read(families, typed):
    voice = Voice(Catalogue().words("pt-BR"), families.options)
    assert read(typed, voice) == read("Crab", families) == (Rank.ACE, None)


def test_kana_that_differ_in_voicing_are_different_words(families):
    voice = Voice(Catalogue().words("ja"), families.options)
    assert read("かにのはは", voice) == (Rank.ACE, Suit.HEARTS)
    assert read("カニのぱぱ", voice) == (Rank.ACE, Suit.SPADES)


@pytest.mark.parametrize("run", [" ", "'", " '", "×", "× ", "a ", "7"])
def test_no_pattern_reads_a_long_run_again_and_again(cards, run):
    """A quadratic pattern would take hours over the spaces."""
    long = run * (1_000_000 if run == " " else 20_000)
    assert read(f"z{long}z", cards) is None


async def test_naming_oneself_asks_the_computer(world):
    await world.deal(world.ada, world.bram, computers=1, **MIXED)
    await world.ask(world.ada, world.ada, "7")
    assert world.asks() == [("Ada", "Finn", "sevens")]


async def test_naming_oneself_is_refused_where_there_is_no_computer(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    assert "yourself" in said(await world.ask(world.ada, world.ada, "7"))
    assert world.asks() == []


async def test_padding_is_read_and_played(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    assert "You took 7♦" in said(await world.ask(world.ada, world.bram, "gimme 7s"))


@pytest.mark.parametrize(
    ("preset", "options", "wanted"),
    [
        ("standard", {"rank": "sevn"}, "sevens"),
        ("exact_card", {"rank": "sevn of diamnds"}, "7♦"),
        ("exact_card", {"rank": "7", "suit": "diamnds"}, "7♦"),
    ],
)
async def test_a_near_miss_is_offered_as_one_button_which_plays_it(world, preset, options, wanted):
    await world.deal(world.ada, world.bram, world.cleo, preset=preset, **MIXED)
    offer = answer(await world.ask(world.ada, world.bram, **options))
    assert list(buttons(offer)) == [f"Did you mean {wanted}?"]
    assert world.asks() == []
    await world.tap(world.ada, "Did you mean", offer)
    assert world.asks() == [("Ada", "Bram", wanted)]


async def test_a_guess_is_not_offered_out_of_turn_or_played_on_a_later_move(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    assert "not your turn" in said(await world.ask(world.bram, world.ada, "sevn"))
    offer = answer(await world.ask(world.ada, world.cleo, "sevn"))
    await world.ask(world.ada, world.bram, "7")
    assert "nothing was played" in said(await world.tap(world.ada, "Did you mean", offer))
    assert world.asks() == [("Ada", "Bram", "sevens")]


async def test_nothing_unclear_is_played(world):
    await world.deal(world.cleo, world.bram, hands=("A♠ 7♠ 8♠ 9♠ J♠ Q♠ K♠", "2♠ 2♥ 3♠ 3♥ 4♠ 4♥ 5♠"))
    for typed in ("7 or 8", "eleven", "gimme", "not 7", "sevn", "hearts", "got a heart?"):
        refusal = answer(await world.ask(world.cleo, world.bram, typed))
        assert text(refusal).startswith(("I cannot tell which", "I could not read")), typed
    assert world.asks() == []
