"""Why the rules say no."""

from enum import StrEnum, auto


class Reason(StrEnum):
    # Setting up
    TABLE_SIZE = auto()
    NO_SUCH_DEALER = auto()
    NOT_A_DECK = auto()
    NO_SUCH_RULE = auto()
    DEAL_ALL_WITH_TWO = auto()
    DEAL_ALL_WITH_PAIRS = auto()
    DEAL_ALL_WITH_EARLY = auto()
    FIRST_OUT_IN_MATCH = auto()
    AT_ONCE_WITH_PASS_TO_ASKED = auto()
    AT_ONCE_WITH_BOOK_TURN = auto()
    # Asking
    DEAL_OVER = auto()
    NOT_YOUR_TURN = auto()
    ASKED_SELF = auto()
    TARGET_NOT_SEATED = auto()
    TARGET_HAS_NO_CARDS = auto()
    RANK_BOOKED = auto()
    RANK_NOT_HELD = auto()
    SUIT_NEEDED = auto()
    SUIT_NOT_ALLOWED = auto()
    CARD_HELD = auto()
    CARD_LAID = auto()
    # Taking a face-down card, in Old Maid
    NO_SUCH_CARD = auto()


class Refused(Exception):
    """Something that the rules do not allow. Nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
