import asyncio
import gc
import os
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest
from sqlalchemy.ext.asyncio import create_async_engine

from bot.art import fonts
from bot.wording import catalogue
from storage.db.upgrade import upgrade
from storage.db.urls import async_url, sqlite_url
from testkit.driver.browser import find_chromium

TESTS = Path(__file__).parent
PROOF_FOLDERS = [TESTS / "loopback", TESTS / "process", TESTS / "tools"]
QUICK_PROCESS_TEST = TESTS / "process" / "test_restart.py"
PROOF_FIXTURES = {"chromium", "optional_fonts", "postgres"}
"""These need something that pip cannot install."""


def pytest_configure():
    """Each test's bot would otherwise parse the same wording again."""
    catalogue._parsed = cache(catalogue._parsed)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that ``make proof`` runs, before ``-m`` chooses by the marks."""
    for item in items:
        if _is_in_a_proof_folder(item.path) or PROOF_FIXTURES & _fixtures_of(item):
            item.add_marker(pytest.mark.proof)


def _is_in_a_proof_folder(path):
    return path != QUICK_PROCESS_TEST and any(map(path.is_relative_to, PROOF_FOLDERS))


def _fixtures_of(item):
    """A parameter counts too, since a fixture such as ``url`` asks for the one that it names."""
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return {*item.fixturenames, *(value for value in parameters if isinstance(value, str))}


def pytest_collection_finish():
    """Keep the garbage collector from searching every imported module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With NO_SKIPS set, as it is in CI, a test that would skip fails."""
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which NO_SKIPS forbids: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        pytest.skip("there is no Chromium here: install it, or name it in CHROMIUM")


@pytest.fixture
def optional_fonts():
    if missing := fonts.missing_packages():
        pytest.skip(f"these packages are not installed: {' '.join(missing)}")


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "gofish.sqlite3"
    with ThreadPoolExecutor() as thread:  # The test that first asks may have a loop of its own.
        thread.submit(asyncio.run, upgrade(sqlite_url(file))).result()
    return file


@pytest.fixture
def migrated_sqlite(_sqlite_template, tmp_path):
    """The URL of an empty database in the newest format. Copying one is cheaper than migrating."""
    return sqlite_url(Path(shutil.copy(_sqlite_template, tmp_path)))


@pytest.fixture
async def postgres():
    """The URL of a new, empty PostgreSQL database."""
    if not (server := os.environ.get("GOFISH_TEST_POSTGRES")):
        pytest.skip("there is no PostgreSQL here: give a server's URL in GOFISH_TEST_POSTGRES")
    url, name = async_url(server), f"gofish_test_{secrets.token_hex(6)}"
    engine = create_async_engine(url, isolation_level="AUTOCOMMIT")
    async with engine.connect() as connection:
        await connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name)
        await connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    await engine.dispose()
