"""The people of a channel that has one game after another."""

import time
from dataclasses import dataclass
from random import Random

from engine import Preset
from testkit.loopback import Channel, Message
from testkit.referee.diary import Diary
from testkit.referee.reading import first_button, invited_friend, is_over, tells_of_own_move
from tests.process.chaos.company import NAMES, new_guest
from tests.process.chaos.meddlers import Meddlers
from tests.process.chaos.players import PATIENCE
from tests.process.chaos.supervised import SupervisedBot

REGULARS = 4
COMPUTERS = (0, 1, 2, 3, 4, 4, 4, 5, 5, 5, 5, 5)


@dataclass(frozen=True)
class Agenda:
    """A game that a club plays, with its guest, until the diary has counted all its errands."""

    command: str
    options: dict[str, object]
    errands: tuple[str, ...]


AGENDAS = (
    Agenda(
        "gofish start",
        {"preset": Preset.ALL_AT_ONCE.value},
        ("asks shown as sealed", "erasures at a table"),
    ),
    Agenda("oldmaid", {}, ("invitations answered", "teases")),
    Agenda("gofish start", {"preset": Preset.STANDARD.value}, ("plans cleared", "kicks", "ends")),
)


class Club(Meddlers):
    """The last of its people is a guest. When they erase their data, another takes their place."""

    def __init__(
        self,
        channel: Channel,
        bot: SupervisedBot,
        rng: Random,
        diary: Diary,
        agenda: Agenda | None = None,
    ) -> None:
        regulars = [channel.guild.add_member(name) for name in NAMES[:REGULARS]]
        super().__init__(channel, bot, rng, diary, [*regulars, new_guest(channel)])
        self._agenda = agenda
        self._errands = agenda.errands if agenda else ()
        self._has_preferences = False
        self._invited_to: int | None = None
        """The last table whose invitation has been waited for."""

    async def _step(self) -> None:
        if not self._has_preferences:
            await self._set_preferences()
        table = self._driver.find_table()
        seen = table and table.latest
        if table and not is_over(table):
            self._resting = False
            await (self._fill(table) if "Join" in table.labels else self._play_or_meddle(table))
        elif not await self._has_a_game():
            done = self.last_game and not self._errand
            await (self._rest(self._has_a_live_table) if done else self._open(table))
        await self._glance(seen)

    async def _set_preferences(self) -> None:
        self._has_preferences, keen = True, self._idle[0]
        page = await self._ask_for_calls(keen)
        for button in page.buttons if page else ():
            if (button.custom_id or "").startswith("gf:alerts:True"):
                await self._send(keen.click(page, button.custom_id))

    async def _open(self, over: Message | None) -> None:
        self._opener = self._anyone()
        if over and "Rematch" in over.labels and not self._errand and self._chance(0.2):
            await self._send(self._opener.click(over, "Rematch"))
        else:
            self._opener = self._people[0] if self._errand else self._typist()
            command, options = self._next_game()
            await self._send(self._opener.run(self.channel, command, **options))
        self._opened_at = time.monotonic()

    def _next_game(self) -> tuple[str, dict[str, object]]:
        if self._agenda and self._errand:
            company = {"computers": 2, "invite": self._people[-1]}
            return self._agenda.command, self._agenda.options | company
        rng = self._rng
        options = {"computers": rng.choice(COMPUTERS), "turn_time": rng.choice([0, 60, 180])}
        if self._chance(0.15):
            options["invite"] = self._anyone(but=self._opener)
        if self._chance(0.25):
            return "oldmaid", options
        if self._chance(0.25):
            options["play_to"] = rng.choice([6, 10])
        preset = rng.choice([*Preset, Preset.ALL_AT_ONCE])
        return "gofish start", options | {"preset": preset.value}

    async def _fill(self, lobby: Message) -> None:
        seen, friend_id = lobby.latest, invited_friend(lobby)
        friend = next((person for person in self._people if person.id == friend_id), None)
        if friend and (self._errand or self._chance(0.8)):
            if self._invited_to != (table_id := first_button(seen).table):
                self._invited_to = table_id
                called = await self._watch(lambda: self._is_called(friend), PATIENCE)
                self._diary.counts["invitations answered"] += called
            await self._send(friend.click(seen, "Join"))
        elif self._chance(0.6):
            # The opener is usually the host, but not of a rematch or once they have left.
            host = self._opener if self._chance(0.7) else self._anyone()
            await self._send(host.click(seen, "Deal"))
        else:
            await self._send(self._anyone().click(seen, "Join"))

    async def _erase_the_guest(self, table: Message) -> None:
        """The audit finds their alias by a move of theirs, so they must have made one.

        A table with nobody left needs a moderator to end it, which only a server has.
        """
        guest = self._people[-1]
        hand = self._driver.find_hand(guest)
        may_go = self.channel.guild.has_bot or self._can_go_on_without(guest, table)
        if hand and tells_of_own_move(hand) and may_go and await self._erase(guest, table):
            self._diary.counts["erasures at a table"] += 1
            self._people[-1] = new_guest(self.channel)
            self._seated = {at: each for at, each in self._seated.items() if each is not guest}
            if self._opener is guest:
                self._opener = self._anyone()
