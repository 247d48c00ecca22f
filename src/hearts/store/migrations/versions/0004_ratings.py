"""Ratings, and the hands that they come from. Every existing profile starts as provisional."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("profiles", sa.Column("skill", sa.JSON(none_as_null=True)))
    op.create_table(
        "rated_hands",
        sa.Column("profile_id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("hand_number", sa.Integer(), nullable=False),
        sa.Column("helped", sa.Boolean(), nullable=False),
        sa.Column("opponents", sa.Double()),
        sa.Column("forfeited", sa.Boolean()),
        sa.Column("change", sa.Double()),
        sa.Column("value", sa.Double()),
        sa.Column("at", sa.Double()),
        sa.PrimaryKeyConstraint("profile_id", "game_id", "hand_number", name="pk_rated_hands"),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], "fk_rated_hands_profile_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], "fk_rated_hands_game_id", ondelete="CASCADE"),
    )
    op.create_index("ix_rated_hands_profile_id_at", "rated_hands", ["profile_id", "at"])
    op.create_index("ix_rated_hands_game_id", "rated_hands", ["game_id"])
