"""Old Maid's part of a person's download. It says which positions they took, and names no card."""

from sqlalchemy import RowMapping

from bot.games.oldmaid.play import NAME, read_take
from bot.table.download import time_text
from bot.table.game import Entry
from bot.wording import Words
from storage.players import TableRows


def at_table(words: Words, rows: TableRows) -> Entry:
    takes = [read_take(row) for made in rows.asks.values() for row in made]
    entry: Entry = {
        "game": NAME,
        "you_took": [{"from_seat": take.giver + 1, "card": take.position + 1} for take in takes],
    }
    return entry | (_result(rows.results[0]) if rows.results else {})


def _result(row: RowMapping) -> Entry:
    return {
        "finished": time_text(row["finished_at"]),
        "season": row["season"],
        "old_maid": not row["won"],
        "finished_by_a_computer": row["forfeited"] or row["kicked"],
    }
