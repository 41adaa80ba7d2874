"""Finding every card that a text names, in any of the bot's languages and decks."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.art import FACES
from bot.wording.catalogue import Catalogue
from bot.wording.voice import Voice
from engine import DECK, Card, Rules
from storage.model import Options
from testkit.referee.record import english
from testkit.referee.secrecy import AS_TEXT

_DECKS = (Options(), Options(families=True), Options(Rules(exact_card=True), families=True))
_MARK = "§"
"""Stands for a run of cards."""
_NAME = "¤"
"""Stands for a player's name."""


class Said(StrEnum):
    """What a line says of the cards that it names."""

    HAND = auto()
    DREW = auto()
    GOT = auto()
    GAVE = auto()
    LUCKY = auto()
    HELD = auto()
    LAID = auto()
    BOLD = auto()
    """Any other line that has them in bold, such as a catch."""
    NAMED = auto()
    """Any other line, such as an ask."""


_LINES = {
    "hand": Said.HAND,
    "story-you-drew": Said.DREW,
    "story-refilled.you": Said.GOT,
    "news-stand-in.got": Said.GOT,
    "news-taken": Said.GAVE,
    "story-lucky": Said.LUCKY,
    "refused-card-held": Said.HELD,
    "refused-card-laid": Said.LAID,
}
_FOLDED = (Said.GOT, Said.GAVE)
"""These lines tell several moves at once, so each of their cards is a claim."""
_EXAMPLES = ("rule-exact-card.about", "unknown-rank", "practice-goal.pictures")
"""These name a card to show how one is written."""


class Claim(NamedTuple):
    said: Said
    cards: tuple[str, ...]
    """As ``spelt`` gives them."""

    def card_by_card(self) -> list["Claim"]:
        return [Claim(self.said, (card,)) for card in self.cards]


def spelt(options: Options, cards: Iterable[Card]) -> tuple[str, ...]:
    """In English, and in the order shown."""
    deck = _DECKS[options.families and 1 + options.rules.exact_card]
    return tuple(_english(deck)[card] for card in sorted(cards))


def claims(text: str) -> Iterator[tuple[Claim, str]]:
    """Each with the line that makes it."""
    for line in text.replace(AS_TEXT, "").splitlines():
        yield from ((claim, line) for claim in _claims_of(line))


@cache
def _claims_of(line: str) -> list[Claim]:
    names, card, run = _card_patterns()
    if not card.search(line):
        return []
    line = _faces().sub("", line)
    for example in _examples():
        line = line.replace(example, "")
    found = []
    for cards in run.finditer(line):
        before, after = line[: cards.start()], line[cards.end() :]
        fitting = (
            s for (a, b), s in _frames().items() if before.endswith(a) and after.startswith(b)
        )
        spelling = tuple(names[name] for name in card.findall(cards[0]))
        claim = Claim(next(fitting, Said.NAMED), spelling)
        found += claim.card_by_card() if claim.said in _FOLDED else [claim]
    return found


@cache
def voices() -> list[Voice]:
    catalogue = Catalogue()
    return [Voice(catalogue.words(each), deck) for each in english().languages for deck in _DECKS]


@cache
def _english(deck: Options) -> dict[Card, str]:
    return {card: Voice(english(), deck).card(card).replace(AS_TEXT, "") for card in DECK}


@cache
def _card_patterns() -> tuple[dict[str, str], re.Pattern[str], re.Pattern[str]]:
    """The English for each card's every name, and the patterns of one card and of a run of them."""
    names = {
        voice.card(card).replace(AS_TEXT, ""): _english(voice.options)[card]
        for voice in voices()
        for card in DECK
    }
    card = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    gap = "|".join({" ", *(re.escape(voice.words("comma")) for voice in voices())})
    return names, re.compile(card), re.compile(f"(?:{card})(?:(?:{gap})(?:{card}))*")


@cache
def _frames() -> dict[tuple[str, str], Said]:
    """The words before and after the cards, as far as any name, the longest first."""
    marked = dict.fromkeys(("cards", "card", "wanted"), _MARK)
    frames = {("**", "**"): Said.BOLD}
    for voice, (key, said) in product(voices(), _LINES.items()):
        before, after = voice(key, name=_NAME, **marked).split(_MARK)
        frames[before.rpartition(_NAME)[2], after.partition(_NAME)[0]] = said
    return dict(sorted(frames.items(), key=lambda frame: -len("".join(frame[0]))))


@cache
def _faces() -> re.Pattern[str]:
    """Beside a computer's name, its own creature is its face and not a card.

    The name has its seat's number if a person there has the same one.
    """
    pairs = {
        (face, re.escape(voice(f"computer-{number}")))
        for number, face in enumerate(FACES, 1)
        for voice in voices()
    }
    beside = (rf"{face} \**{name}|{name}(?: \(\d\))?\** {face}" for face, name in pairs)
    return re.compile("|".join(beside))


@cache
def _examples() -> set[str]:
    lines = (voice(key, text=_MARK) for voice in voices() for key in _EXAMPLES)
    return {line.rpartition(_MARK)[2].replace(AS_TEXT, "") for line in lines}
