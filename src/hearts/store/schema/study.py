"""Reviews, and links to hands."""

from sqlalchemy import (
    JSON,
    Column,
    Double,
    Index,
    Table,
    Text,
)

from hearts.store.schema.columns import hand_and_seat, metadata, profile_id, required

reviews = Table(
    "reviews",
    metadata,
    *hand_and_seat(),
    required("avoidable", Double),
    required("review", JSON),
    # Null for a review from the first release, which holds sentences and not facts.
    Column("engine", Text),
)

shares = Table(
    "shares",
    metadata,
    *hand_and_seat(),
    profile_id(nullable=False, index=True),
    required("token", Text),
    Index(None, "token", unique=True),
)
