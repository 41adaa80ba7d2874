"""What the coach says, and that it is true of the real hands."""

from random import Random

import pytest

from engine import Ask, Deal, Preset, Rank, Reason, Refused, Suit
from engine.coach import (
    Chance,
    GaveAway,
    Holds,
    Lacks,
    Lesson,
    NothingProved,
    PairLaid,
    RankClosed,
    SureCatch,
    Why,
    advise,
    lessons,
    still_true,
)
from engine.knowledge import Knowledge
from tests.engine.playouts import DISTINCT_MIXES, playout, shuffled, table_sizes
from tests.engine.positions import ask, dealt, wanting

YOU, WEST, EAST = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"


def latest(deal: Deal, seat: int | None) -> Lesson:
    return lessons(deal.view(seat))[deal.move]


class TestLessons:
    def test_a_miss_teaches_each_seat_something_different(self):
        deal = ask(dealt(*HANDS, pile="4♥"), EAST, "K")
        holds = Holds(YOU, Rank.KING, 1, by_asking=True)
        assert latest(deal, YOU) == Lacks(EAST, Rank.KING, None)
        assert latest(deal, WEST) == SureCatch(holds, None)
        assert latest(deal, EAST) == latest(deal, None) == holds

    def test_a_catch_gives_away_two_of_your_three_sevens(self):
        deal = ask(dealt(*HANDS), WEST, "7")
        assert latest(deal, YOU) == GaveAway(Rank.SEVEN, 2)
        assert latest(deal, EAST) == Holds(YOU, Rank.SEVEN, 2, by_asking=False)

    def test_when_the_asker_is_known_to_hold_the_rank_the_news_is_in_the_answer(self):
        deal = ask(ask(dealt(*HANDS, pile="4♥"), WEST, "7"), EAST, "7")
        assert latest(deal, WEST) == Lacks(EAST, Rank.SEVEN, None)

    def test_a_book_closes_its_rank(self):
        deal = ask(ask(dealt(*HANDS, pile="7♣"), WEST, "7"), EAST, "7")
        assert latest(deal, WEST) == RankClosed(Rank.SEVEN)

    def test_a_first_pair_does_not(self):
        assert latest(ask(dealt(*HANDS, book_size=2), WEST, "K"), EAST) == PairLaid(Rank.KING)

    def test_an_ask_for_any_rank_teaches_only_what_the_answer_does(self):
        deal = ask(dealt(*HANDS, pile="4♥", ask_any_rank=True), EAST, "K")
        assert latest(deal, WEST) == Lacks(EAST, Rank.KING, None)
        assert latest(deal, EAST) == NothingProved(Rank.KING)

    def test_an_exact_card_is_a_sure_catch_only_once_it_is_placed(self):
        deal = dealt(*HANDS, pile="K♠", exact_card=True)
        assert isinstance(latest(ask(deal, EAST, "K♥"), WEST), Holds)
        assert latest(ask(deal, EAST, "K♠"), WEST).suit == Suit.SPADES

    def test_a_lesson_stays_as_it_was_and_can_be_asked_for_from_any_move(self):
        first = ask(dealt(*HANDS, pile="4♥"), EAST, "K")
        view = ask(first, YOU, "K").view(WEST)
        assert lessons(view) == lessons(first.view(WEST)) | lessons(view, after=1)
        assert list(lessons(view, after=1)) == [2]
        assert lessons(view, after=2) == {}


class TestAdvice:
    def test_with_nothing_known_it_suggests_the_longest_rank(self):
        advice = advise(dealt(*HANDS).view(YOU))
        assert advice.suggestion.rank == Rank.SEVEN
        assert (advice.why, advice.chance) == (Why.LONGEST_RANK, Chance.SLIM)
        assert advice.sure_catches == advice.sure_misses == advice.given_away == ()

    def test_it_marks_the_sure_catch_and_the_sure_miss(self):
        advice = advise(ask(dealt(*HANDS, pile="4♥"), EAST, "K").view(WEST))
        assert advice.sure_catches == (advice.suggestion,) == (wanting(WEST, YOU, "K"),)
        assert advice.sure_misses == (wanting(WEST, EAST, "K"),)
        assert (advice.why, advice.chance) == (Why.SURE_CATCH, Chance.SURE)

    def test_it_says_what_you_have_given_away(self):
        advice = advise(ask(dealt(*HANDS), WEST, "7").view(YOU))
        assert advice.given_away == (GaveAway(Rank.SEVEN, 2),)

    def test_it_is_refused_out_of_turn(self):
        with pytest.raises(Refused) as refused:
            advise(dealt(*HANDS).view(WEST))
        assert refused.value.reason == Reason.NOT_YOUR_TURN


def held(deal: Deal, seat: int, rank: Rank) -> int:
    return sum(card.rank == rank for card in deal.hands[seat])


def catches(deal: Deal, asked: Ask) -> bool:
    return any(map(asked.matches, deal.hands[asked.target]))


def is_true(lesson: Lesson, deal: Deal, seat: int) -> bool:
    match lesson:
        case Holds(other, rank, at_least, by_asking):
            proven = not (by_asking and deal.rules.ask_any_rank)
            return proven and other != seat and held(deal, other, rank) >= at_least > 0
        case SureCatch(holds, suit):
            sure = catches(deal, Ask(seat, holds.seat, holds.rank, suit))
            return sure and held(deal, seat, holds.rank) > 0 and is_true(holds, deal, seat)
        case Lacks(other, rank, suit):
            return other != seat and not catches(deal, Ask(seat, other, rank, suit))
        case GaveAway(rank, at_least):
            return held(deal, seat, rank) >= at_least > 0
        case RankClosed(rank):
            return deal.view().in_play(rank) == 0
        case PairLaid(rank):
            return deal.view().in_play(rank) == 2
        case NothingProved():
            return deal.rules.ask_any_rank


def assert_sound_advice(deal: Deal) -> None:
    advice = advise(deal.view(deal.turn))
    assert all(catches(deal, sure) for sure in advice.sure_catches)
    assert not any(catches(deal, sure) for sure in advice.sure_misses)
    assert all(is_true(shown, deal, deal.turn) for shown in advice.given_away)
    assert (advice.chance == Chance.SURE) == bool(advice.sure_catches)
    assert (advice.chance == Chance.NONE) == (advice.why == Why.ONLY_FISHING)
    after = deal.play(advice.suggestion)
    if advice.why == Why.SURE_BOOK:
        assert advice.suggestion.rank in after.books[deal.turn][len(deal.books[deal.turn]) :]
    if advice.why == Why.ONLY_FISHING:
        assert deal.pile


def test_whatever_the_coach_says_is_true_of_the_real_hands():
    rng = Random(1)
    for rules in [*(preset.rules for preset in Preset), *rng.sample(DISTINCT_MIXES, 50)]:
        start = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng))
        history = [deal for _, deal in playout(start, rng)]
        seat = rng.randrange(start.players)
        learnt = lessons((history or [start])[-1].view(seat))
        assert list(learnt) == [deal.move for deal in history]
        assert all(is_true(learnt[deal.move], deal, seat) for deal in history)
        for deal in history[:-1:5]:
            assert_sound_advice(deal)
            knowledge = Knowledge.of(deal.view(seat))
            earlier = (learnt[move] for move in range(max(1, deal.move - 8), deal.move))
            assert all(is_true(old, deal, seat) for old in earlier if still_true(old, knowledge))
