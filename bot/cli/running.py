"""The ``gofish`` command."""

import asyncio
import logging
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Annotated, NoReturn

import discord
import typer

from bot.delivery.errors import SEND_ERRORS, describe
from bot.logs import set_up_logging
from bot.run import run as run_bot
from bot.settings import Settings, SettingsError, load_settings
from storage.database import async_url, sqlite_file
from storage.errors import StorageError, Trouble

MISCONFIGURED = 78
"""The exit code for a problem that starting again will not cure (EX_CONFIG)."""

_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and choose or create an application.
  2. Under Bot, press Reset Token and copy the token.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder."""

_REMEDIES = {
    Trouble.FULL: "The disk is full. Free some space and start again.",
    Trouble.LOCKED: "Another program has it locked. Close that program and start again.",
    Trouble.DAMAGED: "It is damaged, or is not a Go Fish database. Restore it from a backup.",
    Trouble.NEWER: "It was written by a newer version of the bot. Upgrade the bot.",
    Trouble.IN_USE: "Another Go Fish bot is already running on it. Stop that one first.",
    Trouble.UNAVAILABLE: "Check GOFISH_DATABASE_URL, and that this user may write there.",
}

app = typer.Typer(
    help="Go Fish for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # Its tracebacks can show variables, and so the token.
)


@app.command()
def run(
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Log in more detail.")] = False,
) -> None:
    """Run the bot. It needs DISCORD_TOKEN, from the environment or a .env file."""
    settings = _settings()
    if settings.token is None:
        _fail("DISCORD_TOKEN is not set.", _GET_A_TOKEN, "To try it with no token: gofish demo")
    token = settings.token.get_secret_value()
    set_up_logging(logging.DEBUG if verbose else logging.INFO, token)
    with _explained(settings):
        asyncio.run(run_bot(settings, token, _announce))


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser, on a simulated Discord. It needs no token."""
    if find_spec("simcord") is None:
        _fail('The demo needs its extra. In the project folder: pip install ".[demo]"')
    from bot.demo import run_demo

    def announce(url: str) -> None:
        typer.echo(f"The demo is at {url}\nSwitch people with “Viewing as”. Ctrl-C stops it.")
        if browser:
            webbrowser.open(url)

    set_up_logging(logging.WARNING)
    try:
        asyncio.run(run_demo(port, announce))
    except OSError as error:
        _fail(f"The demo cannot start: {error}")


def _announce(invite: str) -> None:
    typer.echo(f"Go Fish is starting. Add it to a server with this link:\n{invite}")


def _settings() -> Settings:
    try:
        return load_settings()
    except SettingsError as error:
        _fail("A setting cannot be used.", str(error))


@contextmanager
def _explained(settings: Settings) -> Iterator[None]:
    """Turn the failures that a host can mend into a few lines."""
    try:
        yield
    except discord.LoginFailure:
        _fail("Discord rejected DISCORD_TOKEN. It may have been reset or cut short.", _GET_A_TOKEN)
    except discord.ConnectionClosed as error:
        _fail(f"Discord closed the connection with code {error.code}. Check DISCORD_TOKEN.")
    except StorageError as error:
        file = sqlite_file(async_url(settings.database_url))
        problem = f"The database {file} cannot be used ({error.detail}). Nothing was changed."
        _fail(problem, _REMEDIES[error.trouble])
    except SEND_ERRORS as error:
        _fail(f"Discord cannot be reached ({describe(error)}). Check the network.", code=1)


def _fail(*lines: str, code: int = MISCONFIGURED) -> NoReturn:
    typer.echo("\n".join(lines), err=True)
    raise typer.Exit(code)
