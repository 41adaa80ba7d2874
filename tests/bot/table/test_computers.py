"""Computer players at a shared table."""

import re
from dataclasses import replace
from random import Random

from bot.table.screens import story
from bot.table.steps import play
from engine import DECK
from engine.computer import Level
from storage.model import view_of
from testkit.features import moves_of
from tests.bot import scenes
from tests.bot.hands import ALL_MISSES, MIXED, SHORT
from tests.bot.world import PACE, answer, buttons, parts, ranking, said, text
from tests.engine.playouts import shuffled


def asks_by(world, name):
    return sum(ask.asker == name for ask in world.asks())


async def test_the_host_adds_and_removes_computers_each_with_a_level(world):
    await world.open(world.ada)
    dialog = answer(await world.tap(world.ada, "Computers"))
    dialog = answer(await world.tap(world.ada, "Add Easy", dialog))
    remove_finn = buttons(dialog)["Remove"]
    await world.tap(world.ada, "Add Expert", dialog)
    assert "🤖 Finn 🦈 · computer, Easy" in text(world.table)
    assert "🤖 Coral 🦀 · computer, Expert" in text(world.table)
    await world.press(world.ada, remove_finn, dialog)
    assert "no such computer" in said(await world.press(world.ada, remove_finn, dialog))
    assert "Finn" not in text(world.table)
    assert "2. 🤖 Coral" in text(world.table)


async def test_only_the_host_seats_computers(world):
    await world.open(world.ada, world.bram, computers=1)
    controls = buttons(answer(await world.tap(world.ada, "Computers")))
    assert "Only the host" in said(await world.tap(world.bram, "Computers"))
    for label in ("Add Easy", "Remove"):
        assert "Only the host" in said(await world.press(world.bram, controls[label]))
    assert "3 of 6" in text(world.table)


async def test_five_computers_have_five_names_and_fill_the_table(world):
    await world.open(world.ada, computers=5)
    assert len(set(re.findall(r"🤖 (\w+)", text(world.table)))) == 5
    dialog = answer(await world.tap(world.ada, "Computers"))
    adds = [part for part in parts(dialog) if part.get("label", "").startswith("Add")]
    assert [part["disabled"] for part in adds] == [True] * 3
    assert "full" in said(await world.press(world.ada, adds[0]["custom_id"], dialog))


async def test_computers_ask_one_at_a_time_at_a_pace_that_people_can_follow(world):
    await world.deal(world.ada, computers=2, **ALL_MISSES)
    await world.tap(world.ada, "Finn", world.hand(world.ada))
    await world.tap(world.ada, "4", world.hand(world.ada))
    assert "Finn is thinking" in text(world.table)
    counts = []
    for seconds in (PACE - 0.5, 1, PACE):
        await world.wait(seconds)
        counts.append((asks_by(world, "Finn"), asks_by(world, "Coral")))
    assert counts == [(0, 0), (1, 0), (1, 1)]
    assert f"{world.ada.mention}, your turn" in text(world.table)
    assert "Your turn!" in text(world.hand(world.ada))


async def test_naming_the_bot_asks_the_only_computer(world):
    await world.deal(world.ada, world.bram, computers=1, **MIXED)
    await world.ask(world.ada, world.bot_account, "7")
    assert "Ada took a 7 from Finn" in world.story()


async def test_naming_the_bot_offers_a_choice_of_several_computers(world):
    await world.deal(world.ada, computers=2, **MIXED)
    assert "no queens" in said(await world.ask(world.ada, world.bot_account, "Q"))
    question = answer(await world.ask(world.ada, world.bot_account, "7"))
    assert "more than one computer" in text(question)
    assert asks_by(world, "Ada") == 0
    await world.tap(world.ada, "Coral", question)
    assert "Ada asked Coral for sevens" in world.story()


