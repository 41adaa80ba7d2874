"""All that a table does, it does for Old Maid."""

import re
from dataclasses import replace
from functools import partial

import pytest

from bot.games.oldmaid.controls import TakeCard
from bot.games.oldmaid.game import OLD_MAID
from bot.table.controls import Action, TableButton
from bot.table.hands.attention import AWAY_AFTER
from bot.ui.controls import encode
from engine import Preset
from storage import guilds
from storage.db.errors import UnreadableTable
from storage.model import Closure, Options
from storage.schema import deals
from tests.bot.games.oldmaid.playing import deal, open_table, person_at, play_out, taker_and_giver
from tests.bot.scenes import english
from tests.bot.world import PACE, answer, buttons, said, text


async def set_up_server(world, **settings):
    await world.bot.database.write(guilds.change, world.guild.id, partial(replace, **settings))


async def test_one_person_plays_from_help_to_the_result_and_a_rematch(world):
    page = answer(await world.run(world.ada, "help"))
    assert "Tease them!" in said(await world.tap(world.ada, "Old Maid", page))
    await world.tap(world.ada, "Play with computers", page)
    await world.tap(world.ada, "Deal")
    table = await play_out(world)
    assert "is the Old Maid!" in text(world.table)
    assert world.story().count(" took ") == len(table.deals[0].moves)
    assert "Go Fish" not in world.story()
    await world.tap(world.ada, "Rematch")
    assert ((await world.game()).game, len((await world.game()).seats)) == (OLD_MAID, 3)


async def test_a_take_that_comes_after_the_end_does_not_look_as_if_it_was_played(world):
    await deal(world, world.ada, world.bram)
    taker, _ = await taker_and_giver(world)
    late = buttons(world.hand(taker))["1"]
    await play_out(world)
    await world.wait(5)
    refusal = said(await world.press(taker, late, world.private(taker)[-1]))
    assert refusal.startswith("That game is over.")


async def test_of_the_servers_defaults_it_takes_only_the_clock_and_the_pace(world):
    theirs = Options(Preset.ALL_AT_ONCE.rules, True, play_to=20, turn_time=60, coach=True, pace=2)
    await set_up_server(world, defaults=theirs)
    await open_table(world, world.ada)
    assert (await world.game()).options == Options(turn_time=60, pace=2)

    page = answer(await world.tap(world.ada, "Options"))
    assert "Length" not in text(page)
    await world.choose(world.ada, "No time limit", page)
    assert "No time limit" in text(world.table)
    assert "bad at bluffing" in said(await world.tap(world.ada, "Computers"))
    for person in (world.ada, world.bram):
        assert "Tease them!" in said(await world.tap(person, "Rules"))


async def test_a_friend_is_invited_to_this_game_which_starts_when_they_join(world):
    await open_table(world, world.ada, invite=world.bram, turn_time=0)
    assert "Ada has invited you to play Old Maid." in world.calls()[0]
    await world.join(world.bram)
    assert "Your hand" in text(world.hand(world.ada))
    assert "Old Maid" in said(await world.run(world.bram, "games"))


async def test_in_a_taken_channel_it_opens_in_a_thread_that_is_named_for_it(world):
    await world.open(world.bram)
    offer = answer(await world.ada.slash(world.channel, "oldmaid", computers=1))
    opened = said(await world.tap(world.ada, "new thread", offer))
    thread_id = int(re.search(r"<#(\d+)>", opened)[1])
    assert world.env.backend.get_channel(thread_id).name == "Ada’s Old Maid"
    assert (await world.bot.tables.in_channel(thread_id)).game is OLD_MAID


async def test_a_second_table_and_a_new_table_are_old_maid_too(world):
    await open_table(world, world.ada, computers=5)
    full = answer(await world.tap(world.bram, "Join"))
    opened = said(await world.tap(world.bram, "second table", full))
    second = await world.bot.tables.in_channel(int(re.search(r"<#(\d+)>", opened)[1]))
    assert second.game is OLD_MAID

    await world.tap(world.ada, "Leave")
    await world.tap(world.cleo, "New table")
    assert (await world.game()).game is OLD_MAID


async def test_someone_who_comes_just_after_it_is_offered_the_same_game(world):
    await open_table(world, world.ada)
    await world.tap(world.ada, "Leave")
    refusal = answer(await world.run(world.cleo, "hand"))
    assert "another for Old Maid" in text(refusal)
    assert list(buttons(refusal)) == ["New table", "Practise Go Fish"]
    await world.tap(world.cleo, "New table", refusal)
    assert (await world.game()).game is OLD_MAID


