"""Group chats, and servers that the bot has not joined."""

import pytest

from testkit.loopback.gateway import Stream

PLAY = {"name": "play", "description": "Play", "integration_types": [0, 1], "contexts": [0, 1, 2]}
ADMIN = PLAY | {"name": "admin", "integration_types": [0], "contexts": [0]}
PUBLIC = {"content": "Hello"}


@pytest.fixture(autouse=True)
async def synced(discord, http):
    specs = [PLAY, ADMIN, PLAY | {"name": "servers", "contexts": [0]}]
    await http("PUT", f"/applications/{discord.bot.id}/commands", specs)


def friends(channel):
    ada, bram = map(channel.guild.add_member, ("Ada", "Bram"))
    ada.add_app()
    return ada, bram


async def answered(http, command):
    path = f"/interactions/{command.deliver().id}/{command.token}/callback"
    await http("POST", path, {"type": 4, "data": PUBLIC})
    return command


@pytest.mark.parametrize(("add", "kind"), [("add_group_chat", 3), ("add_friends_dm", 1)])
async def test_a_chats_interaction_has_a_user_and_no_server(discord, add, kind):
    chat = getattr(discord, add)()
    ada, bram = friends(chat)
    said = bram.say(chat, "Cards?")
    payload = ada.run(chat, "play").payload()
    assert not {"guild", "guild_id", "guild_locale", "member"} & payload.keys()
    assert (payload["context"], payload["app_permissions"]) == (2, "180224")
    assert payload["user"]["id"] == payload["authorizing_integration_owners"]["1"] == str(ada.id)
    assert (payload["channel"]["type"], payload["channel"]["last_message_id"]) == (
        kind,
        str(said.id),
    )


async def test_a_command_is_offered_by_install_and_by_kind_of_place(discord):
    def offered(person, channel):
        for name in ("play", "admin", "servers"):
            try:
                yield person.run(channel, name).data["name"]
            except LookupError:
                continue

    chat, channel = discord.add_group_chat(), discord.add_guild(has_bot=False).add_channel()
    assert [list(offered(person, chat)) for person in friends(chat)] == [["play"], []]
    ada, bram = friends(channel)
    assert [list(offered(person, channel)) for person in (ada, bram)] == [["play", "servers"], []]
    channel.guild.commands_only = True
    assert list(offered(bram, channel)) == ["play", "admin", "servers"]


async def test_channel_routes_are_refused(discord, http):
    for channel in (discord.add_group_chat(), discord.add_guild(has_bot=False).add_channel()):
        assert (await http("POST", f"/channels/{channel.id}/messages", PUBLIC)).body[
            "code"
        ] == 50001


async def test_a_token_has_five_follow_ups_and_edits_are_not_counted(discord, http):
    chat = discord.add_group_chat()
    command = await answered(http, friends(chat)[0].run(chat, "play"))
    path = f"/webhooks/{discord.bot.id}/{command.token}"
    for _ in range(5):
        assert (await http("PATCH", f"{path}/messages/@original", PUBLIC)).status == 200
        assert (await http("POST", path, PUBLIC)).status == 200
    assert (await http("POST", path, PUBLIC)).body["code"] == 40094
    assert (await http("PATCH", f"{path}/messages/@original", PUBLIC)).status == 200


async def test_without_use_external_apps_an_answer_is_made_private(discord, http):
    guild = discord.add_guild(has_bot=False)
    channel, guild.allows_external_apps = guild.add_channel(), False
    for granted, private in (((), True), (("use_external_apps",), False)):
        person = guild.add_member("Ada", *granted)
        person.add_app()
        assert (await answered(http, person.run(channel, "play"))).original.ephemeral is private


async def test_an_interaction_with_no_server_goes_to_shard_0(discord):
    streams = discord.gateway.streams = [Stream(0, None, (number, 7)) for number in range(7)]
    chat = discord.add_group_chat()
    ada, _ = friends(chat)
    for _ in range(3):
        ada.run(chat, "play").deliver()
    assert [stream.sequence for stream in streams] == [3, 0, 0, 0, 0, 0, 0]


async def test_a_tap_on_an_old_message_gives_a_token_that_converts_or_deletes_it(discord, http):
    chat = discord.add_group_chat()
    ada, bram = friends(chat)
    command = await answered(http, ada.run(chat, "play"))
    command.expire()
    old, tap = command.original, bram.forge(command.original, "any").deliver()
    await http("POST", f"/interactions/{tap.id}/{tap.token}/callback", {"type": 6})
    path = f"/webhooks/{discord.bot.id}/{tap.token}"
    original = f"{path}/messages/@original"

    layout = {"flags": 1 << 15, "components": [{"type": 10, "content": "A table"}]}
    assert (await http("PATCH", original, layout)).status == 400
    assert (await http("PATCH", original, layout | {"content": None})).status == 200
    assert old.text == "A table"

    await http("POST", path, PUBLIC)
    await http("DELETE", original)
    (left,) = chat.messages
    assert old.deleted
    assert left.under_deleted_header
