"""What the questions tell you, and that all of it is true."""

from collections import Counter
from random import Random

import pytest

from engine import Deal, Preset, Rank, Rules
from engine.events import Caught, TooLate, by_move
from engine.knowledge import Knowledge, Ledger, Odds
from testkit.arena.calibration import Calibration
from testkit.arena.contest import Contest
from testkit.arena.players import Player
from tests.engine.playouts import (
    AT_ONCE_MIXES,
    DISTINCT_MIXES,
    playout,
    replay,
    rounds,
    shuffled,
    table_sizes,
)
from tests.engine.positions import ask, dealt, play, wanting

YOU, WEST, EAST = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"
SINGLES = "7♠ J♥ K♦ 3♣ 9♣", *HANDS[1:]


def known(deal: Deal, seat: int | None = None) -> Knowledge:
    return Knowledge.of(deal.view(seat))


def chance(deal: Deal, seat: int, target: int, want: str) -> float:
    return Odds(known(deal, seat)).catch(wanting(seat, target, want))


class TestWhatTheQuestionsTellYou:
    def test_the_worked_example_shows_everyone_two_sevens(self):
        deal = ask(ask(dealt(*HANDS, pile="4♥"), WEST, "7"), EAST, "7")
        assert known(deal).at_least(YOU, Rank.SEVEN) == 2
        assert known(deal, YOU).at_least(YOU, Rank.SEVEN) == 3

    def test_whoever_asks_for_a_rank_is_a_sure_catch_for_it(self):
        deal = ask(dealt(*HANDS, pile="4♥"), EAST, "K")
        assert known(deal, WEST).sure_catch(wanting(WEST, YOU, "K"))

    def test_they_keep_it_until_it_is_taken(self):
        deal = ask(ask(dealt(*HANDS, pile="4♥"), EAST, "K"), YOU, "K")
        assert known(deal).at_most(YOU, Rank.KING) == 0
        assert known(deal).at_least(WEST, Rank.KING) == 2

    def test_whoever_said_go_fish_has_none_until_they_next_draw(self):
        deal = ask(dealt(*HANDS, pile="4♥ 4♠"), WEST, "3")
        assert known(deal).at_most(WEST, Rank.THREE) == 0
        assert known(ask(deal, EAST, "5")).at_most(WEST, Rank.THREE) > 0

    def test_a_lucky_draw_hides_nothing(self):
        deal = ask(ask(dealt(*HANDS, pile="4♥ 5♠"), WEST, "3"), EAST, "5")
        assert known(deal).at_most(WEST, Rank.THREE) == 0
        assert known(deal).at_least(WEST, Rank.FIVE) == 2

    def test_a_draw_that_completes_a_book_hides_nothing(self):
        deal = dealt(HANDS[0], "5♥ 5♠ 5♦ 8♦ K♣", HANDS[2], pile="4♥ 5♣")
        deal = ask(ask(deal, WEST, "3"), EAST, "8")
        assert known(deal).at_most(WEST, Rank.THREE) == 0

    def test_with_all_four_placed_nobody_else_has_one(self):
        deal = dealt("7♠ 2♦ K♦ 3♣ 9♣", "7♦ 7♥ 7♣ 8♦ K♣", HANDS[2], "A♥ 3♥ 6♥ 10♥ Q♥", pile="4♥")
        assert known(deal, WEST).at_most(3, Rank.SEVEN) == 1
        assert known(ask(deal, EAST, "7"), WEST).at_most(3, Rank.SEVEN) == 0


