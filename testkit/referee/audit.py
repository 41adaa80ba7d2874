"""The checks. Each gives a line for everything that it finds wrong.

Where the bot has only players' tokens, it has no nonce and cannot read the chat, and a stop loses
the tokens. So four checks ask less there, and each says what.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse
from pathlib import Path

from sqlalchemy import Connection

from bot.games.gofish.play import asks_of
from storage.model import Closure, TableState, Tournament
from testkit.database import file_damage, snapshot, stored_games, stored_tournaments
from testkit.features import moves_of
from testkit.loopback import Interaction, Loopback, Message
from testkit.loopback.interactions import Outcome
from testkit.loopback.refusals import INVALID_FORM
from testkit.referee import erasures, takes
from testkit.referee.calls import faults_in_calls
from testkit.referee.choices import choices_in_buttons, leaked_choices, lost_choices
from testkit.referee.diary import Diary
from testkit.referee.logs import faults_in_log
from testkit.referee.nights import faults_in_nights
from testkit.referee.reading import (
    Told,
    asks_told,
    calls_in,
    confirms_an_ask,
    first_button,
    is_a_table,
    is_over,
    live_tables,
    tells_a_result,
)
from testkit.referee.record import go_fish_deals
from testkit.referee.scores import Totals, faults_in_scores
from testkit.referee.secrecy import leaks
from testkit.referee.taps import taps_in
from testkit.referee.tournaments import faults_of


@dataclass(frozen=True)
class Evidence:
    discord: Loopback
    diary: Diary
    output: str
    games: list[TableState]
    """With ``totals``, they have back the ids and names of the diary's erased people."""
    totals: Totals
    integrity: list[str]
    tournaments: list[Tournament]
    traces: list[str] = field(default_factory=list)
    """The rows that still have an erased person's id or name."""


def gather(discord: Loopback, diary: Diary, output: str, file: Path) -> Evidence:
    with snapshot(file) as connection:
        return gather_from(connection, discord, diary, output, file_damage(file))


def gather_from(
    connection: Connection, discord: Loopback, diary: Diary, output: str, damage: list[str]
) -> Evidence:
    """``damage`` is what the database's own check found."""
    rows = connection.exec_driver_sql(
        "SELECT guild_id, board, user_id, books, wins, deals FROM totals WHERE span = 'all'"
    ).all()
    stored = stored_games(connection)
    behind = erasures.people_behind_aliases(stored, discord, diary.erased)
    ids = {alias: person.id for alias, person in behind.items()}
    totals = {(row[0], row[1], ids.get(row[2]) or row[2]): tuple(row[3:]) for row in rows}
    games = [erasures.with_their_names(game, behind) for game in stored]
    tournaments, traces = stored_tournaments(connection), erasures.traces(connection, diary)
    return Evidence(discord, diary, output, games, totals, damage, tournaments, traces)


def answered(evidence: Evidence) -> list[Interaction]:
    """The asks that a player was told had been made. In exact-card play, a rank is half of one.

    A tap is answered on its hand. An ignored tap's token may yet send a new hand, with old news.
    """
    exact = {game.id for game in evidence.games if game.options.rules.exact_card}
    return [
        attempt.interaction
        for attempt in evidence.diary.attempts
        if attempt.pick.suit or attempt.pick.table not in exact
        if confirms_an_ask(attempt.interaction)
        if attempt.interaction.message is attempt.interaction.original
    ]


def every_answered_move_is_on_disk(evidence: Evidence) -> Iterator[str]:
    stored = {move.interaction_id for game in evidence.games for move in moves_of(game)}
    for interaction in (*answered(evidence), *takes.answered(evidence.discord)):
        if interaction.id not in stored:
            yield f"{interaction} is not in the record"


def no_sealed_ask_or_plan_was_lost(evidence: Evidence) -> Iterator[str]:
    """Each was played, or else replaced, dropped or cleared, or ended with its deal or player."""
    return lost_choices(evidence.discord, evidence.games, evidence.diary)


