import pytest
from PIL import features

from bot.art.lettering import drawable, label
from bot.art.theme import INK, PAPER


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Łukasz Дарья Νίκος", "Zoë Łukasz Дарья Νίκος"),
        ("Zoe\u0308", "Zoë"),
        ("𝓕𝓲𝓼𝓱 Ａｄａ", "Fish Ada"),
        (" two\n\tlines ", "two lines"),
        ("Z\u0337\u0322\u035ba\u0336l\u0338g\u0335o", "Zalgo"),
        ("🦈 Ada 田中", "Ada"),
        ("\u202eA\u200bd\x00a\ufffd\ud800", "Ada"),
        ("???", "???"),
        ("(田中)", ""),
        ("\u3164\u200d", ""),
        ("", ""),
    ],
)
def test_a_name_keeps_only_what_the_fonts_can_draw(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize(("shaping", "drawn"), [(True, "Ada שלום"), (False, "Ada")])
def test_hebrew_is_kept_only_where_it_can_be_drawn_right_to_left(monkeypatch, shaping, drawn):
    monkeypatch.setattr(features, "check", lambda _: shaping)
    assert drawable("Ada שלום") == drawn


@pytest.mark.parametrize("name", ["W" * 32, "i" * 32, "Ada \ufdfa" * 6, "Ǆ" * 32, "‱" * 32, "j"])
@pytest.mark.parametrize("room", [120, 240])
def test_a_label_is_drawn_within_its_room(name, room):
    image = label(name, 32, INK, PAPER, room)
    assert image.width <= room
    assert len(image.indices.getcolors()) > 1


def test_a_label_falls_back_only_when_nothing_can_be_drawn():
    assert label("田中", 32, INK, PAPER, fallback="#2") == label("#2", 32, INK, PAPER)
    assert label("Ada 田中", 32, INK, PAPER, fallback="#2") == label("Ada", 32, INK, PAPER)
    assert label("田中", 32, INK, PAPER).width == 0


def test_a_name_that_is_too_long_is_cut_short():
    assert label("W" * 31 + "A", 32, INK, PAPER, 200) == label("W" * 31 + "B", 32, INK, PAPER, 200)
    assert label("WA", 32, INK, PAPER, 200) != label("WB", 32, INK, PAPER, 200)
