"""A tournament with a time, from its lobby to next week's."""

import json
from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournament.runner import TournamentRunner
from bot.features.tournament.steps import nights
from bot.table.steps.lifecycle import WEEK
from bot.table.steps.step import Moment
from storage import guilds, tournament_posts, tournaments
from storage.db.database import Database
from tests.bot.features.tournament import scenes
from tests.bot.scripted import play_out, rows
from tests.bot.world import answer, buttons, said, text

HOUR, MINUTE = 3600, 60


def boards(world):
    return [m for m in world.public() if "## 🏆 Go Fish tournament" in text(m)]


def lines(world, words):
    return [m for m in world.public() if words in m.content]


async def to_check_in(world, night, *here, players=4):
    await night.open(players, starts="in 12 minutes", rounds=1)
    await world.wait(2 * MINUTE + 1)
    for person in here:
        await world.tap(person, "Check in", *lines(world, "⏰"))


async def weekly(world):
    options = {"starts": "in 12 minutes", "time_zone": "Berlin", "repeat": True, "rounds": 1}
    await world.run(world.mo, "tournament", preset="quick", **options)


async def set_time(world, night, person, starts):
    form = await world.tap(person, "Set the time", await night.page(person, "Manage"))
    return await person.submit_modal(form, {"starts": starts, "zone": ""})


async def test_one_ping_asks_for_check_ins_and_only_those_who_answer_are_seated(world, night):
    await night.open(6, starts="in 2 days at 20:00", time_zone="Tokyo")
    starts_at = (await night.record()).schedule.starts_at
    assert f"<t:{int(starts_at)}:F>" in text(night.board)
    assert "Start" not in buttons(night.board)
    await world.choose(world.bram, "Never", answer(await world.run(world.bram, "preferences")))
    await world.chat(3)
    await world.restart(down_for=starts_at - world.clock.now() - 10 * MINUTE - 5)
    assert world.pings() == []

    await world.wait(6)
    await world.restart()
    board, call = world.public()[-2:]
    assert (board.id, "Bram" in call.content) == (night.board.id, True)
    assert sorted(world.pings()) == sorted(p.id for p in night.people if p is not world.bram)
    for person in night.people[1:5]:
        assert "checked in" in said(await world.tap(person, "Check in", call))
    assert "Ada, Bram ✓" in text(night.board)
    await world.wait(10 * MINUTE)
    (heat,) = await night.heats()
    assert set(await night.players_of(heat)) == set(night.people[1:5])
    assert "next round" in said(await world.tap(world.ada, "Check in", call))


async def test_the_zone_is_asked_for_and_then_remembered(world, night):
    assert "Which time zone" in said(await world.run(world.ada, "tournament", starts="friday 8pm"))
    assert world.public() == []
    await world.run(world.ada, "tournament", starts="friday 8pm", time_zone="new york")
    await world.run(world.bram, "tournament", starts="monday 8pm", time_zone="Tokyo")
    assert "New York" in said(await world.run(world.cleo, "tournament", starts="sunday 8pm"))
    suggest = partial(world.ada.autocomplete, world.channel, "gofish tournament", "time_zone")
    assert (await suggest(""))[0]["value"] == "America/New_York"
    assert (await suggest("berl"))[0]["name"] == "Berlin, Germany"
    await world.bot.database.write(guilds.purge, world.guild.id)
    assert rows(world, "SELECT * FROM time_zones") == rows(world, "SELECT * FROM schedules") == []


async def test_with_too_few_it_says_so_and_offers_them_one_ordinary_table(world, night):
    await to_check_in(world, night, world.ada, world.bram)
    await world.wait(10 * MINUTE)
    await world.restart()
    (off,) = lines(world, "Fewer than 4")
    assert "Ada and Bram" in off.content
    for person in (world.ada, world.bram):
        await world.tap(person, "Play a game", off)
    table = await world.game()
    assert [seat.name for seat in table.seats] == ["Ada", "Bram"]
    assert table.options == (await night.record()).options


