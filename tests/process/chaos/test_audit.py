"""What the audit reads and excuses, shown without a chaos run."""

import time
from datetime import datetime

import pytest

from testkit.database import snapshot, sql, wind_clock
from testkit.referee import audit
from testkit.referee.diary import Diary, Erasure, Outage
from testkit.referee.logs import faults_in_log
from testkit.referee.reading import (
    Told,
    asks_in,
    calls_in,
    is_invitation,
    is_over,
)
from testkit.referee.record import english
from tests.process.chaos.run import is_all_over
from tests.process.party import Party, eventually


def test_the_audit_reads_each_ask_of_a_turn_and_none_in_a_highlight():
    turn = "**Ada** took **two 7s** and **a 2** from Bram, but Cleo had no kings."
    highlight = english()("highlight-steal", name="**Ada**", ranks="sevens", **{"from": "**Bram**"})
    asks = [("Bram", "sevens"), ("Bram", "twos"), ("Cleo", "kings")]
    assert asks_in(f"{turn}\n{highlight}") == [Told("Ada", *ask) for ask in asks]


async def test_the_audit_takes_one_invitation_to_a_rematch_for_the_other_players(dealt, bot):
    """A short run may have no rematch, so this makes one."""
    channel, ada, bram = dealt.channel, dealt.ada, dealt.bram
    await ada.run(channel, "gofish end")
    await ada.click(channel, "End the game")
    await bot.discord.until(lambda: "Rematch" in dealt.driver.table.labels)
    await ada.click(channel, "Rematch")
    (invitation,) = await bot.discord.until(lambda: list(filter(is_invitation, calls_in(channel))))
    evidence = audit.gather(bot.discord, Diary(), bot.output, bot.database)
    assert list(audit.nobody_is_called_twice(evidence)) == []

    for wrong in ({ada.id}, {ada.id, bram.id}, {bram.id, dealt.cleo.id}):
        invitation.pinged = wrong
        assert any(audit.nobody_is_called_twice(evidence))
    invitation.pinged, channel.posted[0] = {bram.id}, invitation
    assert any(audit.nobody_is_called_twice(evidence))


async def test_the_audit_knows_a_lobby_that_offers_all_at_once(dealt, bot):
    channel, ada = dealt.channel, dealt.ada
    await ada.run(channel, "gofish end")
    await ada.click(channel, "End the game")
    await bot.discord.until(lambda: "Rematch" in dealt.driver.table.labels)
    await ada.run(channel, "gofish start", computers=2, invite=dealt.bram)
    await bot.discord.until(lambda: any(map(is_invitation, calls_in(channel))))
    assert dealt.driver.table.labels[0] == "All at once"
    evidence = audit.gather(bot.discord, Diary(), bot.output, bot.database)
    assert list(audit.nobody_is_called_twice(evidence)) == []


async def test_the_audit_lets_a_rounds_call_spare_only_someone_who_may_be_looking(bot):
    await bot.start()
    party = Party(bot)
    ada, bram = party.players
    await party.deal_with_calls(preset="All at once", computers=1, turn_time=600)
    await bot.discord.until(lambda: party.calls)
    deal = party.record.deals[-1].deal
    for player in (ada, bram):
        ask = deal.view(party.record.seat_of(player.id)).legal_asks()[0]
        await party.driver.make_ask(player, ask, deal.move)
    await bot.discord.until(lambda: party.pings.count({ada.id, bram.id}) == 2)
    call, played = party.calls[-1], party.record.deals[-1].deal.move
    await bot.kill()
    wind_clock(bot.database, party.channel.id, 601)
    await bot.start()
    await eventually(lambda: party.record.deals[-1].deal.move > played)
    evidence = audit.gather(bot.discord, Diary(), bot.output, bot.database)

    call.pinged = {ada.id}  # Bram's ask began the round, and his answer showed it.
    assert list(audit.nobody_is_called_twice(evidence)) == []
    call.pinged = {bram.id}
    assert any(audit.nobody_is_called_twice(evidence))


@pytest.mark.parametrize(
    ("second", "message", "excused"),
    [
        (2, "The database refused an interaction (unavailable: connection is closed)", True),
        (0, "The database refused an interaction (unavailable: connection is closed)", False),
        (4, "The database refused an interaction (unavailable: connection is closed)", False),
        (2, "The database refused an interaction (damaged: invalid page)", False),
        (2, "The database refused an interaction (unavailable: 7♠)", False),
        (2, "An interaction failed", False),
    ],
)
def test_an_outage_excuses_only_its_own_errors_while_it_lasts(second, message, excused):
    crash = datetime.fromisoformat("2030-01-01 12:00:01").timestamp()
    line = f"2030-01-01 12:00:0{second},000 ERROR   bot.transport.dispatcher: {message}"
    assert any(faults_in_log(line, "a-token", [Outage(crash, crash + 2)])) != excused


async def test_the_audit_notices_what_is_left_of_an_erased_person(dealt, bot):
    def left_of(person, confirmed_at):
        diary = Diary(erasures=[Erasure(person, dealt.channel, confirmed_at)])
        evidence = audit.gather(bot.discord, diary, "", bot.database)
        return list(audit.erased_people_are_gone(evidence))

    await dealt.pass_the_turn()
    gone, other = dealt.waiter, dealt.asker
    assert left_of(gone, time.time())
    await gone.run(dealt.channel, "gofish privacy")
    await gone.click(dealt.channel, "Erase my data")
    await gone.click(dealt.channel, "Erase it for good")
    await bot.kill()
    assert left_of(gone, time.time()) == []
    assert any("names" in each for each in left_of(gone, time.time() - 3600))
    assert any("has lost someone" in each for each in left_of(dealt.cleo, time.time()))
    sql(bot.database, "UPDATE seats SET name = ? WHERE user_id = ?", gone.name, other.id)
    assert any("seats still has" in each for each in left_of(gone, time.time()))


async def test_a_run_is_not_over_while_a_lobby_is_open(bot):
    def all_over():
        with snapshot(bot.database) as connection:
            return is_all_over(connection)

    await bot.start()
    party = Party(bot)
    await party.open()
    await party.all_told()
    assert not all_over()
    await party.ada.run(party.channel, "gofish end")
    await party.ada.click(party.channel, "End the game")
    await party.all_told()
    assert is_over(party.driver.table)
    assert all_over()
    await party.ada.run(party.channel, "gofish tournament")
    assert not all_over()
