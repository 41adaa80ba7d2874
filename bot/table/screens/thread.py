"""What a channel shows of a table that is played in one of its threads."""

from discord import ButtonStyle

from bot.table.game import game_of, own_key
from bot.table.screens import status
from bot.table.screens.lobby import invitation_line
from bot.ui import Control, Screen, button, notice
from bot.ui.names import Names, isolated, tidy
from bot.wording import Voice, Words
from storage.model import Closure, TableView


def offer(words: Words, wanted: Control, *, seated: bool) -> Screen:
    start = button(words("button-new-thread"), wanted, ButtonStyle.primary)
    return notice(words("thread-offer.seated" if seated else "thread-offer")).buttons(start)


def opened(voice: Voice, table: TableView) -> Screen:
    """The host's private answer."""
    link = f"<#{table.channel_id}>"
    if invited := invitation_line(voice, table):
        return notice(f"{voice('thread-opened.invited', thread=link)} {invited}")
    return notice(voice("thread-opened", thread=link))


def name(voice: Voice, table: TableView, host: str) -> str:
    host = isolated(tidy(host)) or voice("name-unknown")
    return voice(own_key(table, "thread-name"), name=host, game=game_of(table).headline(voice))


def first_line(voice: Voice, table: TableView) -> str:
    """All that the line says until the thread exists, and can be linked to."""
    return voice(own_key(table, "story-opened"), game=game_of(table).headline(voice))


def line(voice: Voice, table: TableView) -> str:
    if table.closed is Closure.CHANNEL_GONE:  # A link to a deleted thread reads "#unknown".
        return f"{first_line(voice, table)} · {voice('thread-closed')}"
    if table.closed is Closure.FINISHED:
        state = game_of(table).winners_line(voice, table)
    elif table.closed and table.deals and table.deals[-1].results and not table.deals[-1].score:
        state = status.closure(voice, table)
    elif table.closed:
        state = voice("thread-no-result")  # This stays true if a rematch opens in the thread.
    else:
        state = voice("thread-open", name=Names(voice.words, table.seats).bold(table.host or 0))
    return f"{first_line(voice, table)} · <#{table.channel_id}> · {state}"
