"""``gofish backup``, ``restore`` and ``copy-db``."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from sqlalchemy import URL

from bot.cli.advice import REMEDIES, TEMPORARY, fail, settings_or_exit
from storage import transfer
from storage.errors import StorageError
from storage.files import sole_use
from storage.urls import async_url, shown, sqlite_file, sqlite_url

Force = Annotated[bool, typer.Option("--force", help="Replace what is already there.")]


def backup(
    file: Annotated[
        Path, typer.Argument(help="The file to write, or a folder for one named by the time.")
    ] = Path(),
    force: Force = False,
) -> None:
    """Copy the database to an SQLite file. The bot can keep running."""
    if file.expanduser().is_dir():
        file /= f"gofish-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.sqlite3"
    if not file.expanduser().parent.is_dir():
        fail(f"There is no folder {file.parent}.", code=TEMPORARY)
    source, target = settings_or_exit().database, sqlite_url(file)
    with _explained(source, target):
        _copy(source, target, force=force)
    typer.echo(f"Backed up to {shown(target)}")


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by gofish backup.")],
    force: Force = False,
) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    source, target = sqlite_url(file), settings_or_exit().database
    with _explained(source, target), sole_use(target):
        _copy(source, target, force=force)
    typer.echo(f"Restored {shown(target)}")


def copy_db(
    url: Annotated[str, typer.Argument(help="Such as postgresql://user:password@host/gofish")],
    force: Force = False,
) -> None:
    """Copy the whole database to PostgreSQL, and verify the copy. Stop the bot first."""
    try:
        target = async_url(url)
    except ValueError as error:
        fail(f"That URL cannot be used: {error}.", code=TEMPORARY)
    source = settings_or_exit().database
    with _explained(source, target), sole_use(source), sole_use(target):
        _copy(source, target, force=force)
    typer.echo(f"Copied and verified. To use it, set GOFISH_DATABASE_URL to {shown(target)}")


def _copy(source: URL, target: URL, *, force: bool) -> None:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Copying and verifying", total=None)

        def show(done: int, total: int) -> None:
            progress.update(bar, completed=done, total=total)

        aside = asyncio.run(transfer.copy(source, target, show, overwrite=force))
    if aside:
        typer.echo(f"The file that was there is now {aside}")


@contextmanager
def _explained(source: URL, target: URL) -> Iterator[None]:
    if _place(source) == _place(target):
        fail(f"{shown(target)} is the database itself. Name another.", code=TEMPORARY)
    try:
        yield
    except StorageError as error:
        problem = f"Nothing was copied from {shown(source)} to {shown(target)}: {error.detail}."
        fail(problem, REMEDIES[error.trouble], code=TEMPORARY)


def _place(url: URL) -> object:
    file = sqlite_file(url)
    return file.resolve() if file else (url.host, url.port, url.database)
