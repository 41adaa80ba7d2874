"""The standard game, clause by clause."""

import pytest

from engine import DECK, Deal, Rank, Reason, Refused, Rules
from engine.cards import read_cards
from engine.events import (
    Booked,
    Caught,
    Drew,
    Ended,
    Finish,
    Gave,
    Missed,
    Received,
    Refilled,
    WentOut,
)
from tests.engine.positions import (
    ask,
    books,
    card,
    dealt,
    hand,
    position,
    refusal,
    told,
    wanted,
    wanting,
)

YOU, WEST, EAST = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ J♣", "A♠ 2♥ 6♦ 10♣ Q♠"
SEVENS = read_cards("7♠ 7♥ 7♦ 7♣")


class TestPlayersAndCards:
    @pytest.mark.parametrize("players", [-1, 0, 1, 7])
    def test_two_to_six_play(self, players):
        with pytest.raises(Refused) as refused:
            Deal.start(Rules(), players, 0, DECK)
        assert refused.value.reason == Reason.TABLE_SIZE

    def test_the_deck_is_thirteen_ranks_in_four_suits(self):
        assert len(set(DECK)) == 52
        assert sorted(card.rank for card in DECK) == sorted([*range(1, 14)] * 4)

    @pytest.mark.parametrize("deck", [(), DECK[1:], DECK[1:] + DECK[-1:], DECK + DECK[:1]])
    def test_the_game_is_played_with_exactly_the_52_cards(self, deck):
        with pytest.raises(Refused) as refused:
            Deal.start(Rules(), 3, 0, deck)
        assert refused.value.reason == Reason.NOT_A_DECK

    def test_only_rank_matters(self):
        assert refusal(dealt(*HANDS), WEST, "7♦") == Reason.SUIT_NOT_ALLOWED

    def test_three_of_a_rank_are_not_a_book(self):
        assert books(ask(dealt(*HANDS), WEST, "7"), YOU) == ""


class TestDealing:
    @pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 5), (4, 5), (5, 5), (6, 5)])
    def test_two_players_get_seven_cards_and_more_get_five(self, players, each):
        view = Deal.start(Rules(), players, 0, DECK).view()
        assert view.hand_sizes == (each,) * players
        assert view.pile_size == 52 - players * each

    def test_cards_go_out_one_at_a_time_from_the_dealers_left_and_the_rest_is_the_pile(self):
        deal = Deal.start(Rules(), players=4, dealer=1, deck=DECK)
        assert [hand(deal, seat) for seat in (2, 3, 0, 1)] == [
            "A♠ 2♠ 3♠ 4♠ 5♠",
            "A♥ 2♥ 3♥ 4♥ 5♥",
            "A♦ 2♦ 3♦ 4♦ 5♦",
            "A♣ 2♣ 3♣ 4♣ 5♣",
        ]
        assert deal.pile == DECK[20:]

    @pytest.mark.parametrize("dealer", [-1, 3])
    def test_the_dealer_is_one_of_the_players(self, dealer):
        with pytest.raises(Refused) as refused:
            Deal.start(Rules(), 3, dealer, DECK)
        assert refused.value.reason == Reason.NO_SUCH_DEALER

    def test_a_dealt_book_goes_down_at_once_and_is_not_replaced(self):
        deal = dealt(HANDS[0], "4♠ 4♥ J♣ 4♦ 4♣", HANDS[2])
        assert (books(deal, WEST), hand(deal, WEST)) == ("4", "J♣")
        assert (len(deal.pile), deal.turn) == (37, YOU)


