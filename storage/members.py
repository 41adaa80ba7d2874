"""Each server's players: their latest names, and whether they are on its leaderboards."""

from sqlalchemy import Connection, delete, exists, func, insert, or_, select, update

from storage.model import Member, ban_code
from storage.schema import members, preferences, results, totals


def name_of(connection: Connection, guild_id: int, user_id: int) -> str | None:
    query = select(members.c.name).filter_by(guild_id=guild_id, user_id=user_id)
    name: str | None = connection.scalar(query)
    return name


def add(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    if name_of(connection, guild_id, user_id) is None:
        code = delete(members).filter_by(guild_id=guild_id, user_id=ban_code(guild_id, user_id))
        unlisted = bool(connection.execute(code).rowcount)
        row = {"guild_id": guild_id, "user_id": user_id, "name": name, "unlisted": unlisted}
        connection.execute(insert(members), row)


def erase(connection: Connection, user_id: int, alias: int) -> None:
    """Where a moderator has taken them off the boards, a code stays, so that they stay off."""
    taken_off = select(members.c.guild_id).filter_by(user_id=user_id, unlisted=True)
    for guild_id in connection.scalars(taken_off).all():
        change = update(members).filter_by(guild_id=guild_id, user_id=user_id)
        connection.execute(change.values(user_id=ban_code(guild_id, user_id), name=""))
    connection.execute(delete(members).filter_by(user_id=user_id))


def rename(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    """It adds no row, so nothing is kept of someone who has not played or has been erased."""
    change = update(members).filter_by(guild_id=guild_id, user_id=user_id)
    connection.execute(change.values(name=name))


def is_unlisted(connection: Connection, guild_id: int, user_id: int) -> bool:
    theirs = members.c.user_id.in_((user_id, ban_code(guild_id, user_id)))
    query = select(members.c.unlisted).filter_by(guild_id=guild_id).where(theirs)
    return bool(connection.scalar(query))


def set_unlisted(connection: Connection, guild_id: int, user_id: int, unlisted: bool) -> None:
    change = update(members).filter_by(guild_id=guild_id, user_id=user_id)
    connection.execute(change.values(unlisted=unlisted))


def with_scores(
    connection: Connection, guild_id: int, page: int, size: int
) -> tuple[list[Member], int, int]:
    """One page, by name, with its number and the number of pages. Hidden people are left out."""
    scored = or_(  # Not every game keeps totals.
        *(
            exists().where(each.c.guild_id == guild_id, each.c.user_id == members.c.user_id)
            for each in (totals, results)
        )
    )
    hidden = exists().where(preferences.c.user_id == members.c.user_id, preferences.c.hidden)
    wanted = (members.c.guild_id == guild_id) & scored & ~hidden
    count = connection.scalar(select(func.count()).select_from(members).where(wanted)) or 0
    pages = max(1, -(-count // size))
    page = min(max(page, 1), pages)
    query = select(members.c.user_id, members.c.name, members.c.unlisted).where(wanted)
    query = query.order_by(func.lower(members.c.name), members.c.user_id)
    rows = connection.execute(query.offset((page - 1) * size).limit(size))
    return [Member(*row) for row in rows], page, pages
