"""Discord misbehaves, and the channel still ends with each ask once, one live table, one call."""

import pytest

from bot.transport.retry import AT_ONCE
from testkit.loopback import Callback, Route, faults
from testkit.loopback.messages import Draft
from testkit.referee.backlog import untold
from testkit.referee.reading import asks_told, confirms_an_ask, hand_line
from tests.process.party import SHARED, eventually

pytestmark = SHARED

FAULTS = {
    "500": faults.server_error(500),
    "503": faults.server_error(503),
    "502 after acting": faults.server_error(502).after_acting(),
    "429": faults.rate_limit(),
    "reset": faults.RESET,
    "lost answer": faults.LOST_ANSWER,
}


async def turn_passes_once(party, ask):
    """Wait for an ask that misses to reach the channel, with one call for the next player."""
    (next_player,) = set(party.players) - {ask.person}
    await party.called(ask.person, next_player)
    assert [move.interaction_id for move in party.record.deals[0].moves].count(ask.id) == 1


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
async def test_a_turn_passes_once_when_the_answer_the_edit_and_the_post_all_fail(party, fault):
    await party.deal_with_calls()
    ask = await party.miss_under_chat()
    party.expire_tokens(but=ask)
    plans = [party.fail_once(fault, route) for route in (Route.CALLBACK, Route.EDIT, Route.POST)]
    assert confirms_an_ask(await ask)
    await turn_passes_once(party, ask)
    assert [plan.hits for plan in plans] == [1, 1, 1]
    assert party.channel.messages[-2:] == [party.table, party.calls[-1]]


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
async def test_a_turn_passes_once_when_a_token_the_call_and_its_deletion_all_fail(party, fault):
    await party.deal_with_calls()
    ask = await party.miss()
    plans = [
        # One token edit is of the table, and one is of the other player's hand.
        party.fail_once(fault, Route.TOKEN_EDIT, times=2),
        party.fail_once(fault, Route.FOLLOW_UP, Route.POST),
    ]
    await turn_passes_once(party, await ask)
    plans.append(party.fail_once(fault, Route.TOKEN_DELETE, Route.DELETE))
    await party.command()
    await party.settled()
    assert party.calls[1].deleted
    assert [plan.hits for plan in plans] == [2, 1, 1]


async def test_a_lost_post_is_not_doubled_where_the_bot_may_not_read_history(party):
    party.channel.deny("read_message_history")
    await party.deal_with_calls()
    ask = await party.miss_under_chat()
    lost = party.fail_once(faults.LOST_ANSWER, Route.POST)
    # The table's second try is let through, so that the next fault strikes the call.
    party.fail_once(faults.delay(0), Route.POST)
    lost_call = party.fail_once(faults.LOST_ANSWER, Route.POST)
    await turn_passes_once(party, await ask)
    assert lost.hits == lost_call.hits == 1


async def test_a_channel_that_was_up_to_date_is_not_searched_after_a_restart(party):
    await party.deal_with_calls()
    await party.settled()
    await party.bot.restart()
    await turn_passes_once(party, await (await party.miss()))
    assert Route.HISTORY not in {request.route for request in party.requests()}


async def test_a_new_table_waits_for_the_last_post_of_the_one_before(party):
    await party.deal()
    while party.record.deals[0].deal.play(party.new_asks()[0]).turn is not None:
        await party.command()
    await party.settled()
    refusal = party.discord.faults.once(faults.server_error(503), Route.POST, channel=party.channel)
    await party.command()
    await party.discord.until(lambda: refusal.hits)
    await party.ada.run(party.channel, "gofish start")
    await eventually(lambda: not untold(party.bot.database))
    assert [message.labels[0] for message in party.channel.messages[-2:]] == ["Rematch", "Join"]


