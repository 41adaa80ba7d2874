"""The key moments of a finished deal, and that each can be proved."""

from itertools import accumulate
from random import Random

import pytest

from engine import Deal, Preset
from engine.coach import advise
from engine.coach.review import key_moments, luck
from engine.coach.verdict import FINDS, KEY_VERDICTS, SLIPS, Coaching, Verdict, remark
from engine.events import Booked, Caught, Missed, TooLate, by_move
from tests.engine.playouts import AT_ONCE_MIXES, playout, shuffled, table_sizes
from tests.engine.positions import ask, dealt, wanting

YOU, WEST, EAST = range(3)
HANDS = "7♠ K♠ K♦ 3♣ 9♣", "7♦ 7♥ 7♣ 8♦ 2♣", "A♠ 2♥ 6♦ 10♣ Q♠"
FOR_THE_FIRST = {
    *FINDS,
    Verdict.LOST_BOOK,
    Verdict.CATCH_LEFT,
    Verdict.SURE_CATCH,
    Verdict.ALL_SURE,
    Verdict.FORCED_MISS,
}


def played(start, *asks):
    return list(accumulate(asks, lambda deal, each: ask(deal, *each), initial=start))


def test_a_sure_book_is_a_moment_once_it_is_lost_and_not_before():
    asks = (EAST, "7"), (EAST, "8"), (YOU, "A"), (WEST, "7")
    positions = played(dealt(*HANDS, pile="4♥ 5♥ J♥"), *asks)
    assert remark(positions[:4], 2, Coaching()).verdict is Verdict.CATCH_LEFT
    moment = remark(positions, 2, Coaching())
    assert (moment.verdict, moment.other) == (Verdict.LOST_BOOK, wanting(WEST, YOU, "7"))


def test_a_proven_miss_with_a_sure_book_in_hand_is_never_called_good_play():
    positions = played(dealt(*HANDS, pile="4♥ 5♥"), (EAST, "7"), (EAST, "7"))
    moment = remark(positions, 2, Coaching())
    assert (moment.verdict, moment.other) == (Verdict.SURE_MISS, wanting(WEST, EAST, "7"))


def test_a_sure_book_that_is_taken_is_praised_unless_the_coach_was_showing_it():
    positions = played(dealt(*HANDS, pile="4♥"), (EAST, "7"), (YOU, "7"))
    assert remark(positions, 2, Coaching()).verdict is Verdict.SURE_BOOK
    assert remark(positions, 2, Coaching(shown=True)).verdict is Verdict.AS_SHOWN
    assert key_moments(positions, [2], Coaching(shown=True)) == []


def test_a_secret_given_away_is_held_against_a_player_only_by_the_coach_that_teaches_secrecy():
    positions = played(dealt(*HANDS, pile="4♥"), (EAST, "7"), (YOU, "7"))
    (moment,) = key_moments(positions, [1], Coaching(secrecy=True))
    assert (moment.verdict, moment.other) == (Verdict.GAVE_AWAY, wanting(WEST, YOU, "7"))
    assert key_moments(positions, [1], Coaching()) == []


def test_luck_counts_only_the_guesses():
    start = dealt(*HANDS, pile="4♥ 5♥")
    for target in (YOU, EAST):
        assert luck(played(start, (EAST, "7"), (target, "7")), [2]).guesses == 0
    found = luck(played(start, (WEST, "7")), [1])
    assert (found.guesses, found.catches) == (1, 1)
    assert 0 < found.expected < 0.5


def test_a_planned_ask_is_not_praised_or_blamed_for_a_clue_that_came_later():
    start = dealt(*HANDS, pile="4♥ 5♥")
    for target in (YOU, EAST):
        positions = played(start, (EAST, "7"), (target, "7"))
        assert key_moments(positions, [2], Coaching())
        assert key_moments(positions, [2], Coaching(), {2: 0}) == []
        assert remark(positions, 2, Coaching(), planned_at=0).verdict is Verdict.PLANNED


def test_a_planned_ask_is_praised_for_a_clue_that_came_before():
    hands = HANDS[0], HANDS[2], HANDS[1]
    positions = played(dealt(*hands, pile="4♥ 5♥"), (WEST, "7"), (YOU, "A"), (YOU, "7"))
    assert remark(positions, 3, Coaching(shown=True), planned_at=1).verdict is Verdict.SURE_BOOK


