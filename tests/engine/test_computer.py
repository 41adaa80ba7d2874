"""The three levels: what each asks, that none cheats, and that all finish."""

from random import Random
from statistics import fmean

import pytest

from engine import Ask, Deal, Ending, Preset, Reason, Refused, Rules
from engine.coach import advise
from engine.computer import Level, choose
from engine.deal import STALEMATE
from engine.events import Finish
from testkit.arena.contest import Contest
from testkit.arena.games import random_mix
from testkit.arena.players import Player
from tests.engine.playouts import (
    AT_ONCE_MIXES,
    DISTINCT_MIXES,
    playout,
    replay,
    shuffled,
    table_sizes,
)
from tests.engine.positions import ask, dealt, play, wanted

YOU, WEST, EAST = range(3)
HANDS = "7♠ 7♥ K♦ 3♣ 9♣", "7♦ 2♠ 5♥ 8♦ K♣", "A♠ 2♥ 6♦ 10♣ Q♠"


def choices(level: Level, deal: Deal) -> set[tuple[int, str]]:
    """Every (target, want) that the level comes up with in sixty tries."""
    rng, view = Random(1), deal.view(deal.turn)
    return {(its.target, wanted(its)) for its in (choose(level, view, rng) for _ in range(60))}


def finish(level: Level, rules: Rules, players: int, rng: Random) -> Finish:
    deal = Deal.start(rules, players, 0, shuffled(rng))
    while deal.turn is not None:
        deal = deal.play(choose(level, deal.view(deal.turn), rng))
    return deal.events[-1].finish


def kings_asked_for_a_round_ago() -> Deal:
    """West asked for kings, East had a turn since, and now you hold a king and are to ask."""
    return ask(ask(dealt(*HANDS, pile="4♥ 4♠", dealer=YOU), EAST, "K"), WEST, "A")


class TestRegular:
    def test_takes_a_sure_catch(self):
        assert choices(Level.REGULAR, kings_asked_for_a_round_ago()) == {(WEST, "K")}

    def test_otherwise_asks_for_its_longest_rank_and_breaks_ties_at_random(self):
        assert choices(Level.REGULAR, dealt(*HANDS)) == {(WEST, "7"), (EAST, "7")}

    def test_asks_the_biggest_hand(self):
        deal = ask(dealt(*HANDS, pile="4♥", dealer=WEST), WEST, "A")
        assert choices(Level.REGULAR, deal) == {(EAST, "7")}

    def test_does_not_ask_someone_known_to_lack_the_rank(self):
        deal = ask(dealt(*HANDS, pile="7♣"), EAST, "7")
        assert choices(Level.REGULAR, deal) == {(WEST, "7")}


class TestEasy:
    def test_takes_a_catch_that_it_has_only_just_heard_of(self):
        assert choices(Level.EASY, ask(dealt(*HANDS, pile="4♥"), EAST, "K")) == {(YOU, "K")}

    def test_forgets_an_older_one(self):
        assert len(choices(Level.EASY, kings_asked_for_a_round_ago())) > 1

    def test_remembers_a_recent_miss(self):
        deal = ask(dealt(*HANDS, pile="3♠"), WEST, "3")
        assert (WEST, "3") not in choices(Level.EASY, deal)

    def test_asks_for_the_ranks_that_it_has_fewest_of(self):
        assert {rank for _, rank in choices(Level.EASY, dealt(*HANDS))} == {"K", "3", "9"}

    @pytest.mark.parametrize(("players", "deals"), [(2, 400), (3, 120)])
    def test_loses_to_a_beginner(self, players, deals):
        contest = Contest(Player.BEGINNER, Player.EASY, Preset.STANDARD, players)
        assert fmean(contest.win_share(1, number) for number in range(deals)) > 1 / players + 0.03


class TestExpert:
    def test_completes_a_book_that_is_there_for_the_taking(self):
        deal = dealt("K♠ K♥ K♦ 3♣ 9♣", *HANDS[1:], pile="4♥ 4♠", dealer=YOU, ending=Ending.EARLY)
        deal = ask(ask(deal, EAST, "K"), WEST, "A")
        assert choices(Level.EXPERT, deal) == {(WEST, "K")}

    def test_beats_regulars(self):
        contest = Contest(Player.EXPERT, Player.REGULAR, Preset.STANDARD, players=4)
        assert fmean(contest.win_share(1, number) for number in range(80)) > 0.28

    @pytest.mark.parametrize(
        "rules",
        [
            Rules(ending=Ending.FIRST_OUT),
            Rules(exact_card=True),
            Rules(hand_over_one=True),
            Preset.AUTHORS.rules,
            Rules(at_once=True, exact_card=True),
        ],
    )
    def test_beats_regulars_under_house_rules(self, rules):
        contest = Contest(Player.EXPERT, Player.REGULAR, rules, players=4)
        assert fmean(contest.win_share(1, number) for number in range(24)) > 0.33

    @pytest.mark.parametrize(("players", "deals"), [(3, 400), (6, 90)])
    def test_beats_regulars_all_at_once(self, players, deals):
        contest = Contest(Player.EXPERT, Player.REGULAR, Preset.ALL_AT_ONCE, players)
        assert fmean(contest.win_share(1, number) for number in range(deals)) > 1 / players

    def test_all_at_once_it_takes_a_book_that_is_there_for_the_taking(self):
        deal = dealt("K♠ K♥ K♦ 2♣ 9♣", *HANDS[1:], pile="4♥ 4♠ 4♦", dealer=WEST, at_once=True)
        deal = play(deal, "2:1:Q 0:1:9 1:2:K")
        assert choices(Level.EXPERT, deal) == {(WEST, "K")}

    def test_beats_a_regular_when_any_rank_may_be_asked_for(self):
        contest = Contest(Player.EXPERT, Player.REGULAR, Rules(ask_any_rank=True), players=2)
        assert fmean(contest.win_share(1, number) for number in range(40)) > 0.58

    def test_does_not_give_its_suits_away_by_always_guessing_the_same_one(self):
        asks = choices(Level.EXPERT, dealt(*HANDS, exact_card=True))
        assert len({want for _, want in asks}) > 1


