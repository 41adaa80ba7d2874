"""Planning asks out of turn."""

import json

import pytest

from bot.table.hands.attention import GRACE
from storage.model import view_of
from tests.bot.personal_data import downloaded
from tests.bot.world import PACE, answer, buttons, said, text, wording

HANDS = ("2♠ 2♥ 3♠ 5♥ 4♠", "5♠ 6♠ 6♥ 7♠ 3♥", "8♠ 8♥ 9♠ 7♥ 10♠")
BEAT = PACE + 0.01


@pytest.fixture
async def three(world):
    """It is Ada's turn, and Bram is next."""
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, pile="J♠ Q♠ K♠ A♠ J♥ Q♥")
    return world


async def plan(world, person, *labels):
    for label in labels:
        result = await world.tap(person, label, world.hand(person))
    return result


async def asked(world):
    """Each ask so far, as its seat, its target and its rank's symbol."""
    played = (await world.game()).deals[-1]
    return [(ask.seat, ask.target, ask.rank.symbol) for ask in played.actions]


async def plans_of(world, seat):
    return [each.action.rank.symbol for each in (await world.game()).deals[-1].plans_of(seat)]


async def test_a_plan_is_played_after_a_beat_as_the_players_own_and_with_no_call(three):
    await plan(three, three.bram, "Ada", "5")
    assert "Your plan: ask Ada for fives." in text(three.hand(three.bram))
    await three.wait(GRACE - 5)
    await three.ask(three.ada, three.cleo, "2")
    assert await asked(three) == [(0, 2, "2")]
    await three.wait(BEAT)
    assert await asked(three) == [(0, 2, "2"), (1, 0, "5")]
    assert not (await three.game()).deals[-1].moves[-1].by_computer
    assert "Bram took a 5 from Ada" in three.story()
    assert "Go again!" in text(three.hand(three.bram))
    assert three.pings() == []
    await three.wait(GRACE + 1)
    assert three.pings() == [three.bram.id]


async def test_the_rest_wait_for_the_next_ask_in_this_turn_or_a_later_one(three):
    for labels in (("Ada", "5"), ("Cleo", "6 ×2"), ("Cleo", "7")):
        await plan(three, three.bram, *labels)
    await three.ask(three.ada, three.cleo, "2")
    for _ in range(3):
        await three.wait(BEAT)
    assert (await asked(three))[1:] == [(1, 0, "5"), (1, 2, "6")]
    await three.ask(three.cleo, three.ada, "8")
    await three.ask(three.ada, three.cleo, "4")
    await three.wait(BEAT)
    assert (await asked(three))[-1] == (1, 2, "7")
    news = text(three.hand(three.bram))
    for told in (
        "You took 5♥ from Ada, but Cleo had no 6s. You drew Q♠.",
        "You took 7♥ from Cleo.",
    ):
        assert told in news


async def test_a_hand_holds_three_and_clear_empties_it(three):
    fourth = None
    for rank in ("5", "7", "3"):
        await plan(three, three.bram, "Ada")
        fourth = buttons(three.hand(three.bram))["6 ×2"]
        await plan(three, three.bram, rank)
    assert "most" in said(await three.press(three.bram, fourth, three.hand(three.bram)))
    assert await plans_of(three, 1) == ["5", "7", "3"]
    await plan(three, three.bram, "Clear")
    assert await plans_of(three, 1) == []
    assert "Clear" not in buttons(three.hand(three.bram))


async def test_a_plan_that_is_no_longer_legal_is_dropped_and_its_player_is_told_why(three):
    await plan(three, three.bram, "Cleo", "5")
    await plan(three, three.bram, "Cleo", "7")
    await three.ask(three.ada, three.bram, "5")
    await three.ask(three.ada, three.cleo, "2")
    await three.wait(BEAT)
    assert (await asked(three))[-1] == (1, 2, "7")
    hand = text(three.hand(three.bram))
    assert "You had no fives left, so I didn’t ask Cleo for fives." in hand
    assert "Ada took your 5♠." in hand
    assert "didn’t ask" in said(await three.ask(three.bram, three.ada, "3"))
    assert "didn’t ask" not in said(await three.ask(three.bram, three.ada, "6"))


