"""In a server, a call goes by a token from a tap on the table, outside Discord's global limit."""

import pytest

from testkit.loopback import Route, faults
from tests.process.party import SHARED

pytestmark = SHARED


def counted(party):
    return [request.route for request in party.requests() if request.route.by_channel]


async def test_it_pings_as_a_reply_to_the_table_and_is_deleted_at_no_cost(party):
    await party.deal_with_calls()
    ask = await party.miss()
    await ask
    await party.called(ask.person, party.asker)
    assert party.calls[-1].push.startswith(f"🐟 {party.asker.mention}, it’s your turn.")
    assert party.calls[-1].replies_to is party.table
    assert counted(party) == [Route.POST]  # The lobby.


async def test_once_the_tokens_have_lapsed_the_channels_route_deletes_and_posts(party):
    await party.deal_with_calls()
    ask = await party.miss()
    party.expire_tokens()
    await ask
    await party.called(ask.person, party.asker)
    assert counted(party)[-2:] == [Route.DELETE, Route.POST]


async def test_a_token_that_is_refused_costs_no_call(party):
    await party.deal_with_calls()
    ask = await party.miss()
    refusal = party.fail_once(faults.UNKNOWN_MESSAGE, Route.FOLLOW_UP)
    await ask
    await party.called(ask.person, party.asker)
    assert refusal.hits


@pytest.mark.parametrize(
    "fault",
    [faults.server_error(502).after_acting(), faults.server_error(502), faults.rate_limit()],
    ids=["posted", "not posted", "rate limit"],
)
async def test_an_error_that_discord_py_would_retry_pings_once(party, fault):
    await party.deal_with_calls()
    ask = await party.miss()
    error = party.fail_once(fault, Route.FOLLOW_UP)
    await ask
    await party.discord.until(lambda: Route.HISTORY in counted(party))
    await party.called(ask.person, party.asker)
    assert error.hits


async def test_where_a_lost_one_could_not_be_found_it_goes_by_the_channels_route(party):
    party.channel.deny("read_message_history")
    await party.deal_with_calls()
    await party.called(party.asker)
    assert counted(party) == [Route.POST, Route.POST]
