"""The people of a group chat, where one has the app and the rest have only buttons."""

from random import Random

from testkit.loopback import Channel, Message, Person, Version
from testkit.referee.diary import Diary
from testkit.referee.reading import live_tables
from tests.process.chaos.club import Club
from tests.process.chaos.supervised import SupervisedBot

UNDER_THE_MENU = {"leave": "Leave the game", "table": "Move the table down"}
TRIES_A_PAGE = 3


class GroupClub(Club):
    def __init__(self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary) -> None:
        super().__init__(channel, bot, rng, diary)
        self._installer = self._idle[0]
        self._installer.add_app()

    async def play(self) -> None:
        """At the end, tap each page that was replaced while no token could reach it."""
        await super().play()
        for page in live_tables(self.channel):
            self._diary.counts["old pages tapped at the end"] += 1
            for _ in range(TRIES_A_PAGE):
                await self._wake(page)

    def _has_commands(self, person: Person) -> bool:
        return person is self._installer

    async def _use(self, person: Person, command: str, table: Message) -> Version | None:
        if self._has_commands(person):
            return await super()._use(person, command, table)
        menu = await self._open_menu(person, table)
        if menu and (label := UNDER_THE_MENU.get(command)) in (b.label for b in menu.buttons):
            return await self._send(person.click(menu, label))
        return None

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

    async def _kick(self, player: Person, table: Message) -> None:
        """A group chat has no moderators, so only the host can kick."""
        menu = await self._open_menu(self._opener, table)
        if menu and str(player.id) in menu.everything.splitlines():
            await self._send(self._opener.choose(menu, str(player.id)))

    async def _open_menu(self, person: Person, table: Message) -> Version | None:
        return await self._send(person.click(table, "Menu")) if "Menu" in table.labels else None
