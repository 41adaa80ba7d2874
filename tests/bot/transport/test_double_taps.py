"""The first tap redraws a private message, and the second lands on whatever is there now."""

import discord
import pytest

from tests.bot.hands import MIXED
from tests.bot.scripted import finished_deal
from tests.bot.world import answer, buttons, chosen, said, text, wording
from tests.engine.decks import stacked

TWO = ("7♠ 7♥ K♦ 3♣ 9♣ 2♠ 4♠", "7♦ Q♠ Q♥ 2♣ 5♦ 6♦ 8♦")


def custom_ids(world, message):
    return [button.custom_id for button in world.shown(message).buttons if not button.disabled]


async def double_tap(world, person, label, message, gap=0.3):
    """The second tap is tried on every button, old or new. None may change or say anything."""
    message = world.latest(message)
    old = custom_ids(world, message)
    await world.tap(person, label, message)
    seen = [wording(each) for each in (*world.public(), *world.private(person))]
    await world.wait(gap)
    for custom_id in {*old, *custom_ids(world, message)}:
        assert (await world.press(person, custom_id, message, wait=False)).acknowledged
        assert [wording(each) for each in (*world.public(), *world.private(person))] == seen
    return message


@pytest.mark.parametrize("gap", [0.15, 0.4, 0.95])
async def test_with_two_players_a_double_tap_on_a_catch_asks_once(world, gap):
    await world.deal(world.ada, world.bram, hands=TWO)
    await double_tap(world, world.ada, "7 ×2", world.hand(world.ada), gap)
    assert len(world.asks()) == 1
    assert f"{world.ada.mention}, your turn" in text(world.table)


@pytest.mark.parametrize(
    ("preset", "labels"),
    [
        ("standard", ("Bram", "7 ×2")),
        ("standard", ("7 ×2", "Bram")),
        ("exact_card", ("Bram", "7 ×2", "7♦")),
        ("exact_card", ("7 ×2", "7♦", "Bram")),
    ],
)
async def test_with_three_players_it_asks_once_and_leaves_nothing_chosen(world, preset, labels):
    await world.deal(world.ada, world.bram, world.cleo, preset=preset, **MIXED)
    for label in labels[:-1]:
        await world.tap(world.ada, label, world.hand(world.ada))
    hand = await double_tap(world, world.ada, labels[-1], world.hand(world.ada))
    assert len(world.asks()) == 1
    assert chosen(hand) == []


async def test_a_double_tap_on_a_choice_lands_on_the_same_choice_and_asks_nothing(world):
    await world.deal(world.ada, world.bram, world.cleo, preset="exact_card", **MIXED)
    hand = world.latest(world.hand(world.ada))
    for label in ("Bram · 5 cards", "7 ×2"):
        place = list(buttons(hand)).index(label)
        await world.tap(world.ada, label, hand)
        assert list(buttons(hand))[place] == label
        assert label in chosen(hand)
        await world.tap(world.ada, label, hand, wait=False)
    assert world.asks() == []


async def test_a_quick_player_can_choose_and_ask_within_a_second(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.tap(world.ada, "Bram", world.hand(world.ada))
    await world.tap(world.ada, "7 ×2", world.hand(world.ada), wait=False)
    assert world.asks() == [("Ada", "Bram", "sevens")]


async def test_the_second_half_is_ignored_after_a_restart_too(world):
    await world.deal(world.ada, world.bram, hands=TWO)
    await world.tap(world.ada, "7 ×2", world.hand(world.ada))
    await world.restart()
    await world.tap(world.ada, "7 ×3", world.hand(world.ada), wait=False)
    assert len(world.asks()) == 1
    await world.tap(world.ada, "7 ×3", world.hand(world.ada))
    assert len(world.asks()) == 2


async def test_a_double_tap_does_not_confirm_an_erasure(world):
    await finished_deal(world, world.ada, world.bram)
    page = answer(await world.run(world.ada, "privacy"))
    await double_tap(world, world.ada, "Erase my data", page)
    assert "cannot be undone" in text(page)
    await double_tap(world, world.ada, "Cancel", page)
    assert "1 played" in said(await world.run(world.ada, "stats"))


@pytest.mark.parametrize(
    ("label", "outcome"), [("End the game", "is closed"), ("Keep playing", "stays open")]
)
async def test_a_double_tap_answers_the_question_of_ending_once(world, label, outcome):
    await world.deal(world.ada, world.bram)
    question = await double_tap(world, world.ada, label, answer(await world.run(world.ada, "end")))
    assert text(question) == f"The table {outcome}."


async def test_a_double_tap_neither_confirms_a_new_season_nor_starts_two(world):
    role = world.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    admin = world.member("Admin", roles=[role])
    await world.env.settle()
    page = answer(await admin.slash(world.channel, "gofish-admin"))
    assert "End season 1" in text(await double_tap(world, admin, "New season", page))
    assert "Season 2" in text(await double_tap(world, admin, "Start the new season", page))


async def test_a_double_tap_neither_drops_a_practice_game_nor_plays_in_the_next(world):
    game = answer(await world.run(world.ada, "practice", computers=2))
    await world.tap(world.ada, "More", game)
    assert "Drop this" in text(await double_tap(world, world.ada, "New game", game))
    world.rng.decks.append(stacked(*MIXED["hands"]))
    await double_tap(world, world.ada, "New game", game)
    assert world.cards(world.ada) == "3♣ 7♠ 7♥ 9♣ K♦"


async def test_a_double_tap_flips_a_switch_once(world):
    page = answer(await world.run(world.ada, "preferences"))
    assert "On ✓" not in buttons(await double_tap(world, world.ada, "On ✓", page))
    page = answer(await world.run(world.ada, "privacy"))
    assert "On ✓" in buttons(await double_tap(world, world.ada, "Off", page))
    await world.open(world.ada)
    for dialog, shown in (("Options", "Coach on"), ("House rules", "seven cards each")):
        await double_tap(world, world.ada, "Off", answer(await world.tap(world.ada, dialog)))
        assert shown in text(world.table)


@pytest.mark.parametrize(("label", "computers"), [("Remove", 2), ("Add Easy", 4)])
async def test_a_double_tap_removes_or_adds_one_computer(world, label, computers):
    await world.open(world.ada, computers=3)
    await double_tap(world, world.ada, label, answer(await world.tap(world.ada, "Computers")))
    assert text(world.table).count("🤖") == computers


async def test_a_review_can_be_stepped_through_quickly(world):
    await finished_deal(world, world.ada, world.bram)
    page = answer(await world.run(world.ada, "review"))
    await world.tap(world.ada, "Every question", page)
    for _ in range(3):
        await world.tap(world.ada, "Next", page, wait=False)
    assert "question 3 of" in text(page)
