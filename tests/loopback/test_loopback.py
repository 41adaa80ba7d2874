"""The loopback Discord, as a real discord.py bot in another process finds it."""

import asyncio

import pytest
import pytest_asyncio

from testkit.loopback import Account, BotProcess, Callback, Loopback, Route, faults
from tests.loopback import toy_bot

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    async with Loopback() as discord:
        discord.deadline = 30
        news = discord.add_guild().add_channel("news")
        env = toy_bot.install(folder) | {"TOY_NEWS": str(news.id)}
        async with BotProcess(discord, folder, env=env) as bot:
            yield discord
        assert "Traceback" not in bot.output


@pytest.fixture
def channel(discord):
    discord.faults.clear()
    discord.requests.clear()
    return discord.add_guild().add_channel()


@pytest.fixture
def ada(channel):
    return channel.guild.add_member("Ada", "manage_guild", locale="de")


@pytest.fixture
def bram(channel):
    return channel.guild.add_member("Bram", nick="Captain")


async def test_a_command_carries_its_users_locale_and_permissions(discord, channel, ada, bram):
    assert (await ada.run(channel, "toy who", user=bram)).text == "Captain Member de True True"
    channel.deny("attach_files")
    answer = await bram.run(channel, "toy who", user=Account("Stranger"))
    assert answer.text == "Stranger User en-US False False"
    assert (await ada.run(channel, "toy who", user=discord.bot)).text.startswith("Go Fish Member")


@pytest.mark.parametrize("command", ["toy", "toy who", "toy nothing", "nothing"])
async def test_nobody_can_send_a_command_that_a_client_would_not(channel, ada, command):
    with pytest.raises(LookupError):
        ada.run(channel, command)


async def test_autocomplete_gets_suggestions(channel, ada):
    answer = await ada.suggest(channel, "toy who", "word", word="seven")
    assert answer.choices == [{"name": "sevens", "value": "seven"}]


async def test_an_ephemeral_message_and_its_picture_reach_one_person(channel, ada, bram):
    hand = (await ada.run(channel, "toy show", private=True)).message
    assert (hand.text, hand.labels) == ("7♠", ["Bump", "Quiet", "Form"])
    assert (hand.files[0].data, hand.latest.alt_texts) == (b"pixels", ["A seven"])
    assert (ada.sees(channel), bram.sees(channel), channel.messages) == ([hand], [], [])
    with pytest.raises(LookupError):
        bram.click(hand, "Bump")
    assert (await ada.run(channel, "toy touch", verb="edit", message=str(hand.id))).text == (
        "404 10008"
    )


async def test_clicks_rewrite_a_message_and_every_version_is_kept(discord, channel, ada):
    hand = (await ada.run(channel, "toy show", private=True)).message
    assert (await ada.click(channel, "Quiet")).callback == Callback.ACKNOWLEDGE
    assert (await ada.click(hand, "bump")).callback == Callback.UPDATE
    assert [(v.text, len(v.files), v.audience) for v in discord.versions[-3:]] == [
        ("7♠", 1, ada.id),
        ("quietly", 1, ada.id),
        ("bumped", 0, ada.id),
    ]
    assert "A seven" in hand.versions[0].everything


async def test_a_public_post_with_a_public_taps_token_is_not_its_answer(channel, ada):
    table = (await ada.run(channel, "toy show")).message
    assert (await ada.forge(table, "borrow")).text == "for you"
    assert "for everyone" in channel.text


async def test_a_picture_is_kept_by_the_id_on_its_media_item(channel, ada):
    hand = (await ada.run(channel, "toy show", private=True)).message
    await ada.forge(hand, "keep")
    assert (hand.text, hand.files, hand.repeated_uploads) == ("kept", hand.versions[0].files, 0)


async def test_selects_and_modals_carry_what_was_chosen(channel, ada):
    await ada.run(channel, "toy show")
    assert (await ada.choose(channel, "Blue")).text == "blue"
    await ada.submit(await ada.click(channel, "Form"), {"Name": "Ada", "Colour": "Red"})
    assert channel.text == "Ada likes red"


