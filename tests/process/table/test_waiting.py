"""All at once and plans, where timing and the life of the process matter."""

from dataclasses import replace

import pytest

from bot.runtime.clock import time_of
from engine import Ask
from testkit.features import all_asks, moves_of
from testkit.loopback.accounts import new_id
from testkit.referee import audit
from testkit.referee.custom_ids import read
from testkit.referee.diary import Attempt, Diary
from testkit.referee.reading import answer_to, asks_told, awaited, plan_line, sealed_line
from testkit.referee.record import replay
from tests.process.friends import Friends
from tests.process.party import SHARED, Party, eventually

pytestmark = SHARED


def any_ask(party, person):
    """One that is legal now, or would be if it were that player's turn."""
    view = party.record.deals[-1].deal.view(party.players.index(person))
    return view.as_if_due().legal_asks()[0]


def same_moment(party):
    """Each person's ids run ahead of the clock, so this brings the players level."""
    last = party.discord.last_interaction_ids
    moment = max(party.discord.now(), *(time_of(last[each.id]) for each in party.players)) + 2
    last |= {each.id: new_id(moment) for each in party.players}


async def last_tap(party, person):
    """The tap that seals an ask, as its hand and its button."""
    await person.click(party.table, "My hand")
    move = party.record.deals[-1].deal.move
    name = await party.driver.prepare_ask(person, any_ask(party, person), move)
    return party.driver.hand(person).latest, name


async def seal(party, person):
    return await person.click(*await last_tap(party, person))


async def plan_for_the_waiter(party):
    """Give the asker's miss, not yet sent, and the plan with the tap that made it.

    A miss takes nothing from either hand, so the plan is still legal when its turn comes.
    """
    while True:
        deal = party.record.deals[-1].deal
        if misses := [ask for ask in deal.legal_asks() if deal.play(ask).turn != deal.turn]:
            wanted = any_ask(party, party.waiter)
            return misses[0], wanted, await party.plan(wanted)
        await party.driver.make_ask(party.asker, deal.legal_asks()[0], deal.move)
        await party.settled()


async def tap_ask(party, ask):
    asker, move = party.players[ask.seat], party.record.deals[-1].deal.move
    await asker.click(party.table, "My hand")
    return await party.driver.make_ask(asker, ask, move)


def made_by(party, tap) -> list[Ask]:
    game = party.record
    made = zip(moves_of(game), all_asks(game), strict=True)
    return [ask for move, ask in made if move.interaction_id == tap.id]


def evidence_of(party, *taps):
    diary = Diary([Attempt(tap, read(tap.data["custom_id"]), True) for tap in taps])
    found = audit.gather(party.discord, diary, "", party.bot.database)
    return replace(found, games=[party.record])


@pytest.fixture(params=["server", "group chat"])
def anywhere(request, party):
    return party if request.param == "server" else Friends(party.bot)


async def test_four_taps_in_the_same_millisecond_close_exactly_one_round(party):
    party.players += [party.cleo, party.channel.guild.add_member("Dev")]
    await party.deal(preset="all_at_once")
    ready = [(person, await last_tap(party, person)) for person in party.players]
    same_moment(party)
    taps = [person.click(*button, after=0) for person, button in ready]
    assert len({time_of(tap.id) for tap in taps}) == 1

    await party.discord.at_once(*taps)
    await party.settled()

    played = party.record.deals[-1]
    assert sorted(move.interaction_id for move in played.moves) == sorted(tap.id for tap in taps)
    assert (played.deal.round, played.plans) == (2, ())
    assert len(asks_told(party.channel)) == 4
    assert party.channel.text.count("**Round 1**") == 1


async def test_a_command_that_a_round_overtook_is_not_sealed_into_the_next(party):
    await party.deal(preset="all_at_once")
    await seal(party, party.ada)
    closing = await last_tap(party, party.bram)
    same_moment(party)
    held = party.record.deals[-1].deal.view(0).legal_asks()
    # Bram can take only one rank from her, so most of these would be legal in the next round.
    changes_of_mind = [party.command(ask) for ask in held]
    await party.bram.click(*closing, after=2 * len(held))

    for command in changes_of_mind:
        assert "nothing was played" in (await command).text
        assert not sealed_line(answer_to(command))
    await party.settled()
    assert (len(moves_of(party.record)), party.record.deals[-1].plans) == (2, ())
    assert set(awaited(party.table)) == {party.ada.id, party.bram.id}


