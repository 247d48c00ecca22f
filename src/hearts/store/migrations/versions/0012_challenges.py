"""Challenges, of which each Daily Deal becomes one."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    profile_id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("maker_id", profile_id, sa.ForeignKey("profiles.id", ondelete="SET NULL"), index=True),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("hands", sa.Integer(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("originals", sa.JSON(), nullable=False),
        sa.Column("closes_at", sa.Double()),
    )
    op.create_index("ix_challenges_code", "challenges", ["code"], unique=True)
    op.create_table(
        "challengers",
        sa.Column(
            "challenge_id", sa.Text(), sa.ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "profile_id",
            profile_id,
            sa.ForeignKey("profiles.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("entered", sa.Boolean(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
    )

    op.add_column("games", sa.Column("challenge", sa.Text()))
    op.add_column("games", sa.Column("length", sa.Integer()))
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    day = "day" if is_sqlite else "to_char(day, 'YYYY-MM-DD')"
    op.execute(f"UPDATE games SET challenge = {day} WHERE day IS NOT NULL AND origin IS NULL")
    op.execute("UPDATE games SET length = 3 WHERE day IS NOT NULL")
    op.drop_index("one_attempt_a_day", "games")
    is_attempt = sa.text("mode IN ('daily', 'challenge')")
    op.create_index(
        "one_attempt_each",
        "games",
        ["challenge", "owner_id"],
        unique=True,
        sqlite_where=is_attempt,
        postgresql_where=is_attempt,
    )
    is_of_one = sa.text("challenge IS NOT NULL")
    op.create_index(
        "ix_games_challenge_mode_owner_id",
        "games",
        ["challenge", "mode", "owner_id"],
        sqlite_where=is_of_one,
        postgresql_where=is_of_one,
    )
