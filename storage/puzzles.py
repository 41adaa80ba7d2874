"""Each person's tries at the daily puzzles."""

from dataclasses import asdict, fields, replace
from datetime import date

from sqlalchemy import Connection, delete, insert, select, update

from storage.model import Attempt
from storage.schema import puzzles

_ATTEMPTS = select(*(puzzles.c[field.name] for field in fields(Attempt))).order_by(puzzles.c.day)


def attempts(connection: Connection, user_id: int) -> list[Attempt]:
    return [Attempt(*row) for row in connection.execute(_ATTEMPTS.filter_by(user_id=user_id))]


def attempt(connection: Connection, user_id: int, day: date) -> Attempt:
    row = connection.execute(_ATTEMPTS.filter_by(user_id=user_id, day=day)).first()
    return Attempt(*row) if row else Attempt(day)


def record_try(connection: Connection, user_id: int, made: Attempt) -> bool:
    """``made`` has the misses before this try. It counts only if that is so, and so only once."""
    before = attempt(connection, user_id, made.day)
    if before.over or before.misses != made.misses:
        return False
    after = made if made.solved else replace(before, misses=before.misses + 1)
    connection.execute(delete(puzzles).filter_by(user_id=user_id, day=made.day))
    connection.execute(insert(puzzles), {"user_id": user_id, **asdict(after)})
    return True


def record_return(connection: Connection, user_id: int, day: date, now: float) -> None:
    """It may be a new day where they are, with no new puzzle yet. That must not cost a streak."""
    solved = update(puzzles).filter_by(user_id=user_id, day=day, solved=True)
    connection.execute(solved.values(seen_at=now))
