"""All that people do to a game in play, other than play it."""

from random import Random

from testkit.loopback import Channel, Message, Person, Version
from testkit.referee.diary import Diary
from testkit.referee.reading import awaited, first_button, maid_buttons, picks
from tests.process.chaos.players import Players
from tests.process.chaos.supervised import SupervisedBot

DEEDS = (
    *("leave", "come back", "come back", "kick", "pry", "plan or tease", "plan or tease"),
    *("bring down", "delete", "archive", "lapse", "end", "erase", "erase"),
)
FOR_AN_ERRAND = {"kicks": "kick", "ends": "end", "erasures at a table": "erase"}


class Meddlers(Players):
    def __init__(
        self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary, people: list[Person]
    ) -> None:
        super().__init__(channel, bot, rng, diary, people)
        self._kicked: set[tuple[int, Person]] = set()
        """With each table's id. It has those whose kick was only tried, too."""

    async def _play_or_meddle(self, table: Message) -> None:
        if (deed := FOR_AN_ERRAND.get(self._errand)) and self._chance(0.4):
            await self._meddle(table, deed)
        elif self._chance(0.05):
            await self._meddle(table, self._rng.choice(DEEDS))
        elif player := self._next_player(table):
            await self._take_turn(player, table)
        else:
            await self._move_on(table)

    async def _move_on(self, table: Message) -> None:
        """Nobody is being waited for: resume, take a free seat or call for the next deal."""
        wanted = ("Resume", "Next deal", "Take over")
        if labels := [label for label in table.labels if label.startswith(wanted)]:
            await self._send(self._anyone().click(table, self._rng.choice(labels)))
        elif "nobody is here" in table.text:  # Its last player has erased their data.
            await self._end(table)

    async def _meddle(self, table: Message, deed: str) -> None:
        channel, someone = self.channel, self._anyone()
        hand = self._driver.find_hand(someone)
        buttons = [*picks(hand, plans_too=True), *maid_buttons(hand)] if hand else []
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
            case "pry" if buttons:
                await self._send(self._anyone(but=someone).forge(table, buttons[0]))
            case "plan or tease" if buttons:
                await self._pass_the_time(someone, hand.latest)
            case "kick" if self._can_go_on_without(someone, table):
                self._kicked.add((first_button(table).table, someone))
                answer = await self._kick(someone, table)
                self._diary.counts["kicks"] += bool(answer and _tells_of_a_kick(answer))
            case "end" if self._errand == "ends" or self._chance(0.5):
                await self._end(table)
            case "erase":
                await self._erase_the_guest(table)
            case _:
                return
        self._diary.counts[f"tried: {deed}"] += 1

    async def _kick(self, player: Person, table: Message) -> Version | None:
        return await self._send(self._moderator.run(self.channel, "gofish kick", player=player))

    async def _end(self, table: Message) -> None:
        """The opener is often the host, for whom ending a game from behind is giving it up."""
        ender = self._opener if self._chance(0.5) else self._official
        answer = await self._press(ender, await self._use(ender, "end", table), "End the game")
        done = ("The table is closed", "That table is ended")
        self._diary.counts["ends"] += bool(answer and answer.text.startswith(done))

    async def _erase_the_guest(self, table: Message) -> None:
        """Only some companies have one."""

    @property
    def _official(self) -> Person:
        return self._moderator

    def _can_go_on_without(self, person: Person, table: Message) -> bool:
        """Whether it awaits someone else, who is still there even if it is out of date."""
        table_id, named = first_button(table).table, awaited(table)
        others = (each for each in self._people if each is not person and each.id in named)
        return any((table_id, each) not in self._kicked for each in others)


def _tells_of_a_kick(answer: Version) -> bool:
    return "is off this table" in answer.text or "is out of this tournament" in answer.text
