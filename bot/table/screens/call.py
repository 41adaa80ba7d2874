"""The call: the one kind of message that pings.

It stands right under the table, and so needs no link.
A turn's call has no buttons, so no private message hangs off it and it can be deleted. The
exception is one that is about to become the table.
"""

import re
from collections.abc import Iterable, Sequence

from bot.table.game import game_of, own_key
from bot.table.screens.seats import mentions
from bot.table.screens.status import alerts_button, closure
from bot.table.steps import turn_clock
from bot.ui import Names, PlainText, mention
from bot.wording import Voice
from storage.model import Closure, TableView

_OPENINGS = ("call", "call-warning", "call-lobby", "call-rematch", "call-friend", "call-joined")
_RESULTS = ("call-result", "call-result.match-goes-on")
_ANYTHING = "ANYTHING"


def call_message(
    voice: Voice, table: TableView, seats: Sequence[int], spared: Sequence[int] = ()
) -> PlainText:
    """To the people in those seats or, with none, to those whom the lobby invites."""
    if not seats:
        return _invitation(voice, table)
    people = mentions(voice, table, seats)
    if table.waiting_for:
        text = _turn(voice, table, people, len(seats))
    else:
        text = (_joined if table.in_lobby else _result)(voice, table, people)
    return PlainText(text, [table.seats[seat].user_id or 0 for seat in seats if seat not in spared])


def is_call(voice: Voice, table: TableView, text: str) -> bool:
    """Whether a post of the bot's reads as a call to anyone, since play may have moved on.

    Up to 0.2.0, a call had other words, and ended with a link to the table.
    """
    openings = (own_key(table, key) for key in _OPENINGS)
    return _reads_as(voice, (*openings, *_RESULTS), text) or table.location.link in text


def tells_a_result(voice: Voice, text: str) -> bool:
    return _reads_as(voice, _RESULTS, text)


def role_call(voice: Voice, table: TableView, role: int) -> PlainText:
    """For a table that is about to open in a thread. It becomes the line in the channel."""
    join = voice("call-join", people=f"<@&{role}>")
    return PlainText(f"{_opened(voice, table)} {join}", roles=[role])


def _reads_as(voice: Voice, keys: Iterable[str], text: str) -> bool:
    blanks = dict.fromkeys(("name", "game", "news"), _ANYTHING)
    lines = (voice.addressing(people, key, **blanks) for key in keys for people in (1, 2))
    pattern = "|".join(map(re.escape, lines))
    return bool(re.match(pattern.replace(_ANYTHING, ".+"), text))


def _turn(voice: Voice, table: TableView, people: str, count: int) -> str:
    key = "call-warning" if turn_clock.of(table).warned else "call"
    # A lock screen shows only the start, so what to do comes before the news.
    parts = (voice.addressing(count, key, name=people), game_of(table).call_news(voice, table))
    return " ".join(filter(None, parts))


def _joined(voice: Voice, table: TableView, host: str) -> str:
    names = Names(voice.words, table.seats, marked=False)
    guests = [names.text(n) for n, seat in enumerate(table.seats) if seat.present and not seat.host]
    news = voice("call-guests", names=voice.listed(guests), count=len(guests))
    return voice("call-joined", news=news, name=host)


def _result(voice: Voice, table: TableView, people: str) -> str:
    if table.closed in (Closure.ENDED, Closure.EXPIRED):
        # A lock screen would show the marks that make names bold.
        return voice("call-result", news=closure(voice, table).replace("**", ""), name=people)
    played = table.deals[-1]
    names = Names(voice.words, table.players_of(played))
    if table.closed and table.options.play_to:
        key, won = "call-won.match", [bool(result.match_won) for result in played.results]
    else:
        key = "call-won" if table.closed else "call-won.game-of-match"
        won = [result.won for result in played.results]
    winners = [names.text(seat) for seat, has_won in enumerate(won) if has_won]
    listed = voice.listed(winners) if winners else ""
    losers = voice.listed(names.text(seat) for seat, has_won in enumerate(won) if not has_won)
    news = voice(
        own_key(table, key), names=listed, count=len(winners), number=played.number, losers=losers
    )
    key = "call-result" if table.closed else "call-result.match-goes-on"
    return voice(key, news=news, name=people)


def _opened(voice: Voice, table: TableView) -> str:
    host = Names(voice.words, table.seats, marked=False).text(table.host or 0)
    key = "call-rematch" if table.rematch_of else "call-lobby"
    key = "call-friend" if table.friend in table.invited else key
    return voice(own_key(table, key), name=host, game=game_of(table).headline(voice))


def _invitation(voice: Voice, table: TableView) -> PlainText:
    invited, roles = sorted(table.invited), [table.calls_role] if table.calls_role else []
    seated = [user_id for user_id in invited if table.seat_of(user_id) is not None]
    others = [mention(user_id) for user_id in invited if user_id not in seated]
    asked_for = bool(others) and not table.rematch_of and not table.friend
    others += [f"<@&{role}>" for role in roles]
    # A lock screen shows only the start, so the mentions come after the news.
    parts = (
        _opened(voice, table),
        voice("call-seated", people=" ".join(map(mention, seated))) if seated else "",
        voice("call-invited", people=" ".join(others)) if others else "",
    )
    stop = alerts_button(voice.words, on=False) if asked_for else None
    return PlainText(" ".join(filter(None, parts)), invited, roles, stop)
