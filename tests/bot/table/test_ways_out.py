"""What the table says when someone kicks, ends or keeps coming back."""

from bot.table.steps import turn_clock
from bot.table.steps.turn_clock import SHORTEST_TURN
from storage.model import Presence
from tests.bot.hands import ALL_MISSES
from tests.bot.world import PACE, answer, buttons, said, text

BRAM_LEADS = {"hands": ("2♠ 3♠ 4♠ 5♠ 6♠", "7♠ 7♥ 7♦ 7♣ 9♦", "9♣ J♥ 8♦ 6♣ A♦")}


async def test_a_host_who_is_behind_is_warned_and_the_post_says_who_ended_it(world):
    await world.deal(world.ada, world.bram, world.cleo, **BRAM_LEADS)
    table_id, question = (await world.game()).id, answer(await world.run(world.ada, "end"))
    assert "You are behind, so this game will count as a loss for you." in text(question)
    await world.tap(world.ada, "End", question)
    assert "Ada ended this game. It counts as it stood, as a win for Bram." in text(world.table)
    assert "giving up" not in text(world.table)
    assert list(buttons(world.table)) == ["Rematch"]
    await world.restart()
    assert "Bram · 1 book · 1 win" in said(await world.run(world.cleo, "leaderboard"))
    assert "no finished game" in said(await world.run(world.bram, "review"))
    forged = await world.press(world.bram, f"gf:review:{table_id}:1:0:")
    assert "cards stay hidden" in said(forged)


async def test_the_question_is_asked_again_if_ending_has_become_a_loss(world):
    hands = ("2♠ 3♠ 4♠ 5♠ 6♠", "7♠ 7♥ 7♦ 8♠ 9♦", "7♣ J♥ 8♦ 6♣ A♦")
    await world.deal(world.ada, world.bram, world.cleo, hands=hands, pile="K♠")
    question = answer(await world.run(world.ada, "end"))
    assert "doesn’t count" in text(question)
    await world.ask(world.ada, world.bram, "2")
    await world.ask(world.bram, world.cleo, "7")
    question = answer(await world.tap(world.ada, "End", question))
    assert "a loss for you" in text(question)
    assert not (await world.game()).closed
    await world.tap(world.ada, "End", question)
    assert "as a win for Bram" in text(world.table)


async def test_a_deal_counts_once_all_the_leaders_rivals_have_left(world):
    await world.deal(world.ada, world.bram, world.cleo, **BRAM_LEADS)
    await world.run(world.cleo, "leave")
    question = answer(await world.run(world.mo, "end"))
    assert "doesn’t count" in text(question)
    await world.run(world.ada, "leave")
    question = answer(await world.tap(world.mo, "End", question))
    assert "Someone gave up while behind" in text(question)
    await world.tap(world.mo, "End", question)
    assert "as a win for Bram" in text(world.table)


async def test_a_kick_can_be_declined(world):
    await world.deal(world.ada, world.bram, world.cleo, **BRAM_LEADS)
    question = answer(await world.run(world.ada, "kick", player=world.bram))
    assert said(await world.tap(world.ada, "Keep", question)) == "Nobody was removed."
    assert (await world.game()).seats[1].present


async def test_the_result_credits_nothing_to_someone_kicked_before_they_played(world):
    await world.deal(world.ada, world.bram, world.cleo, **ALL_MISSES)
    await world.run(world.ada, "kick", player=world.bram)
    await world.play_out(world.ada, world.cleo)
    details = said(await world.tap(world.cleo, "Details"))
    assert "Bram’s stand-in 🤖 wins!" in details
    assert "Bram scores" not in text(world.table) + details


async def test_a_match_that_is_given_up_says_who_has_won_it(world):
    await world.deal(world.ada, world.bram, world.cleo, play_to=15, **BRAM_LEADS)
    question = answer(await world.run(world.ada, "end"))
    assert "You are behind in the match" in text(question)
    await world.tap(world.ada, "End", question)
    assert "The match goes to Bram." in text(world.table)


async def test_a_moderator_ends_it_unscored_and_the_post_says_so(world):
    await world.deal(world.ada, world.bram, world.cleo, **BRAM_LEADS)
    question = answer(await world.run(world.mo, "end"))
    assert "The unfinished game doesn’t count." in text(question)
    await world.tap(world.mo, "End", question)
    await world.restart()
    assert "A moderator ended this game. The unfinished game doesn’t count." in text(world.table)
    await world.tap(world.ada, "Rematch")
    assert (await world.game()).in_lobby


async def test_a_kick_from_behind_is_confirmed_first_and_told_at_once_and_in_the_details(world):
    await world.deal(world.ada, world.bram, world.cleo, **BRAM_LEADS)
    question = answer(await world.run(world.ada, "kick", player=world.bram))
    assert "Remove Bram? You are behind" in text(question)
    assert (await world.game()).seats[1].present
    assert "Bram is off this table" in said(await world.tap(world.ada, "Remove", question))
    assert "Ada was behind, so that counts as giving up." in text(world.table)
    await world.play_out(world.ada, world.cleo)
    details = said(await world.tap(world.cleo, "Details"))
    assert "Ada removed a player while behind, and so cannot win." in details
    assert "Ada wins" not in text(world.table)
    assert "Ada scores" not in text(world.table) + details


async def test_someone_who_only_ever_comes_back_gets_less_time_until_they_ask(world):
    await world.deal(world.ada, world.bram, world.cleo, **ALL_MISSES)
    waits = []
    while len(waits) < 6:
        game = await world.game()
        if game.seats[0].presence is Presence.AWAY:
            await world.tap(world.ada, "I’m back")
            await world.wait(PACE + 0.01)
        elif game.waiting_for == (0,):
            waits.append(turn_clock.of(game).limit)
            await world.wait(waits[-1] + 0.01)
        else:
            await world.play_out(world.bram, world.cleo, asks=1)
    assert waits == [180, 180, 180, 45, 11, SHORTEST_TURN]
    await world.tap(world.ada, "I’m back")
    while (await world.game()).waiting_for != (0,):
        await world.play_out(world.bram, world.cleo, asks=1)
    await world.play_out(world.ada, asks=1)
    assert (await world.game()).seats[0].timeouts == 0
