"""The people of a channel that holds one tournament after another."""

import asyncio
import re
import time
from random import Random

from testkit.loopback import Channel, Message, Person, Version
from testkit.referee.diary import Diary
from testkit.referee.reading import is_over
from testkit.referee.tournaments import is_board
from tests.process.chaos.company import GLANCE, NAMES, Company
from tests.process.chaos.meddlers import Meddlers
from tests.process.chaos.supervised import SupervisedBot

PRESETS = ("quick", "pairs", "all_at_once")


class TournamentClub(Company):
    """It plays at least one, and then the one that is on when ``last_game`` is set."""

    FIELD = NAMES

    def __init__(self, channel: Channel, bot: SupervisedBot, rng: Random, diary: Diary) -> None:
        super().__init__(channel, bot, rng, diary, list(map(channel.guild.add_member, self.FIELD)))
        self._threads: set[Channel] = set()
        self._tables = asyncio.TaskGroup()

    async def play(self) -> None:
        async with self._tables:
            await super().play()

    async def _step(self) -> None:
        if board := self._open_board():
            self._resting = False
            in_lobby = "Leave" in board.labels and "Next round" not in board.labels
            await (self._in_the_lobby(board) if in_lobby else self._in_play(board))
        else:
            await self._without_a_board()
        for thread in set(self.channel.threads) - self._threads:
            self._threads.add(thread)
            rng = Random(self._rng.random())
            table = TableClub(thread, self.bot, rng, self._diary, self._people)
            self._tables.create_task(table.play())
        await asyncio.sleep(3 * GLANCE)

    def _open_board(self) -> Message | None:
        board = next(filter(is_board, self._driver.newest_first()), None)
        return board if board and "Manage" in board.labels else None

    def _last_board(self) -> Message | None:
        """The latest to be posted, deleted since or not."""
        posted = reversed(self.channel.posted.values())
        return next((each for each in posted if not each.ephemeral and is_board(each)), None)

    async def _without_a_board(self) -> None:
        last = self._last_board()
        if last and "Manage" in last.labels:
            await self._use(self._anyone(), "table", None)
        elif last and self.last_game:
            await self._rest(self._open_board)
        else:
            await self._open()
            self._opened_at = time.monotonic()

    async def _open(self) -> None:
        options = {"preset": self._rng.choice(PRESETS), "rounds": self._rng.choice([1, 1, 2])}
        await self._send(
            self._opener.run(self.channel, "gofish tournament", turn_time=60, **options)
        )

    async def _in_the_lobby(self, lobby: Message) -> None:
        seen = lobby.latest
        if not await self._sign_up(seen):
            await self._send(
                self._opener.click(seen, "Start"), self._moderator.click(seen, "Start")
            )

    async def _sign_up(self, lobby: Version) -> bool:
        """Whether anyone had yet to. The defending champion is named whether they have or not."""
        listed = re.sub("👑.*", "", lobby.text)
        if absent := [person for person in self._people if person.name not in listed]:
            await self._send(*(person.click(lobby, "Join") for person in absent))
        return bool(absent)

    async def _in_play(self, board: Message) -> None:
        if "Next round" in board.labels:
            seen, someone = board.latest, self._anyone()
            await self._send(someone.click(seen, self._rng.choice(["Join", "Join", "Leave"])))
            await self._send(self._moderator.click(seen, "Next round"))
        elif self._chance(0.02) and not self.last_game:
            self._diary.counts["standings deleted"] += 1
            board.delete()


class TableClub(Meddlers):
    """One table of a tournament, which is dealt already and has no rematch."""

    def _has_gone_home(self) -> bool:
        return bool((table := self._driver.find_table()) and is_over(table))

    async def _step(self) -> None:
        if (table := self._driver.find_table()) is None:
            await self._has_a_game()
        elif not is_over(seen := table.latest):
            await self._play_or_meddle(table)
            await self._glance(seen)

    async def _doze(self, player: Person) -> None:
        """Nobody does, since only the clocks of the run's own channels are wound on."""

    async def _wait_for_a_call(self, player: Person) -> None:
        """Nobody does, since each wait would hold up the other tables too."""
        self._looking = player
