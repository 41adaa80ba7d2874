"""Points, tie-breaks and the one champion."""

from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import pytest

from bot.features.tournament.steps import entry
from bot.features.tournament.steps.standings import final_order, standings
from storage.model import Closure, Heat, Score
from storage.model.nights import FIRST_PLACE, points
from tests.bot.features.tournament import scenes
from tests.bot.features.tournament.scenes import DOZEN, scores


@pytest.mark.parametrize(
    ("books", "earned"),
    [
        ((7, 4, 2), [24, 12, 0]),
        ((1, 6, 4, 2), [0, 24, 16, 8]),
        ((6, 4, 2, 1, 0), [24, 18, 12, 6, 0]),
        ((5, 5, 2, 1), [20, 20, 8, 0]),
        ((0, 0, 0, 0, 0), [12] * 5),
    ],
)
def test_places_earn_even_steps_and_equals_share(books, earned):
    assert points(scores(*books)) == earned


@pytest.mark.parametrize("players", [3, 4, 5])
def test_in_every_finishing_order_the_average_is_the_same_and_more_books_earn_more(players):
    for books in product(range(players), repeat=players):
        earned = points(scores(*books))
        assert sum(earned) * 2 == FIRST_PLACE * players
        for one, other in product(range(players), repeat=2):
            assert (books[one] > books[other]) == (earned[one] > earned[other])


def test_whoever_forfeits_earns_nothing_and_counts_as_beaten():
    gone = Score(9, forfeited=True)
    assert points([gone, Score(3), Score(1), gone]) == [0, 24, 16, 0]


def test_going_out_first_beats_having_more_books():
    assert points([Score(1, won=True), Score(3), Score(2)]) == [24, 12, 0]


def test_level_points_are_split_by_books_times_table_size_and_then_by_lot():
    tournament = scenes.lobby(DOZEN[:10], Random(0))
    heats = (
        Heat(1, 1, 1, (0, 1, 2), scores=scores(7, 4, 2)),
        Heat(1, 2, 2, (3, 4, 5, 6), scores=scores(6, 4, 2, 1)),
        Heat(1, 3, 3, (7, 8, 9), scores=scores(7, 5, 1)),
    )
    for lots, leaders in ((range(10), [3, 0, 7]), (range(10, 0, -1), [3, 7, 0])):
        entrants = (replace(e, lot=lot) for e, lot in zip(tournament.entrants, lots, strict=True))
        rows = standings(replace(tournament, heats=heats, entrants=tuple(entrants)))
        assert [row.entrant for row in rows[:3]] == leaders


def test_any_field_ends_with_one_champion_who_led_into_the_final_and_was_not_beaten_in_it():
    rng, tied = Random(3), 0
    for count in range(entry.FEWEST_PLAYERS, entry.MOST_PLAYERS + 1):
        names, round_count = [f"P{n}" for n in range(count)], rng.randint(1, 3)
        *_, last_break, _, over = scenes.stages(names, rng, round_count)
        assert standings(over) == standings(last_break)
        ranked = [row.entrant for row in standings(over)]
        assert (sorted(ranked), over.round) == (list(range(count)), round_count + 1)
        assert list(over.final.players) == ranked[: len(over.final.players)]
        winners = [entrant for entrant, score in final_order(over) if score.won]
        assert (over.closed, over.champion) == (Closure.FINISHED, min(winners, key=ranked.index))
        tied += len(winners) > 1
    assert tied > 5


def test_the_order_in_which_tables_finish_changes_nothing():
    rng = Random(4)
    *_, last_break, _, _ = scenes.stages(DOZEN, rng, 3)
    shuffled = replace(last_break, heats=tuple(rng.sample(last_break.heats, 9)))
    assert standings(shuffled) == standings(last_break)


def without(tournament, *entrants):
    for entrant in entrants:
        leave = partial(entry.leave, person=scenes.person(tournament, entrant))
        tournament = scenes.step(tournament, leave)
    return tournament


@pytest.fixture
def before_the_final():
    _, _, tournament, *_ = scenes.stages(DOZEN[:8], Random(5), 1)
    return tournament, [row.entrant for row in standings(tournament)]


def test_a_leader_who_drops_out_gives_the_next_their_place_in_the_final(before_the_final):
    tournament, ranked = before_the_final
    assert scenes.drawn(without(tournament, ranked[0]), Random(0)).final.players == (*ranked[1:5],)


def test_with_too_few_for_a_final_the_best_who_stayed_is_champion(before_the_final):
    tournament, ranked = before_the_final
    over = scenes.drawn(without(tournament, *ranked[:2], *ranked[4:]), Random(0))
    assert (over.final, over.champion) == (None, ranked[2])
    assert scenes.drawn(without(tournament, *ranked), Random(0)).champion == ranked[0]


def test_someone_who_was_removed_during_the_final_is_not_champion(before_the_final):
    tournament, ranked = before_the_final
    final = scenes.drawn(tournament, Random(0))
    remove = partial(entry.remove, user_id=final.entrants[ranked[0]].user_id)
    assert (
        scenes.scored(scenes.step(final, remove), lambda _: scores(7, 1, 3, 2)).champion
        == ranked[2]
    )
