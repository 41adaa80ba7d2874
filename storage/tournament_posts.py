"""What each tournament has posted in its channel. The rows go once its end has been shown."""

from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select

from storage.model import TournamentPost
from storage.schema import schedules, tournaments
from storage.schema import tournament_posts as posts
from storage.shard import Shard

STANDINGS = "standings"
CHAMPION = "champion"
CALLED_OFF = "called-off"
CHECK_IN = "check-in-{}"
"""With the count of the night's check-ins."""


def begin(connection: Connection, tournament_id: int) -> None:
    save(connection, tournament_id, STANDINGS, TournamentPost())


def load(connection: Connection, tournament_id: int) -> dict[str, TournamentPost]:
    """By subject: one of the names above, or the id of the table that a line announces."""
    rows = connection.execute(select(posts).filter_by(tournament_id=tournament_id))
    return {r.subject: TournamentPost(r.message_id, r.losses, r.unconfirmed_after) for r in rows}


def save(connection: Connection, tournament_id: int, subject: str, post: TournamentPost) -> None:
    key = {"tournament_id": tournament_id, "subject": subject}
    connection.execute(delete(posts).filter_by(**key))
    connection.execute(insert(posts), key | asdict(post))


def finish(connection: Connection, tournament_id: int) -> None:
    connection.execute(delete(posts).filter_by(tournament_id=tournament_id))


def unfinished(connection: Connection, shard: Shard) -> list[int]:
    """The shard's open tournaments, and those whose end or next lobby has still to be shown."""
    showing = select(posts.c.tournament_id).filter_by(subject=STANDINGS)
    repeating = select(schedules.c.tournament_id).where(schedules.c.weekly_at.is_not(None))
    query = select(tournaments.c.id).where(tournaments.c.id.in_(showing.union(repeating)))
    return list(connection.scalars(query.where(shard.owning(tournaments.c.guild_id))))
