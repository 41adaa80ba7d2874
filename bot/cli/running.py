"""``gofish run`` and ``gofish demo``."""

import asyncio
import logging
import os
import sys
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Annotated

import discord
import typer

from bot.cli import advice
from bot.cli.advice import MISCONFIGURED, TEMPORARY, fail, settings_or_exit
from bot.cli.database_place import place_problem
from bot.cli.first_run import ask_for_token
from bot.cli.serve import run as run_bot
from bot.runtime.logs import set_up_logging
from bot.runtime.settings import Settings
from bot.runtime.shards import BadShards, Shards
from bot.runtime.status import CannotListen
from bot.transport import install
from storage.db.errors import StorageError, Trouble
from storage.db.urls import sqlite_file

if sys.platform == "win32":  # uvloop, which is cheaper for each request, is not made for it.
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

MOST_SHARDS = 4096
TOKEN_REJECTED = 4004
SHARDING_REQUIRED = 4011
WORTH_A_RESTART = {
    *(Trouble.LOCKED, Trouble.FULL, Trouble.WRONG_PASSWORD, Trouble.UNAVAILABLE),
    *(Trouble.MAINTENANCE, Trouble.CLAIM_LAPSING, Trouble.CLAIM_LOST),
}


def run(
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Log in more detail.")] = False,
    shards: Annotated[
        str | None, typer.Option(help="The shards to run here, such as 0-3. By default, all.")
    ] = None,
    shard_count: Annotated[
        int | None, typer.Option(min=1, max=MOST_SHARDS, help="Shards in all. By default, one.")
    ] = None,
    wait_on_failure: Annotated[
        int,
        typer.Option(min=0, max=86_400, help="Seconds to wait before exiting with an error."),
    ] = 0,
) -> None:
    """Run the bot. With no DISCORD_TOKEN in the environment or in .env, it asks for one."""
    with _slow_to_fail(wait_on_failure):
        settings = settings_or_exit()
        mine = _shards(settings, shards, shard_count)
        if problem := place_problem(settings.database):
            fail(*problem)

        def start(token: str) -> None:
            set_up_logging(logging.DEBUG if verbose else logging.INFO, token)
            run_loop(run_bot(settings, token, mine, _announce))

        with _explained(settings), advice.discord_explained():
            try:
                return start(_token(settings))
            except discord.LoginFailure:
                # The environment wins over .env, so a token saved there would not be used.
                if os.environ.get("DISCORD_TOKEN") or not _at_a_terminal():
                    raise
            typer.echo(advice.BAD_TOKEN)
            return start(ask_for_token(settings))


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser, on a simulated Discord. It needs no token."""
    if find_spec("simcord") is None:
        fail('The demo needs its extra. In the project folder: pip install ".[demo]"')
    from bot.cli.demo import run_demo

    def announce(url: str) -> None:
        typer.echo(f"The demo is at {url}\nSwitch people with “Viewing as”. Ctrl-C stops it.")
        if browser:
            webbrowser.open(url)

    set_up_logging(logging.WARNING)
    try:
        asyncio.run(run_demo(port, announce))
    except OSError as error:
        fail(f"The demo cannot start: {error}")


def _token(settings: Settings) -> str:
    if settings.token:
        return settings.token.get_secret_value()
    if not _at_a_terminal():
        fail(advice.NO_TOKEN, advice.GET_A_TOKEN, "To try it with no token: gofish demo")
    return ask_for_token(settings)


def _at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def _announce(application: discord.AppInfo) -> None:
    typer.echo("Go Fish is starting. Add it to a server with this link:")
    typer.echo(install.server_link(application))
    if link := install.user_link(application):
        typer.echo(f"To play in group chats, add it to your account with this one:\n{link}")
    else:
        typer.echo(advice.NO_USER_INSTALL)


def _shards(settings: Settings, text: str | None, count: int | None) -> Shards:
    try:
        shards = Shards.read(text, count)
    except BadShards as error:
        fail(str(error))
    if shards.share < 1 and sqlite_file(settings.database):
        fail(
            "An SQLite file takes one process, so nothing could run the other shards.",
            "Leave out --shards, or move to PostgreSQL with: gofish copy-db",
        )
    return shards


@contextmanager
def _slow_to_fail(seconds: int) -> Iterator[None]:
    """Wait before a failure ends the process, for a supervisor that would restart it at once."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, typer.Exit):  # A bug. Show it before the wait, without secrets.
            log.exception("The bot has met an error of its own.")
        if seconds:
            typer.echo(f"The bot has failed, and will exit in {seconds} seconds.", err=True)
            time.sleep(seconds)
        raise typer.Exit(error.exit_code if isinstance(error, typer.Exit) else TEMPORARY) from None


@contextmanager
def _explained(settings: Settings) -> Iterator[None]:
    """Turn the failures that a host can mend into a few lines."""
    try:
        yield
    except discord.ConnectionClosed as error:
        if error.code == SHARDING_REQUIRED:
            fail("The bot is in too many servers for its --shard-count. See: gofish doctor")
        remedy = "Check DISCORD_TOKEN." if error.code == TOKEN_REJECTED else "See: gofish doctor"
        fail(f"Discord closed the connection with code {error.code}. {remedy}")
    except StorageError as error:
        problem, remedy = advice.database_problem(settings.database, error)
        code = TEMPORARY if error.trouble in WORTH_A_RESTART else MISCONFIGURED
        outcome = (
            "The bot has stopped."
            if error.trouble is Trouble.CLAIM_LOST
            else "Nothing was changed."
        )
        fail(f"{problem} {outcome}", remedy, code=code)
    except CannotListen as error:
        fail(f"Metrics cannot be served at {error}.", "Check GOFISH_METRICS_PORT and _HOST.")
