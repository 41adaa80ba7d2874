"""``gofish backup``, ``restore``, ``copy-db`` and ``recount``."""

import asyncio
import os
from collections.abc import Iterable, Iterator
from contextlib import aclosing, contextmanager, nullcontext
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL

from bot.cli import restoring
from bot.cli.advice import REMEDIES, TEMPORARY, database_problem, fail, settings_or_exit
from bot.cli.database_place import access_problem, place_problem
from storage import guilds, totals
from storage.db import safety_copies, transfer
from storage.db.claims import claimed
from storage.db.database import Database
from storage.db.errors import StorageError, Trouble, diagnosed
from storage.db.files import keeping_owner
from storage.db.upgrade import check
from storage.db.urls import BadUrl, async_url, shown, sqlite_file, sqlite_url
from storage.shard import Shard

Force = Annotated[bool, typer.Option("--force", help="Replace what is already there.")]

NO_DATABASE_THERE = """\
There is no database there yet. If the bot has run before, it opens another one: run this command
with the bot's settings, in its folder and as its user."""


def backup(
    place: Annotated[
        str, typer.Argument(help="The file to write, or a folder for one named by the time.")
    ] = ".",
    force: Force = False,
) -> None:
    """Copy the database to an SQLite file. The bot can keep running."""
    file = _file_named(place)
    try:
        if place.endswith(("/", os.sep)) and file.parent.is_dir():
            file.mkdir(0o700, exist_ok=True)
        if file.is_dir():
            file /= f"gofish-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.sqlite3"
        if not file.parent.is_dir():
            fail(f"There is no folder {file.parent}.", code=TEMPORARY)
    except OSError as error:
        fail(f"{file} cannot be used: {error.strerror}.", code=TEMPORARY)
    source, target = settings_or_exit().database, sqlite_url(file)
    with _explained(source, target), _progress() as show:
        asyncio.run(transfer.back_up(source, file, show, overwrite=force))
    typer.echo(f"Backed up to {shown(target)}")
    if older := safety_copies.copies_of(target):  # Version 0.2.0 kept each backup that it replaced.
        _ask_to_delete("Older backups lie beside it", older)


def restore(
    file: Annotated[str, typer.Argument(help="A file made by gofish backup.")],
    force: Force = False,
) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    source, settings = sqlite_url(_file_named(file)), settings_or_exit()
    target = settings.database
    typer.echo(f"Restoring to {shown(target)}")
    if "database_url" not in settings.model_fields_set:
        typer.echo("That is this user's default, since GOFISH_DATABASE_URL is not set here.")
    if problem := place_problem(target):
        fail(*problem, code=TEMPORARY)
    with _explained(source, target):
        if (replaced := sqlite_file(target)) and not replaced.exists():
            typer.echo(NO_DATABASE_THERE)
        amend = partial(restoring.prepare, replaced=target, settings=settings)
        asyncio.run(_restore(source, target, amend, force=force))
    typer.echo(f"Restored {shown(target)}")


def copy_db(
    url: Annotated[str, typer.Argument(help="Such as postgresql://user:password@host/gofish")],
    force: Force = False,
) -> None:
    """Copy the whole database to PostgreSQL, and verify the copy. Stop the bot first."""
    try:
        target = async_url(url)
    except BadUrl as error:
        fail(f"That URL cannot be used: {error}.", code=TEMPORARY)
    settings = settings_or_exit()
    source = settings.database
    if problem := access_problem(source) or place_problem(target):
        fail(*problem, code=TEMPORARY)
    amend = partial(restoring.erase_again, replaced=target, settings=settings)
    left = [shown(source), *safety_copies.copies_of(source)]
    with _explained(source, target):
        asyncio.run(_move(source, target, amend, force=force))
    typer.echo(f"Copied and verified. To use it, set GOFISH_DATABASE_URL to {shown(target)}")
    _ask_to_delete("The old database and its copies stay as they are", left)


def recount() -> None:
    """Work the leaderboards and ratings out again from the results. Stop the bot first."""
    url = settings_or_exit().database
    if problem := access_problem(url):
        fail(*problem, code=TEMPORARY)
    try:
        servers = asyncio.run(_recount(url))
    except StorageError as error:
        fail(*database_problem(url, error), code=TEMPORARY)
    typer.echo(f"Servers recounted: {servers:,}")


def _ask_to_delete(what: str, places: Iterable[object]) -> None:
    typer.echo(f"{what}. No erasure reaches them, so delete them when you can:")
    for place in places:
        typer.echo(f"  {place}")


def _file_named(argument: str) -> Path:
    if "://" in argument:  # Taken for a path, it would be printed with its password.
        fail("Name a file, not a URL. The database is set by GOFISH_DATABASE_URL.", code=TEMPORARY)
    try:
        return Path(argument).expanduser()
    except RuntimeError:
        fail(f"The ~ in {argument} does not name a home folder.", code=TEMPORARY)


async def _restore(source: URL, target: URL, amend: transfer.Amend, *, force: bool) -> None:
    file = sqlite_file(target)
    async with claimed(target):
        with keeping_owner(file) if file else nullcontext():
            await _copy(source, target, amend, force=force)


async def _move(source: URL, target: URL, amend: transfer.Amend, *, force: bool) -> None:
    async with claimed(source), claimed(target):
        await _copy(source, target, amend, force=force)


async def _recount(url: URL) -> int:
    async with claimed(url) as claim, aclosing(Database(url)) as database:
        if not await check(url):
            raise StorageError(Trouble.OLDER, "its format is not the newest")
        database.claim = claim
        servers = await database.read(guilds.absences, Shard())
        with _progress("Recounting") as show:
            for done, guild_id in enumerate(servers):
                show(done, len(servers))
                await database.write(totals.rebuild, guild_id)
    return len(servers)


async def _copy(source: URL, target: URL, amend: transfer.Amend, *, force: bool) -> None:
    with _progress() as show:
        aside = await transfer.copy(source, target, show, overwrite=force, amend=amend)
    if aside:
        deletes = f"The bot deletes it after {safety_copies.DAYS_KEPT} days"
        condition = "" if sqlite_file(target) else ", if it runs in that folder. If not, you must"
        typer.echo(f"What was there is kept as {aside}\n{deletes}{condition}.")


@contextmanager
def _progress(doing: str = "Copying and verifying") -> Iterator[transfer.Progress]:
    # A running bot has no use for these, and they take several megabytes.
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(doing, total=None)
        yield lambda done, total: progress.update(bar, completed=done, total=total)


@contextmanager
def _explained(source: URL, target: URL) -> Iterator[None]:
    if _place(source) == _place(target):
        fail(f"{shown(target)} is the database itself. Name another.", code=TEMPORARY)
    try:
        with diagnosed():
            yield
    except StorageError as error:
        problem = f"Nothing was copied from {shown(source)} to {shown(target)}: {error.detail}."
        fail(problem, REMEDIES[error.trouble], code=TEMPORARY)


def _place(url: URL) -> object:
    file = sqlite_file(url)
    return file.resolve() if file else (url.host, url.port, url.database, url.query.get("host"))
