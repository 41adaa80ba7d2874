import logging

import pytest
import simcord

from tests.bot.world import World


@pytest.fixture
def settings():
    """Override this to give the bot other settings."""
    return {}


@pytest.fixture
def errors(caplog):
    """What the bot has logged as errors. A test that expects some takes them with ``errors()``."""
    taken = []

    def take():
        new = [
            r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r not in taken
        ]
        taken.extend(new)
        return new

    yield take
    assert [record.getMessage() for record in take()] == []


@pytest.fixture
async def world(tmp_path, settings, errors):
    world = World(f"sqlite:///{tmp_path}/gofish.sqlite3", **settings)
    env = simcord.Env(world.bot, settle_timeout=30)
    world.clock.env = env
    await env.start()
    try:
        await world.populate(env)
        yield world
    finally:
        await env.shutdown()
        await world.bot.database.close()
    env.raise_errors()


@pytest.fixture(autouse=True)
def _simulated_time(request):
    """SimCord's plugin puts a test on the simulated clock if an ``Env`` is among its fixtures."""
    if "world" in request.fixturenames:
        request.node.funcargs["env"] = request.getfixturevalue("world").env
