"""/gofish games: all that a person is playing, with what awaits them first."""

import re
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from bot.games.gofish.game import GO_FISH
from bot.table.service import TableService
from bot.table.steps import lifecycle, lobby, play
from bot.table.steps.step import with_seat
from storage import my_games
from storage.model import Location, Options, Pause, Person, Presence, Seat
from tests.bot.limits import assert_fits
from tests.bot.scripted import play_out
from tests.bot.world import CARD, answer, buttons, parts, raw, said, text, wording

HANDS = ("2♠ 3♠ 4♠ 5♠ 6♠", "7♠ 7♥ 8♦ 8♣ 9♦", "9♣ J♥ Q♦ K♣ A♦")


async def games(world, person):
    page = answer(await world.run(person, "games"))
    assert_fits(page)
    assert not CARD.search(wording(page))
    return page


def states(page):
    sections = (part["components"][0]["content"] for part in parts(page) if part["type"] == 9)
    return [entry.partition("\n")[0].replace("**", "") for entry in sections]


async def state(world, person):
    (only,) = states(await games(world, person))
    return only


def links(page):
    return [part["url"] for part in parts(page) if "url" in part]


async def move_on(world):
    world.channel = world.guild.create_text_channel("more-cards")
    await world.env.settle()


async def change(world, step):
    await world.change((await world.game()).id, step)


def another_process(world):
    """It shares the database with the bot, and nothing else."""
    return TableService(world.bot.database, world.clock.now, world.rng, 0, [GO_FISH])


async def dealt_by(service, person, location, rival="Bram", **options):
    table = lobby.new_table(
        service.moment(),
        Person(location.channel_id, rival),
        game=GO_FISH,
        community_id=location.community_id,
        channel_id=location.channel_id,
        locale="en-US",
        options=Options(**options),
        computers=[],
    )
    table = replace(table, seats=(*table.seats, Seat(person.name, person.id)))
    await service.open(table, lambda _: False)
    return await service.change(table.id, play.deal)


async def test_with_no_games_it_offers_a_table_or_in_a_dm_only_practice(world):
    page = await games(world, world.ada)
    assert text(page) == "You aren’t in any games right now."
    in_private = answer(await world.ada.user.slash("gofish games"))
    assert list(buttons(in_private)) == ["Play a practice game"]
    await world.tap(world.ada, "New table", page)
    assert await state(world, world.ada) == "Waiting for more players."


async def test_my_turns_come_first_by_deadline_and_each_links_to_its_table(world):
    ada, bram, expected = world.ada, world.bram, []
    for first, second, clock in ((ada, bram, 600), (ada, bram, 86_400), (bram, ada, 180)):
        await world.deal(first, second, hands=HANDS[:2], preset="quick", turn_time=clock)
        expected.append(Location(world.guild.id, world.channel.id).link + str(world.table.id))
        await move_on(world)
    page = await games(world, ada)
    assert links(page) == expected
    soon, later, theirs = states(page)
    ends = int(re.fullmatch(r"👉 Your turn! It ends at <t:(\d+):t>\.", soon)[1])
    assert 580 < ends - world.clock.now() <= 600
    assert (later[-4:], theirs) == (":f>.", "Waiting for Bram.")
    assert "Quick · with Bram" in text(page)
    assert said(await world.run(ada, "hand")) == f"You have no game here.\n{text(page)}"
    assert links(answer(await ada.user.slash("gofish games"))) == expected


async def test_a_spectators_hand_is_still_the_channels_table(world):
    await world.open(world.cleo)
    await move_on(world)
    await world.deal(world.ada, world.bram)
    watching = answer(await world.run(world.cleo, "hand"))
    assert "You are watching" in text(watching)
    await world.tap(world.cleo, "Deal me in next", watching)
    assert "You’re in the next game." in states(await games(world, world.cleo))


async def test_a_lobby_awaits_its_host_once_it_can_be_dealt(world):
    await world.open(world.ada, world.bram)
    assert await state(world, world.ada) == "You can deal when everyone is in."
    assert await state(world, world.bram) == "Waiting for the host to deal."


async def test_a_turn_that_my_plan_will_play_does_not_await_me_and_tells_nobody_else(world):
    await world.deal(world.ada, world.bram, hands=HANDS[:2], pile="K♠ K♥", preset="quick")
    await world.tap(world.bram, "Plan it", answer(await world.ask(world.bram, world.ada, "7")))
    await world.ask(world.ada, world.bram, "2")
    assert await state(world, world.bram) == "📝 I’m following your plan."
    assert await state(world, world.ada) == "Waiting for Bram."


async def test_a_round_awaits_me_until_i_have_chosen(world):
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, preset="all_at_once")
    assert "Your turn!" in await state(world, world.ada)
    await world.ask(world.ada, world.bram, "2")
    assert re.fullmatch(r"Waiting for (Bram|Cleo) and one more\.", await state(world, world.ada))
    assert "Your turn!" in await state(world, world.cleo)


