"""From Start to the champion."""

import re
from dataclasses import replace

from bot.features.tournament.steps.rounds import BREAK
from bot.features.tournament.steps.standings import standings
from bot.table.steps import play
from bot.table.steps.lifecycle import DAY, WEEK
from storage.model import Closure, Presence, Status
from tests.bot.scripted import rows
from tests.bot.world import CARD, answer, board_rows, buttons, said, text


async def test_a_dozen_play_two_rounds_and_a_final_under_one_message(world, night):
    await night.start(12)
    board_id, heats = night.board.id, await night.heats()
    assert [line.id for line in night.lines] == [heat.thread_id for heat in heats]
    for heat, line in zip(heats, night.lines, strict=True):
        players = await night.players_of(heat)
        assert re.findall(r"<@(\d+)>", line.content) == [str(player.id) for player in players]
        assert f"<#{heat.thread_id}>\n" in text(night.board)
        with night.at(heat):
            assert list(buttons(world.table)) == ["My hand", "Rules"]
            assert "Your hand" in said(await world.tap(players[0], "My hand"))
    assert set(world.pings()) == {person.id for person in night.people}

    await night.finish_round()
    assert "Round 2 starts at" in text(night.board)
    assert len(re.findall(r"^\d+\. \w+ · \d+ points", text(night.board), re.MULTILINE)) == 12
    assert "starts by itself" in said(await night.tap(world.bram, "Next round"))
    next_round = buttons(night.board)["Next round"]
    await night.tap(world.ada, "Next round")
    await night.finish_round()
    assert "already begun" in said(await world.press(world.ada, next_round, night.board))
    assert "for the top 4" in text(night.board)

    await night.finish()
    record = await night.record()
    champion = night.people[record.champion]
    assert [len(heat.players) for heat in record.heats] == [4] * 7
    assert (night.board.id, world.story().count("Champion:")) == (board_id, 1)
    assert f"Champion: {champion.name}" in night.last_post
    assert not CARD.search(world.story())

    assert "Tournament titles 1" in said(await world.run(world.mo, "stats", player=champion))
    other = next(person for person in night.people if person is not champion)
    assert "titles" not in said(await world.run(other, "stats"))
    ((best,),) = rows(
        world, "SELECT max(b) FROM (SELECT sum(books) b FROM results GROUP BY user_id)"
    )
    assert board_rows(said(await world.run(world.mo, "leaderboard")))[0][1] == best
    assert rows(world, "SELECT sum(deals) FROM totals WHERE span = 'all'") == [(28,)]


async def test_a_table_is_played_by_taps_and_its_result_leads_to_the_standings(world, night):
    await night.start()
    (heat,) = await night.heats()
    with night.at(heat):
        for person in night.people:
            await world.tap(person, "My hand")
        await world.play_out(*night.people)
        assert list(buttons(world.table)) == ["Standings", "Review", "Details"]
        page = answer(await world.tap(world.ada, "Standings"))
        assert re.search(r"1\. \w+ · \d+ points.*You are #\d of 4", text(page), re.DOTALL)
        await world.tap(world.ada, "Next round", page)
        (heat,) = await night.heats()
    assert "Round 2 of 2" in text(night.board)


async def test_a_spectator_is_led_to_join_the_tournament_and_not_to_a_next_deal(world, night):
    await night.start()
    with night.at(*await night.heats()):
        page = answer(await world.tap(world.mo, "My hand"))
        assert list(buttons(page)) == ["Standings", "Refresh"]
        await world.tap(world.mo, "Standings", page)
        await world.tap(world.mo, "Join", world.latest(page))
        assert "You’re in" in text(world.latest(page))


async def test_someone_who_wants_no_pings_is_named_without_one(world, night):
    await world.choose(world.bram, "Never", answer(await world.run(world.bram, "preferences")))
    await night.start()
    assert "Bram" in night.lines[0].content
    assert set(world.pings()) == {world.ada.id, world.cleo.id, world.dev.id}


async def test_an_absent_host_holds_up_nothing_and_is_left_out_until_they_join_again(world, night):
    await night.start(5, preset="standard", turn_time=60)
    (heat,) = await night.heats()
    seat = (table := await night.table_of(heat)).seat_of(world.ada.id)

    def until_ada_is_due(table, moment):
        while table.turn != seat:
            table = play.computer_moves(table, moment)
        return table

    while table.seats[seat].presence is Presence.HERE:
        await night.change(heat, until_ada_is_due)
        await world.wait(61)
        while (table := await night.table_of(heat)).timed_out:
            await world.wait(3)
    await night.finish_round()
    assert "Ada (out) · 0 points" in text(night.board)

    await world.wait(BREAK + 1)
    (heat,) = await night.heats()
    assert set(await night.players_of(heat)) == set(night.people[1:])
    await night.finish_round()
    await night.tap(world.ada, "Join")
    assert "(out)" not in text(night.board)