async def test_a_plan_shows_in_no_other_view_and_changes_no_message_of_anyone_elses(three):
    before = len(three.env.http_requests), (await three.game()).version
    await plan(three, three.bram, "Ada", "5")
    game = await three.game()
    assert [r.path for r in three.env.http_requests[before[0] :] if "callback" not in r.path] == []
    assert game.version == before[1]
    for seat in (None, 0, 2):
        (played,) = view_of(game, seat).deals
        assert (played.plans, played.chosen) == ((), frozenset())
    await three.ask(three.ada, three.cleo, "2")
    assert f"{three.bram.mention}, your turn" in text(three.table)
    assert "five" not in wording(three.table)


async def test_plans_survive_a_restart_and_are_in_the_download(three):
    await plan(three, three.bram, "Ada", "5")
    await three.restart()
    _, (file,) = await downloaded(three, three.bram)
    assert json.loads(file)["games"][0]["you_plan_to_ask"] == ["seat 1 for fives"]
    await three.ask(three.ada, three.cleo, "2")
    await three.restart()
    await three.wait(BEAT)
    assert (await asked(three))[-1] == (1, 0, "5")


async def test_ask_out_of_turn_is_not_played_and_offers_to_plan_it(three):
    offer = answer(await three.ask(three.bram, three.ada, "5"))
    assert "not your turn" in text(offer)
    assert (await asked(three), await plans_of(three, 1)) == ([], [])
    await three.tap(three.bram, "Plan it", offer)
    assert await plans_of(three, 1) == ["5"]
    assert "Plan it" not in buttons(answer(await three.ask(three.bram, three.ada, "K")))


async def test_a_double_tap_after_a_miss_plans_nothing(world):
    await world.deal(world.ada, world.bram, hands=("2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠", "9♠ 9♥ J♠ J♥ Q♠ Q♥ K♠"))
    await world.tap(world.ada, "2", world.hand(world.ada))
    await world.tap(world.ada, "3", world.hand(world.ada), wait=False)
    assert (await asked(world), await plans_of(world, 0)) == ([(0, 1, "2")], [])


async def test_a_tap_meant_as_a_plan_that_arrives_just_after_the_turn_has_come_is_played(three):
    await plan(three, three.bram, "Cleo")
    late = buttons(three.hand(three.bram))["6 ×2"]
    await three.ask(three.ada, three.cleo, "2")
    await three.press(three.bram, late, three.hand(three.bram))
    assert (await asked(three))[-1] == (1, 2, "6")
    assert await plans_of(three, 1) == []


async def test_a_waiting_hand_that_is_long_out_of_date_plays_nothing_unseen(three):
    await plan(three, three.bram, "Cleo")
    old = buttons(three.hand(three.bram))["6 ×2"]
    await three.ask(three.ada, three.cleo, "2")
    await three.wait(90)
    assert "nothing was played" in said(await three.press(three.bram, old, three.hand(three.bram)))
    assert (len(await asked(three)), await plans_of(three, 1)) == (1, [])


@pytest.mark.parametrize("after_the_beat", [False, True])
@pytest.mark.parametrize("by_command", [False, True])
async def test_a_planned_ask_is_not_doubled_by_the_same_ask_at_that_moment(
    three, by_command, after_the_beat
):
    await plan(three, three.bram, "Ada")
    again = buttons(three.hand(three.bram))["5"]
    await plan(three, three.bram, "5")
    await three.wait(10)
    await three.ask(three.ada, three.cleo, "2")
    await three.wait(BEAT if after_the_beat else 1)
    if by_command:
        await three.ask(three.bram, three.ada, "5")
    else:
        await three.press(three.bram, again, three.hand(three.bram))
    await three.wait(2 * BEAT)
    assert await asked(three) == [(0, 2, "2"), (1, 0, "5")]
    assert await plans_of(three, 1) == []


async def test_someone_elses_move_between_the_two_taps_of_a_plan_keeps_the_first(three):
    await plan(three, three.cleo, "Bram")
    await three.ask(three.ada, three.bram, "5")
    await plan(three, three.cleo, "7")
    assert await plans_of(three, 2) == ["7"]


async def test_plans_end_when_their_player_leaves(three):
    await plan(three, three.bram, "Ada", "5")
    await three.run(three.bram, "leave")
    assert (await three.game()).deals[-1].plans == ()
