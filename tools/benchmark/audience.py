"""What the people in one channel have been shown, and when."""

import time

from testkit.loopback import Message
from testkit.referee.reading import asks_in
from tools.benchmark.server import Exchange


class Audience:
    def __init__(self) -> None:
        self.told = 0
        """How many asks the channel tells as it stands, beyond those it told to begin with."""
        self.told_at: list[float] = []
        """When each ask that ``told`` counts first appeared."""
        self.tellings = 0
        """How many requests brought news of an ask."""
        self.updates = 0
        """How many requests changed the table, with news of an ask or without."""
        self.first_update_at: float | None = None
        self._asks_in: dict[Message, int] = {}

    def has_read(self, message: Message) -> None:
        self._asks_in[message] = len(asks_in(message.text))

    def see(self, exchange: Exchange) -> None:
        message, version = exchange.message, exchange.after
        # Only a call has plain content, whether it came by the channel's route or by a token.
        if message is None or message.ephemeral or message.latest.content:
            return
        self.updates += 1
        self.first_update_at = self.first_update_at or time.monotonic()
        self.told -= self._asks_in.pop(message, 0)
        if version:
            self.has_read(message)
            self.told += self._asks_in[message]
        if (news := self.told - len(self.told_at)) > 0:
            self.tellings += 1
            self.told_at += [time.monotonic()] * news
