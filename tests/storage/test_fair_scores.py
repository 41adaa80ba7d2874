"""Kick, end, leave, I'm back and erase are no way to win, and no way to harm another's record."""

from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement
from random import Random

import pytest

from bot.table.steps import lifecycle, play, presence
from engine import Ending, Rules
from storage import history, leaderboard, totals
from storage.leaderboard import FIRST_RATING
from storage.model import Board, Closure, Order, Person, Record, Result, Seat
from testkit.features import load
from tests.bot.scripted import play_out
from tests.storage.club import ADA, BRAM, CLEO, GUILD

MO = Person(GUILD + 9, "Mo", moderator=True)


def until(books, winner):
    """A step that plays in that seat's favour until it has so many books."""
    return partial(play_out, winner=winner, until=lambda deal: len(deal.books[winner]) >= books)


async def first_deal_that(club, is_wanted, people, *steps):
    """Each try is in a server of its own, so that those passed over leave no score."""
    for guild in range(GUILD + 1000, GUILD + 1200):
        if is_wanted(game := await after(club, await club.deal(*people, guild=guild), *steps)):
            return game
    pytest.fail("no deal went that way")


def laid(game):
    return [len(books) for books in game.deals[0].deal.books]


async def behind(club, books, *people):
    """Ada is the host and has no books, and Bram has that many."""
    return await first_deal_that(
        club,
        lambda game: game.awaited and laid(game)[:2] == [0, books],
        people,
        until(books, winner=1),
    )


async def after(club, game, *steps):
    for step in steps:
        game = await club.tables.change(game.id, step)
    return game


async def records(database, game):
    """Each person's wins, books, and change of rating."""
    key = (
        game.community_id,
        Board.PAIRS if game.options.rules.pairs else Board.STANDARD,
        "all",
        Order.BOOKS,
        1,
        0,
    )
    rows = (await database.read(leaderboard.page, *key)).standings
    return {r.name[0]: (r.wins, r.books, (r.rating or FIRST_RATING) - FIRST_RATING) for r in rows}


async def test_a_host_who_kicks_the_leader_gains_nothing_and_the_leader_keeps_all(club, database):
    game = await behind(club, 7, ADA, BRAM, CLEO)
    kick = partial(presence.kick, person=ADA, user_id=BRAM.id)
    found = await records(database, await after(club, game, kick, partial(play_out, winner=0)))
    assert (found["B"][:2], found["A"][0]) == ((1, 7), 0)
    assert found["A"][2] < 0 < found["B"][2]


@pytest.mark.parametrize("lucky", [0, 1])
async def test_a_kick_at_the_deal_leaves_a_practice_game_that_costs_its_target_nothing(
    club, database, lucky
):
    game = await first_deal_that(club, lambda game: laid(game) == [0, 0], (ADA, BRAM))
    kick = partial(presence.kick, person=ADA, user_id=BRAM.id)
    game = await after(club, game, kick, partial(play_out, winner=lucky))
    assert [(r.board, r.rating) for r in game.deals[0].results] == [
        (Board.PRACTICE, None),
        (None, None),
    ]
    assert await records(database, game) == {}
    assert await database.read(history.boards_of, game.community_id, BRAM.id) == []


async def test_a_kick_from_behind_takes_no_win_from_a_leader_who_was_not_its_target(club, database):
    def is_wanted(game):
        ada, bram, cleo = game.deals[0].results
        return (
            ada.forfeited
            and cleo.books < 3 <= bram.books < laid(game)[2]
            and bram.books > ada.books
        )

    def kick_cleo_from_behind(table, moment):
        wanted = table.awaited and laid(table) == [0, 3, 0]
        return presence.kick(table, moment, ADA, CLEO.id) if wanted else table

    steps = (until(3, winner=1), kick_cleo_from_behind, partial(play_out, winner=2))
    game = await first_deal_that(club, is_wanted, (ADA, BRAM, CLEO), *steps)
    assert (await records(database, game))["B"][0] == 1
    head_to_head = (history.record, game.community_id, Board.STANDARD, BRAM.id, CLEO.id)
    assert await database.read(*head_to_head) == Record(0, 0, 0)


