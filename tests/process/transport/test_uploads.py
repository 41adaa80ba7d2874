"""Discord refuses a picture, and play goes on in text."""

import asyncio

import pytest

from testkit.loopback import Route, faults
from testkit.referee.reading import confirms_an_ask, hand_line, picks
from tests.process.party import SHARED

pytestmark = SHARED

refusals = pytest.mark.parametrize(
    "refusal",
    [faults.UPLOAD_BLOCKED, faults.UPLOAD_TOO_LARGE, faults.UPLOAD_FORBIDDEN],
    ids=["AutoMod", "too large", "no permission"],
)


def refuse(party, refusal, *routes):
    return party.discord.faults.always(refusal, *routes, channel=party.channel)


async def change_the_picture(party):
    """A stand-in takes Cleo's seat."""
    await party.driver.run(party.cleo, "leave")
    await party.settled()


@refusals
@pytest.mark.parametrize("update", ["an edit", "a post"])
async def test_the_table_goes_on_in_text_and_stops_trying_its_picture(party, refusal, update):
    party.players.append(party.cleo)
    await party.deal()
    assert party.table.files
    if update == "a post":
        party.table.delete()
    refuse(party, refusal, Route.TOKEN_EDIT, Route.EDIT, Route.POST)
    await change_the_picture(party)
    assert not party.table.files
    assert "**Cleo**’s stand-in 🤖: " in party.table.text

    tries = [request for request in party.requests(Route.EDIT, Route.POST) if request.fault]
    await party.pass_the_turn()
    assert tries
    assert [request for request in party.requests(Route.EDIT, Route.POST) if request.fault] == tries
    assert not party.record.pause


async def test_losing_attach_files_in_a_game_pauses_nothing(party):
    party.players.append(party.cleo)
    await party.deal()
    party.channel.deny("attach_files")
    party.expire_tokens()
    await change_the_picture(party)
    assert not party.table.files
    assert not party.record.pause


@refusals
@pytest.mark.parametrize("how", ["command", "button", "My hand"])
async def test_an_answer_comes_in_text(party, refusal, how):
    await party.deal()
    if how == "My hand":
        tap = party.asker.click(party.table, how)
    else:
        # A catch changes the picture of the hand.
        catch = await party.catch()
        tap = await party.button(catch) if how == "button" else party.command(catch)
    refused = refuse(party, refusal, Route.CALLBACK, Route.FOLLOW_UP)
    await tap
    assert refused.hits
    assert how == "My hand" or confirms_an_ask(tap)
    assert hand_line(tap.message.text) == party.cards(tap.person)
    assert picks(tap.message)
    assert not tap.message.files


@refusals
async def test_a_hand_is_updated_in_text(party, refusal):
    await party.deal()
    catch, victim = await party.catch(), party.waiter
    hand = (await party.driver.run(victim, "hand")).message
    assert hand.files
    refuse(party, refusal, Route.TOKEN_EDIT)
    await party.command(catch)
    await party.discord.until(lambda: hand_line(hand.text) == party.cards(victim))
    assert not hand.files


async def test_a_tap_on_a_hand_that_has_just_lost_its_picture_uploads_it_again(party):
    party.players.append(party.cleo)
    await party.deal()
    old = await party.pushed_hand(party.asker)
    rules = next(button.custom_id for button in party.table.buttons if button.label == "Rules")
    await party.asker.forge(old, rules)  # Its answer quotes the hand, which is then not deleted.
    tap = party.asker.click(old, next(name for name in picks(old) if ":whom:" in name))
    await party.driver.run(party.asker, "hand")
    await party.discord.until(lambda: not old.files)
    await tap
    assert tap.message is old
    assert [file.filename for file in old.files] == [file.filename for file in tap.clicked.files]


async def test_a_picture_that_an_unconfirmed_edit_replaced_is_not_taken_to_be_there(party):
    party.players.append(party.cleo)
    await party.deal()
    while party.asker is party.cleo:
        await party.pass_the_turn()
    first, gate = party.table.files[0].filename, asyncio.Event()
    party.expire_tokens()
    plan = party.fail_once(faults.held_until(gate).after_acting(), Route.EDIT)
    left = await party.driver.run(party.cleo, "leave")
    await party.discord.until(lambda: plan.hits and party.table.files[0].filename != first)
    await party.cleo.click(left.message, "I’m back")  # That brings the first picture back.
    await party.bot.kill()
    gate.set()
    logged_before = len(party.bot.output)  # The tests of this file share one log.
    await party.bot.start()
    await party.settled()
    assert "A picture was not kept" not in party.bot.output[logged_before:]


async def test_an_invalid_form_is_logged_with_the_field_at_fault(party):
    await party.deal()
    party.fail_once(faults.invalid_form("data", "components", 0, "content"), Route.CALLBACK)
    assert (await party.driver.run(party.cleo, "help")).message.ephemeral
    assert "code 50035, in data.components.0.content" in party.bot.output
