"""What finished hands and games have earned."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    Table,
    Text,
)

from hearts.store.schema.columns import game_id, hand_and_seat, metadata, profile_id, required

# These two tables' primary keys make a second reward for the same hand or game impossible.
hand_results = Table(
    "hand_results",
    metadata,
    *hand_and_seat(),
    profile_id(nullable=False),
    required("score", Integer),
    required("finished_at", Double),
    Index(None, "profile_id", "finished_at"),
)

results = Table(
    "results",
    metadata,
    game_id(),
    profile_id(primary_key=True),
    Column("day", Date),
    Column("score", Integer),
    required("total", Integer),
    required("place", Integer),
    required("won", Boolean),
    required("finished_at", Double),
    Index(None, "profile_id", "finished_at"),
    Index(None, "profile_id", "day"),
    Index(None, "day", "score", "finished_at"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("board", Text, primary_key=True),
    Column("score", Integer, primary_key=True),
    required("players", Integer),
)

rated_hands = Table(
    "rated_hands",
    metadata,
    profile_id(primary_key=True),
    # Counts a profile's rated hands, as two servers' clocks can't put them in order.
    Column("serial", Integer, primary_key=True),
    # Not a foreign key, so that a rating's history outlives its games.
    required("game_id", Text),
    required("hand_number", Integer),
    required("resigned", Boolean),
    required("change", Double),
    required("value", Double),
    required("at", Double),
    # This makes it impossible to rate a hand twice.
    Index(None, "profile_id", "game_id", "hand_number", unique=True),
)
