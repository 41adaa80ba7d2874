"""What the coach says, and that it is true of the real hands."""

from collections import Counter
from random import Random

import pytest

from engine import Ask, Deal, Preset, Rank, Reason, Refused
from engine.coach import Advice, Why, advise
from engine.coach.position import Position
from engine.events import Caught, Drew, Missed, Refilled
from engine.knowledge import Knowledge
from tests.engine.playouts import (
    AT_ONCE_MIXES,
    DISTINCT_MIXES,
    playout,
    shuffled,
    some_ask,
    table_sizes,
)
from tests.engine.positions import ask, dealt, play, wanting

YOU, WEST, EAST = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"


SECRECY_REASONS = {Why.ASK_AGAIN, Why.KEEPS_SECRETS, Why.SAFE_MISS}


def test_with_nothing_known_it_asks_for_the_longest_rank():
    advice = advise(dealt(*HANDS).view(YOU))
    assert (advice.suggestion.rank, advice.why) == (Rank.SEVEN, Why.LONGEST_RANK)


def test_it_takes_a_sure_catch():
    advice = advise(ask(dealt(*HANDS, pile="4♥"), EAST, "K").view(WEST))
    assert (advice.suggestion, advice.why) == (wanting(WEST, YOU, "K"), Why.SURE_CATCH)


@pytest.mark.parametrize("secrecy", [False, True])
def test_a_sure_book_is_never_saved(secrecy):
    hands = "7♠ K♠ K♦ 3♣ 9♣", "7♦ 7♥ 7♣ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"
    advice = advise(ask(dealt(*hands, pile="4♥"), EAST, "7").view(WEST), secrecy=secrecy)
    assert (advice.suggestion, advice.why) == (wanting(WEST, YOU, "7"), Why.SURE_BOOK)


def test_it_is_refused_out_of_turn():
    with pytest.raises(Refused) as refused:
        advise(dealt(*HANDS).view(WEST))
    assert refused.value.reason == Reason.NOT_YOUR_TURN


def test_all_at_once_only_the_first_to_ask_is_told_that_a_catch_is_sure():
    deal = play(dealt(*HANDS, pile="4♥ 4♠ 4♦", at_once=True), "0:2:K 1:2:7 2:0:A")
    first, last = advise(deal.view(WEST)), advise(deal.view(YOU))
    assert (first.suggestion, first.why) == (wanting(WEST, YOU, "K"), Why.SURE_CATCH)
    assert (last.suggestion, last.why) == (wanting(YOU, WEST, "7"), Why.IF_IN_TIME)
    assert last.evidence


def held(deal: Deal, seat: int, rank: Rank) -> int:
    return sum(card.rank == rank for card in deal.hands[seat])


def catches(deal: Deal, asked: Ask) -> bool:
    return any(map(asked.matches, deal.hands[asked.target]))


def shown(deal: Deal, rank: Rank) -> int:
    return Knowledge.of(deal.view()).at_least(deal.turn, rank)


def is_secret(deal: Deal, rank: Rank) -> bool:
    return held(deal, deal.turn, rank) > 0 == shown(deal, rank) and not deal.rules.ask_any_rank


def books_after_sure_catches(deal: Deal, first: Ask) -> tuple[Rank, ...]:
    seat, before, asked = deal.turn, len(deal.books[deal.turn]), first
    while asked and not (deal := deal.play(asked)).books[seat][before:] and deal.turn == seat:
        sure = Position(deal.view(seat)).sure_catches
        asked = next((each for each in sure if each.rank == first.rank), None)
    return deal.books[seat][before:]


def played_out(deal: Deal, asked: Ask) -> Deal:
    """All at once, the others ask for whatever they can take."""
    after, rng = deal.play(asked), Random(deal.move)
    while after.move == deal.move:
        after = after.play(some_ask(after, rng, peek=1))
    return after


