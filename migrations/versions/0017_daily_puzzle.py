"""When each puzzle was solved, servers' daily posts, and who has played the puzzle where."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("puzzles", sa.Column("opened_at", sa.Double()))
    op.add_column("puzzles", sa.Column("seen_at", sa.Double()))
    op.create_table(
        "daily_posts",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("locale", sa.Text(), nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("tried_on", sa.Date()),
        sa.Column("refused", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_daily_posts")),
    )
    op.create_index(op.f("ix_daily_posts_channel_id"), "daily_posts", ["channel_id"])
    op.create_table(
        "puzzle_players",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "day", "user_id", name=op.f("pk_puzzle_players")),
    )
    op.create_index(op.f("ix_puzzle_players_user_id"), "puzzle_players", ["user_id"])
