"""A tease is seen by the taker and the table, and disturbs nothing."""

import pytest

from bot.table.hands.attention import GRACE
from bot.table.steps.gestures import BETWEEN_GESTURES
from tests.bot.games.oldmaid.playing import deal, push, taker_and_giver
from tests.bot.world import PACE, alt_texts, buttons, said, text


@pytest.fixture
async def people(world):
    await deal(world, world.ada, world.bram)
    return await taker_and_giver(world)


async def test_the_taker_and_the_table_see_it_rise_and_fall(world, people):
    taker, giver = people
    flat = world.pictures(world.table)
    assert "is up. Tap it to put it back" in said(await push(world, giver, 1))
    for message in (world.table, world.hand(taker)):
        assert f"{giver.name} has pushed up card 2" in text(message)
    assert "card 2 pushed up" in alt_texts(world.table)[0]
    assert world.pictures(world.table) != flat

    await push(world, giver, 1)
    assert "pushed up" not in text(world.table) + text(world.hand(taker))


@pytest.mark.parametrize("called", [False, True])
async def test_it_leaves_the_clock_the_call_the_story_and_the_takers_buttons(world, people, called):
    taker, giver = people
    await world.wait(GRACE + 1 if called else 5)
    await world.chat(12)

    async def state():
        table = await world.game()
        clock = (table.waiting_since, table.wake_at, table.ping_version, table.deals[-1].moves)
        story = text(world.table).partition("<@")[0]
        posts = [message.id for message in world.public()]
        return clock, story, posts, world.pings(), buttons(world.hand(taker))

    before = await state()
    assert len(world.calls()) == called
    await push(world, giver, 0)
    assert await state() == before

    await world.press(taker, before[-1]["1"], world.hand(taker))
    assert f"{taker.name} took the card that {giver.name} pushed up" in world.story()
    assert (await world.game()).deals[-1].deal.pushed == (None, None)


async def test_it_survives_a_restart_as_does_the_story_of_one_that_was_taken(world, people):
    taker, giver = people
    await push(world, giver, 1)
    await world.restart()
    assert "pushed up card 2" in said(await world.tap(taker, "My hand"))
    await world.tap(taker, "2", world.hand(taker))
    before = (await world.game()).deals[-1].deal
    await world.restart()
    assert (await world.game()).deals[-1].deal == before
    assert before.events[0].take.pushed


async def test_after_three_in_a_row_it_has_to_wait(world, people):
    _, giver = people
    answers = [said(await push(world, giver, turn % 2)) for turn in range(5)]
    assert not any("Wait a few seconds" in each for each in answers[:3])
    assert any("Wait a few seconds" in each for each in answers[3:])
    await world.wait(BETWEEN_GESTURES)
    assert "Wait a few seconds" not in said(await push(world, giver, 2))


async def test_a_button_from_before_the_hand_changed_pushes_nothing(world, people):
    taker, giver = people
    old = next(iter(buttons(world.hand(giver)).values()))
    await world.tap(taker, "1", world.hand(taker))
    assert "Your cards changed" in said(await world.press(giver, old, world.hand(giver)))
    assert "not playing" in said(await world.press(world.cleo, old))
    assert (await world.game()).deals[-1].deal.pushed == (None, None)


async def test_computers_tease_and_leave_a_person_time_to(world):
    await deal(world, world.ada, computers=1)
    await world.wait(PACE + 0.01)
    shown = ""
    while await world.game():
        shown += text(world.hand(world.ada))
        await world.tap(world.ada, "1", world.hand(world.ada))
        await world.wait(PACE + 0.01)
        table = await world.game()
        assert table is None or not table.waiting_for
        await world.wait(PACE)
    assert "Finn has pushed up card" in shown