async def test_asks_made_while_the_channel_is_out_of_reach_are_all_told_afterwards(party):
    await party.deal()
    party.expire_tokens()
    outage = party.discord.faults.always(faults.server_error(503), Route.EDIT, Route.POST)
    for _ in range(6):
        assert confirms_an_ask(await party.command())
    assert not asks_told(party.channel)
    outage.cancel()
    await party.settled()
    assert len(asks_told(party.channel)) == 6


@pytest.mark.parametrize("cut", ["reconnect", "drop"])
async def test_an_ask_made_while_the_gateway_is_down_is_played_on_resuming(party, cut):
    await party.deal_with_calls()
    ask, gateway = await party.miss(), party.discord.gateway
    resumes = gateway.resumes
    getattr(gateway, cut)()
    assert confirms_an_ask(await ask)
    assert gateway.resumes == resumes + 1
    await turn_passes_once(party, ask)


async def test_with_their_token_expired_the_next_player_is_called_and_can_fetch_their_hand(party):
    await party.deal()
    ask = await party.miss()
    party.expire_tokens(but=ask)
    await ask
    await party.called(party.asker)
    assert party.asker is not ask.person
    assert any(request.status == 401 for request in party.requests())
    assert hand_line((await party.asker.click(party.table, "My hand")).text)


async def test_an_ask_delivered_twice_is_played_and_answered_once(party):
    await party.deal_with_calls()
    ask = await party.miss()
    await turn_passes_once(party, await ask.deliver().deliver())
    assert not [request for request in party.requests() if request.refusal]


async def test_an_ask_delivered_again_after_a_restart_is_not_played_again(party):
    await party.deal_with_calls()
    ask = await party.miss()
    await turn_passes_once(party, await ask)
    await party.pass_the_turn()
    told = asks_told(party.channel)

    await party.bot.restart()
    ask.deliver()
    await party.discord.until(lambda: any(r.status == 400 for r in party.requests()))
    await party.settled()
    assert asks_told(party.channel) == told


async def test_an_ask_delivered_too_late_to_answer_is_played_once_and_answered_no_further(party):
    await party.deal_with_calls()
    ask = await party.miss()
    await turn_passes_once(party, ask.deliver(late=True))
    await eventually(lambda: any(request.status == 404 for request in party.requests()))
    await party.cleo.run(party.channel, "gofish help")
    assert ask.callback is None
    assert sum(request.status == 404 for request in party.requests()) == 1


async def test_a_click_that_was_already_deferred_never_puts_a_hand_on_the_table(party):
    """A deferred click's "original message" is the public one that was clicked."""
    await party.deal_with_calls()
    waiter, ask = party.waiter, await party.miss()
    table = party.table
    click = waiter.click(table, "My hand")
    await party.bot.kill()
    # An earlier process of the bot could have acknowledged the click like this.
    click.deliver().respond(Callback.ACKNOWLEDGE, Draft({}, {}))
    await party.bot.start()

    await click.deliver()
    assert click.message.ephemeral
    assert hand_line(click.text)
    await ask
    await party.discord.until(lambda: len(click.shown) > 1)
    await turn_passes_once(party, ask)
    assert not table.deleted
    assert not any(hand_line(version.text) for version in table.versions)


async def test_a_tap_on_a_hand_that_has_just_gone_is_answered_with_a_new_one(party):
    await party.deal()
    tap = await party.button()
    tap.clicked.message.delete()
    assert confirms_an_ask(await tap)
    assert tap.message.ephemeral


@pytest.mark.parametrize("by_button", [False, True], ids=["command", "button"])
async def test_an_answer_that_fails_every_try_is_given_after_a_deferral(party, by_button):
    await party.deal()
    ask = await party.button() if by_button else party.command()
    party.discord.faults.once(
        faults.RESET, Route.CALLBACK, times=len(AT_ONCE) + 1, channel=party.channel
    )
    assert confirms_an_ask(await ask)
    assert ask.callback in (Callback.THINKING, Callback.ACKNOWLEDGE)
    assert ask.message.ephemeral
