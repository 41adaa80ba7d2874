"""Database URLs: an SQLite file, or a PostgreSQL server."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_EXAMPLES = "it should look like sqlite:///gofish.sqlite3 or postgresql://user:password@host/gofish"
_OPTIONS = {
    *("host", "port", "user", "password", "passfile", "ssl", "sslmode"),
    *("prepared_statement_cache_size", "target_session_attrs"),
}
"""Those that asyncpg takes as text."""


def async_url(url: str | URL) -> URL:
    """Accept a URL as other tools write it: with no driver, a ``~``, or an ``sslmode``."""
    try:
        url = make_url(url)
    except (ArgumentError, ValueError):  # Their text can quote a password.
        raise ValueError(_EXAMPLES) from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return sqlite_url(Path(url.database))
    if backend not in ("postgres", "postgresql"):
        raise ValueError(_EXAMPLES)
    if unknown := url.query.keys() - _OPTIONS:
        raise ValueError(f"leave out {', '.join(sorted(unknown))}, which asyncpg does not take")
    query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    return url.set(drivername="postgresql+asyncpg", query=query)


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(file.expanduser()))


def sqlite_file(url: URL) -> Path | None:
    """``None`` for PostgreSQL."""
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def shown(url: URL) -> str:
    """For messages. It leaves out the password, and the query, which can hold one."""
    return str(sqlite_file(url) or url.set(drivername="postgresql", query={}))
