"""The light reading of a person's tables agrees with the tables themselves."""

import pytest

from bot.app import GAMES
from bot.table.steps import play, turn_clock
from engine import Preset
from storage import my_games
from tests.storage.club import ADA, BRAM, CLEO, GUILD


def one_move(table, moment):
    seat = table.turn
    ask = moment.rng.choice(table.deals[-1].deal.view(seat).legal_asks())
    return play.move(table, moment, (ADA, BRAM)[seat], seat, ask, moment.rng.getrandbits(60))


def whole_deal(table, moment):
    while table.awaited:
        table = one_move(table, moment)
    return table


def summary(table):
    return table.seats, table.options, table.waiting_for, turn_clock.deadline(table)


@pytest.mark.parametrize("preset", [Preset.STANDARD, Preset.ALL_AT_ONCE])
async def test_a_match_awaits_the_same_people_at_every_stage(club, database, preset):
    await club.finish(ADA, BRAM)
    await club.deal(CLEO, ADA)
    table = await club.open(
        ADA, BRAM, guild=GUILD + 1, rules=preset.rules, play_to=40, turn_time=60
    )
    for step in (play.deal, whole_deal, play.deal, *[one_move] * 5):
        club.now += 1
        table = await club.tables.change(table.id, step)
        (stored,) = await database.read(my_games.open_tables, BRAM.id)
        assert summary(stored.replay(GAMES)) == summary(table)
    assert len(await database.read(my_games.open_tables, ADA.id)) == 2
