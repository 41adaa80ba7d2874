"""Opening a table, sitting down at it, and closing it."""

import pytest

from tests.bot.hands import MIXED, SHORT, win_short
from tests.bot.world import answer, buttons, said, text


async def test_start_posts_a_lobby_with_its_host_seated_and_pings_nobody(world):
    await world.open(world.ada)
    (lobby,) = world.public()
    assert {"Join", "Leave", "Deal"} <= set(buttons(lobby))
    assert "Ada · host" in text(lobby)
    assert world.pings() == []


async def test_join_and_leave_edit_the_one_lobby(world):
    await world.open(world.ada, world.bram, world.cleo)
    assert "3 of 6" in text(world.table)
    assert "left" in said(await world.tap(world.bram, "Leave"))
    (lobby,) = world.public()
    assert "Bram" not in text(lobby)
    assert "2. Cleo" in text(lobby)
    await world.tap(world.bram, "Join")
    assert "3. Bram" in text(world.table)


async def test_a_channel_has_one_table(world):
    await world.open(world.ada)
    offer = answer(await world.run(world.bram, "start"))
    assert "already has a table. You can play at that one" in text(offer)
    assert list(buttons(offer)) == ["Open a table in a new thread"]
    (lobby,) = filter(buttons, world.public())
    assert "Bram" not in text(lobby)
    await world.tap(world.bram, "Join")
    await world.tap(world.ada, "Deal")
    assert "already has a table" in said(await world.run(world.cleo, "start"))
    assert ["My hand" in buttons(m) for m in world.public() if buttons(m)] == [True]


async def test_other_channels_and_threads_have_tables_of_their_own(world):
    places = (world.channel, world.guild.create_text_channel("more"), world.thread("side"))
    await world.env.settle()
    for world.channel in places:
        await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.bram, "7")
    told = []
    for world.channel in places:
        told.append(("your turn" in text(world.table), "Ada took a 7 from Bram" in world.story()))
    assert told == [(True, False), (True, False), (True, True)]


async def test_one_player_cannot_deal(world):
    await world.open(world.ada)
    assert "two to six" in said(await world.tap(world.ada, "Deal"))
    assert "Join" in buttons(world.table)


async def test_six_can_play_and_a_seventh_is_refused(world):
    six = (world.ada, world.bram, world.cleo, world.dev, world.member("Eve"), world.member("Fay"))
    await world.open(*six)
    assert "full" in said(await world.tap(world.mo, "Join"))
    await world.tap(world.ada, "Deal")
    assert [len(world.cards(person).split()) for person in six] == [5] * 6


async def test_a_lobby_says_why_it_refuses_and_stays_as_it_was(world):
    await world.open(world.ada, world.bram)
    before = world.story()
    assert "already have a seat" in said(await world.tap(world.bram, "Join"))
    assert "not playing" in said(await world.tap(world.cleo, "Leave"))
    for person in (world.bram, world.cleo, world.mo):
        assert "Only the host, Ada" in said(await world.tap(person, "Deal"))
    assert "not been dealt" in said(await world.ask(world.ada, world.bram, "7"))
    assert world.story() == before


async def test_the_last_person_to_leave_closes_the_lobby(world):
    await world.open(world.ada, computers=2)
    await world.tap(world.ada, "Leave")
    assert "closed" in text(world.table)
    assert "Join" not in buttons(world.table)
    await world.open(world.bram)
    assert "Bram · host" in text(world.table)


async def test_lobby_buttons_do_nothing_once_the_cards_are_dealt(world):
    await world.open(world.ada, world.bram)
    old = buttons(world.table)
    await world.tap(world.ada, "Deal")
    before = await world.game()
    assert "already been dealt" in said(await world.press(world.cleo, old["Join"]))
    for label in ("Deal", "House rules", "Computers", "Options"):
        assert "already been dealt" in said(await world.press(world.ada, old[label]))
    assert await world.game() == before


async def test_a_leave_button_from_the_lobby_does_not_give_up_a_seat_in_the_deal(world):
    await world.open(world.ada, world.bram)
    leave = buttons(world.table)["Leave"]
    await world.tap(world.ada, "Deal")
    before = await world.game()
    assert "already been dealt" in said(await world.press(world.bram, leave))
    assert await world.game() == before


async def test_the_buttons_of_a_closed_lobby_do_not_reach_the_next_one(world):
    await world.open(world.ada)
    old = buttons(world.table)
    await world.tap(world.ada, "Leave")
    await world.open(world.ada, world.bram)
    before = world.story()
    for label, custom_id in old.items():
        assert "over" in said(await world.press(world.ada, custom_id)), label
    assert world.story() == before


