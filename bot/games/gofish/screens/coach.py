"""The coach's advice, in words."""

from operator import attrgetter

from bot.games.gofish.screens.evidence import about, sentence
from bot.ui import Names
from bot.wording import Voice
from engine import Ask, View
from engine.coach import Why, advise
from engine.coach.clues import Clues, Holds, Lacks
from engine.computer import Level
from storage.model import Table

CLUES_NOTED = 3


def teaches_secrecy(table: Table[object]) -> bool:
    """Keeping cards secret is a lesson only for practice against Experts, played in turn."""
    against_experts = {seat.level for seat in table.seats} == {None, Level.EXPERT}
    return table.practice and against_experts and not table.at_once


def suggest(voice: Voice, table: Table[View]) -> tuple[Ask, str]:
    """The coach's ask for the player whose turn it is, and one sentence of why."""
    view, names = table.deals[-1].deal, _names(voice, table)
    advice = advise(view, secrecy=teaches_secrecy(table))
    ask = advice.suggestion
    subject = about(voice, names, ask.target, ask.rank, ask.suit)
    if advice.evidence:
        reason = sentence(voice, names, advice.evidence, view.seat)
        if advice.why is Why.IF_IN_TIME:
            reason = voice("why-if-in-time", clue=reason)
    elif advice.secret and advice.why is not Why.SAFE_MISS:
        reason = voice("why-secret", secret=voice.kind(advice.secret), **subject)
    else:
        held = voice.some(ask.rank, view.holding(ask.rank))
        reason = voice(f"why-{advice.why}", held=held, **subject)
    return ask, voice("coach-says", words=reason)


def notes(voice: Voice, table: Table[View]) -> list[str]:
    """The latest clues about the player's cards, and what the others know of them."""
    view, names = table.deals[-1].deal, _names(voice, table)
    assert view.seat is not None
    clues = Clues.of(view)
    said = [sentence(voice, names, clue, view.seat) for clue in _most_useful(clues, view)]
    said = said or [voice("note-none")]
    if shown := sorted(clues.holds[view.seat]):
        held = (voice.some(rank, clues.at_least(view.seat, rank)) for rank in shown)
        said.append(voice("note-shown", held=voice.listed(held)))
    if teaches_secrecy(table):
        said.append(voice("note-secrets"))
    return [voice("coach-says", words=words) for words in said]


def _most_useful(clues: Clues, view: View) -> list[Holds | Lacks]:
    """Who has one of the player's ranks comes before who lacks one, and newer before older."""
    others = [seat for seat in range(view.players) if seat != view.seat and view.hand_sizes[seat]]
    holds = [chain[-1] for seat in others for chain in clues.holds[seat].values()]
    lacks = [clue for seat in others for clue in clues.lacks[seat].values()]
    found = list[Holds | Lacks]()
    for group in (holds, lacks):
        found += sorted(group, key=attrgetter("number"), reverse=True)
    return [clue for clue in found if view.holding(clue.rank)][:CLUES_NOTED]


def _names(voice: Voice, table: Table[View]) -> Names:
    return Names(voice.words, table.seats, marked=False, short=True)
