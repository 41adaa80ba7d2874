"""A table's points, the pages of the standings, the podium, and what the next lobby remembers."""

import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.features.tournament import champion
from bot.features.tournament.best_moment import BestMoment
from bot.features.tournament.runner import TournamentRunner
from bot.features.tournament.steps import entry, standings
from bot.games.gofish.highlights import Feat, Highlight
from bot.table.steps import presence
from storage.model import Calls, Options, Person, Seat, nights
from tests.bot.features.tournament import scenes
from tests.bot.personal_data import privacy
from tests.bot.scenes import sent, voice
from tests.bot.scripted import play_out
from tests.bot.world import alt_texts, answer, enabled, said, text


async def play_a_night(night):
    await night.start(rounds=1)
    await night.finish()
    return night.people[(await night.record()).champion]


async def never_ping(world, person):
    await world.bot._services.preferences.set(person.id, "calls", Calls.NEVER)


def invitations(world):
    return [message for message in world.public() if "You played last time" in message.content]


async def test_a_tables_result_gives_the_places_and_points_that_the_standings_get(world, night):
    await night.start()
    (heat,) = await night.heats()
    await night.finish_round()
    with night.at(heat):
        shown = re.findall(r"^#(\d) (\w+) · (\d+) points", text(world.table), re.MULTILINE)
    record = await night.record()
    earned = {record.entrants[r.entrant].name: r.points for r in standings.standings(record)}
    assert {name: int(points) for _, name, points in shown} == earned
    places = [1 + sum(other > earned[name] for other in earned.values()) for _, name, _ in shown]
    assert [int(place) for place, *_ in shown] == places == sorted(places)


async def test_a_stand_in_is_never_the_winner_of_a_tournaments_table(world, night):
    await night.start()
    (heat,) = await night.heats()
    players = await night.players_of(heat)

    def all_walk_out(table, moment):
        for person in players:
            table = presence.leave(table, moment, Person(person.id, person.name))
        return play_out(replace(table, closed=None), moment, 0)

    await night.change(heat, all_walk_out)
    with night.at(heat):
        result = "\n".join((text(world.table), *alt_texts(world.table)))
        details = said(await world.tap(world.mo, "Details"))
        review = said(await world.tap(players[0], "Review"))
    assert result.count("gets no points") == 4
    for shown in (result, details, review):
        assert "Nobody wins this one" in shown
        assert "wins!" not in shown


async def test_a_latecomer_who_never_asks_gets_no_points_on_the_result_either(world, night):
    await night.start()
    (heat,) = await night.heats()
    await world.run(world.dev, "leave")
    await night.tap(world.mo, "Join")
    await night.finish_round()
    table, record = await night.table_of(heat), await night.record()
    seat = table.seat_of(world.mo.id)
    idle = [replace(r, asks=0) if n == seat else r for n, r in enumerate(table.deals[-1].results)]
    assert nights.scores_at(table, table.deals[-1].results) == record.heats[0].scores
    assert [n for n, s in enumerate(nights.scores_at(table, idle)) if s.forfeited] == [seat]


async def test_long_standings_open_at_ones_own_page_and_turn(world, night):
    night.people += [world.member(f"Guest {n}") for n in range(4, 14)]
    await world.env.settle()
    await night.open(rounds=1)
    for guest in night.people[4:]:
        await night.tap(guest, "Join")
    await night.tap(world.ada, "Start")
    await night.finish_round()
    assert "There are 4 more players." in text(night.board)
    last = night.people[standings.standings(await night.record())[-1].entrant]
    page = await night.page(last, "See everyone")
    assert (f"14. {last.name} ·" in text(page), enabled(page)) == (True, ["Previous"])
    first = said(await world.tap(last, "Previous", page))
    assert re.findall(r"^(\d+)\. ", first, re.MULTILINE) == [str(n) for n in range(1, 11)]


