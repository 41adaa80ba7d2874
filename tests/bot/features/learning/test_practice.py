"""The private practice game and the coach."""

import re
import threading
from dataclasses import replace
from random import Random

import pytest

from bot.features.learning.controls import Replay
from bot.games.gofish.screens import coach
from bot.ui.controls import encode
from engine.computer import Level, regular
from tests.bot import scenes
from tests.bot.hands import ALL_MISSES, MIXED, SHORT
from tests.bot.scripted import rows
from tests.bot.world import answer, buttons, ranking, said, text, wording
from tests.engine.decks import stacked
from tests.engine.playouts import shuffled

DAY = 24 * 60 * 60


async def practise(world, *, hands=(), pile="", **options):
    """It names the number of computers, so that a first game is not the guided one."""
    if hands:
        world.rng.decks.append(stacked(*hands, pile=pile))
    return answer(await world.run(world.ada, "practice", **{"computers": 2} | options))


async def taps(world, *labels):
    for label in labels:
        result = await world.tap(world.ada, label, world.hand(world.ada))
    return answer(result)


async def in_full(world, person):
    """All that the person's hand says, with what is behind its More button."""
    hand = world.latest(world.hand(person))
    shown = wording(hand)
    if any(label.startswith("More") for label in buttons(hand)):
        shown += "\n" + said(await world.tap(person, "More", hand))
        await world.tap(person, "Back to my cards", hand)
    return shown


async def coached(world, *, hands, pile, **options):
    await world.open(world.ada, world.bram, world.cleo, **options)
    await world.tap(world.ada, "Off", answer(await world.tap(world.ada, "Options")))
    assert "Coach on" in text(world.table)
    world.rng.decks.append(stacked(*hands, pile=pile))
    await world.tap(world.ada, "Deal")


async def test_practice_deals_the_caller_in_at_once_against_two_computers_with_a_coach(world):
    game = await practise(world, **MIXED)
    assert world.cards(world.ada) == "3♣ 7♠ 7♥ 9♣ K♦"
    assert {"Finn · 5 cards", "Coral · 5 cards"} <= set(buttons(game))
    assert "Practice · Standard · Regular" in text(game)
    assert len([label for label in buttons(game) if label.startswith("Ask ")]) == 1
    assert world.public() == []


async def test_a_whole_game_by_the_coachs_advice_lives_in_one_message(world):
    game = await practise(world)
    while "Play again" not in buttons(game):
        (suggestion,) = [label for label in buttons(game) if label.startswith("Ask ")]
        game = answer(await world.tap(world.ada, suggestion, game))
    assert "🏆" in text(game)
    assert [message.id for message in world.private(world.ada)] == [game.id]
    assert world.public() == []
    board = said(await world.run(world.ada, "leaderboard", board="practice"))
    assert ranking(board) == ["Ada"]
    assert "Nobody" in said(await world.run(world.ada, "leaderboard", board="standard"))
    assert "Your hand" in said(await world.tap(world.ada, "Play again", game))


@pytest.mark.parametrize(("module", "name"), [(regular, "best_asks"), (coach, "suggest")])
async def test_the_computers_and_the_coach_think_off_the_event_loop(
    world, monkeypatch, module, name
):
    threads, think = set(), getattr(module, name)

    def note_the_thread(*arguments):
        threads.add(threading.current_thread())
        return think(*arguments)

    monkeypatch.setattr(module, name, note_the_thread)
    game = await practise(world)
    while "Play again" not in buttons(game):
        await in_full(world, world.ada)
        (suggestion,) = [label for label in buttons(game) if label.startswith("Ask ")]
        game = answer(await world.tap(world.ada, suggestion, game))
    assert threads
    assert threading.current_thread() not in threads


async def test_ask_plays_a_practice_game_and_leaves_one_hand(world):
    await practise(world, **MIXED)
    await world.ask(world.ada, world.bot_account, "7")
    assert "You took 7♦ from Finn" in text(await taps(world, "Finn ·"))
    (hand,) = world.private(world.ada)
    assert "Your hand" in text(hand)


async def test_practice_takes_no_channels_table_and_is_nobody_elses(world):
    game = await practise(world, **MIXED)
    await world.deal(world.bram, world.cleo)
    story = world.story()
    assert "You took 7♦ from Finn" in text(await taps(world, "Finn ·", "7 ×2"))
    for custom_id in buttons(game).values():
        assert "7♠ 7♥" not in wording(answer(await world.press(world.dev, custom_id)))
    assert "3♣ 7♠ 7♥ 7♦" in said(await world.run(world.ada, "practice"))
    assert world.story() == story


