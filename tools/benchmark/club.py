"""The people of one channel, who play deal after deal with the buttons.

They choose as the regular computer player does, since random asks miss far more often than
people's do, and a miss costs more than a catch. For that they follow the deal on a copy.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

from bot.games.gofish.controls import Pick
from engine import Ask, Deal, Preset
from engine.computer import Level, choose
from testkit.driver.base import T, next_taps
from testkit.driver.loopback import LoopbackDriver
from testkit.loopback import Channel, Interaction, Person, Version
from testkit.referee.reading import CONFIRMATIONS, sealed_line, whose_turn
from tools.benchmark.audience import Audience
from tools.benchmark.figures import InvalidRun
from tools.benchmark.server import Discord

NAMES = ("Ada", "Bram", "Cleo")
FOUR_NAMES = (*NAMES, "Dev")
SIX_NAMES = (*FOUR_NAMES, "Esme", "Finn")
TURN_TIME = 600
"""Seconds for a turn. The clock runs, but no scenario lasts long enough for it to run out."""
WAIT_FOR_HAND = 4
"""Seconds after which a player whose hand has not come asks for it."""
PATIENCE = 120
WAIT_FOR_ONLOOKERS = 0.5
"""Seconds after which a screen that an idle bot has not updated is taken to be staying as it is."""

# A player who is waiting looks at the same hand again after every request.
_next_taps = lru_cache(maxsize=256)(next_taps)


class Unanswered(InvalidRun):
    """The bot kept a player waiting for too long."""


@dataclass(frozen=True, slots=True)
class Asked:
    interaction_id: int
    answered_at: float


class Club(LoopbackDriver):
    def __init__(
        self,
        discord: Discord,
        channel: Channel,
        names: Sequence[str],
        dealt: Callable[[Channel], Deal],
        seed: int,
    ) -> None:
        super().__init__(channel)
        self.people = [channel.guild.add_member(name) for name in names]
        self.audience = Audience()
        self.copy: Deal | None = None
        self.asks: list[Asked] = []
        self.hand_lags: list[float] = []
        """The seconds from an answer until the next player's hand showed that it was their turn."""
        self.left_unchanged = 0
        """How often ``ask_and_look_round`` gave up waiting for a screen."""
        self.in_doubt: int | None = None
        """An ask that was sent and not answered, and so may or may not have been played."""
        self._discord = discord
        self._dealt = dealt
        self._rng = Random(seed)
        self._chosen: tuple[Deal, Ask] | None = None
        self._sent: list[Interaction] = []
        discord.watchers[channel.id] = self.audience.see

    @property
    def playing(self) -> bool:
        return self.copy is not None and self.copy.turn is not None

    @property
    def asker(self) -> Person:
        assert self.copy is not None
        assert self.copy.turn is not None
        return self.people[self.copy.turn]

    @property
    def next_ask_ends_deal(self) -> bool:
        deal, ask = self.choose()
        return deal.play(ask).turn is None

    @property
    def caught_up(self) -> bool:
        return self.audience.told >= len(self.asks)

    @property
    def lags(self) -> list[float]:
        """For each ask, the seconds from its answer until the channel told it."""
        told = [*self.audience.told_at, *[float("inf")] * len(self.asks)]
        return [max(0, at - ask.answered_at) for ask, at in zip(self.asks, told, strict=False)]

    def choose(self) -> tuple[Deal, Ask]:
        """The deal and its next ask, which is kept, so that it can be chosen before a timed run."""
        deal = self.copy
        assert deal is not None
        assert deal.turn is not None
        if self._chosen is None or self._chosen[0] is not deal:
            self._chosen = deal, choose(Level.REGULAR, deal.view(deal.turn), self._rng)
        return self._chosen

    async def new_deal(self, preset: Preset = Preset.STANDARD) -> None:
        await self.open(*self.people, preset=preset.value, turn_time=TURN_TIME)
        lobby = await self.lobby()
        # The bot only acknowledges a tap on Deal, so there is no answer to wait for.
        await self._acknowledged(self.people[0].click(lobby, "Deal"))
        await self.until(lambda: (table := self.find_table()) and whose_turn(table))
        self.copy = self._dealt(self.channel)

    async def join(self, guest: Person) -> None:
        """Wait for the lobby to show the guest, so that the bot cannot merge two joins into one
        edit."""
        before = (await self.lobby()).latest
        await super().join(guest)
        await self.until(lambda: (lobby := self.find_table()) and lobby.latest is not before)

    async def tap_for_hands(self) -> None:
        """Tap My hand, which gives the bot the tokens that it would have at a table that it had
        dealt."""
        for person in self.people:
            await self.tap(person, "My hand")

    async def type_for_hands(self) -> None:
        """A command's token reaches the hand alone, so the table is left to the channel's route."""
        for person in self.people:
            await self.run(person, "hand")

    async def answer_call(self, *, late: bool) -> None:
        """Come back to the table when called. For someone late, every earlier token has lapsed."""
        player = self.asker
        await self.until(lambda: any(player.id in each.pinged for each in self.newest_first()))
        while late and self._sent:
            self._sent.pop().expire()
        await self.tap(player, "My hand")

    async def ask(self, between_taps: float = 0) -> None:
        """Make the next ask with the buttons."""
        player, (deal, ask) = self.asker, self.choose()
        view = deal.view(ask.seat)
        offered = partial(self.offered, player, ask, view.move)
        if not await self._discord.until_in(self.channel, offered, WAIT_FOR_HAND):
            await self.run(player, "hand")
        custom_id = await self.prepare_ask(player, ask, view.move)
        if len(view.targets()) > 1:
            await asyncio.sleep(between_taps)
        await self._play(deal, ask, player.click(self.hand(player), custom_id))

    async def type_ask(self) -> None:
        deal, ask = self.choose()
        target, rank = self.people[ask.target], ask.rank.symbol
        await self._play(deal, ask, self.asker.run(self.channel, "ask", player=target, rank=rank))

    async def ask_and_read(self) -> None:
        """Ask, and wait until the channel tells it, so that the bot cannot merge updates and do
        less."""
        if not self.playing:
            await self.new_deal()
        await self.ask()
        await self.until(lambda: self.caught_up)

    async def ask_and_pass_on(self, between_taps: float = 0) -> None:
        """Ask, and wait for all that play depends on: the next player's hand, and the table."""
        if not self.playing:
            await self.new_deal()
        asker = self.asker
        await self.ask(between_taps)
        if self.copy and self.playing and self.asker is not asker:
            await self.until(partial(self.offered, self.asker, None, self.copy.move))
            self.hand_lags.append(time.monotonic() - self.asks[-1].answered_at)
        await self.until(lambda: self.caught_up)

    async def ask_and_look_round(self) -> None:
        """Ask, and wait for the table and every hand, so that the bot is never behind.

        An ask that is only sealed changes nobody else's hand.
        """
        hands = [await self.until(partial(self.find_hand, person)) for person in self.people]
        shown, updates = [hand.latest for hand in hands], self.audience.updates
        await self.ask()
        sealed = self.copy is not None and bool(self.copy.sealed)

        def all_updated() -> bool:
            now = (self.find_hand(person) for person in self.people)
            stale = (hand and hand.latest is was for hand, was in zip(now, shown, strict=True))
            return self.audience.updates > updates and (sealed or not any(stale))

        if not await self._discord.until_in(self.channel, all_updated, WAIT_FOR_ONLOOKERS):
            self.left_unchanged += 1

    def offered(
        self, person: Person, wanted: Ask | None = None, move: int | None = None
    ) -> dict[str, Pick]:
        hand = self.find_hand(person)
        return _next_taps(hand.latest, wanted, move) if hand else {}

    async def send(self, interaction: Interaction) -> Interaction:
        """Wait for the answer, through any deferral."""
        await self._acknowledged(interaction)
        await self.until(lambda: _private_answer(interaction))
        return interaction

    async def until(self, condition: Callable[[], T | None]) -> T:
        if value := await self._discord.until_in(self.channel, condition, PATIENCE):
            return value
        raise Unanswered(f"channel {self.channel.id} was kept waiting for {PATIENCE} s")

    async def _play(self, deal: Deal, ask: Ask, interaction: Interaction) -> None:
        self.in_doubt = interaction.id
        answer = _private_answer(await self.send(interaction))
        played = deal.play(ask)
        if not (answer and _confirms(answer, played)):
            raise InvalidRun(f"an ask was answered with: {interaction.text}")
        self.copy, self.in_doubt = played, None
        self.asks.append(Asked(interaction.id, time.monotonic()))

    async def _acknowledged(self, interaction: Interaction) -> None:
        discord = self._discord
        self._sent.append(interaction)
        discord.dispatch(interaction)
        if not await discord.until_in(self.channel, lambda: interaction.callback, discord.deadline):
            raise Unanswered(f"{interaction} was not answered in time")


def _confirms(answer: Version, played: Deal) -> bool:
    """All at once, a hand shows its ask as sealed until the last one has played the round out."""
    if played.rules.at_once:
        return bool(sealed_line(answer)) == bool(played.sealed)
    return answer.text.startswith(CONFIRMATIONS)


def _private_answer(interaction: Interaction) -> Version | None:
    """The first private thing shown. A tap's token may also edit the table, which is no answer."""
    private = (version for version in interaction.shown if version.audience)
    return next((version for version in private if version.components_json != "[]"), None)