async def test_the_champion_is_pinged_in_plain_text_and_then_shown_on_the_podium(world, night):
    winner = await play_a_night(night)
    ping, podium = world.public()[-2:]
    assert ping.content == f"🏆 You won the Go Fish tournament, <@{winner.id}>!"
    assert world.pings()[-1] == winner.id
    assert f"Champion: {winner.name}" in text(podium)
    assert re.search(r"Moment of the night · .*\n[📈🎣🔥🍀] ", text(podium))
    assert re.search(f"Number 1 is {winner.name}, .*Number 2 .*Number 3 ", alt_texts(podium)[0])
    assert world.pictures(podium)[0].startswith(b"\x89PNG")


async def test_a_champion_who_wants_no_pings_gets_the_podium_alone(world, night):
    for person in night.people:
        await never_ping(world, person)
    await play_a_night(night)
    assert (world.pings(), "Champion:" in night.last_post) == ([], True)
    assert not any("You won" in message.content for message in world.public())


@pytest.mark.parametrize(("name", "captioned"), [("Даша", True), ("ᏣᎳᎩ", False)])
def test_a_name_that_cannot_be_drawn_is_numbered_and_is_whole_in_the_alt_text(
    no_optional_fonts, name, captioned
):
    *_, over = scenes.stages([f"{name}{'!' * n}" for n in range(4)], Random(1))
    best = BestMoment(Highlight(Feat.RUN, 0, 5), (Seat(name, 1),), over.heats[0])
    screen = champion.podium(voice(over.options), over, best)
    ((_, steps, caption, _),) = (draw.args for draw in screen.uploads.values())
    assert (bool(caption), steps[0].name.endswith("(1)")) == (captioned, not captioned)
    assert f"Number 1 is {over.entrants[over.champion].name}" in alt_texts(sent(screen))[0]
    assert "guessed right 5 times" in screen.wording


async def test_the_next_lobby_names_the_champion_and_invites_the_players_once(world, night):
    winner = await play_a_night(night)
    await never_ping(world, world.dev)
    before = len(world.pings())
    await world.run(world.ada, "tournament")
    lobby, invitation = world.public()[-2:]
    assert f"{winner.name} is the defending champion" in text(lobby)
    assert world.pings()[before:] == [world.bram.id, world.cleo.id]

    await world.tap(world.bram, "Join", invitation)
    assert "Ada, Bram" in text(world.latest(lobby))
    await world.restart()
    question = answer(await world.run(world.ada, "end"))
    await world.tap(world.ada, "End the tournament", question)
    await world.run(world.ada, "tournament")
    assert "defending champion" in night.last_post
    assert len(invitations(world)) == 1


async def test_a_lobby_that_no_command_opened_invites_them_too(world, night):
    await play_a_night(night)
    place = {"guild_id": world.guild.id, "channel_id": world.channel.id, "locale": "en-US"}
    new = partial(entry.new_tournament, options=Options(), rounds=1, **place)
    (runner,) = (each for each in world.bot.listeners if isinstance(each, TournamentRunner))
    with world.env._bot_scope():
        await runner.tournaments.open(new(world.bot.tables.moment(), Person(world.mo.id, "Mo")))
    await world.env.settle()
    assert "defending champion" in text(world.public()[-2])
    assert set(world.pings()[-4:]) == {person.id for person in night.people}
    assert len(invitations(world)) == 1


async def test_a_hidden_champion_is_not_named_by_the_next_lobby(world, night):
    await privacy(world, await play_a_night(night), "Off")
    await world.run(world.mo, "tournament")
    assert "defending" not in world.story()


async def test_an_open_lobby_follows_who_is_champion_and_whether_they_hide(world, night):
    here, world.channel = world.channel, world.guild.create_text_channel("fridays")
    await world.env.settle()
    await world.run(world.mo, "tournament", starts="in 48 hours")
    fridays, world.channel = world.channel, here
    winner = await play_a_night(night)
    world.channel = fridays
    assert f"{winner.name} is the defending champion" in world.story()
    await privacy(world, winner, "Off")
    assert "defending" not in world.story()