async def test_someone_with_no_way_in_is_told_that_practice_is_the_other_game(world):
    world.channel = world.thread("side")
    await world.env.settle()
    await open_table(world, world.ada, computers=5)
    assert list(buttons(answer(await world.tap(world.bram, "Join")))) == ["Practise Go Fish"]


async def test_the_commands_act_on_it_and_ask_says_what_to_do_instead(world):
    await deal(world, world.ada, world.bram)
    refusal = answer(await world.ask(world.ada, world.bram, "7"))
    assert "nobody asks for cards" in text(refusal)
    assert "Your hand" in said(await world.tap(world.ada, "My hand", refusal))
    assert "Tease them!" in said(await world.run(world.ada, "rules"))
    assert "You are watching" in said(await world.run(world.cleo, "hand"))

    question = answer(await world.run(world.ada, "end"))
    assert "doesn’t count" in text(question)
    await world.tap(world.ada, "End the game", question)
    assert "Ada ended this game. The unfinished game doesn’t count." in text(world.table)


async def test_a_double_tap_takes_one_card(world):
    await deal(world, world.ada, computers=1)
    await world.wait(PACE + 0.01)
    hand, before = world.hand(world.ada), len((await world.game()).deals[0].moves)
    numbers = buttons(hand)
    await world.press(world.ada, numbers["1"], hand)
    await world.press(world.ada, numbers["2"], hand, wait=False)
    assert len((await world.game()).deals[0].moves) == before + 1


async def test_its_menu_offers_no_review(world):
    await deal(world, world.ada, world.bram)
    menu = encode(TableButton(Action.MENU, (await world.game()).id))
    offered = buttons(answer(await world.press(world.ada, menu)))
    assert ("Leaderboard" in offered, english()("button-review") in offered) == (True, False)


async def test_an_old_or_borrowed_button_takes_nothing(world):
    await deal(world, world.ada, world.bram)
    (taker, giver), table = await taker_and_giver(world), await world.game()
    first = buttons(world.hand(taker))["1"]
    assert "another player" in said(await world.press(giver, first, world.hand(giver)))
    beyond = encode(TakeCard(table.id, 1, 0, 20))
    assert "no such card" in said(await world.press(taker, beyond, world.hand(taker)))
    await world.press(taker, first, world.hand(taker))
    assert "earlier move" in said(await world.press(taker, first, world.hand(taker)))
    assert len((await world.game()).deals[0].moves) == 1


async def test_a_turn_is_called_and_then_played_by_a_stand_in(world):
    await deal(world, world.ada, world.bram, turn_time=60)
    taker, giver = await taker_and_giver(world)
    await world.wait(21)
    assert world.calls()[0].endswith(f"You take a card from {giver.name}.")
    for seconds in (25, 15, PACE + 0.01):
        await world.wait(seconds)
    assert "A computer took" in said(await world.tap(taker, "My hand"))


async def test_whoever_missed_the_end_is_told_who_was_caught(world):
    await deal(world, world.ada, world.bram, turn_time=0)
    table = await world.game()
    while not table.closed:
        taker = person_at(world, table, table.turn)
        if sum(map(len, table.deals[0].deal.hands)) == 3:
            await world.wait(AWAY_AFTER + 1)
            await world.tap(taker, "My hand")
        await world.tap(taker, "1", world.hand(taker))
        table = await world.bot.tables.get(table.id)
    loser = table.seats[table.deals[0].deal.view(None).old_maid].name
    assert table.closed is Closure.FINISHED
    assert f"{loser} was left with the Old Maid!" in world.calls()[-1]


@pytest.mark.parametrize(
    "damage", [{"rules": {}}, {"deck": "Q♣"}, {"gestures": "[0]"}, {"gestures": "[40, null]"}]
)
async def test_a_damaged_deal_is_unreadable_and_its_secrets_are_not_logged(world, errors, damage):
    await deal(world, world.ada, world.bram)
    table = await world.game()
    await world.bot.database.write(lambda c: c.execute(deals.update().values(damage)).rowcount)
    await world.restart()
    with pytest.raises(UnreadableTable) as error:
        await world.bot.tables.get(table.id)
    logged = " ".join([str(error.value), *(record.getMessage() for record in errors())])
    assert f"{table.deals[0].deal.seed:x}" not in logged
    assert "♠" not in logged
