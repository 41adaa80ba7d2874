import logging
from functools import cache

import pytest

from bot import app
from bot.art import cards, fonts, lettering, runs
from bot.transport import command_sync
from bot.ui import names
from bot.wording.catalogue import Catalogue
from testkit.driver.simulated import BriskEnv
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


@pytest.fixture(scope="session", autouse=True)
def _shared_catalogue():
    """Every bot would otherwise compile the same lines and word the same commands again."""
    shared = cache(Catalogue)
    with pytest.MonkeyPatch.context() as patch:
        for module in (app, command_sync):
            patch.setattr(module, "Catalogue", shared)
        patch.setattr(command_sync, "_field", cache(command_sync._field))
        yield


@pytest.fixture
async def world(migrated_sqlite, settings, errors):
    world = World(str(migrated_sqlite), **settings)
    env = BriskEnv(world.bot, settle_timeout=30)
    world.clock.env = env
    await env.start()
    try:
        await world.populate(env)
        yield world
    finally:
        await env.shutdown()
        await world.bot.database.aclose()
    env.raise_errors()


@pytest.fixture(autouse=True)
def _simulated_time(request):
    """SimCord's plugin puts a test on the simulated clock if an ``Env`` is among its fixtures."""
    if "world" in request.fixturenames:
        request.node.funcargs["env"] = request.getfixturevalue("world").env


@pytest.fixture
def no_optional_fonts():
    """A host that has only the fonts that come with the bot."""
    find = fonts._path
    yield from _with_fonts("_path", lambda font: find(font) if font in fonts._BUNDLED else None)


@pytest.fixture
def no_shaping():
    """A host without FriBiDi."""
    yield from _with_fonts("can_shape", lambda: False)


def _with_fonts(name, replacement):
    def forget():
        drawn = (fonts._glyphs, fonts.sized, runs.drawable, lettering._stencil, cards.face)
        for cached in (*drawn, names._spelt):
            cached.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fonts, name, replacement)
        forget()
        yield
    forget()