class TestWhatNoLongerFollows:
    def test_an_ask_for_any_rank_proves_nothing_about_the_asker(self):
        deal = ask(dealt(*HANDS, pile="4♥", ask_any_rank=True), EAST, "K")
        assert known(deal).at_least(YOU, Rank.KING) == 0

    def test_whoever_hands_over_one_may_still_hold_the_rank(self):
        deal = ask(dealt(*HANDS, hand_over_one=True), WEST, "7")
        assert known(deal).at_most(WEST, Rank.SEVEN) > 0

    def test_an_exact_miss_rules_out_one_card_only(self):
        deal = ask(dealt(*HANDS, pile="4♥", exact_card=True), WEST, "7♣")
        assert known(deal, YOU).sure_miss(wanting(YOU, WEST, "7♣"))
        assert not known(deal, YOU).sure_miss(wanting(YOU, WEST, "7♦"))

    def test_a_known_holder_is_no_sure_catch_for_an_exact_card(self):
        deal = ask(dealt(*HANDS, pile="4♥", exact_card=True), EAST, "K♠")
        assert not known(deal, WEST).sure_catch(wanting(WEST, YOU, "K♦"))
        assert chance(deal, WEST, YOU, "K♦") > 0.5

    def test_unless_only_one_card_is_left_for_them_to_hold(self):
        deal = dealt("K♦ 7♠ 7♥ 3♣ 9♣", "K♥ 2♠ 5♥ 8♦ K♣", HANDS[2], pile="4♥", exact_card=True)
        assert known(ask(deal, EAST, "K♠"), WEST).sure_catch(wanting(WEST, YOU, "K♦"))

    def test_a_pair_ends_the_holding_but_not_the_rank(self):
        knowledge = known(ask(dealt(*SINGLES, book_size=2), WEST, "7"))
        assert knowledge.at_most(YOU, Rank.SEVEN) == 0
        assert knowledge.at_most(EAST, Rank.SEVEN) == 1

    @pytest.mark.parametrize(("lucky_draw", "could_hold"), [(True, False), (False, True)])
    def test_without_lucky_draws_the_hidden_card_may_be_the_one_asked_for(
        self, lucky_draw, could_hold
    ):
        deal = ask(dealt(*HANDS, pile="4♥", exact_card=True, lucky_draw=lucky_draw), EAST, "K♠")
        assert known(deal, WEST).sure_miss(wanting(WEST, YOU, "K♠")) != could_hold


class TestAllAtOnce:
    def test_no_draw_is_lucky_so_the_hidden_card_may_be_the_one_asked_for(self):
        deal = dealt(*HANDS, pile="K♠ 4♠ 4♦", at_once=True, exact_card=True)
        deal = play(deal, "0:2:K♠ 1:2:5♠ 2:1:Q♥")
        assert not known(deal, WEST).sure_miss(wanting(WEST, YOU, "K♠"))

    def test_whoever_was_too_late_has_none_of_the_rank_left(self):
        deal = dealt(*HANDS, pile="4♠ 4♦", at_once=True, hand_over_one=True)
        deal = play(deal, "0:1:7 1:2:7 2:1:Q")
        ledger = Ledger(deal.rules, 3)
        ledger.read(deal.events[: deal.events.index(TooLate(wanting(WEST, EAST, "7"))) + 1])
        assert Knowledge(ledger).at_most(WEST, Rank.SEVEN) == 0

    def test_a_known_holder_is_a_sure_catch_for_the_lead_but_not_for_someone_slower(self):
        deal = play(dealt(*HANDS, pile="4♥ 4♠ 4♦", at_once=True), "0:2:K 1:0:2 2:1:Q")
        kings, twos = wanting(WEST, YOU, "K"), wanting(EAST, WEST, "2")
        assert known(deal, WEST).sure_catch(kings, after=deal.view(WEST).quicker)
        assert known(deal, EAST).sure_catch(twos)
        assert not known(deal, EAST).sure_catch(twos, after=deal.view(EAST).quicker)

    def test_a_miss_is_not_sure_if_the_player_asked_may_draw_first(self):
        deal = play(dealt(*HANDS, pile="4♥ 4♠ 4♦", at_once=True), "0:2:K 1:0:2 2:1:Q")
        queens = wanting(EAST, WEST, "Q")
        assert known(deal, EAST).sure_miss(queens)
        assert not known(deal, EAST).sure_miss(queens, after=deal.view(EAST).quicker)

    def test_nobody_is_thought_to_pass_up_a_catch_shown_after_they_chose(self):
        deal = play(dealt(*HANDS, pile="4♥ 4♠ 4♦", at_once=True), "0:2:K 1:2:K 2:1:Q")
        assert not any(seen.passes_up for seen in known(deal).ledger.hands)

    def test_what_is_sure_despite_quicker_players_comes_true_under_every_mix(self):
        rng, slower_catches = Random(1), 0
        for rules in AT_ONCE_MIXES:
            start = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng))
            ledger, read = Ledger(rules, start.players), 0
            for opened, asks, _ in rounds(start, rng):
                ledger.read(opened.events[read:])
                read, place = len(opened.events), rng.randrange(len(asks))
                view = opened.view(asks[place].seat)
                knowledge = Knowledge(ledger, view.seat, view.hand)
                assert_true_of(opened, knowledge)
                legal, quicker = view.legal_asks(), view.quicker
                for sure, catches in ((knowledge.sure_catch, True), (knowledge.sure_miss, False)):
                    if found := [each for each in legal if sure(each, after=quicker)]:
                        after = replay(
                            opened, [*asks[:place], rng.choice(found), *asks[place + 1 :]]
                        )
                        own = by_move(after.events)[opened.move + 1 + place :]
                        assert bool(own and isinstance(own[0][0], Caught)) == catches
                        slower_catches += catches and place > 0
        assert slower_catches > 20


