"""Asks that are planned or sealed, and when an ask that has been played was chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("asks", sa.Column("planned_at", sa.Integer()))
    op.create_table(
        "plans",
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("deal", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=False),
        sa.Column("suit", sa.Integer()),
        sa.Column("interaction_id", sa.BigInteger(), nullable=False),
        sa.Column("planned_at", sa.Integer(), nullable=False),
        sa.Column("dropped", sa.Text()),
        sa.ForeignKeyConstraint(
            ["table_id", "deal"],
            ["deals.table_id", "deals.number"],
            name=op.f("fk_plans_deals"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("table_id", "deal", "number", name=op.f("pk_plans")),
    )
