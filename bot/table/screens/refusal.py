"""A refusal in words."""

from bot.table.game import own_key
from bot.table.screens import status
from bot.table.steps.host import claimable_at
from bot.table.steps.refusal import Cause, TableRefusal
from bot.ui import Names
from bot.wording import Refusal, Voice, Words, clock_time
from storage.model import Closure


def refusal_text(words: Words, refusal: Refusal, *, seated: bool = True) -> str:
    """Only someone who is ``seated`` is told when they could take over as host."""
    if not isinstance(refusal, TableRefusal) or refusal.table is None:
        return words(refusal.key, **refusal.values)
    table, cause, voice = refusal.table, refusal.cause, Voice(words, refusal.table.options)
    if cause is Cause.PAUSED:
        return status.pause(voice, table) or ""
    if cause is Cause.HOST_OR_MODERATOR_ONLY and table.location.server_id is None:
        cause = Cause.HOST_ONLY
    names = Names(words, table.seats)
    text = voice(
        own_key(table, f"refused-{cause}"),
        host="" if table.host is None else names.bold(table.host),
        turn=voice.listed(map(names.bold, table.awaited)),
        **refusal.values,
    )
    if cause is Cause.TABLE_CLOSED and table.closed is Closure.BOT_REMOVED:
        return f"{status.closure(voice, table)}\n{text}"
    needs_host = cause in (Cause.HOST_ONLY, Cause.HOST_OR_MODERATOR_ONLY)
    if needs_host and seated and (when := claimable_at(table)):
        return f"{text} {voice('host-claimable', when=clock_time(when))}"
    return text


def above_a_hand(words: Words, refusal: TableRefusal) -> str:
    """With no such line, the news of the player's last move would read as the answer to this one.

    The hand itself explains a pause or an absence, and offers the way back.
    """
    explained = refusal.cause in (Cause.AWAY, Cause.PAUSED)
    return words("refused-see-below") if explained else refusal_text(words, refusal)
