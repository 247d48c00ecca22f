"""The game log in place of a row for each hand, deadlines, what people have seen, and rewards as facts."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

LABELS = {"Playing a hand": "hand", "Winning the hand": "hand_won", "First hand of the day": "first_of_day"}


def upgrade() -> None:
    _move_hands_to_the_log()

    op.add_column("games", sa.Column("due_at", sa.Double()))
    op.add_column("games", sa.Column("script", sa.JSON(none_as_null=True)))
    op.execute("UPDATE games SET due_at = updated_at + 86400 WHERE status = 'lobby'")
    has_deadline = sa.text("due_at IS NOT NULL")
    op.create_index(
        "ix_games_due_at", "games", ["due_at"], sqlite_where=has_deadline, postgresql_where=has_deadline
    )

    op.add_column("seats", sa.Column("seen_hands", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("seen_result", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.execute(
        """
        UPDATE seats SET seen_result = FALSE,
            seen_hands = (SELECT coalesce(max(hand_number) - 1, 0) FROM log WHERE log.game_id = seats.game_id)
        WHERE game_id IN (SELECT id FROM games WHERE status <> 'over')
        """
    )
    op.drop_index("ix_games_status", "games")

    op.add_column("devices", sa.Column("transferred_at", sa.Double()))
    op.add_column("reviews", sa.Column("engine", sa.Text()))
    op.create_table(
        "probe",
        sa.Column("id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("padding", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("id", name="pk_probe"),
    )
    op.execute("INSERT INTO probe (id) VALUES (1)")


def _move_hands_to_the_log() -> None:
    op.create_table(
        "log",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("hand_number", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("entries", sa.Text(), nullable=False),
        sa.Column("rewards", sa.JSON(none_as_null=True)),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_log_game_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "hand_number", "position", name="pk_log"),
        sqlite_with_rowid=False,
    )
    rewards = "CAST(rewards AS TEXT)"
    for label, kind in LABELS.items():
        rewards = f"""replace({rewards}, '"label": "{label}"', '"kind": "{kind}"')"""
    if op.get_bind().dialect.name == "postgresql":
        rewards = f"CAST({rewards} AS JSON)"
    dealt = (
        "'deal:' || passing || ':' || first_event || ':' || (1000 * number) || ':' || replace(deal, ' ', '/')"
    )
    op.get_bind().exec_driver_sql(
        f"INSERT INTO log SELECT game_id, number, 0, trim({dealt} || ' ' || moves), {rewards}"
        " FROM hands ORDER BY game_id, number"
    )
    op.drop_table("hands")
