"""Being told when a table opens, watching one, and waiting for a place."""

import json
import re
from dataclasses import replace
from functools import partial

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.table.steps import lifecycle, play, waiting
from storage import alerts, guilds
from storage.model import Closure, Person
from tests.bot.hands import MIXED, SHORT, win_short
from tests.bot.personal_data import everything, privacy
from tests.bot.scripted import rows
from tests.bot.world import CARD, alt_texts, answer, buttons, said, text, wording

HOUR = 3600
DAY = 24 * HOUR


async def ask_to_be_told(world, person):
    page = answer(await world.run(person, "preferences"))
    assert "Tell me when a table opens" in text(page)
    await world.press(person, "gf:alerts:True:True", page)


async def pinged_by_a_new_table(world, host):
    pings = len(world.pings())
    await world.run(host, "start")
    told = world.pings()[pings:]
    await world.tap(host, "End the game", answer(await world.run(host, "end")))
    return told


async def test_whoever_asks_is_told_of_a_new_table_at_most_once_an_hour(world):
    await ask_to_be_told(world, world.dev)
    assert await pinged_by_a_new_table(world, world.dev) == []
    assert await pinged_by_a_new_table(world, world.ada) == [world.dev.id]
    await world.restart(down_for=HOUR - 60)
    assert await pinged_by_a_new_table(world, world.ada) == []
    await world.wait(60)
    assert await pinged_by_a_new_table(world, world.ada) == [world.dev.id]


async def test_one_tap_on_the_call_stops_it(world):
    await ask_to_be_told(world, world.dev)
    await world.run(world.ada, "start")
    lobby, call = world.public()
    assert call.content.startswith("🐟 Ada has opened a Go Fish table (Standard). Tap “Join”")
    assert "no longer ping you" in said(await world.tap(world.dev, "Stop telling me", call))
    await world.tap(world.ada, "Leave", lobby)
    await world.wait(HOUR)
    assert await pinged_by_a_new_table(world, world.ada) == []


async def test_it_holds_for_one_server_and_practice_tells_nobody(world):
    await world.bot.database.write(alerts.switch, world.guild.id + 1, world.cleo.id, 1, True)
    await ask_to_be_told(world, world.dev)
    await world.run(world.ada, "practice")
    assert await pinged_by_a_new_table(world, world.ada) == [world.dev.id]


