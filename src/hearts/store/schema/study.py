"""Reviews, links to hands, and puzzles."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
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
)

shares = Table(
    "shares",
    metadata,
    *hand_and_seat(),
    profile_id(nullable=False, index=True),
    required("token", Text),
    Index(None, "token", unique=True),
)

puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    profile_id(primary_key=True),
    # Counts a profile's attempts, as two servers' clocks can't put them in order.
    Column("serial", Integer, primary_key=True),
    required("puzzle", Text),
    required("round", Integer),
    required("own", Boolean),
    required("cards", JSON),
    required("correct", Boolean),
    required("at", Double),
    # This makes a second record of one attempt impossible.
    Index(None, "profile_id", "puzzle", "round", unique=True),
)

mistakes = Table(
    "mistakes",
    metadata,
    profile_id(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("theme", Text),
    # The whole puzzle, with no name in it, so that it outlives its game.
    required("puzzle", JSON),
    required("run", Integer),
    Column("due_at", Double),
)
