"""The people of one channel, who play by what they see on their screens."""

import asyncio
import math
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from engine import Preset
from testkit.driver.base import MOST_TAPS, next_taps
from testkit.driver.loopback import LoopbackDriver
from testkit.loopback import Channel, Interaction, Message, Person, Version
from testkit.referee.custom_ids import Pick
from testkit.referee.diary import Attempt, Diary
from testkit.referee.reading import (
    answer_to,
    awaited,
    is_over,
    picks,
    plan_line,
    sealed_line,
    whose_turn,
)
from tests.process.chaos.supervised import SupervisedBot

NAMES = ("Ada", "Bram", "Cleo", "Dev", "Edda")
DEEDS = (
    *("leave", "come back", "come back", "kick", "pry", "plan", "plan"),
    *("bring down", "delete", "archive", "lapse"),
)
GLANCE = 0.1
"""Seconds between looks at a channel where there is nothing to do."""
IN_SIGHT = 30
"""How many messages an idle player looks back for a call."""
PATIENCE = 2
"""Seconds that an idle player waits for a call. The bot may take 20, which would slow the run."""
CHANGE_OF_MIND = 0.2
"""How often a player who has sealed an ask goes on to choose another."""
SLOWEST_START = 10
"""Seconds for which a lobby may still appear, though its command seemed to go unanswered."""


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


