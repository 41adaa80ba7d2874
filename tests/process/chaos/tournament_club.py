"""The people of a channel that holds one tournament after another."""

import asyncio
from random import Random

from testkit.loopback import Channel, Message, Person
from testkit.referee.diary import Diary
from testkit.referee.reading import is_over
from testkit.referee.tournaments import is_board
from tests.process.chaos.club import GLANCE, NAMES, Club
from tests.process.chaos.supervised import SupervisedBot

FIELD = (*NAMES, "Fay", "Gus")


class TournamentClub(Club):
    def __init__(self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary) -> None:
        super().__init__(
            channel, bot, rng, diary, [channel.guild.add_member(name) for name in FIELD]
        )
        self._threads: set[Channel] = set()

    async def play(self) -> None:
        """Play at least one, and until the one that is on when ``last_game`` is set has ended."""
        async with asyncio.TaskGroup() as tables:
            while not (self.last_game and self._is_over()):
                await self._online()
                await self._organise()
                for thread in set(self.channel.threads) - self._threads:
                    self._threads.add(thread)
                    rng = Random(self._rng.random())
                    table = TableClub(thread, self._bot, rng, self._diary, self._people)
                    tables.create_task(table.play())
                await asyncio.sleep(3 * GLANCE)

    def _is_over(self) -> bool:
        """Whether the latest standings to be posted, deleted since or not, show an end."""
        posted = reversed(self.channel.posted.values())
        latest = next((m for m in posted if not m.ephemeral and "Scoring" in m.labels), None)
        lobby = (board := self._open_board()) and "Start" in board.labels
        return not lobby and latest is not None and latest.labels == ["Scoring"]

    def _open_board(self) -> Message | None:
        board = next(filter(is_board, self._driver.newest_first()), None)
        return board if board and "Manage" in board.labels else None

    async def _organise(self) -> None:
        board = self._open_board()
        if board is None and self._threads and not self._is_over():
            await self._send(self._anyone().run(self.channel, "gofish table"))
        elif board is None:
            options = {
                "preset": self._rng.choice(["quick", "pairs", "all_at_once"]),
                "turn_time": 60,
            }
            if not (self.last_game and self._is_over()):
                rounds = self._rng.choice([1, 1, 2])
                opener = self._opener.run(
                    self.channel, "gofish tournament", rounds=rounds, **options
                )
                await self._send(opener)
        elif "Start" in board.labels:
            await self._begin(board)
        elif "Next round" in board.labels:
            seen, someone = board.latest, self._anyone()
            await self._send(someone.click(seen, self._rng.choice(["Join", "Join", "Leave"])))
            await self._send(self._moderator.click(seen, "Next round"))
        elif self._chance(0.02) and not self.last_game:
            self._diary.counts["standings deleted"] += 1
            board.delete()

    async def _begin(self, lobby: Message) -> None:
        seen = lobby.latest
        if absent := [person for person in self._people if person.name not in seen.text]:
            await self._send(*(person.click(seen, "Join") for person in absent))
        else:
            await self._send(
                self._opener.click(seen, "Start"), self._moderator.click(seen, "Start")
            )


class TableClub(Club):
    """One table of a tournament, which is dealt already and has no rematch."""

    async def play(self) -> None:
        while not ((table := self._driver.find_table()) and is_over(table)):
            seen = table and table.latest
            await self._online()
            if table is None:
                await self._has_a_game()
            elif self._chance(0.04):
                await self._meddle(table)
            elif player := self._next_player(table):
                await self._take_turn(player, table)
            await self._glance(seen)

    async def _doze(self, player: Person) -> None:
        """Nobody does, since only the clocks of the run's own channels are wound on."""

    async def _wait_for_a_call(self, player: Person) -> None:
        """Nobody does, since each wait would hold up the other tables too."""
        self._looking = player
