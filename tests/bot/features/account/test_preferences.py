"""/gofish preferences, and the recap on the hand."""

from bot.features.account.screens import Preference
from bot.ui.controls import encode
from storage.db.errors import StorageError, Trouble
from tests.bot.world import answer, buttons, said, text

HANDS = ("7♠ 7♥ K♦ 3♣ 9♣", "7♦ Q♠ Q♥ 2♣ 5♦", "J♠ J♥ 8♦ 6♣ A♦")


async def prefer(world, person, name, on):
    page = answer(await world.run(person, "preferences"))
    await world.click(person, page, encode(Preference(name, on)))


async def test_someone_who_chose_never_is_named_but_not_even_warned_after_a_restart(world):
    await world.choose(world.bram, "Never", answer(await world.run(world.bram, "preferences")))
    await world.restart()
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, pile="4♥")
    await world.ask(world.ada, world.cleo, "7")
    await world.wait(170)
    assert f"{world.bram.mention}, your turn" in text(world.table)
    assert world.pings() == []


async def test_text_only_leaves_the_picture_out_of_that_persons_hand(world):
    await prefer(world, world.bram, "text_only", True)
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS)
    assert [len(world.hand(p).attachments) for p in (world.ada, world.bram)] == [1, 0]
    assert world.cards(world.bram) == "2♣ 5♦ 7♦ Q♠ Q♥"


async def test_the_four_colour_deck_changes_the_picture(world):
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS)
    before = await world.hand(world.ada).attachments[0].read()
    await prefer(world, world.ada, "four_colour", True)
    hand = answer(await world.run(world.ada, "hand"))
    assert await hand.attachments[0].read() != before


async def test_the_coach_can_be_silenced(world):
    assert "💡" in said(await world.run(world.ada, "practice"))
    await prefer(world, world.ada, "coach", False)
    game = answer(await world.run(world.ada, "practice"))
    assert "💡" not in text(game)
    assert not any(label.startswith("Ask") for label in buttons(game))


async def test_the_hand_recaps_everything_since_the_players_last_turn(world):
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, pile="4♥ 5♥ 6♥")
    await world.ask(world.ada, world.cleo, "7")
    await world.ask(world.bram, world.ada, "7")
    await world.ask(world.bram, world.cleo, "Q")
    await world.ask(world.cleo, world.bram, "J")
    assert text(world.hand(world.ada)).split("\n")[:4] == [
        "You asked Cleo for sevens. Go fish! You drew 4♥.",
        "Bram took your 7♠ 7♥.",
        "-# Bram asked Cleo for queens. Go fish!",
        "-# Cleo asked Bram for jacks. Go fish!",
    ]


async def test_a_preference_that_cannot_be_saved_is_not_called_a_move(world, errors, monkeypatch):
    def full(*_):
        raise StorageError(Trouble.FULL, "no space")

    page = answer(await world.run(world.ada, "preferences"))
    monkeypatch.setattr("storage.people.set_preference", full)
    refusal = said(await world.choose(world.ada, "Never", page))
    assert refusal.startswith("That was not done: my disk is full.")
    assert len(errors()) == 1
