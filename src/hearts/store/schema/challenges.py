"""Challenges and who knows of them. An attempt is a game, and a Daily Deal has no row here."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from hearts.store.schema.columns import ProfileId, metadata, profile_id, required

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    required("code", Text),
    Column("maker_id", ProfileId, ForeignKey("profiles.id", ondelete="SET NULL"), index=True),
    required("level", Text),
    required("hands", Integer),
    required("rules", JSON),
    required("originals", JSON),
    Column("closes_at", Double),
    Index(None, "code", unique=True),
)

challengers = Table(
    "challengers",
    metadata,
    Column("challenge_id", Text, ForeignKey("challenges.id", ondelete="CASCADE"), primary_key=True),
    profile_id(primary_key=True, index=True),
    # Whether they have been given one of its places, and whether its maker has taken that away.
    required("entered", Boolean),
    required("removed", Boolean),
    required("seen_at", Double),
)
