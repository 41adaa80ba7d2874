"""An example of each ruling in the house-rules table."""

import pytest

from engine import DECK, Deal, Ending, Reason, Rules
from engine.events import Caught, Drew, Ended, Finish, Missed, Refilled, WentOut
from tests.engine.positions import (
    ask,
    books,
    card,
    dealt,
    hand,
    position,
    refusal,
    text,
    told,
    wanted,
    wanting,
)

YOU, WEST, EAST = range(3)


def wants(deal: Deal) -> set[str]:
    return {wanted(legal) for legal in deal.legal_asks()}


class TestSevenForThree:
    @pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 7), (4, 5), (5, 5), (6, 5)])
    def test_three_players_get_seven_cards_and_other_tables_are_unchanged(self, players, each):
        deal = Deal.start(Rules(seven_for_three=True), players, 0, DECK)
        assert deal.view().hand_sizes == (each,) * players


class TestNoLuckyDraw:
    def test_every_miss_ends_the_turn_and_no_drawn_card_is_shown(self):
        deal = ask(position("7♠", "2♠", pile="7♥", lucky_draw=False), WEST, "7")
        assert (told(deal)[-1], deal.turn, hand(deal, YOU)) == (Drew(YOU, None), WEST, "7♠ 7♥")


class TestBookTurn:
    def test_a_book_completed_by_the_drawn_card_earns_another_ask(self):
        deal = ask(position("7♠ 7♥ 7♦ K♦", "2♠", pile="7♣", book_turn=True), WEST, "K")
        assert (books(deal, YOU), deal.turn) == ("7", YOU)

    def test_it_earns_one_without_lucky_draws_too(self):
        deal = position("7♠ 7♥ 7♦ K♦", "2♠", pile="7♣", book_turn=True, lucky_draw=False)
        assert ask(deal, WEST, "7").turn == YOU

    @pytest.mark.parametrize(("west", "pile"), [("2♠", "7♣ 4♥"), ("2♠ 7♣", "4♥")])
    def test_extra_asks_never_add_up(self, west, pile):
        deal = ask(position("7♠ 7♥ 7♦ K♦", west, pile=pile, book_turn=True), WEST, "7")
        assert (books(deal, YOU), deal.turn) == ("7", YOU)
        assert ask(deal, WEST, "K").turn == WEST

    def test_a_dealt_book_earns_none(self):
        hands = "7♠ 7♥ 7♦ 7♣ K♦", "2♠ 3♠ 4♠ 5♠ 6♠", "2♥ 3♥ 4♥ 5♥ 6♥"
        assert ask(dealt(*hands, book_turn=True), WEST, "K").turn == WEST

    def test_a_refill_book_earns_none(self):
        deal = position("K♦", "", "2♠", pile="4♥ 7♠ 7♥ 7♦ 7♣ 9♠", book_turn=True, refill=5)
        deal = ask(deal, EAST, "K")
        assert (books(deal, WEST), deal.turn) == ("7", WEST)
        assert ask(deal, EAST, "9").turn == EAST


