"""One seeded deal for every mix at every table size.

Rules that make no difference at a table stay at their defaults, which ``test_mixes`` justifies.
"""

from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import chain
from random import Random

import pytest

from engine import DECK, Ask, Card, Deal, Ending, Rank, Refused, Rules, Suit
from engine.deal import STALEMATE
from engine.events import Ended, Finish
from tests.engine.plain_round import PlainRound
from tests.engine.playouts import DISTINCT_MIXES, changes, playout, shuffled, table_sizes

ALL_CARDS = frozenset(DECK)


def allowed_asks(deal: Deal, seat: int) -> set[Ask]:
    """The legal asks, worked out from the rule book and the cards themselves."""
    rules, mine = deal.rules, deal.hands[seat]
    if not (mine if rules.at_once else seat == deal.turn):
        return set()
    others = [other for other in range(deal.players) if other != seat]
    targets = [other for other in others if deal.hands[other]] or others
    held = {card.rank for card in mine}
    elsewhere = [card for card in chain(deal.pile, *deal.hands) if card not in mine]
    return {
        Ask(seat, target, card.rank, card.suit if rules.exact_card else None)
        for card in elsewhere
        if rules.ask_any_rank or card.rank in held
        for target in targets
    }


def accepts(deal: Deal, ask: Ask) -> bool:
    try:
        deal.play(ask)
    except Refused:
        return False
    return True


def cards_in(value: object) -> set[Card]:
    """Every card that can be reached from a value, in whatever field it lies."""
    found, unread = set(), [value]
    while unread:
        item = unread.pop()
        if item is None or isinstance(item, int | str):
            continue
        if isinstance(item, Card):
            found.add(item)
        elif is_dataclass(item):
            unread += [getattr(item, field.name) for field in fields(item)]
        else:
            unread += item
    return found


def check_no_card_is_lost(deal: Deal) -> None:
    cards = [*chain(deal.pile, deal.layout.laid, *deal.hands)]
    assert len(cards) == 52
    assert set(cards) == ALL_CARDS
    assert len(deal.layout.laid) == deal.rules.book_size * sum(map(len, deal.books))


def check_no_book_stays_in_a_hand(deal: Deal) -> None:
    for hand in deal.hands:
        ranks = [card.rank for card in hand]
        assert max(map(ranks.count, ranks), default=0) < deal.rules.book_size


def check_legal_asks_and_play_agree(deal: Deal, rng: Random) -> None:
    legal = deal.legal_asks()
    allowed = allowed_asks(deal, deal.turn)
    assert set(legal) == allowed
    assert len(legal) == len(allowed)
    good = rng.choice(legal)
    for ask in (
        good,
        Ask(rng.randrange(deal.players), good.target, good.rank, good.suit),
        Ask(good.seat, rng.randint(-1, deal.players), good.rank, good.suit),
        Ask(good.seat, good.target, Rank(rng.randint(1, 13)), good.suit),
        Ask(good.seat, good.target, good.rank, rng.choice([None, *Suit])),
    ):
        assert accepts(deal, ask) == (ask in allowed_asks(deal, ask.seat)), ask


def check_no_view_leaks(states: list[Deal], asks: list[Ask], seat: int | None) -> None:
    """A view holds only cards that were laid down, shown as lucky, or once in that hand."""
    deal = states[-1]
    known = set(deal.layout.laid)
    for before, ask in zip(states, asks, strict=False):
        missed = not any(map(ask.matches, before.hands[ask.target]))
        if missed and deal.rules.lucky_draw and not deal.rules.at_once:
            known.update(filter(ask.matches, before.pile[:1]))
    if seat is not None:
        known.update(*(state.hands[seat] for state in states))
        for before, ask, after in zip(states, asks, states[1:], strict=False):
            if deal.rules.at_once and after.move > before.move:
                # A card can come and go within one round.
                known.update(PlainRound(before, [*before.sealed, ask]).gained[seat])
    assert cards_in(deal.view(seat)) <= known


def check_the_ending(deal: Deal) -> None:
    rules, counts = deal.rules, [len(books) for books in deal.books]
    booked = Counter(chain(*deal.books))
    assert Counter(card.rank for card in deal.layout.laid) == {
        rank: count * rules.book_size for rank, count in booked.items()
    }
    winners = tuple(seat for seat, count in enumerate(counts) if count == max(counts) > 0)
    deadlocked = deal.events[-1].finish == Finish.STALEMATE
    match rules.ending:
        case _ if deadlocked:
            assert rules.at_once
            assert rules.exact_card or rules.hand_over_one
            one, other = ([card.rank for card in hand] for hand in deal.hands if hand)
            assert one == other == [one[0]] * 2
        case Ending.ALL_BOOKS:
            assert sum(counts) == 52 // rules.book_size
        case Ending.EARLY:
            assert not deal.pile or not all(deal.hands)
        case Ending.FIRST_OUT:
            winners = tuple(seat for seat, hand in enumerate(deal.hands) if not hand)
            assert winners
    assert deal.winners == winners
    assert isinstance(deal.events[-1], Ended)
    assert deal.idle_asks < STALEMATE


def check_a_deal(rules: Rules, players: int, rng: Random) -> None:
    states = [Deal.start(rules, players, rng.randrange(players), shuffled(rng))]
    asks = []
    for ask, deal in playout(states[0], rng, peek=0.85):
        asks.append(ask)
        states.append(deal)
        assert len(asks) < 1000, "the deal does not end"
    for deal in states:
        check_no_card_is_lost(deal)
        check_no_book_stays_in_a_hand(deal)
    check_the_ending(states[-1])
    # These two cost as much as many moves, so each deal gets them at one moment only.
    move = rng.randrange(len(asks))
    check_legal_asks_and_play_agree(states[move], rng)
    check_no_view_leaks(states[: move + 1], asks[:move], rng.choice([None, *range(players)]))


@pytest.mark.parametrize("ending", Ending)
@pytest.mark.parametrize("players", range(2, 7))
def test_every_mix_plays_by_the_rules_to_its_end(players, ending):
    for rules in DISTINCT_MIXES:
        if rules.ending != ending or players not in table_sizes(rules):
            continue
        if rules.seven_for_three and players != 3:
            continue
        table = f"{players} players, {changes(rules)}"
        try:
            check_a_deal(rules, players, Random(table))
        except Exception as error:
            error.add_note(table)
            raise
