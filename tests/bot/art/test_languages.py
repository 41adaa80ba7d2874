"""The cards of every language are drawn with the fonts that come with the bot."""

from importlib.resources import files

import pytest

from bot.art.runs import can_draw
from bot.games.gofish.screens.seats import card_words
from bot.wording.catalogue import Catalogue
from bot.wording.voice import Voice
from tests.bot import scenes

LOCALES = sorted(each.name for each in files("bot.wording.locales").iterdir())


@pytest.mark.parametrize("locale", LOCALES)
def test_cards_and_computers_need_no_optional_font(no_optional_fonts, no_shaping, locale):
    words = Catalogue().words(locale)
    letters = card_words(Voice(words, scenes.preset("standard")))
    families = card_words(Voice(words, scenes.preset("happy_families")))
    computers = [words(f"computer-{number}") for number in range(1, 7)]
    written = [*letters.ranks, *families.families, *families.members, *computers]
    assert [text for text in written if not can_draw(text)] == []


@pytest.mark.parametrize(("locale", "letters"), [("de", "BDKA"), ("fr", "VDRA"), ("ru", "ВДКТ")])
def test_the_cards_have_the_letters_of_the_language(locale, letters):
    ace, *_, jack, queen, king = card_words(
        Voice(Catalogue().words(locale), scenes.preset("standard"))
    ).ranks
    assert jack + queen + king + ace == letters
