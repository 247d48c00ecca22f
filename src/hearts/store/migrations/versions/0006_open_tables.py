"""Open tables, the turn clock and latecomers."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("timed", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("games", sa.Column("serial", sa.Integer()))
    op.add_column("games", sa.Column("rating", sa.Integer()))
    is_open = sa.text("serial IS NOT NULL")
    op.create_index(
        "ix_games_serial", "games", ["serial"], unique=True, sqlite_where=is_open, postgresql_where=is_open
    )

    for name, start in (("arrival", "0"), ("first_hand", "1"), ("timeouts", "0")):
        op.add_column("seats", sa.Column(name, sa.Integer(), nullable=False, server_default=start))
    for name in ("declined", "admitted"):
        op.add_column("seats", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("wants", sa.Integer()))
    # Until now, the first seat made its holder the host.
    op.execute("UPDATE seats SET arrival = seat WHERE seat > 0")

    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_heartbeat"),
    )
    op.execute("INSERT INTO heartbeat (id, at) VALUES (1, 0)")