async def test_a_seat_that_is_kept_for_me_is_listed_but_not_one_that_i_left_or_lost(world):
    await world.deal(world.ada, world.bram, world.cleo, world.dev)
    await change(world, lambda t, _: with_seat(t, 1, replace(t.seats[1], presence=Presence.AWAY)))
    await world.run(world.cleo, "leave")
    await world.run(world.ada, "kick", player=world.dev)
    assert await state(world, world.bram) == "A computer has your seat until you come back."
    for gone in (world.cleo, world.dev):
        assert "aren’t in any games" in text(await games(world, gone))


async def test_a_match_is_followed_between_deals_into_the_next_and_through_pauses(world):
    await world.deal(world.ada, world.bram, play_to=50)
    await change(world, partial(play_out, winner=0))
    assert await state(world, world.bram) == "You can deal the next game."
    await world.tap(world.bram, "Next deal")
    asker = (world.ada, world.bram)[(await world.game()).turn]
    assert "Your turn!" in await state(world, asker)
    await change(world, partial(lifecycle.pause, why=Pause.OUT_OF_REACH))
    assert await state(world, asker) == "⏸️ Paused. You can resume it."
    await change(world, partial(lifecycle.pause, why=Pause.THREAD_LOCKED))
    assert await state(world, asker) == "⏸️ Paused until a moderator helps."


async def test_practice_has_no_link_and_is_resumed_only_where_it_can_be(world):
    await world.run(world.ada, "practice")
    in_private = answer(await world.ada.user.slash("gofish games"))
    assert f"you can play on in {world.guild.name}" in text(in_private)
    assert not buttons(in_private)
    await world.ada.user.slash("gofish practice")
    page = await games(world, world.ada)
    assert "you can play on in a DM with me" in text(page)
    assert (list(buttons(page)), links(page)) == (["Resume"], [])
    assert "Your hand" in said(await world.tap(world.ada, "Resume", page))


async def test_a_threads_link_names_the_thread_and_a_group_chats_no_server(world):
    await dealt_by(another_process(world), world.ada, Location.group_chat(77), "[x](y)@a")
    world.channel = world.thread("aside")
    await world.env.settle()
    await world.open(world.ada)
    page = await games(world, world.ada)
    assert set(links(page)) == {
        "https://discord.com/channels/@me/77",
        f"https://discord.com/channels/{world.guild.id}/{world.channel.id}/{world.table.id}",
    }
    assert "In a chat · Standard · with \\[x\\](y)@\u200ba" in raw(page)


async def test_the_menu_has_it_where_people_have_no_commands(world, monkeypatch):
    monkeypatch.setattr(world.bot, "get_guild", lambda _: None)
    await world.open(world.ada, world.bram)
    menu = answer(await world.tap(world.bram, "Menu"))
    page = answer(await world.tap(world.bram, "My games", menu))
    assert states(page) == ["Waiting for the host to deal."]


async def test_another_processs_table_is_read_afresh_and_never_cached(world):
    service = another_process(world)
    table = await dealt_by(service, world.ada, Location(5, 6))
    for _ in range(2):
        assert ("Your turn!" in await state(world, world.ada)) == (table.turn == 1)
        passed = partial(lambda was, deal: deal.turn != was, table.turn)
        table = await service.change(table.id, partial(play_out, winner=None, until=passed))
    assert table.id not in world.bot.tables._cache


async def test_sixty_games_are_paged_and_replayed_off_the_event_loop(world, monkeypatch):
    service, threads, replay = another_process(world), set(), my_games.StoredTable.replay
    for channel in range(1, 61):
        await dealt_by(service, world.ada, Location(5, channel), "W" * 32)

    def watched(*args):
        threads.add(threading.current_thread())
        return replay(*args)

    monkeypatch.setattr(my_games.StoredTable, "replay", watched)
    page, linked, mine = await games(world, world.ada), [], []
    for number in range(1, 21):
        assert f"Page {number} of 20" in text(page)
        assert_fits(page)
        linked += links(page)
        mine += ["Your turn" in each for each in states(page)]
        page = answer(await world.press(world.ada, buttons(page)["More"], page, wait=False))
    assert "Page 20 of 20" in text(page)
    assert len(set(linked)) == 60
    assert mine == sorted(mine, reverse=True)
    assert threads
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET rules = '{' WHERE id = ?",
        "UPDATE tables SET game = 'chess' WHERE id = ?",
        "UPDATE deals SET deck = 'x' WHERE table_id = ?",
        "UPDATE seats SET presence = 'x' WHERE table_id = ?",
        "DELETE FROM seats WHERE table_id = ? AND seat = 0",
    ],
)
async def test_a_damaged_table_does_not_hide_the_others(world, damage):
    table = await dealt_by(another_process(world), world.ada, Location(5, 6))
    await world.open(world.ada, world.bram)
    with closing(sqlite3.connect(world.bot.database.url.database)) as connection, connection:
        connection.execute(damage, [table.id])
    assert states(await games(world, world.ada)) == [
        "You can deal when everyone is in.",
        "This game’s record is damaged.",
    ]
