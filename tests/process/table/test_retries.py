"""A player who sees no answer to ``/ask`` sends it again. Only one of the tries is played."""

import pytest

from testkit.referee.reading import confirms_an_ask, hand_line
from tests.process.party import SHARED, eventually

pytestmark = SHARED


@pytest.fixture(autouse=True)
def _ids_keep_to_the_clock(party):
    party.ada.gap = party.bram.gap = 0


async def tries_at_one_ask(party, count=2):
    """Commands, not yet sent, for an ask after which the asker could make it again."""
    while True:
        deal = party.record.deals[-1].deal
        for ask in party.new_asks():
            if ask in deal.play(ask).legal_asks():
                tries = []
                for _ in range(count):
                    tries.append(party.command(ask))
                    # Waiting for this answer lets time pass between the tries.
                    await party.cleo.run(party.channel, "gofish help")
                return tries
        await party.command()


def played(party, *tries):
    recorded = [move.interaction_id for move in party.record.deals[-1].moves]
    return [attempt.id in recorded for attempt in tries]


async def test_a_retry_of_an_ask_that_was_too_late_to_answer_is_not_played(party):
    await party.deal()
    first, second = await tries_at_one_ask(party)
    first.deliver(late=True)
    await eventually(lambda: all(played(party, first)))
    await second
    assert second.text.startswith("**You have just asked that")
    assert hand_line(second.text)
    assert played(party, first, second) == [True, False]


async def test_tries_that_were_all_sent_before_the_first_answer_are_played_once(party):
    await party.deal()
    tries = await tries_at_one_ask(party, 3)
    for attempt in tries:
        await attempt
        await party.all_told()
    assert played(party, *tries) == [True, False, False]


async def test_a_first_try_that_its_retry_overtook_is_not_played(party):
    await party.deal()
    first, second = await tries_at_one_ask(party)
    assert confirms_an_ask(await second)
    await first
    assert first.text.startswith("That was for an earlier move")
    assert played(party, first, second) == [False, True]


async def test_of_two_tries_that_arrive_together_one_is_played_and_both_show_the_hand(party):
    await party.deal()
    tries = await party.discord.at_once(*await tries_at_one_ask(party))
    assert sum(played(party, *tries)) == sum(map(confirms_an_ask, tries)) == 1
    assert all(hand_line(attempt.text) for attempt in tries)
