"""What a picture is told about the game."""

from dataclasses import dataclass

from bot.art.sprites import Deck
from engine.cards import Rank


@dataclass(frozen=True)
class Families:
    """The names on the Happy Families deck: 13 families by rank, and 4 members by suit."""

    families: tuple[str, ...]
    members: tuple[str, ...]
    """It is empty where only the creature matters. Its four cards are then alike."""


@dataclass(frozen=True)
class Letters:
    """The letter or number of each of the standard deck's 13 ranks."""

    ranks: tuple[str, ...]


CardWords = Families | Letters
"""What is written on the cards, which also says which deck it is."""

SYMBOLS = Letters(tuple(rank.symbol for rank in Rank))


@dataclass(frozen=True)
class SeatArt:
    """One seat, as everyone sees it. With pairs, a rank may be in ``books`` twice."""

    name: str
    books: tuple[Rank, ...]
    to_play: bool = False
    computer: bool = False
    winner: bool = False
    mark: str = ""
    """What the text puts after this name, such as "(2)", where the name alone would not do."""
    face: int | None = None
    """A computer's place in ``FACES``. One that stands in for a person has none."""
    cards: int = 0
    """How many it holds, for a picture that shows their backs."""


def deck_of(words: CardWords, four_colour: bool = False) -> Deck:
    if isinstance(words, Families):
        return "families"
    return "four-colour" if four_colour else "standard"