class Club:
    def __init__(
        self,
        channel: Channel,
        bot: SupervisedBot,
        rng: Random,
        diary: Diary,
        people: list[Person] | None = None,
    ) -> None:
        self.channel = channel
        self.last_game = False
        self.dozing = False
        self.first_game: dict[str, object] = {}
        """Options of ``/gofish start`` that hold until a game has been dealt."""
        self._discord = channel.guild.discord
        self._bot = bot
        self._driver = LoopbackDriver(channel)
        self._rng = rng
        self._diary = diary
        self._people = people or [channel.guild.add_member(name) for name in NAMES]
        self._moderator = channel.guild.add_member("Mod", "manage_messages")
        self._opener = self._people[0]
        self._opened_at = -math.inf
        self._chattiness = rng.choice([0.03, 0.3])
        self._idle = rng.sample(self._people, 2)
        """They wait to be called. One asks for that on every turn, and one lets tokens lapse."""
        self._looking: Person | None = None
        """The idle player who has been called, until their turn ends."""
        self._seated: dict[tuple[int, int, int], Person] = {}
        """By table, deal and seat, as learnt from each person's own buttons."""
        self._tokens = defaultdict[Person, list[Interaction]](list)
        """What each has sent since their tokens last lapsed."""

    async def play(self) -> None:
        """Play game after game, until the one that is on when ``last_game`` is set has ended."""
        page = await self._send(self._idle[0].run(self.channel, "gofish preferences"))
        if page and "Every turn" in page.everything:
            await self._send(self._idle[0].choose(page, "Every turn"))
        while True:
            await self._online()
            table = self._driver.find_table()
            seen = table and table.latest
            if table is None or is_over(table):
                if not await self._has_a_game():
                    if not self.last_game:
                        await self._open(table)
                        self._opened_at = time.monotonic()
                    elif time.monotonic() > self._opened_at + SLOWEST_START:
                        return
            elif "Join" in table.labels:
                await self._fill(table)
            elif self._chance(0.04):
                await self._meddle(table)
            elif player := self._next_player(table):
                self.first_game = {}
                await self._take_turn(player, table)
            else:
                await self._move_on(table)
            await self._glance(seen)

    async def _has_a_game(self) -> bool:
        """With no table in sight, wait a little for one and then ask for it."""
        table = self._driver.find_table()
        await self._glance(table and table.latest)
        if (table := self._driver.find_table()) and not is_over(table):
            return True
        answer = await self._send(self._typist().run(self.channel, "gofish table"))
        return not (answer and answer.text.startswith(("There is no game", "That game is over")))

    async def _open(self, over: Message | None) -> None:
        self._opener = self._anyone()
        if over and self._chance(0.2):
            await self._send(self._opener.click(over, "Rematch"))
            return
        self._opener = self._typist()
        options = {
            "preset": self._rng.choice(list(Preset)).value,
            "computers": self._rng.choice([0, 1, 2, 3, 4, 4, 4, 5, 5, 5, 5, 5]),
            "turn_time": self._rng.choice([0, 60, 180]),
        }
        if self._chance(0.25):
            options["play_to"] = self._rng.choice([6, 10])
        options |= self.first_game
        await self._send(self._opener.run(self.channel, "gofish start", **options))

    async def _fill(self, lobby: Message) -> None:
        if self._chance(0.5):
            # The opener is usually the host, but not of a rematch or once they have left.
            host = self._opener if self._chance(0.7) else self._anyone()
            await self._send(host.click(lobby, "Deal"))
        else:
            await self._send(self._anyone().click(lobby, "Join"))

    async def _move_on(self, table: Message) -> None:
        """Nobody is being waited for: resume, take a free seat or call for the next deal."""
        wanted = ("Resume", "Next deal", "Take over")
        if labels := [label for label in table.labels if label.startswith(wanted)]:
            await self._send(self._anyone().click(table, self._rng.choice(labels)))

    async def _take_turn(self, player: Person, table: Message) -> None:
        if "your turn ·" in table.text and not self.last_game and self._chance(0.02):
            await self._doze(player)
            return
        if player in self._idle and player is not self._looking and not self.last_game:
            await self._wait_for_a_call(player)
            return
        seen = table.latest
        hand = self._pushed_hand(player) or await (
            self._send(player.click(table, "My hand"))
            if "My hand" in table.labels and self._chance(0.7)
            else self._use(player, "hand", table)
        )
        while hand and (offered := next_taps(hand)):
            hand = await self._tap(player, hand, offered)
            if hand and sealed_line(hand) and not self._chance(CHANGE_OF_MIND):
                break
        if hand and ("Waiting for" in hand.text or sealed_line(hand) or plan_line(hand)):
            self._looking = None
            if self._chance(0.25):
                await self._plan(player, hand)
            if player is self._idle[1]:
                self._lapse_tokens(player)
            # A table that has not been redrawn yet would send the player to their hand again.
            with suppress(TimeoutError):
                await self._discord.until(lambda: table.latest is not seen, PATIENCE)

    async def _plan(self, player: Person, hand: Version | None) -> None:
        """Tap on a waiting hand, which makes up to three plans, and now and then clear them."""
        for _ in range(self._rng.randint(1, 3) * MOST_TAPS):
            if not hand or picks(hand) or not (offered := next_taps(hand, plans_too=True)):
                break
            hand = await self._tap(player, hand, offered)
        if hand and plan_line(hand):
            self._diary.counts["visits that planned"] += 1
            if self._chance(0.15):
                self._diary.counts["plans cleared"] += 1
                await self._send(player.click(hand, "Clear"))

    async def _wait_for_a_call(self, player: Person) -> None:
        for _ in range(round(PATIENCE / GLANCE)):
            table = self._driver.find_table()
            if self.last_game or table is None or player.id not in awaited(table):
                return
            if any(
                player.id in call.pinged for call in islice(self._driver.newest_first(), IN_SIGHT)
            ):
                self._diary.counts["calls answered"] += 1
                break
            await asyncio.sleep(GLANCE)
        else:
            self._diary.counts["waits for a call given up"] += 1
        self._looking = player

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

    async def _doze(self, player: Person) -> None:
        """Do nothing for a while. If the bot is killed meanwhile, the clock is wound on."""
        self.dozing = True
        for _ in range(100):
            table = self._driver.find_table()
            if self.last_game or table is None or player.id not in awaited(table):
                break
            await asyncio.sleep(GLANCE)
        self.dozing = False

    async def _meddle(self, table: Message) -> None:
        channel, someone = self.channel, self._anyone()
        deed, hand = self._rng.choice(DEEDS), self._driver.find_hand(someone)
        match deed:
            case "leave":
                await self._use(someone, "leave", table)
            case "come back" if "I’m back" in table.labels:
                for click in [person.click(table, "I’m back") for person in self._people]:
                    await self._send(click)
            case "bring down":
                await self._use(someone, "table", table)
            case "delete" if channel.guild.has_bot:
                table.delete()
            case "archive" if channel.parent:
                channel.archive()
            case "lapse":
                self._lapse_tokens(someone)
            case "pry" if hand and (names := list(picks(hand, plans_too=True))):
                await self._send(self._anyone(but=someone).forge(table, names[0]))
            case "plan" if hand:
                await self._plan(someone, hand.latest)
            case "kick" if whose_turn(table) not in (None, someone.id) and self._chance(0.3):
                await self._kick(someone, table)
            case _:
                return
        self._diary.counts[deed] += 1

    async def _use(self, person: Person, command: str, table: Message) -> Version | None:
        return await self._send(person.run(self.channel, f"gofish {command}"))

    async def _kick(self, player: Person, table: Message) -> None:
        await self._send(self._moderator.run(self.channel, "gofish kick", player=player))

    async def _send(self, *interactions: Interaction) -> Version | None:
        """Deliver them, perhaps twice or late, and wait for the first one's answer or a kill."""
        bot, first = self._bot, interactions[0]
        await self._online()
        if self._chance(self._chattiness):
            self._diary.counts["chat messages"] += 1
            self._anyone().say(self.channel, "Chatter")
        life, late = bot.lives, self._chance(0.01)
        for interaction in interactions:
            self._tokens[interaction.person].append(interaction.deliver(late=late))
        if late:
            self._diary.counts["delivered late"] += 1
            return None
        if self._chance(0.03):
            self._diary.counts["delivered twice"] += 1
            first.deliver()
        with suppress(TimeoutError):
            await self._discord.until(lambda: first.callback or bot.lives != life, 3)
            await self._discord.until(first.is_done, 5)
        if bot.lives != life and self._chance(0.5):
            self._diary.counts["delivered again after a kill"] += 1
            first.deliver()
        return answer_to(first)

    async def _online(self) -> None:
        await self._discord.until(lambda: self._bot.online, within=120)

    async def _glance(self, seen: Version | None) -> None:
        """Give the channel a moment to show a table other than the one ``seen``."""
        for _ in range(5):
            await asyncio.sleep(GLANCE)
            if (now := self._driver.find_table()) and now.latest is not seen:
                return

    def _lapse_tokens(self, person: Person) -> None:
        for interaction in self._tokens.pop(person, []):
            interaction.expire()

    def _pushed_hand(self, player: Person) -> Version | None:
        """The player's hand, if it lets them ask."""
        hand = self._driver.find_hand(player)
        return hand.latest if hand and picks(hand) else None

    def _next_player(self, table: Message) -> Person | None:
        """Any of those whom the table is waiting for."""
        named = [person for person in self._people if person.id in awaited(table)]
        return self._rng.choice(named) if named else None

    def _has_commands(self, person: Person) -> bool:
        return True

    def _typist(self) -> Person:
        return self._rng.choice([person for person in self._people if self._has_commands(person)])

    def _anyone(self, but: Person | None = None) -> Person:
        return self._rng.choice([person for person in self._people if person is not but])

    def _chance(self, share: float) -> bool:
        return self._rng.random() < share
