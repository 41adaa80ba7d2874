"""Names stay text, and players can be told apart."""

import re
import unicodedata
from functools import partial
from random import Random

import pytest

from bot.art import SeatArt, table_picture
from bot.table.controls import Action, TableButton
from bot.table.screens import thread
from bot.table.steps import presence
from bot.transport.command_sync import LONGEST_TEXT
from bot.ui.controls import encode
from bot.ui.names import Names
from engine.computer import Level
from storage.model import Seat, view_of
from tests.bot import scenes
from tests.bot.hands import MIXED, SHORT, win_short
from tests.bot.world import alt_texts, answer, buttons, raw, said, text, wording
from tests.engine.playouts import shuffled

LOUD = [
    "**x** __y__ ~~z~~ ||s|| `c` *i*",
    "[free](https://example.com)",
    "discord.gg/abc www.example.com",
    "@everyone @here <@42> <@&42>",
    "<t:1:R> <#42> </ask:42> :smile:",
    "a\n# big\n> quote\n- item\\",
]
LIVE = re.compile(
    r"\*\*x|__y|~~z|\|\|s|`c|\*i|\]\(|https:|discord\.gg|www\.example|@everyone|@here"
    r"|<@&?42>|<t:1:|<#42>|</ask|:smile:|^# big|^> quote|^- item",
    re.MULTILINE,
)


def unescaped(message):
    """A message's markup, without the characters that a backslash has disarmed."""
    return re.sub(r"\\[^\w\s]|\\_", "␣", raw(message))


def shown(*names, computers=0):
    seats = [Seat(name, user_id) for user_id, name in enumerate(names, 1)]
    seats += [Seat(str(n + 1), level=Level.EASY) for n in range(computers)]
    table = Names(scenes.english(), seats)
    return [table.plain(seat) for seat in range(len(seats))]


def test_no_markup_comes_out_of_a_name_on_any_screen_of_a_match():
    rng = Random(1)
    game = scenes.opened(scenes.preset("quick", coach=True, play_to=50), LOUD)
    screens = scenes.whole_deal(game, rng)
    *_, game = scenes.playing(scenes.dealt(game, shuffled(rng)), rng)
    game = scenes.dealt(game, shuffled(rng))
    for seat in range(6):
        game = scenes.step(game, partial(presence.leave, person=scenes.person(game, seat)))
    screens += scenes.public(game)

    everything = "\n".join(map(unescaped, screens))
    for phrase in ("free", "everyone", "Score sheet", "💡", "is now the host"):
        assert phrase in everything
    assert LIVE.findall(everything) == []
    assert all(line.count("**") % 2 == 0 for line in everything.splitlines())


async def test_a_nickname_stays_text_in_refusals_and_pings_nobody(world):
    host, second, third = (world.member(f"user{n}", nick=LOUD[n]) for n in (3, 1, 0))
    await world.deal(host, second, third, **SHORT)
    refusals = [await world.ask(second, host, "7"), await world.run(second, "end")]
    assert all("everyone" in said(result) for result in refusals)
    await world.wait(21)  # So that the host is called.
    await win_short(world, host, second, third)
    for message in (*world.public(), *world.private(second)):
        assert LIVE.findall(unescaped(message)) == []
    assert world.pings() == [host.id]
    for request in world.env.http_requests:
        if request.path.startswith(("/channels/", "/webhooks/")) and request.json:
            assert request.json["allowed_mentions"]["parse"] == []