class TestRefillFive:
    def test_an_empty_hand_draws_five(self):
        deal = ask(position("7♠ 7♥ 7♦", "7♣ 2♠", pile="3♠ 4♠ 5♠ 6♠ 8♠", refill=5), WEST, "7")
        assert (hand(deal, YOU), told(deal)[-1]) == ("3♠ 4♠ 5♠ 6♠ 8♠", Refilled(YOU, 5))

    def test_it_draws_all_that_is_left_of_a_shorter_pile(self):
        deal = position("7♠ 7♥ 7♦", "7♣ 2♠ 2♥", pile="2♦ 2♣", books=(6, 5), refill=5)
        deal = ask(deal, WEST, "7")
        assert (hand(deal, YOU), told(deal)[-1], deal.pile) == ("2♦ 2♣", Refilled(YOU, 2), ())

    def test_books_in_the_refill_go_down(self):
        deal = ask(position("7♠ 7♥ 7♦", "7♣ 2♠", pile="3♠ 3♥ 9♠ 3♦ 3♣", refill=5), WEST, "7")
        assert (books(deal, YOU), hand(deal, YOU), deal.turn) == ("7 3", "9♠", YOU)

    def test_a_refill_that_is_all_books_and_ends_the_pile_puts_the_player_out(self):
        hands = "7♠ 7♥ 7♦", "7♣ 2♠ 2♥", "2♦ 2♣"
        deal = ask(position(*hands, pile="3♠ 3♥ 3♦ 3♣", books=(0, 5, 5), refill=5), WEST, "7")
        assert (books(deal, YOU), deal.view().is_out(YOU), deal.turn) == ("7 3", True, WEST)

    def test_a_refill_can_make_the_last_book(self):
        deal = position("7♠ 7♥ 7♦", "7♣", pile="3♠ 3♥ 3♦ 3♣", books=(5, 6), refill=5)
        assert told(ask(deal, WEST, "7"))[-1] == Ended(Finish.ALL_BOOKS, (YOU,))


class TestPassToAsked:
    def test_a_lost_turn_goes_to_the_player_who_said_go_fish(self):
        assert ask(position("7♠", "2♠", "3♠", pass_to_asked=True), EAST, "7").turn == EAST

    def test_a_lucky_draw_still_keeps_the_turn(self):
        deal = position("7♠", "2♠", "3♠", pile="7♥", pass_to_asked=True)
        assert ask(deal, EAST, "7").turn == YOU

    def test_a_hand_emptied_by_a_catch_refills_at_once(self):
        deal = ask(position("7♠", "2♠", "7♥", pile="9♦", pass_to_asked=True), EAST, "7")
        assert (hand(deal, EAST), deal.turn) == ("9♦", YOU)

    def test_a_hand_emptied_as_it_loses_the_turn_refills_at_once(self):
        rules = {"pass_to_asked": True, "lucky_draw": False}
        deal = ask(position("7♠ 7♥ 7♦", "2♠", "3♠", pile="7♣ 9♦", **rules), EAST, "7")
        assert (hand(deal, YOU), deal.turn) == ("9♦", EAST)

    def test_if_the_player_asked_is_out_the_turn_goes_on_to_their_left(self):
        rules = {"pass_to_asked": True, "refill": 5}
        deal = position("7♠ 7♥ K♠ K♥", "", "", pile="K♦ 7♦ 7♣ K♣", books=(4, 4, 3), **rules)
        deal = ask(deal, EAST, "7")
        assert (deal.view().is_out(EAST), deal.turn) == (True, YOU)


class TestEarlyEnding:
    def test_the_deal_ends_when_a_hand_is_empty_and_most_books_wins(self):
        deal = position("7♠ 7♥ 7♦ K♠", "7♣", "2♠", ending=Ending.EARLY)
        assert told(ask(deal, WEST, "7"))[-1] == Ended(Finish.HAND_EMPTY, (YOU,))

    def test_the_deal_ends_when_the_pile_is_empty_even_on_a_lucky_draw(self):
        hands = "7♠ 7♥", "K♠ K♥", "7♦ K♦ K♣"
        deal = position(*hands, pile="7♣", books=(3, 4, 4), ending=Ending.EARLY)
        assert told(ask(deal, WEST, "7"))[-1] == Ended(Finish.PILE_EMPTY, (WEST, EAST))

    def test_with_no_books_nobody_wins(self):
        deal = ask(position("7♠", "7♥", "2♠", ending=Ending.EARLY), WEST, "7")
        assert (deal.turn, deal.winners) == (None, ())

    def test_it_is_checked_after_the_books_go_down_and_before_any_refill(self):
        deal = position("7♠ 7♥ 7♦", "7♣ 2♠", ending=Ending.EARLY, pass_to_asked=True)
        deal = ask(deal, WEST, "7")
        assert (deal.turn, deal.winners, hand(deal, YOU)) == (None, (YOU,), "")


