"""Which practice games are guided, and how many their player had won at that level."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("guided", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column(
        "tables", sa.Column("earlier_wins", sa.Integer(), nullable=False, server_default="0")
    )
