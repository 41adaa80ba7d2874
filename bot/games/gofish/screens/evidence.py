"""How a player can know where a card is, in one sentence. The coach, review and puzzle share it."""

from typing import assert_never

from bot.ui import Names
from bot.wording import Voice
from engine import Card, Rank, Suit
from engine.coach.clues import Asked, DrewLucky, HandedOver, Kept, Lacks, RanOut, Took, Wanted
from engine.coach.evidence import Counted, Evidence, OnlyCard, RuledOut


def sentence(voice: Voice, names: Names, evidence: Evidence, me: int | None) -> str:
    """``me`` is the seat, if any, that the screen calls "you"."""
    match evidence:
        case Asked(_, seat, rank):
            return voice("clue-asked", **about(voice, names, seat, rank))
        case Kept(_, seat, rank):
            return voice("clue-kept", **about(voice, names, seat, rank))
        case Took(_, seat, rank, giver, count, _, suit):
            key = "clue-took.you" if giver == me else "clue-took"
            cards = _cards(voice, rank, suit, count)
            return voice(key, name=names.bold(seat), cards=cards, giver=names.text(giver))
        case DrewLucky(_, seat, rank, _, suit):
            return voice("clue-drew", name=names.bold(seat), cards=_cards(voice, rank, suit, 1))
        case Lacks():
            return voice("clue-lacks", clue=_lack(voice, names, evidence))
        case RuledOut() | OnlyCard() | Counted():
            return _deduction(voice, names, evidence)
        case _:
            assert_never(evidence)


def about(
    voice: Voice, names: Names, seat: int, rank: Rank, suit: Suit | None = None
) -> dict[str, str]:
    """The variables of a line about one player and one kind of card."""
    return {
        "name": names.bold(seat),
        "rank": voice.picture(rank) or voice.rank(rank),
        "one": voice.picture(rank) or voice.one(rank),
        "ranks": voice.kind(rank),
        "wanted": voice.card(Card(rank, suit)) if suit else voice.kind(rank),
    }


def _deduction(voice: Voice, names: Names, evidence: RuledOut | OnlyCard | Counted) -> str:
    ask = evidence.ask
    target = about(voice, names, ask.target, ask.rank, ask.suit)
    match evidence:
        case RuledOut(clue=Lacks() as clue):
            key = "clue-so-rest.card" if ask.suit else "clue-so-rest"
            return voice(key, clue=_lack(voice, names, clue), **target)
        case RuledOut(others=others):
            key = "clue-ruled-out" if others else "clue-last-hand"
            return voice(key, others=voice.listed(map(names.text, others)), **target)
        case OnlyCard():
            return voice("clue-only-card", **target)
        case Counted(catches=catches):
            return voice("clue-counted" if catches else "clue-counted.miss", **target)
        case _:
            assert_never(evidence)


def _lack(voice: Voice, names: Names, clue: Lacks) -> str:
    match clue:
        case Lacks(drew_lucky=True):
            key = "clue-only-lucky"
        case HandedOver() | RanOut():
            key = "clue-handed-over"
        case Wanted():
            key = "clue-wanted"
        case _:
            key = "clue-said-no"
    return voice(key, **about(voice, names, clue.seat, clue.rank, clue.suit))


def _cards(voice: Voice, rank: Rank, suit: Suit | None, count: int) -> str:
    return voice.card(Card(rank, suit)) if suit else voice.some(rank, count)
