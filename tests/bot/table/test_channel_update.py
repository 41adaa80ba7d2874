"""What a channel needs next, decided with no Discord, database or clock."""

from dataclasses import replace
from functools import partial
from inspect import getmembers, isfunction
from itertools import islice
from random import Random
from typing import get_args, get_type_hints

import pytest

from bot.games.gofish.screens.hand import hand
from bot.runtime.clock import id_at
from bot.table.channel import calls
from bot.table.channel.calls import Player
from bot.table.channel.failures import with_no_token
from bot.table.channel.sender import Sender
from bot.table.channel.updates import (
    EDITABLE_FOR,
    REPOST_GAP,
    ChannelFacts,
    Edit,
    SendCall,
    SimpleUpdate,
    Wait,
    has_new_turn,
    next_update,
)
from bot.table.hands.attention import AWAY_AFTER, GRACE
from bot.table.screens import channel, story
from bot.table.screens.call import call_message, is_call
from bot.table.steps import lifecycle, play, turn_clock
from bot.transport.channel_route import ChannelRoute
from bot.transport.token_route import TokenRoute
from bot.transport.tokens import PublicMessage
from bot.ui.screen import PublicScreen, Screen
from bot.wording import Catalogue, Voice
from engine import DECK
from storage.model import Call, Calls, Closure, Options, Pause, Post, Preferences, view_of
from tests.bot.scenes import NAMES, asked, dealt, opened, playing, step, voice

LOBBY = opened(Options(turn_time=180))
DEALT = dealt(LOBBY, Random(1).sample(DECK, len(DECK)))
NOW = DEALT.updated_at
LOOKING = Player(tapped_at=NOW)
AWAY = Player()


def after_an_ask(table, *, passing_the_turn):
    deal = table.deals[-1].deal
    asks = (a for a in deal.legal_asks() if (deal.play(a).turn != deal.turn) == passing_the_turn)
    return asked(table, next(asks))


CAUGHT = after_an_ask(DEALT, passing_the_turn=False)
MISSED = after_an_ask(DEALT, passing_the_turn=True)
WARNED = step(DEALT, lambda table, _: turn_clock.warn(table))
REQUESTED = step(DEALT, lifecycle.repost)
*_, LAST_ASK, OVER = playing(DEALT, Random(1))


def showing(table, **changes):
    """A new message that is up to date with that table."""
    return replace(Post(id_at(NOW), version=table.version, number=1), **changes)


def standing(table):
    return Call(table.version, message_id=id_at(NOW + 1), shown=True)


def update(table, post, now=NOW, player=LOOKING, **others):
    facts = ChannelFacts(now, players=dict.fromkeys(table.waiting_for, player), **others)
    return next_update(voice(table.options), view_of(table), post, facts)


def paused(table, why):
    return step(table, partial(lifecycle.pause, why=why))


def closed(table, why):
    return step(table, partial(lifecycle.close, why=why))


def pages_posted(table, post):
    """Carry out moves as the sender does, until the channel is up to date."""
    while update(table, post) is SimpleUpdate.REPOST:
        upto = channel.page(voice(table.options), view_of(table), post.version).upto
        post = replace(post, since=post.version, version=upto)
        yield post


def test_a_new_table_is_posted():
    assert update(LOBBY, Post()) is SimpleUpdate.REPOST


def test_a_channel_that_is_up_to_date_waits():
    assert update(LOBBY, showing(LOBBY)) == Wait(None)
    assert update(DEALT, showing(DEALT)) == Wait(NOW + GRACE)


@pytest.mark.parametrize(
    ("before", "after"),
    [(LOBBY, DEALT), (DEALT, CAUGHT), (DEALT, MISSED), (DEALT, WARNED)],
    ids=["a deal", "a catch", "a new turn", "a warning"],
)
def test_play_edits_the_table_in_place(before, after):
    assert isinstance(update(after, showing(before)), Edit)


def test_a_post_that_may_have_been_sent_is_finished_first():
    assert update(DEALT, showing(DEALT, unconfirmed_after=1)) is SimpleUpdate.REPOST


def test_a_result_gets_a_new_message_and_then_the_table_is_finished():
    post = showing(LAST_ASK, since=LAST_ASK.version - 1)
    assert update(OVER, post) is SimpleUpdate.REPOST
    assert update(OVER, showing(OVER)) is SimpleUpdate.FINISH