async def test_only_the_host_starts_it_early_and_only_once_everyone_is_here(world, night):
    await to_check_in(world, night, *night.people[:3])
    start = f"gf:tournament:start:{(await night.record()).id}:0"
    assert "by itself" in said(await world.press(world.ada, start, night.board))
    await night.tap(world.dev, "Check in")
    await world.wait(6 * MINUTE)
    assert "by itself" in said(await night.tap(world.bram, "Start"))
    await night.tap(world.ada, "Start")
    assert len(night.lines) == 1


async def test_it_begins_when_the_bot_is_back_within_the_hour(world, night):
    await to_check_in(world, night, *night.people)
    await world.restart(down_for=65 * MINUTE)
    assert (len(night.lines), len(lines(world, "⏰"))) == (1, 1)


@pytest.mark.parametrize("up_for", [0, 3 * MINUTE])
async def test_a_check_in_that_the_bot_was_down_for_is_given_back(world, night, up_for):
    await night.open(starts="in 12 minutes")
    await world.wait(up_for)
    await world.restart(down_for=70 * MINUTE - up_for)
    for person in night.people:
        await world.tap(person, "Check in", *lines(world, "⏰"))
    await world.wait(nights.SHORTEST_CHECK_IN + 1)
    assert len(night.lines) == 1


async def test_a_tap_just_as_the_bot_comes_back_does_not_cut_that_short(world, night, monkeypatch):
    async def slow_read(database, query, *arguments, read=Database.read):
        found = await read(database, query, *arguments)
        if query is tournament_posts.unfinished:
            (runner,) = (r for r in world.bot.listeners if isinstance(r, TournamentRunner))
            runner.schedule(*found)
            await read(database, query, *arguments)  # The runner has this long to act.
        return found

    await night.open(starts="in 12 minutes")
    await world.wait(5 * MINUTE)
    monkeypatch.setattr(Database, "read", slow_read)
    await world.restart(down_for=65 * MINUTE)
    for person in night.people:
        await world.tap(person, "Check in", *lines(world, "⏰"))
    await world.wait(nights.SHORTEST_CHECK_IN + 1)
    assert len(night.lines) == 1


async def test_after_an_hour_it_says_that_the_night_was_missed(world, night):
    await night.open(starts="in 12 minutes")
    await world.restart(down_for=73 * MINUTE)
    assert (len(lines(world, "was missed")), world.pings(), night.lines) == (1, [], [])


@pytest.mark.parametrize("subject", ["check-in-1", "called-off"])
async def test_a_post_whose_id_was_not_saved_is_not_made_again(world, night, monkeypatch, subject):
    save = tournament_posts.save

    def forgetful(connection, tournament_id, about, post):
        if about == subject and post.message_id:
            raise RuntimeError("The process dies here.")
        save(connection, tournament_id, about, post)

    await night.open(starts="in 12 minutes")
    with monkeypatch.context() as patch:
        patch.setattr(tournament_posts, "save", forgetful)
        patch.setattr("bot.transport.retry.log.disabled", True)
        await world.wait(2 * MINUTE + 1)
        await world.wait(10 * MINUTE if subject == "called-off" else 0)
        await world.bot.finish_work()
    await world.restart(down_for=8 * MINUTE)
    assert len(lines(world, "⏰")) == len(boards(world)) == 1
    assert len(lines(world, "Fewer")) == (subject == "called-off")


