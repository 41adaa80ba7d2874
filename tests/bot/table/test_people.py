"""People who leave, are removed, take over, or lose sight of the table."""

import re

import pytest

from tests.bot.hands import ALL_MISSES, MIXED, SHORT, win_short
from tests.bot.world import CARD, PACE, answer, buttons, said, text, wording


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, **ALL_MISSES)
    return world


@pytest.fixture
async def between_deals(world):
    """Ada has won the first deal of a match, and then left."""
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, play_to=20, **SHORT)
    await win_short(world, *people)
    await world.run(world.ada, "leave")
    return world


def live_tables(world):
    return [message.id for message in world.public() if buttons(message)]


async def take_over_as_host(world, person):
    await world.tap(person, "Take over as host", answer(await world.run(person, "end")))


def cards_in_play(world):
    return sum(map(int, re.findall(r"\d+", world.counts())))


async def test_a_computer_takes_over_mid_turn_from_someone_who_leaves(three):
    assert "You have left" in said(await three.run(three.ada, "leave"))
    assert "Ada left" in three.story()
    assert "already left" in said(await three.run(three.ada, "leave"))
    await three.wait(PACE + 0.1)
    assert "Ada’s stand-in 🤖 asked" in three.story()
    assert f"{three.bram.mention}, your turn" in text(three.table)
    assert cards_in_play(three) == 52