def test_the_next_deal_of_a_match_leaves_the_result_its_own_message():
    match = replace(DEALT, options=replace(DEALT.options, play_to=50))
    *_, between = playing(match, Random(1))
    post = showing(between, since=between.version - 1)
    assert update(between, post) == Wait(None)
    assert update(step(between, play.deal), post) is SimpleUpdate.REPOST


def story_length(table):
    told = story.lines(voice(table.options), view_of(table), 0, table.version)
    return sum(len(f"-# {line.text}\n") for line in told)


def test_a_full_page_moves():
    six = dealt(opened(Options(), NAMES), DEALT.deals[0].deal.deck)
    tables = list(playing(six, Random(1), peek=0))[:-1]
    moves = [update(table, showing(six)) is SimpleUpdate.REPOST for table in tables]
    assert moves == sorted(moves)
    fits, overflows = (story_length(table) for table in tables[moves.index(True) - 1 :][:2])
    assert fits <= channel.PAGE_LENGTH < overflows


def test_a_line_longer_than_a_page_still_ends(monkeypatch):
    monkeypatch.setattr(channel, "PAGE_LENGTH", 10)
    posts = list(islice(pages_posted(OVER, showing(DEALT)), 1000))
    told = story.lines(voice(OVER.options), view_of(OVER), DEALT.version, OVER.version)
    assert [post.version for post in posts] == [line.version for line in told]
    assert posts[-1].version == OVER.version


def test_a_message_that_is_too_old_to_edit_freely_moves_for_an_ask_but_not_for_less():
    post, late = showing(DEALT), NOW + EDITABLE_FOR + 1
    assert isinstance(update(CAUGHT, post, now=late - 2), Edit)
    assert update(CAUGHT, post, now=late) is SimpleUpdate.REPOST_FOR_CALL
    assert isinstance(update(WARNED, post, now=late), Edit)


def test_the_table_command_moves_it_unless_it_has_just_moved_and_is_still_last():
    assert update(REQUESTED, showing(DEALT)) is SimpleUpdate.REPOST
    moved = {"reposted_at": NOW, "reposted_version": DEALT.version}
    assert isinstance(update(REQUESTED, showing(DEALT), **moved), Edit)
    later = update(REQUESTED, showing(REQUESTED), NOW + REPOST_GAP, Player(Calls.NEVER), **moved)
    assert later == Wait(None)


def test_the_table_command_just_after_a_move_is_obeyed_when_the_gap_ends():
    under_chat = partial(update, player=Player(Calls.NEVER), reposted_at=NOW, newer_messages=1)
    put_off = partial(under_chat, REQUESTED, reposted_version=DEALT.version)
    assert isinstance(put_off(showing(DEALT)), Edit)
    assert put_off(showing(REQUESTED)) == Wait(NOW + REPOST_GAP)
    assert put_off(showing(REQUESTED), NOW + REPOST_GAP) is SimpleUpdate.REPOST
    obeyed = under_chat(REQUESTED, showing(REQUESTED), reposted_version=REQUESTED.version)
    assert obeyed == Wait(None)


def test_a_deal_a_miss_and_a_warning_are_moments_to_move_a_buried_table_and_a_catch_is_not():
    assert has_new_turn(view_of(DEALT), showing(LOBBY))
    moments = [has_new_turn(view_of(t), showing(DEALT)) for t in (MISSED, WARNED, CAUGHT, DEALT)]
    assert moments == [True, True, False, False]


def test_a_buried_table_comes_back_as_a_persons_turn_begins_however_lately_it_moved():
    buried = partial(update, MISSED, player=Player(Calls.NEVER), repost_owed=True, reposted_at=NOW)
    assert buried(showing(DEALT)) is SimpleUpdate.REPOST


def test_a_deal_in_a_buried_lobby_waits_for_no_gap():
    assert update(DEALT, showing(LOBBY), repost_owed=True, reposted_at=NOW) is SimpleUpdate.REPOST


def test_any_chat_moves_the_table_before_a_call_but_only_once():
    calling = partial(update, DEALT, showing(DEALT), player=AWAY, reposted_at=NOW)
    assert calling() == SendCall((0,))
    assert calling(newer_messages=1) is SimpleUpdate.REPOST_FOR_CALL
    assert calling(newer_messages=1, reposted_for_call=DEALT.ping_version) == SendCall((0,))


