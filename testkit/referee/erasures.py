"""Checking that an erasure left no trace, and undoing it for the other checks.

With ids and names back in the record, an erased person's games are checked like anyone's.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import Connection, select

from storage.model import Seat, TableState
from storage.schema import metadata
from testkit.loopback import Loopback
from testkit.loopback.accounts import time_of
from testkit.loopback.members import Member
from testkit.referee.diary import Diary
from testkit.referee.reading import Told
from testkit.referee.record import asks_recorded, reseated

STILL_ON_ITS_WAY = 60
"""Seconds after an erasure for which a message that was worded before it may yet land."""


def people_behind_aliases(
    games: Sequence[TableState], discord: Loopback, erased: Collection[int]
) -> dict[int | None, Member]:
    """Each is known by a move of theirs, which keeps the id of its interaction."""
    senders = {i.id: i.person for i in discord.interactions.values() if i.person.id in erased}
    return {
        game.players_of(played)[move.seat].user_id: senders[move.interaction_id]
        for game in (games if senders else ())
        for played in game.deals
        for move in played.moves
        if move.interaction_id in senders
    }


def with_their_names(game: TableState, behind: Mapping[int | None, Member]) -> TableState:
    def restored(seat: Seat) -> Seat:
        person = behind.get(seat.user_id)
        return replace(seat, user_id=person.id, name=person.name) if person else seat

    return reseated(game, restored) if behind else game


def ways_to_tell(game: TableState, erased: Collection[int]) -> list[set[Told]]:
    """For each move. An erased person is named in what was posted before, and not afterwards."""
    named = asks_recorded(game)
    if not any(seat.user_id in erased for seat in _everyone_at(game)):
        return [{told} for told in named]
    blank = reseated(game, lambda s: replace(s, name="") if s.user_id in erased else s)
    return [
        {Told(a.asker, b.target, a.wanted) for a in both for b in both}
        for both in zip(named, asks_recorded(blank), strict=True)
    ]


def traces(connection: Connection, diary: Diary) -> list[str]:
    """It reads every row of every table, so that it cannot overlook a new column."""
    if not diary.erasures:
        return []
    marks = re.compile("|".join(f"{e.person.id}|{e.person.name}" for e in diary.erasures))
    return [
        f"{table.name} still has {row}"
        for table in metadata.sorted_tables
        for row in connection.execute(select(table))
        if marks.search(str(tuple(row)))
    ]


def later_mentions(diary: Diary) -> Iterator[str]:
    for erasure in diary.erasures:
        person, since = erasure.person, erasure.confirmed_at + STILL_ON_ITS_WAY
        versions = (v for message in erasure.channel.posted.values() for v in message.versions)
        for version in (each for each in versions if time_of(each.id) > since):
            sent = version.content + version.components_json
            if person.name in sent or str(person.id) in sent:
                yield f"message {version.message.id} names {person.name}: {version.text!r}"


def unasked_for(games: Sequence[TableState], diary: Diary) -> Iterator[str]:
    """``games`` have the diary's erased people back, so any alias that is left is another's."""
    for game in games:
        if any(seat.erased or not seat.name for seat in _everyone_at(game)):
            yield f"table {game.id} has lost someone who is none of {set(diary.erased)}"


def _everyone_at(game: TableState) -> list[Seat]:
    return [*game.seats, *(result.player for played in game.deals for result in played.results)]