async def test_what_was_typed_for_a_rank_is_quoted_as_text(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    for typed in (*LOUD, "x" * LONGEST_TEXT):
        reply = answer(await world.ask(world.ada, world.bram, typed))
        assert "cannot tell which card" in text(reply)
        assert LIVE.findall(unescaped(reply)) == []
        assert len(text(reply)) < 300


async def test_buttons_and_alt_text_show_a_name_without_backslashes(world):
    await world.deal(world.ada, world.member("b_r.a*m"), world.cleo, **MIXED)
    assert "b_r.a*m · 5 cards" in buttons(world.hand(world.ada))
    assert "b_r.a*m: 0 books" in alt_texts(world.table)[0]


async def test_two_players_with_one_name_can_be_told_apart(world):
    first, second = (world.member(f"sam{n}", nick="Sam") for n in (1, 2))
    await world.deal(world.ada, first, second, **MIXED)
    assert {"Sam (2) · 5 cards", "Sam (3) · 5 cards"} <= set(buttons(world.hand(world.ada)))
    assert f"Sam (3) {second.mention}" in text(world.table)
    await world.ask(world.ada, second, "7")
    assert "Ada asked Sam (3) for sevens" in world.story()
    assert "Sam (2) is asking" in said(await world.ask(second, first, "J"))


@pytest.mark.parametrize(
    "twin",
    ["Ada", "ADA", " Ada ", "Ａｄａ", "A\u200bda", "A\u200dda", "Ada\ufe0f", "\u0410d\u0430"],
)
def test_names_that_only_look_alike_are_numbered_too(twin):
    first, second, other = shown("Ada", twin, "Bram")
    assert (first, second[-3:], other) == ("Ada (1)", "(2)", "Bram")


def test_a_name_cannot_copy_the_number_of_another():
    assert len(set(shown("Ada", "Ada", "Ada (1)", "Ada (2)", "", "Player 5"))) == 6


@pytest.mark.parametrize(
    "blank",
    ["", "  ", "\u200b", "\u3164", "\u2800\u2800", "\u200d", "\ufe0f", "\u034f \u034f", "🤖"],
)
def test_a_blank_name_becomes_the_seats_number(blank):
    assert shown("Ada", blank) == ["Ada", "Player 2"]


@pytest.mark.parametrize(
    "name", ["Zoë", "李小龙", "O'Neil", "👩\u200d🚀 Kim", "❤\ufe0f", "Дима", "प्रिया"]
)
def test_an_ordinary_name_is_left_alone(optional_fonts, name):
    assert shown(name, "Ada") == [name, "Ada"]


def test_a_long_name_is_cut_short():
    assert shown("x" * 200) == ["x" * 32]


@pytest.mark.parametrize("name", ["🤖 Finn", "Finn", "🤖\ufe0f Finn", "Finn 🤖"])
def test_a_person_cannot_pose_as_a_computer(name):
    person, computer = shown(name, computers=1)
    assert "🤖" not in person
    assert computer == "🤖 Finn (2)"


def test_a_person_called_you_is_not_mistaken_for_the_reader():
    assert shown("Ada", "you") == ["Ada", "you (2)"]


def test_a_right_to_left_name_does_not_reorder_the_line():
    game = scenes.opened(scenes.preset("quick", coach=True), ["שרה", "\u202eevil", "مريم"])
    screens = scenes.whole_deal(game, Random(1))
    assert not any("\u202e" in wording(screen) for screen in screens)
    everything = "\n".join(map(wording, screens))
    assert "שרה" in everything
    assert_isolated(everything)


def assert_isolated(words):
    outside = re.sub("\u2068[^\u2068\u2069\n]*\u2069", "", words)
    assert not {"R", "AL", "AN", "FSI", "PDI"} & set(map(unicodedata.bidirectional, outside))


async def test_right_to_left_names_are_isolated_in_buttons_menus_alt_text_and_calls(
    optional_fonts, world
):
    names = ("שרה", "مريم", "٣٣")
    sara, maryam, third = (world.member(f"user{n}", nick=name) for n, name in enumerate(names))
    await world.deal(sara, maryam, third, **MIXED)
    assert "\u2068مريم\u2069 · 5 cards" in buttons(world.hand(sara))
    assert "\u2068مريم\u2069: 0 books" in alt_texts(world.table)[0]
    open_menu = encode(TableButton(Action.MENU, (await world.game()).id))
    menu = answer(await world.press(sara, open_menu))
    assert "مريم" in wording(menu)
    await world.ask(sara, maryam, "7")
    await world.wait(60)
    # Discord turns a mention into the name.
    said_all = [*world.calls(), *map(wording, [menu, *world.public(), *world.private(sara)])]
    assert "<@" in world.calls()[-1]
    assert_isolated(re.sub(r"<@\d+>", "שם", "\n".join(said_all)))


def test_a_right_to_left_name_is_isolated_in_a_threads_name():
    lobby = view_of(scenes.opened(scenes.preset("standard")))
    name = thread.name(scenes.voice(lobby.options), lobby, "שרה")
    assert name.startswith("\u2068שרה\u2069’s Go Fish")


def test_the_number_of_a_right_to_left_namesake_stays_on_its_right():
    assert shown("שרה", "שרה") == ["\u2068שרה\u2069 (1)", "\u2068שרה\u2069 (2)"]


def test_a_short_name_is_not_cut_inside_a_character(optional_fonts):
    names = Names(scenes.english(), [Seat("प्रियाप्रिया", 1), Seat("🇧🇷" * 5, 2)], short=True)
    assert names.bare == ("प्रिया…", "🇧🇷" * 3 + "…")


async def seated_second(world, name):
    """What the text calls the second seat, and the table's picture."""
    await world.deal(world.ada, world.member("second", nick=name), world.cleo, **MIXED)
    [called] = re.findall(r" · (.*): 0 books · Cleo", alt_texts(world.table)[0])
    [picture] = world.pictures(world.table)
    assert f"{called} · 5 cards" in buttons(world.hand(world.ada))
    return called, picture


def table_with(name, mark=""):
    seats = [SeatArt("Ada", ()), SeatArt(name, (), mark=mark), SeatArt("Cleo", ())]
    return table_picture(seats, 4)


@pytest.mark.parametrize("name", ["さくら", "小明", "민준", "प्रिया", "🎣", "Bo🎣小明", "น้ำ"])
async def test_a_name_in_any_script_is_on_the_table_with_no_mark(optional_fonts, world, name):
    called, picture = await seated_second(world, name)
    assert called == name
    assert picture == table_with(name) != table_with("")


@pytest.mark.parametrize(("name", "drawn"), [("小明", ""), ("🎣", ""), ("Bo🎣小明", "Bo")])
async def test_without_its_font_a_name_has_one_mark_in_picture_and_text(
    no_optional_fonts, world, name, drawn
):
    assert await seated_second(world, name) == (f"{name} (2)", table_with(drawn, "(2)"))


async def test_a_name_that_no_font_has_is_marked_too(optional_fonts, world):
    assert await seated_second(world, "𓀀𓀁") == ("𓀀𓀁 (2)", table_with("", "(2)"))


def test_names_that_differ_only_in_what_cannot_be_drawn_are_marked(no_optional_fonts):
    assert shown("Bo🎣", "Bo🐟", "Ada🎣", "さくら") == ["Bo🎣 (1)", "Bo🐟 (2)", "Ada🎣", "さくら"]
