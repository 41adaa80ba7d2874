"""What a channel is still owed, by the record and by the rules for calls in docs/fine-print.md."""

from pathlib import Path

from sqlalchemy import Connection

from storage import people, posts
from storage.db.errors import UnreadableTable
from storage.model import Calls, Closure, TableState
from testkit.database import snapshot
from testkit.features import load

_WITH_A_POST = "SELECT id FROM tables JOIN posts ON table_id = id WHERE has_bot OR closed IS NULL"
"""Where the bot cannot post by itself, a closed table's last post waits for someone to tap."""


def untold(file: Path) -> list[int]:
    with snapshot(file) as connection:
        return untold_tables(connection)


def untold_tables(connection: Connection) -> list[int]:
    """The ids of the tables for which ``is_untold`` holds. An unreadable table is left out."""
    found = []
    for table_id in connection.exec_driver_sql(_WITH_A_POST).scalars().all():
        try:
            game = load(connection, table_id)
        except UnreadableTable:
            continue
        if game and is_untold(connection, game):
            found.append(table_id)
    return found


def is_untold(connection: Connection, game: TableState) -> bool:
    """Whether the bot has still to post, edit or delete something, or to save that it has."""
    if (post := posts.load(connection, game.id)) is None:
        return False
    if game.closed:
        # After a removal, the last post waits for the bot to be invited back.
        return game.has_bot and game.closed is not Closure.BOT_REMOVED
    if post.version < game.version or post.unconfirmed_after or post.call.unconfirmed_after:
        return True
    if game.in_lobby:
        return bool(game.calls_role or game.invited) and not post.call.version
    if not game.waiting_for:
        return post.call.shown
    if post.call.shown and not _still_stands(game, post.call.version):
        return True
    awaited = (game.seats[seat].user_id or 0 for seat in game.waiting_for)
    wishes = (people.load_preferences(connection, user_id).calls for user_id in awaited)
    return any(_needs_a_call(game, post.call.version, wanted) for wanted in wishes)


def _still_stands(game: TableState, called_at: int) -> bool:
    """A call is deleted when its player asks, and the clock's warning replaces it."""
    return max(_latest(game), game.ping_version) <= called_at


def _needs_a_call(game: TableState, called_at: int, wanted: Calls) -> bool:
    """Whether a call is due now, even to a player who is looking.

    The record does not say who is looking, so a call that may rightly wait is never expected.
    """
    if wanted is Calls.NEVER or not (game.warned or wanted is Calls.EVERY_TURN):
        return False
    played = game.deals[-1]
    others = (move.version for move in played.moves if game.at_once or move.seat != game.turn)
    turn_began = max(others, default=played.started)
    if called_at < turn_began:
        return True
    # Within a turn, only a warning or the end of a pause earns another call, and the player's next
    # ask makes that call needless. The record keeps the version of the latest in ``ping_version``.
    return game.ping_version > called_at and game.ping_version >= _latest(game)


def _latest(game: TableState) -> int:
    """The version of the latest ask, or else of the deal."""
    played = game.deals[-1]
    return played.moves[-1].version if played.moves else played.started
