"""The tips of a newcomer's first game, which has the standard rules and one computer.

Each time that the player is to ask, they are told at most one idea that they have not had yet.
Which one is worked out from the deal's events, so no restart or redrawing can lose or repeat it.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.ui import Button, Names, button, control_id
from bot.wording import Voice
from engine import Rank, View
from engine.events import Booked, Caught, Drew, Event, Missed, by_move
from storage.model import Table

PLAYER, COMPUTER = 0, 1


class Idea(StrEnum):
    ASK = auto()
    CATCH = auto()
    GO_FISH = auto()
    BOOK = auto()
    REMEMBER = auto()


class Example(NamedTuple):
    """A move that shows an idea."""

    move: int
    seat: int
    rank: Rank | None = None


def tip(voice: Voice, table: Table[View]) -> str | None:
    """The tip for the player's present turn, if it has one."""
    if not table.guided:
        return None
    played = table.deals[-1]
    moves = by_move(played.deal.events)
    turns = [number for number, move in enumerate(played.moves) if move.seat == PLAYER]
    told, since = list[Idea](), 0
    for turn in (*turns, len(played.moves)):
        if len(told) == len(Idea):
            break
        examples = _examples(moves[: turn + 1])
        if idea := _next_idea(examples, told, since):
            told.append(idea)
            if turn == len(played.moves):
                return _in_words(voice, table, idea, examples[idea], len(told))
        since = turn
    return None


def skip_button(voice: Voice, table: Table[View]) -> Button:
    return button(voice("button-skip-tips"), control_id("skip-tips", table.id))


def _next_idea(examples: dict[Idea, Example], told: Sequence[Idea], since: int) -> Idea | None:
    """What has happened after move ``since`` goes first, and the rest wait for a quiet turn.

    Remembering goes last, since nearly every turn of the computer's is an example of it.
    """
    if not told:
        return Idea.ASK

    def place(idea: Idea) -> tuple[bool, bool, int]:
        return idea is Idea.REMEMBER, examples[idea].move <= since, examples[idea].move

    return min((idea for idea in examples if idea not in told), key=place, default=None)


def _examples(moves: Sequence[Sequence[Event]]) -> dict[Idea, Example]:
    """The latest example of each idea that has had one."""
    found = {Idea.ASK: Example(0, PLAYER)}
    still_held: dict[Rank, Example] = {}
    """The computer's asks for cards that it has neither lost nor laid down since."""
    for number, events in enumerate(moves):
        for event in events:
            match event:
                case Caught(ask) | Missed(ask):
                    asked = Example(number, ask.seat, ask.rank)
                    if isinstance(event, Caught):
                        found[Idea.CATCH] = asked
                    if ask.seat == COMPUTER:
                        still_held[ask.rank] = asked
                    else:
                        still_held.pop(ask.rank, None)
                case Drew(seat) if seat == PLAYER:
                    found[Idea.GO_FISH] = asked
                case Booked(seat):
                    found[Idea.BOOK] = Example(number, seat, event.rank)
                    still_held.pop(event.rank, None)
    if still_held:
        found[Idea.REMEMBER] = max(still_held.values())
    return found


def _in_words(voice: Voice, table: Table[View], idea: Idea, example: Example, number: int) -> str:
    name = Names(voice.words, table.seats, marked=False, short=True).text(COMPUTER)
    about = {"name": name, "who": "you" if example.seat == PLAYER else "other"}
    if example.rank:
        about |= {"ranks": voice.many(example.rank), "one": voice.one(example.rank)}
    return voice("guide", number=number, total=len(Idea), tip=voice(f"guide-{idea}", **about))