async def test_ending_while_behind_costs_as_much_rating_as_leaving(club, database):
    ended = await behind(club, 2, ADA, BRAM, CLEO)
    ended = await after(club, ended, partial(presence.end, person=ADA))
    left = await after(
        club,
        await club.deal(ADA, BRAM, CLEO),
        partial(presence.leave, person=ADA),
        partial(play_out, winner=1),
    )
    found = await records(database, ended)
    assert found["A"][2] == (await records(database, left))["A"][2] < 0
    await database.write(totals.rebuild, ended.community_id)
    assert await records(database, ended) == found


async def test_ending_a_decided_deal_is_not_giving_up(club):
    game = await after(
        club, await behind(club, 7, ADA, BRAM, CLEO), partial(presence.end, person=ADA)
    )
    assert [result.forfeited for result in game.deals[0].results] == [False] * 3


@pytest.mark.parametrize("way", ["end", "leave"])
async def test_someone_who_leaves_while_behind_loses_though_the_leader_stops_too(
    club, database, way
):
    game = await after(club, await behind(club, 4, ADA, BRAM), partial(presence.leave, person=ADA))
    game = await after(club, game, partial(getattr(presence, way), person=BRAM))
    game = await after(club, game, partial(lifecycle.close, why=Closure.EXPIRED))
    found = await records(database, game)
    assert (found["B"][0], found["A"][0]) == (1, 0)
    assert found["A"][2] < 0 < found["B"][2]


async def test_ending_wins_nothing_from_a_leader_who_has_stepped_out(club, database):
    def is_wanted(game):
        ada, bram = laid(game)
        return game.awaited and 0 < ada < bram < 7 and game.deals[0].moves[-1].by_computer

    steps = (until(1, winner=0), until(3, winner=1), partial(presence.leave, person=BRAM))
    game = await first_deal_that(club, is_wanted, (ADA, BRAM), *steps, until(4, winner=1))
    assert await records(database, await after(club, game, partial(presence.end, person=ADA))) == {}


async def matches(database, game, *people):
    found = [
        await database.read(history.stats, game.community_id, Board.STANDARD, p.id) for p in people
    ]
    return [(stats.matches, stats.matches_won) for stats in found]


@pytest.mark.parametrize("then", [(), (play.deal,), (play.deal, until(7, winner=1))], ids=len)
async def test_ending_a_match_while_behind_gives_it_to_the_leader(club, database, then):
    game = await club.deal(ADA, BRAM, CLEO, play_to=25)
    game = await after(club, game, partial(play_out, winner=1), *then)
    game = await after(club, game, partial(presence.end, person=ADA))
    assert await matches(database, game, ADA, BRAM, CLEO) == [(1, 0), (1, 1), (0, 0)]
    assert await database.read(load, game.id) == game


async def test_a_leader_who_is_kicked_as_the_last_deal_begins_still_wins_the_match(club, database):
    kick = partial(presence.kick, person=ADA, user_id=BRAM.id)
    game = await after(club, await club.deal(ADA, BRAM, play_to=14), partial(play_out, winner=1))
    game = await after(club, game, play.deal, kick, partial(play_out, winner=1))
    assert await matches(database, game, ADA, BRAM) == [(1, 0), (1, 1)]


@pytest.mark.parametrize("people", [(ADA, BRAM), (ADA, BRAM, CLEO)], ids=len)
async def test_a_match_ended_after_kicking_its_leader_is_still_theirs(club, database, people):
    game = await after(club, await club.deal(*people, play_to=25), partial(play_out, winner=1))
    kick = partial(presence.kick, person=ADA, user_id=BRAM.id)
    game = await after(club, game, kick, play.deal, partial(presence.end, person=ADA))
    assert await matches(database, game, ADA, BRAM, CLEO) == [(1, 0), (1, 1), (0, 0)]


