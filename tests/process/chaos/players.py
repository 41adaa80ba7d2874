"""Taking turns at a table of either game."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from sqlalchemy import Connection

from testkit.database import age_table
from testkit.driver.base import MOST_TAPS, next_taps
from testkit.loopback import Channel, Message, Person, Version
from testkit.referee.custom_ids import Pick, read
from testkit.referee.diary import Attempt, Diary
from testkit.referee.reading import (
    awaited,
    first_button,
    is_over,
    maid_buttons,
    picks,
    plan_line,
    sealed_line,
)
from tests.process.chaos.company import GLANCE, Company
from tests.process.chaos.supervised import SupervisedBot

IN_SIGHT = 30
"""How many messages an idle player looks back for a call."""
PATIENCE = 2
"""Seconds that an idle player waits for a call. The bot may take 20, which would slow the run."""
LONGEST_DOZE = 10
CHANGE_OF_MIND = 0.2
"""How often a player who has sealed an ask goes on to choose another."""


def _as_typed(hand: Version, wanted: Pick) -> dict[str, str]:
    """The options of an ``/ask``, copied from the labels of the buttons that would make it."""
    offered, options = picks(hand), {}
    for button in hand.buttons:
        if (pick := offered.get(button.custom_id)) and pick.rank == wanted.rank:
            if pick.tag == "what":
                options["rank"] = button.label.partition(" ×")[0]
            elif pick.tag == "which" and pick.suit == wanted.suit:
                options["suit"] = button.label
    return options


class Players(Company):
    def __init__(
        self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary, people: list[Person]
    ) -> None:
        super().__init__(channel, bot, rng, diary, people)
        self._errands: Sequence[str] = ()
        """The diary's counts that they are to raise from nothing, so that the shortest run does."""
        self._dozing = False
        self._idle = rng.sample(people[:-1], 2)
        """They wait to be called. One asks for that on every turn, and one lets tokens lapse."""
        self._looking: Person | None = None
        """The idle player who has been called, until their turn ends."""
        self._seated: dict[tuple[int, int, int], Person] = {}
        """By table, deal and seat, as learnt from each person's own buttons."""

    @property
    def waits_for_time(self) -> bool:
        return self._dozing

    def pass_time(self, connection: Connection) -> None:
        age_table(connection, self.channel.id, 180)

    @property
    def _errand(self) -> str | None:
        return next((name for name in self._errands if not self._diary.counts[name]), None)

    async def _take_turn(self, player: Person, table: Message) -> None:
        if "your turn ·" in table.text and not self.last_game and self._chance(0.02):
            await self._doze(player)
            return
        if player in self._idle and player is not self._looking and not self.last_game:
            await self._wait_for_a_call(player)
            return
        seen = table.latest
        hand = self._pushed_hand(player, table) or await (
            self._send(player.click(table, "My hand"))
            if "My hand" in table.labels and self._chance(0.7)
            else self._use(player, "hand", table)
        )
        if hand and maid_buttons(hand, "take"):
            hand = await self._take(player, hand)
        while hand and (offered := next_taps(hand)):
            hand = await self._tap(player, hand, offered)
            if hand and sealed_line(hand):
                self._diary.counts["asks shown as sealed"] += 1
                if not self._chance(CHANGE_OF_MIND):
                    break
        if hand and _is_waiting(hand):
            self._looking = None
            if self._errand in ("plans cleared", "teases") or self._chance(0.25):
                await self._pass_the_time(player, hand)
            if player is self._idle[1]:
                self._lapse_tokens(player)
            # A table that has not been redrawn yet would send the player to their hand again.
            with suppress(TimeoutError):
                await self._discord.until(lambda: table.latest is not seen, PATIENCE)

    async def _pass_the_time(self, player: Person, hand: Version) -> None:
        if cards := maid_buttons(hand, "tease"):
            answer = await self._send(player.click(hand, self._rng.choice(cards)))
            self._diary.counts["teases"] += bool(answer and " is up. " in answer.text)
        else:
            await self._plan(player, hand)

    async def _plan(self, player: Person, hand: Version | None) -> None:
        """Tap on a waiting hand, which makes up to three plans, and now and then clear them."""
        for _ in range(self._rng.randint(1, 3) * MOST_TAPS):
            if not hand or picks(hand) or not (offered := next_taps(hand, plans_too=True)):
                break
            hand = await self._tap(player, hand, offered)
        if hand and plan_line(hand):
            self._diary.counts["visits that planned"] += 1
            if self._errand == "plans cleared" or self._chance(0.15):
                answer = await self._press(player, hand, "Clear")
                self._diary.counts["plans cleared"] += bool(answer and not plan_line(answer))

    async def _wait_for_a_call(self, player: Person) -> None:
        await self._watch(lambda: self._is_called(player) or self._may_go(player), PATIENCE)
        if not self._may_go(player):
            called = self._is_called(player)
            self._diary.counts["calls answered" if called else "waits for a call given up"] += 1
            self._looking = player

    async def _doze(self, player: Person) -> None:
        """Do nothing for a while. If the bot is killed meanwhile, the clock is wound on."""
        self._dozing = True
        await self._watch(lambda: self._may_go(player), LONGEST_DOZE)
        self._dozing = False

    async def _take(self, player: Person, hand: Version) -> Version | None:
        card = self._rng.choice(maid_buttons(hand, "take"))
        taps = [player.click(hand, card)]
        if self._chance(0.1):
            taps.append(player.click(hand, card, after=0.2))
            self._diary.counts["double clicks"] += 1
        return await self._send(*taps)

    async def _tap(self, player: Person, hand: Version, offered: dict[str, Pick]) -> Version | None:
        """Take one step towards an ask, or make it."""
        name, pick = self._rng.choice(list(offered.items()))
        self._seated[pick.table, pick.deal, pick.seat] = player
        may_type = self._has_commands(player) and not pick.ahead
        typed = may_type and self._chance(0.4) and self._to_type(offered)
        if typed:
            pick = typed
            named = self._seated.get((pick.table, pick.deal, pick.target), self._discord.bot)
            asks = [player.run(self.channel, "ask", player=named, **_as_typed(hand, pick))]
        elif pick.target is None or pick.rank is None:
            return await self._send(player.click(hand, name))
        else:
            asks = [player.click(hand, name)]
            if self._chance(0.1):
                asks.append(player.click(hand, name, after=0.2))
                self._diary.counts["double clicks"] += 1
        self._diary.attempts += [Attempt(ask, pick, ask.clicked is not None) for ask in asks]
        return await self._send(*asks)

    def _to_type(self, offered: dict[str, Pick]) -> Pick | None:
        """A command names a player and a rank at once. ``None`` if only the player is left open."""
        if not (wanted := [pick for pick in offered.values() if pick.tag != "whom"]):
            return None
        targets = [pick.target for pick in offered.values() if pick.target is not None]
        return replace(self._rng.choice(wanted), target=self._rng.choice(targets))

    async def _glance(self, seen: Version | None) -> None:
        """Give the channel a moment to show a table other than the one ``seen``."""
        await asyncio.sleep(GLANCE)
        await self._watch(
            lambda: (now := self._driver.find_table()) and now.latest is not seen, 0.4
        )

    async def _has_a_game(self) -> bool:
        """With no table in sight, wait a little for one and then ask for it."""
        table = self._driver.find_table()
        await self._glance(table and table.latest)
        if self._has_a_live_table():
            return True
        answer = await self._send(self._typist().run(self.channel, "gofish table"))
        return not (answer and answer.text.startswith(("There is no game", "That game is over")))

    def _has_a_live_table(self) -> bool:
        return bool((table := self._driver.find_table()) and not is_over(table))

    def _is_called(self, player: Person) -> bool:
        latest = islice(self._driver.newest_first(), IN_SIGHT)
        return any(player.id in call.pinged for call in latest)

    def _may_go(self, player: Person) -> bool:
        """Whether there is no turn left for them to keep waiting."""
        table = self._driver.find_table()
        return self.last_game or table is None or player.id not in awaited(table)

    def _pushed_hand(self, player: Person, table: Message) -> Version | None:
        """The player's hand, if it lets them move at that table."""
        hand = self._driver.find_hand(player)
        moves = [*picks(hand), *maid_buttons(hand, "take")] if hand else []
        return hand.latest if moves and read(moves[0]).table == first_button(table).table else None

    def _next_player(self, table: Message) -> Person | None:
        """Any of those whom the table is waiting for."""
        waiting_for = awaited(table)
        named = [person for person in self._people if person.id in waiting_for]
        return self._rng.choice(named) if named else None


def _is_waiting(hand: Version) -> bool:
    chosen = sealed_line(hand) or plan_line(hand)
    return bool("Waiting for" in hand.text or chosen or maid_buttons(hand, "tease"))