async def test_a_sealed_ask_and_a_plan_survive_a_kill(party):
    in_turn = Party(party.bot)
    await party.deal(preset="all_at_once")
    await in_turn.deal()
    sealed_ask, sealed = any_ask(party, party.ada), await seal(party, party.ada)
    planner = in_turn.waiter
    miss, planned_ask, planned = await plan_for_the_waiter(in_turn)

    await party.bot.kill()
    await party.bot.start()

    hand = answer_to(await party.ada.click(party.table, "My hand"))
    assert sealed_line(hand) == sealed_line(answer_to(sealed)) != ""
    hand = answer_to(await planner.click(in_turn.table, "My hand"))
    assert plan_line(hand) == plan_line(answer_to(planned)) != ""
    await seal(party, party.bram)
    await tap_ask(in_turn, miss)
    await eventually(lambda: made_by(in_turn, planned))
    await party.settled()
    await in_turn.settled()
    assert (made_by(party, sealed), made_by(in_turn, planned)) == ([sealed_ask], [planned_ask])


async def test_a_round_shows_who_is_ready_and_no_ask_until_all_are(anywhere):
    party = anywhere
    await party.deal(preset="all_at_once")
    for number in (1, 2):
        first = await seal(party, party.bram)
        await party.settled()
        assert sealed_line(answer_to(first))
        assert "Ready: Bram" in party.table.text
        assert awaited(party.table) == [party.ada.id]
        assert len(asks_told(party.channel)) == 2 * (number - 1)
        assert not sealed_line(answer_to(await party.ada.click(party.table, "My hand")))

        await seal(party, party.ada)
        await party.settled()
        assert len(made_by(party, first)) == 1
        assert len(asks_told(party.channel)) == 2 * number


async def test_a_plan_changes_nothing_for_the_others_and_is_played_once(anywhere):
    party = anywhere
    await party.deal()
    planner = party.waiter
    miss, wanted, planned = await plan_for_the_waiter(party)
    since = planned.clicked.message.versions[0].id
    here = (v for v in party.discord.versions if v.message.channel is party.channel)
    assert {v.audience for v in here if v.id > since and v.text} == {planner.id}

    await tap_ask(party, miss)
    await eventually(lambda: made_by(party, planned))
    await party.settled()
    assert made_by(party, planned) == [wanted]


async def test_the_audit_notices_a_sealed_ask_that_was_lost_or_shown(party, monkeypatch):
    await party.deal(preset="all_at_once")
    taps = [await seal(party, person) for person in party.players]
    evidence, hand = evidence_of(party, *taps), answer_to(taps[0])
    assert not any(audit.no_sealed_ask_or_plan_was_lost(evidence))
    assert not any(audit.no_move_was_doubled(evidence))

    lost = replace(party.record.deals[-1], moves=(), actions=())
    without = replace(evidence, games=[replace(party.record, deals=(lost,))])
    assert any(audit.no_sealed_ask_or_plan_was_lost(without))

    monkeypatch.setattr(party.discord, "versions", [hand])
    assert not any(audit.no_sealed_ask_or_plan_went_astray(evidence))
    for audience in (None, party.cleo.id):
        monkeypatch.setattr(hand.message, "audience", audience)
        assert any(audit.no_sealed_ask_or_plan_went_astray(evidence))


async def test_the_audit_notices_a_plan_that_was_passed_over_or_shown(party, monkeypatch):
    await party.deal()
    asker = party.asker
    miss, wanted, planned = await plan_for_the_waiter(party)
    await tap_ask(party, miss)
    await eventually(lambda: made_by(party, planned))
    await party.settled()
    evidence, hand = evidence_of(party, planned), answer_to(planned)
    assert not any(audit.no_sealed_ask_or_plan_was_lost(evidence))

    played = party.record.deals[-1]
    *before, last = played.moves
    other = next(ask for ask in replay(played)[-2].legal_asks() if ask != wanted)
    tapped = replace(
        played,
        moves=(*before, replace(last, planned_at=None)),
        actions=(*played.actions[:-1], other),
    )
    instead = replace(evidence, games=[replace(party.record, deals=(tapped,))])
    assert any(audit.no_sealed_ask_or_plan_was_lost(instead))

    monkeypatch.setattr(party.discord, "versions", [hand])
    assert not any(audit.no_sealed_ask_or_plan_went_astray(evidence))
    for audience in (None, asker.id):
        monkeypatch.setattr(hand.message, "audience", audience)
        assert any(audit.no_sealed_ask_or_plan_went_astray(evidence))