def test_a_call_above_the_table_is_deleted_and_not_sent_again():
    above = replace(standing(DEALT), message_id=id_at(NOW - 1))
    assert update(DEALT, showing(DEALT, call=above), player=AWAY) is SimpleUpdate.DELETE_CALL
    gone = replace(above, shown=False)
    assert update(DEALT, showing(DEALT, call=gone), player=AWAY) == Wait(None)


@pytest.mark.parametrize("language", Catalogue().words("en").languages)
def test_every_call_is_recognised_after_play_has_moved_on_and_no_other_post_is(language):
    spoken, later = Voice(Catalogue().words(language), DEALT.options), view_of(MISSED)
    inviting = replace(LOBBY, invited=frozenset({7}))
    for table in (DEALT, WARNED, inviting, replace(inviting, rematch_of=1)):
        sent = call_message(spoken, view_of(table), table.waiting_for)
        assert is_call(spoken, later, sent.content)
    assert is_call(spoken, later, f"As 0.2.0 put it {later.location.link}1")
    for other in ("", "🐟 Go Fish tournament, round 1: <@1> <@2>"):
        assert not is_call(spoken, later, other)


def test_a_new_turn_is_shown_then_the_old_call_goes_and_then_the_new_one_comes():
    old = standing(DEALT)
    assert isinstance(update(MISSED, showing(DEALT, call=old), player=AWAY), Edit)
    assert update(MISSED, showing(MISSED, call=old), player=AWAY) is SimpleUpdate.DELETE_CALL
    gone = replace(old, shown=False)
    assert update(MISSED, showing(MISSED, call=gone), player=AWAY) == SendCall((1,))
    assert update(MISSED, showing(MISSED, call=standing(MISSED)), player=AWAY) == Wait(None)


def test_a_deadline_that_keeps_moving_does_not_hold_up_a_call():
    lost = turn_clock.LostTime(NOW, NOW + 10)
    extended = step(MISSED, lambda table, _: turn_clock.extend(table, lost))
    assert (
        update(extended, showing(MISSED, call=standing(DEALT)), player=AWAY)
        is SimpleUpdate.DELETE_CALL
    )
    assert update(extended, showing(MISSED), player=AWAY) == SendCall((1,))
    assert isinstance(update(extended, showing(MISSED, call=standing(MISSED))), Edit)


def test_a_call_that_may_have_been_sent_is_looked_for_before_anything_else():
    post = showing(DEALT, call=Call(DEALT.version, unconfirmed_after=1))
    assert update(MISSED, post, player=AWAY) is SimpleUpdate.FIND_CALL


def test_a_channel_that_refuses_posts_loses_its_call_and_is_told_of_the_pause():
    table = paused(MISSED, Pause.NO_PERMISSION)
    assert update(table, showing(DEALT, call=standing(DEALT))) is SimpleUpdate.DELETE_CALL
    assert update(table, showing(DEALT)) is SimpleUpdate.SHOW_PAUSE
    assert isinstance(update(paused(MISSED, Pause.NOBODY_HERE), showing(DEALT)), Edit)


def test_a_table_that_is_ended_says_so_and_leaves_no_call():
    table = closed(DEALT, Closure.ENDED)
    assert isinstance(update(table, showing(DEALT)), Edit)
    assert update(table, showing(table, call=standing(DEALT))) is SimpleUpdate.DELETE_CALL
    assert update(table, showing(table)) is SimpleUpdate.FINISH


@pytest.mark.parametrize("why", [Closure.CHANNEL_GONE, Closure.NEVER_SHOWN])
def test_nothing_is_sent_to_a_channel_that_cannot_be_reached(why):
    assert update(closed(DEALT, why), Post(call=standing(DEALT))) is SimpleUpdate.FINISH


def due(table, player, last=None, now=NOW):
    return calls.due_at(view_of(table), last or Call(), [player], now)


@pytest.mark.parametrize(
    ("player", "at"),
    [
        (AWAY, NOW),
        (Player(tapped_at=NOW - AWAY_AFTER - 1), NOW),
        (Player(tapped_at=NOW - AWAY_AFTER), NOW + GRACE),
        (Player(Calls.EVERY_TURN, NOW), NOW),
        (Player(Calls.NEVER), None),
    ],
    ids=["no hand", "away", "looking", "every turn", "never"],
)
def test_when_a_call_is_due(player, at):
    assert due(DEALT, player) == at


