"""Which sealed and planned asks a person may be told of: their own, until they are played."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from bot.games.gofish.reading import read as read_typed
from bot.games.gofish.screens.seats import TOKENS
from bot.wording.voice import Voice
from engine import Ask, Rank, Reason, Suit
from storage.model import TableState
from testkit.features import decode
from testkit.loopback import Version
from testkit.referee.custom_ids import Pick
from testkit.referee.secrecy import AS_TEXT
from tests.process.monkey.reading import voices
from tests.process.monkey.sender import Sent

Wanted = tuple[Rank, Suit | None]

_PLANS = ("plan", "plan.due")
_LINES = (*_PLANS, "plan-sealed", "plan-dropped")
_MARK = "§"
_NAME = rf"(?:\*\*(?:\\.|[^*\\])+\*\*|[{TOKENS}])"
"""In bold, with any star of its own escaped. Among the creatures, it is the seat's token."""


class Choices:
    def __init__(self, games: Sequence[TableState], sent: Iterable[Sent]) -> None:
        self._games = {game.id: game for game in games}
        self._played = {
            move.interaction_id: (game.id, played.number, number)
            for game in games
            for played in game.deals
            for number, move in enumerate(played.moves)
        }
        self._asks = defaultdict[int | None, list[tuple[Sent, Pick | None]]](list)
        """By person, the taps and commands that could have sealed or planned an ask."""
        for each in sent:
            data = each.interaction.data
            # The bot's own decoder says what a forged tap was taken for.
            pick = decode(data.get("custom_id", ""))
            complete = isinstance(pick, Pick) and None not in (pick.target, pick.rank)
            if complete or data.get("name") == "ask":
                self._asks[each.interaction.person.id].append((each, pick))

    def faults(self, version: Version, picks: Sequence[Pick]) -> Iterator[str]:
        """``picks`` are its buttons, which say at which move of which deal it was made."""
        for line in filter(tells_a_choice, version.everything.splitlines()):
            hand = next(iter(picks), None)
            own = set(self._unplayed(version, hand))
            readings = _readings(_bare(line))
            if hand:
                deck = Voice(voices()[0].words, self._games[hand.table].options).deck
                readings = [(voice, key) for voice, key in readings if voice.deck == deck]
            if not any(_names_only(own, _bare(line), *reading) for reading in readings):
                yield f"a choice that is not theirs, {line!r}"

    def _unplayed(self, version: Version, hand: Pick | None) -> Iterator[Wanted]:
        for sent, pick in self._asks[version.audience]:
            interaction = sent.interaction
            if sent.made > version.id or (hand and self._was_played(interaction.id, hand)):
                continue
            if pick:
                if hand is None or _could_stand(pick, hand):
                    yield from ((pick.rank, suit) for suit in (pick.suit, None))
            elif interaction.channel is version.message.channel:
                typed = {each["name"]: each["value"] for each in interaction.data["options"]}
                yield from product(_ranks_in(typed.get("rank", "")), (None, *Suit))

    def _was_played(self, interaction_id: int, hand: Pick) -> bool:
        if (played := self._played.get(interaction_id)) is None:
            return False
        return played[:2] != (hand.table, hand.deal) or played[2] < hand.move


@cache
def tells_a_choice(line: str) -> bool:
    """Whether it is about an ask that has been sealed or planned."""
    return bool(_readings(_bare(line)))


def _could_stand(pick: Pick, hand: Pick) -> bool:
    """A tap that plans is good for all of its deal, and any other for one move or round."""
    same_deal = (pick.table, pick.deal, pick.seat) == (hand.table, hand.deal, hand.seat)
    return same_deal and (pick.ahead or pick.move == hand.move)


@cache
def _ranks_in(typed: str) -> set[Rank]:
    found = (read_typed(typed, voice) for voice in voices())
    return {each.rank for each in found if each and each.rank}


def _bare(line: str) -> str:
    return line.removeprefix("-# ").replace(AS_TEXT, "")


@lru_cache(maxsize=4096)
def _readings(line: str) -> list[tuple[Voice, str]]:
    """Each language and deck in which it could be one of the lines, with that line's key."""
    found = (each for pattern, each in _outlines().items() if pattern.fullmatch(line))
    return [reading for readings in found for reading in readings]


@cache
def _outlines() -> dict[re.Pattern[str], set[tuple[Voice, str]]]:
    blanks = dict.fromkeys(("asks", "name", "wanted", "ranks"), _MARK)
    outlines = defaultdict(set)
    for voice, key, why in product(voices(), _LINES, Reason):
        line = re.escape(voice(key, why=why.value, **blanks))
        outlines[re.compile(line.replace(_MARK, ".+"))].add((voice, key))
    return outlines


def _names_only(own: set[Wanted], line: str, voice: Voice, key: str) -> bool:
    if key not in _PLANS:
        return any(re.fullmatch(_worded(voice, key, wanted), line) for wanted in own)
    asks = "|".join(sorted(_worded(voice, "plan-ask", wanted) for wanted in own))
    series = f"(?:{asks})(?:{re.escape(voice.words('comma'))}(?:{asks}))*"
    return bool(
        own and re.fullmatch(re.escape(voice(key, asks=_MARK)).replace(_MARK, series), line)
    )


@cache
def _worded(voice: Voice, key: str, wanted: Wanted) -> str:
    """The pattern of that line for that ask, of anyone and for any reason."""
    about = {"wanted": voice.wanted(Ask(0, 0, *wanted)), "ranks": voice.kind(wanted[0])}
    lines = {_bare(voice(key, why=why.value, name=_MARK, **about)) for why in Reason}
    return "|".join(sorted(re.escape(line).replace(_MARK, _NAME) for line in lines))
