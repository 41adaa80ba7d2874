"""Lists and dates are written as each language writes them."""

from datetime import date

import pytest

from bot.ui import person_name
from bot.wording import Catalogue

WORDS = Catalogue().words


@pytest.mark.parametrize(
    ("language", "two", "three"),
    [
        ("en", "A and B", "A, B and C"),
        ("de", "A und B", "A, B und C"),
        ("es", "A y B", "A, B y C"),
        ("fr", "A et B", "A, B et C"),
        ("pt-BR", "A e B", "A, B e C"),
        ("ru", "A и B", "A, B и C"),
        ("ja", "AとB", "A、B、C"),
    ],
)
def test_each_language_lists_in_its_own_way(language, two, three):
    lists = [WORDS(language).listed(items) for items in ("", "A", "AB", "ABC")]
    assert lists == ["", "A", two, three]


@pytest.mark.parametrize(
    ("name", "word"),
    [
        *((name, "e") for name in ("Isabel", "íñigo", "Hilda", "_Inés_", "*Iván", "Iris שלום")),
        *((name, "y") for name in ("Hierro", "Hiago", "Yolanda", "Luis", "Hugo", "7 Islas")),
    ],
)
def test_spanish_says_e_before_the_sound_of_i_however_the_name_is_wrapped(name, word):
    words = WORDS("es-ES")
    for shown in (name, person_name(words, name)):
        assert words.listed(["Ada", shown]) == f"Ada {word} {shown}"
        assert words.listed(["Ada", "Iker", shown]) == f"Ada, Iker {word} {shown}"


@pytest.mark.parametrize(
    ("locale", "written"),
    [
        ("en-US", "2 January 2027"),
        ("de", "2. Januar 2027"),
        ("pt-BR", "2 de janeiro de 2027"),
        ("ja", "2027年1月2日"),
        ("ko", "2 January 2027"),
    ],
)
def test_a_date_follows_the_language(locale, written):
    assert WORDS(locale).date(date(2027, 1, 2)) == written
