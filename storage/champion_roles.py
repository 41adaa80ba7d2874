"""The role that each server gives its champion, and whom the bot has given it to."""

from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select, union, update

from storage import guilds, nights
from storage.model.nights import ChampionRole, Holder, RoleTrouble
from storage.schema import champion_roles, entrants, role_holders, tournaments
from storage.shard import Shard


def load(connection: Connection, guild_id: int) -> ChampionRole | None:
    row = connection.execute(select(champion_roles).filter_by(guild_id=guild_id)).first()
    if row is None:
        return None
    return ChampionRole(row.role_id, row.user_id, RoleTrouble(row.trouble) if row.trouble else None)


def name(connection: Connection, guild_id: int, role_id: int | None, admin_id: int) -> None:
    connection.execute(delete(champion_roles).filter_by(guild_id=guild_id))
    if role_id:
        guilds.ensure_row(connection, guild_id)
        row = {"guild_id": guild_id, "role_id": role_id, "user_id": admin_id}
        connection.execute(insert(champion_roles), row)


def note_trouble(connection: Connection, guild_id: int, trouble: RoleTrouble | None) -> None:
    connection.execute(update(champion_roles).filter_by(guild_id=guild_id).values(trouble=trouble))


def holders(connection: Connection, /, **where: int) -> dict[Holder, bool]:
    """Each with whether Discord has confirmed it."""
    rows = connection.execute(select(role_holders).filter_by(**where))
    return {Holder(row.guild_id, row.role_id, row.user_id): row.confirmed for row in rows}


def add_holder(connection: Connection, holder: Holder) -> bool:
    """It is saved before the role is given, so that a crash cannot leave a holder unknown.

    Someone who has just hidden, been erased or lost the title is not added, and that is returned.
    """
    champion = nights.reigning(connection, holder.guild_id)
    if champion is None or champion[0] != holder.user_id:
        return False
    remove_holder(connection, holder)
    connection.execute(insert(role_holders), asdict(holder) | {"confirmed": False})
    return True


def confirm_holder(connection: Connection, holder: Holder) -> None:
    connection.execute(update(role_holders).filter_by(**asdict(holder)).values(confirmed=True))


def remove_holder(connection: Connection, holder: Holder) -> None:
    connection.execute(delete(role_holders).filter_by(**asdict(holder)))


def in_use(connection: Connection, shard: Shard) -> list[int]:
    """The servers that have a role to give, or one to take back."""
    ids = (table.c.guild_id for table in (champion_roles, role_holders))
    return list(connection.scalars(union(*(select(id_).where(shard.owning(id_)) for id_ in ids))))


def won_by(connection: Connection, user_id: int) -> list[int]:
    """The servers with a role in which the person has ever been champion."""
    won = (entrants.c.user_id == user_id) & (entrants.c.position == tournaments.c.champion)
    has_role = tournaments.c.guild_id.in_(select(champion_roles.c.guild_id))
    query = select(tournaments.c.guild_id).join(entrants).where(won, has_role)
    return list(connection.scalars(query.distinct()))


def erase(connection: Connection, user_id: int, alias: int) -> None:
    connection.execute(delete(role_holders).filter_by(user_id=user_id))
    named = update(champion_roles).filter_by(user_id=user_id)
    connection.execute(named.values(user_id=None, trouble=RoleTrouble.ADMIN_GONE))
