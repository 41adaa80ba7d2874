"""Stored deals, and what replaying them must give for ever.

A stored deal is only its rules, dealer, deck and asks, so a changed ruling would rewrite games
that people have played. To pin another mix, name it in ``TABLES`` and run
``python -m tests.engine.golden``. That adds the missing records and never rewrites one.
"""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from random import Random

from engine import Deal, Ending, Preset, Rules
from engine.cards import read_cards
from tests.engine.playouts import playout, shuffled
from tests.engine.positions import books, text, wanted, wanting

RECORDS = Path(__file__).with_name("golden.json")

TABLES = {
    "standard for two": (Rules(), 2),
    "standard for six": (Rules(), 6),
    **{preset.value: (preset.rules, 3) for preset in Preset if preset is not Preset.PICTURE_PAIRS},
    "refill five, pass to asked": (Rules(refill=5, pass_to_asked=True), 5),
    "pairs, refill five, pass to asked": (Rules(book_size=2, refill=5, pass_to_asked=True), 6),
    "pairs, exact card, any rank": (Rules(book_size=2, exact_card=True, ask_any_rank=True), 4),
    "book turn, no lucky draw": (Rules(book_turn=True, lucky_draw=False), 2),
    "hand over one, any rank": (Rules(hand_over_one=True, ask_any_rank=True), 4),
    "first out, whole deck": (Rules(ending=Ending.FIRST_OUT, deal_all=True), 5),
    "at once, pairs, any rank, refill five": (
        Rules(at_once=True, book_size=2, ask_any_rank=True, refill=5),
        6,
    ),
    "at once, exact card": (Rules(at_once=True, exact_card=True), 4),
}


def outcome(record: dict) -> dict:
    """Replay a record. The trail covers every card's place, and the turn, after every ask."""
    rules = Rules(**record["rules"] | {"ending": Ending(record["rules"]["ending"])})
    deal = Deal.start(rules, record["players"], record["dealer"], read_cards(record["deck"]))
    states = [deal]
    for ask in record["asks"].split():
        seat, target, want = ask.split(":")
        deal = deal.play(wanting(int(seat), int(target), want))
        states.append(deal)
    trail = [[state.turn, text(state.pile), *map(text, state.hands)] for state in states]
    return {
        "books": " | ".join(books(deal, seat) for seat in range(deal.players)),
        "winners": " ".join(map(str, deal.winners)),
        "trail": hashlib.sha256(json.dumps(trail).encode()).hexdigest(),
    }


def new_record(name: str) -> dict:
    rules, players = TABLES[name]
    rng = Random(name)
    dealer, deck = rng.randrange(players), shuffled(rng)
    moves = playout(Deal.start(rules, players, dealer, deck), rng, peek=0.5)
    record = {
        "rules": asdict(rules),
        "players": players,
        "dealer": dealer,
        "deck": text(deck),
        "asks": " ".join(f"{ask.seat}:{ask.target}:{wanted(ask)}" for ask, _ in moves),
    }
    return record | {"outcome": outcome(record)}


def load() -> dict:
    return json.loads(RECORDS.read_text(encoding="utf-8"))


if __name__ == "__main__":
    records = {name: new_record(name) for name in TABLES} | load()
    RECORDS.write_text(json.dumps(records, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
