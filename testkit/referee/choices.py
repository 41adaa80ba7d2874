"""Checking asks that were chosen ahead: sealed in a round, or planned out of turn."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bot.games.gofish.play import asks_of
from bot.games.gofish.screens.seats import token
from bot.ui.names import Names
from engine import Ask, Deal
from storage.model import Closure, Happening, PlayedDeal, TableState
from testkit.features import decode
from testkit.loopback import Loopback, Version
from testkit.referee.custom_ids import Pick, read
from testkit.referee.diary import Attempt, Diary
from testkit.referee.reading import CHOICE, answer_to, picks, plan_line, sealed_line
from testkit.referee.record import go_fish_deals, replay, voice_of

_GONE = (Happening.LEFT, Happening.KICKED, Happening.WENT_AWAY)
_ASKING = ("whom", "what", "which")
_COLONS_IN_A_PICK = 10
_WANTED = re.compile(r" for (.+?)(?:,|\.|…| when your turn)")


def lost_choices(discord: Loopback, games: Sequence[TableState], diary: Diary) -> Iterator[str]:
    """Those that a hand showed as made, and that then vanished for no reason."""
    deals = {(g.id, played.number): (g, played) for g, played in go_fish_deals(games)}
    attempts, erased = diary.attempts, diary.erased
    last_asks = {
        a.interaction.person.id: a.pick for a in attempts if a.interaction.person.id in erased
    }
    clicked = {attempt.interaction.id for attempt in attempts if attempt.by_button}
    for attempt in attempts:
        pick, answer = attempt.pick, answer_to(attempt.interaction)
        if answer is None or pick.target is None or pick.rank is None:
            continue
        shown = next(iter(_picks_on(answer)), None)
        if shown is None or (shown.table, shown.deal) != (pick.table, pick.deal):
            continue
        game, played = deals[pick.table, pick.deal]
        ask = Ask(pick.seat, pick.target, pick.rank, pick.suit)
        words = _in_words(game, played, ask)
        lost = words in sealed_line(answer) and not _seal_held(played, attempt, ask, shown.move)
        last_ask = last_asks.get(attempt.interaction.person.id)
        if lost and not _was_called_off(game, played, shown, last_ask):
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
            for place in (pick.table, sent.channel.id):
                own[place, sent.person.id].add(wanted)
    for version in versions:
        for line in CHOICE.findall(version.text):
            named = set(_WANTED.findall(line.replace("**", "")))
            tables = (each.table for each in _picks_on(version))
            place = next(tables, version.message.channel.id)
            if not named or not named <= own[place, version.audience]:
                whom = version.audience or "everyone"
                yield f"message {version.message.id} showed {whom} another's choice: {line!r}"


def choices_in_buttons(
    discord: Loopback, games: Sequence[TableState], attempts: Sequence[Attempt]
) -> Iterator[str]:
    """A ``custom_id`` has no spare field, and carries only what its reader holds or has chosen."""
    deals = {(g.id, played.number): replay(played) for g, played in go_fish_deals(games)}
    typed = {
        (a.interaction.person.id, a.pick.table, a.pick.rank) for a in attempts if not a.by_button
    }
    chosen_at, planned = dict[object, int](), set[tuple[int | None, str]]()
    for tap in discord.interactions.values():
        if isinstance(pick := read(tap.data.get("custom_id")), Pick):
            choice = (tap.person.id, pick.table, pick.deal, pick.rank)
            chosen_at[choice] = min(pick.move, chosen_at.get(choice, pick.move))
            if pick.ahead:
                planned.add((tap.person.id, f"gf:clear:{pick.table}:{pick.deal}"))

    def is_theirs(reader: int | None, name: str) -> bool:
        if not isinstance(pick := read(name), Pick):
            clears = name.startswith("gf:clear:")
            return (reader, name) in planned if clears else decode(name) is not None
        if reader is None or name.count(":") > _COLONS_IN_A_PICK:
            return False
        if pick.rank is None or pick.tag not in _ASKING:
            return True
        deal = deals[pick.table, pick.deal][pick.move]
        held = deal.rules.ask_any_rank or any(c.rank == pick.rank for c in deal.hands[pick.seat])
        if pick.tag == "what" or (reader, pick.table, pick.rank) in typed:
            return held
        since = chosen_at.get((reader, pick.table, pick.deal, pick.rank))
        return held and since is not None and since <= pick.move

    sent = {
        (version.audience, button.custom_id): version.message.id
        for version in discord.versions
        for button in version.buttons
        if button.custom_id
    }
    for (reader, name), message_id in sent.items():
        if not is_theirs(reader, name):
            yield f"message {message_id} gave {reader or 'everyone'} the button {name}"


def _picks_on(version: Version) -> Iterable[Pick]:
    return picks(version, disabled_too=True, plans_too=True).values()


def _was_called_off(
    game: TableState, played: PlayedDeal[Deal], shown: Pick, last_ask: Pick | None
) -> bool:
    """Whether the game was ended in that round, or the ask's player erased their data in it.

    ``last_ask`` is the last that an erased player sent.
    """
    if game.closed is Closure.ENDED and not played.score and shown.move == len(played.moves):
        return True
    if last_ask is None or (last_ask.table, last_ask.deal) != (shown.table, shown.deal):
        return False
    return all(move.by_computer for move in played.moves[shown.move :] if move.seat == shown.seat)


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
