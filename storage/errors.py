"""What can go wrong with the database."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

from sqlalchemy import exc


class Trouble(StrEnum):
    FULL = auto()
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    OLDER = auto()
    MISSING = auto()
    FOREIGN = auto()
    NOT_EMPTY = auto()
    IN_USE = auto()
    NO_DRIVER = auto()
    UNAVAILABLE = auto()


class StorageError(Exception):
    """The database could not be used. Unless this is ``Unconfirmed``, nothing was written."""

    def __init__(self, trouble: Trouble, detail: str) -> None:
        super().__init__(f"{trouble}: {detail}")
        self.trouble = trouble
        self.detail = detail


class Unconfirmed(StorageError):
    """The connection failed during a commit, which may or may not have been made."""


class Outdated(Exception):
    """The table was changed by someone else after it was read."""


class UnreadableTable(Exception):
    """One table's rows do not make a game. The rest of the database is unaffected."""

    def __init__(self, table_id: int, cause: Exception) -> None:
        # Only the kind of error is named, because its text could quote the deck.
        super().__init__(f"table {table_id} cannot be read ({type(cause).__name__})")
        self.table_id = table_id


_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
    # PostgreSQL's SQLSTATE codes.
    "53100": Trouble.FULL,
    "55P03": Trouble.LOCKED,
    "40P01": Trouble.LOCKED,
    "XX001": Trouble.DAMAGED,
    "XX002": Trouble.DAMAGED,
}


@contextmanager
def diagnosed() -> Iterator[None]:
    """Turn the driver's and the system's errors into ``StorageError``."""
    try:
        yield
    except exc.DBAPIError as error:
        raise _diagnose(error.orig or error) from None
    except (exc.TimeoutError, sqlite3.Error, OSError) as error:
        raise _diagnose(error) from None


def _diagnose(error: BaseException) -> StorageError:
    # PostgreSQL quotes the row, which can be a deck, on the lines after the first.
    detail = str(error).partition("\n")[0] or type(error).__name__
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageError(Trouble.FULL, detail)
    code = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorcode", 0) & 0xFF
    return StorageError(_TROUBLES.get(code, Trouble.UNAVAILABLE), detail)