async def test_a_table_in_a_closed_channel_pings_only_those_who_asked_there(world):
    await ask_to_be_told(world, world.dev)
    public, see = world.channel, discord.PermissionOverwrite(view_channel=True)
    closed = {world.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    world.channel = world.guild.create_text_channel(
        "backroom",
        overwrites=closed | dict.fromkeys((world.ada, world.cleo, world.bot_account), see),
    )
    await world.env.settle()
    await ask_to_be_told(world, world.cleo)
    assert await pinged_by_a_new_table(world, world.ada) == [world.cleo.id]
    world.channel = public
    assert await pinged_by_a_new_table(world, world.ada) == [world.dev.id]


async def test_someone_who_comes_after_the_deal_can_stop_it_from_the_table(world):
    await ask_to_be_told(world, world.dev)
    await world.deal(world.ada, world.bram)
    page = answer(await world.tap(world.dev, "My hand"))
    assert "no longer ping you" in said(await world.tap(world.dev, "Stop telling me", page))


async def test_however_many_lobbies_open_only_fifty_people_are_told_in_ten_minutes(world):
    people = {2**62 + number for number in range(alerts.MOST + 10)}
    for person in people:
        await world.bot.database.write(alerts.switch, world.guild.id, person, 1, True)
    first = await pinged_by_a_new_table(world, world.ada)
    await world.restart(down_for=9 * 60)
    for host in (world.ada, world.bram):
        assert await pinged_by_a_new_table(world, host) == []
    await world.wait(60)
    second = await pinged_by_a_new_table(world, world.ada)
    assert (len(first), {*first, *second}) == (50, people)


async def give_the_server_a_role(world, **settings):
    role = world.guild.create_role("Anglers", mentionable=True)
    edit = partial(replace, role_id=role.id, **settings)
    await world.bot.database.write(guilds.change, world.guild.id, edit)
    return role


def role_mentions(world):
    """The path of each request that mentions a role, and whether it pings the role."""
    return [
        (request.path, bool(request.json["allowed_mentions"].get("roles")))
        for request in world.env.http_requests
        if "<@&" in str(request.json)
    ]


async def abandon(world):
    for person in (world.ada, world.bram):
        await world.run(person, "leave")


async def test_a_table_that_replaces_an_abandoned_one_alerts_and_seats_like_any_other(world):
    eve = world.member("Eve")
    await world.deal(world.ada, world.bram, **MIXED)
    await wait_for_a_place(world, eve)
    await abandon(world)
    await ask_to_be_told(world, world.dev)
    role = await give_the_server_a_role(world)
    await world.run(world.cleo, "start")
    assert "2. Eve" in text(world.table)
    assert sorted(world.pings()) == sorted([world.dev.id, eve.id])
    assert role.mention in world.calls()[-1]


async def test_a_start_that_is_refused_uses_up_nobodys_alert(world):
    await world.open(world.ada)
    await ask_to_be_told(world, world.dev)
    await world.run(world.cleo, "start")
    await world.tap(world.ada, "Leave")
    assert await pinged_by_a_new_table(world, world.cleo) == [world.dev.id]


async def test_a_table_in_a_new_thread_pings_the_role_in_the_channels_line_alone(world):
    role = await give_the_server_a_role(world, threads=True)
    await world.run(world.ada, "start")
    line = world.public()[0]
    posted = f"/channels/{world.channel.id}/messages"
    assert role_mentions(world) == [(posted, True), (f"{posted}/{line.id}", False)]
    assert line.content.startswith("🐟 Ada has opened a Go Fish table")
    assert line.content.endswith(f"Join in, {role.mention}: <#{line.id}>")

    await world.run(world.bram, "start")
    assert len(role_mentions(world)) == 2


@pytest.mark.parametrize("private", [False, True], ids=["public", "private"])
async def test_a_members_thread_gets_no_role_and_a_private_one_no_alert(world, private):
    await give_the_server_a_role(world)
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    backend, parent = world.env.backend, world.channel
    thread = backend.create_thread(parent.id, "ours", world.ada.id, type=kind.value)
    world.channel = ChannelHandle(world.env, world.guild, thread)
    await world.env.settle()
    await world.bot.database.write(alerts.switch, world.guild.id, world.dev.id, thread.id, True)
    await world.run(world.ada, "start")
    assert "Join" in buttons(world.table)
    assert (role_mentions(world), world.pings()) == ([], [] if private else [world.dev.id])

    world.channel = parent
    await world.run(world.bram, "start")
    assert role_mentions(world) == [(f"/channels/{parent.id}/messages", True)]


async def test_a_spectators_my_hand_shows_the_public_state_and_no_card(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.bram, "7")
    page = answer(await world.tap(world.dev, "My hand"))
    for part in ("You are watching", "Ada took a 7 from Bram", "Waiting for Ada"):
        assert part in text(page)
    assert alt_texts(page) == ["Ada: 0 books · Bram: 0 books · Cleo: 0 books"]
    assert "Cards: Ada 6 · Bram 4 · Cleo 5 · pile 37" in text(page)
    assert not CARD.search(wording(page))
    await world.ask(world.ada, world.cleo, "7")
    assert "Waiting for Bram" in said(await world.tap(world.dev, "Refresh", page))
    assert not CARD.search(wording(answer(await world.run(world.dev, "hand"))))


async def wait_for_a_place(world, person):
    return answer(
        await world.tap(person, "Deal me in next", answer(await world.run(person, "hand")))
    )


async def test_a_spectator_with_a_place_is_seated_in_the_rematch_and_told(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    story = world.story()
    assert "You have a seat at the next table" in text(await wait_for_a_place(world, world.dev))
    assert world.story() == story
    await world.restart()
    await win_short(world, world.ada, world.bram, world.cleo)
    await world.tap(world.ada, "Rematch")
    assert "2. Dev" in text(world.table)
    assert f"<@{world.dev.id}>: your seat is saved" in world.calls()[-1]
    assert rows(world, "SELECT * FROM waiting") == []


async def test_a_place_holds_for_any_new_table_within_the_hour_and_computers_make_way(world):
    for delay, seated in ((HOUR - 60, True), (HOUR + 60, False)):
        await world.deal(world.ada, world.bram, world.cleo, **SHORT)
        await wait_for_a_place(world, world.dev)
        await win_short(world, world.ada, world.bram, world.cleo)
        await world.wait(delay)
        await world.run(world.bram, "start", computers=5)
        assert ("Dev" in text(world.table)) == seated
        assert "6 of 6" in text(world.table)
        await world.tap(world.bram, "End the game", answer(await world.run(world.bram, "end")))


@pytest.mark.parametrize("delay", [HOUR - 60, 3 * DAY], ids=["in its last minute", "days later"])
async def test_joining_a_closed_tables_list_does_not_renew_it(world, delay):
    eve = world.member("Eve")
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await wait_for_a_place(world, world.dev)
    page = answer(await world.run(eve, "hand"))
    await win_short(world, world.ada, world.bram, world.cleo)
    await world.wait(delay)
    late = answer(await world.tap(eve, "Deal me in next", page))
    assert ("I will tell you when" in text(late)) == (delay < HOUR)
    assert "Deal me in next" not in buttons(late)
    await world.wait(120)
    await world.run(world.bram, "start")
    assert ("1 of 6" in text(world.table), world.pings()) == (True, [])


@pytest.mark.parametrize("delay", [3 * DAY, 7 * DAY + 60], ids=["replaced", "just expired"])
async def test_places_lapse_at_a_table_that_everyone_left_over_an_hour_ago(world, delay):
    await world.deal(world.ada, world.bram, **MIXED)
    page = await wait_for_a_place(world, world.dev)
    await abandon(world)
    await world.wait(delay)
    assert "I will tell you when" not in said(await world.tap(world.dev, "Refresh", page))
    await world.run(world.cleo, "start")
    assert ("1 of 6" in text(world.table), world.pings()) == (True, [])


async def test_in_a_match_a_place_is_a_computers_seat_at_the_next_deal(world):
    await world.deal(world.ada, world.bram, computers=1, preset="quick", play_to=50)
    assert "You are in the next game" in text(await wait_for_a_place(world, world.dev))
    assert "at the next table" in text(await wait_for_a_place(world, world.cleo))
    await world.play_out(world.ada, world.bram)
    await world.tap(world.ada, "Next deal")
    assert "Dev takes over from 🤖 Finn" in world.story()
    assert "Your hand" in said(await world.tap(world.dev, "My hand"))
    assert [seat.name for seat in (await world.game()).waiting] == ["Cleo"]


async def test_nobody_takes_over_a_seat_that_has_been_promised(world):
    await world.deal(world.ada, world.bram, computers=1, preset="quick", play_to=50)
    await wait_for_a_place(world, world.dev)
    await world.play_out(world.ada, world.bram)
    assert "just taken" in said(await world.tap(world.cleo, "Take over from"))
    await world.tap(world.dev, "Take over from")
    assert (await world.game()).waiting == ()


async def test_a_place_at_a_table_in_a_thread_holds_for_the_next_thread(world):
    await world.bot.database.write(guilds.change, world.guild.id, partial(replace, threads=True))
    await world.run(world.ada, "start", computers=1)
    ((first,),) = rows(world, "SELECT id FROM tables")
    for step in (play.deal, partial(waiting.join, person=Person(world.dev.id, "Dev"))):
        await world.change(first, step)
    await world.run(world.bram, "start")
    await world.change(first, partial(lifecycle.close, why=Closure.ENDED))
    await world.run(world.cleo, "start")
    seated = "SELECT group_concat(name) FROM seats WHERE user_id GROUP BY table_id"
    assert sorted(rows(world, seated)) == [("Ada",), ("Bram",), ("Cleo,Dev",)]


async def test_a_spectators_page_follows_the_game_to_its_end_and_to_the_next_table(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    page = answer(await world.tap(world.dev, "My hand"))
    await win_short(world, world.ada, world.bram, world.cleo)
    late = said(await world.tap(world.dev, "Deal me in next", page))
    assert "That game is over.\nYou have a seat at the next table" in late
    await world.tap(world.ada, "Rematch")
    assert "You’re in" in said(await world.tap(world.dev, "Give up my place", page))


async def test_a_place_can_be_given_up_and_nobody_is_pushed_out_for_one(world):
    eve, fay, gus = map(world.member, ("Eve", "Fay", "Gus"))
    await world.deal(world.ada, world.bram, world.cleo, eve, fay)
    late = answer(await world.run(gus, "hand"))
    page = await wait_for_a_place(world, world.dev)
    assert "table is full" in said(await world.tap(gus, "Deal me in next", late))
    assert "Deal me in next" not in buttons(answer(await world.run(gus, "hand")))
    await world.tap(world.dev, "Give up my place", page)
    assert "I will tell you when" in text(await wait_for_a_place(world, gus))


async def test_alerts_invitations_and_places_are_in_the_download_and_go_with_an_erasure(world):
    zelda = world.member("Zelda")
    await world.deal(world.ada, world.bram)
    await wait_for_a_place(world, zelda)
    await ask_to_be_told(world, zelda)
    world.channel = world.guild.create_text_channel("other")
    await world.env.settle()
    await world.run(world.cleo, "start")

    (file,) = world.pictures(answer(await privacy(world, zelda, "Download my data")))
    data = json.loads(file)
    assert data["told_when_a_table_opens"][0]["server_id"] == str(world.guild.id)
    games = {(game.get("waited_for_a_seat_as"), game.get("invited")) for game in data["games"]}
    assert games == {("Zelda", None), (None, True)}
    await privacy(world, zelda, "Erase my data", "Erase it for good")
    assert not re.search(f"{zelda.id}|Zelda", str(everything(world)))
    assert not (await world.game()).invited
