"""Setting up a deal, playing it and reading it, all in text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import pytest

from engine import DECK, Ask, Card, Deal, Rank, Reason, Refused, Rules, Suit
from engine.cards import read_cards
from engine.events import Dealt, Event, by_move
from engine.layout import Layout
from tests.engine.decks import stacked

RANKS = {rank.symbol: rank for rank in Rank}
SUITS = {suit.symbol: suit for suit in Suit}


def dealt(*hands: str, pile: str = "", dealer: int | None = None, **rules) -> Deal:
    """A new deal with these hands. Seat 0 starts unless the dealer is named."""
    dealer = len(hands) - 1 if dealer is None else dealer
    return Deal.start(Rules(**rules), len(hands), dealer, stacked(*hands, pile=pile, dealer=dealer))


def position(*hands: str, pile: str = "", books: Sequence[int] | None = None, **rules) -> Deal:
    """A deal in progress, with seat 0 to ask.

    The cards not named lie at the bottom of the pile or, given each seat's number of ``books``,
    have all been laid down.
    """
    mix = Rules(**rules)
    held, stock = tuple(map(read_cards, hands)), read_cards(pile)
    rest = tuple(card for card in DECK if card not in sum(held, stock))
    assert len(sum(held, stock + rest)) == 52, "a card is named twice"
    if books is None:
        stock, rest, books = stock + rest, (), [0] * len(hands)
    ranks = [card.rank for card in rest[:: mix.book_size]]
    assert [card.rank for card in rest] == sorted(ranks * mix.book_size), "a book is incomplete"
    assert sum(books) == len(ranks), f"{len(ranks)} books are down"
    won = tuple(tuple(ranks.pop() for _ in range(count)) for count in books)
    dealer = len(hands) - 1
    events = (Dealt(dealer, tuple(map(len, held))),)
    layout = Layout(held, stock, won, frozenset(rest), events)
    return replace(Deal.start(mix, len(hands), dealer, DECK), layout=layout, turn=0, winners=())


def wanting(seat: int, target: int, want: str) -> Ask:
    """An ask for a rank (``"7"``) or for one card (``"7♥"``)."""
    if want[-1] in SUITS:
        return Ask(seat, target, RANKS[want[:-1]], SUITS[want[-1]])
    return Ask(seat, target, RANKS[want])


def wanted(ask: Ask) -> str:
    return ask.rank.symbol + (ask.suit.symbol if ask.suit else "")


def ask(deal: Deal, target: int, want: str) -> Deal:
    """The player whose turn it is asks ``target``."""
    return deal.play(wanting(deal.turn, target, want))


def play(deal: Deal, asks: str) -> Deal:
    """Play asks written as ``seat:target:want``, such as ``"0:1:7 1:0:K♦"``."""
    for each in asks.split():
        seat, target, want = each.split(":")
        deal = deal.play(wanting(int(seat), int(target), want))
    return deal


def refusal(deal: Deal, target: int, want: str, seat: int = 0) -> Reason:
    with pytest.raises(Refused) as refused:
        deal.play(wanting(seat, target, want))
    return refused.value.reason


def text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def hand(deal: Deal, seat: int) -> str:
    """The cards that a player sees in their hand, sorted."""
    return text(sorted(deal.view(seat).hand))


def books(deal: Deal, seat: int) -> str:
    return " ".join(rank.symbol for rank in deal.view().books[seat])


def told(deal: Deal, seat: int | None = None) -> list[Event]:
    """What a player, or a spectator, learned from the last move."""
    return by_move(deal.view(seat).events)[-1]


def card(name: str) -> Card:
    (only,) = read_cards(name)
    return only
