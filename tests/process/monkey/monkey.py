"""The monkey of one area, which mixes ordinary play with mischief."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from random import Random

from storage.model import Tournament
from testkit.loopback import Channel, Interaction, Person, Version
from testkit.loopback.components import Kind, walk
from testkit.loopback.interactions import Action
from tests.process.monkey import commands, odd, ordinary
from tests.process.monkey.controls import Offer, Seen, kind_of, offers
from tests.process.monkey.record import Record
from tests.process.monkey.sender import ANSWERED_BY_THE_GAME, How, Sender, Sent
from tests.process.monkey.world import FRIEND, Area

PLAY = 0.45
"""The share of steps that are ordinary play."""
THEN_PLAY = (0, 0, 1, 6)
"""How many taps of ordinary play may follow a step, or few tournaments would meet it to the end."""
FOLLOW = 0.85
"""How often mischief goes on with the private page that the last mischief led to."""
BORED_AFTER = 8
"""Taps on each kind of control of a page, beyond which it is left ever sooner."""
RUINOUS = (
    *("gofish kick", "gofish leave", "privacy erase", "tournament end"),
    *("table end", "table kick", "table quit", "table leave"),
)
RUIN = 0.3
"""The share of those that are sent, since few games would otherwise get far."""
GLANCE = 0.1
"""Seconds to wait when a game is waiting for nobody."""


class Monkey:
    def __init__(self, area: Area, rng: Random, record: Record, seen: Seen, sender: Sender) -> None:
        self._area = area
        self._rng = rng
        self._record = record
        self._seen = seen
        self._sender = sender
        self._discord = area.channels[0].guild.discord
        self._last: Interaction | None = None
        self._tapped = Counter[str]()

    async def step(self) -> None:
        """One interaction, or now and then several at the same moment."""
        if self._rng.random() < 0.03:
            self._rng.choice(self._area.people).nick = self._rng.choice(odd.NAMES)
        batch: list[Sent] = []
        for _ in range(self._rng.choices([1, 2, 4], [85, 10, 5])[0]):
            sent = (self._rng.random() < PLAY and self._play(in_mischief=True)) or self._mischief()
            batch += self._perhaps_twice(sent)
        await self._sender.send(*batch)
        for _ in range(self._rng.choice(THEN_PLAY)):
            if sent := self._play(in_mischief=False):
                await self._send_and_look(sent)

    async def fill_nights(self) -> None:
        """People sign up or check in, before time passes."""
        for id_, place in self._record.open_tournaments(self._area).items():
            for _ in self._area.people:
                night = self._record.tournament(id_)
                if night.upcoming and (tap := ordinary.at_night(night, place, self._rng)):
                    await self._sender.send(Sent(tap, How.IN_PLAY))

    async def encore(self) -> None:
        """The area's speciality with no mischief, so that even a short run plays it through."""
        if self._area.speciality is not None:
            host, place = self._area.people[0], self._area.channels[0]
            command = host.run(place, self._area.pastime, **self._speciality(host))
            await self._sender.send(Sent(command, How.IN_PLAY))

    async def finish(self) -> bool:
        """Play ordinarily until only nights that wait for their time are open here.

        ``False`` if no ask was made anywhere for too long. The audit says what stalled.
        """
        record = self._record
        asks, asked_at = record.asks(), time.monotonic()
        while record.open_tables(self._area) or not all(starmap(_can_wait, self._tournaments())):
            if sent := self._end_next_week() or self._play(in_mischief=False):
                await self._send_and_look(sent)
            else:
                await asyncio.sleep(GLANCE)
            if (now := record.asks()) > asks:
                asks, asked_at = now, time.monotonic()
            elif time.monotonic() - asked_at > self._discord.patience:
                return False
        return True

    def _tournaments(self) -> Iterator[tuple[Tournament, Channel]]:
        found = self._record.open_tournaments(self._area)
        return ((self._record.tournament(id_), place) for id_, place in found.items())

    def _end_next_week(self) -> Sent | None:
        """Or a weekly night would be played for ever."""
        taps = (ordinary.call_off(*each) for each in self._tournaments() if _is_next_week(each[0]))
        return next((Sent(tap, How.IN_PLAY) for tap in taps if tap), None)

    async def _send_and_look(self, sent: Sent) -> None:
        """A tap with no answer of its own takes a moment to show, and would be made again."""
        await self._sender.send(sent)
        if sent.kind in ANSWERED_BY_THE_GAME:
            await asyncio.sleep(GLANCE)

    def _speciality(self, host: Person) -> dict[str, object]:
        friend = self._rng.choice([each for each in self._area.people if each is not host])
        options = (self._area.speciality or {}).items()
        return {name: friend if value is FRIEND else value for name, value in options}

    def _pastime(self) -> Interaction:
        rng, area = self._rng, self._area
        # Only a moderator may open a weekly night.
        host = rng.choice(area.people[:2] if rng.random() < 0.5 else area.people)
        fixed = self._speciality(host) if area.speciality else {}
        return commands.run(host, rng.choice(area.channels), area.pastime, rng, **fixed)

    def _play(self, *, in_mischief: bool) -> Sent | None:
        record, rng = self._record, self._rng
        tables, tournaments = record.open_tables(self._area), record.open_tournaments(self._area)
        made = None
        if in_mischief and rng.random() < (0.05 if tables or tournaments else 1):
            with suppress(LookupError):
                made = self._pastime()
        elif tournaments and (not tables or rng.random() < 0.5):
            id_, place = rng.choice(list(tournaments.items()))
            made = ordinary.at_tournament(record.tournament(id_), place, rng)
        if tables and not made:
            # Shared tables come first, and leaning to the first brings each to its end sooner.
            id_, place = list(tables.items())[int(rng.random() ** 3 * len(tables))]
            table = record.table(id_)
            if in_mischief and table.in_lobby and not table.pause and rng.random() < 0.5:
                made = ordinary.set_up(table, place, rng)
                # The next random tap then goes to the dialog that this opens.
                self._last = made
            else:
                made = ordinary.at_table(table, place, rng)
        return made and Sent(made, How.IN_PLAY)

    def _mischief(self) -> Sent:
        while True:
            with suppress(LookupError):  # Discord would not offer that, or there is nothing to tap.
                sent = (self._rng.random() < FOLLOW and self._follow()) or self._anything()
                name = sent.kind or commands.name_of(sent.interaction)
                if name not in RUINOUS or self._rng.random() < RUIN:
                    self._last = sent.interaction
                    return sent

    def _follow(self) -> Sent | None:
        last, self._last = self._last, None
        if last and last.modal:
            return Sent(submit(last, self._rng), How.AT_RANDOM)
        if not (last and last.message and last.message.ephemeral and offers(last.message.latest)):
            return None
        page = last.message.latest
        if self._rng.random() < 0.7 and (tap := ordinary.at_puzzle(last.person, page)):
            return Sent(tap, How.IN_PLAY)
        freshest = min(self._tapped[kind_of(offer.custom_id)] for offer in offers(page))
        if self._rng.random() * freshest > BORED_AFTER:
            return None
        return self._tap(last.person, page)

    def _anything(self) -> Sent:
        rng, (person, place) = self._rng, self._someone()
        shown = self._seen.versions(place, rng.choice([None, person.id]))
        match rng.choices(["command", "suggest", "new", "old", "forge"], [35, 4, 22, 14, 25])[0]:
            case "command":
                name = rng.choice(list(commands.registered(self._discord)))
                return Sent(commands.run(person, place, name, rng), How.AT_RANDOM)
            case "suggest":
                return Sent(commands.suggest(person, place, rng), How.AT_RANDOM)
            case "new":
                return self._tap(person, rng.choice(shown[-3:]))
            case "old":
                return self._tap(person, rng.choice(shown))
        ids = [*self._record.open_tables(self._area), *self._record.open_tournaments(self._area)]
        forged = self._seen.forgery(rng, ids)
        return Sent(self._use(person, rng.choice(shown[-10:]), forged), How.FORGED)

    def _someone(self) -> tuple[Person, Channel]:
        """Anyone anywhere, but often a host or an admin, and where something is going on."""
        rng, people = self._rng, self._area.people
        person = rng.choice(people[:2] if rng.random() < 0.4 else people)
        busy = list(self._record.open_tables(self._area).items())
        if not busy or rng.random() < 0.4:
            return person, rng.choice(self._area.places)
        table_id, place = rng.choice(busy)
        if rng.random() < 0.4:
            hosts = [seat.user_id for seat in self._record.table(table_id).seats if seat.host]
            person = next((each for each in people if each.id in hosts), person)
        return person, place

    def _tap(self, person: Person, version: Version) -> Sent:
        """A kind of control is the likelier for having been used less."""
        found = offers(version)
        kinds = [kind_of(offer.custom_id) for offer in found]
        (offer,) = self._rng.choices(found, [(1 + self._tapped[kind]) ** -0.5 for kind in kinds])
        self._tapped[kind_of(offer.custom_id)] += 1
        current = version is version.message.latest and not version.message.deleted
        how = How.AT_RANDOM if current else How.ON_AN_OLD_VERSION
        return Sent(self._use(person, version, offer), how)

    def _use(self, person: Person, version: Version, offer: Offer) -> Interaction:
        if offer.values is None:
            return person.forge(version, offer.custom_id)
        everyone, role = str(person.guild.id), str(person.guild.id + 1)
        here = str(version.message.channel.id)
        choices = [[value] for value in offer.values] or [[], [everyone], [role], [here]]
        return person.forge(version, offer.custom_id, self._rng.choice(choices))

    def _perhaps_twice(self, sent: Sent) -> list[Sent]:
        first = sent.interaction
        if first.action is not Action.COMPONENT or "values" in first.data:
            return [sent]
        if self._rng.random() > 0.04:
            return [sent]
        second = first.person.forge(first.clicked, first.data["custom_id"], after=0.2)
        return [replace(sent, second_tap=second), Sent(second, How.DOUBLE_TAP)]


def _is_next_week(tournament: Tournament) -> bool:
    return tournament.upcoming and tournament.schedule.repeated


def _can_wait(tournament: Tournament, place: Channel) -> bool:
    waits = tournament.upcoming and not _is_next_week(tournament)
    return waits and ordinary.is_ready(tournament, place)


def submit(opened: Interaction, rng: Random) -> Interaction:
    """Fill in a modal with odd text, and any of its options."""
    answers = {}
    for part in walk(opened.modal["components"]):
        if part["type"] == Kind.TEXT_INPUT:
            name = part["custom_id"]
            answers[name] = odd.text_for(name, rng, part.get("max_length") or 4000)
        elif part.get("options"):
            answers[part["custom_id"]] = rng.choice(part["options"])["value"]
    return opened.person.submit(opened, answers)
