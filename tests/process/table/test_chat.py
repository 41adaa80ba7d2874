"""Chat pushes the table and the hands off the screen, and they follow it down."""

import pytest

from testkit.referee.reading import asks_in, hand_line, is_hand, picks
from tests.process.party import SHARED

pytestmark = SHARED


def chat(party, messages):
    return [party.cleo.say(party.channel, "Chatter") for _ in range(messages)]


async def test_a_little_chat_moves_nothing(party):
    await party.deal()
    table, hand = party.table, await party.pushed_hand(party.waiter)
    chat(party, 2)
    await party.pass_the_turn()
    await party.discord.until(lambda: picks(hand))
    assert party.table is table


async def test_a_buried_table_moves_down_when_the_turn_changes_and_leaves_its_story(party):
    await party.deal()
    catch, old = await party.catch(), party.table
    chat(party, 3)
    await party.command(catch)
    await party.settled()
    assert party.table is old

    await party.pass_the_turn()
    assert party.channel.messages[-1] is party.table
    assert party.table.silent
    assert asks_in(old.text)
    assert not any((old.deleted, old.buttons, old.files))


async def test_in_a_busy_chat_the_table_moves_once_for_each_persons_turn(party):
    await party.deal()
    for moves in (1, 2):
        chat(party, 3)
        await party.pass_the_turn()
        assert party.channel.messages[-1] is party.table
        assert sum(message.author.bot for message in party.channel.messages) == 1 + moves


async def test_a_buried_hand_is_sent_again_below_the_table_when_its_turn_comes(party):
    await party.deal()
    player = party.waiter
    old = await party.pushed_hand(player)
    chat(party, 3)
    await party.pass_the_turn()
    await party.discord.until(lambda: old.deleted or not is_hand(old))

    table, hand = player.sees(party.channel)[-2:]
    assert table is party.table
    assert picks(hand)
    assert hand_line(hand.text) == party.cards(player)
    assert not any(message.under_deleted_header for message in player.sees(party.channel))


async def test_an_old_hand_that_the_new_one_quotes_stays_as_a_stub_until_both_can_go(party):
    await party.deal()
    player = party.waiter
    old = (await party.driver.run(player, "hand")).message
    await party.cleo.run(party.channel, "gofish table")
    await party.discord.until(lambda: not is_hand(old))
    follow_up = party.driver.hand(player)
    assert (old.text, old.deleted, follow_up.replies_to) == ("-# 🐟", False, old)

    newest = (await party.driver.run(player, "hand")).message
    await party.discord.until(lambda: old.deleted)
    assert [message for message in player.sees(party.channel) if message.ephemeral] == [newest]


async def test_chat_in_a_thread_buries_the_threads_table_and_chat_in_its_channel_does_not(party):
    inside = party.in_a_thread()
    await inside.deal()
    table = inside.table
    chat(party, 12)
    await inside.pass_the_turn()
    assert inside.table is table
    chat(inside, 12)
    await inside.pass_the_turn()
    assert inside.channel.messages[-1] is inside.table


@pytest.mark.parametrize("at_once", [False, True], ids=["one by one", "purged"])
async def test_chat_that_has_been_deleted_buries_nothing(party, at_once):
    await party.deal()
    table, spam = party.table, chat(party, 12)
    if at_once:
        party.channel.purge(spam)
    else:
        for message in spam:
            message.delete()
    await party.pass_the_turn()
    assert party.table is table


async def test_chat_while_the_bot_was_down_buries_the_table(party):
    await party.want_calls("Never")
    await party.deal()
    await party.bot.kill()
    chat(party, 12)
    await party.bot.start()
    party.channel.last_message_id = None  # So no interaction tells of the chat.
    await party.pass_the_turn()
    assert party.channel.messages[-1] is party.table


@pytest.mark.parametrize(("messages", "moves"), [(2, False), (3, True)])
async def test_chat_is_counted_after_a_restart_before_anyone_taps(party, messages, moves):
    await party.want_calls("Never")
    await party.deal()
    table = party.table
    await party.bot.restart()
    chat(party, messages)
    await party.pass_the_turn()
    assert (party.table is not table) is moves


async def test_a_hand_above_a_page_that_its_player_opened_is_sent_again_for_their_turn(party):
    await party.deal()
    player = party.waiter
    old = await party.pushed_hand(player)
    await party.driver.run(player, "preferences")
    await party.pass_the_turn()
    await party.discord.until(lambda: old.deleted or not is_hand(old))
    assert picks(player.sees(party.channel)[-1])


async def test_a_page_opened_in_ones_turn_is_not_covered_by_the_hand(party):
    await party.deal()
    player = party.waiter
    hand = await party.pushed_hand(player)
    await party.pass_the_turn()
    await party.discord.until(lambda: picks(hand))
    page = (await player.click(party.table, "Rules")).message
    await party.driver.run(party.cleo, "help")
    await party.settled()
    assert player.sees(party.channel)[-1] is page


async def test_any_chat_moves_the_table_before_a_call(party):
    await party.deal_with_calls()
    ask = await (await party.miss_under_chat())
    await party.called(ask.person, party.asker)
    assert party.channel.messages[-2:] == [party.table, party.calls[-1]]


async def test_in_a_chat_that_never_stops_each_turn_has_one_call_right_under_the_table(party):
    await party.deal_with_calls()
    for _ in range(3):
        miss = await party.miss()
        chat(party, 12)
        await miss
        await party.settled()
        assert party.channel.messages[-2:] == [party.table, party.calls[-1]]
    assert len(party.calls) == 4


async def test_the_bots_own_calls_bury_nothing_even_across_a_restart(party):
    await party.deal_with_calls()
    table = party.table
    for turn in range(5):
        await party.pass_the_turn()
        if turn == 3:
            await party.bot.restart()
    assert len(party.calls) == 6
    assert party.channel.messages == [table, party.calls[-1]]


async def test_the_bots_own_calls_do_not_bury_a_hand(party):
    await party.deal_with_calls()
    while len(party.calls) < 6:
        deal = party.record.deals[0].deal
        ask = min(deal.legal_asks(), key=lambda ask: deal.play(ask).turn == deal.turn)
        await party.driver.make_ask(party.asker, ask, deal.move)
        await party.settled()
    for player in party.players:
        assert sum(any(map(is_hand, m.versions)) for m in player.sees(party.channel)) == 1
