"""Go Fish's part of a person's download."""

from sqlalchemy import RowMapping

from bot.table.download import time_text
from bot.table.game import Entry
from bot.wording import Words
from engine import Rank, Rules, Suit
from storage.players import TableRows


def at_table(words: Words, rows: TableRows) -> Entry:
    results, standard = {row["deal"]: row for row in rows.results}, Rules()
    changed = {k: v for k, v in rows.table["rules"].items() if v != getattr(standard, k)}
    deals = [
        {
            "deal": number,
            **(_result(results[number]) if number in results else {}),
            "you_asked": [_ask(words, ask) for ask in rows.asks[number]],
        }
        for number in sorted({*results, *rows.asks})
    ]
    planned = {"you_plan_to_ask": [_ask(words, plan) for plan in rows.plans]} if rows.plans else {}
    return {"house_rules": changed, "deals": deals, **planned}


def _result(row: RowMapping) -> Entry:
    names = ("name", "board", "season", "books", "won", "match_won", "catches", "lucky_draws")
    changes = ("rating_before", "rating_after", "place_before", "place_after")
    return {
        "finished": time_text(row["finished_at"]),
        "seat": row["seat"] + 1,
        **{name: row[name] for name in names},
        "finished_by_a_computer": row["forfeited"],
        **{name: row[name] for name in changes if row[name] is not None},
    }


def _ask(words: Words, row: RowMapping) -> str:
    rank = Rank(row["rank"])
    wanted = (
        words(f"rank-{rank:d}.letter") + Suit(row["suit"]).symbol
        if row["suit"]
        else words(f"rank-{rank:d}.many")
    )
    return words("download-ask", seat=row["target"] + 1, wanted=wanted)
