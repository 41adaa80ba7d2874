"""/gofish puzzle."""

import json
import re
from datetime import UTC, date, datetime

import pytest

from bot.features.learning.puzzle.screens import shared_result
from bot.wording import Voice
from bot.wording.catalogue import Catalogue
from engine.puzzle import daily
from storage.model import Options, Progress
from tests.bot.personal_data import privacy
from tests.bot.scripted import rows
from tests.bot.world import CARD, answer, buttons, said, text, wording

DAY = 86_400
NAMES = ("You", "Finn", "Coral", "Marlin", "Pearl", "Gill")


def today(world):
    return daily(datetime.fromtimestamp(world.clock.now(), UTC).date())


async def opened(world, person):
    return answer(await world.run(person, "puzzle"))


async def make(world, person, page, ask, *, wait=True, puzzle=None):
    position = (puzzle or today(world)).position
    name = NAMES[(ask.target - position.seat) % len(position.hand_sizes)]
    await world.tap(person, name, page)
    rank = next(label for label in buttons(page) if label.split()[0] == ask.rank.symbol)
    return said(await world.tap(person, rank, page, wait=wait))


async def solve(world, person):
    page = await opened(world, person)
    for catch in today(world).answer:
        await make(world, person, page, catch.ask)
    return page


def wrong_ask(world):
    puzzle = today(world)
    right = {catch.ask for catch in puzzle.answer} | set(puzzle.spare_catches)
    return next(ask for ask in puzzle.position.view().legal_asks() if ask not in right)


async def test_everyone_gets_the_same_puzzle_all_day_and_after_a_restart(world):
    first = wording(await opened(world, world.ada))
    assert "Your hand" in first
    await world.restart(down_for=3600)
    assert wording(await opened(world, world.bram)) == first
    assert wording(answer(await world.cleo.user.slash("gofish puzzle"))) == first
    await world.wait(DAY)
    assert wording(await opened(world, world.ada)) != first
    assert world.public() == []
    assert rows(world, "SELECT * FROM puzzles") == []


async def test_it_says_what_it_wants_and_what_to_tap(world):
    shown = text(await opened(world, world.ada))
    assert re.search(
        "sure to get you all four of a kind. Which.\n-# Tap a player and a card", shown
    )


@pytest.mark.parametrize(("locale", "written"), [("de", "4. Januar 2027"), ("ja", "2027年1月4日")])
def test_the_date_follows_the_language(locale, written):
    voice = Voice(Catalogue().words(locale), Options())
    assert written in shared_result(voice, date(2027, 1, 4), Progress(0, True, 1)).wording


async def test_a_week_of_puzzles_is_solved_by_the_buttons_with_the_reasoning_and_a_streak(world):
    for day in range(1, 8):
        page, puzzle = await opened(world, world.ada), today(world)
        seen = {str(card) for card in puzzle.position.hand}
        hidden = {str(card) for catch in puzzle.answer for card in catch.cards}
        assert set(CARD.findall(text(page).split("Your hand")[1])) == seen
        assert not hidden & set(CARD.findall(str(buttons(page))))
        shown = text(await solve(world, world.ada))
        assert f"🟩 Solved first time! Streak: {day} day" in shown
        reasoning = shown.split("Streak")[1]
        assert len(re.findall(r"^-# (\d · |The pile|You have)", reasoning, re.M)) == len(
            puzzle.steps
        )
        await world.wait(DAY)
    await world.wait(DAY)
    assert "Streak: 1 day" in text(await solve(world, world.ada))


async def test_there_are_three_tries_whatever_is_tapped_again_or_restarted(world):
    await solve(world, world.ada)
    await world.wait(DAY)
    page, spare = await opened(world, world.ada), await opened(world, world.ada)
    wrong = await make(world, world.ada, page, wrong_ask(world))
    assert re.search("❌ The clues don’t show.*\n.*You have 2 tries", wrong)
    assert "2 tries" in said(await world.tap(world.ada, "Finn", spare))
    await world.restart()
    assert "your last try" in await make(world, world.ada, page, wrong_ask(world), wait=False)
    ending = await make(world, world.ada, page, wrong_ask(world))
    assert "🟥🟥🟥 Not solved" in ending
    assert "gets you all four" in ending
    assert "Not solved" in said(await world.tap(world.ada, "Finn", spare))
    await world.wait(DAY)
    assert "Streak: 1 day" in text(await solve(world, world.ada))


