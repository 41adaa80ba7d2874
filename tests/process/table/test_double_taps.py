"""The first tap redraws the hand, and the second lands on a live button of the next ask."""

import pytest

from testkit.features import moves_of
from testkit.referee.reading import confirms_an_ask, picks
from tests.process.party import SHARED

pytestmark = SHARED


@pytest.mark.parametrize("gap", [0.15, 0.25, 0.4])
@pytest.mark.parametrize("players", [2, 3])
async def test_a_double_tap_on_a_rank_makes_one_ask_and_chooses_nothing(party, players, gap):
    party.players = [party.ada, party.bram, party.cleo][:players]
    await party.deal()
    first = await party.button(await party.catch())
    asks = len(moves_of(party.record))
    assert confirms_an_ask(await first)

    hand, player = first.message, first.person
    redrawn, rank = hand.latest, next(name for name, pick in picks(hand).items() if pick.rank)
    (second,) = await party.acknowledged(player.click(hand, rank, after=gap))
    await party.settled()
    assert not second.shown
    assert hand.buttons == redrawn.buttons
    assert len(moves_of(party.record)) == asks + 1

    await party.driver.make_ask(player, party.new_asks()[0])
    assert len(moves_of(party.record)) == asks + 2


async def test_a_second_tap_that_arrives_first_makes_the_one_ask(party):
    await party.deal()
    first = await party.button(await party.catch())
    asks = len(moves_of(party.record))
    second = first.person.click(first.clicked, first.data["custom_id"], after=0.2)
    assert confirms_an_ask(await second)
    await party.acknowledged(first)
    await party.settled()
    assert not first.shown
    assert len(moves_of(party.record)) == asks + 1


async def test_a_restart_between_the_two_taps_changes_nothing(party):
    await party.deal()
    first = await (await party.button(await party.catch()))
    asks = len(moves_of(party.record))
    await party.bot.restart()
    rank = next(iter(picks(first.message)))
    await party.acknowledged(first.person.click(first.message, rank, after=0.3))
    assert len(moves_of(party.record)) == asks