class TestAsking:
    @pytest.mark.parametrize(("dealer", "first"), [(0, 1), (1, 2), (2, 0)])
    def test_the_player_left_of_the_dealer_starts(self, dealer, first):
        assert dealt(*HANDS, dealer=dealer).turn == first

    def test_an_ask_names_another_player_and_a_rank_that_the_asker_holds(self):
        assert sorted(dealt(*HANDS).legal_asks(), key=lambda a: (a.target, a.rank)) == [
            wanting(YOU, target, rank) for target in (WEST, EAST) for rank in "379K"
        ]

    def test_a_catch_takes_every_card_of_the_rank_and_the_asker_asks_again(self):
        before = position("7♠ K♦", "7♥ 2♠ 7♦", "7♣")
        deal = ask(before, WEST, "7")
        assert [hand(deal, seat) for seat in range(3)] == ["7♠ 7♥ 7♦ K♦", "2♠", "7♣"]
        assert (deal.turn, deal.pile) == (YOU, before.pile)

    def test_a_miss_draws_the_top_card_in_secret_and_the_turn_passes_left(self):
        deal = ask(dealt(*HANDS, pile="4♥"), EAST, "7")
        assert hand(deal, YOU) == "3♣ 4♥ 7♠ 7♥ 9♣ K♦"
        assert told(deal) == [Missed(wanting(YOU, EAST, "7")), Drew(YOU, None)]
        assert deal.turn == WEST

    def test_the_turn_goes_round_from_the_last_seat_to_the_first(self):
        assert ask(dealt(*HANDS, pile="4♥", dealer=WEST), WEST, "Q").turn == YOU

    def test_a_lucky_draw_is_shown_and_the_asker_asks_again(self):
        deal = ask(dealt(*HANDS, pile="7♣"), EAST, "7")
        assert told(deal)[-1] == Drew(YOU, card("7♣"))
        assert (deal.turn, hand(deal, YOU)) == (YOU, "3♣ 7♠ 7♥ 7♣ 9♣ K♦")

    def test_drawing_another_rank_that_you_hold_is_not_lucky(self):
        deal = ask(dealt(*HANDS, pile="K♣"), EAST, "7")
        assert (told(deal)[-1], deal.turn) == (Drew(YOU, None), WEST)


class TestBooks:
    def test_a_book_completed_by_a_catch_goes_down_and_the_turn_stays(self):
        deal = ask(position("7♠ 7♥ K♦", "7♦ 7♣ 2♠"), WEST, "7")
        assert told(deal)[-1] == Booked(YOU, SEVENS)
        assert (books(deal, YOU), hand(deal, YOU), deal.turn) == ("7", "K♦", YOU)

    def test_a_book_completed_by_a_lucky_draw_goes_down_and_the_turn_stays(self):
        deal = ask(position("7♠ 7♥ 7♦ K♦", "2♠", pile="7♣"), WEST, "7")
        assert (books(deal, YOU), hand(deal, YOU), deal.turn) == ("7", "K♦", YOU)

    def test_a_drawn_card_of_another_rank_that_completes_a_book_still_ends_the_turn(self):
        deal = ask(position("7♠ 7♥ 7♦ K♦", "2♠", pile="7♣"), WEST, "K")
        assert (books(deal, YOU), hand(deal, YOU), deal.turn) == ("7", "K♦", WEST)


