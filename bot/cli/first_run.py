"""Asking a host at a terminal for the token, and saving it."""

import asyncio
from getpass import getpass

import discord
import typer
from pydantic import ValidationError

from bot.cli import advice
from bot.cli.network import Connector
from bot.runtime.settings import ENV_FILE, Settings, save_token

WELCOME = f"""\
The bot needs a token from Discord, which is its password.
{advice.WHERE_TOKENS_ARE}
  3. Paste it here and press Enter. Nothing shows as you paste.
To play with no token instead, press Ctrl-C and run: make demo"""
NOT_A_TOKEN = "That is not a token, which is one long word. Copy it again."
CHECKING = "Got it. Checking it with Discord..."
REJECTED = (
    "Discord rejected that. Copy the token under Bot, and not the Application ID, the Public Key"
    " or the Client Secret."
)


def ask_for_token(settings: Settings) -> str:
    """Ask until Discord accepts one. Only then is it saved."""
    typer.echo(WELCOME)
    while True:
        try:
            # typer.prompt shows its prompt before it hides the input, so a quick paste would
            # be shown, and then thrown away.
            typed = Settings.model_validate({"token": getpass("Token: ")}).token
            assert typed is not None
            typer.echo(CHECKING)
            name = asyncio.run(_name_of(settings, token := typed.get_secret_value()))
            break
        except (EOFError, KeyboardInterrupt):
            advice.fail("", advice.NO_TOKEN)
        except (ValidationError, UnicodeDecodeError):
            typer.echo(NOT_A_TOKEN)
        except discord.LoginFailure:
            typer.echo(REJECTED)
    typer.echo(f"The token belongs to {name}.")
    try:
        save_token(token)
    except (OSError, UnicodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it mixes encodings"
        typer.echo(f"It cannot be saved in {ENV_FILE} ({reason}), so it lasts for this run.")
    else:
        typer.echo(f"It is saved in {ENV_FILE.absolute()}, for you alone.")
    return token


async def _name_of(settings: Settings, token: str) -> str:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    intents = discord.Intents(guilds=True)
    async with discord.Client(intents=intents, connector=Connector(settings)) as client:
        return (await client.http.static_login(token))["username"]
