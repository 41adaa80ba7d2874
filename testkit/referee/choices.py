"""Checking asks that were chosen ahead: sealed in a round, or planned out of turn."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bot.games.gofish.play import asks_of, go_fish
from bot.games.gofish.screens.seats import token
from bot.ui.names import Names
from engine import Ask, Deal
from storage.model import Happening, PlayedDeal, TableState
from testkit.loopback import Loopback, Version
from testkit.referee.diary import Attempt
from testkit.referee.reading import CHOICE, answer_to, picks, plan_line, sealed_line
from testkit.referee.record import replay, voice_of

_GONE = (Happening.LEFT, Happening.KICKED, Happening.WENT_AWAY)
_WANTED = re.compile(r" for (.+?)(?:,|\.|…| when your turn)")


def lost_choices(
    discord: Loopback, games: Sequence[TableState], attempts: Sequence[Attempt]
) -> Iterator[str]:
    """Those that a hand showed as made, and that then vanished for no reason."""
    deals = {(g.id, played.number): (g, played) for g in games for played in go_fish(g).deals}
    clicked = {attempt.interaction.id for attempt in attempts if attempt.by_button}
    for attempt in attempts:
        pick, answer = attempt.pick, answer_to(attempt.interaction)
        if answer is None or pick.target is None or pick.rank is None:
            continue
        shown = next(iter(picks(answer, disabled_too=True, plans_too=True).values()), None)
        if shown is None or (shown.table, shown.deal) != (pick.table, pick.deal):
            continue
        game, played = deals[pick.table, pick.deal]
        ask = Ask(pick.seat, pick.target, pick.rank, pick.suit)
        words = _in_words(game, played, ask)
        if words in sealed_line(answer) and not _seal_held(played, attempt, ask, shown.move):
            yield f"{attempt.interaction} was sealed, and neither played nor replaced"
        planned = pick.ahead and words in plan_line(answer)
        passed_over = planned and _was_passed_over(game, played, ask, shown.move, clicked)
        if passed_over and not _was_cleared(discord, attempt):
            yield f"{attempt.interaction} was planned, and neither played nor dropped"


def leaked_choices(
    games: Sequence[TableState], attempts: Sequence[Attempt], versions: Iterable[Version]
) -> Iterator[str]:
    """A line about a choice is private, and names only what its reader has asked for there."""
    by_id, own = {game.id: game for game in games}, defaultdict[object, set[str]](set)
    for attempt in attempts:
        pick, sent = attempt.pick, attempt.interaction
        if pick.rank is not None:
            wanted = voice_of(by_id[pick.table]).wanted(Ask(pick.seat, 0, pick.rank, pick.suit))
            own[sent.channel.id, sent.person.id].add(wanted)
    for version in versions:
        for line in CHOICE.findall(version.text):
            named = set(_WANTED.findall(line.replace("**", "")))
            if not named or not named <= own[version.message.channel.id, version.audience]:
                whom = version.audience or "everyone"
                yield f"message {version.message.id} showed {whom} another's choice: {line!r}"


def _in_words(game: TableState, played: PlayedDeal[Deal], ask: Ask) -> str:
    voice = voice_of(game)
    names = Names(voice.words, game.players_of(played), marked=False, short=True)
    return f"{token(voice, ask.target) or names.text(ask.target)} for {voice.wanted(ask)}"


def _seal_held(played: PlayedDeal[Deal], attempt: Attempt, ask: Ask, round_at: int) -> bool:
    """Whether the round has that ask of the seat's, or one that its player sent later."""
    if attempt.by_button and attempt.pick.move != round_at:
        return True  # It was refused as stale, above an ask that was sealed already.
    return any(
        made == ask or (move.interaction_id or 0) > attempt.interaction.id
        for move, made in zip(played.moves, asks_of(played), strict=True)
        if (move.seat, move.planned_at) == (ask.seat, round_at)
    )


def _was_cleared(discord: Loopback, plan: Attempt) -> bool:
    clear, sent = f"gf:clear:{plan.pick.table}:{plan.pick.deal}", plan.interaction
    return any(
        tap.person is sent.person and tap.id > sent.id and tap.data.get("custom_id") == clear
        for tap in discord.interactions.values()
    )


def _was_passed_over(
    game: TableState, played: PlayedDeal[Deal], ask: Ask, since: int, clicked: set[int]
) -> bool:
    """Whether its player came to tap an ask, which a hand does not offer while a plan is due."""
    planned = played.moves[since - 1].version if since else played.started
    gone = [note.version for note in game.notes if note.seat == ask.seat and note.what in _GONE]
    course = list(zip(played.moves, asks_of(played), replay(played), strict=False))
    for move, made, before in course[since:]:
        if move.seat != ask.seat:
            continue
        dropped = before.view(ask.seat).refusal(ask)
        if made == ask or dropped or any(planned <= version <= move.version for version in gone):
            return False
        if move.planned_at is None and move.interaction_id in clicked:
            return True
    return False