def test_all_at_once_each_verdict_fits_what_happened_and_only_the_first_to_ask_is_sure():
    rng, kinds = Random(1), set()
    for rules in [Preset.ALL_AT_ONCE.rules] * 3 + rng.sample(AT_ONCE_MIXES, 15):
        start = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng))
        positions = [start, *(deal for _, deal in playout(start, rng, peek=0.5))]
        assert luck(positions, [1]) is None
        for move, (answer, *rest) in enumerate(by_move(positions[-1].events)[1:100], 1):
            found, before = remark(positions, move, Coaching(secrecy=True)), positions[move - 1]
            kinds.add(verdict := found.verdict)
            assert (verdict is Verdict.TOO_LATE) == isinstance(answer, TooLate)
            if before.view(answer.ask.seat).quicker:
                assert verdict not in FOR_THE_FIRST
                assert found.chance is None
            if verdict in (*FINDS, Verdict.SURE_CATCH, Verdict.ALL_SURE, Verdict.IN_TIME):
                assert isinstance(answer, Caught)
            if verdict in (Verdict.SURE_MISS, Verdict.BEATEN):
                assert isinstance(answer, Missed)
                assert catches(before, answer.ask) == (verdict is Verdict.BEATEN)
            if verdict is Verdict.SURE_BOOK:
                assert any(isinstance(e, Booked) and e.rank == answer.ask.rank for e in rest)
    assert kinds >= {Verdict.TOO_LATE, Verdict.IN_TIME, Verdict.BEATEN, Verdict.LONG_SHOT, *FINDS}
    assert not kinds & {Verdict.GAVE_AWAY, Verdict.SAFE_MISS, Verdict.CATCH_EARLY}


def catches(deal, asked):
    return any(map(asked.matches, deal.hands[asked.target]))


def is_true(moment, positions, asks):
    before, own, other = positions[moment.move - 1], asks[moment.move - 1], moment.other
    later = by_move(positions[-1].events)[moment.move :]
    match moment.verdict:
        case Verdict.LOST_BOOK:
            books = (e for events in later for e in events if isinstance(e, Booked))
            makers = {book.seat for book in books if book.rank == other.rank}
            return catches(before, other) and makers and own.seat not in makers
        case Verdict.SURE_MISS:
            return not catches(before, own)
        case Verdict.CATCH_LEFT:
            return catches(before, other) and not catches(before, own)
        case Verdict.GAVE_AWAY:
            taken = next(
                n for n, (e, *_) in enumerate(later) if isinstance(e, Caught) and e.ask == other
            )
            waited = all(events[0].ask.seat != own.seat for events in later[1:taken])
            return waited and (other.target, other.rank) == (own.seat, own.rank)
        case Verdict.DEDUCTION:
            return catches(before, own) and len(before.legal_asks()) > 1
        case Verdict.SURE_BOOK:
            booked = [e.rank for e in later[0] if isinstance(e, Booked) and e.seat == own.seat]
            return own.rank in booked and len(before.legal_asks()) > 1


def test_the_key_moments_of_random_play_are_true_of_the_real_hands():
    rng, kinds = Random(1), set()
    for preset in [*Preset, *[Preset.STANDARD] * 7]:
        start = Deal.start(preset.rules, rng.choice((3, 4)), 0, shuffled(rng))
        asks, after = zip(*playout(start, rng, peek=0.5), strict=True)
        positions, seat = [start, *after], asks[0].seat
        moves = [
            number for number, each in enumerate(asks[: after[-1].move], 1) if each.seat == seat
        ]
        moments = key_moments(positions, moves, coaching := Coaching(secrecy=rng.random() < 0.7))
        assert coaching.secrecy or Verdict.GAVE_AWAY not in {m.verdict for m in moments}
        assert len(moments) <= 3
        assert [m.move for m in moments] == sorted({m.move for m in moments} & set(moves))
        key = [r for move in moves if (r := remark(positions, move, coaching)).is_key]
        assert set(moments) <= set(key)
        assert all(is_true(moment, positions, asks) for moment in key)
        kinds |= {moment.verdict for moment in key}
    assert kinds >= set(KEY_VERDICTS) - {Verdict.GAVE_AWAY}


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("secrecy", [False, True])
def test_whoever_taps_the_coachs_button_is_neither_blamed_nor_praised(players, secrecy):
    rng = Random(players)
    for _ in range(2):
        positions = [Deal.start(Preset.STANDARD.rules, players, 0, shuffled(rng))]
        while (deal := positions[-1]).turn is not None:
            positions.append(deal.play(advise(deal.view(deal.turn), secrecy=secrecy).suggestion))
        coaching = Coaching(secrecy, shown=True)
        verdicts = {remark(positions, n, coaching).verdict for n in range(1, len(positions))}
        assert not verdicts & {*SLIPS, *FINDS, Verdict.SURE_CATCH, Verdict.OTHER_GUESS}
