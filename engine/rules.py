"""The house rules, and which of them go together."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import DECK
from engine.refusal import Reason, Refused

MIN_PLAYERS = 2
MAX_PLAYERS = 6


class Ending(StrEnum):
    ALL_BOOKS = auto()
    EARLY = auto()
    FIRST_OUT = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the standard game. A mix that cannot be played raises ``Refused``."""

    seven_for_three: bool = False
    lucky_draw: bool = True
    book_turn: bool = False
    refill: int = 1
    pass_to_asked: bool = False
    ending: Ending = Ending.ALL_BOOKS
    exact_card: bool = False
    hand_over_one: bool = False
    ask_any_rank: bool = False
    book_size: int = 4
    deal_all: bool = False
    at_once: bool = False

    def __post_init__(self) -> None:
        if self.refill not in (1, 5) or self.book_size not in (2, 4):
            raise Refused(Reason.NO_SUCH_RULE)
        if self.ending not in tuple(Ending):
            raise Refused(Reason.NO_SUCH_RULE)
        if self.deal_all and self.pairs:
            raise Refused(Reason.DEAL_ALL_WITH_PAIRS)
        if self.deal_all and self.ending == Ending.EARLY:
            raise Refused(Reason.DEAL_ALL_WITH_EARLY)
        if self.at_once and self.pass_to_asked:
            raise Refused(Reason.AT_ONCE_WITH_PASS_TO_ASKED)
        if self.at_once and self.book_turn:
            raise Refused(Reason.AT_ONCE_WITH_BOOK_TURN)

    @property
    def pairs(self) -> bool:
        return self.book_size == 2

    @property
    def draws_can_be_lucky(self) -> bool:
        return self.lucky_draw and not self.at_once

    @property
    def one_at_a_time(self) -> bool:
        """Whether a catch can leave cards of its rank with the player asked."""
        return (self.exact_card or self.hand_over_one) and not self.pairs

    @property
    def moot(self) -> frozenset[str]:
        """The names of the fields that make no difference in this mix."""
        moot = set()
        if self.deal_all:
            moot |= {"seven_for_three", "lucky_draw", "book_turn", "refill"}
        if self.ending != Ending.ALL_BOOKS:
            moot.add("refill")
        if self.pairs or self.exact_card:
            moot.add("hand_over_one")
        if self.pairs and self.book_turn and not self.ask_any_rank:
            moot.add("lucky_draw")  # The card asked for makes a pair, which keeps the turn anyway.
        if self.at_once:
            moot.add("lucky_draw")
        return frozenset(moot)

    def check_players(self, players: int) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Refused(Reason.TABLE_SIZE)
        if self.deal_all and players == 2:
            raise Refused(Reason.DEAL_ALL_WITH_TWO)

    def check_match(self) -> None:
        if self.ending == Ending.FIRST_OUT:
            raise Refused(Reason.FIRST_OUT_IN_MATCH)

    def cards_dealt(self, players: int) -> int:
        """How many cards go out to the whole table."""
        if self.deal_all:
            return len(DECK)
        seven_each = players == 2 or (players == 3 and self.seven_for_three)
        return players * (7 if seven_each else 5)


class Preset(StrEnum):
    STANDARD = auto()
    SEVEN_CARDS = auto()
    PAIRS = auto()
    QUICK = auto()
    EXACT_CARD = auto()
    AUTHORS = auto()
    HAPPY_FAMILIES = auto()
    PICTURE_PAIRS = auto()
    ALL_AT_ONCE = auto()

    @property
    def rules(self) -> Rules:
        return _PRESETS[self]


_PRESETS = {
    Preset.STANDARD: Rules(),
    Preset.SEVEN_CARDS: Rules(seven_for_three=True),
    Preset.PAIRS: Rules(book_size=2),
    Preset.QUICK: Rules(ending=Ending.EARLY),
    Preset.EXACT_CARD: Rules(exact_card=True),
    Preset.AUTHORS: Rules(deal_all=True, exact_card=True),
    Preset.HAPPY_FAMILIES: Rules(deal_all=True, exact_card=True, pass_to_asked=True),
    Preset.PICTURE_PAIRS: Rules(book_size=2),
    Preset.ALL_AT_ONCE: Rules(at_once=True),
}