def test_each_tap_puts_the_call_off():
    assert due(DEALT, Player(tapped_at=NOW + 15), now=NOW + 15) == NOW + 15 + GRACE


@pytest.mark.parametrize(("turn_time", "wait"), [(30, 10), (60, GRACE), (None, GRACE)])
def test_a_call_waits_no_longer_than_a_third_of_the_clock(turn_time, wait):
    assert due(replace(DEALT, options=Options(turn_time=turn_time)), LOOKING) == NOW + wait


def test_a_turn_has_one_call_and_one_warning():
    assert due(CAUGHT, AWAY, standing(DEALT)) is None
    assert due(MISSED, AWAY, standing(DEALT)) == NOW
    assert due(WARNED, LOOKING, standing(DEALT)) == NOW
    assert due(WARNED, AWAY, standing(WARNED)) is None
    assert due(WARNED, Player(Calls.NEVER)) is None


def test_an_ask_that_overtakes_a_warning_leaves_only_a_turns_first_call_due():
    caught = after_an_ask(WARNED, passing_the_turn=False)
    assert due(caught, AWAY, standing(DEALT)) is None
    assert due(caught, AWAY) == NOW


def test_a_warning_after_a_catch_is_still_due():
    warned = step(CAUGHT, lambda table, _: turn_clock.warn(table))
    assert due(warned, LOOKING, standing(DEALT)) == NOW


def test_a_turn_that_has_come_round_again_is_called_though_it_began_with_a_catch():
    again = MISSED
    while again.turn != DEALT.turn:
        again = after_an_ask(again, passing_the_turn=True)
    assert due(after_an_ask(again, passing_the_turn=False), AWAY, standing(DEALT)) == NOW


def test_someone_who_missed_a_result_is_called_once():
    assert due(OVER, AWAY) == NOW
    assert due(OVER, AWAY, standing(OVER)) is None


def test_nobody_is_called_unless_everyone_is_waiting_for_them():
    for table in (LOBBY, paused(DEALT, Pause.NOBODY_HERE), replace(DEALT, timed_out=True)):
        assert due(table, AWAY) is None


def test_a_lobby_calls_its_role_once():
    lobby = replace(LOBBY, calls_role=1)
    assert due(lobby, AWAY) == NOW
    assert due(lobby, AWAY, standing(lobby)) is None


def test_a_call_is_outdated_by_an_ask_a_warning_or_the_end_of_the_wait():
    for table in (CAUGHT, MISSED, WARNED, OVER, paused(DEALT, Pause.NOBODY_HERE)):
        assert calls.is_outdated(view_of(table), standing(DEALT))
    for table in (DEALT, REQUESTED):
        assert not calls.is_outdated(view_of(table), standing(DEALT))


def test_a_roles_call_lasts_as_long_as_the_lobby():
    call = Call(version=1, message_id=1, shown=True)
    assert not calls.is_outdated(view_of(LOBBY), call)
    assert calls.is_outdated(view_of(DEALT), call)
    assert calls.is_outdated(view_of(closed(LOBBY, Closure.EXPIRED)), call)


@pytest.mark.parametrize("writer", [PublicMessage, ChannelRoute, TokenRoute, Sender])
def test_by_type_no_hand_can_be_given_to_a_public_message(writer):
    """mypy holds every caller to these annotations."""
    hints = (get_type_hints(method).values() for _, method in getmembers(writer, isfunction))
    screens = {
        part
        for each in hints
        for hint in each
        for part in (hint, *get_args(hint))
        if part in (Screen, PublicScreen)
    }
    assert screens == {PublicScreen}
    assert get_type_hints(hand)["return"] is Screen
    shown = hand(voice(DEALT.options), view_of(DEALT, 0), DEALT.seats[0].user_id, Preferences())
    assert not isinstance(shown, PublicScreen)


@pytest.mark.parametrize(
    ("other", "pauses"),
    [
        (AWAY, False),
        (Player(Calls.NEVER, NOW, has_seen_the_turn=True), False),
        (Player(Calls.NEVER), True),
    ],
)
def test_with_no_token_a_clock_runs_only_if_everyone_awaited_has_been_told(other, pauses):
    behind = showing(LOBBY, call=standing(DEALT))
    assert bool(with_no_token(view_of(DEALT), behind, [AWAY, other], NOW)) is pauses
