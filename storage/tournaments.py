"""Loading, saving and finding tournaments."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime
from json import JSONDecodeError
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sqlalchemy import Connection, RowMapping, Table, delete, func, insert, select, update

from engine.refusal import Refused
from storage import guilds, tournament_posts
from storage.db.errors import Outdated
from storage.loading import BadRow, member_of, options_of
from storage.model import Closure, Entrant, Heat, Pause, Phase, Schedule, Score, Status, Tournament
from storage.schema import entrants, heats, schedules, tournaments

T = TypeVar("T")
_OPEN = tournaments.c.closed.is_(None)
_AS_THEY_ARE = (
    *("id", "guild_id", "channel_id", "locale", "rounds"),
    *("champion", "version", "updated_at", "wake_at", "host_language"),
)


class UnreadableTournament(Exception):
    """One tournament's rows make no sense. The rest of the database is unaffected."""

    def __init__(self, tournament_id: int) -> None:
        super().__init__(f"tournament {tournament_id} cannot be read")
        self.tournament_id = tournament_id


def load(connection: Connection, tournament_id: int) -> Tournament | None:
    try:
        return _tournament(connection, tournament_id)
    except (BadRow, Refused, JSONDecodeError):
        raise UnreadableTournament(tournament_id) from None


def _tournament(connection: Connection, tournament_id: int) -> Tournament | None:
    def rows(of: Table) -> Sequence[RowMapping]:
        query = select(of).filter_by(tournament_id=tournament_id).order_by(of.c.position)
        return connection.execute(query).mappings().all()

    row = connection.execute(select(tournaments).filter_by(id=tournament_id)).mappings().first()
    if row is None:
        return None
    entered = tuple(map(_entrant, rows(entrants)))
    if not entered or row["champion"] not in (None, *range(len(entered))):
        raise BadRow
    return Tournament(
        **{name: row[name] for name in _AS_THEY_ARE},
        options=options_of(row),
        entrants=entered,
        heats=tuple(_heat(each, len(entered)) for each in rows(heats)),
        schedule=_schedule(connection, tournament_id),
        bans=frozenset(_list_of(int, row["bans"])),
        pause=row["pause"] and member_of(Pause, row["pause"]),
        closed=row["closed"] and member_of(Closure, row["closed"]),
    )


def close_unreadable(connection: Connection, tournament_id: int) -> bool:
    """Free its channel, and say whether it was still open. Its rows are kept."""
    tournament_posts.finish(connection, tournament_id)
    _stop_repeating(connection, [tournament_id])
    change = update(tournaments).filter_by(id=tournament_id).where(_OPEN)
    closed = change.values(closed=Closure.UNREADABLE, wake_at=None, bans=[])
    return bool(connection.execute(closed).rowcount)


def save(connection: Connection, before: Tournament | None, after: Tournament) -> None:
    """``before`` is ``None`` for a new tournament."""
    row = {name: getattr(after, name) for name in (*_AS_THEY_ARE, "pause", "closed", "upcoming")}
    row |= {"bans": sorted(after.bans), **asdict(after.options)}
    if before is None:
        guilds.ensure_row(connection, after.guild_id)
        connection.execute(insert(tournaments), row)
        tournament_posts.begin(connection, after.id)
    else:
        change = update(tournaments).filter_by(id=after.id, version=before.version)
        if not connection.execute(change.values(row)).rowcount:
            raise Outdated
    if before is None or before.entrants != after.entrants:
        _rewrite(connection, entrants, after.id, after.entrants)
    if before and before.heats != after.heats:
        _rewrite(connection, heats, after.id, after.heats)
    if after.schedule and (before is None or before.schedule != after.schedule):
        connection.execute(delete(schedules).filter_by(tournament_id=after.id))
        connection.execute(insert(schedules), {"tournament_id": after.id, **asdict(after.schedule)})


def hand_on(
    connection: Connection, before: Tournament, after: Tournament, following: Tournament | None
) -> None:
    """One commit, so that a weekly night is followed by exactly one."""
    save(connection, before, after)
    if following:
        save(connection, None, following)


def open_in_channel(connection: Connection, channel_id: int) -> int | None:
    """The one that holds the channel, which an upcoming one does not."""
    query = select(tournaments.c.id).filter_by(channel_id=channel_id, upcoming=False).where(_OPEN)
    found: int | None = connection.scalar(query)
    return found


