"""All at once: everyone seals an ask, and the round is played out together."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from bot.games.gofish import length
from bot.games.gofish.options import checked, with_at_once
from bot.table.hands.attention import GRACE
from bot.table.steps import turn_clock
from bot.table.steps.step import with_seat
from engine import DECK, Deal, Preset, Rules
from engine.computer import Level, choose
from storage.model import Options, Presence, view_of
from tests.bot import scenes
from tests.bot.world import PACE, answer, buttons, said, text, wording

HANDS = ("7♠ 2♥ 3♠ 5♥ 4♠", "7♥ 6♠ 6♥ 9♦ 3♥", "8♠ 8♥ 9♠ 7♦ 10♠")
AT_ONCE = {"preset": "all_at_once", "pile": "J♠ Q♠ K♠ A♠ J♥ Q♥"}


@pytest.fixture
async def three(world):
    """Ada leads the first round."""
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, **AT_ONCE)
    return world


async def taps(world, person, *labels):
    for label in labels:
        await world.tap(person, label, world.hand(person))


async def moves(world):
    return (await world.game()).deals[-1].moves


def edits(world, since):
    return [r for r in world.env.http_requests[since:] if r.method == "PATCH"]


async def test_the_table_shows_who_is_still_choosing_and_never_what(three):
    ada, bram, cleo = three.ada, three.bram, three.cleo
    assert f"{ada.mention}, {bram.mention} and {cleo.mention}, your turn" in text(three.table)
    await taps(three, bram, "Cleo", "9")
    await three.ask(cleo, ada, "8")
    assert f"\n{ada.mention}, your turn" in text(three.table)
    assert "Ready: Bram, Cleo" in text(three.table)
    assert "You’ll ask Cleo for nines" in text(three.hand(bram))
    for message in (*three.public(), *three.private(ada)):
        assert not {"nines", "eights"} & set(wording(message).replace(".", " ").split())
    game = await three.game()
    assert [view_of(game, seat).deals[0].plans for seat in (None, 0)] == [(), ()]
    assert game.deals[0].moves == ()


async def test_the_round_is_told_with_who_was_quicker_and_who_was_robbed(three):
    await three.ask(three.cleo, three.ada, "7")
    await three.ask(three.bram, three.cleo, "7")
    await three.ask(three.ada, three.bram, "7")
    assert text(three.table).splitlines()[2:6] == [
        "Round 1",
        "Ada took a 7 from Bram.",
        "Bram asked Cleo for sevens. 💨 Too late: Ada was quicker!",
        "Cleo took two 7s from Ada. 😈 Ada was robbed!",
    ]
    assert text(three.hand(three.bram)).startswith(
        "You asked Cleo for sevens. 💨 Too late: Ada was quicker! You drew J♠.\nAda took your 7♥."
    )
    assert "Round 2! You go first." in text(three.hand(three.bram))


async def test_a_round_is_one_edit_of_the_table_and_of_each_other_hand(three):
    start = len(three.env.http_requests)
    await taps(three, three.ada, "Bram", "7")
    await taps(three, three.bram, "Cleo", "9")
    assert not any("Your hand" in str(edit.json) for edit in edits(three, start))
    start = len(three.env.http_requests)
    await taps(three, three.cleo, "Ada", "10")
    hands = ["Your hand" in str(edit.json) for edit in edits(three, start)]
    assert sorted(hands) == [False, True, True]


async def test_a_choice_can_be_changed_until_the_round_closes_and_survives_a_restart(three):
    await three.ask(three.ada, three.bram, "7")
    version = (await three.game()).version
    await taps(three, three.ada, "Cleo", "2")
    assert (await three.game()).version == version
    await three.restart()
    await three.ask(three.bram, three.cleo, "9")
    await three.ask(three.cleo, three.ada, "10")
    assert "Ada asked Cleo for twos." in three.story()
    assert len(await moves(three)) == 3


async def test_a_tap_meant_for_a_closed_round_is_not_sealed_into_the_next(three):
    await taps(three, three.ada, "Bram", "7", "Cleo")
    change = buttons(three.hand(three.ada))["2"]
    await three.ask(three.bram, three.cleo, "9")
    await three.ask(three.cleo, three.ada, "10")
    assert "nothing was played" in said(await three.press(three.ada, change, three.hand(three.ada)))
    assert (await three.game()).deals[0].plans == ()


async def test_half_a_choice_does_not_carry_over_to_the_next_round(three):
    await taps(three, three.ada, "Bram", "7", "Cleo")
    await three.ask(three.bram, three.cleo, "9")
    await three.ask(three.cleo, three.ada, "10")
    await taps(three, three.ada, "2")
    assert (await three.game()).deals[0].plans == ()


async def test_one_clock_runs_and_a_computer_chooses_for_those_who_have_not(world):
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, turn_time=30, **AT_ONCE)
    await world.wait(5)
    await world.ask(world.ada, world.bram, "7")
    await world.wait(6)
    assert sorted(world.pings()) == [world.bram.id, world.cleo.id]
    assert len(world.calls()) == 1
    await world.wait(12)
    assert await moves(world) == ()
    await world.wait(7.5)
    assert [move.by_computer for move in await moves(world)] == [False, True, True]
    assert world.story().index("ran out of time") < world.story().index("Round 1")


async def test_the_call_says_what_was_taken_from_whom(three):
    await three.ask(three.ada, three.bram, "7")
    await three.ask(three.bram, three.cleo, "9")
    await three.ask(three.cleo, three.ada, "10")
    await three.wait(GRACE + 1)
    (call,) = three.calls()
    assert call.endswith("Ada took a seven from Bram. Bram took a nine from Cleo.")


async def test_a_leavers_sealed_ask_stands_and_nobody_waits_for_a_leaver(three):
    await three.ask(three.ada, three.bram, "7")
    await three.ask(three.bram, three.cleo, "9")
    await three.run(three.bram, "leave")
    await three.run(three.cleo, "leave")
    await three.wait(PACE + 0.01)
    assert [move.by_computer for move in await moves(three)] == [False, False, True]


async def test_when_nobody_chooses_twice_the_table_pauses_and_resumes_in_the_same_round(world):
    await world.deal(world.ada, world.bram, preset="all_at_once", turn_time=30)
    for _ in range(10):
        await world.wait(10)
    game = await world.game()
    assert game.pause
    assert ({seat.presence for seat in game.seats}, len(await moves(world))) == ({Presence.AWAY}, 2)
    await world.tap(world.ada, "Resume")
    assert (await world.game()).waiting_for == (0,)


async def test_a_whole_match_counts_on_the_usual_board(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, preset="all_at_once", play_to=8, computers=1)
    while await world.game():
        await world.play_out(*people)
        if "Next deal" in buttons(world.table):
            await world.tap(world.bram, "Next deal")
    assert "the match!" in text(world.table)
    assert "Standard" in (board := said(await world.run(world.dev, "leaderboard")))
    assert all(person.name in board for person in people)


async def test_in_practice_the_round_is_played_as_soon_as_the_player_has_chosen(world):
    hand = answer(await world.run(world.ada, "practice", preset="all_at_once"))
    await world.tap(world.ada, "Ask ", hand)
    game = await world.bot.tables.practice_of(world.guild.id, world.ada.id)
    assert [move.by_computer for move in game.deals[0].moves] == [False, True, True]
    assert (game.waiting_for, text(hand)[:4]) == ((0,), "You ")


async def test_a_lobby_of_three_offers_it_in_one_tap_with_the_length_of_each_way(world):
    await world.open(world.ada, world.bram)
    assert "All at once" not in buttons(world.table)
    await world.join(world.cleo)
    await world.join(world.dev)
    assert "About 9 min in turns, or 3 min all at once" in text(world.table)
    assert "Only the host" in said(await world.tap(world.bram, "All at once"))
    await world.tap(world.ada, "All at once")
    assert (await world.game()).options.rules == Preset.ALL_AT_ONCE.rules
    await world.tap(world.ada, "Take turns")
    assert (await world.game()).options.rules == Preset.STANDARD.rules


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("preset", ["standard", "pairs", "quick", "exact_card", "authors"])
def test_the_rough_length_is_within_a_third_of_what_computers_need(preset, at_once):
    rules, rng, counts = replace(Preset(preset).rules, at_once=at_once), Random(1), []
    for _ in range(6):
        deal = Deal.start(rules, 4, 0, rng.sample(DECK, len(DECK)))
        while deal.turn is not None:
            deal = deal.play(choose(Level.REGULAR, deal.view(deal.turn), rng))
        counts.append(4 * deal.round if at_once else deal.move)
    assert length.asks(rules) == pytest.approx(mean(counts), rel=1 / 3)


async def test_a_repeated_ask_that_would_close_the_next_round_is_not_played_twice(world):
    hands = ("2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠", "9♠ 9♥ J♠ J♥ Q♠ Q♥ K♠")
    await world.deal(world.ada, world.bram, hands=hands, preset="all_at_once", pile="A♠ A♥")
    await world.ask(world.ada, world.bram, "3")
    await world.wait(2)
    await world.ask(world.bram, world.ada, "9")
    await world.ask(world.bram, world.ada, "J")
    await world.wait(6)
    assert "just asked that" in said(await world.ask(world.ada, world.bram, "3"))
    assert len(await moves(world)) == 2


def test_a_rounds_deadline_does_not_move_as_people_choose():
    game = scenes.opened(scenes.preset("all_at_once", turn_time=180), scenes.NAMES[:2])
    game = scenes.dealt(game, DECK)
    game = with_seat(game, 1, replace(game.seats[1], timeouts=3))
    sealed = scenes.asked(game, game.deals[0].deal.view(0).legal_asks()[0])
    assert turn_clock.deadline(sealed) == turn_clock.deadline(game) == game.waiting_since + 180


async def test_whoever_closes_a_round_is_named_but_not_pinged_for_the_next(world):
    await world.deal(world.ada, world.bram, preset="all_at_once", turn_time=86_400)
    deal = (await world.game()).deals[0].deal
    await world.make_ask(world.ada, deal.view(0).legal_asks()[0])
    await world.wait(600)
    before = len(world.pings())
    await world.make_ask(world.bram, deal.view(1).legal_asks()[0])
    assert world.pings()[before:] == [world.ada.id]
    assert world.bram.mention in world.calls()[-1]


def test_switching_to_all_at_once_and_back_keeps_the_other_house_rules():
    unlucky = Options(Rules(lucky_draw=False))
    assert checked(with_at_once(checked(with_at_once(unlucky, on=True)), on=False)) == unlucky
