"""Copies of games from an imported profile, and a token of its own for each device."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("devices", sa.Column("shared", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE devices SET shared = TRUE WHERE transferred_at IS NOT NULL")

    op.add_column("games", sa.Column("origin", sa.Text()))
    op.add_column("games", sa.Column("partial", sa.Boolean(), nullable=False, server_default=sa.false()))
    is_attempt = sa.text("mode = 'daily' AND origin IS NULL")
    op.drop_index("one_attempt_a_day", "games")
    op.create_index(
        "one_attempt_a_day",
        "games",
        ["owner_id", "day"],
        unique=True,
        sqlite_where=is_attempt,
        postgresql_where=is_attempt,
    )
