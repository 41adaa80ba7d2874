"""Checking that each ping went to the right people, and only once."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from storage.model import TableState, Tournament
from testkit.loopback import Loopback, Message, Route, Version
from testkit.referee.custom_ids import TableButton, TournamentButton, read
from testkit.referee.reading import first_button, is_invitation, is_over, is_table_line
from testkit.referee.record import turn_at


class Occasion(NamedTuple):
    """What earns one call."""

    name: Hashable
    rightly_pinged: bool


def faults_in_calls(
    discord: Loopback, games: Sequence[TableState], tournaments: Sequence[Tournament]
) -> Iterator[str]:
    lost = (r for r in discord.requests if r.route is Route.FOLLOW_UP and r.status != 200)
    unconfirmed = {request.shown.message for request in lost if request.shown}
    by_id, taps, sent = {game.id: game for game in games}, _taps(discord), set()
    for channel in discord.channels.values():
        for call in (message for message in channel.posted.values() if message.pinged):
            if is_table_line(call):
                occasion = _heat(call, tournaments, taps)
            elif is_invitation(call):
                occasion = _lobby(call, by_id, taps)
            else:
                occasion = _turn(call, by_id)
            if not occasion.rightly_pinged:
                yield f"{call} pinged the wrong people for {occasion.name}"
            if occasion.name in sent:
                yield f"{call} repeats the call for {occasion.name}"
            if call not in unconfirmed:
                sent.add(occasion.name)


Taps = defaultdict[tuple[str, int], set[int]]
"""Who has tapped a button, by its action and its table or tournament."""


def _turn(call: Message, games: dict[int, TableState]) -> Occasion:
    """A turn earns its player one call, and each wait in it one warning."""
    shown = first_button(_table_when_sent(call))
    turn = turn_at(games[shown.table], shown.version)
    what = ("warning", turn.waiting_since) if "hurry" in call.text else ("turn", turn.began)
    return Occasion((shown.table, *what), call.pinged == {turn.user_id})


def _lobby(call: Message, games: dict[int, TableState], taps: Taps) -> Occasion:
    """A rematch invites all who stayed to the end, but for its host and any who have joined.

    No other lobby has anyone to invite, since nobody in a run asks for alerts or waits for a seat.
    """
    lobby = _table_when_sent(call)
    game = games[first_button(lobby).table]
    if game.rematch_of is None:
        return Occasion((game.id, "lobby"), rightly_pinged=False)
    stayed = {seat.user_id for seat in games[game.rematch_of].seats if not seat.vacant}
    came = taps["rematch", game.rematch_of] | taps["join", game.id]
    shown = re.findall(r"^\d\. \*\*(.+?)\*\*", lobby.text, re.MULTILINE)
    seated = {seat.user_id for seat in games[game.rematch_of].seats if seat.name in shown}
    # All who stayed are pinged when the rematch's host is someone who was not among them.
    right = stayed - came <= call.pinged <= stayed and call.pinged.isdisjoint(seated)
    return Occasion((game.rematch_of, "rematch"), right)


def _heat(line: Message, tournaments: Sequence[Tournament], taps: Taps) -> Occasion:
    """The line that a table's thread hangs off pings its players, but for any who have left."""
    for tournament in tournaments:
        for heat in (heat for heat in tournament.heats if heat.thread_id == line.id):
            players = {tournament.entrants[player].user_id for player in heat.players}
            stayed = players - taps["leave", tournament.id]
            return Occasion((heat.table_id, "heat"), stayed <= line.pinged <= players)
    return Occasion((line.id, "a line with no table"), rightly_pinged=False)


def _taps(discord: Loopback) -> Taps:
    taps: Taps = defaultdict(set)
    for tap in discord.interactions.values():
        match read(tap.data.get("custom_id")):
            case TableButton(action, id_) | TournamentButton(action, id_):
                taps[action, id_].add(tap.person.id)
    return taps


def _table_when_sent(call: Message) -> Version:
    """The newest live table above the call, as it then stood."""
    return next(
        version
        for message in reversed(call.channel.posted.values())
        if not message.ephemeral
        for version in reversed(message.versions)
        if version.id < call.id and _is_live_table(version)
    )


def _is_live_table(shown: Version) -> bool:
    control = read(shown.buttons[0].custom_id) if shown.buttons else None
    return not shown.content and isinstance(control, TableButton) and not is_over(shown)
