"""The order in which a bot gets to answers, hands and tables."""

import asyncio
from unittest.mock import Mock

import pytest

from bot.runtime.clock import Clock
from bot.transport.backlog import HELD_BACK_FOR, PILED_UP, Backlog, Urgency
from tests.bot.hands import MIXED
from tests.bot.world import answer, text


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    return world


def allow_to_wait(world, monkeypatch, waiting):
    """Tell SimCord that updates of this urgency or less may wait for as long as the bot is busy."""
    backlog = world.bot._services.backlog

    async def turn(*arguments, take=backlog.turn):
        if arguments[-1] >= waiting:
            return await world.env.external_wait(take(*arguments), reason="a busy bot")
        return await take(*arguments)

    monkeypatch.setattr(backlog, "turn", turn)


def pile_up_answers(world, monkeypatch):
    allow_to_wait(world, monkeypatch, Urgency.AWAITED_HAND)
    for interaction_id in range(PILED_UP):
        world.bot._services.backlog.answer_is_due(interaction_id)


async def keep_busy(world, monkeypatch):
    """The loop seems never to rest."""
    allow_to_wait(world, monkeypatch, Urgency.OTHER_HAND)
    monkeypatch.setattr(world.clock, "worked", world.clock.monotonic)
    await world.wait(1)


class Idle(Clock):
    def worked(self):
        return 0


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


async def test_on_a_busy_bot_an_onlooker_gets_one_edit_for_several_asks(three, monkeypatch):
    with monkeypatch.context() as busy:
        await keep_busy(three, busy)
        stale, before = text(three.hand(three.cleo)), len(three.env.http_requests)
        await three.ask(three.ada, three.bram, "7")
        await three.ask(three.ada, three.bram, "K")
        assert "Your turn" in text(three.hand(three.bram))
        assert f"{three.bram.mention}, your turn" in text(three.table)
        assert text(three.hand(three.cleo)) == stale
    await three.wait(1)
    assert "Ada took a 7 from Bram" in text(three.hand(three.cleo))
    requests = three.env.http_requests[before:]
    assert sum(three.cards(three.cleo)[:2] in str(each.json) for each in requests) == 1


async def test_on_a_busy_bot_an_onlooker_whose_turn_comes_is_shown_it_at_once(three, monkeypatch):
    await keep_busy(three, monkeypatch)
    await three.ask(three.ada, three.bram, "K")
    await three.ask(three.bram, three.ada, "Q")
    assert "Your turn" in text(three.hand(three.cleo))


async def test_on_a_bot_that_stays_busy_an_onlooker_does_not_wait_for_ever(three, monkeypatch):
    await keep_busy(three, monkeypatch)
    await three.ask(three.ada, three.bram, "7")
    await three.wait(HELD_BACK_FOR - 1)
    assert "Ada took a 7 from Bram" not in text(three.hand(three.cleo))
    await three.wait(2)
    assert "Ada took a 7 from Bram" in text(three.hand(three.cleo))


async def test_on_a_busy_bot_a_waiting_onlooker_is_shown_the_end_at_once(three, monkeypatch):
    await keep_busy(three, monkeypatch)
    await three.ask(three.ada, three.bram, "7")
    hand = three.hand(three.cleo)
    await three.tap(three.mo, "End", answer(await three.run(three.mo, "end")))
    assert "A moderator ended" in text(three.latest(hand))


async def test_on_a_busy_bot_everyone_is_shown_a_new_deal_at_once(world, monkeypatch):
    await keep_busy(world, monkeypatch)
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    assert "Your turn" in text(world.hand(world.ada))
    assert world.cards(world.cleo)[:2] in text(world.hand(world.cleo))


async def test_while_answers_pile_up_a_tap_is_answered_and_the_table_waits(three, monkeypatch):
    pile_up_answers(three, monkeypatch)
    await three.ask(three.ada, three.bram, "K")
    assert "You asked Bram" in text(three.hand(three.ada))
    assert f"{three.ada.mention}, your turn" in text(three.table)

    three.bot._services.backlog.answer_is_ready(0)
    await three.wait(0.01)
    assert f"{three.bram.mention}, your turn" in text(three.table)
    assert "Your turn" in text(three.hand(three.bram))