async def test_the_seat_of_someone_who_left_can_be_asked_by_either_name(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await world.run(world.bram, "leave")
    assert "You took 7♣" in said(await world.ask(world.ada, world.bram, "7"))
    assert "You took 9♦" in said(await world.ask(world.ada, world.bot_account, "9"))


async def test_someone_who_left_can_take_their_seat_back(three):
    farewell = answer(await three.run(three.ada, "leave"))
    assert "2♠ 2♥ 3♠ 3♥ 4♠" in said(await three.tap(three.ada, "I’m back", farewell))
    await three.wait(10)
    assert three.asks() == []
    assert f"{three.ada.mention}, your turn" in text(three.table)


@pytest.mark.parametrize("who", ["ada", "mo"])
async def test_the_host_or_a_moderator_removes_a_player_mid_turn(three, who):
    await three.ask(three.ada, three.cleo, "2")
    await three.run(getattr(three, who), "kick", player=three.bram)
    assert "Bram was removed" in three.story()
    await three.wait(PACE + 0.1)
    assert f"{three.cleo.mention}, your turn" in text(three.table)
    assert cards_in_play(three) == 52


async def test_someone_who_was_removed_sees_no_cards_and_cannot_return(three):
    await three.run(three.cleo, "leave")
    old = buttons(three.hand(three.ada))["4"]
    await three.run(three.mo, "kick", player=three.ada)
    for result in (
        await three.tap(three.ada, "My hand"),
        await three.tap(three.ada, "I’m back"),
        await three.press(three.ada, old),
        await three.ask(three.ada, three.bram, "2"),
        await three.run(three.ada, "kick", player=three.bram),
    ):
        assert re.search("were removed|Only the host, Bram", said(result))
    assert not any(CARD.search(wording(message)) for message in three.private(three.ada))
    assert await three.ada.autocomplete(three.channel, "ask", "rank", "") == []


async def test_someone_removed_from_a_lobby_cannot_join_it_again(world):
    await world.open(world.ada, world.bram)
    await world.run(world.ada, "kick", player=world.bram)
    assert "removed" in said(await world.tap(world.bram, "Join"))
    assert "Bram" not in text(world.table)


async def test_someone_removed_from_a_lobby_is_no_longer_told_to_wait_for_cards(world):
    await world.open(world.ada, world.bram)
    (welcome,) = map(text, world.private(world.bram))
    await world.run(world.ada, "kick", player=world.bram)
    assert welcome not in map(text, world.private(world.bram))


async def test_a_kick_that_cannot_be_made_says_why(three):
    before = three.story()
    for person, target, cause in [
        (three.bram, three.cleo, "or a moderator"),
        (three.dev, three.cleo, "or a moderator"),
        (three.ada, three.ada, "you can leave"),
        (three.ada, three.dev, "not at this table"),
    ]:
        assert cause in said(await three.run(person, "kick", player=target))
    assert three.story() == before


async def test_the_hosts_role_passes_on_when_they_leave_the_lobby(world):
    await world.open(world.ada, world.bram, computers=1)
    await world.tap(world.ada, "Leave")
    assert "Bram · host" in text(world.table)
    await world.tap(world.bram, "Deal")
    assert "My hand" in buttons(world.table)


async def test_the_hosts_role_passes_on_when_they_leave_a_deal_and_does_not_return(three):
    await three.run(three.ada, "leave")
    assert "Bram is now the host" in three.story()
    await three.tap(three.ada, "I’m back")
    assert "Only the host, Bram" in said(await three.run(three.ada, "end"))
    assert "End the game" in buttons(answer(await three.run(three.bram, "end")))


async def test_a_player_can_choose_to_take_over_from_a_host_who_idles_and_all_are_told(world):
    await world.open(world.ada, world.bram)
    assert "If they do nothing until <t:" in said(await world.tap(world.bram, "Deal"))
    await world.wait(5 * 60 + 1)
    refusal = answer(await world.tap(world.dev, "Deal"))
    assert "Only the host" in text(refusal)
    assert list(buttons(refusal)) == ["Join"]
    offer = answer(await world.tap(world.bram, "Deal"))
    assert "Ada · host" in text(world.table)
    assert "You are now the host" in said(await world.tap(world.bram, "Take over as host", offer))
    assert "Bram is now the host" in text(world.table)
    await world.tap(world.bram, "Deal")
    assert "My hand" in buttons(world.table)


async def test_a_guest_does_not_become_host_by_tapping_around_in_an_idle_lobby(world):
    await world.open(world.ada, world.bram)
    await world.wait(5 * 60 + 1)
    for label in ("House rules", "Computers", "Options"):
        await world.tap(world.bram, label)
    assert "Only the host, Ada" in said(await world.run(world.bram, "kick", player=world.ada))
    assert "1. Ada · host\n2. Bram\n" in text(world.table)


ACTIVITY = {
    "the host opens a dialog": lambda world: world.tap(world.ada, "Options"),
    "the host looks at their seat": lambda world: world.run(world.ada, "hand"),
    "someone joins": lambda world: world.tap(world.cleo, "Join"),
    "the table is brought down": lambda world: world.run(world.ada, "table"),
}


@pytest.mark.parametrize("activity", ACTIVITY.values(), ids=ACTIVITY)
async def test_activity_in_a_lobby_restarts_the_wait_before_a_takeover(world, activity):
    await world.open(world.ada, world.bram)
    await world.wait(5 * 60 + 1)
    offer = answer(await world.tap(world.bram, "Deal"))
    await activity(world)
    await world.wait(4 * 60)
    assert "Ada is still the host" in said(await world.tap(world.bram, "Take over", offer))
    await world.wait(60)
    assert "You are now the host" in said(await world.tap(world.bram, "Take over", offer))


async def test_a_new_host_cannot_be_displaced_at_once(world):
    await world.open(world.ada, world.bram, world.cleo)
    await world.wait(5 * 60 + 1)
    await take_over_as_host(world, world.bram)
    assert buttons(answer(await world.tap(world.cleo, "Deal"))) == {}


async def test_with_no_clock_a_host_who_sits_on_their_turn_can_be_removed(world):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=0, **ALL_MISSES)
    await world.wait(3600)
    await take_over_as_host(world, world.cleo)
    assert "Cleo is now the host" in world.story()
    await world.run(world.cleo, "kick", player=world.ada)
    await world.wait(PACE + 0.1)
    assert f"{world.bram.mention}, your turn" in text(world.table)


async def test_with_no_clock_an_idle_host_and_an_idle_player_cannot_hold_the_table(world):
    await world.deal(world.ada, world.bram, world.cleo, turn_time=0, **ALL_MISSES)
    await world.ask(world.ada, world.bram, "2")
    await world.wait(2 * 24 * 3600)
    refusal = answer(await world.run(world.bram, "end"))
    assert "Only the host" in text(refusal)
    assert buttons(refusal) == {}
    await take_over_as_host(world, world.cleo)
    await world.run(world.cleo, "kick", player=world.bram)
    assert "Bram was removed" in world.story()


async def test_a_newcomer_takes_over_a_seat_and_its_score_between_deals(between_deals):
    world = between_deals
    seat = next(id_ for label, id_ in buttons(world.table).items() if "Take over" in label)
    assert "already have a seat" in said(await world.press(world.bram, seat))
    assert "Ada has gone" in text(world.table)
    assert "yours" in said(await world.press(world.dev, seat))
    assert "Dev takes over from Ada" in text(world.table)
    assert said(await world.run(world.dev, "hand")).startswith("The seat and its score are yours")
    assert "just taken" in said(await world.press(world.mo, seat))
    await world.tap(world.dev, "Next deal")
    assert "Dev takes over from Ada. Game 2." in text(world.table)
    assert "Dev 2, Bram 0, Cleo 0" in text(world.table)
    assert len(world.cards(world.dev).split()) == 5
    assert "You are watching" in said(await world.tap(world.ada, "My hand"))
    assert "Ada wins game 1" in world.story()
    board = said(await world.run(world.cleo, "leaderboard"))
    assert "Ada · 2 books" in board
    assert "Dev" not in board