async def test_when_everyone_leaves_a_table_computers_finish_it_and_it_ends_by_itself(world, night):
    await night.start()
    (heat,) = await night.heats()
    with night.at(heat):
        for person in night.people:
            await world.run(person, "leave")
    await world.wait(10)
    assert (await night.table_of(heat)).closed is Closure.FINISHED
    assert "Too few are left" in text(night.board)
    await world.wait(BREAK + 1)
    assert "Everyone left" in text(night.board)
    assert "Champion" not in world.story()


async def test_people_drop_out_and_join_between_rounds_but_not_for_the_final_alone(world, night):
    await night.start()
    await night.finish_round()
    assert "keep your points" in said(await night.tap(world.bram, "Leave"))
    await night.tap(world.mo, "Join")
    night.people.append(world.mo)
    await world.wait(BREAK + 1)
    (heat,) = await night.heats()
    assert set(await night.players_of(heat)) == {world.ada, world.cleo, world.dev, world.mo}
    await night.finish_round()
    assert "too late" in said(await night.tap(world.member("Zed"), "Join"))
    assert "You’re in" in said(await night.tap(world.bram, "Join"))


async def test_leaving_during_a_round_gives_the_seat_to_a_computer(world, night):
    await night.start()
    await world.tap(world.bram, "Leave", await night.page(world.bram))
    await world.run(world.cleo, "leave")
    await world.tap(world.dev, "Join", answer(await world.run(world.dev, "leave")))
    (heat,) = await night.heats()
    seats = (await night.table_of(heat)).seats
    assert {seat.name for seat in seats if seat.presence is Presence.LEFT} == {"Bram", "Cleo"}
    await night.finish()
    assert re.search("Champion: (Ada|Dev)\nToo few were left for a final", night.last_post)


async def test_a_break_outlasts_a_restart_and_one_that_ran_out_meanwhile_starts_again(world, night):
    await night.start(rounds=3)
    await night.finish_round()
    await world.restart(down_for=BREAK / 2)
    await world.wait(BREAK / 2 + 1)
    await night.finish_round()
    await world.restart(down_for=10 * BREAK)
    assert "Round 3 starts at" in text(night.board)
    await world.wait(BREAK + 1)
    assert len(night.lines) == 3


async def test_with_a_day_for_each_turn_the_break_is_an_hour(world, night):
    await night.start(turn_time=DAY)
    await night.finish_round()
    await world.wait(59 * 60)
    assert len(night.lines) == 1
    await world.wait(61)
    assert len(night.lines) == 2


async def test_a_table_that_cannot_open_can_be_ended_and_else_closes_it_in_a_week(world, night):
    await night.open()
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)
    await night.tap(world.ada, "Start")
    assert "which is not open yet" in text(await night.page(world.bram))
    page = await night.page(world.ada, "Manage")
    await world.choose(world.ada, "Round 1 · Table 1", page)
    await world.tap(world.ada, "End the table", world.latest(page))
    assert text(night.board).count("12 points") == 4
    await world.wait(BREAK + 1)
    assert "I have lost a permission" in text(night.board)
    await world.wait(WEEK + 1)
    assert "for too long" in text(night.board)


async def test_no_player_can_end_or_kick_at_a_table_but_a_host_who_is_not_playing_can(world, night):
    await night.open(6)
    await night.tap(world.ada, "Leave")
    await night.tap(world.ada, "Start")
    (heat,) = await night.heats()
    with night.at(heat):
        for person in night.people[1:]:
            assert "tournament’s host" in said(await world.run(person, "end"))
            assert "tournament’s host" in said(await world.run(person, "kick", player=world.mo))
        await world.run(world.ada, "kick", player=world.bram)
        await world.tap(world.ada, "End", answer(await world.run(world.ada, "end")))
        assert list(buttons(world.table)) == ["Standings"]
    assert "were removed" in said(await night.tap(world.bram, "Join"))


async def test_a_stuck_table_is_ended_from_the_standings_and_scored_as_it_stands(world, night):
    await night.start(7, preset="standard")
    first, second = await night.heats()

    def until_a_book(table, moment):
        while not any(table.deals[-1].deal.books):
            table = play.computer_moves(table, moment)
        played = table.deals[-1]
        own = tuple(replace(move, by_computer=False) for move in played.moves)
        return replace(table, deals=(replace(played, moves=own),))

    await night.change(first, until_a_book)
    books = (await night.table_of(first)).deals[-1].deal.books
    assert "host or a moderator" in said(await night.tap(world.bram, "Manage"))
    page = await night.page(world.mo, "Manage")
    await world.choose(world.mo, "Round 1 · Table 1", page)
    end = buttons(world.latest(page))["End the table"]
    assert "host or a moderator" in said(await world.press(world.bram, end, night.board))
    await world.tap(world.mo, "End the table", world.latest(page))

    assert f"<#{first.thread_id}> · ended early" in text(night.board)
    leader = standings(await night.record())[0]
    assert (bool(books[first.players.index(leader.entrant)]), leader.points) == (True, 24)
    assert (await night.heats(), rows(world, "SELECT * FROM results")) == ([second], [])
    assert "already over" in said(await world.press(world.mo, end, night.board))


