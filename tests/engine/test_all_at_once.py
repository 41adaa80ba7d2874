"""Each clause of All at once, and what holds for every round under every mix."""

from dataclasses import replace
from random import Random

import pytest

from engine import Deal, Ending, Reason
from engine.deal import STALEMATE
from engine.events import (
    Caught,
    Drew,
    Ended,
    Finish,
    Missed,
    Refilled,
    RoundBegan,
    TooLate,
    WentOut,
    by_move,
)
from tests.engine.plain_round import PlainRound
from tests.engine.playouts import AT_ONCE_MIXES, changes, replay, rounds, shuffled, table_sizes
from tests.engine.positions import books, dealt, hand, play, position, refusal, told, wanting

YOU, WEST, EAST = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"


def table(*hands: str, **others) -> Deal:
    return position(*hands, at_once=True, **others)


def outcomes(deal: Deal) -> list[type]:
    return [type(events[0]) for events in by_move(deal.view().events)[1:]]


class TestARoundBegins:
    def test_the_first_lead_is_left_of_the_dealer(self):
        deal = dealt(*HANDS, dealer=YOU, at_once=True)
        assert (deal.round, deal.lead, deal.awaited) == (1, WEST, (WEST, EAST, YOU))
        assert told(deal)[-1] == RoundBegan(1, WEST)

    def test_the_lead_moves_one_seat_left_each_round(self):
        deal = play(dealt(*HANDS, at_once=True), "0:1:3 1:2:5 2:0:Q")
        view = deal.view(YOU)
        assert (view.round, view.lead, view.turn, view.quicker) == (2, WEST, WEST, (WEST, EAST))
        assert told(deal)[-1] == RoundBegan(2, WEST)

    def test_empty_hands_refill_going_left_from_the_new_lead(self):
        deal = table("7♠ 7♥ 7♦", "K♠", "7♣ K♥", pile="2♠ 3♠ 4♠")
        deal = play(deal, "0:2:7 1:2:K 2:0:7")
        assert told(deal)[-2:] == [RoundBegan(2, WEST), Refilled(YOU, 1)]
        deal = play(table("7♠", "K♠", "7♣ K♥", pile="2♠ 3♠ 4♠", book_size=2), "0:2:7 1:2:K 2:0:7")
        assert [hand(deal, seat) for seat in (EAST, WEST, YOU)] == ["2♠", "3♠", "4♠"]

    def test_a_player_who_is_out_is_not_awaited_even_as_the_lead(self):
        deal = table("7♠ K♠ K♥", "7♥", "7♦ 7♣ K♦ K♣", books=[11, 0, 0])
        deal = play(deal, "0:1:7 1:0:7 2:1:K")
        assert told(deal)[-1] == WentOut(WEST)
        assert (deal.lead, deal.awaited, deal.view(EAST).quicker) == (WEST, (EAST, YOU), ())
        assert refusal(deal, YOU, "7", seat=WEST) == Reason.NOT_YOUR_TURN


class TestChoosing:
    def test_anyone_may_choose_first_and_nothing_is_played_yet(self):
        start = dealt(*HANDS, at_once=True)
        deal = play(start, "1:0:7")
        assert (deal.move, deal.events, deal.hands) == (0, start.events, start.hands)
        assert (deal.turn, deal.view().awaited, deal.view().chosen) == (YOU, (YOU, EAST), (WEST,))
        assert play(deal, "0:1:7").turn == EAST

    def test_a_choice_may_be_changed_until_the_round_closes(self):
        deal = play(dealt(*HANDS, at_once=True), "0:1:7 1:2:5")
        assert deal.view(YOU).my_turn
        assert wanting(YOU, WEST, "K") in deal.view(YOU).legal_asks()
        deal = play(deal, "0:1:K 2:0:Q")
        assert by_move(deal.events)[1][0] == Caught(wanting(YOU, WEST, "K"), 1)

    @pytest.mark.parametrize(
        ("seat", "target", "want", "reason"),
        [
            (EAST, YOU, "7", Reason.RANK_NOT_HELD),
            (EAST, EAST, "Q", Reason.ASKED_SELF),
            (-1, YOU, "Q", Reason.NOT_YOUR_TURN),
            (3, YOU, "Q", Reason.NOT_YOUR_TURN),
        ],
    )
    def test_the_ask_must_be_legal_when_it_is_chosen(self, seat, target, want, reason):
        assert refusal(dealt(*HANDS, at_once=True), target, want, seat) == reason

    def test_nobody_can_choose_for_another_seat(self):
        view = dealt(*HANDS, at_once=True).view(WEST)
        assert view.refusal(wanting(YOU, EAST, "7")) == Reason.NOT_YOUR_TURN

    def test_no_log_can_print_a_sealed_ask(self):
        assert "Ask" not in repr(play(dealt(*HANDS, at_once=True), "0:1:7"))