async def test_a_restart_resumes_a_computers_turn_exactly_once(world):
    await world.deal(world.ada, world.bram, computers=1, **ALL_MISSES)
    await world.ask(world.ada, world.bram, "2")
    await world.restart(down_for=600)
    await world.restart()
    await world.wait(3 * PACE)
    await world.restart()
    await world.wait(3 * PACE)
    assert asks_by(world, "Finn") == 1
    assert world.pings() == [world.bram.id]


async def test_computers_finish_at_once_when_every_person_is_out(world):
    cards = [str(card) for card in sorted(DECK)]
    hands = [" ".join(hand) for hand in (cards[:11], *(cards[11 + n :: 4] for n in range(4)))]
    await world.deal(world.ada, computers=4, preset="authors", hands=hands)
    await world.tap(
        world.ada, "Finn", answer(await world.ask(world.ada, world.bot_account, cards[11]))
    )
    await world.wait(0.1)
    assert "Ada is out of cards" in world.story()
    assert world.story().count("✨") == 13
    assert "Rematch" in buttons(world.table)


async def test_computers_never_reach_the_leaderboard(world):
    await world.deal(world.ada, world.bram, computers=1, **SHORT)
    for target, rank in ((world.bot_account, "7"), (world.bot_account, "9"), (world.bram, "9")):
        await world.ask(world.ada, target, rank)
    board = said(await world.run(world.dev, "leaderboard", board="standard"))
    assert ranking(board) == ["Ada", "Bram"]
    assert "Finn" not in board


async def test_a_deal_with_one_person_goes_on_the_practice_board_and_can_be_played_again(world):
    await world.deal(world.ada, computers=2, **SHORT)
    for name, rank in (("Finn", "7"), ("Finn", "9"), ("Coral", "9")):
        await world.tap(
            world.ada, name, answer(await world.ask(world.ada, world.bot_account, rank))
        )
    row = "Ada · 2 books · 1 win"
    assert row in said(await world.run(world.ada, "leaderboard", board="practice"))
    assert "Nobody" in said(await world.run(world.ada, "leaderboard", board="standard"))
    await world.tap(world.ada, "Rematch")
    assert text(world.table).count("🤖") == 2


async def test_a_computers_face_and_level_are_in_the_lobby_and_its_mark_is_on_the_table(world):
    await world.open(world.ada, computers=2)
    assert "🤖 Finn 🦈 · computer, Regular" in text(world.table)
    assert "🤖 Coral 🦀 · computer, Regular" in text(world.table)
    await world.tap(world.ada, "Deal")
    assert "🤖 Finn: 0 books" in world.seats()


def test_computers_remark_now_and_then_on_the_line_of_what_happened_and_name_no_card():
    rng, remarks, asks = Random(1), [], 0
    for _ in range(8):
        game = scenes.opened(scenes.preset("standard"), scenes.NAMES[:1], [Level.REGULAR] * 5)
        game = scenes.dealt(replace(game, id=rng.getrandbits(60)), shuffled(rng))
        earlier = ""
        while game.turn is not None:
            game = scenes.step(game, play.computer_moves, rng)
            if game.deals[0].deal.move == 30:
                earlier = told(game).rpartition("\n")[0]  # The last turn may go on.
        assert told(game).startswith(earlier)
        lines = told(game).splitlines()
        found = [(line, *said) for line in lines for said in re.findall(r"\*(\w+): “(.*?)”", line)]
        assert len({remark[1:] for remark in found}) == len(found)
        remarks, asks = remarks + found, asks + len(moves_of(game))
    assert asks / 40 < len(remarks) < asks / 10
    for line, name, words in remarks:
        assert re.search(rf"{name}.*(✨|🍀)|(two|three) \w+\*\*[^.]* from {name}", line)
        assert not re.search(r"\d|[♠♥♦♣]|jacks|queens|kings|aces", words)


def told(game):
    lines = story.lines(scenes.voice(game.options), view_of(game), 0, game.version)
    return "\n".join(line.text for line in lines)
