"""A language and the art are read when someone first needs them, and never on the event loop."""

import threading

import pytest
from PIL import Image

from bot import app
from bot.art import canvas, cards, sprites
from bot.wording import Catalogue, catalogue
from tests.bot.hands import MIXED
from tests.bot.wording.test_chosen_language import host_chooses, tap


@pytest.fixture
def settings(monkeypatch):
    """The bot is made after this, and so does not share the languages of other tests."""
    monkeypatch.setattr(app, "Catalogue", Catalogue)
    return {}


@pytest.fixture
def read(monkeypatch):
    """The name of each language and file that is read, and whether that was on the loop."""
    found = []

    def noting(reader):
        def note(path, *rest):
            found.append((path.name, threading.current_thread() is threading.main_thread()))
            return reader(path, *rest)

        return note

    for cached in (sprites._sheet, cards.face, cards.book, canvas._water):
        cached.cache_clear()
    monkeypatch.setattr(Image, "open", noting(Image.open))
    monkeypatch.setattr(catalogue, "_read", noting(catalogue._read))
    return found


async def test_a_deal_reads_only_its_own_language_and_deck_and_in_a_thread(read, world):
    read.clear()  # Start-up has read the commands' words.
    await world.bot._services.preferences.set(world.bram.id, "language", "de")
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.ask(world.ada, world.bram, "7")
    names = {name for name, _ in read}
    assert {"de", "standard-cards.png"} <= names
    assert names.isdisjoint({"fr", "ru", "families-cards.png", "four-colour-cards.png"})
    assert [name for name, on_the_loop in read if on_the_loop] == []
    assert world.pictures(world.table)


async def test_a_language_that_the_host_chooses_is_read_in_a_thread(read, world):
    await world.open(world.ada, world.bram)
    read.clear()
    await host_chooses(world, "fr")
    assert ("fr", False) in read
    assert ("fr", True) not in read


async def test_suggestions_after_a_restart_read_the_tables_language_in_a_thread(read, world):
    await world.bot._services.preferences.set(world.ada.id, "language", "en")
    await world.open(world.ada, world.bram)
    await host_chooses(world, "fr")
    await tap(world, world.ada, "deal")
    await world.wait(30)
    await world.restart()
    read.clear()
    await world.ada.autocomplete(world.channel, "ask", "rank", "7")
    assert ("fr", False) in read
    assert ("fr", True) not in read