class TestEmptyHands:
    def test_a_player_due_to_ask_with_no_cards_draws_one_first(self):
        deal = ask(position("7♠", "", "2♠", pile="4♥ 9♦"), EAST, "7")
        assert (deal.turn, hand(deal, WEST)) == (WEST, "9♦")
        assert told(deal)[-1] == Refilled(WEST, 1)

    def test_a_hand_emptied_in_the_middle_of_a_turn_draws_one_and_goes_on(self):
        deal = ask(position("7♠ 7♥ 7♦", "7♣ 2♠", pile="9♦"), WEST, "7")
        assert (deal.turn, hand(deal, YOU)) == (YOU, "9♦")

    def test_an_empty_hand_waits_for_its_turn_and_is_not_out_while_the_pile_lasts(self):
        deal = ask(position("7♠", "7♥", "2♠"), WEST, "7")
        assert hand(deal, WEST) == ""
        assert not deal.view().is_out(WEST)
        assert told(deal) == [Caught(wanting(YOU, WEST, "7"), 1)]

    def test_with_the_pile_gone_an_empty_hand_is_out_and_is_passed_over(self):
        deal = position("7♠ 7♥ K♠", "7♦", "7♣ 2♠", "K♥ K♦ K♣ 2♥ 2♦ 2♣", books=(3, 3, 2, 2))
        deal = ask(deal, WEST, "7")
        assert told(deal)[-1] == WentOut(WEST)
        deal = ask(deal, EAST, "K")
        assert deal.turn == EAST
        assert WentOut(WEST) not in told(deal)

    def test_drawing_the_last_card_puts_a_waiting_empty_hand_out(self):
        deal = position("7♠ K♠", "", "7♥ 7♦ 7♣ 2♠", "K♥ K♦ K♣ 2♥ 2♦", pile="2♣", books=(3, 3, 2, 2))
        deal = ask(deal, EAST, "K")
        assert (told(deal)[-1], deal.turn) == (WentOut(WEST), EAST)

    def test_a_player_who_is_out_keeps_their_books_and_can_still_win(self):
        deal = position("7♠ 7♥ 7♦", "7♣ K♠", "K♥ K♦ K♣", books=(6, 3, 2))
        deal = ask(deal, WEST, "7")
        assert (deal.view().is_out(YOU), deal.turn) == (True, WEST)
        assert ask(deal, EAST, "K").winners == (YOU,)

    def test_with_the_pile_gone_a_miss_just_passes_the_turn(self):
        deal = position("7♠ 7♥", "7♦ 7♣ K♠", "K♥ K♦ K♣", books=(4, 4, 3))
        after = ask(deal, EAST, "7")
        assert told(after, YOU) == [Missed(wanting(YOU, EAST, "7"))]
        assert (after.hands, after.turn) == (deal.hands, WEST)

    def test_a_player_with_no_cards_cannot_be_asked(self):
        deal = position("7♠", "", "2♠")
        assert refusal(deal, WEST, "7") == Reason.TARGET_HAS_NO_CARDS
        assert deal.legal_asks() == (wanting(YOU, EAST, "7"),)

    @pytest.mark.parametrize(("top", "turn"), [("4♥", WEST), ("7♥", YOU)])
    def test_when_no_opponent_has_cards_the_ask_is_a_miss_like_any_other(self, top, turn):
        deal = position("7♠", "", "", pile=top)
        assert [a.target for a in deal.legal_asks()] == [WEST, EAST]
        deal = ask(deal, EAST, "7")
        assert told(deal)[0] == Missed(wanting(YOU, EAST, "7"))
        assert card(top) in deal.hands[YOU]
        assert deal.turn == turn


class TestTheEnd:
    def test_the_deal_ends_with_the_thirteenth_book_and_most_books_wins(self):
        deal = position("7♠ 7♥", "7♦ 7♣", "", books=(3, 5, 4))
        assert deal.winners == ()
        deal = ask(deal, WEST, "7")
        assert (deal.turn, deal.winners, deal.legal_asks()) == (None, (WEST,), ())
        assert told(deal)[-1] == Ended(Finish.ALL_BOOKS, (WEST,))

    def test_equals_share_the_win(self):
        deal = position("7♠ 7♥", "7♦ 7♣", "", books=(4, 3, 5))
        assert ask(deal, WEST, "7").winners == (YOU, EAST)

    def test_nobody_asks_once_the_deal_is_over(self):
        deal = ask(position("7♠ 7♥", "7♦ 7♣", books=(6, 6)), WEST, "7")
        assert refusal(deal, WEST, "7") == Reason.DEAL_OVER


class TestRefusals:
    def test_an_ask_out_of_turn_is_refused(self):
        assert refusal(dealt(*HANDS), YOU, "7", seat=WEST) == Reason.NOT_YOUR_TURN

    def test_an_ask_of_oneself_is_refused(self):
        assert refusal(dealt(*HANDS), YOU, "7") == Reason.ASKED_SELF

    @pytest.mark.parametrize("target", [-1, 3])
    def test_an_ask_of_someone_not_seated_is_refused(self, target):
        assert refusal(dealt(*HANDS), target, "7") == Reason.TARGET_NOT_SEATED

    def test_an_ask_for_a_rank_not_held_is_refused(self):
        assert refusal(dealt(*HANDS), WEST, "2") == Reason.RANK_NOT_HELD

    def test_an_ask_for_a_rank_already_booked_is_refused(self):
        deal = dealt(HANDS[0], "4♠ 4♥ J♣ 4♦ 4♣", HANDS[2])
        assert refusal(deal, WEST, "4") == Reason.RANK_BOOKED

    def test_a_refused_ask_costs_nothing_and_nobody_hears_of_it(self):
        deal = dealt(*HANDS)
        refusal(deal, WEST, "2")
        assert deal == dealt(*HANDS)


