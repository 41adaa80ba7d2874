"""What players meet after a damaged row, a bug in loading, or a write that was overtaken."""

import pytest

from bot.table import service
from storage.db.errors import Outdated
from testkit.database import sql
from tests.bot.hands import MIXED
from tests.bot.world import said, text


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    return world


@pytest.mark.parametrize("bug", [AttributeError, TypeError, KeyError, ValueError])
async def test_a_bug_in_loading_is_logged_with_its_traceback_and_closes_nothing(three, errors, bug):
    def broken(*_):
        raise bug

    three.bot.tables._cache.clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("storage.loading.Seat", broken)
        assert "went wrong on my side" in said(await three.ask(three.ada, three.bram, "7"))
        assert "went wrong on my side" in said(await three.run(three.dev, "start"))
    assert [record.exc_info[0] for record in errors()] == [bug] * 2
    assert "You took 7♦" in said(await three.ask(three.ada, three.bram, "7"))


async def test_a_damaged_table_says_so_and_makes_way_for_a_new_one(three, errors):
    sql(three.bot.database.url.database, "UPDATE deals SET deck = 'nonsense'")
    three.bot.tables._cache.clear()
    assert "can no longer read this table" in said(await three.ask(three.ada, three.bram, "7"))
    await three.open(three.dev)
    assert "Dev · host" in text(three.table)
    assert ["cannot be read" in record.getMessage() for record in errors()] == [True] * 2


async def test_a_write_that_is_overtaken_several_times_is_still_played_once(three, monkeypatch):
    refusals, save = [Outdated()] * 5, service.save

    def overtaken(*arguments):
        if refusals:
            raise refusals.pop()
        return save(*arguments)

    monkeypatch.setattr(service, "save", overtaken)
    assert "You took 7♦" in said(await three.ask(three.ada, three.bram, "7"))
    assert refusals == []
    assert three.asks() == [("Ada", "Bram", "sevens")]
