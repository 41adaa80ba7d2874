"""The coach's evidence really happened, and proves what it is given for."""

from dataclasses import replace
from random import Random

from engine import Ask, Card, Deal, Preset, Rank
from engine.coach.clues import (
    Asked,
    Clues,
    DrewLucky,
    HandedOver,
    Kept,
    Lacks,
    RanOut,
    SaidGoFish,
    Took,
    Wanted,
)
from engine.coach.evidence import Counted, OnlyCard, RuledOut
from engine.coach.position import Position
from engine.events import Booked, Caught, Drew, Missed, Refilled, TooLate, by_move
from tests.engine.playouts import AT_ONCE_MIXES, DISTINCT_MIXES, playout, shuffled, table_sizes
from tests.engine.positions import ask, dealt, wanting

YOU, WEST, EAST = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"


def evidence_for(deal, target, want):
    return Position(deal.view(deal.turn)).evidence(wanting(deal.turn, target, want))


def test_a_miss_shows_that_the_asker_has_the_rank_and_the_other_has_not():
    deal = ask(dealt(*HANDS, pile="4♥"), EAST, "K")
    assert evidence_for(deal, YOU, "K") == Asked(1, YOU, Rank.KING)
    assert evidence_for(deal, EAST, "K") == SaidGoFish(1, EAST, Rank.KING)
    assert evidence_for(deal, EAST, "2") is None


def test_where_any_rank_may_be_asked_for_asking_is_no_evidence():
    deal = ask(dealt(*HANDS, pile="4♥", ask_any_rank=True), EAST, "K")
    assert evidence_for(deal, YOU, "K") is None


def test_where_one_card_is_handed_over_the_giver_may_have_more():
    assert evidence_for(ask(dealt(*HANDS), WEST, "7"), WEST, "7") == HandedOver(1, WEST, Rank.SEVEN)
    assert evidence_for(ask(dealt(*HANDS, hand_over_one=True), WEST, "7"), WEST, "7") is None


def held(deal, seat, rank):
    return sum(card.rank == rank for card in deal.hands[seat])


def catches(deal, asked):
    return any(map(asked.matches, deal.hands[asked.target]))


def check_clue(clue, history):
    """``history`` is the deal before its first ask and after each, up to now."""
    deal, seat, rank = history[-1], clue.seat, clue.rank
    (answer, *caused), *later = by_move(deal.events)[clue.number :]
    asked, since = answer.ask, [event for events in (caused, *later) for event in events]
    assert asked.rank == rank
    assert getattr(clue, "suit", asked.suit) == asked.suit
    assert seat == (asked.target if type(clue) in (Kept, SaidGoFish, HandedOver) else asked.seat)
    answers = {Took: Caught, Kept: Caught, HandedOver: Caught, RanOut: TooLate}
    assert isinstance(answer, {**answers, Wanted: Missed | TooLate}.get(type(clue), Missed))
    # All at once, a deal shows nothing of a round until the whole of it has been played.
    after = [now for now in history if now.move >= clue.number]
    if isinstance(clue, Lacks):
        draws = [e for e in since if isinstance(e, Drew | Refilled) and e.seat == seat]
        assert all(isinstance(draw, Drew) and draw.lucky for draw in draws)
        assert bool(draws) == clue.drew_lucky
        assert not any(catches(now, replace(asked, target=seat)) for now in after)
        return
    had = replace(asked, target=seat, suit=getattr(clue, "suit", None))
    assert all(catches(now, had) for now in after)
    assert not any(isinstance(e, Booked) and (e.seat, e.rank) == (seat, rank) for e in since)
    match clue:
        case Asked():
            assert not deal.rules.ask_any_rank
        case Took():
            assert (clue.giver, clue.count) == (asked.target, answer.count)
        case DrewLucky():
            assert asked.matches(caused[0].lucky)
        case Kept():
            assert answer.count == 1
            assert deal.rules.at_once or held(history[clue.number - 1], seat, rank) > 1


def check_evidence(found, asked, history):
    deal = history[-1]
    others = [s for s, hand in enumerate(deal.hands) if hand and s not in (deal.turn, asked.target)]
    match found:
        case Counted():
            assert found.ask == asked
            assert catches(deal, asked) == found.catches
        case RuledOut():
            assert catches(deal, asked)
            assert not deal.pile
            assert list(found.others) == others
            assert not any(catches(deal, replace(asked, target=seat)) for seat in others)
            if clue := found.clue:
                assert ([clue.seat], clue.rank, clue.suit) == (others, asked.rank, asked.suit)
        case OnlyCard():
            asks = (e.ask for e in deal.events if isinstance(e, Caught | Missed))
            assert (asked.target, asked.rank) in {(each.seat, each.rank) for each in asks}
            theirs = [card for card in deal.hands[asked.target] if card.rank == asked.rank]
            assert theirs == [Card(asked.rank, asked.suit)]
        case _:
            assert (found.seat, found.rank) == (asked.target, asked.rank)
            assert getattr(found, "suit", None) == asked.suit
            assert catches(deal, asked) != isinstance(found, Lacks)
            check_clue(found, history)


def kinds_of_true_evidence(mixes, rng, moves_each):
    kinds = set()
    for rules in mixes:
        start = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng))
        whole = [start, *(deal for _, deal in playout(start, rng))]
        for move in rng.sample(range(len(whole) - 1), min(moves_each, len(whole) - 1)):
            deal, history = whole[move], whole[: move + 1]
            position, clues = Position(deal.view(deal.turn)), Clues.of(deal.view())
            for seat in range(deal.players):
                latest = [chain[-1] for chain in clues.holds[seat].values()]
                assert all(held(deal, seat, clue.rank) >= clue.holds for clue in latest)
                for clue in (*latest, *clues.lacks[seat].values()):
                    check_clue(clue, history)
                    kinds.add(type(clue))
                    assert not isinstance(clue, Lacks) or position.knowledge.sure_miss(
                        Ask(deal.turn, seat, clue.rank, clue.suit)
                    )
            for asked in (*position.known_catches, *position.known_misses[:8]):
                found = position.evidence(asked)
                check_evidence(found, asked, history)
                kinds.add(type(found))
    return kinds


COMMON = {Asked, Took, Kept, SaidGoFish, HandedOver, Wanted, RuledOut, OnlyCard, Counted}


def test_under_every_house_rule_all_evidence_is_true_and_every_sure_ask_has_some():
    rng = Random(1)
    mixes = [*(preset.rules for preset in Preset), *rng.sample(DISTINCT_MIXES, 80)]
    assert kinds_of_true_evidence(mixes, rng, 10) >= {*COMMON, DrewLucky}


def test_all_at_once_the_evidence_is_true_under_every_mix():
    assert kinds_of_true_evidence(AT_ONCE_MIXES, Random(1), 6) == {*COMMON, RanOut}
