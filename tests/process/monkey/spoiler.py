"""Kicks, ends and erasures, by people who may make them. Random mischief seldom gets that far."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from testkit.loopback import Channel, Interaction, Person
from tests.process.monkey.controls import kind_of, offers
from tests.process.monkey.record import Record
from tests.process.monkey.sender import How, Sender, Sent
from tests.process.monkey.world import Area

EVERY = 40
"""Steps."""
UPSETS = ("kick", "end", "erase")
CONFIRMING = ("table kick", "table end", "tournament end", "privacy ask_to_erase", "privacy erase")
AT_A_TOURNAMENT = 0.2
"""The share of tries that are made in a tournament's own channel, and not at a table."""


class Target(NamedTuple):
    place: Channel
    official: Person
    victim: Person
    table_id: int | None = None


class Spoiler:
    """It takes the upsets in turn, and tries one at each step until a table has felt it."""

    def __init__(self, areas: Sequence[Area], rng: Random, record: Record, sender: Sender) -> None:
        self._areas = areas
        self._rng = rng
        self._record = record
        self._sender = sender
        self._steps = self._made = 0
        self._busy = asyncio.Lock()

    async def step(self) -> None:
        self._steps += 1
        if self._made < self._steps // EVERY and not self._busy.locked():
            async with self._busy:
                with suppress(LookupError):  # There is no such game, or they lack the command.
                    self._made += await self._try(UPSETS[self._made % len(UPSETS)])

    async def _try(self, upset: str) -> bool:
        choose = self._tournament if self._rng.random() < AT_A_TOURNAMENT else self._table
        place, official, victim, table_id = choose()
        if upset == "erase":
            await self._go_through_with(victim.run(place, "gofish privacy"))
            return table_id is not None
        options = {"player": victim} if upset == "kick" else {}
        await self._go_through_with(official.run(place, f"gofish {upset}", **options))
        if table_id is None:
            return False
        table = self._record.table(table_id)
        return table.bars(victim.id) if upset == "kick" else bool(table.closed)

    def _table(self) -> Target:
        """One in mid-deal. Where its host is gone or it has none, the admin acts."""
        found = [pair for area in self._areas for pair in self._record.open_tables(area).items()]
        for table_id, place in self._rng.sample(found, len(found)):
            table, people = self._record.table(table_id), place.guild.members
            seats = {seat.user_id: seat for seat in table.seats if seat.present}
            players = [person for person in people if person.id in seats]
            official = next((each for each in players if seats[each.id].host), people[0])
            if table.awaited and not table.practice and set(players) - {official}:
                victim = self._rng.choice([each for each in players if each is not official])
                return Target(place, official, victim, table_id)
        raise LookupError("no deal is in play")

    def _tournament(self) -> Target:
        found = (self._record.open_tournaments(area).items() for area in self._areas)
        id_, place = self._rng.choice([pair for some in found for pair in some])
        tournament, people = self._record.tournament(id_), place.guild.members
        playing = [each for each in people if tournament.entrant_of(each.id) in tournament.playing]
        return Target(place, people[0], self._rng.choice(playing))

    async def _go_through_with(self, interaction: Interaction) -> None:
        for _ in range(3):  # An erasure takes a command and two taps.
            await self._sender.send(Sent(interaction, How.AT_RANDOM))
            confirming = (
                interaction.person.forge(answer, offer.custom_id)
                for answer in interaction.answers
                for offer in offers(answer)
                if kind_of(offer.custom_id) in CONFIRMING
            )
            if (tap := next(confirming, None)) is None:
                return
            interaction = tap
