"""Play by buttons in a group chat, where one person has the app."""

import pytest
import pytest_asyncio

from storage.model import Closure, Presence
from testkit.driver.base import next_taps
from testkit.features import moves_of
from testkit.referee.reading import confirms_an_ask, is_over, live_tables, picks
from testkit.referee.secrecy import leaks
from tests.engine.positions import wanted
from tests.process.friends import Friends
from tests.process.party import SHARED

pytestmark = SHARED


@pytest_asyncio.fixture(loop_scope="module")
async def friends(party):
    friends = Friends(party.bot)
    yield friends
    assert friends.told_to_type() == []
    assert [request for request in friends.requests() if request.route.by_channel] == []


def outside_server(discord, *, commands_only=False):
    guild = discord.add_guild(has_bot=False)
    guild.commands_only = commands_only
    return guild.add_channel()


PLACES = {
    "group chat": lambda discord: discord.add_group_chat(),
    "DM between friends": lambda discord: discord.add_friends_dm(),
    "server, by a user install": outside_server,
    "server with the commands only": lambda discord: outside_server(discord, commands_only=True),
}


@pytest.mark.parametrize("place", PLACES)
async def test_a_whole_deal_is_played_by_buttons(party, place):
    friends = Friends(party.bot, PLACES[place](party.discord))
    await friends.play_a_quick_game()
    game, shown = friends.record, party.discord.versions
    assert game.closed is Closure.FINISHED
    assert live_tables(friends.channel) == []
    assert not any(leaks([game], (v for v in shown if v.message.channel is friends.channel)))
    assert not any(message.under_deleted_header for message in friends.channel.messages)
    assert not any(request.refusal or request.route.by_channel for request in friends.requests())
    assert friends.told_to_type() == []


async def test_a_match_with_computers_is_played_by_buttons(friends):
    await friends.driver.open(friends.ada, friends.bram, preset="Quick", play_to=4, computers=2)
    dialog = (await friends.ada.click(friends.table, "Computers")).message
    await friends.ada.click(dialog, "Add Expert")
    await friends.ada.click(friends.table, "Deal")
    await friends.play_out()
    assert any(move.by_computer for move in moves_of(friends.record))
    assert "the match!" in friends.table.text


async def test_a_host_who_lacks_the_app_sets_up_house_rules_and_the_coach(friends):
    ada, bram, cleo = friends.ada, friends.bram, friends.cleo
    await friends.driver.open(ada, bram, cleo)
    await ada.click(friends.table, "Leave")
    friends.players = [bram, cleo]
    await bram.choose((await bram.click(friends.table, "House rules")).message, "Pairs")
    await friends.driver.tap(bram, "Off", (await bram.click(friends.table, "Options")).message)
    await bram.click(friends.table, "Deal")
    await friends.settled()
    assert friends.record.options.rules.book_size == 2
    assert "💡" in (await friends.asker.click(friends.table, "My hand")).text
    assert "pair" in (await friends.menu(cleo, "Rules")).text


async def test_a_player_leaves_and_comes_back(friends):
    await friends.deal()
    left = await friends.menu(friends.bram, "Leave the game")
    assert friends.record.seats[1].presence is Presence.LEFT
    await friends.bram.click(left.message, "I’m back")
    assert friends.record.seats[1].present


async def test_the_host_removes_a_player_and_nobody_else_can(friends):
    await friends.deal()
    with pytest.raises(LookupError):
        friends.bram.choose((await friends.bram.click(friends.table, "Menu")).message, "Ada")
    await friends.ada.choose((await friends.ada.click(friends.table, "Menu")).message, "Bram")
    assert friends.record.seats[1].presence is Presence.KICKED
    await friends.sees("was removed")


async def test_the_host_ends_the_game_and_anyone_opens_the_rematch(friends):
    ada, bram = friends.players
    await friends.deal()
    assert "Only the host" in (await friends.menu(bram, "End the game…")).text
    await ada.click((await friends.menu(ada, "End the game…")).message, "End the game")
    await friends.discord.until(lambda: is_over(friends.table))
    assert friends.record.closed is Closure.ENDED

    result = friends.table
    await bram.click(result, "Rematch")
    await ada.click(result, "Rematch")
    # Her tap may first carry the lobby's call, so its response does not show that she is seated.
    await friends.discord.until(lambda: "2 of 6" in friends.table.text)
    await bram.click(await friends.driver.lobby(), "Deal")
    await friends.settled()
    assert confirms_an_ask(await friends.tap_an_ask())


