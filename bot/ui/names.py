"""People's names, made safe to show and easy to tell apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.art.runs import can_draw, clusters, drawable
from bot.wording import Words
from storage.model import Seat

NAME_LENGTH = 32
SHORT_NAME_LENGTH = 9
LONGEST_CLUSTER = 10
"""Code points in the longest emoji. Only a pile of accents makes one character longer."""
NAMES_KEPT = 1024
ZERO_WIDTH_SPACE = "\u200b"

_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, Indian scripts and emoji are spelt with them."""
_ISOLATED = "\u2068{}\u2069"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:/.#]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_COMPUTER_MARK = "🤖"
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo"
)
"""Cyrillic and Greek letters that are drawn just like Latin ones."""
_INVISIBLE = re.compile("[\u034f\u200c\u200d\u2068\u2069\ufe00-\ufe0f]")


class _Spelling(NamedTuple):
    bare: tuple[str, ...]
    in_full: tuple[str, ...]
    numbered: frozenset[int]
    """The seats that carry their number because their names look alike."""
    marked: frozenset[int]
    """Those, and any that carry it for a picture's sake."""


class Names:
    """The names of one table's seats. ``marked`` adds a robot to each computer's.

    If the seats are ``pictured``, a name that a picture cannot spell is given its seat's number.
    """

    def __init__(
        self,
        words: Words,
        seats: Sequence[Seat],
        *,
        marked: bool = True,
        short: bool = False,
        pictured: bool = True,
    ) -> None:
        self._words = words
        self.bare, self._names, self.numbered, self._marked = _spelt(
            words,
            tuple([(seat.name, seat.level is not None) for seat in seats]),
            marked,
            short,
            pictured,
        )

    def plain(self, seat: int) -> str:
        """The name for labels and alt text, where Discord reads no markup."""
        return self._names[seat]

    def text(self, seat: int) -> str:
        return _escaped(self._names[seat])

    def bold(self, seat: int) -> str:
        return f"**{self.text(seat)}**"

    def mark(self, seat: int) -> str:
        """What follows the seat's name, such as "(2)", for a picture to show too. Mostly empty."""
        if seat not in self._marked:
            return ""
        return self._words("name-numbered", name="", seat=seat + 1).strip()


def person_name(words: Words, name: str) -> str:
    """In bold, for someone who is named away from a table."""
    return f"**{as_text(tidy(name) or words('name-unknown'))}**"


def as_text(text: str) -> str:
    """Escape what a user wrote, so that no markup, link, emoji code or mention comes of it."""
    return _escaped(isolated(text))


def isolated(name: str) -> str:
    """Between invisible marks, if it is right-to-left and would reorder the line around it."""
    return _ISOLATED.format(name) if _is_right_to_left(name) else name


@lru_cache(NAMES_KEPT)
def tidy(text: str) -> str:
    """One short line, without the characters that hide text or steer its direction."""
    kept = "".join(
        character
        for character in " ".join(text.split())
        if character not in _BLANK_LETTERS
        and (character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf"))
    )
    line = " ".join(kept.split())[:NAME_LENGTH].strip(" " + _JOINERS)
    return line if _look(line) else ""


def mention(user_id: int, name: str = "") -> str:
    """Discord puts the person's ``name`` in its place, so it is isolated if that would be."""
    text = f"<@{user_id}>"
    return _ISOLATED.format(text) if _is_right_to_left(name) else text


@lru_cache(NAMES_KEPT)
def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@" + ZERO_WIDTH_SPACE)


def _is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(
        unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in text
    )


def _shortened(name: str) -> str:
    if len(name) <= SHORT_NAME_LENGTH:
        return name
    first, *rest = accumulate(clusters(name))
    start = max([first, *(each for each in rest if len(each) <= SHORT_NAME_LENGTH - 2)], key=len)
    start = start[:LONGEST_CLUSTER]
    first_word = start.partition(" ")[0]
    return f"{first_word if len(first_word) > 2 else start.rstrip()}…"


@lru_cache(NAMES_KEPT)
def _spelt(
    words: Words, seats: tuple[tuple[str, bool], ...], robots: bool, short: bool, pictured: bool
) -> _Spelling:
    """Each seat is a name, and whether it is a computer's."""
    bare = [_name(words, *seat, index) for index, seat in enumerate(seats)]
    unclear = _unclear_in_pictures(bare) if pictured else set()
    if short:
        bare = list(map(_shortened, bare))
    you = words("you")  # The story calls its reader that, so nobody else may be.
    names, numbered, marked = list(map(isolated, bare)), set[int](), set[int]()
    while True:
        numbered |= _clashes(names, you)
        if not (new := (numbered | unclear) - marked):
            break
        for index in new:
            names[index] = words("name-numbered", name=names[index], seat=index + 1)
        marked |= new
    in_full = tuple(
        words("name-computer", name=name) if is_computer and robots else name
        for name, (_, is_computer) in zip(names, seats, strict=True)
    )
    return _Spelling(tuple(bare), in_full, frozenset(numbered), frozenset(marked))


def _name(words: Words, name: str, is_computer: bool, index: int) -> str:
    if is_computer:
        return words(f"computer-{name}")
    return tidy(name.replace(_COMPUTER_MARK, "")) or words("name-blank", seat=index + 1)


@lru_cache(NAMES_KEPT)
def _look(name: str) -> str:
    """The same for names that a reader could not tell apart."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    return plain.translate(_LOOK_ALIKES).casefold().strip()


def _unclear_in_pictures(names: Sequence[str]) -> set[int]:
    """The seats whose names a picture cannot spell, or draws just like another's."""
    if all(map(str.isascii, names)):
        return set()
    alike = _clashes(list(map(drawable, names)), reserved="")
    return alike | {index for index, name in enumerate(names) if not can_draw(name)}


def _clashes(names: Sequence[str], reserved: str) -> set[int]:
    looks = list(map(_look, names))
    counts = Counter([*looks, _look(reserved)])
    return {index for index, look in enumerate(looks) if counts[look] > 1}
