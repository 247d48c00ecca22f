"""A clock that has a speed and can be stopped, and a code that a table shares with its rematches."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("games", sa.Column("clock_speed", sa.Text(), nullable=False, server_default="normal"))
    op.add_column(
        "games", sa.Column("clock_stopped", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.drop_index("ix_games_code", "games")
    op.create_index("ix_games_code", "games", ["code"])
