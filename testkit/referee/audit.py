"""The checks. Each gives a line for everything that it finds wrong.

Where the bot has only players' tokens, it has no nonce and cannot read the chat, and a stop loses
the tokens. So four checks ask less there, and each says what.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from sqlalchemy import Connection

from bot.games.gofish.play import asks_of, go_fish
from engine import Deal, Ending
from storage.model import Closure, PlayedDeal, TableState, Tournament
from testkit.database import file_damage, snapshot, stored_games, stored_tournaments
from testkit.loopback import Interaction, Loopback, Message
from testkit.loopback.interactions import Outcome
from testkit.loopback.refusals import INVALID_FORM
from testkit.referee.calls import faults_in_calls
from testkit.referee.choices import leaked_choices, lost_choices
from testkit.referee.diary import Diary
from testkit.referee.logs import faults_in_log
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
from testkit.referee.record import asks_recorded, replay
from testkit.referee.secrecy import leaks
from testkit.referee.tournaments import faults_of


@dataclass(frozen=True)
class Evidence:
    discord: Loopback
    diary: Diary
    output: str
    games: list[TableState]
    totals: dict[tuple[int | None, str, int], tuple[int, int, int]]
    """Books, wins and deals, by server, board and person."""
    integrity: list[str]
    tournaments: list[Tournament]


def gather(discord: Loopback, diary: Diary, output: str, file: Path) -> Evidence:
    with snapshot(file) as connection:
        return gather_from(connection, discord, diary, output, file_damage(file))


def gather_from(
    connection: Connection, discord: Loopback, diary: Diary, output: str, damage: list[str]
) -> Evidence:
    """``damage`` is what the database's own check found."""
    rows = connection.exec_driver_sql(
        "SELECT guild_id, board, user_id, books, wins, deals FROM totals WHERE span = 'all'"
    )
    totals = {row[:3]: row[3:] for row in rows}
    games, tournaments = stored_games(connection), stored_tournaments(connection)
    return Evidence(discord, diary, output, games, totals, damage, tournaments)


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
    stored = {move.interaction_id for _, played in _deals(evidence) for move in played.moves}
    for interaction in answered(evidence):
        if interaction.id not in stored:
            yield f"{interaction} is not in the record"


def no_sealed_ask_or_plan_was_lost(evidence: Evidence) -> Iterator[str]:
    """Each was played, or else replaced, dropped or cleared, or ended with its deal or player."""
    return lost_choices(evidence.discord, evidence.games, evidence.diary.attempts)


def no_move_was_doubled(evidence: Evidence) -> Iterator[str]:
    """Each person's ask uses up one interaction, and a button plays only the move that it names.

    All at once, it names the first move of its round. One that plans is good for any later move.
    """
    unused = {attempt.interaction.id: attempt for attempt in evidence.diary.attempts}
    for game, played in _deals(evidence):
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
    for game in filterfalse(_is_a_lost_lobby, evidence.games):
        if game.closed is not Closure.FINISHED or any(
            r.deal.turn is not None for r in go_fish(game).deals
        ):
            yield f"table {game.id} did not finish: closed {game.closed}, pause {game.pause}"


def scores_equal_a_replay(evidence: Evidence) -> Iterator[str]:
    sums = defaultdict[tuple[int | None, str, int], tuple[int, ...]](lambda: (0, 0, 0))
    for game, played in _deals(evidence):
        states = replay(played)
        own = [_own_books(played, states, seat) for seat in range(len(played.results))]
        for seat, result in enumerate(played.results):
            books, won = own[seat][0], _may_have_won(played, own, seat)
            if result.books != books or result.won not in won:
                yield f"table {game.id}, deal {played.number}: {result}, not {books} books, {won=}"
            if result.board and result.player.user_id is not None:
                key = (game.community_id, result.board.value, result.player.user_id)
                sums[key] = tuple(map(sum, zip(sums[key], (books, result.won, 1), strict=True)))
    for key in sums.keys() | evidence.totals.keys():
        if sums.get(key) != evidence.totals.get(key):
            yield f"the totals of {key} are {evidence.totals.get(key)}, not {sums.get(key)}"


