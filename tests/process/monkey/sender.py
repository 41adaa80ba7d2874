"""Sending interactions, waiting for their answers, and keeping a note of each."""

import asyncio
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from testkit.loopback import Callback, Interaction, Loopback
from testkit.loopback.accounts import new_id
from tests.process.monkey.controls import SHARE, kind_of
from tests.process.monkey.record import Record

ANSWERED_BY_THE_GAME = (
    *("table deal", "table next_deal"),
    *("tournament start", "tournament next_round"),
    *("at-once", "tournament all_at_once", "tournament take_turns"),
)
"""When one of these is accepted, the channel shows it and nothing is said in private."""


class How(StrEnum):
    IN_PLAY = auto()
    AT_RANDOM = auto()
    ON_AN_OLD_VERSION = auto()
    FORGED = auto()
    DOUBLE_TAP = auto()


@dataclass(frozen=True)
class Sent:
    interaction: Interaction
    how: How
    second_tap: Interaction | None = None
    """Of a double tap. The bot may get to it first, and then answers it in this one's place."""
    made: int = field(default_factory=new_id)
    """An id on the clock, which the interaction's own may be ahead of."""

    @cached_property
    def kind(self) -> str | None:
        """Of its control, if it has one."""
        custom_id = self.interaction.data.get("custom_id")
        return None if custom_id is None else kind_of(custom_id)

    @property
    def is_answered(self) -> bool:
        """Discord shows no error, no "thinking…" is left, and a tap has led to something."""
        interaction = self.interaction
        if interaction.callback is Callback.THINKING:
            return not interaction.original.loading
        if interaction.callback is Callback.ACKNOWLEDGE:
            may_be_silent = self.how is How.DOUBLE_TAP or self.kind in ANSWERED_BY_THE_GAME
            answers = interaction.answers or (self.second_tap and self.second_tap.answers)
            return may_be_silent or bool(answers) or self._was_shared()
        return interaction.callback is not None

    def _was_shared(self) -> bool:
        """The answer to Share is a post with no buttons that pings nobody."""
        if not self.kind.endswith(SHARE):
            return False
        later = (post for post in self.interaction.channel.messages if post.id > self.made)
        return any(not (post.buttons or post.pinged) for post in later)


class Sender:
    def __init__(self, discord: Loopback, record: Record) -> None:
        self.sent: list[Sent] = []
        self.erased: dict[int, int | None] = dict.fromkeys(record.aliases())
        """Whom each alias stands for. The audit must know who held those seats."""
        self.seated: set[tuple[int, int, int]] = set()
        """Tables, seats and people at tournaments. A table forgets whom a latecomer replaced."""
        self._discord = discord
        self._record = record
        self._erasing = asyncio.Lock()

    async def send(self, *batch: Sent) -> None:
        """All at the same moment, except that one person is erased at a time."""
        await asyncio.gather(*map(self._send, batch))

    async def _send(self, sent: Sent) -> None:
        erases = sent.kind == "privacy erase"
        async with self._erasing if erases else nullcontext():
            self.sent.append(sent)
            if ":tournament:" in sent.interaction.data.get("custom_id", ""):
                self.seated |= self._record.seats_at_tournaments()
            sent.interaction.deliver()
            # An interaction that is never answered is reported by the audit.
            with suppress(TimeoutError):
                await self._discord.until(lambda: sent.is_answered, self._discord.patience)
            if erases:
                new = self._record.aliases() - self.erased.keys()
                self.erased |= dict.fromkeys(new, sent.interaction.person.id)
