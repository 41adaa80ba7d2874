"""The last release, as a second baseline beside the floor."""

import sqlite3
from contextlib import closing
from pathlib import Path

from testkit.release import release_python
from tools.benchmark.database import engine_for
from tools.benchmark.process import Process
from tools.benchmark.server import Discord

BASELINE = "0.2.0"
SEEDED = ("guilds", "preferences", "tables", "seats", "deals", "asks", "posts", "stops")
"""The tables that games in play are stored in, each after those that it refers to."""


class Release(Process):
    """A database that is seeded before it starts is put into its format."""

    def __init__(self, discord: Discord, folder: Path) -> None:
        super().__init__(discord, folder)
        self.python = release_python(BASELINE)
        # With user installs on, the release offers /gofish-admin in group chats without one, which
        # the loopback Discord refuses. Play in a server is the same either way.
        discord.user_installs = False
        # With this checkout on its path, the release would import the checkout's bot.
        self.env["PYTHONPATH"] = None

    async def start(self) -> None:
        if self.database.exists():
            engine_for(self.database).dispose()
            seeded = self.database.rename(self.folder / "seeded.db")
            # The release makes an empty database in its own format, for the rows to go into.
            await super().start()
            await self.terminate()
            _copy_rows(seeded, self.database)
        await super().start()


def _copy_rows(source: Path, target: Path) -> None:
    """Copy the columns that the release has. Later formats have only added to them."""
    with closing(sqlite3.connect(target)) as connection, connection:
        connection.execute("ATTACH ? AS source", (str(source),))
        for table in SEEDED:
            described = connection.execute(f"PRAGMA main.table_info({table})")
            columns = ", ".join(f'"{name}"' for _, name, *_ in described)
            connection.execute(f"DELETE FROM main.{table}")
            connection.execute(
                f"INSERT INTO main.{table} ({columns}) SELECT {columns} FROM source.{table}"
            )
        # The release cannot read a rule that came after it, even one that is off.
        for table in ("guilds", "tables", "deals"):
            connection.execute(f"UPDATE main.{table} SET rules = json_remove(rules, '$.at_once')")
