"""Each server's daily puzzle post, and who has lately played the puzzle there."""

from dataclasses import asdict, fields
from datetime import date

from sqlalchemy import Connection, and_, delete, exists, insert, select, update

from storage import guilds, members
from storage.model import DailyPost, Person
from storage.schema import daily_posts as posts
from storage.schema import preferences, puzzles
from storage.schema import puzzle_players as players
from storage.shard import Shard

_COLUMNS = [posts.c[field.name] for field in fields(DailyPost)]


def load(connection: Connection, guild_id: int) -> DailyPost | None:
    row = connection.execute(select(*_COLUMNS).filter_by(guild_id=guild_id)).first()
    return DailyPost(*row) if row else None


def due(connection: Connection, shard: Shard, day: date) -> list[int]:
    """The ids of the shard's servers that have yet to get that day's post."""
    query = select(posts.c.guild_id, *_COLUMNS).where(shard.owning(posts.c.guild_id))
    return [id_ for id_, *row in connection.execute(query) if DailyPost(*row).is_due(day)]


def choose(connection: Connection, guild_id: int, channel_id: int, locale: str, day: date) -> None:
    """A server that has had that day's post gets no second one."""
    guilds.ensure_row(connection, guild_id)
    old = load(connection, guild_id)
    new = DailyPost(channel_id, locale, day, old.tried_on if old and not old.refused else None)
    connection.execute(delete(posts).filter_by(guild_id=guild_id))
    connection.execute(insert(posts), {"guild_id": guild_id, **asdict(new)})


def turn_off(connection: Connection, guild_id: int) -> None:
    connection.execute(update(posts).filter_by(guild_id=guild_id).values(channel_id=None))


def server_posting_in(connection: Connection, channel_id: int) -> int | None:
    guild_id: int | None = connection.scalar(
        select(posts.c.guild_id).filter_by(channel_id=channel_id)
    )
    return guild_id


def record_post(
    connection: Connection, guild_id: int, channel_id: int, day: date, refused: bool
) -> None:
    """A refusal says nothing of a channel that has been chosen since."""
    change = update(posts).filter_by(guild_id=guild_id).values(tried_on=day, refused=refused)
    connection.execute(change.filter_by(channel_id=channel_id) if refused else change)


def record_player(
    connection: Connection, guild_id: int, person: Person, day: date, today: date
) -> None:
    """``day`` is the puzzle's, which may be yesterday."""
    guilds.ensure_row(connection, guild_id)
    key = {"guild_id": guild_id, "day": day, "user_id": person.id}
    connection.execute(delete(players).filter_by(**key))
    connection.execute(insert(players), {**key, "name": person.name})
    connection.execute(update(posts).filter_by(guild_id=guild_id).values(played_on=today))


def solvers(connection: Connection, guild_id: int, day: date) -> list[str]:
    """The names of those who may be listed, by fewest tries."""
    same = and_(puzzles.c.user_id == players.c.user_id, puzzles.c.day == players.c.day)
    hidden = exists().where(preferences.c.user_id == players.c.user_id, preferences.c.hidden)
    query = (
        select(players.c.user_id, players.c.name)
        .join(puzzles, same)
        .where(players.c.guild_id == guild_id, players.c.day == day, puzzles.c.solved, ~hidden)
        .order_by(puzzles.c.misses, puzzles.c.opened_at, players.c.user_id)
    )
    rows = connection.execute(query).all()
    return [name for id_, name in rows if not members.is_unlisted(connection, guild_id, id_)]


def forget_players(connection: Connection, shard: Shard, before: date) -> None:
    old = delete(players).where(players.c.day < before, shard.owning(players.c.guild_id))
    connection.execute(old)
