"""Every catalogue, held to the English one and to Discord's limits."""

import re
from functools import cache
from itertools import product
from unicodedata import east_asian_width

import pytest
from discord import Locale
from fluent.syntax.serializer import serialize_pattern

from bot.app import GoFishBot
from bot.games.gofish.reading import read, readings
from bot.runtime.settings import Settings
from bot.transport.command_sync import worded
from bot.wording.catalogue import Catalogue
from bot.wording.voice import Voice
from engine import DECK, Rank, Suit
from testkit.loopback import commands
from tests.bot import gallery, scenes
from tests.bot.limits import assert_fits
from tests.bot.wording.test_wording import PATTERNS, Uses, patterns, source_of
from tests.bot.world import buttons

CATALOGUE = Catalogue()
LANGUAGES = CATALOGUE.words("en").languages
LOCALES = ("de", "es-ES", "es-419", "fr", "pt-BR", "ru", "ja")
KNOWN_CHOICES = {
    "unit": {"book", "pair", "family", "other"},
    "deck": {"cards", "families", "creatures", "other"},
    "asking": {"rank", "card", "other"},
}

WIDEST_LABEL = 34
"""Columns. A phone shows no more of a button, and Discord advises no more."""

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def lines_of(language):
    return patterns(source_of(language))


def columns(label):
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in label)


def test_each_of_these_discord_locales_has_a_language_of_its_own():
    spoken = [CATALOGUE.words(Locale(locale).value).language for locale in LOCALES]
    assert spoken == ["de", "es", "es", "fr", "pt-BR", "ru", "ja"]


@each_language
def test_a_catalogue_has_every_line_and_adds_only_forms_of_them(language):
    lines = lines_of(language)
    assert PATTERNS.keys() - lines.keys() == set()
    messages = {key.partition(".")[0] for key in PATTERNS}
    assert {key.partition(".")[0] for key in lines} == messages


@each_language
def test_a_line_shows_what_the_english_one_does_and_uses_nothing_that_it_is_not_given(language):
    lines = lines_of(language)
    for key, pattern in lines.items():
        # A form is given the variables of the line that it is a form of.
        base = key if key in PATTERNS else max((k for k in PATTERNS if key.startswith(k)), key=len)
        english, own = Uses(PATTERNS[base], PATTERNS), Uses(pattern, lines)
        assert own.variables.keys() <= english.variables.keys(), key
        if key in PATTERNS:
            assert english.shown <= own.variables.keys(), key
            assert english.variables.keys() & {"who"} <= own.variables.keys(), key
        for name in own.variables.keys() & english.choices.keys():
            if all(isinstance(choice, str) for choice in english.choices[name]):
                known = KNOWN_CHOICES.get(name, english.choices[name])
                assert own.choices.get(name, set()) <= known, (key, name)


@each_language
def test_every_variant_of_every_line_renders(language, errors):
    words, lines = CATALOGUE.words(language), lines_of(language)
    for key, pattern in lines.items():
        variables = Uses(pattern, lines).variables
        for values in product(*variables.values()):
            line = words(key, **dict(zip(variables, values, strict=True)))
            assert line.strip() or key.startswith("reading-") or key.endswith(".also"), key
            assert not re.search(r"[{}$]", line), key
            assert line.count("**") % 2 == line.count("`") % 2 == 0, key


@each_language
def test_every_form_that_a_line_asks_for_is_there_for_each_rank_or_for_none(language):
    lines = lines_of(language)
    asked = {form for pattern in lines.values() for form in Uses(pattern, lines).forms}
    assert all(any(key.endswith((f".{form}", f"-{form}")) for key in lines) for form in asked)
    for kind, members in (("rank", Rank), ("family", Rank), ("suit", Suit), ("member", Suit)):
        forms = [
            {key.partition(".")[2] for key in lines if key.startswith(f"{kind}-{each:d}.")}
            for each in members
        ]
        assert all(each - {"also"} == forms[0] - {"also"} for each in forms), kind


@each_language
def test_no_line_names_a_command_where_people_have_none(language, errors):
    words = CATALOGUE.words(language, commands=False)
    for key in PATTERNS.keys() - {"needs-a-server"}:
        variables = Uses(PATTERNS[key], PATTERNS).variables
        for values in product(*variables.values()):
            assert "`/" not in words(key, **dict(zip(variables, values, strict=True))), key


@each_language
def test_commands_are_named_as_in_english(language):
    for key, english in PATTERNS.items():
        assert commands_in(lines_of(language)[key]) == commands_in(english), key


def commands_in(pattern):
    return set(re.findall(r"`(/[a-z-]+(?: [a-z]+(?=[ `]))?)", serialize_pattern(pattern)))


@each_language
def test_each_screen_is_within_discords_limits_and_no_label_is_too_wide(language, errors):
    for _, screen in gallery.screens(CATALOGUE.words(language)):
        assert_fits(message := scenes.sent(screen))
        assert [b for b in buttons(message) if columns(b) > WIDEST_LABEL] == []


@each_language
def test_menus_can_show_each_description(language):
    words, kinds = CATALOGUE.words(language), ("preset-", "ending-", "calls-")
    abouts = [key for key in PATTERNS if key.startswith(kinds) and key.endswith(".about")]
    assert [key for key in abouts if len(words(key)) > 100] == []


@each_language
@pytest.mark.parametrize("preset", ["exact_card", "happy_families", "picture_pairs"])
def test_every_name_that_the_bot_prints_can_be_typed_back(language, preset):
    voice = Voice(CATALOGUE.words(language), scenes.preset(preset))
    both = [voice, scenes.voice(voice.options)]
    for card in DECK:
        suit = card.suit if voice.options.rules.exact_card else None
        assert readings(voice.card(card), both) == [(card.rank, suit)], voice.card(card)
    for rank in Rank:
        for name in (voice.short, voice.rank, voice.one, voice.many):
            assert readings(name(rank), both) == [(rank, None)], name(rank)
    for suit in Suit:
        assert read(voice.suit(suit), voice) == (None, suit), voice.suit(suit)


def test_discord_takes_the_commands_and_only_their_names_are_left_in_english():
    tree = GoFishBot(Settings(database_url="sqlite:///unused")).tree
    specs = [worded(command.to_dict(tree), CATALOGUE) for command in tree.get_commands()]
    gofish, *_ = listed = commands.synced([], specs)
    for command in (*listed, *gofish["options"]):
        assert not command.get("name_localizations")
        assert command["description_localizations"].keys() == set(LOCALES)
    (start,) = [each for each in gofish["options"] if each["name"] == "start"]
    for part in (*start["options"], *start["options"][0]["choices"]):
        assert {"ru", "ja"} <= part["name_localizations"].keys()
