"""Every mix of house rules, and seeded deals played to their end."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import product
from random import Random

from engine import DECK, Ask, Card, Deal, Ending, Rules

CHOICES = {
    "seven_for_three": (False, True),
    "lucky_draw": (True, False),
    "book_turn": (False, True),
    "refill": (1, 5),
    "pass_to_asked": (False, True),
    "ending": (Ending.ALL_BOOKS, Ending.EARLY, Ending.FIRST_OUT),
    "exact_card": (False, True),
    "hand_over_one": (False, True),
    "ask_any_rank": (False, True),
    "book_size": (4, 2),
    "deal_all": (False, True),
    "at_once": (False, True),
}
"""The house-rules table, with each default first."""

SETTINGS = [dict(zip(CHOICES, values, strict=True)) for values in product(*CHOICES.values())]


def playable(setting: dict) -> bool:
    if setting["at_once"] and (setting["pass_to_asked"] or setting["book_turn"]):
        return False
    clash = setting["book_size"] == 2 or setting["ending"] == Ending.EARLY
    return not (setting["deal_all"] and clash)


def changes(rules: Rules) -> dict:
    """How a mix differs from the standard game."""
    values = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return {name: value for name, value in values.items() if value != CHOICES[name][0]}


MIXES = [Rules(**setting) for setting in SETTINGS if playable(setting)]

DISTINCT_MIXES = [rules for rules in MIXES if not rules.moot & changes(rules).keys()]
"""The mixes that leave their moot rules alone. Each of the others plays like one of these."""

AT_ONCE_MIXES = [rules for rules in DISTINCT_MIXES if rules.at_once]


def table_sizes(rules: Rules) -> range:
    return range(3 if rules.deal_all else 2, 7)


def shuffled(rng: Random) -> tuple[Card, ...]:
    return tuple(rng.sample(DECK, len(DECK)))


def some_ask(deal: Deal, rng: Random, peek: float, seat: int | None = None) -> Ask:
    """A legal ask. With chance ``peek`` it is a catch if there is one, which keeps deals short."""
    seat = deal.turn if seat is None else seat
    if rng.random() < peek:
        ranks = {card.rank for card in deal.hands[seat]}
        catches = [
            (target, card)
            for target, hand in enumerate(deal.hands)
            if target != seat
            for card in hand
            if card.rank in ranks
        ]
        if catches:
            target, card = rng.choice(catches)
            return Ask(seat, target, card.rank, card.suit if deal.rules.exact_card else None)
    view = deal.view(seat)
    rank = rng.choice(view.ranks())
    return Ask(seat, rng.choice(view.targets()), rank, rng.choice(view.suits(rank)))


def playout(deal: Deal, rng: Random, peek: float = 0.7) -> Iterator[tuple[Ask, Deal]]:
    """Each ask, with the deal after it, until the deal ends."""
    while deal.turn is not None:
        ask = some_ask(deal, rng, peek)
        deal = deal.play(ask)
        yield ask, deal


def rounds(deal: Deal, rng: Random, peek: float = 0.7) -> Iterator[tuple[Deal, list[Ask], Deal]]:
    """All at once: each round as it opened, its asks in the order of play, and the deal after."""
    while deal.turn is not None:
        opened, asks = deal, []
        for _ in opened.awaited:
            asks.append(some_ask(deal, rng, peek))
            deal = deal.play(asks[-1])
        yield opened, asks, deal


def replay(deal: Deal, asks: Iterable[Ask]) -> Deal:
    for ask in asks:
        deal = deal.play(ask)
    return deal
