"""The tables in a person's download, and the forms that every feature's entries share."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

from bot.table.context import Context
from bot.table.game import Entry
from storage import players
from storage.model import Location
from storage.players import TableRows

TABLES_AT_ONCE = 20
"""Tables are read in batches, so that a long history does not block the event loop."""


async def games(context: Context) -> AsyncIterator[tuple[str, Entry]]:
    read, me = context.database.read, context.person.id
    table_ids, by_name = await read(players.table_ids, me), {g.name: g for g in context.parts.games}
    for start in range(0, len(table_ids), TABLES_AT_ONCE):
        for rows in await read(players.at_tables, me, table_ids[start : start + TABLES_AT_ONCE]):
            yield "games", _table(rows) | by_name[rows.table["game"]].download(context.words, rows)


def _table(rows: TableRows) -> Entry:
    table = rows.table
    entry: Entry = {
        **where(table["guild_id"]),
        "channel_id": id_text(table["channel_id"]),
        "last_changed": time_text(table["updated_at"]),
        "state": table["closed"] or "open",
        "removed_from_table": bool(rows.barred),
    }
    if rows.invited or rows.friends:
        entry["invited"] = True
    for row in rows.waiting:
        entry["waited_for_a_seat_as"] = row["name"]
    for seat in rows.seats:
        entry |= {name: seat[name] for name in ("name", "host", "presence", "timeouts")}
        entry["seat"] = seat["seat"] + 1
    return entry


def where(community_id: int | None) -> Entry:
    if community_id is None or Location(community_id, None).server_id:
        return {"server_id": id_text(community_id)}
    return {"group_chat_id": id_text(-community_id)}


def id_text(number: int | None) -> str | None:
    """As text, since many readers of JSON would round it."""
    return None if number is None else str(number)


def time_text(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S} UTC"
