"""The call: the one kind of message that pings.

It stands right under the table, and so needs no link.
A turn's call has no buttons, so no private message hangs off it and it can be deleted.
"""

import re
from collections.abc import Sequence

from bot.table.game import game_of
from bot.table.screens.seats import mentions
from bot.table.screens.status import alerts_button
from bot.table.steps import turn_clock
from bot.ui import Names, PlainText, mention
from bot.wording import Voice
from storage.model import TableView

_OPENINGS = ("call", "call-warning", "call-lobby", "call-rematch")
_ANYTHING = "ANYTHING"


def call_message(voice: Voice, table: TableView, seats: Sequence[int]) -> PlainText:
    """To the people in those seats or, for a lobby, to those whom it invites."""
    if table.in_lobby:
        return _invitation(voice, table)
    key = "call-warning" if turn_clock.of(table).warned else "call"
    # A lock screen shows only the start, so what to do comes before the news.
    parts = voice(key, name=mentions(voice, table, seats)), game_of(table).call_news(voice, table)
    return PlainText(" ".join(filter(None, parts)), [table.seats[s].user_id or 0 for s in seats])


def is_call(voice: Voice, table: TableView, text: str) -> bool:
    """Whether a post of the bot's reads as a call to anyone, since play may have moved on.

    Up to 0.2.0, a call had other words, and ended with a link to the table.
    """
    openings = (re.escape(voice(key, name=_ANYTHING, game=_ANYTHING)) for key in _OPENINGS)
    pattern = "|".join(openings).replace(_ANYTHING, ".+")
    return bool(re.match(pattern, text)) or table.location.link in text


def role_call(voice: Voice, table: TableView, role: int) -> PlainText:
    """For a table that is about to open in a thread. It becomes the line in the channel."""
    join = voice("call-join", people=f"<@&{role}>")
    return PlainText(f"{_opened(voice, table)} {join}", roles=[role])


def _opened(voice: Voice, table: TableView) -> str:
    host = Names(voice.words, table.seats, marked=False).text(table.host or 0)
    key = "call-rematch" if table.rematch_of else "call-lobby"
    return voice(key, name=host, game=game_of(table).headline(voice))


def _invitation(voice: Voice, table: TableView) -> PlainText:
    invited, roles = sorted(table.invited), [table.calls_role] if table.calls_role else []
    seated = [user_id for user_id in invited if table.seat_of(user_id) is not None]
    others = [mention(user_id) for user_id in invited if user_id not in seated]
    asked_for = bool(others) and not table.rematch_of
    others += [f"<@&{role}>" for role in roles]
    # A lock screen shows only the start, so the mentions come after the news.
    parts = (
        _opened(voice, table),
        voice("call-seated", people=" ".join(map(mention, seated))) if seated else "",
        voice("call-invited", people=" ".join(others)) if others else "",
    )
    stop = alerts_button(voice.words, on=False) if asked_for else None
    return PlainText(" ".join(filter(None, parts)), invited, roles, stop)