@pytest.mark.parametrize("level", Level)
class TestEveryLevel:
    @pytest.mark.parametrize("preset", Preset)
    def test_finishes_every_preset(self, level, preset):
        rng = Random(f"{level} {preset}")
        players = rng.choice(table_sizes(preset.rules))
        assert finish(level, preset.rules, players, rng) != Finish.STALEMATE

    def test_finishes_mixes_of_house_rules(self, level):
        rng = Random(level.value)
        for rules in rng.sample([rules for rules in DISTINCT_MIXES if not rules.at_once], 6):
            assert finish(level, rules, rng.choice(table_sizes(rules)), rng) != Finish.STALEMATE

    def test_never_tugs_at_a_rank_until_the_stalemate_all_at_once(self, level):
        player, rng = Player(level), Random(level.value)
        tug_of_war = Rules(at_once=True, hand_over_one=True, ask_any_rank=True)
        for number, rules in enumerate([tug_of_war] * 3 + rng.sample(AT_ONCE_MIXES, 9)):
            contest = Contest(player, player, rules, rng.choice(table_sizes(rules)))
            assert contest.end(1, number).idle_asks < STALEMATE / 2, contest

    def test_chooses_the_same_whatever_the_others_have_sealed(self, level):
        deal = dealt(*HANDS, at_once=True)
        views = (deal.play(sealed).view(EAST) for sealed in deal.legal_asks())
        chosen = {choose(level, view, Random(1)) for view in views}
        assert chosen == {choose(level, deal.view(EAST), Random(1))}

    def test_leaves_nobody_out_when_the_turn_goes_to_the_player_asked(self, level):
        player, rules = Player(level), Rules(pass_to_asked=True, hand_over_one=True)
        contest = Contest(player, player, rules, players=3)
        assert max(contest.longest_wait(1, number) for number in range(6)) < 30

    def test_keeps_nobody_waiting_long_under_mixes_of_house_rules(self, level):
        player, rng = Player(level), Random(level.value)
        for number, players in enumerate([3, 4, 6] * 5):
            contest = Contest(player, player, random_mix(players, rng), players)
            assert contest.longest_wait(1, number) < 40, contest

    def test_does_not_stall_with_no_pile_and_everyone_overdue(self, level):
        player = Player(level)
        rules = Rules(pass_to_asked=True, hand_over_one=True, ask_any_rank=True, deal_all=True)
        contest = Contest(player, player, rules, players=6)
        turns = (turn for number in range(3) for turn in contest.turns(1, number))
        assert max(deal.idle_asks for deal, _, _ in turns) < 100

    def test_plays_in_the_arena_as_it_does_at_a_table(self, level):
        player = Player(level)
        for deal, knowledge, _ in Contest(player, player, Preset.STANDARD, 3).turns(1, 0):
            view = deal.view(deal.turn)
            assert choose(level, view, Random(1)) == Random(1).choice(player.style(view, knowledge))

    def test_refuses_to_choose_out_of_turn(self, level):
        with pytest.raises(Refused) as refused:
            choose(level, dealt(*HANDS).view(WEST), Random(1))
        assert refused.value.reason == Reason.NOT_YOUR_TURN


def rearranged(deal: Deal, asks: list[Ask], rng: Random) -> Deal:
    """Other hidden cards behind the same story: swaps in the deck that the asker cannot notice."""
    seen = deal.view(deal.turn)
    for _ in range(12):
        hidden = [card for hand in (*deal.hands, deal.pile) for card in hand]
        hidden = [card for card in hidden if card not in seen.hand]
        one, other = rng.choice(hidden), rng.choice(hidden)
        deck = [{one: other, other: one}.get(card, card) for card in deal.deck]
        try:
            twin = replay(Deal.start(deal.rules, deal.players, deal.dealer, deck), asks)
        except Refused:
            continue
        if twin.view(deal.turn) == seen:
            deal = twin
    return deal


def test_rearranging_hidden_cards_changes_no_choice_and_no_advice():
    def thoughts(deal: Deal) -> list:
        view = deal.view(deal.turn)
        advice = [advise(view), advise(view, secrecy=True)]
        return [*advice, *(choose(level, view, Random(1)) for level in Level)]

    rng, different_hands = Random(3), 0
    for rules in [*(preset.rules for preset in Preset), *rng.sample(DISTINCT_MIXES, 30)]:
        deal, asks = Deal.start(rules, rng.choice(table_sizes(rules)), 0, shuffled(rng)), []
        for played, after in playout(deal, rng):
            if after.turn is None or after.move > 12:
                break
            deal, asks = after, [*asks, played]
        if deal.turn is not None:
            twin = rearranged(deal, asks, rng)
            assert thoughts(twin) == thoughts(deal)
            different_hands += twin.hands != deal.hands
    assert different_hands > 20