async def test_while_answers_pile_up_a_table_does_not_wait_for_ever(three, monkeypatch):
    pile_up_answers(three, monkeypatch)
    await three.ask(three.ada, three.bram, "K")
    await three.wait(HELD_BACK_FOR + 1)
    assert f"{three.bram.mention}, your turn" in text(three.table)


async def test_while_answers_pile_up_a_new_lobby_is_posted_at_once(world, monkeypatch):
    pile_up_answers(world, monkeypatch)
    await world.run(world.ada, "start")
    assert "Players" in text(world.table)


async def test_while_answers_pile_up_a_table_that_a_command_waits_for_goes_at_once(
    three, monkeypatch
):
    pile_up_answers(three, monkeypatch)
    await three.ask(three.ada, three.bram, "K")
    await three.bot.publisher.update_for_an_answer((await three.game()).id, at_most=1)
    assert f"{three.bram.mention}, your turn" in text(three.table)


async def test_while_answers_pile_up_a_new_lobby_brings_the_last_tables_end_with_it(
    three, monkeypatch
):
    old = three.table
    pile_up_answers(three, monkeypatch)
    await three.tap(three.mo, "End", answer(await three.run(three.mo, "end")))
    await three.wait(1)
    assert "A moderator ended" not in text(three.latest(old))
    await three.run(three.ada, "start")
    assert "A moderator ended" in text(three.latest(old))
    assert "Players" in text(three.table)


@pytest.mark.parametrize("command", ["help", "start", "tournament"])
async def test_an_answer_counts_as_due_only_until_it_waits_for_discord(world, monkeypatch, command):
    backlog, due_at_requests = world.bot._services.backlog, []

    class Requests(list):
        def append(self, request):
            due_at_requests.append(len(backlog._unanswered))

    begun = Mock(wraps=backlog.answer_is_due)
    monkeypatch.setattr(backlog, "answer_is_due", begun)
    monkeypatch.setattr(world.env.backend, "http_requests", Requests())
    await world.run(world.ada, command)
    assert begun.called
    assert set(due_at_requests) == {0}


async def test_a_waiting_onlooker_whose_turn_comes_goes_before_the_tables():
    backlog, started = Backlog(Idle()), []
    updates = queue(
        backlog, started, ada=Urgency.OTHER_HAND, bram=Urgency.OTHER_HAND, table=Urgency.TABLE
    )
    await asyncio.sleep(0)
    backlog.hurry("bram", Urgency.AWAITED_HAND)
    await asyncio.gather(*updates)
    assert started == ["bram", "table", "ada"]


async def test_an_answer_gets_a_step_between_any_two_updates():
    backlog, started = Backlog(Idle()), []
    updates = queue(backlog, started, **dict.fromkeys("abcdef", Urgency.TABLE))
    while not all(update.done() for update in updates):
        so_far = len(started)
        await asyncio.sleep(0)
        assert len(started) <= so_far + 1
    assert started == list("abcdef")


async def test_an_update_that_is_cancelled_holds_up_no_other():
    backlog, started = Backlog(Idle()), []
    first, second = queue(backlog, started, first=Urgency.TABLE, second=Urgency.TABLE)
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert started == ["second"]


async def test_an_overdue_table_is_not_kept_waiting_by_a_newer_hand():
    clock, started = Idle(), []
    backlog, began = Backlog(clock), clock.monotonic()
    for interaction_id in range(PILED_UP):
        backlog.answer_is_due(interaction_id)
    clock.monotonic = lambda: began
    (table,) = queue(backlog, started, table=Urgency.TABLE)
    await asyncio.sleep(0.01)
    clock.monotonic = lambda: began + HELD_BACK_FOR + 1
    (hand,) = queue(backlog, started, hand=Urgency.AWAITED_HAND)
    await asyncio.wait([table], timeout=5)
    assert started == ["table"]
    backlog.answer_is_ready(0)
    await hand
