"""The languages that an admin and a host chose for each table."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for name in ("admin_language", "host_language"):
        op.add_column("tables", sa.Column(name, sa.Text()))
    op.execute(
        "UPDATE tables SET admin_language = locale WHERE closed IS NULL"
        " AND locale = (SELECT language FROM guilds WHERE guilds.id = tables.guild_id)"
    )
