"""How much of the bot a run reached."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse, visitor

import bot
from bot.games.oldmaid.game import OLD_MAID
from storage.model import Closure, Happening
from testkit.features import moves_of
from testkit.loopback.interactions import Action
from tests.process.monkey import commands
from tests.process.monkey.controls import kind_of, known_ids
from tests.process.monkey.nights import Step
from tests.process.monkey.run import Outcome
from tests.process.monkey.sender import How, Sent

SHORTEST_PHRASE = 10


@dataclass
class Use:
    sent: Counter[How] = field(default_factory=Counter)
    accepted: int = 0


def uses(outcome: Outcome) -> dict[str, Use]:
    """By command and kind of control, with any that went unused."""
    registered = (f"/{name}" for name in commands.registered(outcome.evidence.discord))
    found = {name: Use() for name in (*registered, *map(kind_of, known_ids()))}
    for sent in outcome.sent:
        use = found.setdefault(_name(sent), Use())
        use.sent[sent.how] += 1
        use.accepted += is_accepted(sent)
    return dict(sorted(found.items()))


def depth(outcome: Outcome) -> dict[str, int]:
    """How much of each kind was played. What the release had closed is left out."""
    evidence, versions = outcome.evidence, outcome.evidence.discord.versions
    games = [each for each in evidence.games if each.id not in outcome.inherited]
    tournaments = [each for each in evidence.tournaments if each.id not in outcome.inherited]
    finished = [game for game in games if game.closed is Closure.FINISHED]
    nights = [each for each in tournaments if each.schedule]
    steps = Counter(step for lull in outcome.lulls for step in lull.due.values())
    ahead = Counter(
        game.at_once
        for game in games
        for move in moves_of(game)
        if move.interaction_id and move.planned_at is not None
    )
    notes = Counter(note.what for game in games for note in game.notes)
    invited = ((game, outcome.friends.get(game.id)) for game in games if game.deals)
    return {
        "interactions": len(outcome.sent),
        "versions of messages": len(versions),
        "moves": sum(len(moves_of(game)) for game in games),
        "sealed asks played": ahead[True],
        "plans played": ahead[False],
        "games": len(games),
        "games finished": len(finished),
        "matches finished": sum(len(game.deals) > 1 for game in finished),
        "practice games finished": sum(game.practice for game in finished),
        "games of All at once finished": sum(game.at_once for game in finished),
        "games of Old Maid finished": sum(game.game is OLD_MAID for game in finished),
        "second tries finished": sum(game.is_replay for game in finished),
        "games finished without the bot": sum(not game.has_bot for game in finished),
        "invitations taken up": sum(
            any(outcome.erased.get(seat.user_id, seat.user_id) == friend for seat in game.seats)
            for game, friend in invited
            if friend
        ),
        "tournament tables finished": sum(bool(game.tournament_id) for game in finished),
        "tournaments": len(tournaments),
        "tournaments won": sum(each.champion is not None for each in tournaments),
        "nights": len(nights),
        "nights brought to their check-in": steps[Step.CHECK_IN],
        "nights brought to their start": steps[Step.START],
        "nights called off": sum(each.called_off for each in nights),
        "nights won": sum(each.champion is not None for each in nights),
        "nights repeated": sum(each.schedule.repeated for each in nights),
        "restarts": evidence.discord.gateway.identifies - 1,
        "players kicked in mid-game": notes[Happening.KICKED],
        "games ended": sum(game.closed is Closure.ENDED for game in games),
        "left open by the mischief": len(outcome.left_open),
        "review pages with every hand": sum(':last"' in v.components_json for v in versions),
        "puzzles solved, by who saw so": len(
            {v.audience for v in versions if "🟩" in v.text} - {None}
        ),
        "people erased": sum(map(bool, outcome.erased.values())),
    }


def is_accepted(sent: Sent) -> bool:
    """An estimate: the answer does not open with a refusal, and is not an ignored double tap."""
    interaction = sent.interaction
    if interaction.action is Action.AUTOCOMPLETE:
        return bool(interaction.choices)
    if not interaction.text:
        return sent.is_answered and sent.how is not How.DOUBLE_TAP
    return not _is_a_refusal(interaction.text.partition("\n")[0])


def _name(sent: Sent) -> str:
    if sent.kind:
        return sent.kind
    suggests = sent.interaction.action is Action.AUTOCOMPLETE
    return f"/{commands.name_of(sent.interaction)}{' (suggestions)' if suggests else ''}"


@cache
def _is_a_refusal(line: str) -> bool:
    return any(words in line for words in _refusal_phrases())


@cache
def _refusal_phrases() -> set[str]:
    """The fixed words of each line, in each language, that a ``Refusal`` shows."""
    folder = Path(bot.__file__).parent
    source = "".join(file.read_text("utf-8") for file in folder.rglob("*.py"))
    keys = set(re.findall(r'Refusal\(\s*"([\w-]+)', source))
    return {
        words
        for file in folder.rglob("*.ftl")
        for entry in parse(file.read_text("utf-8")).body
        if isinstance(entry, ast.Message)
        if entry.id.name in keys or entry.id.name.startswith("refused-")
        for words in _fixed_words(entry)
        if len(words) >= SHORTEST_PHRASE
    }


def _fixed_words(message: ast.Message) -> Iterator[str]:
    found: list[str] = []

    class Collector(visitor.Visitor):
        def visit_TextElement(self, node: ast.TextElement) -> None:  # noqa: N802
            found.extend(node.value.splitlines())

    Collector().visit(message)
    return iter(found)
