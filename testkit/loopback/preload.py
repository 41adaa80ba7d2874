"""Imported once by the process that bots are forked from.

Each bot would otherwise spend its first second on the same work. Nothing that is kept here may
depend on a table, a person or the environment: the trusted certificates, for example, must be read
by each bot, because a test may set SSL_CERT_FILE.
"""

import gc
from functools import cache
from importlib import import_module

from bot.art import SeatArt, hand_picture, table_picture
from bot.games.gofish.options import with_preset
from bot.games.gofish.screens.seats import card_words
from bot.transport.command_sync import COMMAND_FILES
from bot.wording import catalogue
from bot.wording.catalogue import FALLBACK, Catalogue
from bot.wording.voice import Voice
from engine import DECK, Preset, Rank
from storage.model import Options

IMPORTED_LATE = ("aiosqlite", "alembic.command", "asyncpg", "sqlalchemy.dialects.sqlite")


def _compile_the_wording() -> None:
    catalogue._read = cache(catalogue._read)  # type: ignore[assignment]
    for each in (Catalogue(), Catalogue(only=COMMAND_FILES)):
        for bundle in map(each._bundle, each.words(FALLBACK).languages):
            for key in bundle._messages:
                bundle.get_message(key)


def _draw_the_cards() -> None:
    english = Catalogue().words(FALLBACK)
    voices = (Voice(english, with_preset(Options(), each)) for each in Preset)
    seats = [SeatArt("Ada", tuple(Rank)), SeatArt("Pike", (), computer=True)]
    for words in set(map(card_words, voices)):
        table_picture(seats, layers=1, words=words)
        for first in range(0, len(DECK), 13):
            hand_picture(DECK[first : first + 13], fresh=[DECK[first]], words=words)


for name in IMPORTED_LATE:
    import_module(name)
_compile_the_wording()
_draw_the_cards()
# Frozen objects are not collected. A bot's first collection would touch, and so copy, every page.
gc.freeze()
