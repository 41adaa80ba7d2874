"""The order in which a bot gets to answers, hands and tables."""

import asyncio

import pytest

from bot.transport.backlog import Backlog, Urgency
from tests.bot.hands import MIXED
from tests.bot.world import text


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    return world


def queue(backlog, started, **urgencies):
    async def update(key, urgency):
        await backlog.turn(key, urgency)
        started.append(key)

    return [asyncio.create_task(update(*each)) for each in urgencies.items()]


def subject(request):
    shown = str(request.json)
    if "callback" in request.path:
        return "answer"
    if "Your hand" not in shown:
        return "table"
    return "awaited" if "Your turn" in shown else "onlooker"


async def test_an_ask_goes_to_its_player_then_the_next_then_the_table_then_onlookers(three):
    await three.ask(three.ada, three.bram, "7")  # The first of a kind of picture waits for its art.
    before = len(three.env.http_requests)
    await three.ask(three.ada, three.cleo, "K")
    sent = [subject(each) for each in three.env.http_requests[before:] if each.json]
    assert sent[:4] == ["answer", "awaited", "table", "onlooker"]


async def test_an_onlooker_who_is_kept_waiting_gets_one_edit_for_several_asks(three, monkeypatch):
    backlog = three.bot._services.backlog

    async def turn(key, urgency, take=backlog.turn):
        if urgency is Urgency.OTHER_HAND and key[1] == three.cleo.id:
            await asyncio.sleep(60)
        await take(key, urgency)

    monkeypatch.setattr(backlog, "turn", turn)
    stale, before = text(three.hand(three.cleo)), len(three.env.http_requests)
    await three.ask(three.ada, three.bram, "7")
    await three.ask(three.ada, three.bram, "K")
    assert text(three.hand(three.cleo)) == stale
    await three.wait(60)
    assert "Ada took a 7 from Bram" in text(three.hand(three.cleo))
    requests = three.env.http_requests[before:]
    assert sum(three.cards(three.cleo)[:2] in str(each.json) for each in requests) == 1


async def test_a_waiting_onlooker_whose_turn_comes_goes_before_the_tables():
    backlog, started = Backlog(), []
    updates = queue(
        backlog, started, ada=Urgency.OTHER_HAND, bram=Urgency.OTHER_HAND, table=Urgency.TABLE
    )
    await asyncio.sleep(0)
    backlog.hurry("bram")
    await asyncio.gather(*updates)
    assert started == ["bram", "table", "ada"]


async def test_an_answer_gets_a_step_between_any_two_updates():
    backlog, started = Backlog(), []
    updates = queue(backlog, started, **dict.fromkeys("abcdef", Urgency.TABLE))
    while not all(update.done() for update in updates):
        so_far = len(started)
        await asyncio.sleep(0)
        assert len(started) <= so_far + 1
    assert started == list("abcdef")


async def test_an_update_that_is_cancelled_holds_up_no_other():
    backlog, started = Backlog(), []
    first, second = queue(backlog, started, first=Urgency.TABLE, second=Urgency.TABLE)
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert started == ["second"]