class TestFirstOut:
    def test_the_first_hand_to_empty_wins_outright_whoever_has_most_books(self):
        deal = position("7♠ 7♥ K♠", "7♦", "7♣ K♥ K♦ K♣", books=(6, 0, 5), ending=Ending.FIRST_OUT)
        assert told(ask(deal, WEST, "7"))[-1] == Ended(Finish.FIRST_OUT, (WEST,))

    def test_two_hands_emptied_by_one_ask_share(self):
        deal = position("7♠ 7♥ 7♦", "2♠", "7♣", ending=Ending.FIRST_OUT)
        assert ask(deal, EAST, "7").winners == (YOU, EAST)

    def test_it_is_checked_after_the_books_go_down_and_before_any_refill(self):
        deal = position("7♠ 7♥ 7♦", "2♠", pile="7♣", ending=Ending.FIRST_OUT, pass_to_asked=True)
        deal = ask(deal, WEST, "7")
        assert (deal.turn, deal.winners, hand(deal, YOU)) == (None, (YOU,), "")

    def test_an_empty_pile_does_not_end_it(self):
        hands = "7♠ 7♥", "K♠ K♥", "7♦ 7♣ K♦"
        deal = position(*hands, pile="K♣", books=(3, 4, 4), ending=Ending.FIRST_OUT)
        assert ask(deal, WEST, "7").turn == WEST


class TestExactCard:
    def test_an_ask_names_a_card_that_the_asker_lacks_of_a_rank_that_they_hold(self):
        assert wants(position("7♠ 7♥ K♠ K♥ K♦", "2♠", exact_card=True)) == {"7♦", "7♣", "K♣"}

    @pytest.mark.parametrize(
        ("want", "reason"),
        [("7", Reason.SUIT_NEEDED), ("7♠", Reason.CARD_HELD), ("2♠", Reason.RANK_NOT_HELD)],
    )
    def test_any_other_ask_is_refused(self, want, reason):
        assert refusal(position("7♠", "2♠", exact_card=True), WEST, want) == reason

    def test_a_card_that_is_laid_down_cannot_be_named(self):
        deal = position("7♠ K♠", "7♥ K♥", books=(12, 12), exact_card=True, book_size=2)
        assert refusal(deal, WEST, "7♦") == Reason.CARD_LAID
        assert wants(deal) == {"7♥", "K♥"}

    def test_only_that_card_is_caught(self):
        deal = ask(position("7♠", "7♥ 7♦", exact_card=True), WEST, "7♦")
        assert (hand(deal, YOU), hand(deal, WEST), deal.turn) == ("7♠ 7♦", "7♥", YOU)

    def test_another_card_of_the_rank_is_a_miss(self):
        deal = ask(position("7♠", "7♥", exact_card=True), WEST, "7♦")
        assert (told(deal)[0], hand(deal, WEST)) == (Missed(wanting(YOU, WEST, "7♦")), "7♥")

    @pytest.mark.parametrize(
        ("top", "shown", "turn"), [("7♦", card("7♦"), YOU), ("7♣", None, WEST)]
    )
    def test_only_that_card_is_lucky(self, top, shown, turn):
        deal = ask(position("7♠", "2♠", pile=top, exact_card=True), WEST, "7♦")
        assert (told(deal)[-1], deal.turn) == (Drew(YOU, shown), turn)


class TestHandOverOne:
    def test_one_card_is_handed_over_the_one_held_longest(self):
        deal = ask(position("7♠", "7♦ 7♥ 7♣", hand_over_one=True), WEST, "7")
        assert (hand(deal, YOU), hand(deal, WEST), deal.turn) == ("7♠ 7♦", "7♥ 7♣", YOU)

    def test_a_card_just_caught_is_the_newest(self):
        deal = ask(position("7♣ K♠", "7♠ 7♥", hand_over_one=True), WEST, "7")
        deal = ask(ask(deal, WEST, "K"), YOU, "7")
        assert hand(deal, WEST) == "7♥ 7♣"

    def test_nobody_learns_whether_more_remain(self):
        more = ask(position("7♠", "7♦ 7♥", hand_over_one=True), WEST, "7")
        no_more = ask(position("7♠", "7♦ 2♥", hand_over_one=True), WEST, "7")
        assert more.view(YOU) == no_more.view(YOU)
        assert told(more) == [Caught(wanting(YOU, WEST, "7"), 1)]


