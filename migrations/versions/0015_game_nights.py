"""Scheduled tournaments, check-ins, latecomers' seats, and each server's time zone."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for table, flag in (("tournaments", "upcoming"), ("entrants", "checked_in")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("tournaments", sa.Column("host_language", sa.Text()))
    op.add_column("entrants", sa.Column("swap_round", sa.Integer()))
    holds = sa.text("closed IS NULL AND NOT upcoming")
    op.drop_index("one_open_tournament", "tournaments")
    op.create_index(
        "one_open_tournament",
        "tournaments",
        ["channel_id"],
        unique=True,
        sqlite_where=holds,
        postgresql_where=holds,
    )
    op.create_index(op.f("ix_tournaments_channel_id"), "tournaments", ["channel_id"])
    op.create_table(
        "schedules",
        sa.Column("tournament_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("starts_at", sa.Double(), nullable=False),
        sa.Column("seats_at", sa.Double(), nullable=False),
        sa.Column("zone", sa.Text()),
        sa.Column("weekly_at", sa.Text()),
        sa.Column("phase", sa.Text(), nullable=False),
        sa.Column("check_ins", sa.Integer(), nullable=False),
        sa.Column("repeated", sa.Boolean(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"],
            ["tournaments.id"],
            name=op.f("fk_schedules_tournaments"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tournament_id", name=op.f("pk_schedules")),
    )
    op.create_table(
        "time_zones",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("zone", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_time_zones")),
    )
