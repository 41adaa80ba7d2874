"""What the bot makes of the gateway's message events."""

import discord
import pytest

from bot.transport.chat import BURIED_BY, ChatActivity

CHANNEL, TABLE = 5, 1


@pytest.fixture
def chat():
    return ChatActivity()


@pytest.fixture
def send(chat):
    """Its events hold ids alone, so discord.py would fail to build a message from one."""
    client = discord.Client(intents=discord.Intents.none())
    parsers = client._connection.parsers
    parsers["INTERACTION_CREATE"] = lambda _: None
    chat.listen_to(client)
    return lambda event, **fields: parsers[event]({"channel_id": str(CHANNEL), **fields})


def tap(send, latest):
    send("INTERACTION_CREATE", channel={"id": str(CHANNEL), "last_message_id": latest})


def test_nothing_is_kept_of_a_channel_before_its_table_opens_or_after_it_closes(chat, send):
    for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE", "MESSAGE_CREATE"):
        send(event, id="10")
    tap(send, "11")
    chat.watch(CHANNEL, TABLE)
    assert chat.newer_than(CHANNEL, 0) == 0
    send("MESSAGE_CREATE", id="12")
    assert chat.newer_than(CHANNEL, 0) == 1
    chat.stop_watching(CHANNEL, TABLE)
    assert chat.newer_than(CHANNEL, 0) == 0


def test_a_change_to_a_closed_table_does_not_stop_the_count_for_the_next(chat, send):
    chat.watch(CHANNEL, TABLE + 1)
    chat.stop_watching(CHANNEL, TABLE)
    send("MESSAGE_CREATE", id="10")
    assert chat.newer_than(CHANNEL, 0) == 1


def test_a_message_counts_once_in_whatever_order_and_however_often_it_is_reported(chat, send):
    chat.watch(CHANNEL, TABLE)
    tap(send, "10")
    assert chat.newer_than(CHANNEL, 0) == BURIED_BY
    for event in ("MESSAGE_CREATE", "MESSAGE_CREATE", "MESSAGE_UPDATE"):
        send(event, id="10")
        tap(send, "10")
    assert chat.newer_than(CHANNEL, 0) == 1


def test_a_private_message_is_not_chat(chat, send):
    chat.watch(CHANNEL, TABLE)
    send("MESSAGE_CREATE", id="10", flags=discord.MessageFlags(ephemeral=True).value)
    assert chat.newer_than(CHANNEL, 0) == 0