async def test_scores_reviews_and_settings_are_under_the_menu(friends):
    bram = friends.bram
    await friends.open(preset="Quick", computers=3)
    for label in ("Leaderboard", "My stats", "Review"):
        assert "yet" in (await friends.menu(bram, label)).text
    await friends.driver.join(bram)
    await friends.ada.click(friends.table, "Deal")
    await friends.play_out()

    board = (await friends.menu(bram, "Leaderboard")).text
    assert all(name in board for name in ("Ada", "Bram"))
    assert "1 played" in (await friends.menu(bram, "My stats")).text
    assert "🔍 Review" in (await friends.menu(bram, "Review")).text
    assert "🔍 Review" in (await friends.cleo.click(friends.table, "Review")).text
    page = (await friends.menu(bram, "Preferences")).message
    await bram.choose(page, "Never")
    assert "Not even when" in page.latest.everything

    page = (await friends.menu(bram, "Privacy")).message
    assert "180 days" in page.text
    download = await bram.click(page, "Download my data")
    await friends.discord.until(lambda: any(shown.files for shown in download.shown))
    await bram.click(page, "Erase my data")
    await bram.click(page, "Erase it for good")
    assert "Bram" not in (await friends.menu(friends.ada, "Leaderboard")).text


async def test_an_onlooker_is_offered_practice_by_a_button(friends):
    await friends.deal()
    assert "You are watching" in (await friends.cleo.click(friends.table, "My hand")).text
    game = (await friends.menu(friends.cleo, "Play a practice game")).message
    await friends.discord.until(lambda: picks(game))
    assert game.ephemeral


async def test_whoever_has_the_app_can_type_an_ask(friends):
    await friends.deal()
    if friends.asker is friends.bram:
        with pytest.raises(LookupError):
            friends.command()
        await friends.pass_the_turn()
    assert (await friends.ada.suggest(friends.channel, "ask", "rank")).choices
    assert confirms_an_ask(await friends.command())
    await friends.settled()


async def test_a_call_stands_under_the_table_in_the_chat(friends):
    await friends.open()
    for player in friends.players:
        await player.choose((await friends.menu(player, "Preferences")).message, "Every turn")
    await friends.driver.join(friends.bram)
    await friends.ada.click(friends.table, "Deal")
    await friends.settled()
    first = friends.asker
    await friends.pass_the_turn()
    await friends.called(first, friends.asker)
    assert friends.channel.messages == [friends.table, friends.calls[-1]]


async def test_one_burst_of_chat_brings_the_table_and_the_next_players_hand_down(friends):
    await friends.deal()
    for _ in range(12):
        friends.cleo.say(friends.channel, "Chatter")
    await friends.pass_the_turn()
    assert friends.channel.messages[-1] is friends.table
    await friends.discord.until(lambda: friends.driver.hand(friends.asker).id > friends.table.id)
    for player in friends.players:
        assert not any(message.under_deleted_header for message in player.sees(friends.channel))


async def test_scores_never_mix_between_groups_a_server_and_practice(friends, party):
    ada, bram = friends.players
    await friends.play_a_quick_game()
    for channel in (party.discord.add_group_chat(), party.channel):
        same_ada = channel.guild.add_member(ada.account)
        assert "Nobody has finished" in (await same_ada.run(channel, "gofish leaderboard")).text
        assert "not finished a game" in (await same_ada.run(channel, "gofish stats")).text

    before = (await friends.menu(bram, "Leaderboard")).message
    game = (await ada.run(friends.channel, "gofish practice", preset="Quick")).message
    while "Play again" not in game.labels:
        await ada.click(game, next(iter(next_taps(game))))
    after = (await friends.menu(bram, "Leaderboard")).message
    assert (after.text, after.labels) == (before.text, before.labels)
    stats = (await friends.menu(ada, "My stats")).message
    assert "1 played" in stats.text
    assert "Practice" not in stats.latest.everything


async def test_a_leaderboard_is_shared_by_a_token_and_a_rematch_pings_the_last_players(friends):
    await friends.driver.deal(*friends.players, preset="quick")
    await friends.play_out()
    board = (await friends.menu(friends.bram, "Leaderboard")).message
    await friends.acknowledged(friends.bram.click(board, "Share"))
    await friends.sees("Shared by **Bram**")
    calls = len(friends.calls)
    await friends.ada.click(friends.table, "Rematch")
    await friends.discord.until(lambda: friends.calls[calls:])
    assert friends.pings[calls:] == [{friends.bram.id}]


async def test_a_computer_is_asked_by_naming_oneself(friends):
    await friends.deal(computers=1)
    friends.asker.add_app()
    rank = wanted(friends.new_asks()[0])
    assert confirms_an_ask(
        await friends.asker.run(friends.channel, "ask", player=friends.asker, rank=rank)
    )


@pytest.mark.parametrize("preset", ["Picture pairs", "Happy Families"])
async def test_every_card_of_a_picture_deck_is_accounted_for(friends, preset):
    await friends.deal(preset=preset, computers=1)
    for _ in range(4):
        await friends.settled()
        await friends.tap_an_ask()
    await friends.settled()
    shown = [each for each in friends.discord.versions if each.message.channel is friends.channel]
    assert list(leaks([friends.record], shown)) == []


async def test_a_rank_of_another_deck_is_refused_with_an_example_that_is_no_leak(friends):
    await friends.deal(preset="Happy Families", computers=1)
    friends.asker.add_app()
    asked = await friends.asker.run(friends.channel, "ask", player=friends.discord.bot, rank="7")
    assert "Mama Otter" in asked.text
    assert list(leaks([friends.record], [asked.message.latest])) == []