class TestPlayingOut:
    def test_the_asks_are_played_from_the_lead_and_nobody_asks_again(self):
        deal = play(dealt(*HANDS, pile="4♥", at_once=True), "2:1:2 1:0:K 0:2:9")
        assert outcomes(deal) == [Missed, Caught, Caught]
        assert (deal.move, deal.round, deal.sealed) == (3, 2, ())

    def test_no_draw_is_lucky_or_shown(self):
        deal = play(table("7♠", "2♠", pile="7♥ 3♠"), "0:1:7 1:0:2")
        assert (by_move(deal.view().events)[1][-1], hand(deal, YOU)) == (Drew(YOU, None), "7♠ 7♥")

    def test_a_card_drawn_in_the_round_can_be_caught_in_it(self):
        deal = play(table("7♠", "2♠", pile="2♥"), "0:1:7 1:0:2")
        assert hand(deal, WEST) == "2♠ 2♥"

    def test_a_book_goes_down_before_the_next_ask(self):
        deal = play(table("7♠ 7♥ 7♦ K♠", "7♣ 2♠", pile="3♠"), "0:1:7 1:0:7")
        assert (books(deal, YOU), outcomes(deal)) == ("7", [Caught, TooLate])

    def test_asking_a_hand_that_was_emptied_in_the_round_is_a_miss(self):
        deal = table("7♠ 7♥ 7♦", "7♣ 2♠", "K♠", pile="3♠ 4♠")
        assert outcomes(play(deal, "0:1:7 1:0:2 2:0:K")) == [Caught, Missed, Missed]


class TestTooLate:
    def test_a_player_who_was_robbed_of_the_rank_draws_instead(self):
        deal = play(table("7♠", "7♥ 2♠", pile="3♠"), "0:1:7 1:0:7")
        assert told(deal)[:2] == [TooLate(wanting(WEST, YOU, "7")), Drew(WEST, None)]
        assert (hand(deal, YOU), hand(deal, WEST)) == ("7♠ 7♥", "2♠ 3♠")

    def test_with_the_pile_gone_there_is_no_draw(self):
        deal = play(table("7♠ K♠", "7♥ K♥", "7♦ 7♣ K♦ K♣", books=[11, 0, 0]), "0:1:7 1:2:7 2:1:K")
        assert by_move(deal.events)[2] == [TooLate(wanting(WEST, EAST, "7"))]

    def test_it_is_too_late_even_if_the_player_asked_was_emptied(self):
        deal = play(table("7♠ 7♥ 7♦", "7♣ 2♠", pile="3♠"), "0:1:7 1:0:7")
        assert outcomes(deal) == [Caught, TooLate]

    def test_a_player_with_one_of_the_rank_left_is_in_time(self):
        deal = play(table("7♠ K♠", "7♥ 7♦", hand_over_one=True), "0:1:7 1:0:7")
        assert outcomes(deal) == [Caught, Caught]

    def test_a_card_that_was_laid_down_in_the_round_is_too_late(self):
        deal = table("7♠ K♠", "7♥ 2♠", "7♦", exact_card=True, book_size=2)
        assert outcomes(play(deal, "0:1:7♥ 1:0:2♥ 2:0:7♠"))[-1] == TooLate

    @pytest.mark.parametrize(("west", "outcome"), [("7♥ 2♠", Caught), ("7♥", TooLate)])
    def test_where_any_rank_may_be_asked_for_an_emptied_hand_is_too_late(self, west, outcome):
        deal = play(table("7♠", west, ask_any_rank=True), "0:1:7 1:0:7")
        assert outcomes(deal) == [Caught, outcome]


