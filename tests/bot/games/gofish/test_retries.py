"""Telling a new /ask from a second try at the last one."""

from dataclasses import replace

import pytest

from bot.games.gofish.repeated_asks import Retry, judge
from bot.runtime.clock import id_at
from engine import Ask, Rank
from storage.model import Move, Options, PlayedDeal
from tests.bot import scenes
from tests.bot.hands import MIXED, SHORT, win_short
from tests.bot.world import answer, chosen, said, text

SEVENS, KINGS, BRAMS = Ask(0, 1, Rank.SEVEN), Ask(0, 1, Rank.KING), Ask(1, 0, Rank.TWO)
START = 1_800_000_000


def made(ask, second=None):
    """With no time, a computer made it."""
    interaction_id = None if second is None else id_at(START + second)
    move = Move(1, ask.seat, by_computer=second is None, interaction_id=interaction_id)
    return move, ask


CASES = {
    "the first ask": ([], 10, None),
    "the same ask, soon": ([made(SEVENS, 0)], 119, Retry.POSSIBLE),
    "the same ask, much later": ([made(SEVENS, 0)], 121, None),
    "another ask": ([made(KINGS, 0)], 10, None),
    "an ask before the last": ([made(SEVENS, 0), made(KINGS, 5)], 10, None),
    "after another person's ask": ([made(SEVENS, 0), made(BRAMS, 5)], 10, None),
    "sent before another person's ask": ([made(SEVENS, 0), made(BRAMS, 15)], 10, Retry.POSSIBLE),
    "after a computer's ask": ([made(SEVENS, 0), made(BRAMS)], 10, Retry.POSSIBLE),
    "the same as a stand-in's": ([made(SEVENS)], 10, None),
    "sent before the same ask": ([made(SEVENS, 15)], 10, Retry.OVERTAKEN),
    "sent before another of one's own": ([made(KINGS, 15), made(BRAMS, 20)], 10, Retry.OVERTAKEN),
}


@pytest.mark.parametrize(("moves", "second", "verdict"), CASES.values(), ids=CASES)
def test_an_ask_for_sevens_is_judged_by_the_record_and_the_ids(moves, second, verdict):
    played = PlayedDeal(1, 1, None, [move for move, _ in moves], [ask for _, ask in moves])
    table = replace(scenes.opened(Options()), deals=(played,))
    assert judge(table, SEVENS, id_at(START + second)) is verdict


@pytest.mark.parametrize("restart", [False, True])
async def test_the_same_ask_is_played_again_after_the_other_player_has_had_a_turn(world, restart):
    hands = ("7♠ 7♥ K♦ 3♣ 9♣ 4♠ 4♥", "Q♠ Q♥ 2♣ 5♦ 6♦ 8♦ 10♦")
    await world.deal(world.ada, world.bram, hands=hands, pile="J♠ J♥ J♦")
    await world.ask(world.ada, world.bram, "7")
    await world.ask(world.bram, world.ada, "Q")
    if restart:
        await world.restart(down_for=5)
    assert said(await world.ask(world.ada, world.bram, "7")).startswith("You asked Bram for sevens")
    assert world.asks().count(("Ada", "Bram", "sevens")) == 2


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("label", ["Bram", "7 ×3"])
async def test_a_possible_retry_is_not_played_until_one_tap_confirms_it(world, restart, label):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.bram, "7")
    if restart:
        await world.restart(down_for=20)
    for _ in range(2):
        hand = answer(await world.ask(world.ada, world.bram, "7"))
        assert text(hand).startswith("You have just asked that, so I did not ask twice.")
        assert chosen(hand) == ["Bram · 4 cards", "7 ×3"]
    assert world.asks().count(("Ada", "Bram", "sevens")) == 1
    await world.tap(world.ada, label, hand)
    assert world.asks().count(("Ada", "Bram", "sevens")) == 2


async def test_a_retry_of_the_ask_that_ended_a_deal_is_not_played_in_the_next(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, play_to=20, **SHORT)
    await win_short(world, *people)
    await world.restart(down_for=5)
    await world.tap(world.bram, "Next deal")
    retry = answer(await world.ask(world.ada, world.cleo, "9"))
    assert text(retry).startswith("You have just asked that.")
    assert chosen(retry) == []
    assert len(world.asks()) == 3


@pytest.mark.parametrize(("down_for", "rank"), [(20, "K"), (130, "7")])
async def test_another_ask_or_a_much_later_one_is_no_retry(world, down_for, rank):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.bram, "7")
    await world.restart(down_for=down_for)
    await world.ask(world.ada, world.bram, rank)
    assert [(ask.asker, ask.target) for ask in world.asks()] == [("Ada", "Bram")] * 2
