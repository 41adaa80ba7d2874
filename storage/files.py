"""An SQLite database as files: who may use them, and how they are copied and moved."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from storage.errors import StorageError, Trouble, diagnosed
from storage.urls import sqlite_file

OWNER_ONLY = 0o600
_PARTS = ("", "-wal", "-shm")


@contextmanager
def sole_use(url: URL) -> Iterator[None]:
    """Keep a second bot off an SQLite file. The system drops the lock however the process ends."""
    if not (file := sqlite_file(url)):
        yield
        return
    file = file.resolve()
    lock = FileLock(f"{file}.lock", blocking=False, mode=OWNER_ONLY)
    with diagnosed():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise StorageError(Trouble.IN_USE, "another process holds its lock") from None
    try:
        yield
    finally:
        lock.release()


def make_private(file: Path) -> None:
    """SQLite gives the side files that it creates later the mode of the main one."""
    if not file.exists():
        file.touch(OWNER_ONLY)
    for part in _PARTS:
        if (found := Path(f"{file}{part}")).exists():
            found.chmod(OWNER_ONLY)


def copy_file(source: Path, target: Path) -> None:
    """Copy one moment of a database, without holding up its writer."""
    make_private(target)
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def put_in_place(draft: Path, file: Path) -> None:
    """A log left by an earlier database of that name would be replayed into the new one."""
    for part in _PARTS[1:]:
        Path(f"{file}{part}").unlink(missing_ok=True)
    draft.replace(file)


def move_aside(file: Path) -> Path:
    """Rename a database, with its side files, and return the new name."""
    names = (Path(f"{file}.replaced-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for part in _PARTS:
        if (found := Path(f"{file}{part}")).exists():
            found.rename(f"{aside}{part}")
    return aside