def assert_true_of(deal: Deal, knowledge: Knowledge) -> None:
    for place, cards in enumerate([*deal.hands, deal.pile]):
        held = Counter(card.rank for card in cards)
        for rank in Rank:
            assert knowledge.at_least(place, rank) <= held[rank] <= knowledge.at_most(place, rank)
        if deal.rules.exact_card:
            assert all(place in knowledge.places(card.rank)[card] for card in cards)


def test_every_certainty_is_true_of_the_real_hands_under_every_mix():
    rng = Random(1)
    for rules in DISTINCT_MIXES:
        start = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng))
        ledger, read = Ledger(rules, start.players), 0
        for _, deal in playout(start, rng, peek=0.6):
            ledger.read(deal.events[read:])
            read = len(deal.events)
            if rng.random() < 0.08:
                view = deal.view(rng.choice([None, *range(deal.players)]))
                assert_true_of(deal, Knowledge(ledger, view.seat, view.hand))


def test_a_running_ledger_knows_what_a_fresh_one_does():
    contest = Contest(Player.EXPERT, Player.REGULAR, Preset.STANDARD, players=3)
    for deal, knowledge, _ in contest.turns(seed=1, number=0):
        fresh = known(deal, deal.turn)
        assert (knowledge.spans, knowledge.ledger.hands) == (fresh.spans, fresh.ledger.hands)


class TestOdds:
    def test_the_first_ask_has_the_odds_of_a_fair_deal(self):
        none_of_three_in_five = (42 * 41 * 40) / (47 * 46 * 45)
        assert chance(dealt(*HANDS), YOU, WEST, "K") == pytest.approx(
            1 - none_of_three_in_five, abs=0.01
        )

    def test_one_new_card_is_a_poorer_bet_than_an_unasked_hand(self):
        deal = ask(ask(dealt(*HANDS, pile="4♥ 4♠"), WEST, "3"), EAST, "5")
        assert 0 < chance(deal, YOU, WEST, "3") < chance(deal, YOU, WEST, "9") / 3

    def test_passing_up_a_sure_catch_makes_a_rank_unlikely_but_proves_nothing(self):
        deal = ask(ask(dealt(*HANDS, pile="4♥ 4♠"), EAST, "K"), EAST, "5")
        assert 0 < chance(deal, YOU, WEST, "K") < chance(deal, YOU, WEST, "9") / 2

    def test_every_card_is_somewhere(self):
        rng = Random(2)
        for _, deal in playout(Deal.start(Rules(), 4, 0, shuffled(rng)), rng):
            odds, view = Odds(known(deal, YOU)), deal.view(YOU)
            for rank in Rank:
                total = sum(odds.expected(place, rank) for place in range(5))
                assert total == pytest.approx(view.in_play(rank))

    @pytest.mark.parametrize("style", [Player.REGULAR, Player.BEGINNER])
    def test_the_words_for_chances_hold_against_sampled_deals(self, style):
        calibration = Calibration()
        for number in range(24):
            calibration.watch(Contest(style, style, Preset.STANDARD, 3 + number % 4), 1, number)
        caught = {word: tally.caught / tally.asks for word, tally in calibration.by_grade.items()}
        assert caught["none"] == 0 < caught["slim"] < 0.35
        assert 0.35 < caught["fair"] < 0.65 < caught["good"] < caught["sure"] == 1