async def test_a_seat_that_nobody_takes_goes_to_a_computer_for_the_next_deal(between_deals):
    world = between_deals
    seat = next(id_ for label, id_ in buttons(world.table).items() if "Take over" in label)
    await world.tap(world.bram, "Next deal")
    assert "🤖 Finn: 0 books" in world.seats()
    assert "Finn 5" in world.counts()
    assert "already been dealt" in said(await world.press(world.dev, seat))
    assert not any("Your hand" in text(message) for message in world.private(world.ada))


async def test_leaving_does_not_erase_a_loss(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT)
    await world.run(world.cleo, "leave")
    await win_short(world, *people)
    board = said(await world.run(world.dev, "leaderboard"))
    assert "Cleo · 0 books · 0 wins · 1 game" in board


async def test_a_computers_books_and_win_are_not_credited_to_someone_who_left(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await world.ask(world.ada, world.bram, "7")
    await world.run(world.ada, "leave")
    await world.wait(3 * PACE)
    assert "Book of nines" in world.story()
    assert "🏆 Ada’s stand-in 🤖 wins!" in text(world.table)
    assert "A computer finished for Ada, who therefore cannot win." in text(world.table)
    assert "so Ada scores 1 book." in said(await world.tap(world.ada, "Details"))
    board = said(await world.run(world.dev, "leaderboard"))
    assert "Ada · 1 book · 0 wins · 1 game" in board


async def test_table_brings_the_table_below_the_chat_without_a_ping_or_a_repeat(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.bram, "7")
    chat = await world.dev.send(world.channel, "Anyone for lunch?")
    await world.run(world.dev, "table")
    assert live_tables(world) == [world.table.id]
    assert world.table.id > chat.id
    assert world.asks() == [("Ada", "Bram", "sevens")]
    assert world.pings() == []


@pytest.mark.parametrize("target", ["bram", "cleo"], ids=["a catch", "a miss"])
async def test_a_deleted_table_is_posted_again_with_its_story_at_the_next_ask(world, target):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.mo.delete(world.table)
    await world.ask(world.ada, getattr(world, target), "7")
    assert live_tables(world) == [world.table.id]
    assert (world.story().count("Cleo dealt"), len(world.asks())) == (1, 1)


@pytest.mark.parametrize("command", ["table", "start"])
async def test_a_deleted_lobby_is_posted_again_for_whoever_looks_for_it(world, command):
    await world.open(world.ada)
    await world.mo.delete(world.table)
    await world.run(world.bram, command)
    await world.tap(world.bram, "Join")
    assert "2 of 6" in text(world.table)


async def test_someone_who_was_removed_is_shown_as_removed_and_is_not_offered_the_seat(three):
    await three.run(three.ada, "kick", player=three.bram)
    assert "Bram was removed" in text(three.table)
    assert "Bram’s stand-in 🤖: 0 books" in three.seats()
    assert "Bram 5" in three.counts()
    assert "left" not in wording(three.table)
    assert not any("I’m back" in buttons(m) for m in (three.table, *three.private(three.bram)))


async def test_someone_who_left_is_not_offered_their_seat_once_the_game_is_over(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT)
    farewell = answer(await world.run(world.cleo, "leave"))
    assert "You can take it back" in text(farewell)
    await win_short(world, *people)
    assert (text(farewell), buttons(farewell)) == ("You left this game, and it is now over.", {})


async def test_a_change_of_host_in_the_lobby_is_not_told_of_whoever_later_has_that_seat(world):
    await world.open(world.ada, world.bram, world.cleo, world.dev)
    await world.wait(5 * 60 + 1)
    await take_over_as_host(world, world.cleo)
    await world.tap(world.bram, "Leave")
    assert "Dev is now the host" not in world.story()
    await world.tap(world.dev, "Leave")
    await world.tap(world.cleo, "Deal")
    await world.restart()
    assert "Your hand" in said(await world.tap(world.cleo, "My hand"))
    assert "your turn" in text(world.table)
