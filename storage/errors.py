"""What can go wrong with the database."""

import errno
import sqlite3
from enum import StrEnum, auto

from sqlalchemy.exc import DBAPIError


class Trouble(StrEnum):
    FULL = auto()
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    IN_USE = auto()
    UNAVAILABLE = auto()


class StorageError(Exception):
    """The database could not be used. The transaction, if any, was rolled back."""

    def __init__(self, trouble: Trouble, detail: str) -> None:
        super().__init__(f"{trouble}: {detail}")
        self.trouble = trouble
        self.detail = detail


class Outdated(Exception):
    """The table was changed by someone else after it was read."""


class UnreadableTable(Exception):
    """One table's rows do not make a game. The rest of the database is unaffected."""

    def __init__(self, table_id: int, cause: Exception) -> None:
        # Only the kind of error is named, because its text could quote the deck.
        super().__init__(f"table {table_id} cannot be read ({type(cause).__name__})")
        self.table_id = table_id


_SQLITE_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}


def diagnose(error: BaseException) -> StorageError:
    """Name the cause of an error from the driver or the operating system."""
    if isinstance(error, DBAPIError) and error.orig:
        error = error.orig
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageError(Trouble.FULL, str(error))
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return StorageError(_SQLITE_TROUBLES.get(primary_code, Trouble.UNAVAILABLE), str(error))
