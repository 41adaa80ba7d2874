"""The demo's simulated members, who make up the numbers at a game night.

They read the messages that a person would see, and act only by commands and buttons. They join
every tournament, and play only in the threads to which they are called.
"""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from simcord import MemberActor
from simcord.actors import _component_interaction
from simcord.backend.models import Message
from simcord.builders import ChannelHandle

from bot.cli.demo_reading import Channels, buttons, live_table, mentions, says
from bot.games.gofish.controls import Pick
from bot.ui import control_id
from bot.ui.controls import decode
from engine import Preset

NAMES = ("Dev", "Esme", "Hugo", "Iris", "Juno")
"""With one visitor they fill two tables, and a final that not everyone reaches."""
BETWEEN_TAPS = (1.2, 2.0)
"""Seconds. Anything under one would be taken for a double tap."""
WAIT_TO_GO_ON = {"Start": 5, "Next round": 15}
"""Seconds that the host leaves a visitor to read the lobby, or the standings."""

Tap = tuple[Message, str]


@dataclass
class Member:
    actor: MemberActor
    rng: Random
    ready_at: float = 0
    _tapped: set[tuple[int, str]] = field(default_factory=set)
    _last_call: int = 0
    _asked_at: tuple[int, int, int] | None = None
    """A hand still has its buttons once the ask is sealed, so they remember having asked."""

    def once(self, message: Message, label: str) -> Tap | None:
        custom_id = buttons(message).get(label)
        if custom_id is None or (message.id, custom_id) in self._tapped:
            return None
        self._tapped.add((message.id, custom_id))
        return message, custom_id

    def play(self, thread: ChannelHandle, channels: Channels) -> Tap | None:
        seen = channels.seen_by(self.actor, thread)
        if (table := live_table(seen)) is None:
            return None
        # The line that a thread hangs off has the thread's id, and is the first call.
        call = max((m.id for m in seen if mentions(m, self.actor)), default=thread.id)
        if call > self._last_call:
            self._last_call, self._asked_at = call, None
            return table, buttons(table)["My hand"]
        hand = next((m for m in reversed(seen) if says(m, "Your hand")), None)
        return self._choose(hand) if hand else None

    def _choose(self, hand: Message) -> Tap | None:
        """Tap at random among the buttons that come nearest to a whole ask."""
        offered = [
            (custom_id, pick)
            for custom_id in buttons(hand).values()
            if (pick := decode(custom_id, Pick)) and pick.tag in ("whom", "what", "which")
            if not pick.ahead and (pick.table, pick.deal, pick.move) != self._asked_at
        ]
        if not offered:
            return None
        self.rng.shuffle(offered)
        custom_id, pick = max(offered, key=lambda each: _chosen(each[1]))
        needs_a_suit = any(":which:" in each for each in buttons(hand, disabled=True).values())
        if _chosen(pick) == 2 + needs_a_suit:
            self._asked_at = pick.table, pick.deal, pick.move
        return hand, custom_id


class Members:
    def __init__(
        self, channel: ChannelHandle, visitors: Sequence[MemberActor], rng: Random
    ) -> None:
        assert channel.guild is not None
        self._env, self._channel, self._visitors = channel._env, channel, visitors
        self._channels = Channels(channel)
        users = (self._env.create_user(name.lower(), global_name=name) for name in NAMES)
        self._members = [Member(channel.guild.add_member(user), rng) for user in users]
        self._host = self._members[0]
        self._offered_at: dict[str, float] = {}

    async def open_a_night(self) -> None:
        """One round and a final, played All at once, take only a few minutes."""
        options = {"preset": Preset.ALL_AT_ONCE.value, "rounds": 1}
        await self._host.actor.slash(self._channel, "gofish tournament", **options)

    async def act(self) -> None:
        """Each of them who is ready, and has something to do, makes one tap."""
        now, clicks = self._env.now().timestamp(), []
        for member in self._members:
            if now >= member.ready_at and (tap := next(filter(None, self._taps(member)), None)):
                member.ready_at = now + member.rng.uniform(*BETWEEN_TAPS)
                # Unlike click(), this does not make SimCord refuse a visitor's click meanwhile.
                data = {"custom_id": tap[1], "component_type": 2}
                clicks.append(_component_interaction(member.actor, tap[0], data))
        await asyncio.gather(*clicks)

    def _taps(self, member: Member) -> Iterator[Tap | None]:
        for board in filter(_is_a_tournament, self._channels.seen_by(None, self._channel)):
            is_hosting = member is self._host and not self._opened_by_a_visitor(board)
            if "Check in" in buttons(board):
                yield member.once(board, "Check in")
            elif is_hosting:
                yield self._go_on(board)
            elif _is_open_to_join(board):
                yield member.once(board, "Join")
        for thread in self._channels.threads_calling(member.actor):
            yield member.play(thread, self._channels)

    def _go_on(self, board: Message) -> Tap | None:
        """The host starts once a visitor has joined, and cuts the breaks short."""
        now, offered = self._env.now().timestamp(), buttons(board)
        label = next((each for each in WAIT_TO_GO_ON if each in offered), None)
        if label is None or (label == "Start" and not self._a_visitor_is_on(board)):
            return None
        since = self._offered_at.setdefault(offered[label], now)
        return self._host.once(board, label) if now >= since + WAIT_TO_GO_ON[label] else None

    def _a_visitor_is_on(self, lobby: Message) -> bool:
        """A name is not enough, since a lobby may also name the last champion."""
        taps = self._env.backend.interactions.values()
        tapped = {each.user_id for each in taps if each.source_message_id == lobby.id}
        users = (self._env.backend.get_user(v.id) for v in self._visitors if v.id in tapped)
        return any(says(lobby, user.global_name or user.name) for user in users)

    def _opened_by_a_visitor(self, board: Message) -> bool:
        """It goes by who last used the command before the lobby appeared."""
        used = self._env.backend.interactions.values()
        commands = [
            each.user_id
            for each in used
            if each.command_name and each.channel_id == board.channel_id and each.id < board.id
        ]
        return commands[-1:] != [self._host.actor.id]


def _is_a_tournament(message: Message) -> bool:
    """A ping has a copy of one of its lobby's buttons, which need not be tapped twice."""
    own = (each.startswith(control_id("tournament", "")) for each in buttons(message).values())
    return not message.content and any(own)


def _is_open_to_join(board: Message) -> bool:
    """A lobby with a time has no Start."""
    return "Start" in buttons(board) or says(board, "starts by itself")


def _chosen(pick: Pick) -> int:
    return sum(each is not None for each in (pick.target, pick.rank, pick.suit))
