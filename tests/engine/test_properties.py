"""What holds for any mix, any deck and any run of legal asks."""

from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from engine import DECK, Ask, Card, Deal, Rules
from engine.events import by_move
from tests.engine.playouts import MIXES, playout, replay, shuffled, table_sizes

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
rngs = st.integers(0, 2**32).map(Random)


@dataclass
class Record:
    rules: Rules
    players: int
    dealer: int
    deck: tuple[Card, ...]
    asks: list[Ask]

    def start(self, deck: tuple[Card, ...] | None = None) -> Deal:
        return Deal.start(self.rules, self.players, self.dealer, deck or self.deck)


@st.composite
def plays(draw, most_asks=150) -> tuple[Record, Deal]:
    """A record, and the deal as it stood when that record was made."""
    rules = draw(
        st.just(Rules())
        | st.just(Rules(at_once=True))
        | st.integers(0, len(MIXES) - 1).map(MIXES.__getitem__)
    )
    players = draw(st.sampled_from(table_sizes(rules)))
    rng = draw(rngs)
    record = Record(rules, players, draw(st.integers(0, players - 1)), shuffled(rng), [])
    deal = record.start()
    moves = playout(deal, rng, peek=draw(st.sampled_from([0, 0.7])))
    for ask, after in islice(moves, draw(st.integers(0, most_asks))):
        record.asks.append(ask)
        deal = after
    return record, deal


def rearranged(deck: tuple[Card, ...], cards: list[Card], rng: Random) -> tuple[Card, ...]:
    """The deck with these cards shuffled among their own places."""
    swap = dict(zip(cards, rng.sample(cards, len(cards)), strict=True))
    return tuple(swap.get(card, card) for card in deck)


@seeded
@given(plays())
def test_there_are_always_52_cards(play):
    _, deal = play
    assert sorted(chain(deal.pile, deal.layout.laid, *deal.hands)) == sorted(DECK)
    view = deal.view()
    booked = deal.rules.book_size * sum(map(len, view.books))
    assert sum(view.hand_sizes) + view.pile_size + booked == 52


@seeded
@given(plays())
def test_replaying_the_record_gives_the_same_deal(play):
    record, deal = play
    assert replay(record.start(), record.asks) == deal
    played = [events[0].ask for events in by_move(deal.events)[1:]]
    assert played == record.asks[: deal.move]
    unplayed = record.asks[deal.move :]
    if deal.rules.at_once and deal.turn is None:
        assert len(unplayed) < deal.players
    else:
        assert unplayed == list(deal.sealed)


@seeded
@given(plays(most_asks=40), rngs)
def test_the_order_of_the_pile_changes_no_view(play, rng):
    record, deal = play
    twin = replay(record.start(rearranged(record.deck, [*deal.pile], rng)), record.asks)
    for seat in (None, *range(deal.players)):
        assert twin.view(seat) == deal.view(seat)


@seeded
@given(plays(most_asks=8), rngs)
def test_rearranging_hidden_cards_of_ranks_never_named_changes_no_view(play, rng):
    record, deal = play
    seat = rng.choice([None, *range(deal.players)])
    named = {ask.rank for ask in record.asks} | set(chain(*deal.books))
    unseen = chain(deal.pile, *(hand for other, hand in enumerate(deal.hands) if other != seat))
    hidden = [card for card in unseen if card.rank not in named]
    for _ in range(50):
        deck = rearranged(record.deck, hidden, rng)
        swap = dict(zip(record.deck, deck, strict=True))
        hands = [[swap[card].rank for card in hand] for hand in deal.hands]
        # A rearrangement that completes a book is one that everyone would rightly see.
        if all(hand.count(rank) < deal.rules.book_size for hand in hands for rank in hand):
            break
    else:
        assume(False)
    assert replay(record.start(deck), record.asks).view(seat) == deal.view(seat)


@seeded
@given(plays(most_asks=40), rngs)
def test_a_spectator_cannot_tell_which_suits_changed_hands(play, rng):
    record, deal = play
    assume(not deal.rules.exact_card)
    shown = {event.lucky for event in deal.events if hasattr(event, "lucky")} | deal.layout.laid
    deck = record.deck
    for rank in {ask.rank for ask in record.asks}:
        deck = rearranged(deck, [c for c in DECK if c.rank == rank and c not in shown], rng)
    assert replay(record.start(deck), record.asks).view() == deal.view()