async def test_a_newcomer_who_has_finished_no_deal_gives_no_match_away(club, database):
    game = await club.deal(ADA, BRAM, CLEO, play_to=25)
    game = await after(
        club, game, partial(play_out, winner=1), partial(presence.leave, person=CLEO)
    )
    game = await after(club, game, partial(presence.take_over, person=MO, index=2), play.deal)
    game = await after(club, game, partial(presence.end, person=MO))
    assert await matches(database, game, ADA, BRAM, MO) == [(0, 0)] * 3


async def test_the_leader_of_a_match_cannot_win_it_by_ending_it(club, database):
    game = await after(club, await club.deal(ADA, BRAM, play_to=25), partial(play_out, winner=0))
    game = await after(club, game, partial(presence.end, person=ADA))
    assert await matches(database, game, ADA, BRAM) == [(0, 0), (0, 0)]


async def test_a_seats_earlier_books_win_no_match_for_whoever_takes_it_over(club):
    game = await club.deal(ADA, BRAM, CLEO, play_to=25)
    for winner in (1, 2, 1):
        game = await after(
            club, game, *[play.deal] * game.between_deals, partial(play_out, winner=winner)
        )
        if game.match_after(len(game.deals)).totals[1] >= 18:
            break
    leave = partial(presence.leave, person=BRAM)
    game = await after(club, game, leave, partial(presence.take_over, person=MO, index=1))
    while not game.closed:
        game = await after(club, game, play.deal, until(7, winner=1), partial(play_out, winner=2))
    assert game.match_after(len(game.deals)).winners == (1,)
    assert [result.match_won for result in game.deals[-1].results] == [False, False, True]


@pytest.mark.parametrize("ender", [ADA, replace(BRAM, moderator=True), MO], ids=lambda p: p.name)
async def test_a_decided_deal_counts_for_its_winner_whoever_ends_it(club, database, ender):
    game = await after(club, await behind(club, 7, ADA, BRAM), partial(presence.end, person=ender))
    found = await records(database, game)
    assert (found["B"][:2], found["A"][:2]) == ((1, 7), (0, 0))
    assert found["A"][2] < 0 < found["B"][2]
    assert await database.read(load, game.id) == game
    assert (
        await database.read(history.recent_deals, [game.game.name], game.community_id, ADA.id, None)
        == []
    )


async def test_ending_an_undecided_deal_while_behind_is_a_loss_and_harms_nobody_else(
    club, database
):
    game = await behind(club, 2, ADA, BRAM, CLEO)
    found = await records(database, await after(club, game, partial(presence.end, person=ADA)))
    assert (set(found), found["A"][0], found["B"][0]) == ({"A", "B"}, 0, 1)
    assert found["A"][2] < 0 < found["B"][2]


@pytest.mark.parametrize("ender", [replace(BRAM, moderator=True), MO], ids=["leader", "moderator"])
async def test_anyone_else_can_end_an_undecided_deal_and_nothing_is_scored(club, database, ender):
    game = await after(club, await behind(club, 2, ADA, BRAM), partial(presence.end, person=ender))
    assert await records(database, game) == {}


async def test_the_winner_is_rated_as_the_winner_when_the_loser_leaves(club, database):
    game = await behind(club, 7, ADA, BRAM)
    game = await after(club, game, partial(presence.leave, person=ADA), partial(play_out, winner=1))
    duel = await records(database, await club.finish(BRAM, ADA))
    found = await records(database, game)
    assert (found["B"][0], found["B"][2]) == (1, duel["B"][2])
    assert found["A"][2] < 0


async def test_a_leader_who_has_already_won_can_leave(club, database):
    game = await behind(club, 7, ADA, BRAM)
    game = await after(
        club, game, partial(presence.leave, person=BRAM), partial(play_out, winner=0)
    )
    found = await records(database, game)
    assert (found["B"][0], found["A"][0]) == (1, 0)


async def test_coming_back_to_a_stand_ins_seven_books_wins_nothing(club, database):
    steps = (partial(presence.leave, person=BRAM), until(7, winner=1))
    game = await first_deal_that(club, lambda game: game.awaited, (ADA, BRAM), *steps)
    game = await after(
        club, game, partial(presence.come_back, person=BRAM), partial(play_out, winner=0)
    )
    assert game.deals[0].deal.winners == (1,)
    found = await records(database, game)
    assert (found["A"][0], found["B"][0]) == (1, 0)
    assert found["B"][2] < 0


