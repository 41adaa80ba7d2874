"""Whoever was not looking when a game ended is told the result, once."""

from dataclasses import replace

import pytest

from bot.table.channel.endings import is_untold
from bot.table.hands.attention import AWAY_AFTER
from bot.table.steps.lifecycle import WEEK
from engine import DECK
from storage.model import Call, Closure, Options
from tests.bot import scenes
from tests.bot.world import PACE, said

QUICK = {"preset": "quick", "turn_time": 0}


def results(world):
    return [call for call in world.calls() if call.startswith("🏁")]


async def until_the_last_ask(world, **options):
    """Play until one ask can end the deal. Give its player, the other one, and the ask."""
    await world.deal(world.ada, world.bram, **QUICK | options)
    while True:
        deal = (await world.game()).deals[-1].deal
        if last := next((a for a in deal.legal_asks() if deal.play(a).turn is None), None):
            people = world.ada, world.bram
            return people[last.seat], people[1 - last.seat], last
        await world.play_out(world.ada, world.bram, asks=1)


async def finish(world, asker, ask):
    game = await world.game()
    await world.tap(asker, "My hand")
    await world.make_ask(asker, ask, game.deals[-1].deal.move)
    game = await world.bot.tables.get(game.id)
    return " and ".join(r.player.name for r in game.deals[-1].results if r.won)


@pytest.mark.parametrize(
    ("play_to", "line"),
    [
        (None, "🏁 {} won the game. Thanks for playing, <@{}>!"),
        (1, "🏁 {} won the match. Thanks for playing, <@{}>!"),
        (50, "🏁 {} won game 1 of the match. Tap “Next deal” to play on, <@{}>."),
    ],
    ids=["game", "match", "game of a match"],
)
async def test_the_player_who_was_away_is_told_who_won_once(world, play_to, line):
    asker, other, ask = await until_the_last_ask(world, **({"play_to": play_to} if play_to else {}))
    await world.wait(AWAY_AFTER + 1)
    before = world.pings()
    winner = await finish(world, asker, ask)
    await world.restart()
    await world.wait(60)
    assert results(world) == [line.format(winner, other.id)]
    assert world.pings() == [*before, other.id]


@pytest.mark.parametrize("play_to", [1, 50])
async def test_someone_who_looked_in_lately_is_not_told_even_after_a_restart(world, play_to):
    asker, other, ask = await until_the_last_ask(world, play_to=play_to)
    await world.wait(AWAY_AFTER + 1)
    await world.tap(other, "My hand")
    await finish(world, asker, ask)
    await world.restart()
    assert results(world) == []


async def test_a_restart_does_not_make_someone_who_has_just_played_look_away(world):
    asker, _, ask = await until_the_last_ask(world)
    await world.restart()
    await finish(world, asker, ask)
    assert results(world) == []


async def test_a_player_whose_plan_ended_the_game_while_they_were_away_is_told(world):
    await world.deal(world.ada, world.bram, **QUICK)
    people = world.ada, world.bram
    while not (asks := miss_then_last_ask((await world.game()).deals[-1].deal)):
        await world.play_out(*people, asks=1)
    miss, last = asks
    await world.plan_ask(people[last.seat], last)
    await world.wait(AWAY_AFTER + 1)
    await finish(world, people[miss.seat], miss)
    await world.wait(PACE + 1)
    assert await world.game() is None
    (told,) = results(world)
    assert told.endswith(f"Thanks for playing, <@{people[last.seat].id}>!")


def miss_then_last_ask(deal):
    for miss in deal.legal_asks():
        if (after := deal.play(miss)).turn not in (None, deal.turn):
            for last in after.legal_asks():
                if after.play(last).turn is None:
                    return miss, last
    return None


async def test_an_ended_game_is_told_only_to_those_who_stayed_and_take_calls(world):
    ada, eve = world.ada, world.member("Eve")
    await world.choose(eve, "Never", (await world.run(eve, "preferences")).response)
    await world.deal(ada, world.bram, world.cleo, world.dev, eve, turn_time=0)
    await world.run(world.cleo, "leave")
    await world.run(ada, "kick", player=world.dev)
    await world.wait(AWAY_AFTER + 1)
    question = await world.run(ada, "end")
    assert "End" in said(question)
    await world.tap(ada, "End the game", question.response)
    assert results(world) == [
        "🏁 Ada ended this game. The unfinished game doesn’t count."
        f" Thanks for playing, <@{world.bram.id}>!"
    ]


def test_a_tournaments_table_leaves_the_pinging_to_its_tournament():
    game = scenes.dealt(scenes.opened(Options()), list(DECK))
    ended = replace(game, closed=Closure.ENDED)
    assert is_untold(ended, Call())
    assert not is_untold(replace(ended, tournament_id=1), Call())


async def test_a_game_that_expired_is_told_to_all_its_players(world):
    await world.deal(world.ada, world.bram, turn_time=0)
    await world.wait(WEEK + 1)
    (told,) = world.calls()
    assert told.startswith("🏁 Nobody played for a long time")
    assert world.pings()[-2:] == [world.ada.id, world.bram.id]
