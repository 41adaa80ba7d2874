"""The people of a group chat, where one has the app and the rest have only buttons."""

from collections.abc import Callable
from random import Random

from testkit.loopback import Channel, Message, Person, Version
from testkit.referee.diary import Diary
from testkit.referee.reading import live_tables
from tests.process.chaos.club import Club
from tests.process.chaos.supervised import SupervisedBot

UNDER_THE_MENU = {
    "leave": "Leave the game",
    "table": "Move the table down",
    "end": "End the game…",
    "privacy": "Privacy",
}
TRIES_A_PAGE = 3


class GroupClub(Club):
    def __init__(self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary) -> None:
        super().__init__(channel, bot, rng, diary)
        self._installer = self._idle[0]
        self._installer.add_app()

    async def _rest(self, until: Callable[[], object]) -> None:
        """First tap each page that was replaced while no token could reach it."""
        for page in () if self._resting else live_tables(self.channel):
            self._diary.counts["old pages tapped at the end"] += 1
            for _ in range(TRIES_A_PAGE):
                await self._wake(page)
        await super()._rest(until)

    def _has_commands(self, person: Person) -> bool:
        return person is self._installer

    @property
    def _official(self) -> Person:
        """A group chat has no moderators, so only the host can kick or end a game."""
        return self._opener

    async def _use(self, person: Person, command: str, table: Message | None) -> Version | None:
        if self._has_commands(person):
            return await super()._use(person, command, table)
        menu = await self._press(person, table and table.latest, "Menu")
        return await self._press(person, menu, UNDER_THE_MENU.get(command, ""))

    async def _move_on(self, table: Message) -> None:
        """A table that has stopped may only be out of date, which any tap mends."""
        await super()._move_on(table)
        seen = table.latest
        await self._glance(seen)
        if table.latest is seen:
            await self._wake(table)

    async def _wake(self, page: Message) -> None:
        """A call that a kill kept from becoming the table has no Menu."""
        if labels := [label for label in ("Menu", "My hand") if label in page.labels]:
            await self._send(self._anyone().click(page, labels[0]))

    async def _kick(self, player: Person, table: Message) -> Version | None:
        """A host who is behind is asked whether they mean to give up, and does."""
        host = self._official
        menu = await self._press(host, table.latest, "Menu")
        if not (menu and str(player.id) in menu.everything.splitlines()):
            return None
        answer = await self._send(host.choose(menu, str(player.id)))
        return await self._press(host, answer, "Remove") or answer