def no_move_was_doubled(evidence: Evidence) -> Iterator[str]:
    """Each person's ask uses up one interaction, and a button plays only the move that it names.

    All at once, it names the first move of its round. One that plans is good for any later move.
    """
    yield from takes.doubled(evidence.discord, evidence.games)
    unused = {attempt.interaction.id: attempt for attempt in evidence.diary.attempts}
    for game, played in go_fish_deals(evidence.games):
        for number, (move, ask) in enumerate(zip(played.moves, asks_of(played), strict=True)):
            if move.by_computer:
                continue
            where = f"table {game.id}, deal {played.number}, ask {number + 1}"
            if (attempt := unused.pop(move.interaction_id or 0, None)) is None:
                yield f"{where} has no interaction of its own"
                continue
            pick, player = attempt.pick, game.players_of(played)[move.seat]
            if (attempt.interaction.person.id, pick.rank) != (player.user_id, ask.rank):
                yield f"{where} is not what {attempt.interaction} asked"
            meant = (pick.table, pick.deal, pick.move, pick.target)
            at = min(pick.move, number) if pick.ahead else number
            if game.at_once:
                at = [each.version for each in played.moves].index(move.version)
            if attempt.by_button and meant != (game.id, played.number, at, ask.target):
                yield f"{where} was played by a button for {pick}"


def _is_a_lost_lobby(game: TableState) -> bool:
    """Where it has only tokens, a bot that is killed before it saves a lobby's post closes it."""
    return game.closed is Closure.NEVER_SHOWN and not game.has_bot and not game.deals


def every_deal_ends(evidence: Evidence) -> Iterator[str]:
    """It is played out, unless it is its table's last and someone confirmed the table's end."""
    taps = taps_in(evidence.discord)
    for game in filterfalse(_is_a_lost_lobby, evidence.games):
        ended = game.closed is Closure.ENDED and bool(taps["end", game.id])
        played_out = game.deals[:-1] if ended else game.deals
        unfinished = any(game.game.awaited(played.deal) for played in played_out)
        if unfinished or not (ended or game.closed is Closure.FINISHED):
            yield f"table {game.id} did not finish: closed {game.closed}, pause {game.pause}"


def scores_equal_a_replay(evidence: Evidence) -> Iterator[str]:
    return faults_in_scores(evidence.games, evidence.totals)


def each_ask_is_told_once(evidence: Evidence) -> Iterator[str]:
    """Where the bot has only tokens, an unconfirmed edit may be repeated on the next page."""
    recorded, erased = defaultdict[int | None, list[set[Told]]](list), evidence.diary.erased
    for game in evidence.games:
        recorded[game.channel_id] += erasures.ways_to_tell(game, erased)
    for channel in evidence.discord.channels.values():
        told, asks = asks_told(channel), recorded[channel.id]
        right = [each in ways for each, ways in zip(told, asks, strict=False)]
        once = len(told) == len(asks) and all(right)
        if not once and (channel.guild.has_bot or not _tells_all(told, asks)):
            same = [*right, False].index(False)
            yield (
                f"channel {channel.id} tells {len(told)} of {len(asks)} moves, and after {same}"
                f" has {told[same : same + 1]} for {asks[same : same + 1]}"
            )


def one_table_is_live(evidence: Evidence) -> Iterator[str]:
    """An open table has one message with controls, and one that is over has its Rematch.

    Where the bot has only tokens, an end that was shown just before a stop may be shown again.
    """
    for channel in evidence.discord.channels.values():
        here = [game for game in evidence.games if game.channel_id == channel.id]
        live = len(live_tables(channel))
        if live != sum(not game.closed for game in here):
            yield f"channel {channel.id} has {live} live tables"
        over = [first_button(m).table for m in channel.messages if is_a_table(m) and is_over(m)]
        lost = {game.id for game in here if _is_a_lost_lobby(game)}
        shown = Counter(over if channel.guild.has_bot else set(over) - lost)
        if shown != Counter(game.id for game in here if game.closed and game.id not in lost):
            yield f"channel {channel.id} does not show the end of each game once"


def nobody_is_called_twice(evidence: Evidence) -> Iterator[str]:
    """Each turn, warning, lobby, check-in and tournament's table earns one, to the right people.

    Where the bot has only tokens, discord.py itself sends a call again if its response is lost,
    and a table that pauses before it can be shown calls again when it is resumed.
    """
    erased = evidence.diary.erased
    return faults_in_calls(evidence.discord, evidence.games, evidence.tournaments, erased)


