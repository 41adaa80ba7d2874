"""Which of Discord's shards a server belongs to. The same sum decides whose tables are whose."""

from dataclasses import dataclass
from typing import Self

from sqlalchemy import Column, ColumnElement, func

_IDS_A_MILLISECOND = 1 << 22


@dataclass(frozen=True, slots=True)
class Shard:
    id: int = 0
    count: int = 1

    @classmethod
    def of(cls, guild_id: int | None, count: int) -> Self:
        """DMs go to shard 0."""
        return cls((guild_id or 0) // _IDS_A_MILLISECOND % count, count)

    def owning(self, guild_id: Column[int]) -> ColumnElement[bool]:
        return func.coalesce(guild_id, 0) // _IDS_A_MILLISECOND % self.count == self.id