def each_ask_is_told_once(evidence: Evidence) -> Iterator[str]:
    """Where the bot has only tokens, an unconfirmed edit may be repeated on the next page."""
    recorded = defaultdict[int | None, list[Told]](list)
    for game in evidence.games:
        recorded[game.channel_id] += asks_recorded(game)
    for channel in evidence.discord.channels.values():
        told, asks = asks_told(channel), recorded[channel.id]
        if told != asks and (channel.guild.has_bot or not _tells_all(told, asks)):
            same = next(
                (n for n, (a, b) in enumerate(zip(told, asks, strict=False)) if a != b), None
            )
            yield f"channel {channel.id} tells {len(told)} of {len(asks)} asks, wrong from {same}"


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
    """Each turn, warning, rematch and tournament's table earns one call, to the right people.

    Where the bot has only tokens, discord.py itself sends a call again if its response is lost.
    """
    return faults_in_calls(evidence.discord, evidence.games, evidence.tournaments)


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


def no_hidden_card_went_astray(evidence: Evidence) -> Iterator[str]:
    return leaks(evidence.games, evidence.discord.versions)


def no_sealed_ask_or_plan_went_astray(evidence: Evidence) -> Iterator[str]:
    return leaked_choices(evidence.games, evidence.diary.attempts, evidence.discord.versions)


def the_bot_kept_its_head(evidence: Evidence) -> Iterator[str]:
    """No error and no secret in its log, no wrong exit, no malformed request, a sound database."""
    yield from faults_in_log(evidence.output, evidence.discord.token, evidence.diary.outages)
    yield from evidence.diary.wrong_exits
    excused = {id(request) for request in _kept_a_picture_too_late(evidence.discord)}
    for request in evidence.discord.refused(INVALID_FORM):
        if id(request) not in excused:
            yield f"Discord refused {request}"
    yield from evidence.integrity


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
    no_hidden_card_went_astray,
    no_sealed_ask_or_plan_went_astray,
    the_bot_kept_its_head,
)


def _deals(evidence: Evidence) -> Iterator[tuple[TableState, PlayedDeal[Deal]]]:
    return ((game, played) for game in evidence.games for played in go_fish(game).deals)


def _tells_all(told: list[Told], asks: list[Told]) -> bool:
    """Whether every ask is there, in order, and nothing else is."""
    rest = iter(told)
    return all(ask in rest for ask in asks) and set(told) <= set(asks)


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


def _may_have_won(played: PlayedDeal[Deal], own: list[tuple[int, bool]], seat: int) -> set[bool]:
    """Wins go by the books that people made themselves, among those who did not give up."""
    results, on_the_table = played.results, seat in played.deal.winners
    if results[seat].forfeited:
        return {False}
    if played.deal.rules.ending == Ending.FIRST_OUT:
        return {on_the_table, False} if own[seat][1] else {on_the_table}
    best = max(
        books for (books, _), result in zip(own, results, strict=True) if not result.forfeited
    )
    kicked = [s for s, result in enumerate(results) if result.kicked and s != seat]
    return {0 < best == own[seat][0] and all(best >= len(played.deal.books[s]) for s in kicked)}


def _own_books(played: PlayedDeal[Deal], states: list[Deal], seat: int) -> tuple[int, bool]:
    """A seat's books less its stand-in's, and whether a stand-in played at all."""
    person = played.results[seat].player.user_id is not None
    books, standing_in, helped = len(states[0].books[seat]), False, False
    for move, before, after in zip(played.moves, states, states[1:], strict=False):
        if move.seat == seat:
            standing_in = person and move.by_computer
            helped |= standing_in
        if not standing_in:
            books += len(after.books[seat]) - len(before.books[seat])
    return books, helped
