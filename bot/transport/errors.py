"""Discord's errors, sorted by what to do about them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from storage.db.errors import StorageError

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_INTERACTION = 10062
ALREADY_ANSWERED = 40060
TOO_MANY_FOLLOW_UPS = 40094
MISSING_ACCESS = 50001
INVALID_FORM = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005

THREAD_EXISTS = 160004

NETWORK_ERRORS = (aiohttp.ClientError, OSError)
"""discord.py does not wrap these. The request may or may not have been acted on."""

SEND_ERRORS = (discord.HTTPException, *NETWORK_ERRORS)

_NOT_ABOUT_A_FILE = (
    ALREADY_ANSWERED,
    TOO_MANY_FOLLOW_UPS,
    MISSING_ACCESS,
    THREAD_ARCHIVED,
    THREAD_LOCKED,
)
_FIELD = re.compile(r"^In ([\w.]+): ", re.MULTILINE)
"""How discord.py lists the fields that Discord found at fault."""


def is_final(error: BaseException) -> bool:
    """Whether Discord refused the request, so that sending it again would not help."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def may_be_about_a_file(error: discord.HTTPException) -> bool:
    """AutoMod, a missing permission and a size limit do not all say that a file was the cause."""
    return error.status in (400, 403, 413) and error.code not in _NOT_ABOUT_A_FILE


def describe(error: BaseException) -> str:
    """A line for the log. An error's own text can quote the request, and so a token or a hand."""
    if not isinstance(error, discord.HTTPException):
        return str(error) if isinstance(error, StorageError) else type(error).__name__
    fields = "".join(f", in {path}" for path in _FIELD.findall(error.text))
    return f"HTTP {error.status}, code {error.code}{fields}"


@contextmanager
def ignoring_rejection() -> Iterator[None]:
    """Swallow Discord's final no. An error that another try could get past is still raised."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_final(error):
            raise
