"""A game of Old Maid goes on its own leaderboard and into its players' data, and nowhere else."""

import json
from dataclasses import replace
from functools import partial
from random import Random

from bot.table.steps import play, presence
from storage import practice
from tests.bot.games.oldmaid.playing import deal, play_out
from tests.bot.games.oldmaid.scenes import holding, playing, taken
from tests.bot.personal_data import downloaded, everything, privacy
from tests.bot.scenes import english, person, step
from tests.bot.scripted import rows
from tests.bot.world import CARD, answer, said, text


async def board(world, person):
    page = answer(await world.run(person, "leaderboard"))
    return answer(await world.tap(person, "Old Maid", page))


async def test_it_has_its_own_board_and_leaves_go_fishs_records_as_they_were(world):
    await deal(world, world.ada, world.bram)
    table = await play_out(world)
    loser = table.deals[0].deal.view(None).old_maid
    page = answer(await world.tap(world.cleo, "Leaderboard"))
    assert f"🥇 {table.seats[1 - loser].name} · 1 escape · never caught · 1 game" in text(page)
    assert f"🥈 {table.seats[loser].name} · 0 escapes · caught once · 1 game" in text(page)
    await world.tap(world.cleo, "Share", page)
    assert "1 escape" in text(world.public()[-1])

    assert rows(world, "SELECT * FROM totals") == []
    assert "Nobody has finished" in said(await world.run(world.ada, "leaderboard"))
    assert "not finished a game" in said(await world.run(world.ada, "stats"))
    assert said(await world.run(world.ada, "review")) == english()("review-empty")
    assert await world.bot.database.read(practice.is_newcomer, "gofish", world.ada.id)


async def test_games_against_computers_alone_are_kept_apart(world):
    await deal(world, world.ada, computers=1)
    await play_out(world)
    page = await board(world, world.ada)
    assert "Against computers" in text(page)
    assert "1 game ← you" in text(page)
    assert "Nobody is on this board" in said(await world.tap(world.ada, "With friends", page))


async def test_hidden_and_unlisted_people_are_left_off(world):
    await deal(world, world.ada, world.bram)
    await play_out(world)
    manage = answer(await world.run(world.mo, "leaderboard"))
    await world.tap(world.mo, "Manage", manage)
    await world.choose(world.mo, "Bram", manage)
    assert "Bram" not in text(await board(world, world.ada))
    assert "taken you off" in text(await board(world, world.bram))

    await privacy(world, world.ada, "Off")
    assert "Ada" not in text(await board(world, world.bram))
    assert "You are hidden" in text(await board(world, world.ada))


async def test_leaving_earns_no_escape_and_a_kick_leaves_no_mark(world):
    await deal(world, world.ada, world.bram, world.cleo)
    await world.run(world.bram, "leave")
    await world.run(world.ada, "kick", player=world.cleo)
    await play_out(world)
    page = text(await board(world, world.ada))
    assert "Bram · 0 escapes" in page
    assert "Cleo" not in page


def leaving(table, seat):
    return step(table, partial(presence.leave, person=person(table, seat)))


def test_leaving_just_before_ones_last_card_is_taken_earns_no_escape():
    table = taken(leaving(holding("2♠ Q♦", "2♥ 3♥", "3♠"), 2), 0)
    *_, end = playing(table, Random(1))
    assert end.deals[0].results[2].forfeited


def test_leaving_when_safe_keeps_the_escape_even_if_the_last_turn_had_timed_out():
    table = replace(holding("2♠", "Q♦ 3♥", "3♠", "2♥"), timed_out=True)
    *_, end = playing(leaving(step(table, play.computer_moves), 0), Random(1))
    result = end.deals[0].results[0]
    assert (result.won, result.forfeited) == (True, False)


async def test_a_download_has_their_moves_and_no_secret_and_erasure_leaves_no_trace(world):
    await deal(world, world.ada, world.bram)
    table = await play_out(world)
    played = table.deals[0]
    _, (file,) = await downloaded(world, world.bram)
    (game,) = json.loads(file)["games"]
    assert game["old_maid"] == bool(played.deal.hands[1])
    own_moves = sum(move.seat == 1 for move in played.moves)
    assert game["you_took"] == [{"from_seat": 1, "card": 1}] * own_moves
    everything_in_it = json.dumps(json.loads(file), ensure_ascii=False)
    assert not CARD.search(everything_in_it)
    assert f"{played.deal.seed:x}" not in everything_in_it

    await privacy(world, world.bram, "Erase my data", "Erase it for good")
    assert not any(each in str(everything(world)) for each in ("Bram", str(world.bram.id)))
    page = text(await board(world, world.ada))
    assert ("With friends" in page, page.count("1 game")) == (True, 1)
