"""Checking that each ping went to the right people, and only once."""

import re
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from storage.model import Closure, Happening, Seat, Status, TableState, Tournament
from testkit.features import moves_of
from testkit.loopback import Channel, Loopback, Message, Route, Version
from testkit.loopback.accounts import time_of
from testkit.referee.custom_ids import TableButton
from testkit.referee.reading import (
    answer_to,
    awaited,
    first_button,
    first_control,
    invited_friend,
    invites_to_a_tournament,
    is_check_in_call,
    is_invitation,
    is_over,
    is_table_line,
    names_a_champion,
    tells_a_result,
    tournament_of,
)
from testkit.referee.record import turn_at
from testkit.referee.taps import Taps, taps_in
from testkit.referee.tournaments import champion_posts


class Occasion(NamedTuple):
    """What earns one call."""

    name: Hashable
    rightly_pinged: bool


def faults_in_calls(
    discord: Loopback,
    games: Sequence[TableState],
    tournaments: Sequence[Tournament],
    erased: Collection[int] = (),
) -> Iterator[str]:
    """``erased`` are the ids of those who have erased their data."""
    lost = (r for r in discord.requests if r.route is Route.FOLLOW_UP and r.status != 200)
    unanswered = (request.shown.message for request in lost if request.shown)
    unconfirmed = {call for call in unanswered if not call.channel.guild.has_bot}
    by_id, taps, sent = (
        {game.id: game for game in games},
        taps_in(discord),
        dict[Hashable, Message](),
    )
    for channel in discord.channels.values():
        for call in (message for message in channel.posted.values() if message.pinged):
            if is_table_line(call):
                occasion = _heat(call, tournaments, taps)
            elif names_a_champion(call):
                occasion = _title(call, channel, tournaments)
            elif is_check_in_call(call):
                occasion = _check_in(call, tournaments)
            elif invites_to_a_tournament(call):
                occasion = _next_tournament(call, tournaments, taps)
            elif is_invitation(call):
                occasion = _lobby(call, by_id, taps, erased)
            elif (call.push or "").startswith("👋"):
                occasion = _host(call, by_id, taps)
            elif tells_a_result(call):
                occasion = _result(call, by_id, erased)
            else:
                occasion = _turn(call, by_id, discord)
            if not occasion.rightly_pinged:
                yield f"{call} pinged the wrong people for {occasion.name}"
            if occasion.name in sent and not _follows_a_pause(sent[occasion.name], call):
                yield f"{call} repeats the call for {occasion.name}"
            if call not in unconfirmed:
                sent[occasion.name] = call


def _turn(call: Message, games: dict[int, TableState], discord: Loopback) -> Occasion:
    """A turn earns its player one call, and each wait in it one warning.

    A round's call is to all who have yet to choose, which the table above it may not show yet.
    Those who have already been answered in that round may be named without a ping.
    """
    as_sent = call.versions[0]  # One with a button goes on to become the table.
    table = as_sent if as_sent.buttons else _table_when_sent(call)
    shown = first_button(table)
    turn = turn_at(games[shown.table], shown.version)
    what = ("warning", turn.waiting_since) if "hurry" in as_sent.text else ("turn", turn.began)
    right = call.pinged <= turn.people
    if games[shown.table].at_once and (named := set(awaited(table))):
        back = _back_since(games[shown.table], shown.version)
        right &= call.pinged <= named | back
        if unpinged := (named & turn.unanswered) - call.pinged:
            right &= unpinged <= _may_be_looking(games[shown.table], turn.began, call, discord)
    return Occasion((shown.table, *what), right)


def _may_be_looking(game: TableState, began: int, call: Message, discord: Loopback) -> set[int]:
    """Those who tapped before the call, and were answered after the last ask before its round."""
    asks = {move.interaction_id for move in moves_of(game) if move.version <= began}
    taps = [tap for tap in discord.interactions.values() if tap.channel is call.channel]
    since = max((tap.made_at for tap in taps if tap.id in asks), default=0)
    return {
        tap.person.id
        for tap in taps
        if tap.made_at < time_of(call.id)
        if tap.made_at >= since or ((answer := answer_to(tap)) and time_of(answer.id) > since)
    }


