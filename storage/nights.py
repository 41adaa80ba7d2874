"""Reading a server's game nights: its tournaments that ended with a champion.

Nothing is added up in advance, so those of every earlier release count too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, exists, func, insert, select

from storage import totals
from storage.model import Score, Status
from storage.model.nights import NightBoard, NightTotal, Title, points
from storage.schema import (
    entrants,
    heats,
    members,
    night_invitations,
    preferences,
    results,
    tournaments,
)

_NEWEST_FIRST = (tournaments.c.updated_at.desc(), tournaments.c.id)
_AS_MEMBER = (members.c.guild_id == tournaments.c.guild_id) & (
    members.c.user_id == entrants.c.user_id
)
_ENTRANTS = (
    select(entrants.c.tournament_id, entrants.c.position, entrants.c.user_id)
    .add_columns(func.coalesce(members.c.name, entrants.c.name).label("name"))
    .add_columns(members.c.unlisted, preferences.c.hidden)
    .select_from(tournaments.join(entrants))
    .outerjoin(members, _AS_MEMBER)
    .outerjoin(preferences, preferences.c.user_id == entrants.c.user_id)
)
_LISTED = (
    (entrants.c.user_id > 0) & members.c.unlisted.is_not(True) & preferences.c.hidden.is_not(True)
)
# A night belongs to the season of its last scored game or, with none, of the server's last before.
_SEASON = func.coalesce(
    select(func.max(results.c.season))
    .join_from(heats, results, results.c.table_id == heats.c.table_id)
    .where(heats.c.tournament_id == tournaments.c.id)
    .scalar_subquery(),
    select(func.max(results.c.season))
    .where(results.c.guild_id == tournaments.c.guild_id)
    .where(results.c.finished_at <= tournaments.c.updated_at)
    .scalar_subquery(),
    1,
)


def any_played(connection: Connection, guild_id: int) -> bool:
    return _latest(connection, _nights_of(guild_id)) is not None


def board(connection: Connection, guild_id: int, span: str) -> NightBoard:
    """Points are those of every table, the final included."""
    query = select(*tournaments.c["id", "champion", "updated_at"], _SEASON.label("season"))
    found = connection.execute(query.where(_nights_of(guild_id)).order_by(*_NEWEST_FIRST))
    nights = [each for each in found if span in totals.spans(each.season, each.updated_at)]
    rows = connection.execute(_ENTRANTS.where(_nights_of(guild_id), _LISTED))
    listed = {(row.tournament_id, row.position): row for row in rows}
    earned = defaultdict[int, Counter[int]](Counter)
    for night_id, position, count in _points_earned(connection, guild_id):
        earned[night_id][position] += count

    scored, played, titles, names = Counter[int](), Counter[int](), [], dict[int, str]()
    for night in nights:
        for position, count in earned[night.id].items():
            if person := listed.get((night.id, position)):
                names.setdefault(person.user_id, person.name)
                scored[person.user_id] += count
                played[person.user_id] += 1
        if winner := listed.get((night.id, night.champion)):
            titles.append(Title(winner.user_id, winner.name, night.updated_at))
    won, places = Counter(title.user_id for title in titles), dict[int, int]()
    ranked = sorted(names, key=lambda user: (-scored[user], -won[user], played[user], user))
    standings = (
        NightTotal(places.setdefault(scored[u], place), u, names[u], scored[u])
        for place, u in enumerate(ranked, 1)
    )
    return NightBoard(tuple(standings), tuple(titles), len(nights))


def reigning(connection: Connection, guild_id: int) -> tuple[int, str] | None:
    """The id and name of whoever won the latest night, unless they may not be listed."""
    latest = tournaments.c.id == _latest(connection, _nights_of(guild_id))
    won = entrants.c.position == tournaments.c.champion
    row = connection.execute(_ENTRANTS.where(latest, won, _LISTED)).first()
    return (row.user_id, row.name) if row else None


def lobbies_where_won(connection: Connection, user_id: int) -> list[int]:
    """The open lobbies of each server in which the person has ever been champion."""
    won = (entrants.c.user_id == user_id) & (entrants.c.position == tournaments.c.champion)
    servers = select(tournaments.c.guild_id).join(entrants).where(won).correlate(None)
    begun = exists().where(heats.c.tournament_id == tournaments.c.id)
    query = select(tournaments.c.id).filter_by(closed=None).where(~begun)
    return list(connection.scalars(query.where(tournaments.c.guild_id.in_(servers))))


def claim_invitation(
    connection: Connection, guild_id: int, channel_id: int, lobby_id: int
) -> list[int]:
    """The players of the channel's latest night, unless another lobby has invited them.

    Opening and closing lobbies must not be a way to ping them again. The same lobby may ask twice.
    """
    last = _latest(connection, _nights_of(guild_id) & (tournaments.c.channel_id == channel_id))
    if last is None:
        return []
    claimed = select(night_invitations.c.lobby_id).filter_by(tournament_id=last)
    if (by := connection.scalar(claimed)) is None:
        connection.execute(insert(night_invitations), {"tournament_id": last, "lobby_id": lobby_id})
    elif by != lobby_id:
        return []
    tables = connection.scalars(select(heats.c.players).filter_by(tournament_id=last))
    seated = {position for players in tables if isinstance(players, list) for position in players}
    query = select(entrants.c.position, entrants.c.user_id).filter_by(tournament_id=last)
    rows = connection.execute(query.where(entrants.c.status != Status.REMOVED).order_by("position"))
    return [row.user_id for row in rows if row.position in seated]


def _nights_of(guild_id: int) -> ColumnElement[bool]:
    return (tournaments.c.guild_id == guild_id) & tournaments.c.champion.is_not(None)


def _latest(connection: Connection, among: ColumnElement[bool]) -> int | None:
    query = select(tournaments.c.id).where(among).order_by(*_NEWEST_FIRST)
    found: int | None = connection.scalar(query.limit(1))
    return found


def _points_earned(connection: Connection, guild_id: int) -> Iterator[tuple[int, int, int]]:
    """For each seat of each table: its night, its entrant's position and its points."""
    query = select(*heats.c["tournament_id", "players", "scores"]).join(tournaments)
    for night_id, players, scores in connection.execute(query.where(_nights_of(guild_id))):
        # One damaged table must not take the whole board with it.
        with suppress(TypeError, ValueError, ZeroDivisionError):
            seats = dict(zip(players, points([Score(**score) for score in scores]), strict=True))
            yield from ((night_id, position, count) for position, count in seats.items())
