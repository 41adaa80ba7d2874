"""Making a database ready for use: claim it, check it, copy it, migrate it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection

from storage.database import diagnosed, open_engine, sqlite_file
from storage.errors import StorageError, Trouble

OWNER_ONLY = 0o600


@contextmanager
def sole_use(url: URL) -> Iterator[None]:
    """Keep a second bot off the file. The system drops the lock however the process ends."""
    path = sqlite_file(url).resolve()
    lock = FileLock(path.with_name(f"{path.name}.lock"), blocking=False, mode=OWNER_ONLY)
    with diagnosed():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise StorageError(Trouble.IN_USE, "another process holds its lock") from None
    try:
        yield
    finally:
        lock.release()


async def upgrade(url: URL, scripts: Path | None = None) -> None:
    """Bring the database to the newest format, in one transaction."""
    config = Config()
    config.set_main_option(
        "script_location", str(scripts or files("migrations")).replace("%", "%%")
    )
    path = sqlite_file(url)
    # Alembic rebuilds an SQLite table to alter it, which would cascade if foreign keys were on.
    engine = open_engine(url, begin="BEGIN IMMEDIATE", foreign_keys=False)
    try:
        with diagnosed():
            _make_private(path)
            async with engine.begin() as connection:
                await connection.run_sync(_migrate, config, path)
    finally:
        await engine.dispose()


def _migrate(connection: Connection, config: Config, path: Path) -> None:
    if (finding := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
        raise StorageError(Trouble.DAMAGED, str(finding))
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current is not None:
        if current not in {script.revision for script in scripts.walk_revisions()}:
            raise StorageError(Trouble.NEWER, f"its format is {current}")
        _copy(path, path.with_name(f"{path.name}.format-{current}.bak"))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError(Trouble.DAMAGED, "some rows refer to rows that are missing")


def _copy(source: Path, target: Path) -> None:
    _make_private(target)
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def _make_private(path: Path) -> None:
    """SQLite gives the side files that it creates later the mode of the main one."""
    if not path.exists():
        path.touch(OWNER_ONLY)
    for suffix in ("", "-wal", "-shm"):
        if (file := path.with_name(path.name + suffix)).exists():
            file.chmod(OWNER_ONLY)