def reason_is_true(advice: Advice, deal: Deal) -> bool:
    asked, seat = advice.suggestion, deal.turn
    mine = Counter(card.rank for card in deal.hands[seat])
    guesses = Position(deal.view(seat)).guesses
    match advice.why:
        case Why.SURE_BOOK:
            return asked.rank in played_out(deal, asked).books[seat][len(deal.books[seat]) :]
        case Why.STARTS_A_BOOK:
            return asked.rank in books_after_sure_catches(deal, asked)
        case Why.SURE_CATCH | Why.ELIMINATION:
            return catches(deal, asked) and not deal.view(seat).quicker
        case Why.IF_IN_TIME:
            return catches(deal, asked) and bool(deal.view(seat).quicker)
        case Why.ASK_AGAIN:
            at = max(n for n, e in enumerate(deal.events) if e == Missed(asked))
            since = deal.events[at + 1 :]
            drew = any(isinstance(e, Drew | Refilled) and e.seat == asked.target for e in since)
            other = any(isinstance(e, Caught | Missed) and e.ask.seat == seat for e in since)
            return drew and not other and not is_secret(deal, asked.rank)
        case Why.KNOWN_HOLDER:
            asks = (e.ask for e in deal.events if isinstance(e, Caught | Missed))
            has_asked = (asked.target, asked.rank) in {(a.seat, a.rank) for a in asks}
            return has_asked and held(deal, asked.target, asked.rank) > 0
        case Why.KEEPS_SECRETS:
            return shown(deal, asked.rank) > 0
        case Why.LONGEST_RANK:
            return mine[asked.rank] == max(mine[guess.rank] for guess in guesses) > 1
        case Why.BIGGEST_HAND:
            sizes = [len(deal.hands[a.target]) for a in guesses if a.rank == asked.rank]
            return len(deal.hands[asked.target]) == max(sizes) > min(sizes)
        case Why.LIKELIEST:
            return asked in guesses
        case Why.SAFE_MISS:
            all_secret = all(is_secret(deal, guess.rank) for guess in guesses)
            return not catches(deal, asked) and shown(deal, asked.rank) > 0 and all_secret
        case Why.ONLY_FISHING:
            return not any(catches(deal, a) for a in deal.legal_asks() if a.rank in mine)


def assert_sound_advice(deal: Deal, *, secrecy: bool) -> Advice:
    view = deal.view(deal.turn)
    advice, position = advise(view, secrecy=secrecy), Position(view)
    asked, chance = advice.suggestion, position.odds.catch
    assert asked in deal.legal_asks()
    assert reason_is_true(advice, deal), advice
    assert bool(advice.evidence) == (asked in position.known_catches)
    assert (asked in position.known_misses) == (advice.why in (Why.ONLY_FISHING, Why.SAFE_MISS))
    if asked in position.known_misses or (position.sure_catches and not advice.evidence):
        assert deal.pile
    if not secrecy or deal.rules.at_once:
        assert bool(advice.evidence) == bool(position.known_catches)
        assert advice.why not in SECRECY_REASONS
        assert not advice.secret
        return advice
    better = [a for a in position.guesses if chance(a) > chance(asked) + 0.15]
    passed_over = {a.rank for a in (*position.sure_catches, *better) if not advice.evidence}
    assert advice.secret or not passed_over
    for rank in filter(None, (*passed_over, advice.secret)):
        assert is_secret(deal, rank)
        assert rank != asked.rank
    return advice


@pytest.mark.parametrize("secrecy", [False, True])
def test_every_reason_is_given_in_games_that_follow_the_coach_and_is_true_each_time(secrecy):
    rng, unseen = Random(1), {*Why, "secret"} if secrecy else set(Why) - SECRECY_REASONS
    tables = [(Preset.EXACT_CARD, 3), *((Preset.STANDARD, players) for players in (2, 3, 4))]
    tables.append((Preset.ALL_AT_ONCE, 3))
    for number, (preset, players) in enumerate(tables * 20):
        deal = Deal.start(preset.rules, players, 0, shuffled(rng))
        while deal.turn is not None and (unseen or number < 8):
            advice = assert_sound_advice(deal, secrecy=secrecy)
            unseen -= {advice.why, "secret" if advice.secret else None}
            deal = deal.play(advice.suggestion)
    assert not unseen


def test_under_every_house_rule_the_reason_is_true_of_the_real_hands():
    rng = Random(1)
    mixes = [*rng.sample(DISTINCT_MIXES, 50), *rng.sample(AT_ONCE_MIXES, 20)]
    for rules in [*(preset.rules for preset in Preset), *mixes]:
        start = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng))
        for deal in [deal for _, deal in playout(start, rng)][:-1:5]:
            assert_sound_advice(deal, secrecy=rng.random() < 0.5)