async def test_a_double_tap_on_a_wrong_ask_leaves_its_verdict_and_chooses_nothing(world):
    page = await opened(world, world.ada)
    verdict = await make(world, world.ada, page, wrong_ask(world))
    await world.tap(world.ada, "Finn", page, wait=False)
    assert text(page) == verdict
    assert "Finn" in buttons(page)


async def test_the_first_of_two_asks_shows_its_catch_and_a_wrong_second_starts_again(world):
    while len(today(world).answer) == 1:
        await world.wait(DAY)
    page, (first, second) = await opened(world, world.ada), today(world).answer
    start = text(page).split("Your hand: ")[1].splitlines()[0]
    assert f"gives you {first.cards[0]}" in await make(world, world.ada, page, first.ask)
    again = await make(world, world.ada, page, today(world).spare_catches[0])
    assert "That gets you a card, but maybe not all four" in again
    assert f"Your hand: {start}\n" in again
    await make(world, world.ada, page, second.ask)
    assert "🟥🟩 Solved in 2 tries" in await make(world, world.ada, page, first.ask)


async def test_a_button_of_an_older_puzzle_costs_nothing_and_brings_todays(world):
    page = await opened(world, world.ada)
    await world.tap(world.ada, "Finn", page)
    await world.wait(2 * DAY)
    shown = said(await world.tap(world.ada, list(buttons(page))[-1], page))
    assert re.search("That puzzle is over. This is today’s.\n.*You have 3 tries", shown)


@pytest.mark.parametrize("forged", ["0:what:9:1::", "0:what:1:1:9:13"])
async def test_an_ask_that_no_button_offers_is_refused_and_costs_no_try(world, forged):
    page = await opened(world, world.ada)
    day = datetime.fromtimestamp(world.clock.now(), UTC).date()
    assert "not playing" in said(await world.press(world.ada, f"gf:solve:{day}:{forged}", page))
    assert rows(world, "SELECT * FROM puzzles") == []


@pytest.mark.parametrize("day", [date.min, date.max])
async def test_a_share_forged_for_the_end_of_the_calendar_shows_todays_puzzle(world, day):
    page = await opened(world, world.ada)
    assert "3 tries" in said(await world.press(world.ada, f"gf:puzzle:{day}:share", page))
    assert world.public() == []


async def test_share_gives_nothing_away_and_two_people_can_share_the_same_result(world):
    for person in (world.ada, world.bram):
        await world.tap(person, "Share", await solve(world, person))
    first, second = map(text, world.public())
    assert "🟩 Solved first time! Streak: 1 day" in first
    assert first.replace("Ada", "Bram") == second
    assert not re.search("|".join((*NAMES[1:], CARD.pattern, "ask", "book")), first)


async def test_tries_are_in_the_download_and_go_with_an_erasure(world):
    await solve(world, world.ada)
    (file,) = world.pictures(answer(await privacy(world, world.ada, "Download my data")))
    day = datetime.fromtimestamp(world.clock.now(), UTC).date().isoformat()
    (entry,) = json.loads(file)["puzzles"]
    assert [entry.pop(name)[:10] for name in ("opened_at", "seen_at")] == [day, day]
    assert entry == {"day": day, "wrong_tries": 0, "solved": True}
    assert json.loads(file)["puzzles_played_in_servers"] == [
        {"server_id": str(world.guild.id), "day": day, "name": "Ada"}
    ]
    await privacy(world, world.ada, "Erase my data", "Erase it for good")
    assert rows(world, "SELECT * FROM puzzles") == []
    assert rows(world, "SELECT * FROM puzzle_players") == []