async def test_a_final_that_ends_level_goes_to_the_higher_in_the_standings(world, night):
    await night.start(rounds=1)
    await night.finish_round()
    await night.tap(world.ada, "Next round")
    with night.at(*await night.heats()):
        await world.tap(world.mo, "End", answer(await world.run(world.mo, "end")))
    leader = re.search(r"^1\. (\w+)", text(night.board), re.MULTILINE)[1]
    assert f"Champion: {leader}\nThe final was tied" in night.last_post


async def test_ending_it_all_closes_its_tables_and_names_no_champion(world, night):
    await night.start(6)
    heats = await night.heats()
    assert "host or a moderator" in said(await world.run(world.bram, "end"))
    await world.tap(world.ada, "Keep", answer(await world.run(world.ada, "end")))
    assert await night.heats() == heats
    await world.tap(world.ada, "End the", answer(await world.run(world.ada, "end")))
    assert [(await night.table_of(heat)).closed for heat in heats] == [Closure.ENDED] * 2
    assert "ended, with no champion" in text(night.board)
    assert {entrant.status for entrant in (await night.record()).entrants} == {Status.IN}
    assert rows(world, "SELECT * FROM tournament_posts") == []


async def status_of(night, person):
    record = await night.record()
    return record.entrants[record.entrant_of(person.id)].status


async def test_leaving_and_taking_ones_seat_back_in_a_thread_holds_for_the_tournament(world, night):
    await night.start()
    with night.at(*await night.heats()):
        assert "You are out" in said(await world.run(world.bram, "leave"))
        assert await status_of(night, world.bram) is Status.OUT
        await world.tap(world.bram, "I’m back", answer(await world.tap(world.bram, "My hand")))
        assert await status_of(night, world.bram) is Status.IN
        assert "cannot join it again" in said(await world.run(world.mo, "kick", player=world.dev))
    assert await status_of(night, world.dev) is Status.REMOVED


async def test_commands_in_a_finished_tables_thread_reach_the_tournament(world, night):
    await night.start()
    (heat,) = await night.heats()
    await night.finish_round()
    with night.at(heat):
        assert "Round 2 starts at" in said(await world.run(world.bram, "table"))
        await world.run(world.bram, "leave")
    assert await status_of(night, world.bram) is Status.OUT


async def test_a_table_beside_a_tournament_takes_the_commands_of_its_own_players_alone(
    world, night
):
    await night.open(5)
    await world.open(world.mo, world.cleo)
    assert "out of this tournament" in said(await world.run(world.ada, "kick", player=world.dev))
    assert "Close this tournament?" in said(await world.run(world.ada, "end"))
    assert "left the table" in said(await world.run(world.cleo, "leave"))
    assert await status_of(night, world.cleo) is Status.IN


async def test_a_table_of_absentees_takes_one_turn_for_each(world, night):
    await night.start(turn_time=60)
    for _ in range(4 * 6 + 12):
        await world.wait(10)
    assert [heat.scores != () for heat in (await night.record()).heats] == [True]


async def test_ending_a_table_to_which_nobody_came_gives_them_nothing(world, night):
    await night.start(turn_time=60)
    (heat,) = await night.heats()
    await world.wait(61)
    with night.at(heat):
        await world.tap(world.mo, "End the game", answer(await world.run(world.mo, "end")))
    record = await night.record()
    assert (record.playing, {row.points for row in standings(record)}) == ([], {0})


async def test_the_champion_is_not_told_their_place_before_the_final(world, night):
    await night.start(rounds=1)
    await night.finish()
    champion = night.people[(await night.record()).champion]
    page = said(await world.tap(champion, "Standings", world.public()[-1]))
    assert page.startswith("Standings before the final")
    assert "You are #" not in page


async def test_if_the_champion_cannot_be_posted_the_standings_become_that_post(world, night):
    await night.start(rounds=1)
    await night.finish_round()
    await world.wait(BREAK + 1)
    board, path = night.board, f"/channels/{world.channel.id}/messages"
    # They are the ping, the podium, and the podium without its picture.
    world.env.inject_error("POST", path, status=403, code=50013, times=3)
    await night.finish_round()
    assert "Champion:" in text(world.latest(board))


async def test_if_every_finalist_leaves_someone_who_stayed_is_champion(world, night):
    await night.start(6, rounds=1)
    await night.finish_round()
    await world.wait(BREAK + 1)
    (final,) = await night.heats()
    for person in await night.players_of(final):
        await world.run(person, "leave")
    await world.wait(1)
    record = await night.record()
    assert record.champion in set(record.playing) - set(final.players)
    assert "so the standings decide it" in night.last_post