async def test_practice_works_in_a_dm_to_the_end(world):
    ada = world.ada.user
    world.rng.decks.append(stacked(*SHORT["hands"]))
    game = answer(await ada.slash("gofish practice", preset="quick"))
    for label in ("Finn ·", "7 ×3", "Finn ·", "9 ×2", "Coral ·", "9 ×3"):
        game = answer(await world.tap(ada, label, game))
    assert "Ada wins" in text(game)
    assert "Your hand" in said(await world.tap(ada, "Play again", game))


async def test_practice_has_no_clock_and_resumes_after_a_restart_or_a_day_away(world):
    await practise(world, **ALL_MISSES)
    before = await taps(world, "Finn ·", "4")
    screen = text(before)
    assert "<t:" not in screen
    await world.wait(DAY)
    await world.restart(down_for=DAY)
    assert said(await world.run(world.ada, "practice")) == screen
    await world.tap(world.ada, "Coral ·", before)
    assert "You asked Coral for twos" in said(await world.tap(world.ada, "2 ×2", before))


async def test_level_and_preset_can_be_chosen(world):
    game = await practise(world, level=Level.EXPERT.value, preset="happy_families")
    assert re.search("Papa|Mama|Brother|Sister", world.cards(world.ada))
    assert not re.search(r"\b(rank|suit|book)s?\b", wording(game))
    seats = (await world.bot.tables.practice_of(world.guild.id, world.ada.id)).seats
    assert [seat.level for seat in seats] == [None, Level.EXPERT, Level.EXPERT]


@pytest.mark.parametrize("computers", [1, 5])
async def test_practice_can_be_against_one_to_five_and_a_new_game_keeps_them(world, computers):
    game = await practise(world, computers=computers)
    for label in ("More", "New game", "New game"):
        await world.tap(world.ada, label, game)
    table = await world.bot.tables.practice_of(world.guild.id, world.ada.id)
    assert [seat.level for seat in table.seats[1:]] == [Level.REGULAR] * computers
    assert sum(label.endswith(" cards") for label in buttons(world.hand(world.ada))) == computers


@pytest.mark.parametrize("has_a_game", [False, True])
async def test_rules_that_need_three_are_refused_against_one_computer(world, has_a_game):
    if has_a_game:
        await practise(world)
    assert "needs three or more" in text(await practise(world, computers=1, preset="authors"))


async def test_other_settings_do_not_drop_a_game_without_asking(world):
    await practise(world, **MIXED)
    question = await practise(world, preset="pairs")
    assert "3♣ 7♠ 7♥ 9♣ K♦" in said(await world.tap(world.ada, "Resume", question))
    question = await practise(world, preset="pairs")
    new_game = buttons(question)["New game"]
    dealt = said(await world.press(world.ada, new_game, question))
    assert "pair" in dealt.lower()
    assert said(await world.press(world.ada, new_game, question)) == dealt


async def test_the_rules_are_under_more_in_practice_and_leave_the_game_in_place(world):
    game = await practise(world, **MIXED)
    await world.tap(world.ada, "More", game)
    page = answer(await world.tap(world.ada, "Rules", game))
    assert "Listen" in said(await world.choose(world.ada, "Tips", page))
    assert page.id != game.id
    assert "3♣ 7♠ 7♥ 9♣ K♦" in said(await world.tap(world.ada, "Back to my cards", game))


async def test_the_coach_is_off_at_a_shared_table_until_the_host_allows_it(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.cleo, "7")
    for person in (world.ada, world.bram, world.cleo):
        assert not re.search("💡|^Ask |^More", wording(world.hand(person)), re.MULTILINE)


async def test_the_coach_speaks_in_private(world):
    await coached(world, **MIXED)
    await world.ask(world.ada, world.cleo, "7")
    assert "💡" in await in_full(world, world.bram)
    assert "💡" not in world.story()


async def test_a_coached_hand_shows_the_only_ask_so_far(world):
    await coached(world, **MIXED)
    await world.ask(world.ada, world.cleo, "7")
    assert "Ada asked Cleo for sevens" in text(world.hand(world.bram))


async def test_the_coachs_suggestion_plays_whatever_has_been_tapped_before(world):
    hands = ("7♠ K♥ K♦ 3♣ 9♣", "7♦ 7♥ 7♣ Q♥ Q♠", "J♠ J♥ 8♦ 6♣ A♦")
    await coached(world, hands=hands, pile="4♥")
    await world.ask(world.ada, world.cleo, "7")
    hand = answer(await world.tap(world.bram, "Cleo ·", world.hand(world.bram)))
    assert "You took 7♠ from Ada" in said(await world.tap(world.bram, "Ask Ada for sevens", hand))


@pytest.mark.parametrize("command", ["leave", "end"])
async def test_a_practice_game_is_ended_only_after_confirming(world, command):
    await practise(world, **MIXED)
    question = answer(await world.run(world.ada, command))
    assert "End your practice game?" in text(question)
    assert "3♣ 7♠ 7♥ 9♣ K♦" in said(await world.run(world.ada, "table"))
    assert "practice game is over" in said(await world.tap(world.ada, "End the game", question))
    assert "There is no game here" in said(await world.run(world.ada, "hand"))