class TestAskAnyRank:
    def test_any_rank_still_in_play_may_be_asked_for(self):
        deal = position("7♠ 7♥", "7♦ K♠ K♥", "7♣ K♦ K♣", books=(4, 4, 3), ask_any_rank=True)
        assert wants(deal) == {"7", "K"}
        assert hand(ask(deal, WEST, "K"), YOU) == "7♠ 7♥ K♠ K♥"
        assert refusal(deal, WEST, "2") == Reason.RANK_BOOKED

    def test_a_rank_not_held_can_be_drawn_luckily(self):
        assert ask(position("7♠", "2♠", pile="K♦", ask_any_rank=True), WEST, "K").turn == YOU

    def test_an_empty_hand_still_draws_first(self):
        deal = ask(position("7♠ 7♥ 7♦", "7♣ 2♠", pile="9♦", ask_any_rank=True), WEST, "7")
        assert hand(deal, YOU) == "9♦"

    def test_with_exact_cards_any_card_not_held_or_laid_may_be_named(self):
        assert len(wants(position("7♠ K♦", "2♠", ask_any_rank=True, exact_card=True))) == 50


class TestPairs:
    def test_two_of_a_rank_are_a_book(self):
        deal = ask(position("7♠ K♦", "7♥ 2♠", book_size=2), WEST, "7")
        assert (books(deal, YOU), hand(deal, YOU), deal.turn) == ("7", "K♦", YOU)

    def test_dealt_pairs_go_down_and_the_third_of_a_kind_stays(self):
        deal = dealt("7♠ 7♥ 7♦ 7♣ K♦", "2♠ 2♥ 2♦ 5♠ 6♠", "A♥ 3♥ 4♥ 5♥ 6♥", book_size=2)
        assert [books(deal, seat) for seat in range(3)] == ["7 7", "2", ""]
        assert deal.view().hand_sizes == (1, 3, 5)

    def test_a_rank_stays_in_play_until_both_of_its_pairs_are_down(self):
        deal = position("7♠ K♦", "7♥ 2♠", "7♦ 3♠", pile="7♣", book_size=2, ask_any_rank=True)
        deal = ask(deal, WEST, "7")
        assert "7" in wants(deal)
        deal = ask(ask(deal, EAST, "7"), WEST, "7")
        assert books(deal, YOU) == "7 7"
        assert refusal(deal, WEST, "7") == Reason.RANK_BOOKED

    def test_the_deal_ends_with_the_26th_pair(self):
        deal = ask(position("7♠ K♠", "7♥ K♥", books=(11, 13), book_size=2), WEST, "7")
        assert deal.turn == YOU
        assert ask(deal, WEST, "K").winners == (YOU, WEST)


class TestDealAll:
    @pytest.mark.parametrize("sizes", [(18, 17, 17), (11, 11, 10, 10, 10), (9, 9, 9, 9, 8, 8)])
    def test_the_whole_deck_is_dealt_and_uneven_hands_are_fine(self, sizes):
        deal = Deal.start(Rules(deal_all=True), len(sizes), len(sizes) - 1, DECK)
        assert (deal.view().hand_sizes, deal.pile) == (sizes, ())

    def test_there_is_no_draw_after_a_miss(self):
        deal = ask(Deal.start(Rules(deal_all=True), 5, 4, DECK), 4, "A")
        assert (told(deal), deal.turn) == ([Missed(wanting(YOU, 4, "A"))], WEST)

    def test_a_player_dealt_nothing_but_books_is_out_from_the_start(self):
        others = [text(DECK[8 + seat :: 5]) for seat in range(5)]
        deal = dealt(*others, text(DECK[:8]), deal_all=True)
        assert (books(deal, 5), told(deal)[-1]) == ("A 2", WentOut(5))