async def test_the_first_follow_up_to_a_public_deferral_is_public(discord, channel, ada):
    answer = await ada.run(channel, "toy trap")
    await discord.until(lambda: answer.followups)
    assert channel.text == "first secret"
    assert [message.text for message in ada.sees(channel)] == ["first secret", "second secret"]


async def test_a_repeated_interaction_can_be_answered_only_once(discord, channel, ada):
    await ada.run(channel, "toy show")
    await ada.click(channel, "Bump").deliver().deliver()
    assert len(await discord.until(lambda: discord.refused(40060))) == 1


async def test_a_late_interaction_cannot_be_answered(discord, channel, ada):
    await ada.run(channel, "toy show")
    answer = await ada.click(channel, "Bump").deliver(late=True)
    await discord.until(lambda: discord.refused(10062))
    assert (answer.callback, channel.text) == (None, "7♠")


async def test_people_can_click_at_once(discord, channel, ada, bram):
    await ada.run(channel, "toy show")
    answers = await discord.at_once(ada.choose(channel, "Red"), bram.choose(channel, "Blue"))
    assert [(a.text, a.message.audience) for a in answers] == [("red", ada.id), ("blue", bram.id)]


async def test_a_token_deletes_its_message_until_it_expires(channel, ada):
    old, new = await ada.run(channel, "toy show"), await ada.run(channel, "toy show")
    old.expire()
    assert (await ada.run(channel, "toy retract", token=old.token)).text == "401 50027"
    assert (await ada.run(channel, "toy retract", token=new.token)).text == "ok"
    assert channel.messages == [old.message]


async def test_a_post_pings_those_mentioned_and_allowed(channel, ada, bram):
    text = f"{ada.mention} {bram.mention} @everyone"
    await ada.run(channel, "toy post", text=text)
    await ada.run(channel, "toy post", text=text, only=bram)
    assert [m.pinged for m in channel.messages] == [{ada.id, bram.id, "@everyone"}, {bram.id}]


async def test_a_post_over_discords_limits_is_refused(channel, ada):
    assert (await ada.run(channel, "toy post", text="x" * 4001)).text == "400 50035"


async def test_the_bot_edits_fetches_and_deletes_its_posts(channel, ada):
    await ada.run(channel, "toy post", text="hello")
    (post,) = channel.messages
    answers = [
        (await ada.run(channel, "toy touch", verb=verb, message=str(post.id))).text
        for verb in ("edit", "fetch", "delete", "fetch")
    ]
    assert answers == ["ok", "ok", "ok", "404 10008"]
    assert ([v.text for v in post.versions], channel.messages) == (["hello", "edited"], [])


async def test_history_is_read_from_either_side(channel, ada):
    ids = [str(ada.say(channel, "chatter").id) for _ in range(5)]
    assert (await ada.run(channel, "toy read")).text.split() == [ids[4], ids[3]]
    assert (await ada.run(channel, "toy read", since=ids[0])).text.split() == ids[1:3]
    assert (await ada.run(channel, "toy read", before=ids[3])).text.split() == [ids[2], ids[1]]


async def test_a_nonce_stops_a_lost_answer_from_doubling_a_post(discord, channel, ada):
    discord.faults.once(faults.LOST_ANSWER, Route.POST)
    answers = [(await ada.run(channel, "toy post", text="once", nonce="n")).text for _ in range(2)]
    assert (answers, channel.text) == (["cut off", "ok"], "once")


@pytest.mark.parametrize(
    ("fault", "seen", "tries"),
    [
        (faults.server_error(502), "ok", 2),
        (faults.server_error(503), "503 0", 1),
        (faults.rate_limit(), "ok", 2),
        (faults.delay(0.01), "ok", 1),
        (faults.RESET, "cut off", 1),
        (faults.MISSING_ACCESS, "403 50001", 1),
        (faults.UNKNOWN_CHANNEL, "404 10003", 1),
    ],
)
async def test_a_fault_reaches_the_bot_as_discords_would(discord, channel, ada, fault, seen, tries):
    discord.faults.once(fault, Route.POST, channel=channel)
    assert (await ada.run(channel, "toy post", text="hello")).text == seen
    assert (discord.count(Route.POST), len(channel.messages)) == (tries, int(seen == "ok"))


