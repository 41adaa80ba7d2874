"""The friend for whom a lobby waits, and whether a lobby's host has been found to be away."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("host_away", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "friends",
        sa.Column("table_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name=op.f("fk_friends_tables"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", name=op.f("pk_friends")),
    )
    op.create_index(op.f("ix_friends_user_id"), "friends", ["user_id"])
