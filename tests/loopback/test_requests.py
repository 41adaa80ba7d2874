"""What the loopback Discord makes of single requests, sent with no bot."""

import json
import time
from email.utils import parsedate_to_datetime

import pytest
from discord import HTTPException
from discord.utils import snowflake_time

from testkit.loopback import Callback, Route, faults
from testkit.loopback.gateway import Stream
from testkit.loopback.messages import EPHEMERAL, GUILD_MESSAGES_INTENT, SILENT, V2

ROW = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": "go"}]}
GALLERY = {"type": 12, "items": [{"media": {"url": "attachment://hand.png"}}]}
TEXT = {"flags": V2, "components": [ROW]}
PICTURE = {"flags": V2, "components": [GALLERY, ROW]}
PRIVATE = {"content": "Psst", "flags": EPHEMERAL}


@pytest.fixture
def channel(discord):
    return discord.add_guild().add_channel()


@pytest.fixture
def ada(channel):
    return channel.guild.add_member("Ada")


@pytest.fixture
def posts(channel):
    return f"/channels/{channel.id}/messages"


@pytest.fixture
async def table(http, channel, posts):
    await http("POST", posts, PICTURE, upload=b"pixels")
    return channel.messages[-1]


@pytest.fixture
def tap(http, ada, table):
    """Ada taps the table, and the bot answers. It gives the interaction and the response."""

    async def tap(callback, data=None):
        click = ada.click(table, "Go").deliver()
        path = f"/interactions/{click.id}/{click.token}/callback"
        return click, await http("POST", path, {"type": callback, "data": data})

    return tap


def webhook(interaction, message=None):
    path = f"/webhooks/{interaction.discord.bot.id}/{interaction.token}"
    return f"{path}/messages/{message}" if message else path


def seconds(thing):
    return snowflake_time(thing.id).timestamp()


async def test_a_follow_up_hangs_off_the_first_answer_and_that_off_the_clicked_message(
    http, tap, table
):
    click, _ = await tap(Callback.MESSAGE, PRIVATE)
    await http("POST", webhook(click), PRIVATE)
    await http("POST", webhook(click), {"content": "To all"})
    first, (private, public) = click.original, click.followups
    assert (table.replies_to, first.replies_to, private.replies_to) == (None, table, first)
    assert (private.under_deleted_header, public.under_deleted_header) == (False, True)
    await http("DELETE", webhook(click, "@original"))
    assert (first.under_deleted_header, private.under_deleted_header) == (False, True)


@pytest.mark.parametrize("callback", [Callback.ACKNOWLEDGE, Callback.UPDATE])
async def test_with_no_first_message_a_follow_up_hangs_off_the_clicked_one(
    http, tap, table, callback
):
    click, _ = await tap(callback, TEXT)
    await http("POST", webhook(click), PRIVATE)
    (hand,) = click.followups
    assert (hand.replies_to, hand.under_deleted_header) == (table, False)
    table.delete()
    assert hand.under_deleted_header


async def test_only_a_bot_with_the_intent_hears_of_public_messages_and_not_what_they_say(
    discord, tap, channel, ada
):
    deaf, hearing = (Stream(intents, None, (0, 1)) for intents in (1, GUILD_MESSAGES_INTENT))
    discord.gateway.streams += [deaf, hearing]

    def heard(stream):
        frames = (json.loads(frame) for _, frame in stream.backlog)
        return [(f["t"], f["d"].get("content")) for f in frames if f["t"].startswith("MESSAGE")]

    await tap(Callback.MESSAGE, PRIVATE)
    ada.say(channel, "Hello").delete()
    channel.deny("view_channel")
    ada.say(channel, "Out of the bot's sight")
    assert heard(hearing) == [("MESSAGE_CREATE", ""), ("MESSAGE_DELETE", None)]
    assert heard(deaf) == []


async def test_an_interaction_names_the_last_public_message_even_if_it_is_gone(
    tap, table, channel, ada
):
    def last(where):
        return ada.forge(where, "go").payload()["channel"]["last_message_id"]

    assert channel.add_thread().payload()["last_message_id"] is None
    await tap(Callback.MESSAGE, PRIVATE)
    assert last(table) == str(table.id)
    chat = ada.say(channel, "Hello")
    chat.delete()
    assert last(table) == str(chat.id)


async def test_a_file_that_a_component_shows_is_found_only_on_that_component(http, posts, table):
    shown = (await http("GET", f"{posts}/{table.id}")).body
    media = shown["components"][0]["items"][0]["media"]
    assert (shown["attachments"], media["attachment_id"]) == ([], str(table.files[0].id))
    assert media["url"].startswith("http://127.0.0.1:")
    assert media["url"].endswith("/hand.png")
    plain = (await http("POST", posts, {"content": "Look"}, upload=b"pixels")).body
    assert [file["filename"] for file in plain["attachments"]] == ["hand.png"]


async def test_a_patch_keeps_the_files_that_it_lists_or_with_no_list_all(http, posts, table):
    path, files = f"{posts}/{table.id}", table.files
    await http("PATCH", path, PICTURE)
    await http("PATCH", path, PICTURE | {"attachments": [{"id": files[0].id}]})
    await http("PATCH", path, TEXT | {"attachments": []})
    assert [version.files for version in table.versions] == [files, files, files, ()]


