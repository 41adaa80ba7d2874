"""The Fluent catalogues: one folder a language, with English behind them all."""

import asyncio
import logging
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import lru_cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Self

from babel import Locale
from babel.dates import format_date
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Pattern
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

log = logging.getLogger(__name__)

FALLBACK = "en"
LINES_KEPT = 2048
LOCALES_KEPT = 64
_DATES = {"en": "en-GB"}
"""The English is British, and puts the day first."""
_STARTS_WITH_I = re.compile(r"[\W_]*(i|hi(?![ae]))", re.IGNORECASE)
"""The sound that turns Spanish "y" into "e", after any markup. "Hie" and "hia" do not have it."""

Value = str | int | float


class Line(str):
    """Text that knows where it came from, so that a sentence can ask for it in another form."""

    __slots__ = ("_key", "_values", "_words")
    _words: "Words"
    _key: str
    _values: Mapping[str, Value]

    @classmethod
    def of(cls, text: str, words: "Words", key: str, values: Mapping[str, Value]) -> Self:
        line = cls(text)
        line._words, line._key, line._values = words, key, values
        return line

    def __deepcopy__(self, _: object) -> Self:
        """Like any string it never changes, and a copy would take its whole language along."""
        return self

    def form(self, name: str) -> str:
        key = _form_of(self._key, name)
        return self._words(key, **self._values) if self._words.has(key) else self


class Words:
    """One language. Call it with a key, or ``key.attribute``, and the line's variables."""

    def __init__(
        self, bundles: Sequence[FluentBundle], languages: Sequence[str], *, commands: bool = True
    ) -> None:
        """Without ``commands``, lines use their ``.buttons`` form, which names no slash command."""
        self.language: str = bundles[0].locales[0]
        self.languages = languages
        """All that there is a folder for."""
        self._commands = commands
        self._bundles = bundles
        # Each screen retells the last few asks, and Fluent is slow.
        self._line = lru_cache(LINES_KEPT, typed=True)(self._format)

    def __call__(self, key: str, /, **values: Value) -> str:
        return self._line(key, **values)

    def language_for(self, locale: str) -> str:
        """The language in which someone with that locale is spoken to."""
        return _chain(locale, self.languages)[0]

    def has(self, key: str) -> bool:
        return any(_pattern(bundle, key) for bundle in self._bundles)

    def attributes(self, key: str) -> list[str]:
        """The keys of all of a message's attributes, such as each form of a noun."""
        found = (b.get_message(key).attributes for b in self._bundles if b.has_message(key))
        return [f"{key}.{name}" for name in next(found)]

    def listed(self, items: Iterable[str]) -> str:
        """Ada, Bram and Cleo"""
        *others, last = list(items) or [""]
        if not others:
            return last
        forms = {
            "and.before-i": _STARTS_WITH_I.match(unicodedata.normalize("NFD", last)),
            "and.after-several": len(others) > 1,
        }
        key = next((key for key, applies in forms.items() if applies and self.has(key)), "and")
        return self.series(others) + self(key) + last

    def series(self, items: Iterable[str]) -> str:
        """Ada, Bram, Cleo"""
        return self("comma").join(items)

    def date(self, day: date) -> str:
        """2 January 2027"""
        return format_date(day, "long", _locale(_DATES.get(self.language, self.language)))

    def _format(self, key: str, /, **values: Value) -> str:
        for bundle in self._bundles:
            without_commands = (
                None if self._commands else _pattern(bundle, _form_of(key, "buttons"))
            )
            if pattern := without_commands or _pattern(bundle, key):
                text, errors = bundle.format_pattern(pattern, values)
                for error in errors:
                    log.error("The wording of %s is faulty: %r", key, error)
                return Line.of(str(text), self, key, values)
        raise KeyError(key)


class Catalogue:
    """A language is parsed when it is first needed."""

    def __init__(self, folder: Traversable | None = None, only: tuple[str, ...] = ()) -> None:
        """``only`` names the files to read of each language, where not all are needed."""
        self._only = only
        self._reader = ThreadPoolExecutor(max_workers=1)  # Two taps then parse a language once.
        found = (folder or files(__package__) / "locales").iterdir()
        self._folders = {each.name: each for each in found if each.is_dir()}
        self._chain = lru_cache(LOCALES_KEPT)(partial(_chain, languages=self._folders))
        self._bundles: dict[str, FluentBundle] = {}
        self._words: dict[tuple[tuple[str, ...], bool], Words] = {}

    async def load(self, *locales: str | None) -> None:
        """Parse these in a thread, if they are new. ``words`` would hold up every table for it."""
        for locale in filter(None, locales):
            for language in self._chain(locale):
                if language not in self._bundles:
                    await asyncio.get_running_loop().run_in_executor(
                        self._reader, self._bundle, language
                    )

    def words(self, locale: str, *, commands: bool = True) -> Words:
        """The words for a Discord locale such as ``pt-BR``: its own, then ``pt``, then English."""
        chain = self._chain(locale)
        if (chain, commands) not in self._words:
            self._words[chain, commands] = Words(
                list(map(self._bundle, chain)), sorted(self._folders), commands=commands
            )
        return self._words[chain, commands]

    def private_locale(self, preferred: str | None, client: str, chosen: str | None) -> str:
        """For what only one person sees. ``chosen`` is the language of a host or an admin.

        English is Discord's default, and ours for a language that we lack, so it says little.
        """
        says_little = self._chain(client)[0] == FALLBACK
        return preferred or (chosen if chosen and says_little else client)

    def _bundle(self, locale: str) -> FluentBundle:
        if locale not in self._bundles:
            self._bundles[locale] = _read(self._folders[locale], self._only)
        return self._bundles[locale]


def language_name(language: str) -> str:
    """As its speakers write it."""
    name = _locale(language).display_name or language
    return name[0].upper() + name[1:]


def _read(folder: Traversable, only: tuple[str, ...]) -> FluentBundle:
    # Isolation marks would break Markdown. Names bring their own where they need them.
    bundle = FluentBundle([folder.name, FALLBACK], _FUNCTIONS, use_isolating=False)
    for file in folder.iterdir():
        if file.name.endswith(only or ".ftl"):
            bundle.add_resource(_parsed(file.read_text(encoding="utf-8")))
    return bundle


def _parsed(text: str) -> Resource:
    return FluentParser(with_spans=False).parse(text)  # They would take most of its memory.


def _chain(locale: str, languages: Collection[str]) -> tuple[str, ...]:
    wanted = dict.fromkeys((locale, locale.partition("-")[0], FALLBACK))
    return tuple(name for name in wanted if name in languages)


def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def _form(value: object, name: str) -> object:
    """``FORM($ranks, "dative")`` in a catalogue. What has no such form stays as it is."""
    return value.form(name) if isinstance(value, Line) else value


_FUNCTIONS: dict[str, Any] = {"FORM": _form}


def _form_of(key: str, name: str) -> str:
    return f"{key}-{name}" if "." in key else f"{key}.{name}"


def _pattern(bundle: FluentBundle, key: str) -> Pattern | None:
    name, _, attribute = key.replace("_", "-").partition(".")
    if not bundle.has_message(name):
        return None
    message = bundle.get_message(name)
    return message.attributes.get(attribute) if attribute else message.value
