"""A day's deal can be practised many times, so only the attempt itself stays one of a kind."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    columns, is_attempt = ["owner_id", "day"], sa.text("mode = 'daily'")
    op.drop_index("ix_games_owner_id_day", "games")
    op.create_index("ix_games_owner_id_day", "games", columns)
    op.create_index(
        "one_attempt_a_day",
        "games",
        columns,
        unique=True,
        sqlite_where=is_attempt,
        postgresql_where=is_attempt,
    )