async def test_a_spectator_who_practises_is_told_that_they_are_not_at_the_table(world):
    await practise(world, **MIXED)
    await world.deal(world.bram, world.cleo)
    assert "You are not playing at this table" in said(await world.ask(world.ada, world.bram, "7"))


async def test_more_gives_every_ask_since_the_players_own_and_leads_back_to_the_cards(world):
    hands = ("A♠ A♥ 2♠ 2♥ 3♠", "4♠ 5♠ 6♠ 7♠ 8♠", "4♥ 5♥ 6♥ 7♥ 8♥", "4♦ 5♦ 6♦ 7♦ 8♦")
    await world.open(world.ada, world.bram, world.cleo, world.dev)
    await world.tap(world.ada, "Off", answer(await world.tap(world.ada, "Options")))
    world.rng.decks.append(stacked(*hands, pile="K♠ K♥ K♦ Q♠"))
    await world.tap(world.ada, "Deal")
    await world.ask(world.ada, world.bram, "A")
    for rank in "4567":
        for target in (world.cleo, world.dev):
            await world.ask(world.bram, target, rank)
    for asker in (world.bram, world.cleo, world.dev):
        await world.ask(asker, world.ada, "8")

    hand = world.latest(world.hand(world.ada))
    before = wording(hand)
    told = said(await world.tap(world.ada, "More", hand))
    assert "You asked Bram for aces" in told
    assert all(f"{rank} from {name}" in told for rank in "4567" for name in ("Cleo", "Dev"))
    assert all(f"{name} asked you for eights" in told for name in ("Bram", "Cleo", "Dev"))
    assert wording(answer(await world.tap(world.ada, "Back to my cards", hand))) == before


@pytest.mark.parametrize(
    ("preset", "goal"),
    [
        ("standard", "Make the most books to win"),
        ("pairs", "Make the most pairs to win"),
        ("happy_families", "Collect the most families to win"),
    ],
)
async def test_the_player_goes_first_and_is_told_the_goal_until_they_ask(world, preset, goal):
    game = await practise(world, preset=preset, computers=5)
    for _ in range(3):
        assert goal in text(game)
        assert not re.search("asked|took", text(game))
        for label in ("More", "New game", "New game"):
            game = answer(await world.tap(world.ada, label, game))
    assert goal not in said(await world.tap(world.ada, "Ask ", game))


async def win_quickly(world, person, message, label):
    """Tap the button that deals a Quick game against two computers, and win it."""
    world.rng.decks.append(stacked(*SHORT["hands"]))
    game = answer(await world.tap(person, label, message))
    return await finish_short(world, person, game)


async def finish_short(world, person, game):
    for label in ("Finn ·", "7 ×3", "Finn ·", "9 ×2", "Coral ·", "9 ×3"):
        game = answer(await world.tap(person, label, game))
    assert "Ada wins" in text(game)
    return game


def levels_offered(game):
    return [label for label in buttons(game) if re.fullmatch("Try [A-Z].*", label)]


async def test_each_second_win_offers_the_next_level_until_expert(world):
    ada = world.ada
    game = await finish_short(world, ada, await practise(world, level="easy", **SHORT))
    for level, harder in (("Easy", "Regular"), ("Regular", "Expert")):
        assert levels_offered(game) == []
        await world.restart()
        game = await win_quickly(world, ada, game, "Play again")
        assert f"That’s 2 wins against {level}!" in text(game)
        assert levels_offered(game) == [f"Try {harder}"]
        game = await win_quickly(world, ada, game, f"Try {harder}")
    game = await win_quickly(world, ada, game, "Play again")
    assert levels_offered(game) == []
    assert "wins against" not in text(game)
    assert "Quick · Expert" in said(await world.tap(ada, "Play again", game))


async def test_a_second_try_is_no_second_win(world):
    game = await finish_short(world, world.ada, await practise(world, **SHORT))
    ((table_id,),) = rows(world, "SELECT id FROM tables")
    replay = answer(await world.press(world.ada, encode(Replay(table_id, 1, 1)), game))
    assert levels_offered(await finish_short(world, world.ada, replay)) == []
    game = await finish_short(world, world.ada, await practise(world, **SHORT))
    assert "That’s 2 wins against Regular!" in text(game)


def test_a_lost_game_offers_no_harder_level():
    lobby = scenes.opened(scenes.preset("standard"), ["Ada"], [Level.REGULAR, Level.EASY])
    lobby, rng, offered = replace(lobby, channel_id=None, earlier_wins=2), Random(1), set()
    for peek in (*[0] * 6, 1):
        *_, over = scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, peek)
        offered.add((over.deals[0].results[0].won, *levels_offered(scenes.private(over, 0)[0])))
    assert offered == {(False,), (True, "Try Regular")}
