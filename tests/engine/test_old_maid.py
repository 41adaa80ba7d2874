"""Old Maid's rule book, as examples and as properties of seeded games."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine import Rank, Reason, Refused
from engine.cards import read_cards
from engine.computer import Level
from engine.oldmaid import DECK, Deal, Take, computer


def dealt(players, rng):
    return Deal.start(players, rng.randrange(players), rng.sample(DECK, 51), rng.getrandbits(128))


def holding(*hands):
    """The first seat is to play."""
    start = Deal.start(len(hands), len(hands) - 1, DECK, seed=1)
    return replace(start, hands=tuple(map(read_cards, hands)), dealt_pairs=((),) * len(hands))


def take(deal, position):
    return deal.play(deal.view(deal.turn).legal_takes()[position])


def game(players, seed):
    rng = Random(seed)
    states = [dealt(players, rng)]
    while (deal := states[-1]).turn is not None:
        states.append(deal.play(rng.choice(deal.view(deal.turn).legal_takes())))
    return states


GAMES = [game(players, seed) for players in range(2, 7) for seed in range(12)]


def test_all_51_cards_are_always_accounted_for_and_no_hand_keeps_a_pair():
    for deal in (deal for states in GAMES for deal in states):
        view = deal.view(None)
        pairs = [pair for seat in range(view.players) for pair in view.pairs(seat)]
        assert sorted(card for some in (*deal.hands, *pairs) for card in some) == list(DECK)
        assert all(first.rank == second.rank for first, second in pairs)
        assert all(len({card.rank for card in hand}) == len(hand) for hand in deal.hands)


def test_every_game_ends_with_one_queen_whose_journey_is_then_told():
    for states in GAMES:
        (queen,) = (card for hand in states[-1].hands for card in hand)
        assert queen.rank is Rank.QUEEN
        holders = [next(s for s, hand in enumerate(d.hands) if queen in hand) for d in states]
        stops = [seat for n, seat in enumerate(holders) if not n or seat != holders[n - 1]]
        end = states[-1].view(None)
        assert list(end.journey) == stops
        assert {*end.places, end.old_maid} == set(range(end.players))
        assert not any(deal.view(None).journey for deal in states[:-1])


def test_rearranging_hidden_cards_changes_nothing_in_another_seats_view():
    rng = Random(1)
    for deal in (deal for states in GAMES for deal in states[:-1:3]):
        for seat in (None, *range(len(deal.hands))):
            hidden = [card for s, hand in enumerate(deal.hands) if s != seat for card in hand]
            rng.shuffle(hidden)
            hands = tuple(
                hand if s == seat else tuple(hidden.pop() for _ in hand)
                for s, hand in enumerate(deal.hands)
            )
            events = tuple(
                e if e.pair or seat in (e.take.seat, e.take.giver) else replace(e, card=DECK[0])
                for e in deal.events
            )
            other = replace(deal, hands=hands, events=events, deck=DECK, seed=0)
            assert other.view(seat) == deal.view(seat)


def test_the_deal_starts_on_the_dealers_left_and_of_three_the_lowest_two_go():
    deal = Deal.start(2, 0, DECK, seed=1)
    assert deal.dealt_pairs[1][0] == read_cards("A♠ A♦")

    assert all(states[0].turn == (states[0].dealer + 1) % 4 for states in GAMES[24:36])

    first = read_cards("7♣ 7♥ 7♠ 2♥ 7♦")
    deal = Deal.start(2, 1, [*first, *(card for card in DECK if card not in first)], seed=1)
    assert read_cards("7♠ 7♦") in deal.dealt_pairs[0]
    assert read_cards("7♣")[0] in deal.hands[0]


def test_a_card_is_taken_from_the_nearest_hand_on_the_right_and_the_turn_passes_left():
    deal = holding("2♠ 3♠", "", "2♥ 3♥ Q♠", "")
    assert deal.view(0).giver == 2
    deal = take(deal, 0)
    assert (deal.hands[0], deal.events[0].pair) == (read_cards("3♠"), read_cards("2♠ 2♥"))
    assert (deal.turn, deal.view(2).giver) == (2, 0)


def test_a_giver_and_a_taker_who_are_safe_by_one_draw_share_a_place():
    deal = take(holding("2♠", "3♠ Q♠", "3♥", "2♥"), 0)
    end = take(deal, 0).view(None)
    assert (end.places, end.old_maid) == ({3: 1, 0: 1, 2: 3}, 1)


def test_a_hands_order_comes_from_the_seed_and_replays_alike_for_ever():
    deal = holding("2♠ 3♠ 4♠ 5♠ 6♠", "Q♠ 2♥ 3♥ 4♥ 5♥ 6♥")
    assert " ".join(map(str, take(deal, 0).hands[0])) == "Q♠ 3♠ 2♠ 5♠ 6♠ 4♠"
    assert take(deal, 0).hands[1] == deal.hands[1][1:]
    places = Counter(
        [card.rank for card in take(replace(deal, seed=n), 0).hands[0]].index(Rank.QUEEN)
        for n in range(600)
    )
    assert all(70 < places[position] < 130 for position in range(6))


def test_everyone_sees_a_tease_until_that_hand_changes():
    deal = holding("2♠ 3♠", "2♥ 4♠", "3♥ 4♥ Q♠").push(0, 0).push(1, 1).push(2, 2)
    assert deal.view(None).pushed == (0, 1, 2)
    assert deal.push(2, None).pushed == (0, 1, None)
    assert take(deal, 1).pushed == (None, 1, None)


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda deal: deal.play(Take(1, 0, 0)), Reason.NOT_YOUR_TURN),
        (lambda deal: deal.play(Take(0, 1, 0)), Reason.NO_SUCH_CARD),
        (lambda deal: deal.play(Take(0, 2, 1)), Reason.NO_SUCH_CARD),
        (lambda deal: deal.play(Take(0, 2, -1)), Reason.NO_SUCH_CARD),
        (lambda deal: deal.push(0, 1), Reason.NO_SUCH_CARD),
        (lambda deal: take(deal, 0).play(Take(1, 0, 0)), Reason.DEAL_OVER),
        (lambda deal: Deal.start(7, 0, DECK, 0), Reason.TABLE_SIZE),
        (lambda deal: Deal.start(2, 2, DECK, 0), Reason.NO_SUCH_DEALER),
        (lambda deal: Deal.start(2, 0, DECK[1:], 0), Reason.NOT_A_DECK),
    ],
)
def test_what_the_rules_do_not_allow_is_refused(act, reason):
    with pytest.raises(Refused) as refused:
        act(holding("2♠", "Q♠", "2♥"))
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    ("level", "honest"), [(Level.EASY, 0.8), (Level.REGULAR, 0.5), (Level.EXPERT, 0.25)]
)
def test_a_computer_teases_as_often_with_a_queen_as_without(level, honest):
    deal, rng = holding("Q♠ 2♠ 3♠ 4♠", "2♥ 3♥ 4♥"), Random(1)
    has, lacks = (
        Counter(computer.tease(level, deal.view(seat), rng) for _ in range(2000)) for seat in (0, 1)
    )
    assert [has[None], lacks[None]] == pytest.approx([1000, 1000], abs=70)
    assert has[0] / (2000 - has[None]) == pytest.approx(honest, abs=0.05)


@pytest.mark.parametrize("position", [0, 1])
def test_a_computer_takes_the_bait_half_of_the_time_whatever_it_is(position):
    view, rng = holding("2♠ 3♠", "Q♠ 2♥ 3♥").push(1, position).view(0), Random(1)
    taken = sum(computer.choose(Level.EXPERT, view, rng).pushed for _ in range(1000))
    assert taken == pytest.approx(500, abs=50)
