"""What is going on, read from the running bot's database."""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, create_engine

from storage import tournaments
from storage.model import TableState, Tournament
from testkit import features
from testkit.database import stored_tournaments
from testkit.loopback import Channel
from tests.process.monkey.world import Area, community_of

T = TypeVar("T")


class Record:
    """It keeps its connection, since it is asked at every step."""

    def __init__(self, file: Path) -> None:
        self._engine = create_engine(URL.create("sqlite", database=str(file)))
        self.friends: dict[int, int] = {}
        """Whom each lobby that was looked at had invited. A table forgets that as it is dealt."""

    def close(self) -> None:
        self._engine.dispose()

    def open_tables(self, area: Area) -> dict[int, Channel]:
        """By id, each with a place to play it in. A practice game can be played anywhere.

        A paused table that nobody may come back to is left out.
        """
        places, home = {place.id: place for place in area.places}, area.channels[0]
        shared = self._rows(
            "SELECT id, channel_id FROM tables WHERE closed IS NULL AND (pause IS NULL OR id IN"
            " (SELECT table_id FROM seats WHERE user_id IS NOT NULL AND presence != 'kicked'))"
        )
        found = {id_: places[channel] for id_, channel in shared if channel in places}
        if not area.practises:
            return found
        practice = self._rows(
            "SELECT id, user_id FROM tables JOIN seats ON table_id = id"
            " WHERE closed IS NULL AND channel_id IS NULL AND guild_id IS ?",
            community_of(home) if community_of(home) > 0 else None,
        )
        typists = {person.id for person in area.people if person.has_app or home.guild.has_app}
        return found | {id_: home for id_, user_id in practice if user_id in typists}

    def open_tournaments(self, area: Area) -> dict[int, Channel]:
        places = {place.id: place for place in area.channels}
        rows = self._rows("SELECT id, channel_id FROM tournaments WHERE closed IS NULL")
        return {id_: places[channel] for id_, channel in rows if channel in places}

    def table(self, table_id: int) -> TableState:
        table = self._load(features.load, table_id)
        if table.friend:
            self.friends[table.id] = table.friend
        return table

    def tournament(self, tournament_id: int) -> Tournament:
        return self._load(tournaments.load, tournament_id)

    def tournaments(self) -> dict[int, Tournament]:
        return {each.id: each for each in self._load(stored_tournaments)}

    def ids(self, *, closed: bool) -> frozenset[int]:
        """Of tables and tournaments."""
        query = "SELECT id FROM {} WHERE (closed IS NOT NULL) = ?"
        found = (self._rows(query.format(name), closed) for name in ("tables", "tournaments"))
        return frozenset(id_ for rows in found for (id_,) in rows)

    def has_loose_ends(self) -> bool:
        """Whether a closed tournament has yet to show its end or repeat, or a table to be ended."""
        query = (
            "SELECT 1 FROM tournaments WHERE closed IS NOT NULL AND id IN"
            " (SELECT tournament_id FROM tournament_posts"
            "  UNION SELECT tournament_id FROM schedules WHERE weekly_at IS NOT NULL)"
            " UNION SELECT 1 FROM heats JOIN tables ON id = table_id"
            " WHERE cut_short AND closed IS NULL"
        )
        return bool(self._rows(query))

    def seats_at_tournaments(self) -> set[tuple[int, int, int]]:
        query = (
            "SELECT table_id, seat, user_id FROM seats JOIN tables ON id = table_id"
            " WHERE tournament_id IS NOT NULL AND closed IS NULL AND user_id > 0"
        )
        return set(self._rows(query))

    def age(self, night: Tournament, seconds: float) -> None:
        """Bring its time that much nearer. The bot must be down, since its timers are in memory."""
        usual = night.schedule.weekly_at
        usual = usual and (datetime.fromisoformat(usual) - timedelta(seconds=seconds)).isoformat()
        with self._engine.begin() as connection:
            connection.exec_driver_sql(
                "UPDATE schedules SET starts_at = starts_at - ?, seats_at = seats_at - ?,"
                " weekly_at = ? WHERE tournament_id = ?",
                (seconds, seconds, usual, night.id),
            )
            connection.exec_driver_sql(
                "UPDATE tournaments SET wake_at = wake_at - ? WHERE id = ?", (seconds, night.id)
            )

    def asks(self) -> int:
        return self._rows("SELECT count(*) FROM asks")[0][0]

    def aliases(self) -> set[int]:
        """The numbers that stand for people who have erased their data."""
        rows = self._rows("SELECT user_id FROM seats UNION SELECT user_id FROM results")
        return {user_id for (user_id,) in rows if (user_id or 0) < 0}

    def _rows(self, query: str, *values: object) -> list[tuple]:
        with self._engine.connect() as connection:
            return list(map(tuple, connection.exec_driver_sql(query, values)))

    def _load(self, load: Callable[..., T | None], *ids: int) -> T:
        with self._engine.connect() as connection:
            # In one transaction, all the queries of a load see the same moment.
            connection.exec_driver_sql("BEGIN")
            found = load(connection, *ids)
        assert found is not None
        return found