async def test_an_answer_that_rewrites_keeps_only_the_files_that_it_lists(tap, table):
    files = table.files
    _, refused = await tap(Callback.UPDATE, PICTURE)
    assert refused.body["code"] == 50035
    await tap(Callback.UPDATE, PICTURE | {"attachments": [{"id": str(files[0].id)}]})
    await tap(Callback.UPDATE, TEXT)
    assert [version.files for version in table.versions] == [files, files, ()]


async def test_uploads_of_what_a_message_already_shows_are_counted(discord, http, posts, table):
    for picture, count in ((b"pixels", 1), (b"others", 1), (b"pixels", 1), (b"pixels", 2)):
        await http("PATCH", f"{posts}/{table.id}", PICTURE | {"attachments": [{"id": 0}]}, picture)
        assert table.repeated_uploads == discord.repeated_uploads == count


async def test_only_a_ping_that_is_not_silent_is_pushed_and_only_its_content(
    http, posts, channel, ada
):
    call = f"{ada.mention}, your turn"
    for body in (
        {"content": call},
        {"content": call, "flags": SILENT},
        {"content": call, "allowed_mentions": {"parse": []}},
        {"flags": V2, "components": [{"type": 10, "content": call}]},
    ):
        await http("POST", posts, body)
    assert [message.push for message in channel.messages] == [call, None, None, ""]
    assert [message.silent for message in channel.messages] == [False, True, False, False]


async def test_each_token_can_be_held_to_five_requests_in_two_seconds(discord, http, tap):
    (one, _), (other, _) = await tap(Callback.ACKNOWLEDGE), await tap(Callback.ACKNOWLEDGE)

    async def edit(click):
        return await http("PATCH", webhook(click, "@original"), TEXT)

    assert [(await edit(one)).status for _ in range(6)] == [200] * 6
    discord.webhook_limits = True
    *allowed, refused = [await edit(one) for _ in range(6)]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in allowed] == list("43210")
    assert (refused.status, "Via" in refused.headers) == (429, True)
    assert 0 < refused.body["retry_after"] == float(refused.headers["X-RateLimit-Reset-After"]) < 2
    assert (await edit(other)).status == 200
    discord.clock_offset += 2
    assert (await edit(one)).status == 200


@pytest.mark.parametrize("callback", [Callback.ACKNOWLEDGE, Callback.UPDATE])
async def test_a_tokens_edits_of_a_public_message_are_counted_apart(
    discord, http, tap, table, callback
):
    click, _ = await tap(callback, TEXT)
    hand = (await http("POST", webhook(click), PRIVATE)).body
    await http("PATCH", webhook(click, hand["id"]), PRIVATE)
    await http("PATCH", webhook(click, "@original"), TEXT)
    assert [edit.shown for edit in discord.public_token_edits] == [table.latest]
    assert [request.route for request in discord.channel_requests] == [Route.POST]


async def test_an_invalid_form_names_the_field_at_fault(discord, http, posts, tap):
    def logged(response):
        return HTTPException(response, response.body).text

    box = {"type": 17, "components": [ROW, {"type": 10, "content": ""}]}
    body = {"flags": V2, "components": [box]}
    assert logged(await http("POST", posts, body)) == (
        "Invalid Form Body\nIn components.0.components.1.content: a text cannot be empty"
    )
    _, refused = await tap(Callback.MESSAGE, PICTURE)
    assert "In data.components.0.items.0.media.url: " in logged(refused)
    discord.faults.once(faults.invalid_form("components", 3, "label"))
    assert "In components.3.label: " in logged(await http("POST", posts, TEXT))


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        (faults.UPLOAD_BLOCKED, (400, 200000)),
        (faults.UPLOAD_TOO_LARGE, (413, 40005)),
        (faults.UPLOAD_FORBIDDEN, (403, 50013)),
    ],
)
async def test_some_faults_strike_only_uploads(discord, http, posts, fault, expected):
    plan = discord.faults.once(fault)
    assert ((await http("POST", posts, TEXT)).status, plan.hits) == (200, 0)
    refused = await http("POST", posts, PICTURE, upload=b"pixels")
    assert (refused.status, refused.body["code"]) == expected


@pytest.mark.parametrize("offset", [-600, 600])
async def test_discords_clock_can_differ_from_the_machines(discord, http, channel, ada, offset):
    discord.clock_offset = offset
    chat = ada.say(channel, "Hello")
    answers = await http("GET", "/users/@me"), await http("GET", "/channels/1")
    dates = [parsedate_to_datetime(answer.headers["Date"]).timestamp() for answer in answers]
    times = [seconds(chat), seconds(ada.forge(chat, "go")), *dates]
    assert times == pytest.approx([time.time() + offset] * 4, abs=30)


async def test_a_persons_ids_are_spaced_out_and_no_other_id_moves(channel, ada, table):
    *_, last = taps = [ada.click(table, "Go") for _ in range(100)]
    assert seconds(last) - seconds(taps[0]) >= 99 * 1.1 - 0.001
    double, same = ada.click(table, "Go", after=0.2), ada.click(table, "Go", after=0)
    assert ((double.id >> 22) - (last.id >> 22), same.id >> 22) == (200, double.id >> 22)
    assert same.id > double.id

    bram = channel.guild.add_member("Bram")
    bram.gap = 0
    others = [ada.say(channel, "Hello"), *(bram.click(table, "Go") for _ in range(100))]
    assert max(map(seconds, others)) <= time.time()