async def test_a_night_to_come_leaves_the_channel_free_and_waits_for_a_game_in_play(world, night):
    await world.run(world.ada, "tournament", starts="in 12 minutes", preset="quick")
    again = await world.run(world.mo, "tournament", starts="in 40 minutes")
    assert "about that time" in said(again)
    await world.run(world.ada, "tournament", turn_time=86_400)
    for person in night.people[1:]:
        await world.tap(person, "Join", boards(world)[1])
    await world.tap(world.ada, "Start", boards(world)[1])
    await world.wait(3 * MINUTE)
    for person in night.people:
        await world.tap(person, "Check in", *lines(world, "⏰"))
    await world.wait(10 * MINUTE)
    assert "as soon as that is over" in text(boards(world)[1])
    await world.tap(world.mo, "End the tournament", answer(await world.run(world.mo, "end")))
    assert "Round 1 of 2 is being played" in text(boards(world)[1])


async def test_a_lobby_that_nobody_started_makes_way(world, night):
    await world.run(world.mo, "tournament")
    await world.run(world.ada, "tournament", starts="in 5 minutes")
    for person in night.people[1:]:
        await world.tap(person, "Check in", boards(world)[1])
    await world.wait(5 * MINUTE + 1)
    assert ("made way" in text(boards(world)[0]), len(night.lines)) == (True, 1)


async def test_a_weekly_night_is_followed_by_one_lobby_below_its_champion(world, night):
    refused = await world.run(world.ada, "tournament", starts="in 12 minutes", repeat=True)
    assert "Only a moderator" in said(refused)
    await weekly(world)
    await world.wait(3 * MINUTE)
    for person in night.people:
        await night.tap(person, "Check in")
    await world.wait(10 * MINUTE)
    await night.finish_round()
    await world.wait(91)
    await night.finish_round()
    await world.restart()
    podium, lobby, _invitation = world.public()[-3:]
    assert "Champion:" in text(podium)
    assert ("and every week" in text(lobby), len(boards(world))) == (True, 2)


async def test_next_weeks_lobby_names_the_champion_and_invites_the_players_only_once(world, night):
    await weekly(world)
    await world.wait(3 * MINUTE)
    for person in night.people:
        await night.tap(person, "Check in")
    await world.wait(10 * MINUTE)
    await night.finish_round()
    await world.wait(91)
    await night.finish_round()
    (invitation,) = lines(world, "You played last time")
    assert all(f"<@{person.id}>" in invitation.content for person in night.people)
    await world.restart(down_for=WEEK - 8 * MINUTE)
    assert lines(world, "You played last time") == [invitation]
    (lobby,) = (board for board in boards(world) if "Check in" in buttons(board))
    assert "defending champion" in text(lobby)


async def test_a_lobby_that_was_open_already_names_the_new_champion(world, night):
    await night.start(rounds=1)
    await world.run(world.mo, "tournament", starts="in 30 hours")
    for _ in range(2):
        await world.wait(91)
        (first,) = rows(world, "SELECT id FROM tournaments WHERE NOT upcoming")
        for heat in (await world.bot.database.read(tournaments.load, *first)).unfinished:
            await night.change(heat, partial(play_out, winner=0))
    assert "defending champion" in text(boards(world)[1])


@pytest.mark.parametrize(("after", "moves"), [(0, True), (3 * MINUTE, False)])
async def test_waiting_for_stragglers_does_not_move_the_later_weeks(world, night, after, moves):
    await weekly(world)
    usual = (await night.record()).schedule.starts_at
    await world.wait(after)
    told = said(await set_time(world, night, world.mo, "in 30 minutes"))
    moved = (await night.record()).schedule.starts_at
    following = f"<t:{int((moved if moves else usual) + WEEK)}:F>"
    assert f"The one after this is on {following}" in told
    await world.restart(down_for=2 * HOUR)
    assert following in text(boards(world)[-1])


async def test_a_night_cannot_be_moved_on_top_of_another(world, night):
    await night.open(starts="in 5 hours")
    form = await world.tap(world.ada, "Set the time", await night.page(world.ada, "Manage"))
    await world.run(world.mo, "tournament", starts="in 2 hours")
    refused = await world.ada.submit_modal(form, {"starts": "in 150 minutes", "zone": ""})
    assert "about that time" in said(refused)