def no_call_is_left_standing(evidence: Evidence) -> Iterator[str]:
    """Places without the bot are left out: only the token that sent a call can delete it.

    The call that tells a game's result is meant to stay.
    """
    playing = {game.channel_id for game in evidence.games if not game.closed}
    for call in filterfalse(tells_a_result, _calls(evidence)):
        if call.channel.guild.has_bot and not call.deleted and call.channel.id not in playing:
            yield f"{call} outlasted its game in channel {call.channel.id}"


def only_calls_make_a_sound(evidence: Evidence) -> Iterator[str]:
    for channel in evidence.discord.channels.values():
        for post in channel.posted.values():
            public = post.author.bot and not post.ephemeral
            if public and not (post.push if post.pinged else post.silent):
                yield f"{post} is neither silent nor a call with text"


def tournaments_made_everything_once(evidence: Evidence) -> Iterator[str]:
    """Each has one message, one thread and one result for each table, and at most one champion."""
    for channel_id in {tournament.channel_id for tournament in evidence.tournaments}:
        here = [each for each in evidence.tournaments if each.channel_id == channel_id]
        yield from faults_of(evidence.discord.channels[channel_id], here, evidence.games)


def each_scheduled_step_came_once(evidence: Evidence) -> Iterator[str]:
    """A night's check-in, its start or calling off, and next week's lobby, each in its time."""
    return faults_in_nights(evidence.discord, evidence.tournaments)


def erased_people_are_gone(evidence: Evidence) -> Iterator[str]:
    """No row and no later message has their id or name, and nobody else has lost theirs."""
    yield from evidence.traces
    yield from erasures.later_mentions(evidence.diary)
    yield from erasures.unasked_for(evidence.games, evidence.diary)


def no_hidden_card_went_astray(evidence: Evidence) -> Iterator[str]:
    return leaks(evidence.games, evidence.discord.versions)


def no_sealed_ask_or_plan_went_astray(evidence: Evidence) -> Iterator[str]:
    games, attempts = evidence.games, evidence.diary.attempts
    yield from leaked_choices(games, attempts, evidence.discord.versions)
    yield from choices_in_buttons(evidence.discord, games, attempts)


def the_bot_kept_its_head(evidence: Evidence) -> Iterator[str]:
    """No error and no secret in its log, no wrong exit, no malformed request, a sound database."""
    yield from faults_in_log(evidence.output, evidence.discord.token, evidence.diary.outages)
    yield from evidence.diary.wrong_exits
    excused = {id(request) for request in _kept_a_picture_too_late(evidence.discord)}
    for request in evidence.discord.refused(INVALID_FORM):
        if id(request) not in excused:
            yield f"Discord refused {request}"
    yield from evidence.integrity


def the_players_kept_theirs(evidence: Evidence) -> Iterator[str]:
    """An error of the run's own means that it played less than it meant to."""
    return iter(evidence.diary.mishaps)


CHECKS: tuple[Callable[[Evidence], Iterator[str]], ...] = (
    every_answered_move_is_on_disk,
    no_sealed_ask_or_plan_was_lost,
    no_move_was_doubled,
    every_deal_ends,
    scores_equal_a_replay,
    each_ask_is_told_once,
    one_table_is_live,
    nobody_is_called_twice,
    no_call_is_left_standing,
    only_calls_make_a_sound,
    tournaments_made_everything_once,
    each_scheduled_step_came_once,
    erased_people_are_gone,
    no_hidden_card_went_astray,
    no_sealed_ask_or_plan_went_astray,
    the_bot_kept_its_head,
    the_players_kept_theirs,
)


def _tells_all(told: list[Told], asks: list[set[Told]]) -> bool:
    """Whether every ask is there, in order and in one of its ways, and nothing else is."""
    rest = iter(told)
    in_order = all(any(each in ways for each in rest) for ways in asks)
    return in_order and set(told) <= set[Told]().union(*asks)


def _kept_a_picture_too_late(discord: Loopback) -> Iterator[Outcome]:
    """A hand can be edited while a tap on it is on its way, and lose the picture that it showed."""
    for tap in discord.interactions.values():
        for request in tap.requests:
            if tap.clicked and "is not attached" in str(request.refusal):
                later = (v for v in tap.clicked.message.versions if v.id > tap.clicked.id)
                if (edit := next(later, None)) and edit not in tap.shown:
                    yield request


def _calls(evidence: Evidence) -> Iterator[Message]:
    return (call for channel in evidence.discord.channels.values() for call in calls_in(channel))