async def test_a_held_request_acts_only_when_let_go(discord, channel, ada):
    gate = asyncio.Event()
    plan = discord.faults.once(faults.held_until(gate), Route.POST)
    posting = ada.run(channel, "toy post", text="hello").deliver()
    await discord.until(lambda: plan.hits)
    assert channel.text == ""
    gate.set()
    assert ((await posting).text, channel.text) == ("ok", "hello")


async def test_the_seed_decides_which_requests_are_struck():
    def struck(seed):
        plans = faults.Faults(seed)
        plans.at_rate(0.5, faults.TRANSIENT, Route.POST)
        return [plans.draw(route, None) for route in [Route.POST, Route.EDIT] * 50]

    assert struck(1) == struck(1) != struck(2)
    assert not any(struck(1)[1::2])


@pytest.mark.parametrize(
    ("denied", "seen"),
    [("view_channel", "403 50001"), ("send_messages", "403 50013"), ("attach_files", "403 50013")],
)
async def test_posts_need_permissions_and_answers_do_not(channel, ada, denied, seen):
    channel.deny(denied)
    assert (await ada.run(channel, "toy post", text="hello")).text == seen


async def test_an_archived_thread_refuses_edits_and_a_locked_one_posts_too(channel, ada):
    thread = channel.add_thread()
    post = (await ada.run(thread, "toy show")).message
    thread.archive()
    answer = await ada.run(thread, "toy touch", verb="edit", message=str(post.id))
    assert answer.text == "400 50083"
    assert ((await ada.run(thread, "toy post", text="hi")).text, thread.archived) == ("ok", False)
    thread.archive(locked=True)
    assert (await ada.run(thread, "toy post", text="hi")).text == "403 160005"


@pytest.mark.parametrize("private", [True, False], ids=["private thread", "voice channel"])
async def test_some_places_refuse_posts_although_the_permissions_look_fine(
    discord, channel, ada, private
):
    place = channel.add_private_thread() if private else channel.guild.add_voice_channel()
    assert place.payload()["type"] == (12 if private else 2)
    assert place.app_permissions == channel.app_permissions
    assert (await ada.run(place, "toy post", text="hi")).text == "403 50001"
    ada.say(place, discord.bot.mention) if private else place.admit_bot()
    assert (await ada.run(place, "toy post", text="hi")).text == "ok"


async def test_a_new_nickname_comes_with_the_next_interaction(channel, ada, bram):
    bram.nick = "Admiral"
    assert (await ada.run(channel, "toy who", user=bram)).text.startswith("Admiral ")


async def test_the_bot_hears_when_places_go(discord, channel):
    news, thread = discord.guilds[0].channels[0], channel.add_thread()
    thread.archive(locked=True)
    thread.delete()
    channel.delete()
    channel.guild.remove_bot()
    expected = {
        f"thread {thread.id} locked: True",
        f"thread {thread.id} deleted",
        f"channel {channel.id} deleted",
        f"guild {channel.guild.id} removed",
    }
    assert await discord.until(lambda: expected <= set(news.text.splitlines()))


@pytest.mark.parametrize("cut", ["reconnect", "drop"])
async def test_a_resume_replays_what_the_bot_missed(discord, channel, ada, cut):
    gateway, resumes = discord.gateway, discord.gateway.resumes
    getattr(gateway, cut)()
    assert not gateway.connected
    assert (await ada.run(channel, "toy show")).text == "7♠"
    assert (gateway.identifies, gateway.resumes) == (1, resumes + 1)
    assert gateway.heartbeats > gateway.resumes