async def test_kicking_the_leader_between_deals_wins_no_match(club):
    game = await after(club, await club.deal(ADA, BRAM, play_to=15), partial(play_out, winner=1))
    game = await after(club, game, partial(presence.kick, person=ADA, user_id=BRAM.id))
    while not game.closed:
        game = await after(club, game, play.deal, partial(play_out, winner=0))
    assert game.deals[-1].results[0].match_won is False


RULES = [Rules(), Rules(book_size=2), Rules(ending=Ending.EARLY)]


@pytest.mark.parametrize("way", ["kick", "end", "leave", "back", "erase"])
async def test_whoever_takes_a_way_out_while_behind_gains_nothing_and_the_leader_loses_nothing(
    club, database, way
):
    rng, tried = Random(way), 0
    for guild in range(GUILD + 1, GUILD + 16):
        people = (ADA, BRAM, CLEO)[: rng.choice((2, 3))]
        game = await club.deal(*people, guild=guild, rules=rng.choice(RULES))
        leader = rng.randrange(1, len(people))
        game = await after(club, game, until(rng.randint(1, 8), leader))
        books = [len(each) for each in game.deals[0].deal.books]
        if game.closed or any(n >= books[leader] for seat, n in enumerate(books) if seat != leader):
            await after(club, game, partial(play_out, winner=0))
            continue
        tried += 1
        step = {
            "kick": partial(presence.kick, user_id=rng.choice(people[1:]).id),
            "end": presence.end,
            "leave": presence.leave,
            "back": presence.leave,
            "erase": presence.withdraw,
        }[way]
        game = await after(club, game, partial(step, person=ADA))
        # From here on the luck is that of Ada's seat or the leader, so nobody else overtakes.
        lucky = rng.choice((0, leader))
        if way == "back":
            game = await after(club, game, until(books[leader] + 1, winner=0))
            game = await after(
                club, game, *[partial(presence.come_back, person=ADA)] * (not game.closed)
            )
            lucky = leader
        game = await after(club, game, partial(play_out, winner=lucky))
        found, results = await records(database, game), game.deals[0].results
        if way == "back":  # Only her own books may put her above anyone.
            above_someone = results[0].books > min(result.books for result in results)
            assert (found["A"][0], found["A"][2] <= 0 or above_someone) == (0, True), game
        elif way in ("kick", "end") or results[0].forfeited:
            assert (found["A"][0], found["A"][2] <= 0) == (0, True), game
        else:  # The deal ended before a computer had to ask for her.
            assert not any(move.by_computer for move in game.deals[0].moves)
        wins, kept, change = found[people[leader].name[0]]
        assert (kept >= books[leader], change >= 0) == (True, True), game
        if results[0].forfeited and kept > max(
            r.books for r in results if r is not results[leader]
        ):
            assert wins == 1, game
    assert tried >= 5


@pytest.mark.parametrize("players", range(2, 7))
async def test_from_equal_ratings_a_better_place_never_gains_less(database, players):
    during = totals.spans(1, 0)
    for guild, books in enumerate(combinations_with_replacement(range(4), players), 1):
        deal = [
            Result(Seat("", user), Board.STANDARD, n, n == books[-1], 0, 0, 0, None)
            for user, n in enumerate(books, 1)
        ]
        credited = await database.write(totals.credit_with_changes, guild, during, deal)
        gains = {(result.books, result.rating.after) for result in credited}
        ordered = [rating for _, rating in sorted(gains)]
        assert (len(gains), ordered) == (len(set(books)), sorted(set(ordered))), books


async def test_a_decided_deal_counts_though_its_table_is_abandoned(club, database):
    game = await behind(club, 7, ADA, BRAM)
    leave = [partial(presence.leave, person=person) for person in (ADA, BRAM)]
    game = await after(club, game, *leave, partial(lifecycle.close, why=Closure.EXPIRED))
    assert (await records(database, game))["B"][:2] == (1, 7)
