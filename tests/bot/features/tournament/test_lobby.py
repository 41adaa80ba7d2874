"""Opening a tournament, joining it and starting it."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.features.tournament.steps import entry
from bot.table.steps.host import IDLE_IN_LOBBY
from bot.table.steps.lifecycle import DAY
from bot.wording import Refusal
from storage import guilds
from storage.model import Person
from tests.bot.features.tournament import scenes
from tests.bot.world import answer, buttons, said, text


async def test_the_lobby_lists_its_players_and_states_the_scoring_before_play(world, night):
    await night.open(preset="pairs", rounds=3, turn_time=60)
    assert len(world.public()) == 1
    for words in ("Pairs · 1 minute a turn", "3 rounds", "4 of 60", "Ada, Bram, Cleo, Dev"):
        assert words in text(night.board)
    assert "up to 24 for a win" in text(night.board)
    for words in ("24, 16, 8, 0", "made more pairs", "If the final is tied"):
        assert words not in text(night.board)
        assert words in said(await night.tap(world.bram, "Scoring"))
    assert list(buttons(night.board)) == [
        "All at once",
        "Join",
        "Leave",
        "Start",
        "Scoring",
        "Manage",
    ]

    await night.tap(world.bram, "Join")
    await night.tap(world.cleo, "Leave")
    assert "Ada, Bram, Dev\n" in text(night.board)
    assert "not playing in this tournament" in said(await night.tap(world.cleo, "Leave"))
    assert "at least four" in said(await night.tap(world.ada, "Start"))


async def test_a_servers_match_and_lack_of_a_clock_are_not_carried_over(world, night):
    def edit(server):
        return replace(server, defaults=replace(server.defaults, play_to=20, turn_time=None))

    await world.bot.database.write(guilds.change, world.guild.id, edit)
    await night.open()
    assert "Quick · 3 minutes a turn" in text(night.board)


async def test_a_player_can_start_it_only_once_the_lobby_has_stood_idle(world, night):
    await night.open()
    assert "host or a moderator starts" in said(await night.tap(world.bram, "Start"))
    await world.wait(IDLE_IN_LOBBY)
    assert "host or a moderator starts" in said(await night.tap(world.member("Zed"), "Start"))
    start = buttons(night.board)["Start"]
    await night.tap(world.bram, "Start")
    assert "already begun" in said(await world.press(world.ada, start, night.board))
    assert len(night.lines) == 1


async def test_a_host_who_leaves_still_runs_it(world, night):
    await night.open(5)
    await night.tap(world.ada, "Leave")
    await night.tap(world.ada, "Start")
    (heat,) = await night.heats()
    assert set(await night.players_of(heat)) == set(night.people[1:])


async def test_a_lobby_that_nobody_starts_closes_after_a_day_and_frees_the_channel(world, night):
    await night.open()
    join = buttons(night.board)["Join"]
    await world.wait(DAY + 1)
    assert ("for too long" in text(night.board), buttons(night.board)) == (True, {})
    assert said(await world.press(world.mo, join, night.board)) == "That tournament is over."
    assert "is open" in said(await world.run(world.bram, "tournament"))


async def test_a_second_tournament_in_the_channel_leads_to_the_first(world, night):
    await night.open()
    page = answer(await world.run(world.mo, "tournament"))
    assert "already has a tournament" in text(page)
    await world.tap(world.mo, "Join", page)
    assert "5 of 60" in text(night.board)


async def test_one_person_hosts_three_at_most(world):
    for _ in range(entry.MOST_TOURNAMENTS_HOSTED + 1):
        world.channel = world.guild.create_text_channel("cards")
        await world.env.settle()
        reply = said(await world.run(world.ada, "tournament"))
    assert ("host of three" in reply, world.public()) == (True, [])


async def test_it_cannot_open_in_a_thread_or_a_dm(world):
    world.channel = world.thread("aside")
    await world.env.settle()
    assert "ordinary text channel" in said(await world.run(world.ada, "tournament"))
    assert "needs a server" in said(await world.env.create_user("Zed").slash("gofish tournament"))


async def test_a_button_works_only_where_its_tournament_is(world, night):
    await night.open()
    join = buttons(night.board)["Join"]
    world.channel = world.guild.create_text_channel("other")
    await world.env.settle()
    await world.open(world.ada)
    assert "belongs to another" in said(await world.press(world.mo, join))


async def test_the_host_can_remove_someone_for_good(world, night):
    await night.open()
    assert "host or a moderator" in said(await world.run(world.bram, "kick", player=world.cleo))
    assert "is not in this" in said(await world.run(world.ada, "kick", player=world.mo))
    assert "Cleo is out" in said(await world.run(world.ada, "kick", player=world.cleo))
    assert "were removed" in said(await night.tap(world.cleo, "Join"))
    await world.run(world.mo, "kick", player=world.ada)
    assert "Bram, Dev\n-# Bram is the host." in text(night.board)


async def test_an_ordinary_table_can_share_the_channel_and_its_commands_come_first(world, night):
    await night.open()
    await world.deal(world.ada, world.bram)
    await night.tap(world.ada, "Start")
    assert "Your hand" in said(await world.run(world.bram, "hand"))
    await world.tap(world.ada, "End", answer(await world.run(world.ada, "end")))
    (heat,) = await night.heats()
    assert f"Your table is <#{heat.thread_id}>" in said(await world.run(world.bram, "hand"))


def test_the_sixty_first_is_refused():
    full = scenes.lobby([f"P{n}" for n in range(60)], Random(0))
    with pytest.raises(Refusal) as denied:
        scenes.step(full, partial(entry.join, person=Person(1, "Late")))
    assert denied.value.key == "refused-tournament-full"


async def test_a_guest_can_read_the_house_rules_but_has_nothing_to_change_them_with(world, night):
    await night.open(preset="happy_families")
    scoring = await night.page(world.bram, "Scoring")
    rules = answer(await world.tap(world.bram, "House rules", scoring))
    assert ("sea-creature families" in text(rules), list(buttons(rules))) == (True, [])