async def test_a_weekly_night_stops_after_three_that_did_not_take_place(world, night):
    await weekly(world)
    for wait in (2 * MINUTE + 1, WEEK - 10 * MINUTE, WEEK - 10 * MINUTE):
        await world.restart(down_for=wait)
        await world.wait(10 * MINUTE)
    assert "stopped the weekly night" in world.public()[-1].content
    assert len(boards(world)) == len(lines(world, "Fewer")) == 3


@pytest.mark.parametrize("how", ["stop", "end", "erase"])
async def test_a_weekly_night_stops_with_its_host(world, night, how):
    await weekly(world)
    await night.tap(world.ada, "Join")
    if how == "stop":
        await world.tap(world.mo, "Stop repeating", await night.page(world.mo, "Manage"))
    elif how == "end":
        await world.tap(world.mo, "End the tournament", answer(await world.run(world.mo, "end")))
    else:
        await world.bot.database.write(tournaments.erase, world.mo.id, -5)
    await world.restart(down_for=4 * HOUR)
    assert rows(world, "SELECT count(*) FROM tournaments") == [(1,)]


def test_a_weekly_night_keeps_its_local_time_when_the_clocks_change():
    berlin, rng, times = ZoneInfo("Europe/Berlin"), Random(0), []
    night = scenes.lobby(["Mo"], rng)
    host = replace(scenes.person(night, 0), moderator=True)
    first = datetime(2027, 3, 21, 2, 30, tzinfo=berlin).timestamp()
    night = nights.set_time(night, Moment(0, rng), host, first, berlin.key, weekly=True)
    for _ in range(2):
        _, night = nights.hand_on(night, Moment(night.schedule.starts_at, rng))
        times.append(f"{datetime.fromtimestamp(night.schedule.starts_at, berlin):%d %H:%M}")
    assert times == ["28 03:30", "04 02:30"]  # The clocks skip 02:30 on the 28th.


async def test_the_host_changes_the_rules_clock_and_language(world, night):
    await night.open(preset="standard")
    assert "min in turns" in text(night.board)
    assert "Only the tournament’s host" in said(await night.tap(world.bram, "All at once"))
    await night.tap(world.ada, "All at once")
    assert "Take turns" in buttons(night.board)
    page = await night.page(world.ada, "Manage")
    rules = answer(await world.tap(world.ada, "House rules", page))
    await world.choose(world.ada, "Pairs", rules)
    await world.choose(world.ada, "30 seconds a turn", page)
    board = night.board
    assert "Pairs · 30 seconds" in text(board)
    await world.choose(world.ada, "Deutsch", page)
    await world.press(world.ada, f"gf:tournament:start:{(await night.record()).id}:0", board)
    table = await night.table_of(*await night.heats())
    assert (table.chosen_language, table.options.turn_time) == ("de", 30)
    assert "already begun" in said(await world.choose(world.ada, "Standard", rules))


async def test_a_night_that_is_put_off_has_a_new_check_in(world, night):
    await to_check_in(world, night, *night.people)
    assert "in the past" in said(await set_time(world, night, world.ada, "2 hours ago"))
    assert "starts by itself" in said(await set_time(world, night, world.ada, "in 20 minutes"))
    assert "too early" in said(await world.tap(world.bram, "Check in", *lines(world, "⏰")))
    await world.wait(11 * MINUTE)
    assert (len(lines(world, "⏰")), night.lines, "✓" in text(night.board)) == (2, [], False)


async def test_the_download_has_the_time_and_the_check_in(world, night):
    await to_check_in(world, night, world.bram)
    page = answer(await world.run(world.bram, "privacy"))
    (file,) = world.pictures(answer(await world.tap(world.bram, "Download", page)))
    (entry,) = json.loads(file)["tournaments"]
    assert (entry["checked_in"], entry["weekly"], "starts" in entry) == (True, False, True)