def upcoming_in_channel(connection: Connection, channel_id: int) -> list[int]:
    """Soonest first."""
    query = select(tournaments.c.id).filter_by(channel_id=channel_id, upcoming=True).where(_OPEN)
    return list(connection.scalars(query.join(schedules).order_by(schedules.c.starts_at)))


def entered_by(connection: Connection, user_id: int, *, only_open: bool = False) -> list[int]:
    """Oldest first."""
    query = select(tournaments.c.id).join(entrants).where(entrants.c.user_id == user_id)
    query = query.order_by(tournaments.c.updated_at)
    return list(connection.scalars(query.where(_OPEN) if only_open else query))


def count_hosted(connection: Connection, user_id: int) -> int:
    """The open tournaments, in every server, of which the person is the host."""
    query = select(func.count()).select_from(tournaments.join(entrants))
    return (
        connection.scalar(query.where(_OPEN, entrants.c.user_id == user_id, entrants.c.host)) or 0
    )


def titles(connection: Connection, guild_id: int | None, user_id: int) -> int:
    query = select(func.count()).select_from(tournaments.join(entrants))
    won = (entrants.c.user_id == user_id) & (entrants.c.position == tournaments.c.champion)
    return connection.scalar(query.where(won, tournaments.c.guild_id == guild_id)) or 0


def erase(connection: Connection, user_id: int, alias: int) -> None:
    """Their place passes to ``alias``, so that the others' standings still hold."""
    theirs = select(entrants.c.tournament_id).filter_by(user_id=user_id)
    # The new version makes a save that is under way, and would put the name back, start again.
    change = update(tournaments).where(tournaments.c.id.in_(theirs))
    connection.execute(change.values(version=tournaments.c.version + 1))
    _stop_repeating(connection, connection.scalars(theirs.filter_by(host=True)).all())
    gone = {"user_id": alias, "name": "", "status": Status.REMOVED, "checked_in": False}
    connection.execute(update(entrants).filter_by(user_id=user_id).values(gone))


def _stop_repeating(connection: Connection, tournament_ids: Sequence[int]) -> None:
    change = update(schedules).where(schedules.c.tournament_id.in_(tournament_ids))
    connection.execute(change.values(weekly_at=None))


def _schedule(connection: Connection, tournament_id: int) -> Schedule | None:
    query = select(schedules).filter_by(tournament_id=tournament_id)
    if (row := connection.execute(query).mappings().first()) is None:
        return None
    try:
        if row["weekly_at"]:
            datetime.fromisoformat(row["weekly_at"]).replace(tzinfo=ZoneInfo(row["zone"]))
    except (TypeError, ValueError, ZoneInfoNotFoundError):
        raise BadRow from None
    plain = ("starts_at", "seats_at", "zone", "weekly_at", "check_ins", "repeated", "misses")
    return Schedule(**{name: row[name] for name in plain}, phase=member_of(Phase, row["phase"]))


def _entrant(row: RowMapping) -> Entrant:
    plain = ("user_id", "name", "lot", "host", "checked_in", "swap_round")
    return Entrant(**{name: row[name] for name in plain}, status=member_of(Status, row["status"]))


def _heat(row: RowMapping, entered: int) -> Heat:
    players, scores = _list_of(int, row["players"]), _list_of(dict, row["scores"])
    seats_make_sense = len(players) > 1 and set(players) <= set(range(entered))
    if not seats_make_sense or len(scores) not in (0, len(players)):
        raise BadRow
    if any(score.keys() != asdict(Score()).keys() for score in scores):
        raise BadRow
    return Heat(
        **{name: row[name] for name in ("round", "number", "table_id", "thread_id", "cut_short")},
        players=tuple(players),
        pause=row["pause"] and member_of(Pause, row["pause"]),
        scores=tuple(Score(**score) for score in scores),
    )


def _list_of(kind: type[T], stored: object) -> list[T]:
    if not isinstance(stored, list) or not all(isinstance(item, kind) for item in stored):
        raise BadRow
    return stored


def _rewrite(
    connection: Connection, table: Table, tournament_id: int, items: Iterable[Entrant | Heat]
) -> None:
    connection.execute(delete(table).filter_by(tournament_id=tournament_id))
    rows = [
        {"tournament_id": tournament_id, "position": position, **asdict(item)}
        for position, item in enumerate(items)
    ]
    if rows:
        connection.execute(insert(table), rows)
