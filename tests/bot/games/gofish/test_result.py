"""The result is short, Details has the rest, and text stands in for a picture that is not shown."""

from dataclasses import replace

import pytest

from bot.features.account.screens import Preference
from bot.ui.controls import encode
from testkit.features import decode
from tests.bot.hands import MIXED, SHORT, win_short
from tests.bot.world import CARD, alt_texts, answer, buttons, parts, said, text, wording

STANDINGS = "Ada 2 books (sevens, nines) · Bram 0 books · Cleo 0 books"
TEXT, PICTURE, ROW = 10, 12, 1


async def finish(world, **options):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT, **options)
    await win_short(world, *people)


def refuse_the_next_upload(world, method, path):
    world.env.inject_error(method, path, status=413, code=40005)


async def test_a_result_is_the_winner_the_picture_one_line_and_the_buttons(world):
    await finish(world)
    (box,) = (part for part in parts(world.table) if "accent_color" in part)
    assert [part["type"] for part in box["components"]] == [TEXT, PICTURE, TEXT, ROW]
    heading, _, line, _ = box["components"]
    assert heading["content"].splitlines() == [
        "### 🏆 **Ada** wins!",
        "Someone ran out of cards, which ends the game.",
    ]
    assert line["content"] == "🔥 **Ada** guessed right 3 times in a row."
    assert alt_texts(world.table) == [f"🏆 Ada wins! · {STANDINGS}"]
    assert list(buttons(world.table)) == ["Rematch", "Review", "Details"]


async def test_details_are_private_the_same_for_a_stranger_and_show_no_card(world):
    await finish(world)
    await world.restart()
    story = world.story()
    players, strangers = [answer(await world.tap(p, "Details")) for p in (world.bram, world.dev)]
    assert text(players) == text(strangers)
    for part in (*STANDINGS.split(" · "), "3 times in a row", "Ratings: Ada"):
        assert part in text(strangers)
    assert not CARD.search(wording(strangers))
    assert world.story() == story


@pytest.mark.parametrize("deal", [0, 2, 3], ids=["before the first", "in play", "not dealt"])
async def test_details_of_a_deal_that_is_not_over_are_refused(world, deal):
    await finish(world, play_to=20)
    real = buttons(world.table)["Details"]
    await world.tap(world.bram, "Next deal")
    forged = encode(replace(decode(real), deal=deal))
    assert said(await world.press(world.bram, forged)).startswith("I do not know that button")
    assert "Ada wins game 1" in said(await world.press(world.bram, real))


async def test_details_cannot_be_had_from_another_channel(world):
    await finish(world)
    details = buttons(world.table)["Details"]
    world.channel = world.guild.create_text_channel("elsewhere")
    await world.open(world.dev)
    refusal = said(await world.press(world.dev, details))
    assert refusal == "That button belongs to another player or another table."


async def test_with_text_only_a_spectator_reads_the_table_in_place_of_its_picture(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    assert world.seats() not in said(await world.tap(world.dev, "My hand"))
    preferences = answer(await world.run(world.dev, "preferences"))
    await world.click(world.dev, preferences, encode(Preference("text_only", True)))
    page = answer(await world.tap(world.dev, "My hand"))
    assert page.attachments == []
    assert world.seats() in text(page)
    assert "Cards: Ada 5 · Bram 5 · Cleo 5 · pile 37" in text(page)


async def test_a_table_whose_upload_is_refused_has_text_in_place_of_its_picture(world):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=0, **SHORT)
    await world.wait(20 * 60)  # With every token expired, the edit goes through the channel.
    refuse_the_next_upload(world, "PATCH", f"/channels/*/messages/{world.table.id}")
    await world.ask(world.ada, world.bram, "7")
    assert world.table.attachments == []
    assert "Ada: 1 book (sevens) · Bram: 0 books · Cleo: 0 books" in text(world.table)


async def test_so_has_a_result(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await world.ask(world.ada, world.bram, "7")
    await world.ask(world.ada, world.bram, "9")
    refuse_the_next_upload(world, "POST", "/channels/*/messages")
    await world.ask(world.ada, world.cleo, "9")
    assert world.table.attachments == []
    assert f"{STANDINGS}\n🔥 Ada guessed right" in text(world.table)
    assert list(buttons(world.table)) == ["Rematch", "Review", "Details"]


async def test_the_details_of_a_matchs_earlier_games_are_a_tap_away(world):
    await finish(world, play_to=20)
    await world.tap(world.bram, "Next deal")
    await world.play_out(world.ada, world.bram, world.cleo)
    latest = answer(await world.tap(world.dev, "Details"))
    await world.tap(world.dev, "Earlier", latest)
    first = world.latest(latest)
    assert ("Ada wins game 1" in text(first), buttons(first)) == (True, {})