def _follows_a_pause(earlier: Message, call: Message) -> bool:
    """A stop just after a call, before it became the table, pauses it. Resuming earns another.

    The record keeps nothing of those two changes but their versions.
    """
    first, second = (first_control(each.versions[0]) for each in (earlier, call))
    if not (isinstance(first, TableButton) and isinstance(second, TableButton)):
        return False
    became_the_table = any(v.id < call.id and _is_table(v) for v in earlier.versions)
    return not became_the_table and second.version >= first.version + 2


def _back_since(game: TableState, version: int) -> set[int | None]:
    returns = (n for n in game.notes if n.what is Happening.CAME_BACK and n.version > version)
    seats = {note.seat for note in returns}
    players = (each for played in game.deals for each in enumerate(game.players_of(played)))
    return {player.user_id for seat, player in players if seat in seats}


def _host(call: Message, games: dict[int, TableState], taps: Taps) -> Occasion:
    """A lobby's host is told once that somebody has joined."""
    lobby = _table_when_sent(call)
    game = games[first_button(lobby).table]
    host = re.search(r"^\d\. \*\*(.+?)\*\* · host", lobby.text, re.MULTILINE)
    named = {each.id for each in call.channel.guild.members if host and each.name == host[1]}
    joined = taps["join", game.id] | taps["rematch", game.rematch_of or 0]
    right = len(call.pinged) == 1 and call.pinged <= named and bool(joined - call.pinged)
    return Occasion((game.id, "host", call.pinged), right)


def _result(call: Message, games: dict[int, TableState], erased: Collection[int]) -> Occasion:
    """Each ending earns one call, to players who stayed and whose own tap did not bring it."""
    shown = first_button(_table_when_sent(call, or_over=True))
    game, goes_on = games[shown.table], "Next deal" in call.text
    played = next(d for d in reversed(game.deals) if not goes_on or d.started <= shown.version)
    seats = game.players_of(played) if goes_on else game.seats
    stayed = _may_have_stayed(seats, erased)
    enders = [note.seat for note in game.notes if note.what is Happening.ENDED and not goes_on]
    if played.score and (goes_on or game.closed is Closure.FINISHED):
        last = played.moves[-1]
        enders += [last.seat] if not last.by_computer and last.planned_at is None else []
    there = {seats[seat].user_id for seat in enders if seat is not None}
    is_over_now = played.score if goes_on else game.closed
    right = bool(is_over_now) and not game.tournament_id and call.pinged <= stayed - there
    return Occasion((game.id, "result", played.number if goes_on else None), right)


def _lobby(
    call: Message, games: dict[int, TableState], taps: Taps, erased: Collection[int]
) -> Occasion:
    """A rematch invites all who stayed to the end, but for its host and any who have joined.

    Any other lobby invites the friend whom it names or, with none, people who asked to be told.
    Nobody in a run waits for a seat.
    """
    lobby = _table_when_sent(call)
    game = games[first_button(lobby).table]
    if game.rematch_of is None:
        friend = invited_friend(lobby)
        right = call.pinged == {friend} if friend else call.pinged <= taps["alerts", 0]
        return Occasion((game.id, "lobby"), right)
    stayed = {seat.user_id for seat in games[game.rematch_of].seats if not seat.vacant}
    came = taps["rematch", game.rematch_of] | taps["join", game.id]
    shown = re.findall(r"^\d\. \*\*(.+?)\*\*", lobby.text, re.MULTILINE)
    seated = {seat.user_id for seat in games[game.rematch_of].seats if seat.name in shown}
    # All who stayed are pinged when the rematch's host is someone who was not among them.
    welcome = _may_have_stayed(games[game.rematch_of].seats, erased)
    right = stayed - came <= call.pinged <= welcome and call.pinged.isdisjoint(seated)
    return Occasion((game.rematch_of, "rematch"), right)


