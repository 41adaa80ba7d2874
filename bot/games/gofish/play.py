"""Starting a deal, and how a deal and its asks are stored."""

from dataclasses import asdict
from functools import lru_cache
from random import Random
from typing import cast

from bot.table.steps.refusal import require_game
from engine import DECK, Ask, Deal, Rank, Suit
from engine.match import next_dealer
from storage.loading import BadRow, member_of, rules_of
from storage.model import Columns, Options, PlayedDeal, Table, TableState

_CARDS = {str(card): card for card in DECK}
_shared_ask = lru_cache(2048)(Ask)
"""Few asks are possible, and thousands of open tables repeat them."""

NAME = "gofish"


def go_fish(table: TableState) -> Table[Deal]:
    """The same table, now known to be playing this game."""
    require_game(table, NAME)
    return cast(Table[Deal], table)


def asks_of(played: PlayedDeal[Deal]) -> tuple[Ask, ...]:
    return cast(tuple[Ask, ...], played.actions)


def start(options: Options, players: int, previous: Deal | None, rng: Random) -> Deal:
    dealer = next_dealer(previous) if previous else rng.randrange(players)
    return shuffled(options, players, dealer, rng)


def shuffled(options: Options, players: int, dealer: int, rng: Random) -> Deal:
    return Deal.start(options.rules, players, dealer, rng.sample(DECK, len(DECK)))


def deal_columns(deal: Deal) -> Columns:
    return {
        "rules": asdict(deal.rules),
        "dealer": deal.dealer,
        "deck": " ".join(map(str, deal.deck)),
    }


def read_deal(row: Columns) -> Deal:
    names = str(row["deck"]).split()
    if not _CARDS.keys() >= set(names):
        raise BadRow
    return Deal.start(
        rules_of(row), row["players"], row["dealer"], [_CARDS[name] for name in names]
    )


def read_ask(row: Columns) -> Ask:
    suit = row["suit"] and member_of(Suit, row["suit"])
    return _shared_ask(row["seat"], row["target"], member_of(Rank, row["rank"]), suit)
