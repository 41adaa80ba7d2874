"""``gofish backup``, ``restore``, ``copy-db`` and ``recount``."""

import asyncio
import os
import sys
from collections.abc import Iterator
from contextlib import aclosing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from discord.utils import time_snowflake
from rich.console import Console
from rich.progress import Progress, track
from sqlalchemy import URL, Connection

from bot.cli.advice import REMEDIES, TEMPORARY, database_problem, fail, settings_or_exit
from storage import guilds, posts, totals, transfer
from storage.database import Database
from storage.errors import StorageError, Trouble
from storage.files import sole_use
from storage.shard import Shard
from storage.upgrade import check
from storage.urls import async_url, shown, sqlite_file, sqlite_url

Force = Annotated[bool, typer.Option("--force", help="Replace what is already there.")]


def backup(
    place: Annotated[
        str, typer.Argument(help="The file to write, or a folder for one named by the time.")
    ] = ".",
    force: Force = False,
) -> None:
    """Copy the database to an SQLite file. The bot can keep running."""
    file, names_a_folder = Path(place), place.endswith(("/", os.sep))
    if names_a_folder:
        with suppress(OSError):  # The check below says that it is missing.
            file.expanduser().mkdir(0o700)
    if names_a_folder or file.expanduser().is_dir():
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
        _copy(source, target, force=force, amend=_post_afresh)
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


def recount() -> None:
    """Work the leaderboards and ratings out again from the results. Stop the bot first."""
    url = settings_or_exit().database
    try:
        with sole_use(url):
            servers = asyncio.run(_recount(url))
    except StorageError as error:
        fail(*database_problem(url, error), code=TEMPORARY)
    typer.echo(f"Servers recounted: {servers:,}")


def _post_afresh(connection: Connection) -> None:
    posts.start_afresh(connection, time_snowflake(datetime.now(UTC)), Random())


async def _recount(url: URL) -> int:
    if not await check(url):
        raise StorageError(Trouble.OLDER, "its format is not the newest")
    async with aclosing(Database(url)) as database:
        servers = await database.read(guilds.removals, Shard())
        for guild_id in track(
            servers,
            "Recounting",
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        ):
            await database.write(totals.rebuild, guild_id)
    return len(servers)


def _copy(source: URL, target: URL, *, force: bool, amend: transfer.Amend | None = None) -> None:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Copying and verifying", total=None)

        def show(done: int, total: int) -> None:
            progress.update(bar, completed=done, total=total)

        aside = asyncio.run(transfer.copy(source, target, show, overwrite=force, amend=amend))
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