@pytest.mark.parametrize("who", ["ada", "mo"])
async def test_the_host_or_a_moderator_ends_a_game_after_confirming(world, who):
    person = getattr(world, who)
    await world.deal(world.ada, world.bram)
    question = answer(await world.run(person, "end"))
    assert "your turn" in text(world.table)
    assert "closed" in said(await world.tap(person, "End", question))
    assert "doesn’t count" in text(world.table)
    assert ["Rematch" in buttons(m) for m in world.public() if buttons(m)] == [True]
    assert not any("Your hand" in text(m) for m in world.private(world.bram))
    assert "That game is over" in said(await world.ask(world.ada, world.bram, "7"))
    assert "Ada" not in said(await world.run(world.ada, "leaderboard"))


async def test_the_host_can_think_better_of_ending(world):
    await world.deal(world.ada, world.bram)
    question = answer(await world.run(world.ada, "end"))
    assert buttons(answer(await world.tap(world.ada, "Keep", question))) == {}
    assert "your turn" in text(world.table)


async def test_nobody_else_can_end_a_game_even_with_the_hosts_button(world):
    await world.deal(world.ada, world.bram)
    end = buttons(answer(await world.run(world.ada, "end")))["End the game"]
    for person in (world.bram, world.dev):
        assert "or a moderator" in said(await world.run(person, "end"))
        assert "or a moderator" in said(await world.press(person, end))
    assert "your turn" in text(world.table)


async def test_an_old_confirmation_does_not_end_the_next_game(world):
    await world.open(world.ada)
    question = answer(await world.run(world.mo, "end"))
    await world.tap(world.ada, "Leave")
    await world.open(world.bram)
    assert "over" in said(await world.tap(world.mo, "End", question))
    assert "Join" in buttons(world.table)


async def test_without_a_table_each_command_says_how_to_get_one(world):
    results = [await world.run(world.ada, name) for name in ("hand", "table", "leave", "end")]
    results.append(await world.run(world.ada, "kick", player=world.bram))
    results.append(await world.ask(world.ada, world.bram, "7"))
    assert all("/gofish start" in said(result) for result in results)
    assert world.public() == []


async def test_start_in_a_dm_points_to_practice(world):
    refusal = answer(await world.ada.user.slash("gofish start"))
    assert list(buttons(refusal)) == ["Play a practice game"]


async def test_a_seated_player_who_repeats_start_is_not_told_to_join(world):
    await world.open(world.ada, world.bram)
    again = said(await world.run(world.ada, "start"))
    assert "already have a seat" in again
    assert "Tap Deal" in again
    assert "Join" not in again
    await world.tap(world.ada, "Deal")
    assert "Your hand" in said(await world.run(world.bram, "start"))


async def test_keep_playing_does_not_say_that_a_closed_table_stays_open(world):
    await world.open(world.ada)
    question = answer(await world.run(world.mo, "end"))
    await world.tap(world.ada, "Leave")
    assert said(await world.tap(world.mo, "Keep", question)).startswith("That game is over.")


async def test_a_lobby_that_never_dealt_offers_no_rematch_and_keeps_its_computers(world):
    await world.open(world.ada, computers=2)
    await world.tap(world.ada, "Leave")
    assert list(buttons(world.table)) == ["New table"]
    await world.tap(world.bram, "New table")
    assert "rematch" not in text(world.table)
    assert text(world.table).count("🤖") == 2


async def test_someone_who_taps_new_table_twice_is_not_told_to_join(world):
    await world.open(world.ada)
    await world.tap(world.ada, "Leave")
    closed = world.table
    await world.tap(world.bram, "New table", closed)
    assert "already have a seat" in said(await world.tap(world.bram, "New table", closed))
    assert "Tap Join" in said(await world.tap(world.cleo, "New table", closed))


@pytest.mark.parametrize("dealt_again", [False, True], ids=["between deals", "in a deal"])
async def test_a_match_that_is_ended_early_closes_with_its_standings(world, dealt_again):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, play_to=20, **SHORT)
    await win_short(world, *people)
    if dealt_again:
        await world.tap(world.bram, "Next deal")
    await world.tap(world.ada, "End", answer(await world.run(world.ada, "end")))
    assert "Ada ended this game" in text(world.table)
    assert "Score sheet · first to 20\nAda · 2\nBram · 0\nCleo · 0" in text(world.table)


async def test_one_person_can_host_ten_tables_and_is_told_so_at_the_eleventh(world):
    places = [world.guild.create_text_channel(f"table-{number}") for number in range(11)]
    await world.env.settle()
    for world.channel in places[:10]:
        assert "Your table is open" in said(await world.run(world.ada, "start"))
    world.channel = places[10]
    assert "host of 10 open tables" in said(await world.run(world.ada, "start"))
    assert world.public() == []
    assert "Your hand" in said(await world.run(world.ada, "practice"))

    world.channel = places[0]
    await world.tap(world.ada, "Leave")
    world.channel = places[10]
    assert "Your table is open" in said(await world.run(world.ada, "start"))
