"""Attempts at puzzles, and the mistakes that players are practising."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _of_a_profile(
        "puzzle_attempts",
        sa.Column("serial", sa.Integer(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("own", sa.Boolean(), nullable=False),
        sa.Column("cards", sa.JSON(), nullable=False),
        sa.Column("correct", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("profile_id", "serial", name="pk_puzzle_attempts"),
    )
    op.create_index(
        "ix_puzzle_attempts_profile_id_puzzle_round",
        "puzzle_attempts",
        ["profile_id", "puzzle", "round"],
        unique=True,
    )
    _of_a_profile(
        "mistakes",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("theme", sa.Text()),
        sa.Column("puzzle", sa.JSON(), nullable=False),
        sa.Column("run", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.PrimaryKeyConstraint("profile_id", "key", name="pk_mistakes"),
    )


def _of_a_profile(name: str, *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("profile_id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        *parts,
        sa.ForeignKeyConstraint(["profile_id"], ["profiles.id"], f"fk_{name}_profile_id", ondelete="CASCADE"),
    )