def _heat(line: Message, tournaments: Sequence[Tournament], taps: Taps) -> Occasion:
    """The line that a table's thread hangs off pings its players, but for any who have left."""
    for tournament in tournaments:
        for heat in (heat for heat in tournament.heats if heat.thread_id == line.id):
            players = {tournament.entrants[player].user_id for player in heat.players}
            gone = {each.user_id for each in tournament.entrants if each.status is not Status.IN}
            stayed = players - taps["leave", tournament.id] - gone
            return Occasion((heat.table_id, "heat"), stayed <= line.pinged <= players)
    return Occasion((line.id, "a line with no table"), rightly_pinged=False)


def _title(call: Message, channel: Channel, tournaments: Sequence[Tournament]) -> Occasion:
    """A champion is pinged once, just before their podium."""
    champions = [
        each.entrants[each.champion].user_id
        for each in tournaments
        if each.channel_id == channel.id and each.champion is not None
    ]
    earlier = sum(post.id < call.id for post in champion_posts(channel))
    right = list(call.pinged) == champions[earlier : earlier + 1]
    return Occasion((channel.id, "title", earlier), right)


def _check_in(call: Message, tournaments: Sequence[Tournament]) -> Occasion:
    """Nobody in a run checks in before the call, so it is to all who have signed up.

    A host who played no part in last week's night has not.
    """
    (night,) = (each for each in tournaments if each.id == tournament_of(call))
    entrants = [each for each in night.entrants if each.user_id > 0]
    guests = {each.user_id for each in entrants if not each.host}
    return Occasion((night.id, "check-in"), guests <= call.pinged <= {e.user_id for e in entrants})


def _next_tournament(call: Message, tournaments: Sequence[Tournament], taps: Taps) -> Occasion:
    """Those who played the last one that had a champion are invited once, unless they are in."""
    here = [each for each in tournaments if each.channel_id == call.channel.id]
    index, lobby = next((n, each) for n, each in enumerate(here) if each.id == tournament_of(call))
    if not (won := [each for each in here[:index] if each.champion is not None]):
        return Occasion((lobby.id, "an invitation with no tournament before it"), False)
    played = (won[-1].entrants[player] for heat in won[-1].heats for player in heat.players)
    welcome = {each.user_id for each in played if each.status is not Status.REMOVED}
    came = taps["join", lobby.id] | {lobby.entrants[0].user_id}
    return Occasion((won[-1].id, "invitation"), welcome - came <= call.pinged <= welcome)


def _may_have_stayed(seats: Sequence[Seat], erased: Collection[int]) -> set[int | None]:
    """An erasure marks every seat that its person ever had as given up, even at a closed table."""
    return {seat.user_id for seat in seats if not seat.vacant or seat.user_id in erased}


def _table_when_sent(call: Message, *, or_over: bool = False) -> Version:
    """The newest table above the call, as far as the channel had then shown it.

    Without the bot, its lowest message may be a stray copy that a kill left behind.
    """
    shown = (
        version
        for message in reversed(call.channel.posted.values())
        if not message.ephemeral
        for version in reversed(message.versions)
        if version.id < call.id and _is_table(version) and (or_over or not is_over(version))
    )
    lowest = next(shown)
    if call.channel.guild.has_bot:
        return lowest
    above = (each for each in shown if first_button(each).table == first_button(lowest).table)
    return max((lowest, *above), key=lambda each: first_button(each).version)


def _is_table(shown: Version) -> bool:
    """A page with only a Menu has yet to be given its table, and after a kill never is."""
    first = first_control(shown)
    if shown.content or not isinstance(first, TableButton):
        return False
    return len(shown.buttons) > 1 or first.action != "menu"
