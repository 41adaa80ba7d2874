"""Discord's errors, sorted by what to do about them."""

import aiohttp
import discord

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
ALREADY_ANSWERED = 40060
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005

NETWORK_ERRORS = (aiohttp.ClientError, OSError)
"""discord.py lets these through, and the request may or may not have been acted on."""

SEND_ERRORS = (discord.HTTPException, *NETWORK_ERRORS)


def is_final(error: BaseException) -> bool:
    """Whether Discord refused the request, so that sending it again would not help."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def describe(error: BaseException) -> str:
    """For the log. An error's own text can quote the request, and so a token or a hand."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