def ask_in_vain(deal: Deal, times: int) -> Deal:
    for _ in range(times):
        misses = (a for a in deal.legal_asks() if not any(map(a.matches, deal.hands[a.target])))
        deal = deal.play(next(misses))
    return deal


class TestStalemate:
    HANDS = "7♠ 7♥ K♠ K♥", "7♦ 7♣ 2♠ 2♥ 9♠ 9♥", "K♦ K♣ 2♦ 2♣ 9♦ 9♣"

    def test_after_300_asks_with_no_draw_and_no_book_the_books_stand(self):
        deal = ask_in_vain(position(*self.HANDS, books=(2, 4, 3)), 299)
        assert deal.turn is not None
        deal = ask_in_vain(deal, 1)
        assert (deal.turn, told(deal)[-1]) == (None, Ended(Finish.STALEMATE, (WEST,)))

    def test_a_book_starts_the_count_again(self):
        deal = ask_in_vain(position(*self.HANDS, books=(2, 4, 3)), 299)
        deal = ask_in_vain(ask(deal, WEST, "9"), 299)
        assert deal.turn is not None
        assert ask_in_vain(deal, 1).turn is None

    def test_the_count_starts_after_the_last_draw(self):
        deal = position("7♠ 7♥ K♠", *self.HANDS[1:], pile="K♥", books=(2, 4, 3))
        deal = ask_in_vain(ask(deal, EAST, "7"), 299)
        assert deal.turn is not None
        assert ask_in_vain(deal, 1).turn is None

    def test_a_catch_that_makes_no_book_does_not_start_the_count_again(self):
        deal = position("7♠ K♠", "7♥ 2♠ 2♥", "7♦ 7♣ K♥", "K♦ K♣ 2♦ 2♣", books=(1, 2, 3, 4))
        assert ask_in_vain(ask(deal, WEST, "7"), 299).turn is None


class TestTheWorkedExample:
    @pytest.fixture
    def deal(self):
        return ask(ask(dealt(*HANDS, pile="4♥"), WEST, "7"), EAST, "7")

    def test_you_catch_a_seven_then_miss_and_west_is_next(self, deal):
        assert (hand(deal, YOU), hand(deal, WEST)) == ("3♣ 4♥ 7♠ 7♥ 7♦ 9♣ K♦", "2♠ 5♥ 8♦ J♣")
        assert deal.turn == WEST
        assert {wanted(a) for a in deal.legal_asks()} == {"2", "5", "8", "J"}

    def test_everyone_hears_the_asks_their_answers_and_how_many_cards_moved(self, deal):
        view = deal.view()
        assert view.events[1:] == (
            Caught(wanting(YOU, WEST, "7"), 1),
            Missed(wanting(YOU, EAST, "7")),
            Drew(YOU, None),
        )
        assert (view.hand, view.hand_sizes, view.pile_size) == ((), (7, 4, 5), 36)

    def test_nobody_else_sees_the_card_that_you_drew(self, deal):
        assert told(deal, YOU)[-1] == Received(YOU, read_cards("4♥"))
        assert told(deal, WEST) == told(deal, EAST) == told(deal)

    def test_only_the_two_players_know_the_suit_that_changed_hands(self):
        deal = ask(dealt(*HANDS), WEST, "7")
        caught = Caught(wanting(YOU, WEST, "7"), 1)
        assert told(deal, YOU) == [caught, Received(YOU, read_cards("7♦"))]
        assert told(deal, WEST) == [caught, Gave(WEST, read_cards("7♦"))]
        assert told(deal, EAST) == [caught]

    def test_only_the_player_whose_turn_it_is_is_offered_asks(self, deal):
        offered = [bool(deal.view(seat).legal_asks()) for seat in (None, YOU, WEST, EAST)]
        assert offered == [False, False, True, False]

    @pytest.mark.parametrize("seat", [-1, 3])
    def test_a_seat_that_does_not_exist_sees_no_hand(self, deal, seat):
        with pytest.raises(IndexError):
            deal.view(seat)

    def test_printing_a_deal_shows_no_card(self, deal):
        assert Rank.SEVEN.name not in repr(deal)
        assert "7♠" not in repr(deal)