class TestEndings:
    def test_the_last_book_drops_the_rest_of_the_round(self):
        deal = play(table("7♠ 7♥ 7♦", "7♣", books=[6, 6]), "0:1:7 1:0:7")
        assert (told(deal)[-1], deal.move) == (Ended(Finish.ALL_BOOKS, (YOU,)), 1)
        assert (deal.turn, deal.awaited, deal.view(WEST).my_turn) == (None, (), False)

    @pytest.mark.parametrize(
        ("ending", "finish"),
        [(Ending.EARLY, Finish.HAND_EMPTY), (Ending.FIRST_OUT, Finish.FIRST_OUT)],
    )
    def test_the_other_endings_are_checked_after_each_ask(self, ending, finish):
        deal = play(table("7♠", "7♥", "K♠", ending=ending), "0:1:7 1:0:7 2:0:K")
        assert (told(deal)[-1].finish, deal.move) == (finish, 1)

    def test_so_is_stalemate(self):
        deal = table("7♠ 7♥", "K♠ K♥", "7♦ 7♣ K♦ K♣", books=[11, 0, 0])
        deal = play(replace(deal, idle_asks=STALEMATE - 2), "0:1:7 1:0:K 2:0:7")
        assert (told(deal)[-1].finish, deal.move) == (Finish.STALEMATE, 2)

    def test_two_players_who_can_only_swap_one_card_for_ever_are_spared_the_300_asks(self):
        deal = play(table("7♠ 7♥", "7♦ 7♣", books=[7, 5], exact_card=True), "0:1:7♦ 1:0:7♠")
        assert told(deal)[-1] == Ended(Finish.STALEMATE, (YOU,))

    @pytest.mark.parametrize(
        ("hands", "others", "asks"),
        [
            (("7♠", "7♥ 7♦ 7♣"), {"books": [7, 5]}, "0:1:7 1:0:7"),
            (("7♠ 7♥", "7♦ 7♣"), {"ask_any_rank": True}, "0:1:7 1:0:7"),
            (("7♠ 7♥", "7♦ 7♣", "K♠"), {}, "0:1:7 1:0:7 2:0:K"),
        ],
    )
    def test_they_play_on_while_there_is_a_way_out(self, hands, others, asks):
        assert play(table(*hands, hand_over_one=True, **others), asks).round == 2


def check_a_round(opened: Deal, asks: list, closed: Deal) -> None:
    plain = PlainRound(opened, asks)
    assert ([*map(list, closed.hands)], [*closed.pile]) == (plain.hands, plain.pile)
    assert outcomes(closed)[opened.move :] == plain.outcomes


def check_the_sealing(opened: Deal, asks: list, closed: Deal, rng: Random) -> None:
    """Neither the order of sealing nor a change of mind shows, before the round closes or after."""
    *early, last = rng.sample(asks, len(asks))
    first_thoughts = [rng.choice(opened.view(ask.seat).legal_asks()) for ask in early]
    undecided = replay(opened, first_thoughts)
    decided = replay(undecided, reversed(early))
    assert repr(decided) == repr(undecided)
    for seat in (None, *range(opened.players)):
        assert decided.view(seat) == undecided.view(seat)
    assert decided.awaited == (decided.turn,) == (last.seat,)
    assert decided.play(last) == closed


@pytest.mark.parametrize("players", range(2, 7))
def test_every_round_of_every_mix_goes_by_the_rule_book_however_it_is_sealed(players):
    for rules in AT_ONCE_MIXES:
        if players in table_sizes(rules) and (players == 3 or not rules.seven_for_three):
            rng = Random(f"{players} players, {changes(rules)}")
            played = list(rounds(Deal.start(rules, players, 0, shuffled(rng)), rng))
            for each in played:
                check_a_round(*each)
            if played:
                check_the_sealing(*rng.choice(played), rng)
