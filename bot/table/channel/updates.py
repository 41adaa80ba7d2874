"""What a table's channel needs next. This only decides. ``sender`` does the sending."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.runtime.clock import time_of
from bot.table.channel import calls
from bot.table.screens import channel
from bot.ui import PublicScreen
from bot.wording import Voice
from storage.model import Calls, Closure, Pause, Post, TableView

EDITABLE_FOR = 55 * 60
"""Seconds. Discord slows down edits of a message that is over an hour old."""
REPOST_GAP = 20
"""Seconds for which a table that was reposted stays where it is, but for a person's turn."""


@dataclass(frozen=True, slots=True)
class ChannelFacts:
    now: float
    newer_messages: int = 0
    """How many have been seen below the table, not counting its calls."""
    reposted_at: float = 0
    reposted_version: int = 0
    """The table's version at that repost."""
    players: Mapping[int, calls.Player] = field(default_factory=dict)
    """Those who may have to be called, by seat."""
    tokens_lapsing: bool = False
    """Whether the live message will soon be out of every token's reach, on the token route."""
    repost_owed: bool = False
    """Whether the table is buried, and already was at a change of turn or of a lobby's people."""
    reposted_for_call: int | None = None
    """The ``ping_version`` of the last call for which the table was brought down."""
    can_post: bool = True
    """On the token route, whether a token is left to post with."""


@dataclass(frozen=True, slots=True)
class Edit:
    screen: PublicScreen


class SimpleUpdate(Enum):
    REPOST = auto()
    """Shrink the live message, if there is one, to its story, and post the table anew."""
    REPOST_FOR_CALL = auto()
    """The same, with a call to follow. Each call gets one, or a busy chat would hold it up."""
    SHOW_PAUSE = auto()
    """Say on the live message that the channel refuses posts, and send nothing more."""
    FIND_CALL = auto()
    """Search for a call that may have been sent without its id being saved."""
    DELETE_CALL = auto()
    FINISH = auto()
    """The table is closed, and its channel needs nothing more."""


@dataclass(frozen=True, slots=True)
class SendCall:
    seats: tuple[int, ...] = ()
    """Those to ping. A lobby's invitation has none."""
    becomes_the_table: bool = False
    spared: tuple[int, ...] = ()
    """Those of ``seats`` who are only named."""


@dataclass(frozen=True, slots=True)
class Wait:
    until: float | None = None
    """``None`` waits for the table's next change."""


Update = Edit | SendCall | SimpleUpdate | Wait


def next_update(voice: Voice, table: TableView, post: Post, facts: ChannelFacts) -> Update:
    if table.closed in (Closure.CHANNEL_GONE, Closure.NEVER_SHOWN):
        return SimpleUpdate.FINISH
    if table.pause is Pause.OUT_OF_REACH:
        return Wait()
    if table.pause not in (None, Pause.NOBODY_HERE):
        return SimpleUpdate.DELETE_CALL if post.call.shown else SimpleUpdate.SHOW_PAUSE
    if post.call.unconfirmed_after:
        return SimpleUpdate.FIND_CALL

    call_at = calls.due_at(table, post.call, facts.players.values(), facts.now)
    calling = call_at is not None and call_at <= facts.now
    willing = tuple(seat for seat, each in facts.players.items() if each.calls is not Calls.NEVER)
    spared = calls.to_be_spared(table, facts.players, facts.now) if calling else ()
    if calling and facts.can_post and _call_can_become_the_table(voice, table, post):
        if post.call.shown:
            return SimpleUpdate.DELETE_CALL
        return SendCall(willing, becomes_the_table=True, spared=spared)
    makes_room = calling and facts.newer_messages and facts.reposted_for_call != table.ping_version
    if makes_room or _must_repost(table, post, facts):
        return SimpleUpdate.REPOST_FOR_CALL if calling else SimpleUpdate.REPOST
    # A wait for Discord extends the deadline. If each new deadline were shown first, a busy bot
    # would never get to the call.
    if _shows_the_turn(table, post):
        if post.call.shown and (calls.is_outdated(table, post.call) or _is_above_the_table(post)):
            return SimpleUpdate.DELETE_CALL
        # Only one call is kept track of. An invitation that a friend has yet to answer is left.
        if calling and post.call.shown and not table.expected_friend:
            return SimpleUpdate.DELETE_CALL
        if calling:
            return SendCall(
                () if calls.owes_an_invitation(table, post.call) else willing, spared=spared
            )
    if post.version < table.version:
        page = channel.page(voice, table, post.since)
        return Edit(page.screen) if page.upto == table.version else SimpleUpdate.REPOST
    repost_at = facts.reposted_at + REPOST_GAP if _wants_repost(table, post, facts) else None
    return (
        SimpleUpdate.FINISH
        if table.closed
        else Wait(min(filter(None, (call_at, repost_at)), default=None))
    )


def has_new_turn(table: TableView, post: Post) -> bool:
    """Whether the live message has yet to show a change of turn, a warning or a pause's end."""
    return table.ping_version > post.version or calls.turn_has_changed(table, since=post.version)


def keeps_to_one_message(table: TableView) -> bool:
    """Whether each new message of the table takes over the story of the last, which is deleted.

    Without the bot, a player who comes back after hours brings a token for just the message that
    they tap. So a table and a call cannot both be cleared away, unless they are the same message.
    """
    return not table.has_bot and table.unhurried


def _call_can_become_the_table(voice: Voice, table: TableView, post: Post) -> bool:
    """A result or a full page that has yet to be shown comes first."""
    if not (table.waiting_for and keeps_to_one_message(table)):
        return False
    return channel.page(voice, table, post.version).upto == table.version


def _is_above_the_table(post: Post) -> bool:
    """Such a call is not sent again. The new table mentions the player too, without a sound."""
    return (post.call.message_id or 0) < (post.message_id or 0)


def _shows_the_turn(table: TableView, post: Post) -> bool:
    return post.version >= max(table.ping_version, table.deals[-1].latest if table.deals else 0)


def _must_repost(table: TableView, post: Post, facts: ChannelFacts) -> bool:
    if post.message_id is None or post.unconfirmed_after:
        return True
    if _wants_repost(table, post, facts) and facts.now - facts.reposted_at >= REPOST_GAP:
        return True
    dealt = any(played.started > post.version for played in table.deals)
    if facts.repost_owed and (dealt or (table.waiting_for and has_new_turn(table, post))):
        return True  # Any later, it would land on the hand of someone who is choosing.
    news = [played for played in table.deals if played.latest > post.version]
    # A slow game makes few edits, and its next call replaces the message anyway.
    aged = facts.now - time_of(post.message_id) > EDITABLE_FOR and not keeps_to_one_message(table)
    too_old = facts.tokens_lapsing or aged
    return any(played.score or too_old for played in news)


def _wants_repost(table: TableView, post: Post, facts: ChannelFacts) -> bool:
    """A request that came too soon after a repost still stands if there is chat below the table."""
    put_off = facts.newer_messages > 0 and table.repost_version > facts.reposted_version > 0
    return facts.repost_owed or put_off or table.repost_version > post.version
