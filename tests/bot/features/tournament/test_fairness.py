"""No entrant gains a place by a kick or an end, and those who were put out stay out."""

from functools import partial
from pathlib import Path

import pytest

from bot.features.tournament.steps.rounds import BREAK
from storage.db.errors import StorageError, Trouble
from storage.model import Closure, Presence
from testkit.database import sql
from tests.bot.personal_data import downloaded, privacy
from tests.bot.scripted import play_out, rows
from tests.bot.world import answer, said, text

OWN_GAIN = "that could change your own place"


async def to_the_final(world, night, players=4):
    """Ada, who is the host, wins her table."""
    await night.start(players, rounds=1, preset="standard")
    for heat in await night.heats():
        seat = (await night.table_of(heat)).seat_of(world.ada.id)
        await night.change(heat, partial(play_out, winner=seat or 0))
    await night.tap(world.ada, "Next round")
    (final,) = await night.heats()
    return final


async def test_a_playing_host_can_neither_end_the_final_nor_kick_a_finalist(world, night):
    final = await to_the_final(world, night)
    rival = next(person for person in await night.players_of(final) if person is not world.ada)
    assert OWN_GAIN in said(await world.run(world.ada, "end"))
    with night.at(final):
        assert OWN_GAIN in said(await world.run(world.ada, "end"))
        assert OWN_GAIN in said(await world.run(world.ada, "kick", player=rival))
        assert OWN_GAIN in said(await world.press(world.ada, f"gf:table:end:{final.table_id}:0:0"))
        await world.run(world.ada, "leave")
        assert OWN_GAIN in said(await world.run(world.ada, "kick", player=rival))
    assert await night.heats() == [final]


async def test_a_host_who_has_played_can_kick_nobody_even_while_leading(world, night):
    await night.start(preset="standard")
    (heat,) = await night.heats()
    seat = (await night.table_of(heat)).seat_of(world.ada.id)
    await night.change(heat, partial(play_out, winner=seat))
    late = world.member("Eve")
    await night.tap(late, "Join")
    for rival in (world.bram, late):
        assert OWN_GAIN in said(await world.run(world.ada, "kick", player=rival))
    assert "cannot join it again" in said(await world.run(world.mo, "kick", player=late))


async def test_a_final_that_a_moderator_cuts_short_says_so(world, night):
    final = await to_the_final(world, night)
    await night.change(final, partial(play_out, winner=1, until=lambda deal: any(deal.books)))
    with night.at(final):
        await world.tap(world.mo, "End", answer(await world.run(world.mo, "end")))
    assert "ahead when the final was stopped" in night.last_post
    assert "The final was cut short." in text(night.board)


async def test_when_no_finalist_comes_the_champions_post_gives_that_reason(world, night):
    await to_the_final(world, night, players=5)
    for _ in range(400):
        if (await night.record()).closed:
            break
        await world.wait(61)
    assert "No finalist stayed to the end" in night.last_post


async def test_someone_who_was_kicked_stays_out_after_erasing_their_data(world, night):
    await night.open(5)
    await world.run(world.ada, "kick", player=world.bram)
    await privacy(world, world.bram, "Erase my data", "Erase it for good")
    assert "were removed" in said(await night.tap(world.bram, "Join"))
    await world.tap(world.ada, "End the", answer(await world.run(world.ada, "end")))
    assert rows(world, "SELECT bans FROM tournaments") == [("[]",)]


@pytest.mark.parametrize("way", ["leave", "kick"])
async def test_someone_who_is_out_loses_their_seat_though_that_write_fails(
    world, night, monkeypatch, way
):
    def full(*_):
        raise StorageError(Trouble.FULL, "no space")

    await night.start()
    (heat,) = await night.heats()
    with monkeypatch.context() as patch:
        patch.setattr("bot.table.service.save", full)
        if way == "leave":
            assert "You are out" in said(await world.run(world.bram, "leave"))
        else:
            assert "cannot join it again" in said(
                await world.run(world.mo, "kick", player=world.bram)
            )
    await world.wait(5)
    table = await night.table_of(heat)
    expected = Presence.LEFT if way == "leave" else Presence.KICKED
    assert table.seats[table.seat_of(world.bram.id)].presence is expected


@pytest.mark.parametrize(
    "damage",
    [
        "entrants SET status = 'odd'",
        "heats SET players = '[0, 99]'",
        "heats SET scores = '{'",
        "tournaments SET rules = '7'",
    ],
)
async def test_a_damaged_tournament_is_closed_once_and_frees_its_channel(
    world, night, errors, damage
):
    await night.start()
    sql(Path(world.bot.database.url.database), f"UPDATE {damage}")
    await world.restart()
    await world.wait(10 * BREAK)
    assert ["cannot be read" in error.getMessage() for error in errors()] == [True]
    assert rows(world, "SELECT closed FROM tournaments") == [(Closure.UNREADABLE,)]
    assert "tournament is over" in said(await night.tap(world.bram, "My table"))
    _, (file,) = await downloaded(world, world.bram)
    assert b"unreadable" in file
    assert "is open" in said(await world.run(world.ada, "tournament"))
