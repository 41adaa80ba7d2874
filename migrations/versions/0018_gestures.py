"""What each seat is showing the table between moves, such as Old Maid's tease."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("deals", sa.Column("gestures", sa.Text()))
